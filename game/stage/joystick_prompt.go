package stage

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// promptLine is one paragraph of what a Joystick writes over the board.
type promptLine struct {
	text  string
	style ui.Style
}

const (
	// resultDelay is the seconds for which a crash is seen before the result may cover it.
	resultDelay = 0.35
	// A board under roomyHeight gets a prompt with less in it.
	roomyHeight = 340
	// keyHeight is the most that a View's key to the senses takes, at the foot of the board.
	keyHeight = 24
	// promptLineGap is the space between two paragraphs.
	promptLineGap = 4
	// tightPadding is the space round the words where room is short.
	tightPadding = 8
	widestPrompt = 380
)

// Prompt writes over the board whatever the phase needs: how to steer, "Paused", or the score. The
// area is where a finger steers, and may be more than the board has drawn on.
func (j *Joystick) Prompt(c *ui.Context, area ui.Rect) {
	j.input.area = area
	// A player who turns must see the whole field before they go.
	keepsClear := j.steering.style == turns && j.phase != Over
	roomy := area.H >= roomyHeight && !keepsClear
	lines := j.promptLines(roomy)
	if len(lines) == 0 {
		return
	}
	const starsHeight = 26
	padding := float64(tightPadding)
	if roomy {
		padding = 14
	}
	width := min(widestPrompt, area.W-2*ui.Gap)
	height := heightOfLines(c, lines, width-2*padding) + 2*padding
	// It stands low, as a game begins in the middle and its score is at the top.
	plate := ui.Around(area.At(0.5, 0.82), width, height)
	ground := ui.Night.Faded(0.92)
	lowest := area.Bottom() - height - ui.Gap
	if j.SensesOnly || j.SensesOver {
		lowest -= keyHeight
	}
	plate.Y = min(plate.Y, lowest)
	if keepsClear {
		plate.Y = lowest
		ground = ui.Night.Faded(0.7)
	}
	for _, wording := range [...][]promptLine{lines, j.promptLines(false)} {
		if aside, ok := j.plateAside(c, wording); ok {
			plate = aside
			lines = wording
			padding = tightPadding
			break
		}
	}
	c.InTheDark(func() {
		c.Round(plate, 14, ground)
		inside := plate.Inset(padding, padding)
		if j.phase == Over && j.earnsStars() {
			stars := ui.Rect{X: inside.Right() - 3*starsHeight, Y: inside.Y, W: 3 * starsHeight, H: lines[0].style.LineHeight()}
			stars = ui.Around(stars.Centre(), stars.W, starsHeight)
			panels.LandStars(c, stars, j.stars(), j.stage.Work.Library.Starless() == "", j.stage.Elapsed(j.sinceEnd-resultDelay))
		}
		c.Clip(plate, func() {
			for _, line := range lines {
				c.Paragraph(&inside, line.text, line.style.At(ui.Middle))
				inside.Y += promptLineGap - ui.Gap
			}
		})
	})
}

func heightOfLines(c *ui.Context, lines []promptLine, width float64) float64 {
	height := float64(promptLineGap * (len(lines) - 1))
	for _, line := range lines {
		height += float64(len(c.Wrap(line.text, width, line.style))) * line.style.LineHeight()
	}
	return height
}

// plateAside returns a plate for some lines that covers nothing, if the View has left room for one.
// The result of a game needs none, as nothing is left to see.
func (j *Joystick) plateAside(c *ui.Context, lines []promptLine) (plate ui.Rect, ok bool) {
	const narrowest = 100 // any less would break words
	roomy, ok := j.board.View.(view.Roomy)
	if !ok || j.phase == Over || roomy.Spare().W < narrowest {
		return ui.Rect{}, false
	}
	spare := roomy.Spare()
	width := min(spare.W, widestPrompt)
	height := heightOfLines(c, lines, width-2*tightPadding) + 2*tightPadding
	return ui.Around(spare.Centre(), width, height), height <= spare.H+tightPadding
}

