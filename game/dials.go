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
	var notes []string
	if agent, why := levels.DefaultAgent(run.Level.Rules); agent == run.Kind.Name {
		notes = append(notes, why)
	}
	if initial := run.Mind.Settings.Initial; initial != 0 {
		notes = append(notes, "Values start at "+words.Number(initial)+".")
	}
	return strings.TrimSpace(strings.Join(notes, " "))
}

func (w *watchScreen) dials() (dials []dial) {
	run := w.stage.run
	for _, p := range run.Kind.Parameters() {
		value := p.Of(run.Mind.Settings)
		if p.Name == "epsilon" {
			value = run.Mind.Epsilon
		}
		if p.Stops != nil {
			dials = append(dials, dial{p.Title, words.Number(value), value, p.Stops, func(v float64) {
				check(run.Tune(run.Plan().With(levels.Recipe{Values: levels.Values{p.Name: v}})))
			}})
		}
	}
	return append(dials, iceDial(run.Level, func(rate float64) { check(run.SetLevel(must(run.Level.Vary(&rate, nil)))) }))
}
