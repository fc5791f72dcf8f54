package screens

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// speak is the bot's own say: the coach's advice if there is any, and otherwise
// what it makes of its moves. A full screen has room only for the advice.
func (w *watch) speak(c *ui.Context, area *ui.Rect, f Frame) {
	size := 62.0
	if f.Stacked && !w.ws.Settings().MoreDialsOpen {
		size = ui.Clamp(f.Panel.H-220, size, 130)
	}
	advice := w.ws.Referee.Advice()
	face, line := w.reaction.speak(&w.base, w.restingLine())
	if advice.Line == "" || w.dismissed["advice"] == fmt.Sprint(advice.Trouble) {
		if f.Wide && !w.ws.Settings().MoreDialsOpen || !f.Wide && w.tab == "Lesson" && f.Panel.H > 290 {
			panels.SayBeside(c, area, size, face, panels.Bubble{Line: line, Size: 15})
		}
		return
	}
	face.Sprite, face.Since = assets.Robot, math.Inf(1)
	bubble := panels.Bubble{Title: advice.Trouble.Brief(), Size: 14}
	if w.ws.Settings().MoreDialsOpen {
		bubble.Line = advice.Line
	}
	panels.SayBeside(c, area, size, face, bubble)

	row := area.CutTop(panels.Slim(c))
	dismiss := row.CutRight(row.H)
	if bubble.Line == "" && c.Button(row.CutRight(96), "Tell me more") {
		w.shell.Dialog("What holds it back", 520, func(c *ui.Context, area *ui.Rect) bool {
			c.Paragraph(area, advice.Line, ui.Body())
			return w.fixButton(c, area.CutTop(c.Row), advice)
		})
	}
	w.fixButton(c, row, advice)
	if c.Press(dismiss, ui.Button{Name: "Dismiss advice", Icon: assets.Cross}) {
		w.dismissed["advice"] = fmt.Sprint(advice.Trouble)
	}
}

func (w *watch) fixButton(c *ui.Context, r ui.Rect, advice coach.Advice) (pressed bool) {
	if pressed = advice.Fix != "" && c.Press(r, ui.Button{Label: advice.Fix, Lit: true}); pressed {
		w.replaceRun("A new run, with the fix.", func() *training.Run { return w.ws.Follow(advice) })
	}
	return pressed
}

func (w *watch) restingLine() string {
	run := w.ws.Run()
	switch wins, games := run.History.RecentWins(); {
	case w.isBareTable():
		return "These notes came from a file. Press Run, and I learn on from them."
	case w.ws.Past() != nil:
		return "This is what I knew back then."
	case w.demo != nil:
		return "This is my best, with no exploring."
	case run.Kind.Predicts:
		return "I move at random, and learn what to expect from each state."
	case !run.World.HasMap():
		return "Nobody has told me the rules. I try moves, and note what each one leads to."
	case games == 0:
		return "I cannot see the map. I try moves, and note what each one leads to."
	case run.World.Endless:
		return "There is no exit here. I am after the highest score."
	case run.History.Wins == 0:
		return "No win yet. I am still looking."
	case 2*wins > games && games > 1:
		return "These days I win more often than not."
	default:
		return "I have reached the goal before. Each win tells me more about the way."
	}
}
