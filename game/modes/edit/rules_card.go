package edit

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// rewardStops are those of a reward's dial.
var rewardStops = []float64{-100, -10, -5, -2, -1, -0.5, -0.1, -0.04, -0.01, -0.001, 0, 0.001, 0.01, 0.04, 0.1, 0.5, 1, 2, 5, 10, 100}

// bumpDial is the name of the dial for a blocked step's reward. The others have their keys' names.
const bumpDial = "bump"

func rewardDial(name, label string, reward float64) panels.Dial {
	return panels.Dial{Name: name, Label: label, Shown: words.Signed(reward), Value: reward, Stops: rewardStops}
}

// rewardLabel names the dial for what a tile pays, as the level's theme draws that tile.
func rewardLabel(level levels.Level, tile world.Tile) string {
	onIce := level.Theme == levels.ThemeIce
	switch {
	case tile == world.Goal && onIce:
		return say.Key("Gift pays")
	case tile == world.Goal:
		return say.Key("Gem pays")
	case tile == world.Hole && onIce:
		return say.Key("Hole pays")
	case tile == world.Hole:
		return say.Key("Pit pays")
	case tile == world.Cliff:
		return say.Key("Cliff pays")
	default:
		return say.Key("A move pays")
	}
}

func (e *edit) rulesCard(c *ui.Context, inside *ui.Rect) {
	level := e.shown.Level
	var dials []panels.Dial
	for _, reward := range world.RewardKeys() {
		label := rewardLabel(level, reward.Tile)
		dials = append(dials, rewardDial(reward.Key, label, *reward.Field(&level.Rewards)))
	}
	dials = append(dials, rewardDial(bumpDial, say.Key("A bump pays"), level.Rewards.BumpReward()), panels.IceDial(level))
	if name, value, _ := panels.Dials(c, inside, dials); name != "" {
		e.change(func(l *levels.Level) { setRule(l, name, value) })
	}

	endless := say.Text("Endless: off")
	if level.Endless {
		endless = say.Text("Endless: on")
	}
	buttons := inside.CutTop(panels.Slim(c)).Split(2)
	if c.Press(buttons[0], ui.Button{Name: "Endless", Label: endless}) {
		e.change(func(l *levels.Level) { l.Endless = !l.Endless })
	}
	limit := say.Plural(level.StepLimit(), "Limit: %d move", "Limit: %d moves")
	if c.Press(buttons[1], ui.Button{Name: "Move limit", Label: limit}) {
		e.askCount(say.Text("How many moves may a game last?"), level.StepLimit(), world.MaxStepLimit, func(moves int) error {
			e.change(func(l *levels.Level) { l.MaxSteps = moves })
			return nil
		})
	}
}

// setRule makes the change that one of the dials asks for.
func setRule(level *levels.Level, dial string, value float64) {
	switch dial {
	case panels.Ice:
		level.SuccessRate = -value
	case bumpDial:
		level.Rewards.Bump = &value
	}
	for _, reward := range world.RewardKeys() {
		if reward.Key == dial {
			*reward.Field(&level.Rewards) = value
		}
	}
}
