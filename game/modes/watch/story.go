package watch

import (
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// This file is Watch at the story's pace.

// followStory keeps the story up with the bot.
func (w *watch) followStory() {
	run := w.Work.Run()
	w.narrator.Follow(run, func() (story.Cast, story.Origin) {
		train := func(steps int) bool { return w.Work.Bot.Train(steps, run.Trained) }
		return story.Cast{Bots: []*training.Run{run}, Train: train}, story.OriginOf(run)
	})
}

// telling reports whether the story has the board and the words. Looking back along the chart,
// the bot's demonstration and a table that is not to be trained yet have their own.
func (w *watch) telling() bool {
	untouched := w.isBareTable() && !w.Playback.Going()
	return w.narrator.Tells() && w.Work.Bot.Past() == nil && w.demo == nil && !untouched
}

// advising reports whether the coach has the word, as it does while the story is paused short of its end.
func (w *watch) advising() bool {
	paused := !w.Playback.Going() && w.narrator.Review == nil && !w.narrator.Is(story.Over)
	return paused && w.Work.Referee.Advice().Trouble != coach.Healthy
}

// tell is the bot's say. On a phone only the first tab has it.
func (w *watch) tell(c *ui.Context, area *ui.Rect) {
	if w.Frame.Wide() || w.Frame.Tab == stage.LessonTab {
		w.narrator.Layout(c, area, w.afterStory)
	}
}

// afterStory offers it again, and one thing to try next.
func (w *watch) afterStory(c *ui.Context, row ui.Rect) {
	again := ui.Button{Title: say.Key("Tell it again")}
	if w.Work.Run().Intervened() { // its plan and its seed would give another story
		again.Label = say.Text("Forget it all")
	}
	if c.Press(row.CutLeft(min(120, row.W/3)), again) {
		w.Forget()
		w.Playback.SetRunning(true)
	}
	if advice := w.narrator.Teller.Ending.Advice; advice.HasFix() {
		if w.fixButton(c, row, advice) {
			w.Later(func() {
				w.Playback.EndJump() // the story takes it there
				w.Playback.SetRunning(true)
			})
		}
		return
	}
	if c.Press(row, ui.Button{Name: "Try next", Label: say.Text("Next: was it luck? Try 30 bots"), Lit: true}) {
		w.showCrowd(scene.Sizes()[1])
	}
}

// paceCard says what the story is doing, and writes out the update of a move that is slowed down.
func (w *watch) paceCard(c *ui.Context, inside *ui.Rect) {
	n := w.narrator
	run := w.Work.Run()
	switch {
	case n.Reviewing():
		n.ReviewCard(c, inside)
	case n.Is(story.Hurrying):
		panels.Heading(c, inside, say.Text("GAME %d · HURRYING ON", run.Episodes()+1), say.Known(run.Kind.Title))
		c.Paragraph(inside, say.Text("You see only a few of its moves. Each one, seen or not, nudges a note towards what came of it."), ui.Note().Sized(15))
	case !n.ShowsUpdate():
		panels.Heading(c, inside, say.Text("WHAT IT HAS LEARNED"), say.Known(run.Kind.Title))
		c.Paragraph(inside, say.Text("Its notes say what each move is worth. Nobody gave it the way: it takes the move with the best note. Pick a moment on the strip to see it again."), ui.Note().Sized(15))
	case run.Last().By == training.Nobody || w.Frame.Presenting():
		w.LessonCard(c, inside)
	default:
		game := run.Episodes() + 1
		if last := run.Last(); last.Over() {
			game--
		}
		panels.Heading(c, inside, say.Text("GAME %d · SLOWED DOWN", max(1, game)), say.Known(run.Kind.Title))
		panels.LastUpdate(c, inside, w.Moment.Sight)
	}
}
