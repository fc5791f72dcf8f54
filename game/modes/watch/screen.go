package watch

import (
	"fmt"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
)

const botTab = "bot"

func (w *watch) Screen(c *ui.Context) layout.Screen {
	w.followSubject()
	w.followStory()
	run := w.Work.Run()
	sight := w.Work.Sight()
	progress := layout.Card{Tab: layout.Tab{Name: "progress", Title: say.Key("Progress")}, Layout: w.progressCard}
	dials := layout.Card{Tab: layout.Tab{Name: botTab, Title: say.Key("Bot")}, Layout: w.dialsCard}
	cards := []layout.Card{progress, dials}
	if !w.Frame.Wide() && run.World.HasSenses() {
		cards = append(cards, layout.Card{Tab: layout.Tab{Name: "senses", Title: say.Key("Senses")}, Layout: w.sensesCard})
	}
	s := layout.Screen{
		Size:   w.Board.Size(sight.Description),
		Board:  func(c *ui.Context, area ui.Rect) { w.layoutBoard(c, area, sight) },
		Bar:    w.bar(),
		Banner: w.speak,
		Cards:  w.Cards(w.explainCard, !w.Work.Fog.Hides(), cards...),
		Slide: layout.Slide{
			Card: w.explainCard,
			Note: say.Text("%s. %s, %s.", say.Known(run.Kind.Title), say.Games(run.Episodes()), say.Moves(run.Steps())),
		},
		Keys: w.keys,
	}
	if w.telling() && !w.advising() {
		s.Banner = w.tell
		s.Slide.Note = w.narrator.Caption().Title // the rest is the speaker's to say
	}
	w.AddTools(c, &s, w.Work.Settings().ViewsOpen)
	return s
}

func (w *watch) layoutBoard(c *ui.Context, area ui.Rect, sight workspace.Sight) {
	if w.narrator.Reviewing() {
		w.narrator.Review.Look(c, area, w.Lens)
		return
	}
	bot := w.bot()
	state := w.motion.Deciding(bot.State)
	fogged := w.Work.Fog.Hides() // what the bot holds is then a secret, as is where it stands
	if !fogged {
		w.Hold(sight.Description, state)
	}
	w.Look(c, area, sight, func(m *view.Moment) {
		if w.demo == nil && w.narrator.ShowsUpdate() {
			stage.MarkUpdate(m)
		}
		if w.telling() {
			w.narrator.Mark(m)
		}
		onAnotherLayer := w.Layers.Picked() && m.Layer != m.Description.LayerOf(state)
		inThePast := w.Work.Bot.Past() != nil && w.demo == nil
		tooQuick := w.narrator.Is(story.Hurrying) && w.Still()
		if !fogged && !onAnotherLayer && !inThePast && !tooQuick {
			m.Players = []view.Player{bot}
		}
	})
}

func (w *watch) bar() []layout.Control {
	t := w.transport()
	controls := t.Bar(t.JumpButton(1), t.JumpButton(50))
	if !w.narrator.On() { // the strip has its place
		controls = append(controls, layout.Control{Layout: w.tally, On: layout.OnWide})
	}
	for _, size := range scene.Sizes()[1:] {
		controls = append(controls, layout.Control{
			Button:  ui.Button{Name: fmt.Sprint(size, " bots"), Label: say.Plural(size, "%d bot", "%d bots")},
			Do:      func() { w.showCrowd(size) },
			Width:   82,
			AtRight: true,
			On:      layout.OnWide | layout.OnPhone,
			Tab:     botTab,
		})
	}
	play := layout.Control{
		Button: ui.Button{Title: say.Key("Play yourself")},
		Do:     func() { w.Enter(scene.Play) },
		Width:  120,
		On:     layout.OnProjector,
	}
	return append(controls, w.NotesDrawer(), w.DialsDrawer(), play, w.OverlayControl())
}

// showCrowd turns the bot into many, which catch up to its age, or at the story's pace begin their own.
func (w *watch) showCrowd(size int) {
	run := w.Work.Run()
	crowd := scene.ExperimentOf(run)
	crowd.Size = size
	if !w.narrator.On() {
		crowd.PlayedEpisodes = min(run.Episodes(), crowd.Length())
	}
	w.Show(crowd.Anew())
}

// explainCard explains whatever the board is showing.
func (w *watch) explainCard(c *ui.Context, inside *ui.Rect) {
	switch {
	case w.Work.Fog.Hides():
		w.FogCard(say.Text("The bot can train in the fog, but to watch it would give the map away.")).Layout(c, inside)
	case w.Work.Bot.Past() != nil:
		w.pastCard(c, inside)
	case w.demo != nil:
		panels.Heading(c, inside, say.Text("SHOWING ITS BEST"), say.Text("move %d", w.demo.Game.Steps))
		c.Paragraph(inside, say.Text("It takes its best move every time, with no exploring and no learning. Where moves tie, it takes the first in its table."), ui.Body())
	case w.telling():
		w.paceCard(c, inside)
	case w.isBareTable():
		panels.Heading(c, inside, say.Text("A TABLE FROM A FILE"), "")
		c.Paragraph(inside, say.Text("These are its values as they were saved. A table does not say how it was trained. Nothing changes it until you press Run."), ui.Body())
	default:
		w.LessonCard(c, inside)
	}
}

func (w *watch) keys(c *ui.Context) {
	w.Keys(c)
	w.transport().Keys(c)
	switch {
	case c.Shortcut("B"):
		w.toggleDemo()
	case c.Key("BracketLeft"):
		w.stepTime(-1)
	case c.Key("BracketRight"):
		w.stepTime(1)
	}
	w.Inspect(c, w.Work.Run().Bot.State)
}

// tally counts the run's games and moves, in two lines.
func (w *watch) tally(c *ui.Context, r ui.Rect) {
	run := w.Work.Run()
	wins, games := run.History.RecentWins()
	aside := say.Known(run.Kind.Title)
	switch {
	case w.isBareTable():
		aside = say.Text("not trained here")
	case games > 0 && !run.World.Endless:
		aside = say.Text("won %d of the last %d", wins, games)
	}
	r = ui.Around(r.Centre(), r.W-20, 34)
	c.Label(r.CutTop(14), say.Text("%s · %s", say.Games(run.Episodes()), say.Moves(run.Steps())), ui.Heading().In(ui.Ink))
	c.Label(r, aside, ui.Note())
}
