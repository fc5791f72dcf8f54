package panels

import (
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// Dial is one slider.
type Dial struct {
	// Name is what it sets.
	Name string
	// Label is in English, as it also names the control. It is shown through say.Known.
	Label string
	// Shown is the value in words.
	Shown string
	Value float64
	Stops []float64
}

// Dials lays dials out in rows. It returns the name of the one that was moved, or
// "", and its new value, and what the last row has to spare.
func Dials(c *ui.Context, inside *ui.Rect, dials []Dial) (name string, value float64, spare ui.Rect) {
	columns := dialColumns(inside.W, len(dials))
	for columns > 1 && !labelsFit(c, inside.Split(columns)[0].W, dials) {
		columns--
	}
	var row []ui.Rect
	var place ui.Rect
	for i, dial := range dials {
		if i%columns == 0 {
			row = inside.CutTop(max(36, c.Row)).Split(columns)
		}
		place = row[i%columns]
		moved, changed := c.Slider(place.Inset(2, 0), dial.Label, dial.Shown, dial.Value, dial.Stops)
		if changed {
			name = dial.Name
			value = moved
		}
	}
	spare = place
	spare.X = place.Right() + ui.Gap
	spare.W = inside.Right() - spare.X
	return name, value, spare
}

// dialColumns returns how many dials go in a row. Three are squeezed in if that saves a row.
func dialColumns(width float64, dials int) int {
	const (
		roomyForThree = 440
		tightForThree = 380
	)
	if width >= roomyForThree || (dials == 3 && width >= tightForThree) {
		return 3
	}
	return 2
}

// labelsFit reports whether each dial's label fits a column. It allows for a usual value, and not
// the present one, so that no dial changes its place as it is dragged.
func labelsFit(c *ui.Context, width float64, dials []Dial) bool {
	const valueAndMargins = 40
	tooLong := func(dial Dial) bool { return !c.Fits(say.Known(dial.Label), width-valueAndMargins, ui.SliderLabel()) }
	return !slices.ContainsFunc(dials, tooLong)
}

// Ice is the Name of IceDial.
const Ice = "ice"

// IceDial sets a success rate. Its values are negated, so that slipperier is to
// the right and the rate is still exactly Gymnasium's 1/3.
func IceDial(level levels.Level) Dial {
	return Dial{
		Name:  Ice,
		Label: say.Key("Slipperiness"),
		Shown: words.Percent(1 - level.SuccessRate),
		Value: -level.SuccessRate,
		Stops: []float64{-1, -0.95, -0.9, -0.8, -0.7, -0.6, -0.5, -0.4, -1.0 / 3},
	}
}

// SettingDials has a dial for each of an agent's parameters that can change as it
// runs. That of ε shows where its schedule has got to.
func SettingDials(kind learner.Kind, settings learner.Settings, epsilon float64) (dials []Dial) {
	settings.Epsilon = epsilon
	for _, parameter := range kind.Parameters() {
		if parameter.Stops == nil {
			continue
		}
		value := parameter.Of(settings)
		shown := words.Number(value)
		switch {
		case parameter.Name == "epsilon":
			shown = words.Fixed(value, 3)
		case parameter.Name == "alpha" && settings.AlphaHold > 0:
			shown += " ↓"
		case parameter.Name == "alpha_hold" && value == 0:
			shown = say.Text("never")
		}
		dials = append(dials, Dial{Name: parameter.Name, Label: parameter.Title, Shown: shown, Value: value, Stops: parameter.Stops})
	}
	return dials
}

// Main reports whether it is the dial of α, γ or ε, or of c in ε's place.
func (d Dial) Main() bool {
	return d.Name == "alpha" || d.Name == "gamma" || d.Name == "epsilon" || d.Name == "c"
}
