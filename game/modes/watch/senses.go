package watch

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is the choice of what the bot senses, in a world that has senses.

// rowCount is how much of a table had been tried at some time on the stage's clock.
type rowCount struct {
	training.Coverage
	q  *learner.Table
	at float64
}

// rowsCountedPerSecond keeps the counting of the largest table to a few times a second.
const rowsCountedPerSecond = 1e6

// rows returns the size of the table on show, and how much of it has been tried.
func (w *watch) rows() panels.TableRows {
	sight := w.Work.Sight()
	table := sight.Table
	isStale := w.Clock-w.counted.at > float64(table.Q.States())/rowsCountedPerSecond
	if table.Q != w.counted.q || isStale {
		w.counted = rowCount{Coverage: table.Coverage(), q: table.Q, at: w.Clock}
	}
	rows := panels.TableRows{Shape: sight.Description.Shape(), Visits: table.Visits, Tried: w.counted.Tried, Now: stage.None}
	if w.Work.Bot.Past() == nil && !w.Playback.Blurred() {
		rows.Now = w.motion.Deciding(w.bot().State)
	}
	return rows
}

// subtitle keeps the table's size in view, whichever cards are on show.
func (w *watch) subtitle() string {
	rows := w.rows()
	return say.Text("%s · %d tried", rows.Sum(), rows.Tried)
}

// sensesRow opens and shuts the picker on a wide screen.
func (w *watch) sensesRow(c *ui.Context, inside *ui.Rect) {
	row := inside.CutTop(panels.Slim(c))
	button := ui.Button{Name: "Senses", Label: stage.Dropdown(say.Text("Senses")), Lit: w.picking, Toggle: true}
	if c.PressRight(&row, 96, button) {
		w.Later(func() { w.picking = !w.picking })
	}
	line := ui.Around(row.Centre(), row.W, 18)
	w.rows().Layout(c, &line)
}

// sensesCard is the picker, over a square for each row.
func (w *watch) sensesCard(c *ui.Context, inside *ui.Rect) {
	const squaresHeight = 36
	level := w.Work.Level()
	picker := panels.SensePicker{Senses: level.SenseList(), Picks: level.Senses}
	change, pressed := picker.Layout(c, inside)
	if pressed {
		w.setSenses(change)
	}
	w.rows().DrawSquares(c, inside.CutTop(squaresHeight))
}

// setSenses starts a new bot, which waits for Run so that several senses can be changed in turn.
func (w *watch) setSenses(change panels.SenseChange) {
	rows := world.Rows(w.Work.Level().SenseList(), change.Picks)
	if rows > world.MaxStates {
		w.Tell(say.Text("That would make a table of %s rows, and the limit is %s.", words.Count(int(rows)), words.Count(world.MaxStates)))
		return
	}
	w.Playback.Halt()
	w.Try(func() error {
		old, err := w.Work.Bot.SetSenses(change.Picks)
		if old != nil {
			w.OfferUndo(say.Text("A new bot, with other senses. Press Run."), func() { w.Work.Bot.BringBack(old) })
		}
		w.Announce(say.Join(say.Known(change.Sense.About), say.Text("%s.", w.rows().Sum())))
		return err
	})
}
