package game

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// This file is the dialog in which an author makes a live figure of what is on screen.

// embedding is that dialog's state.
type embedding struct {
	g *Game
	// shown is the link to what is on screen, and episodes is the age of the level's bot in it.
	shown    link.Link
	episodes int
	parts    []layout.Part
	snippet  figure.Snippet
	// trained is whether the figure begins where the screen is, and not at the start.
	trained bool
	// trial is the figure as a reader would get it, with nobody watching. The still is of that, so
	// the two cannot disagree. It has caught up once there is a Still.
	trial  *Game
	dialog *dialog
}

// unseen is the Host of a figure that is only opened to be drawn. That asks for nothing else.
type unseen struct{ Host }

func (unseen) Announce(string) {}

func (g *Game) embedItems() []item {
	mode, ok := g.mode.(modes.Embeddable)
	if !ok {
		return nil
	}
	return []item{{
		label:    say.Key("Embed"),
		note:     say.Text("A live figure of this scene, for a blog post, a slide or a course page."),
		disabled: g.work.Fog.Hides() && !mode.Figure().Steered,
		do:       g.showEmbed,
	}}
}

func (g *Game) showEmbed() {
	offered := g.offered()
	e := &embedding{g: g, shown: g.link(), parts: offered.Parts}
	if !g.kind.OwnBots {
		e.episodes = min(g.work.Run().Episodes(), levels.MaxEpisodes)
	}
	e.trained = e.canBeginTrained() && !offered.Steered
	e.snippet.Site = g.host.Address()
	e.snippet.Language = say.TagInUse()
	if speed := g.work.Settings().Speed; speed != stage.DefaultSpeed && !offered.Steered {
		e.snippet.Speed = int(speed)
	}
	for _, part := range e.parts {
		if part.Usual {
			e.snippet.Controls = append(e.snippet.Controls, part.ID)
		}
	}
	if g.failed(e.beginTrial()) {
		return
	}
	g.showDialog(say.Text("Embed a live figure"), 560, e.layout)
	e.dialog = g.dialog
	g.embedding = e
}

// canBeginTrained reports whether anything has been learned yet.
func (e *embedding) canBeginTrained() bool {
	return e.episodes > 0 || !reflect.DeepEqual(e.shown.Scene, e.shown.AtItsStart())
}

// beginTrial opens the figure afresh, as it is now to begin.
func (e *embedding) beginTrial() error {
	first := e.shown
	e.snippet.Episodes = e.episodes
	if !e.trained {
		first.Scene = first.AtItsStart()
		e.snippet.Episodes = 0
	}
	fragment, err := first.Fragment()
	if err != nil {
		return err
	}
	e.snippet.Link = fragment
	e.snippet.Still = nil
	paused := figure.Options{Controls: []figure.Control{figure.Step}, Episodes: e.snippet.Episodes}
	e.trial = newFigure(paused, fragment, unseen{})
	return e.trial.openFigure()
}

// advanceEmbedding works on the still, for as long as the dialog is open.
func (g *Game) advanceEmbedding() {
	e := g.embedding
	switch {
	case e == nil:
	case !g.isOpen(e.dialog):
		g.embedding = nil
	case e.snippet.Still == nil && e.trial.catchUp(time.Now().Add(catchUpTime)):
		if g.failed(e.takeStill()) {
			g.closeDialog(e.dialog)
		}
	}
}

func (e *embedding) takeStill() (err error) {
	e.trial.pass(ui.Event{})
	drawn := e.trial.mode.Share().Picture()
	if moment := e.trial.offered().Moment; moment != nil {
		drawn.Boards[0].Moment = moment
	}
	e.snippet.Caption = drawn.Title
	if drawn.Caption != "" && !e.trial.offered().Steered {
		e.snippet.Caption = say.Text("%s: %s", drawn.Title, drawn.Caption)
	}
	e.snippet.Still, err = drawn.Still()
	return err
}

// html returns the snippet, with the controls that are ticked.
func (e *embedding) html() string {
	c := &e.trial.UI
	parts := named(e.trial.offered().Parts, e.snippet.Options)
	snippet := e.snippet
	snippet.Controls = nil
	for _, part := range parts {
		snippet.Controls = append(snippet.Controls, part.ID)
	}
	snippet.Height = int(layout.FigureHeight(c, e.trial.mode.Screen(c), parts))
	return snippet.HTML()
}

func (e *embedding) layout(c *ui.Context, area *ui.Rect) (done bool) {
	note := ui.Note().Sized(14)
	c.Paragraph(area, say.Text("Readers see a still picture of this scene. When they press it, it comes alive, with the controls that you tick."), note)
	e.partBoxes(c, area)
	if e.canBeginTrained() {
		area.CutTop(0)
		if c.TickBox(area.CutTop(c.Row), "Begin trained", say.Text("Begin with what it has learned so far"), e.trained) {
			e.trained = !e.trained
			done = e.g.failed(e.beginTrial())
		}
	}
	if e.snippet.Episodes > 0 && e.g.work.Run().Intervened() {
		c.Paragraph(area, say.Text("This bot was taught or changed along the way. The figure's trains by itself, so it will differ."), note.In(ui.Orange))
	}
	page, _, _ := strings.Cut(e.snippet.Site, "?")
	c.Paragraph(area, say.Text("The figure loads the game from %s, so your readers must be able to reach that.", page), note)
	return e.buttons(c, area.CutTop(c.Row)) || done
}

// partBoxes has a box to tick for each control.
func (e *embedding) partBoxes(c *ui.Context, area *ui.Rect) {
	const roomForThree = 480
	columns := 2
	if area.W >= roomForThree {
		columns = 3
	}
	for row := range slices.Chunk(e.parts, columns) {
		places := area.CutTop(c.Row).Split(columns)
		for i, part := range row {
			if c.TickBox(places[i], "Embed: "+string(part.ID), part.Title, e.snippet.Has(part.ID)) {
				e.toggle(part.ID)
			}
		}
	}
}

// toggle puts a control in the figure, or takes it out.
func (e *embedding) toggle(control figure.Control) {
	if e.snippet.Has(control) {
		e.snippet.Controls = slices.DeleteFunc(e.snippet.Controls, func(other figure.Control) bool { return other == control })
		return
	}
	e.snippet.Controls = append(e.snippet.Controls, control)
}

// buttons hand the snippet over, once its picture is ready.
func (e *embedding) buttons(c *ui.Context, row ui.Rect) (done bool) {
	host := e.g.host
	if e.snippet.Still == nil {
		c.Label(row, say.Text("Drawing the picture…"), ui.Note().Sized(14).At(ui.Middle))
		return false
	}
	if host.CanCopy() {
		halves := row.Split(2)
		row = halves[1]
		if c.Press(halves[0], ui.Button{Name: "Copy the snippet", Label: say.Text("Copy the snippet"), Lit: true}) {
			host.CopySnippet(e.html())
			done = true
		}
	}
	if c.Press(row, ui.Button{Name: "Save the snippet", Label: say.Text("Save the snippet"), Lit: !host.CanCopy()}) {
		e.g.download(store.File{Level: e.shown.Level.Name, Ending: "-figure.html", Data: []byte(e.html() + "\n")})
		done = true
	}
	return done
}
