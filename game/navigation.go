package game

import (
	"cmp"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
)

// This file goes from one mode to another. There is one way to do so: the mode in hand writes
// its scene, which is kept, and the next opens from a scene.

// keepScene keeps the mode's scene for when the player comes back to it, and for a restart.
func (g *Game) keepScene() {
	if g.mode == nil || !g.kind.OwnLevel && g.opening != g.work.Opening() {
		return // it was a scene of another level
	}
	now := g.mode.Scene()
	for _, key := range g.mode.About().Keys {
		g.work.Scenes.Keep(key, now)
	}
	now.Present = g.isPresenting()
	g.work.Scenes.SetPlace(now, !g.kind.OwnLevel)
}

// sceneOf returns a mode's scene as the player left it, or else its first.
func (g *Game) sceneOf(mode string) scene.Scene {
	kind := must.Get(kindOf(mode, entrances))
	kept, ok := g.work.Scenes.Get(workspace.SceneKey{Name: mode, OnLevel: !kind.OwnLevel})
	if !ok {
		return scene.Scene{Mode: mode}
	}
	return kept
}

// enter goes to a mode as the player left it. If the level no longer suits that scene it begins
// afresh, and if it does not suit the mode at all it goes to Play.
func (g *Game) enter(mode string, paused bool) {
	for _, s := range []scene.Scene{g.sceneOf(mode), {Mode: mode}, {Mode: scene.Play}} {
		if g.show(s, paused) == nil {
			return
		}
	}
}

// show goes to a scene on the level in hand. After an error nothing has changed.
func (g *Game) show(s scene.Scene, paused bool) error {
	kind, err := kindOf(s.Mode, kinds)
	if err != nil {
		return err
	}
	if g.work.Unplayable() != nil && !kind.OwnLevel && s.Mode != scene.Edit {
		return g.show(g.sceneOf(scene.Edit), paused) // a level that cannot be won stays there
	}
	if err := checkScene(s, g.work.Level()); err != nil {
		return err
	}
	g.replaceMode(kind, func() modes.Mode { return kind.Open(g.stage, s, paused || g.presenting) })
	return nil
}

// replaceMode leaves the mode in hand, and opens another.
func (g *Game) replaceMode(kind modes.Kind, open func() modes.Mode) {
	if g.mode != nil {
		g.keepScene()
		g.mode.Leave()
	}
	if g.stage == nil || g.opening != g.work.Opening() {
		g.stage = stage.New(g.work, shell{g}, &g.frame)
		g.opening = g.work.Opening()
	}
	if kind.ID != scene.Edit { // where a bot that was being watched runs on
		g.stage.Playback.Halt()
	}
	if kind.ID != g.kind.ID {
		g.frame.ToTop()
	}
	g.kind = kind
	g.mode = open()
	g.presenting = g.isPresenting()

	g.toast.leave() // it was about the screen before
	about := g.about()
	where := say.Text("%s, %s.", about.Title, strings.ToLower(say.Known(kind.Title))) // only heard, so no noun needs its capital
	if about.Title == say.Known(kind.Title) {
		where = say.Text("%s.", about.Title)
	}
	opening := say.Join(where, about.Hint)
	if about.Situation != nil {
		opening = say.Join(opening, about.Situation())
	}
	g.host.Announce(opening)
}

// followLevel opens the mode again if a command has taken up another level, and goes to the
// editor if one has left the level with no way to win.
func (g *Game) followLevel() {
	switch {
	case g.opening == g.work.Opening():
		if g.work.Unplayable() != nil && !g.kind.OwnLevel && g.kind.ID != scene.Edit {
			g.enter(scene.Edit, false)
		}
	case g.kind.OwnLevel:
		must.Succeed(g.show(g.mode.Scene(), false)) // it was on show, and needs no level
	default:
		g.enter(cmp.Or(g.mode.About().Tab, scene.Play), false)
	}
}

// about returns what the window shows round the mode.
func (g *Game) about() modes.About {
	about := g.mode.About()
	if about.Title != "" {
		return about
	}
	level := g.work.Sight().Level
	about.Title = level.Title()
	about.Hint = cmp.Or(about.Hint, say.Known(level.Hint))
	if about.Subtitle == "" {
		about.Subtitle = panels.RulesLine(level)
	}
	return about
}

// pressTab answers a mode's button or its key.
func (g *Game) pressTab(mode string) {
	about := g.mode.About()
	switch {
	case mode == scene.Edit && about.Edit != nil:
		g.whenOver(about.Edit)
	case mode != about.Tab || about.Listed: // from a puzzle, its tab is a way to the list
		g.whenOver(func() { g.enter(mode, false) })
	}
}

// isPresenting reports whether the screen is in large type. Some modes cannot be, and nor can
// a small window.
func (g *Game) isPresenting() bool { return g.presenting && g.kind.Presents && g.window.CanPresent() }

// present turns large type on or off.
func (g *Game) present(on bool) {
	g.presenting = on
	if !on {
		return
	}
	if !g.kind.Presents {
		g.enter(scene.Watch, true)
	}
	g.stage.Playback.SetRunning(false) // the first move is the speaker's
}

// canGoUp reports whether Back has anywhere to go within the game. Play is the top, or the
// editor while the level cannot be won.
func (g *Game) canGoUp() bool {
	covered := g.dialog != nil || g.levels != nil || g.isPresenting()
	mustEdit := g.work.Unplayable() != nil && !g.kind.OwnLevel
	return covered || g.mode.About().Tab != scene.Play && !mustEdit
}

// goUp goes up one screen. A dialog closes itself.
func (g *Game) goUp() {
	switch up := g.mode.About().Up; {
	case g.levels != nil:
		g.levels = nil
	case g.isPresenting():
		g.present(false)
	case up == nil || g.show(*up, true) != nil:
		g.enter(scene.Play, true)
	}
}
