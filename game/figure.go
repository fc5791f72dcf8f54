package game

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is the game as a live figure in somebody else's page: one mode's board, and the
// controls that its address names.

// catchUpTime is how long a frame may work to bring a figure to where it begins. The reader is
// waiting for just that, so frames may be slow.
const catchUpTime = 40 * time.Millisecond

// liveFigure is what a Game has in place of its header and its panels.
type liveFigure struct {
	figure.Options
	layout layout.Figure
	// fragment has its link, and opened is whether that has been taken up.
	fragment string
	opened   bool
	// first is the scene that it begins with, once the bot is trained.
	first scene.Scene
	// training is whether the level's bot has yet to play its Episodes.
	training bool
	// err is why there is nothing to show, or nil.
	err error
}

// newFigure returns a game that is only a figure. It is given no storage, so it can neither read
// nor change what the reader has saved.
func newFigure(options figure.Options, fragment string, host Host) *Game {
	g := &Game{host: host, work: workspace.New(store.Memory{}, nil), figure: &liveFigure{Options: options, fragment: figure.LinkIn(fragment)}}
	g.window.Figure = true
	g.Resize(figure.Width, figure.Width, 1)
	g.work.Resume()
	g.work.ChangeSettings(func(s *store.Settings) {
		s.Muted = true
		s.Speed = float64(cmp.Or(options.Speed, stage.DefaultSpeed))
		if options.Has(figure.Story) {
			s.Speed = 0
		}
	})
	return g
}

// openFigure takes up the link, and shows its scene.
func (g *Game) openFigure() error {
	g.figure.opened = true
	first, err := g.takeUpLink(g.figure.fragment)
	if err != nil {
		return err
	}
	if first.Mode != scene.Play && g.work.Fog.Hides() {
		g.work.Fog.Reveal() // there would be nothing to watch
	}
	err = g.show(first, true)
	if err != nil {
		return err
	}
	if _, ok := g.mode.(modes.Embeddable); !ok {
		return errors.New(say.Text("Only Play, Watch, several bots and planning can be a figure."))
	}
	g.figure.first = first
	g.figure.training = g.figure.Episodes > 0 && !g.kind.OwnBots
	if !g.figure.training {
		g.beginFigure()
	}
	return nil
}

func (f *liveFigure) problem() string {
	return say.Join(say.Text("This figure cannot be shown."), panels.Sentence(f.err))
}

// beginFigure sets a figure that is watched going, unless the reader could only step it, and so not stop it.
func (g *Game) beginFigure() {
	onlySteps := g.figure.Has(figure.Step) && !g.figure.Has(figure.Run)
	g.stage.Playback.SetRunning(!g.offered().Steered && !onlySteps)
}

// offered returns all that the mode could show as a figure.
func (g *Game) offered() modes.Figure { return g.mode.(modes.Embeddable).Figure() }

// catchUp works until a deadline towards where the figure begins, and reports whether it is there.
// A scene of bots that are not the level's own says itself how far they have come.
func (g *Game) catchUp(deadline time.Time) (there bool) {
	const stepsPerLook = 128 // at the clock
	f := g.figure
	for f.training && time.Now().Before(deadline) {
		if (stage.OwnBot{Work: g.work}).Train(stepsPerLook, f.Episodes) {
			f.training = false
			g.failed(g.show(f.first, true))
			g.beginFigure()
		}
	}
	if !f.training && g.offered().CatchingUp {
		g.mode.Advance(0, deadline)
	}
	return !f.training && !g.offered().CatchingUp
}

// prepareFigure does a frame's share of opening a figure and of training its bot.
func (g *Game) prepareFigure() {
	f := g.figure
	g.followLanguage()
	if !f.opened && g.language.wanted == "" { // so that it begins in its own language
		f.err = g.openFigure()
		if f.err != nil {
			g.host.Announce(f.problem())
		}
	}
	if f.opened && f.err == nil {
		g.catchUp(time.Now().Add(catchUpTime))
	}
}

// drawFigureStatus says why there is no mode to show, and reports whether that is so.
func (g *Game) drawFigureStatus() (drawn bool) {
	f := g.figure
	var text string
	switch {
	case !f.opened:
		text = say.Text("Loading…")
	case f.err != nil:
		text = f.problem()
	case f.training:
		text = say.Text("The bot is training: game %d of %d.", g.work.Run().Episodes(), f.Episodes)
	default:
		return false
	}
	c := &g.UI
	c.Light = g.SystemIsLight
	g.frame.Begin(c, g.window, ui.Event{}, nil)
	c.Fill(c.Screen, ui.Night)
	const margin, lines = 20, 4
	style := ui.Body().At(ui.Middle)
	area := ui.Around(c.Screen.Centre(), c.Screen.W-2*margin, lines*style.LineHeight())
	c.Paragraph(&area, text, style)
	return true
}

// named returns those of some parts that a figure has.
func named(parts []layout.Part, options figure.Options) []layout.Part {
	return slices.DeleteFunc(parts, func(part layout.Part) bool { return !options.Has(part.ID) })
}

// layoutFigure takes the place of the header, the mode's screen and the window's keys.
func (g *Game) layoutFigure(c *ui.Context) {
	screen := g.mode.Screen(c)
	offered := g.offered()
	parts := named(offered.Parts, g.figure.Options)
	for i, part := range parts {
		if part.ID == figure.Reset && !g.figure.Has(figure.Run) { // nothing else could set it going again
			parts[i].Control.Do = func() {
				part.Control.Do()
				g.whenOver(g.beginFigure)
			}
		}
	}
	g.figure.layout.Place(c, screen, offered.Status, parts)
	event := c.Event()
	if offered.Steered && (event.Kind != ui.KeyDown || g.steersFigure(event.Key)) {
		screen.Keys(c)
	}
}

// steersFigure reports whether a key is for a figure's moves. The other letters are
// shortcuts to parts of the game that a figure does not have.
func (g *Game) steersFigure(key string) bool {
	if !g.figure.Has(figure.Keys) {
		return false
	}
	isLetter := len(key) == 1
	if !isLetter || stage.IsDirectionKey(key) {
		return true
	}
	return slices.ContainsFunc(g.work.Run().World.Actions(), func(action world.Action) bool { return action.Symbol == key })
}
