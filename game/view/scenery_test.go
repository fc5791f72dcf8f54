package view_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
)

func sceneOf(level string) scenery.Scene {
	m := workspace.MapOf(testkit.Builtin(level))
	return views.For(m.Description).Scene(m)
}

func TestEachThemeHasItsOwnSceneThatTextCanBeReadOn(t *testing.T) {
	skies := map[ui.Color]string{}
	for _, level := range []string{"maze", "lake", "taxi", "blackjack", "snake", "flap", "pole", "crawler"} {
		scene := sceneOf(level)
		if other, ok := skies[scene.Dark.Sky]; ok {
			t.Errorf("%s has the scene of %s", level, other)
		}
		skies[scene.Dark.Sky] = level
		wantReadable(t, &ui.Canvas{}, scene.Dark)
		wantReadable(t, &ui.Canvas{Light: true}, scene.Light)
	}
}

func wantReadable(t *testing.T, c *ui.Canvas, p scenery.Palette) {
	t.Helper()
	for _, ground := range []ui.Color{p.Sky, p.Far, p.Near, p.Ground, p.Glint, p.Trim} {
		wantContrast(t, c.Themed(ui.Ink), ground)
		wantContrast(t, c.Themed(ui.Muted), ground)
	}
}

func TestASceneLastsForOneFrame(t *testing.T) {
	var c ui.Context
	window := ui.Rect{W: 390, H: 720}
	scene := sceneOf("lake")
	c.Begin(window, 1, ui.Event{})
	scene.Draw(&c.Canvas, window)
	if c.Page() != scene.Dark.Sky || len(c.Drawn()) > 0 {
		t.Errorf("the page is %06x, with %d shapes in front", c.Page(), len(c.Drawn()))
	}
	c.Begin(window, 1, ui.Event{})
	if c.Page() != ui.Night {
		t.Errorf("the next page is %06x", c.Page())
	}
}
