package panels

import (
	"cmp"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Dial is one slider.
type Dial struct {
	// Name is what it sets.
	Name, Label, Shown string
	Value              float64
	Stops              []float64
}

// Dials lays dials out in rows. It returns the name of the one that was moved, or
// "", and its new value, and what the last row has to spare.
func Dials(c *ui.Context, inside *ui.Rect, dials []Dial) (name string, value float64, spare ui.Rect) {
	columns := 3
	if inside.W < 440 && len(dials) != 3 || inside.W < 380 {
		columns = 2
	}
	var row []ui.Rect
	for i, d := range dials {
		if i%columns == 0 {
			row = inside.CutTop(max(36, c.Row)).Split(columns)
		}
		spare = row[i%columns]
		if moved, changed := c.Slider(spare.Inset(2, 0), d.Label, d.Shown, d.Value, d.Stops); changed {
			name, value = d.Name, moved
		}
	}
	spare.X += spare.W + ui.Gap
	spare.W = inside.X + inside.W - spare.X
	return name, value, spare
}

// Ice is the Name of IceDial.
const Ice = "ice"

// IceDial sets a success rate. Its values are negated, so that slipperier is to
// the right and the rate is still exactly Gymnasium's 1/3.
func IceDial(level levels.Level) Dial {
	return Dial{Ice, "Slipperiness", words.Percent(1 - level.SuccessRate), -level.SuccessRate, []float64{-1, -0.95, -0.9, -0.8, -0.7, -0.6, -0.5, -0.4, -1.0 / 3}}
}

// SettingDials has a dial for each of an agent's parameters that can change as it
// runs. That of ε shows where its schedule has got to.
func SettingDials(kind learner.Kind, settings learner.Settings, epsilon float64) (dials []Dial) {
	settings.Epsilon = epsilon
	for _, p := range kind.Parameters() {
		shown := words.Number(p.Of(settings))
		switch {
		case p.Name == "epsilon":
			shown = words.Fixed(epsilon, 3)
		case p.Name == "alpha" && settings.AlphaHold > 0:
			shown += " ↓"
		case p.Name == "alpha_hold" && settings.AlphaHold == 0:
			shown = "never"
		}
		if p.Stops != nil {
			dials = append(dials, Dial{p.Name, p.Title, shown, p.Of(settings), p.Stops})
		}
	}
	return dials
}

// Main reports whether it is the dial of α, γ or ε, or of c in ε's place.
func (d Dial) Main() bool {
	return d.Name == "alpha" || d.Name == "gamma" || d.Name == "epsilon" || d.Name == "c"
}

// Reasons lists a plan's settings, each with what it does and why it is so.
func Reasons(c *ui.Context, area *ui.Rect, w *world.World, recipe levels.Recipe, plan training.Plan) {
	if agent, why := training.DefaultAgent(w); agent == plan.Agent && why != "" {
		c.Paragraph(area, why, ui.Body())
	}
	for _, choice := range training.ExplainSettings(w, recipe, plan) {
		Heading(c, area, choice.Title+": "+words.Setting(choice.Value), "")
		c.Paragraph(area, choice.Help, ui.Body().Sized(14))
		if choice.Why != "" {
			c.Paragraph(area, "The default: "+choice.Why, ui.Note().In(ui.Gold))
		}
		area.CutTop(0)
	}
}

// BotName tells one run from another in a few words.
func BotName(kind learner.Kind, s learner.Settings) string {
	parts := []string{kind.Title}
	if rule := cmp.Or(s.Rule, learner.QTerm); kind.HasRule && len(rule) < 30 {
		parts[0] = rule
	}
	for _, p := range kind.Parameters() {
		text := p.Symbol + " " + words.Number(p.Of(s))
		switch {
		case p.Name == "alpha" && s.AlphaHold > 0, p.Name == "epsilon" && s.EpsilonMin < s.Epsilon && s.EpsilonDecay > 0:
			parts = append(parts, p.Symbol+" from "+words.Number(p.Of(s)))
		case !strings.Contains(p.Name, "_") && (p.Name != "initial" || s.Initial != 0):
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, ", ")
}
