package game

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// dial is one live setting.
type dial struct {
	label, shown string
	value        float64
	stops        []float64
	set          func(float64)
}

func dialGrid(c *ui.Context, inside *ui.Rect, dials []dial) {
	columns := 3
	if inside.W < 440 {
		columns = 2
	}
	var row []ui.Rect
	for i, d := range dials {
		if i%columns == 0 {
			row = inside.CutTop(max(38, c.Row)).Split(columns)
		}
		if value, changed := c.Slider(row[i%columns].Inset(2, 0), d.label, d.shown, d.value, d.stops); changed {
			d.set(value)
		}
	}
}

// iceDial sets a success rate. Its stops are negated, so that slipperier is to
// the right and the rate is still exactly Gymnasium's 1/3.
func iceDial(level levels.Level, set func(successRate float64)) dial {
	stops := []float64{-1, -0.95, -0.9, -0.8, -0.7, -0.6, -0.5, -0.4, -1.0 / 3}
	return dial{"Slipperiness", words.Percent(1 - level.SuccessRate), -level.SuccessRate, stops, func(v float64) { set(-v) }}
}

// dialsCard changes the agent and its settings as it runs.
func (w *watchScreen) dialsCard(inside *ui.Rect) {
	c, run := &w.UI, w.stage.run
	buttons := c.Share(inside.CutTop(slim(c)), "Expected SARSA ▼", "Seed 00000", "Recipe")
	if c.Press(buttons[0], ui.Button{Name: "Agent", Label: run.Kind.Title + " ▼"}) {
		w.showAgents()
	}
	if c.Press(buttons[1], ui.Button{Name: "Seed", Label: fmt.Sprint("Seed ", run.Seed)}) {
		w.ask("Seed", fmt.Sprint(run.Seed), w.setSeed)
	}
	if c.Button(buttons[2], "Recipe") {
		w.restoreRecipe()
	}

	dialGrid(c, inside, w.dials())
	if s := run.Mind.Settings; s.Initial != 0 || s.AlphaHold > 0 {
		note := "Values start at " + words.Number(s.Initial) + "."
		if s.AlphaHold > 0 {
			note += " α falls with visits, once it has met chance."
		}
		c.Paragraph(inside, note, ui.Note())
	}
}

func (w *watchScreen) dials() []dial {
	run := w.stage.run
	s := run.Mind.Settings
	tune := func(change func(value float64)) func(float64) {
		return func(value float64) {
			change(value)
			check(run.Tune(s))
		}
	}
	shares := []float64{0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}
	alpha := words.Number(s.Alpha)
	if s.AlphaHold > 0 {
		alpha += "↓"
	}
	return []dial{
		{"Learning rate α", alpha, s.Alpha, shares[1:], tune(func(v float64) { s.Alpha, s.AlphaHold = v, 0 })},
		{"Discount γ", words.Number(s.Gamma), s.Gamma, []float64{0, 0.1, 0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98, 0.99, 0.995, 0.999, 1},
			tune(func(v float64) { s.Gamma = v })},
		iceDial(run.Level, func(rate float64) { check(run.SetLevel(must(run.Level.Vary(&rate, nil)))) }),
		{"Exploring ε", words.Fixed(run.Mind.Epsilon, 3), run.Mind.Epsilon, shares, func(v float64) {
			s.Epsilon, s.EpsilonMin = v, min(v, s.EpsilonMin)
			check(run.Tune(s))
			run.Mind.RestartEpsilon()
		}},
		{"ε decay", words.Number(s.EpsilonDecay), s.EpsilonDecay, []float64{0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3},
			tune(func(v float64) { s.EpsilonDecay = v })},
		{"Lowest ε", words.Number(s.EpsilonMin), s.EpsilonMin, shares, tune(func(v float64) { s.EpsilonMin, s.Epsilon = v, max(v, s.Epsilon) })},
	}
}

func (g *Game) restart(told string, level levels.Level, plan levels.Plan, seed uint64) {
	g.swapRun(told, must(training.New(level, plan, seed)))
}

// swapRun takes up a new run, and offers the old one back.
func (g *Game) swapRun(told string, run *training.Run) {
	s := g.stage
	old, previous := s.run, s.previous
	s.replaceRun(run)
	g.setMode(g.mode)
	if old.Fresh() {
		return
	}
	g.offerUndo(told, func() {
		s.replaceRun(old)
		s.previous = previous
		s.setLevel(s.level)
		g.setMode(g.mode)
	})
}

// forget empties the table. A bot that came from an older version of the level
// may have settings that suit this one badly, so it takes the level's own.
func (g *Game) forget() {
	run := g.stage.run
	plan := run.Plan()
	if g.mode == editMode {
		plan = must(run.Level.Plan(levels.Recipe{Agent: &plan.Agent}))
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
	plan := must(s.level.Plan(levels.Recipe{Agent: &s.run.Kind.Name}))
	if plan.Settings.Initial != s.run.Mind.Settings.Initial {
		g.restart("The level's recipe starts from other values, so this is a new run.", s.level, plan, s.run.Seed)
		return
	}
	check(s.run.SetLevel(s.level))
	check(s.run.Tune(plan.Settings))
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
					plan.Agent = kind.Name
					g.restart("A new run, with "+kind.Title+".", run.Level, plan, run.Seed)
				}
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
