package picture

import (
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file makes the usual pictures, and words their captions as the book would.

// OfTable returns the picture of a table, on the layer of the first start.
func OfTable(level levels.Level, w *world.World, caption string, q *learner.Table) Picture {
	m := momentOf(level, w)
	m.Table = &training.Snapshot{Q: q}
	return OfBoard(fitted(m), caption)
}

// OfRun returns the picture of a bot's table as it is now, set against the true values unless they are nil.
func OfRun(run *training.Run, truth *coach.TrueValues) Picture {
	m := momentOf(run.Level, run.World)
	m.Truth = truth
	m.Table = &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}
	m.Kind = run.Kind
	m.Settings = run.Mind.Settings
	m.Imported = run.History.Imported
	return OfBoard(fitted(m), CaptionOf(m, run, run.Episodes()))
}

// OfSweeps returns the picture of a planning method's values and policy.
func OfSweeps(level levels.Level, w *world.World, plan *exact.Sweeper) Picture {
	m := momentOf(level, w)
	m.ShowPlan(plan)
	return OfBoard(m, captionOfPlan(plan))
}

// OfBoard returns the picture of one moment. On a map that has no route yet, it adds the one that
// the arrows lead along from the start, if that wins.
func OfBoard(m *view.Moment, caption string) Picture {
	routed := *m
	if cells := winningRoute(m); cells != nil && len(m.Routes) == 0 {
		routed.Routes = []view.Route{{Cells: cells, Color: ui.Gold}}
	}
	return Picture{Title: m.Level.Title(), Caption: caption, Boards: []Board{{Moment: &routed}}}
}

func sightOf(level levels.Level, w *world.World) workspace.Sight {
	level.Grid = w.Grid // which is not the first map, once that has changed
	return workspace.Sight{Map: workspace.Map{Level: level, Description: w.Description}, World: w}
}

func momentOf(level levels.Level, w *world.World) *view.Moment {
	m := view.NewMoment(sightOf(level, w), view.Values, w.LayerOf(w.Starts()[0]))
	m.Whose = say.Text("values")
	return m
}

// fitted spreads a moment's colours over the values of its layer.
func fitted(m *view.Moment) *view.Moment {
	m.Colors.Low = 0
	m.Colors.High = 0
	for cell := range m.Level.Tiles {
		if value, _ := m.Worth(m.Description.StateAt(cell, m.Layer)); view.IsFinite(value) {
			m.Colors = m.Colors.Spanning(value)
		}
	}
	return m
}

func winningRoute(m *view.Moment) []int {
	w := m.World
	hasArrows := m.Shown() != view.Nothing && m.Shown() != view.Visits
	if !hasArrows || w == nil || !w.HasMap() || !w.HasModel() || len(w.Starts()) != 1 {
		return nil
	}
	route := coach.FollowPolicy(w, w.Starts()[0], func(state int) int {
		for action := range w.Actions() {
			if m.HasArrow(state, action) {
				return action
			}
		}
		return learner.NoAction
	})
	if !route.Last.Won {
		return nil
	}
	return route.Cells
}

// CaptionOf says whose numbers a moment shows. The run is its table's, after so many episodes.
func CaptionOf(m *view.Moment, run *training.Run, episodes int) string {
	switch {
	case m.Plan != nil:
		return captionOfPlan(m.Plan)
	case m.Table == nil || m.Overlay == view.Nothing && m.Description.HasMap():
		return ""
	case m.Overlay == view.TrueValues && m.Truth != nil:
		return CaptionOfTruth(m.Truth.Gamma)
	case m.Overlay == view.Visits:
		return say.Text("steps taken from each cell, by %s", captionOfRun(run, episodes))
	default:
		return captionOfRun(run, episodes)
	}
}

// CaptionOfTruth is the caption of the true values at a discount.
func CaptionOfTruth(gamma float64) string {
	return say.Text("true values at γ = %s", words.Setting(gamma))
}

func captionOfRun(run *training.Run, episodes int) string {
	agent := say.Known(run.Kind.Title)
	count := say.Plural(episodes, "%d episode", "%d episodes")
	switch {
	case !run.History.Imported:
		return say.Text("%s after %s", agent, count)
	case episodes == 0:
		return say.Text("a table from a file")
	default:
		return say.Text("a table from a file, and then %s of %s", count, agent)
	}
}

func captionOfPlan(plan *exact.Sweeper) string {
	method := say.Known(plan.Method.String())
	if plan.Method == exact.PolicyEvaluation {
		method = say.Text("Policy evaluation of the random policy")
	}
	gamma := words.Setting(plan.Gamma)
	switch {
	case plan.CutShort:
		return say.Text("%s at γ = %s, solved exactly", method, gamma)
	case plan.InSweep():
		return say.Text("%s at γ = %s, part of the way through sweep %d", method, gamma, plan.Sweeps+1)
	default:
		return say.Text("%s at γ = %s, after %s", method, gamma, say.Plural(plan.Sweeps, "%d sweep", "%d sweeps"))
	}
}
