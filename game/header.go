package game

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/screens"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
)

const levelsWidth = 94

// header is the level's name, the modes and the menus.
func (g *Game) header(f screens.Frame) {
	c := &g.UI
	if f.Presenting {
		c.Label(f.Title, g.ws.Sight().Level.Name, ui.Title().Sized(18))
		if c.Button(f.Menu, "Stop presenting") {
			g.present(false)
		}
		return
	}
	back, width := ui.Button{Name: "Levels", Icon: assets.Back}, c.Row
	if f.Wide {
		back.Label, width = "Levels", levelsWidth
	}
	if c.Press(f.Title.CutLeft(width), back) {
		g.showLevels()
	}
	f.Title.CutLeft(0)
	if g.ws.Unsaved() != nil {
		g.unsavedButton(f.Title.CutRight(88))
	}
	level, title := g.ws.Sight().Level, ui.Title()
	switch p := g.ws.Lesson(); {
	case g.toast.covers(f.Title.At(0.01, 0.5)):
	case p == nil && g.ws.Mode() == workspace.Puzzles:
		c.Label(f.Title, puzzleTitle(g.ws.Solving()), title)
	case p != nil && c.Width(p.Lesson.Title, title) <= f.Title.W:
		c.Label(f.Title, p.Lesson.Title, title)
	case p != nil:
		c.Paragraph(&f.Title, p.Lesson.Title, title.Sized(17))
	case f.Wide:
		c.Label(f.Title.CutLeft(min(f.Title.W*0.55, c.Width(level.Name, title)+10)), level.Name, title)
		if g.toast.seconds <= 0 {
			c.Label(f.Title, panels.RulesLine(level), ui.Note().Sized(14))
		}
	default:
		c.Label(f.Title.CutTop(22), level.Name, title.Sized(18))
		c.Label(f.Title, panels.RulesLine(level), ui.Note().Sized(12))
	}

	g.modeButtons(f.Modes)
	if c.Button(f.Menu, "Menu") {
		g.showMenu()
	}
}

func puzzleTitle(s *workspace.Solving) string {
	switch {
	case s == nil:
		return "Puzzles"
	case s.Puzzle.ID == "":
		return s.Puzzle.Level.Name
	default:
		return fmt.Sprint(s.Puzzle.Number(), " · ", s.Puzzle.Level.Name)
	}
}

// modeButtons leave Race and Edit to the menu, but while they are in use.
func (g *Game) modeButtons(row ui.Rect) {
	modes := []workspace.Mode{workspace.Play, workspace.Watch, workspace.Puzzles, workspace.Learn}
	if !slices.Contains(modes, g.ws.Mode()) {
		modes = append(modes, g.ws.Mode())
	}
	for i, r := range row.Split(len(modes)) {
		button := ui.Button{Label: panels.Capital(string(modes[i])), Lit: modes[i] == g.ws.Mode(), Toggle: true, Disabled: g.ws.Unplayable() != nil && modes[i] != workspace.Edit}
		if g.UI.Press(r, button) {
			g.setMode(modes[i])
		}
	}
	digitsAreTaken := g.ws.Lesson() != nil && (g.ws.Lesson().Step().Sum != "" || g.ws.Lesson().ShowsNotes())
	digitsAreTaken = digitsAreTaken || g.ws.Mode() == workspace.Play && !g.ws.Run().Level.HasMap()
	for i, mode := range workspace.Modes() {
		if !digitsAreTaken && g.UI.Shortcut(fmt.Sprint("Digit", i+1)) {
			g.setMode(mode)
		}
	}
}

func (g *Game) setMode(mode workspace.Mode) {
	if mode != g.ws.Mode() || mode == workspace.Puzzles { // from a puzzle, that is the way to the map
		g.later = append(g.later, func() {
			if s := g.ws.Solving(); s != nil && mode == workspace.Edit {
				g.ws.OpenLevel(s.Puzzle.Level, mode)
			}
			g.ws.HandBack()
			g.ws.SetMode(mode)
		})
	}
}

func (g *Game) present(on bool) {
	g.later = append(g.later, func() {
		if g.ws.Present(on); on {
			g.ws.Playback.SetRunning(false) // the first move is the speaker's
		}
	})
}

func (g *Game) showLevels() { g.levels = screens.NewLevels(g.ws, shell{g}) }

// shortcuts are the keys that work on every screen.
func (g *Game) shortcuts() {
	switch c := &g.UI; {
	case c.Event().Kind == ui.Typed && c.Event().Text == "?" || c.Shortcut("F1"):
		g.showHelp()
	case c.Shortcut("M"):
		g.toggleSound()
		g.tell(soundLabel(g.ws.Settings().Muted))
	case c.Shortcut("F", "F11"):
		g.host.ToggleFullscreen()
	case c.CtrlKey("S"):
		g.showShare()
	case g.levels == nil && (c.Shortcut("G") || g.ws.Presenting() && c.Shortcut("Escape")):
		g.present(!g.ws.Presenting())
	case c.Shortcut("Escape") && !c.Blur() || c.Shortcut("L"):
		if g.levels != nil {
			g.levels = nil
		} else {
			g.showLevels()
		}
	}
}

func (g *Game) toggleSound() {
	muted := !g.ws.Settings().Muted
	g.ws.ChangeSettings(func(s *store.Settings) { s.Muted = muted })
}

func soundLabel(muted bool) string {
	if muted {
		return "Sound: off"
	}
	return "Sound: on"
}
