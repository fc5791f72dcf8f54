package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// restart begins a new run on the level in hand.
func (g *Game) restart(told string, level levels.Level, plan levels.Plan, seed uint64) {
	g.swapRun(told, must(training.New(level, plan, seed)))
}

// swapRun takes up a new run, and offers the old one back.
func (g *Game) swapRun(told string, run *training.Run) {
	kept := g.stage.replaceRun(run)
	if g.setMode(g.mode); kept {
		g.offerUndo(told, func() { g.bringBack(len(g.stage.earlier) - 1) })
	}
}

// bringBack swaps an earlier run for the present one, so neither is lost.
func (g *Game) bringBack(i int) {
	s := g.stage
	old := s.earlier[i]
	s.earlier = slices.Delete(s.earlier, i, i+1)
	g.toast.undo = nil
	s.replaceRun(old)
	s.setLevel(s.level) // which may have been edited since
	g.setMode(g.mode)
}

// forget empties the table. A bot that came from an older version of the level
// may have settings that suit this one badly, so it takes the level's own.
func (g *Game) forget() {
	run := g.stage.run
	plan := run.Plan()
	if g.mode == editMode {
		plan = must(run.Level.Plan(levels.Recipe{Agent: plan.Agent}))
	}
	g.restart("It has forgotten everything.", run.Level, plan, run.Seed)
}

func (g *Game) setSeed(text string) error {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number, such as 42")
	}
	g.restart(fmt.Sprintf("A new run, on seed %d.", seed), g.stage.run.Level, g.stage.run.Plan(), seed)
	return nil
}

func (g *Game) restoreRecipe() {
	s := g.stage
	plan := must(s.level.Plan(levels.Recipe{Agent: s.run.Kind.Name}))
	if plan.Settings.Initial != s.run.Mind.Settings.Initial {
		g.restart("The level's recipe starts from other values, so this is a new run.", s.level, plan, s.run.Seed)
		return
	}
	check(s.run.SetLevel(s.level))
	check(s.run.Tune(plan))
	s.run.Mind.RestartEpsilon()
	g.tell("The settings are the level's own again.")
}

func (g *Game) showAgents() {
	c, run := &g.UI, g.stage.run
	g.showDialog("Choose an agent", 640, func(area *ui.Rect) {
		for _, kind := range learner.Kinds() {
			if describedButton(c, area, 168, ui.Button{Label: kind.Title, Lit: kind.Name == run.Kind.Name}, kind.Idea) {
				plan := run.Plan()
				if g.dialog = nil; kind.Name != plan.Agent {
					plan = must(run.Level.Plan(levels.Recipe{Agent: kind.Name}))
					g.restart("A new run, with "+kind.Title+".", run.Level, plan, run.Seed)
				}
			}
		}
		if len(g.stage.earlier) > 0 {
			heading(c, area, "EARLIER RUNS", "kept until you leave this level")
		}
		for i, old := range slices.Backward(g.stage.earlier) {
			note := fmt.Sprintf("%s, seed %d, %s.", old.Kind.Title, old.Seed, words.Plural(old.Games(), "game"))
			if describedButton(c, area, 168, ui.Button{Name: fmt.Sprint("Bring back ", i), Label: "Bring back"}, note) {
				g.dialog, g.leaving = nil, func() { g.bringBack(i) }
			}
		}
	})
}

// coachBanner shows the coach's line, when there is one, and applies its fix.
func (g *Game) coachBanner(area *ui.Rect) {
	s := g.stage
	advice := s.referee.advice
	if advice.Trouble == coach.Healthy || s.past != nil || !prompt(&g.UI, area, advice.Line, advice.Fix) {
		return
	}
	s.referee.advice = coach.Advice{}
	if fixed := must(advice.Apply(s.run)); fixed != s.run {
		g.swapRun("A new run, with the fix.", fixed)
	}
}
