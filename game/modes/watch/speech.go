package watch

import (
	"fmt"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// speak is the bot's own say: the coach's advice if there is any, and otherwise what it makes of
// its moves. A full screen has room only for the advice.
func (w *watch) speak(c *ui.Context, area *ui.Rect) {
	f := w.Frame
	moreDials := w.Work.Settings().MoreDialsOpen
	size := 62.0
	if f.Stacked && !moreDials {
		size = ui.Clamp(f.Panel.H-220, size, 130)
	}
	advice := w.Work.Referee.Advice()
	trouble := fmt.Sprint(advice.Trouble)
	if advice.Trouble == coach.Healthy || w.Dismissed["advice"] == trouble {
		hasRoom := f.Wide() && !moreDials || !f.Wide() && f.Tab == stage.LessonTab && f.Panel.H > 290
		if hasRoom {
			face, line := w.reaction.Speak(w.Stage, w.restingLine())
			panels.SayBeside(c, area, size, face, panels.Bubble{Line: line, Size: 15})
		}
		return
	}

	bubble := panels.Bubble{Title: advice.Trouble.Brief(), Size: 14}
	if moreDials {
		bubble.Line = advice.Line
	}
	panels.SayBeside(c, area, size, w.RestingFace(), bubble)
	row := area.CutTop(panels.Slim(c))
	dismiss := row.CutRight(row.H)
	if !moreDials && c.PressRight(&row, 96, ui.Button{Title: say.Key("Tell me more")}) {
		w.Dialog(say.Text("What holds it back"), 520, func(c *ui.Context, area *ui.Rect) bool {
			c.Paragraph(area, advice.Line, ui.Body())
			return w.fixButton(c, area.CutTop(c.Row), advice)
		})
	}
	w.fixButton(c, row, advice)
	if c.Press(dismiss, ui.Button{Name: say.Key("Dismiss advice"), Icon: assets.Cross}) {
		w.Dismissed["advice"] = trouble
	}
}

func (w *watch) fixButton(c *ui.Context, r ui.Rect, advice coach.Advice) (pressed bool) {
	if !advice.HasFix() || !c.Press(r, ui.Button{Name: "Make the fix", Label: advice.Fix, Lit: true}) {
		return false
	}
	w.ReplaceRun(say.Text("A new run, with the fix."), func() *training.Run {
		old := w.Work.Bot.Follow(advice)
		w.followSubject()
		switch {
		case advice.FullRunEpisodes > 0:
			w.Playback.JumpTo(stage.ToTheEnd)
		case advice.Recipe.Episodes != nil:
			w.Playback.JumpTo(*advice.Recipe.Episodes)
		}
		return old
	})
	return true
}

func (w *watch) restingLine() string {
	run := w.Work.Run()
	wins, games := run.History.RecentWins()
	switch {
	case w.isBareTable():
		return say.Text("These notes came from a file. Press Run, and I learn on from them.")
	case w.Work.Bot.Past() != nil:
		return say.Text("This is what I knew back then.")
	case w.demo != nil:
		return say.Text("This is my best, with no exploring.")
	case run.Kind.Predicts:
		return say.Text("I move at random, and learn what to expect from each state.")
	case run.World.HasSenses():
		return say.Text("I do not see what you see. All that I know of a moment is what I sense.")
	case !stage.Travels(run.World) && games > 0:
		return say.Text("All that I know of this game, I have from playing it.")
	case !stage.Travels(run.World):
		return say.Text("Nobody has told me the rules. I try moves, and note what each one leads to.")
	case games == 0:
		return say.Text("I cannot see the map. I try moves, and note what each one leads to.")
	case run.World.Endless:
		return say.Text("There is no exit here. I am after the highest score.")
	case run.History.Wins == 0:
		return say.Text("No win yet. I am still looking.")
	case 2*wins > games && games > 1:
		return say.Text("These days I win more often than not.")
	default:
		return say.Text("I have reached the goal before. Each win tells me more about the way.")
	}
}
