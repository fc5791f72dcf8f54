package edit

import (
	"errors"
	"math"
	"strconv"

	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

func (e *edit) Screen(c *ui.Context) layout.Screen {
	if !c.Down() || c.Event().Kind == ui.PointerDown {
		e.stroke = false
	}
	e.shown = e.Work.Map(e.mapIndex)
	switch {
	case e.Work.Fog.Hides():
		return e.BareScreen(e.shown, e.FogCard(say.Text("To edit this level you must see all of it.")))
	case !grid.Editable(e.shown.Level.Rules):
		return e.BareScreen(e.shown, layout.Card{Layout: e.fixedCard})
	}
	return layout.Screen{
		Size:        e.Board.Size(e.shown.Description),
		Board:       e.layoutBoard,
		Tools:       e.tools,
		ToolsHeight: panels.Slim(c),
		Banner:      e.verdictBanner,
		Cards: []layout.Card{
			{Tab: layout.Tab{Name: "paint", Title: say.Key("Paint")}, Layout: e.paintCard},
			{Tab: layout.Tab{Name: "level", Title: say.Key("Level")}, Layout: e.levelCard},
			{Tab: layout.Tab{Name: "rules", Title: say.Key("Rules")}, Layout: e.rulesCard},
			{Tab: layout.Tab{Name: "bot", Title: say.Key("Bot")}, Layout: e.botCard},
		},
		Keys: e.keys,
	}
}

// moment has perfect play's route, and the bot with its arrows if it is on this map.
func (e *edit) moment() *view.Moment {
	m := view.NewMoment(workspace.Sight{Map: e.shown}, view.Nothing, world.NothingHeld)
	run := e.Work.Run()
	hasBegun := e.Playback.Going() || !run.Fresh()
	if e.Work.Unplayable() == nil && run.MapIndex() == e.mapIndex && hasBegun {
		m = view.NewMoment(e.Work.Sight(), view.Arrows, world.NothingHeld)
		m.Players = []view.Player{stage.RobotIn(run.Bot, &e.motion)}
	}
	m.Routes = []view.Route{{Cells: e.preview.route(e.shown.Level.Rules), Color: ui.Gold.Faded(0.75)}}
	return m
}

func (e *edit) layoutBoard(c *ui.Context, area ui.Rect) {
	m := e.moment()
	if e.linking != stage.None {
		m.Mark(view.Mark{Kind: view.OutlineState, State: m.Description.StateAt(e.linking, m.Layer), Color: ui.Gold})
	}
	if state, ok := e.Board.StateAt(c.Pointer); ok && e.Board.Grip.Hover {
		m.Mark(view.Mark{Kind: view.Highlight, State: state, Color: ui.White})
	} else {
		e.cursor.Mark(m)
	}
	e.Board.Show(c, area, m)
	if e.Board.Grip.Held {
		e.drag(c.Pointer)
	}
}

func (e *edit) tools(c *ui.Context, strip ui.Rect) {
	e.cursor.Buttons(c, strip.CutLeft(min(340, strip.W-130)), e.moveCursor)
	e.Board.ZoomButtons(c, &strip)
}

// fixedCard stands in for the editor on a level whose map cannot be painted.
func (e *edit) fixedCard(c *ui.Context, inside *ui.Rect) {
	c.Paragraph(inside, say.Text("The taxi's map is fixed, so that its table fits Gymnasium's Taxi-v4."), ui.Body())
	if c.Press(inside.CutTop(c.Row), ui.Button{Title: say.Key("New level"), Lit: true}) {
		e.Later(e.Work.NewLevel)
	}
}

func (e *edit) botCard(c *ui.Context, inside *ui.Rect) {
	waiting := e.Work.Unplayable() != nil
	transport := stage.Transport{Playback: e.Playback, Ended: waiting}
	panels.Heading(c, inside, say.Text("THE BOT"), say.Text("it keeps its table as you edit"))
	layout.PlaceRow(c, inside.CutTop(max(38, c.Row)), []layout.Control{
		{Button: transport.RunButton(), Do: e.Playback.Toggle, Width: 88},
		{Button: ui.Button{Title: say.Key("Forget"), Disabled: waiting}, Do: e.Forget, Width: 66},
		{Layout: transport.SpeedSlider, Width: 200},
	})

	line := say.Text("It is waiting, with all that it knows, until the level can be played.")
	if run := e.Work.Run(); !waiting {
		age := say.Plural(run.Episodes(), "%[2]s, %[1]d game.", "%[2]s, %[1]d games.", say.Known(run.Kind.Title))
		line = say.Join(age, e.Work.Referee.Standing())
	}
	c.Paragraph(inside, line, ui.Note().Sized(14))
}

// askCount asks for a whole number from 1.
func (e *edit) askCount(question string, now, most int, accept func(int) error) {
	e.Ask(question, strconv.Itoa(now), func(text string) error {
		typed, err := words.ParseCount(text)
		if err != nil || typed < 1 || typed > float64(most) || typed != math.Trunc(typed) {
			return errors.New(say.Text("that must be a whole number from 1 to %d", most))
		}
		return accept(int(typed))
	})
}
