package game

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/levels"
)

// dial is one live setting.
type dial struct {
	label, shown string
	value        float64
	stops        []float64
	set          func(float64)
}

// dialGrid lays dials out in rows, and returns what the last row has to spare.
func dialGrid(c *ui.Context, inside *ui.Rect, dials []dial) (spare ui.Rect) {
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
		spare = row[i%columns]
	}
	spare.X += spare.W + ui.Gap
	spare.W = inside.X + inside.W - spare.X
	return spare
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

	if spare := dialGrid(c, inside, w.dials()); spare.W > 280 {
		inside = &spare
	}
	if note := planNote(run); note != "" {
		c.Paragraph(inside, note, ui.Note())
	}
}

// planNote words the choices that no dial shows.
func planNote(run *training.Run) string {
	s := run.Mind.Settings
	var notes []string
	if s.Initial != 0 {
		notes = append(notes, "Values start at "+words.Number(s.Initial)+".")
	}
	if s.AlphaHold > 0 {
		notes = append(notes, "On ice, α↓ shrinks over "+words.Short(run.MoveBudget())+" moves.")
	}
	if run.NeedsPractice() {
		notes = append(notes, "Practice between games begins at move "+words.Short(run.WarmUpMoves())+".")
	}
	return strings.Join(notes, " ")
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
	dials := []dial{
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
	if ratio := run.Plan().Practice; run.Level.Slippery() || run.Mind.SeenChance {
		dials = append(dials, dial{"Practice", fmt.Sprint(ratio, "×"), float64(ratio), []float64{0, 1, 2, 4, 8, 16, 32}, func(v float64) { run.SetPractice(int(v)) }})
	}
	return dials
}
