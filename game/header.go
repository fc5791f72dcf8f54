package game

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/store"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// header is the level's name, the modes and the menus.
func (g *Game) header(f frame) {
	c := &g.UI
	back, width := ui.Button{Name: "Levels", Icon: assets.Back}, c.Row
	if f.wide {
		back.Label, width = "Levels", 94
	}
	if c.Press(f.title.CutLeft(width), back) {
		g.showLevels()
	}
	f.title.CutLeft(0)
	level, title := g.shownLevel(), ui.Title()
	if f.wide {
		c.Label(f.title.CutLeft(min(f.title.W*0.55, c.Width(level.Name, title)+10)), level.Name, title)
		c.Label(f.title, rulesLine(level), ui.Note().Sized(14))
	} else {
		c.Label(f.title.CutTop(22), level.Name, title.Sized(18))
		c.Label(f.title, rulesLine(level), ui.Note().Sized(12))
	}

	for mode, r := range f.modes.Split(len(modeNames())) {
		button := ui.Button{Label: capital(modeNames()[mode]), Lit: mode == g.mode, Disabled: g.stage.unplayable != nil && mode != editMode}
		if (c.Press(r, button) || c.Shortcut(fmt.Sprint("Digit", mode+1))) && mode != g.mode && !button.Disabled {
			g.toast = toast{}
			g.setMode(mode)
		}
	}
	if c.Button(f.menu.CutRight(fingerRow), "?") {
		g.showHelp()
	}
	if c.Button(f.menu, "Share") {
		g.showShare()
	}
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// rulesLine is a level's numbers in a few words.
func rulesLine(level levels.Level) string {
	parts := []string{fmt.Sprintf("%d×%d", level.Rows, level.Cols)}
	if level.Slippery() {
		parts = append(parts, words.Percent(1-level.SuccessRate)+" slip")
	}
	if level.Rewards.Step != 0 {
		return strings.Join(append(parts, "each move "+words.Signed(level.Rewards.Step)), " · ")
	}
	for _, tile := range []world.Tile{world.Goal, world.Hole} {
		if level.Has(tile) && level.Pays(tile) != 0 {
			parts = append(parts, tileName(level, tile)+" "+words.Signed(level.Pays(tile)))
		}
	}
	return strings.Join(parts, " · ")
}

// tileName is what a tile looks like in a level's theme.
func tileName(level levels.Level, tile world.Tile) string {
	names := map[world.Tile][2]string{
		world.Floor: {"floor", "ice"}, world.Start: {"start", "start"}, world.Goal: {"gem", "gift"},
		world.Hole: {"pit", "hole"}, world.Wall: {"wall", "tree"}, world.Cliff: {"cliff", "cliff"},
	}[tile]
	if level.Theme == levels.ThemeIce {
		return names[1]
	}
	return names[0]
}

// shortcuts are the keys that work on every screen.
func (g *Game) shortcuts() {
	switch c := &g.UI; {
	case c.Event().Kind == ui.Typed && c.Event().Text == "?" || c.Shortcut("F1"):
		g.showHelp()
	case c.Shortcut("M"):
		g.toggleSound()
		g.tell(soundLabel(g.settings.Muted))
	case c.Shortcut("F", "F11"):
		g.host.ToggleFullscreen()
	case c.CtrlKey("S"):
		g.showShare()
	case c.Shortcut("Escape") && !c.Blur() || c.Shortcut("L"):
		if g.levels != nil {
			g.levels = nil
		} else {
			g.showLevels()
		}
	}
}

func (g *Game) toggleSound() {
	muted := !g.settings.Muted
	g.changeSettings(func(s *store.Settings) { s.Muted = muted })
}

func soundLabel(muted bool) string {
	if muted {
		return "Sound: off"
	}
	return "Sound: on"
}