func (j *Joystick) promptLines(roomy bool) []promptLine {
	aside := ui.Note().Sized(14)
	switch {
	case j.phase == Ready:
		lines := []promptLine{{j.howToSteer(), ui.Body().Strong()}}
		if roomy && j.live.Hint != "" {
			lines = append(lines, promptLine{j.live.Hint, aside})
		}
		if roomy && j.hasRecord {
			lines = append(lines, promptLine{j.recordInWords(), aside})
		}
		return lines
	case j.phase == Paused:
		return []promptLine{{say.Text("Paused"), ui.Title()}, {j.howToSteer(), ui.Body()}}
	case j.phase == Over && j.sinceEnd >= resultDelay:
		score := promptLine{coach.ScorePhrase(j.live.Level.Rules, j.ending.Score), ui.Title()}
		record := promptLine{say.Join(j.recordInWords(), j.nextStarInWords()), ui.Body().Sized(14)}
		if j.ending.NewRecord {
			record.style = record.style.Strong().In(ui.Gold)
		}
		return []promptLine{score, record, {j.howToPlayAgain(), aside}}
	default:
		return nil
	}
}

func (j *Joystick) recordInWords() string {
	if j.phase == Over && j.ending.NewRecord {
		return say.Text("A new record!")
	}
	return say.Text("Your record is %s.", coach.ScorePhrase(j.live.Level.Rules, j.record))
}

// nextStarInWords says what one more star would have taken, or "".
func (j *Joystick) nextStarInWords() string {
	if !j.earnsStars() || j.stars() == len(j.pace.StarScores) {
		return ""
	}
	return say.Text("Next star: %s.", coach.ScorePhrase(j.live.Level.Rules, j.pace.StarScores[j.stars()]))
}

// Situation tells somebody who cannot see the board what they face, and how to steer.
func (j *Joystick) Situation() string {
	return say.Join(j.board.Situation(j.live.World, j.Player()), j.howToSteer())
}

func (j *Joystick) endingInWords() string {
	return say.Join(say.Text("Game over. %s.", coach.ScorePhrase(j.live.Level.Rules, j.ending.Score)), j.recordInWords())
}

func (j *Joystick) howToPlayAgain() string {
	switch j.device() {
	case gamepad:
		return say.Text("Press A to play again.")
	case touchScreen:
		return say.Text("Tap to play again.")
	default:
		return say.Text("Press Space to play again.")
	}
}

// howToSteer says so in words that fit the device in use.
func (j *Joystick) howToSteer() string {
	fingers := j.device() == touchScreen
	style := j.steering.style
	switch {
	case style == oneButton:
		return j.howToPressTheButton()
	case style == byAction:
		return say.Text("Press a move to begin. The game then goes on by itself.")
	case fingers && style == twoSides:
		return say.Text("Tap the left or the right side to push.")
	case style == fourSides:
		return j.whatEachArrowDoes()
	case fingers && j.stage.Frame.InPage():
		return say.Text("Steer with ← ↑ ↓ →.")
	case fingers && j.headingHidden():
		return say.Text("Swipe left to turn to its own left, and right for its right.")
	case fingers:
		return say.Text("Swipe to steer.")
	case style == twoSides:
		return say.Text("Push with taps of ← and →, or hold them.")
	case j.headingHidden():
		return say.Text("← turns to its own left, and → to its right.")
	default:
		return say.Text("Steer with ← ↑ ↓ →.")
	}
}

func (j *Joystick) howToPressTheButton() string {
	action := j.live.World.ActionPhrase(j.steering.buttonAction())
	switch j.device() {
	case gamepad:
		return say.Text("%s: press A.", action)
	case touchScreen:
		return say.Text("%s: tap anywhere.", action)
	default:
		return say.Text("%s: press Space, or click.", action)
	}
}

func (j *Joystick) whatEachArrowDoes() string {
	phrase := func(direction int) string {
		action, _ := j.steering.actionFor(direction, false)
		return j.live.World.ActionPhrase(action)
	}
	return say.Text("← %s, ↑ %s, ↓ %s, → %s.", phrase(world.Left), phrase(world.Up), phrase(world.Down), phrase(world.Right))
}
