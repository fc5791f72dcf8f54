package picture

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Picture is one layer of a world, with numbers and arrows.
type Picture struct {
	Level levels.Level
	World *world.World
	Layer int
	// About says whose numbers they are.
	About string
	// Q gives a cell a number for each move. If it is nil, V gives it one, and with
	// no V either the map is bare.
	Q *learner.Table
	V func(state int) float64
	// Counts is whether V's numbers are whole.
	Counts bool
	// Arrow may be nil.
	Arrow func(state, action int) bool
	// Route is the cells that the arrows lead through from the start, if that wins.
	Route []int
	// Show holds the tables of a world with no map.
	Show drawing.Show
}

// Of returns the picture of a table, on the layer of the first start.
func Of(level levels.Level, w *world.World, about string, q *learner.Table) Picture {
	p := Picture{Level: level, World: w, Layer: w.LayerOf(w.Starts()[0]), About: about, Q: q, V: q.Max, Show: drawing.Show{Q: q, Whose: "values"}}
	return p.withArrows(func(state, action int) bool {
		return q.Prefers(state) && q.Max(state)-q.At(state, action) <= 1e-12*math.Abs(q.Max(state))
	})
}

// OfRun returns the picture of a bot's table after so many games.
func OfRun(run *training.Run, w *world.World, q *learner.Table, games int) Picture {
	about := run.Kind.Title + " after " + words.Plural(games, "game")
	if run.History.Imported && games == 0 {
		about = "a table from a file"
	} else if run.History.Imported {
		about = "a table from a file, and then " + words.Plural(games, "game") + " of " + run.Kind.Title
	}
	p := Of(run.Level, w, about, q)
	if p.Show.Predicts = run.Kind.Predicts; run.Kind.Predicts {
		p.Q = nil
	}
	if q == run.Mind.Q {
		p.Show.Visits = run.Mind.Visits
	}
	return p
}

// OfSweeps returns the picture of a planning method's values and policy.
func OfSweeps(level levels.Level, w *world.World, s *exact.Sweeper) Picture {
	when := "after " + words.Plural(s.Sweeps, "sweep")
	if s.CutShort {
		when = "solved exactly"
	} else if s.InSweep() {
		when = "part of the way through sweep " + words.Count(s.Sweeps+1)
	}
	about := fmt.Sprintf("%s at γ = %s, %s", s.Method, words.Setting(s.Gamma), when)
	p := Picture{Level: level, World: w, Layer: w.LayerOf(w.Starts()[0]), About: about, V: func(state int) float64 { return s.V[state] }}
	if p.Show = (drawing.Show{Q: s.Q(), Whose: "values"}); !w.HasMap() && s.Method == exact.PolicyEvaluation {
		p.Show.Q, p.Show.Predicts = coach.TableOfValues(w, s.V), true
	}
	return p.withArrows(s.Chooses)
}

// OfScene returns the picture of what a workspace has on show, in one of the
// board's views. Its level must be playable, and clear of fog.
func OfScene(ws *workspace.Workspace, view board.View, layer int) Picture {
	o, run := board.OverlayOf(ws, view, layer), ws.Shown()
	games := run.Episodes()
	if past := ws.Past(); past != nil {
		games = past.Episodes
	}
	p := OfRun(run, o.World, o.Table.Q, games)
	switch {
	case !o.World.HasMap():
		if o.Truth != nil {
			p.Show.Truth = o.Truth.Q
		}
	case o.Plan != nil:
		p = OfSweeps(o.Level, o.World, o.Plan)
	case view == board.TrueValues && o.Truth != nil:
		p = Of(o.Level, o.World, "true values at γ = "+words.Setting(ws.Referee.Yardsticks().Gamma), o.Truth.Q)
		p.Q = nil
	case view == board.Visits:
		p = Picture{World: o.World, About: "moves made from each cell, by " + p.About, V: func(state int) float64 { return float64(o.Visits(state)) }, Counts: true}
	case view == board.Nothing:
		p = Picture{World: o.World}
	case view != board.Values:
		p.Q = nil
	}
	p.Level, p.Layer = o.Level, layer
	return p
}

func (p Picture) withArrows(arrow func(state, action int) bool) Picture {
	p.Arrow = arrow
	route := coach.FollowPolicy(p.World, p.World.Starts()[0], func(state int) int {
		for action := range p.World.Actions() {
			if arrow(state, action) {
				return action
			}
		}
		return learner.NoAction
	})
	if route.Last.Won && len(p.World.Starts()) == 1 {
		p.Route = route.Cells
	}
	return p
}
