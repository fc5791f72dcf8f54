package stage

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// promptLine is one paragraph of what a Joystick writes over the board.
type promptLine struct {
	text  string
	style ui.Style
}

// Prompt writes over the board whatever the phase needs: how to steer, "Paused", or the score. The
// area is where a finger steers, and may be more than the board has drawn on.
func (j *Joystick) Prompt(c *ui.Context, area ui.Rect) {
	j.input.area = area
	lines := j.promptLines(c)
	if len(lines) == 0 {
		return
	}
	const widest, padding, lineGap, starsHeight = 340, 14, 4, 28
	width := min(widest, area.W-2*ui.Gap)
	height := 2.0*padding - lineGap
	for _, line := range lines {
		height += float64(len(c.Wrap(line.text, width-2*padding, line.style)))*line.style.LineHeight() + lineGap
	}
	showsStars := j.phase == Over && j.earnsStars()
	if showsStars {
		height += starsHeight + ui.Gap
	}
	// It stands low, as a game begins in the middle and its score is at the top.
	frame := j.board.Frame().Intersect(area)
	plate := ui.Around(frame.At(0.5, 0.8), width, height)
	plate.Y = min(plate.Y, frame.Bottom()-height-ui.Gap)
	c.InTheDark(func() {
		c.Round(plate, 14, ui.Night.Faded(0.88))
		inside := plate.Inset(padding, padding)
		if showsStars {
			stars := ui.Around(inside.CutTop(starsHeight).Centre(), 104, starsHeight)
			panels.LandStars(c, stars, j.stars(), j.stage.Work.Library.Starless() == "", j.stage.Elapsed(j.sinceEnd))
		}
		for _, line := range lines {
			c.Paragraph(&inside, line.text, line.style.At(ui.Middle))
			inside.Y += lineGap - ui.Gap
		}
	})
}

func (j *Joystick) promptLines(c *ui.Context) []promptLine {
	switch j.phase {
	case Ready:
		lines := []promptLine{{j.HowToSteer(c.Touched), ui.Body().Strong()}}
		if j.hasRecord {
			lines = append(lines, promptLine{j.recordInWords(), ui.Note().Sized(14)})
		}
		return lines
	case Paused:
		return []promptLine{{say.Text("Paused"), ui.Title()}, {j.HowToSteer(c.Touched), ui.Body()}}
	case Over:
		record := promptLine{j.recordInWords(), ui.Body()}
		if j.ending.NewRecord {
			record.style = ui.Body().Strong().In(ui.Gold)
		}
		again := promptLine{say.Join(j.nextStarInWords(), j.howToPlayAgain(c.Touched)), ui.Note().Sized(14)}
		return []promptLine{{ScorePhrase(j.live.Level.Rules, j.ending.Score), ui.Title().Sized(28)}, record, again}
	default:
		return nil
	}
}

// ScorePhrase returns a score with its unit, such as "13 apples".
func ScorePhrase(rules world.Rules, score float64) string {
	if unit, ok := rules.Unit(); ok {
		return unit.Phrase(score)
	}
	return say.Text("A score of %s", words.Number(score))
}

func (j *Joystick) recordInWords() string {
	if j.phase == Over && j.ending.NewRecord {
		return say.Text("A new record!")
	}
	if unit, ok := j.live.Level.Unit(); ok {
		return say.Text("Your record is %s.", unit.Phrase(j.record))
	}
	return say.Text("Your record is %s.", words.Number(j.record))
}

// nextStarInWords says what one more star would have taken, or "".
func (j *Joystick) nextStarInWords() string {
	if !j.earnsStars() || j.stars() == len(j.pace.StarScores) {
		return ""
	}
	return say.Text("Next star: %s.", ScorePhrase(j.live.Level.Rules, j.pace.StarScores[j.stars()]))
}

// Situation tells somebody who cannot see the board what they face, and how to steer.
func (j *Joystick) Situation() string {
	return say.Join(j.board.Situation(j.live.World, j.Player()), j.HowToSteer(false))
}

func (j *Joystick) endingInWords() string {
	return say.Join(say.Text("Game over. %s.", ScorePhrase(j.live.Level.Rules, j.ending.Score)), j.recordInWords())
}

func (j *Joystick) howToPlayAgain(fingers bool) string {
	switch {
	case j.input.gamepad:
		return say.Text("Press A to play again.")
	case fingers:
		return say.Text("Tap to play again.")
	default:
		return say.Text("Press Space to play again.")
	}
}

// HowToSteer says so in a sentence, for fingers or else for the keys or the gamepad that were last used.
func (j *Joystick) HowToSteer(fingers bool) string {
	style := j.steering.style
	switch {
	case style == oneButton:
		return j.howToPressTheButton(fingers)
	case style == byAction:
		return say.Text("Press a move to begin. The game then goes on by itself.")
	case fingers && style == twoSides:
		return say.Text("Tap the left or the right, to push that way. Hold to push on.")
	case fingers && style == fourSides:
		return say.Text("Tap or hold the arrows, or any side of the picture.")
	case fingers && j.SensesOnly:
		return say.Text("Swipe left to turn to its own left, and right for its right.")
	case fingers:
		return say.Text("Swipe to steer.")
	case style == twoSides:
		return say.Text("Tap ← or →, to push that way. Hold to push on.")
	case style == fourSides:
		return say.Text("Tap or hold ← ↑ ↓ → to move.")
	case j.SensesOnly:
		return say.Text("← turns to its own left, and → to its right.")
	default:
		return say.Text("Steer with ← ↑ ↓ →.")
	}
}

func (j *Joystick) howToPressTheButton(fingers bool) string {
	action := j.live.World.ActionPhrase(j.steering.buttonAction())
	switch {
	case j.input.gamepad:
		return say.Text("%s: press A.", action)
	case fingers:
		return say.Text("%s: tap anywhere.", action)
	default:
		return say.Text("%s: press Space, or click.", action)
	}
}
