package views_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

// This file tests the arcade's icons, sounds and words, and the room that its stages leave.

func iconOf(level levels.Level, area ui.Rect) []ui.Quad {
	var s screen
	shown := workspace.MapOf(level)
	for drawn := false; !drawn; drawn = !s.Spoiled() {
		s.Begin(ui.Rect{W: 1280, H: 800}, 1, ui.Event{})
		views.For(shown.Description).Icon(&s.Canvas, area, shown)
	}
	return s.Drawn()
}

func TestIconsShowALevelsSensesAndItsHarderForm(t *testing.T) {
	worlds := [][]levels.Level{
		{formOf("snake", "smell", nil), formOf("snake", "ahead,room", nil), formOf("snake", "smell", world.Options{"rocks": 5})},
		{formOf("flap", "offset:4", nil), formOf("flap", "height:4", nil), formOf("flap", "offset:4", world.Options{"wind": 0.01})},
		{formOf("pole", "angle:4", nil), formOf("pole", "position:4", nil), formOf("pole", "angle:4", world.Options{"wind": 3})},
		{formOf("crawler", "elbow", nil), formOf("crawler", "shoulder", nil), formOf("crawler", "elbow", world.Options{"slide": 0.05})},
	}
	for _, forms := range worlds {
		for _, area := range []ui.Rect{{W: 60, H: 60}, {W: 170, H: 60}, {W: 310, H: 60}} {
			for _, other := range forms[1:] {
				if slices.Equal(iconOf(forms[0], area), iconOf(other, area)) {
					t.Errorf("%s in %v looks the same with %v and %v", other.Name, area, other.Senses, other.Options)
				}
			}
		}
	}
}

func TestTheEndOfEachArcadeGameIsHeardAndTold(t *testing.T) {
	endings := []struct {
		level  string
		action int
		sound  assets.Sound
		words  string
	}{
		{"snake", snake.GoOn, assets.SnakeCrashSound, "The snake crashed."},
		{"flap", flap.Glide, assets.FlapCrashSound, "The bird crashed."},
		{"pole", pole.PushLeft, assets.PoleFallSound, "The pole fell to the right."},
		{"crawler", crawler.Raise, assets.CrawlerFinishSound, "0 m. Claw up."},
	}
	for _, ending := range endings {
		g := newSteered(testkit.Builtin(ending.level))
		w := g.run.World
		v := views.For(w.Description)
		move := g.step(ending.action)
		for !move.Over() {
			if v.Sound(w, move) == ending.sound {
				t.Fatalf("%s sounds its end before it comes", ending.level)
			}
			move = g.step(ending.action)
		}
		told := v.Narrate(g.run.Level, w, move)
		if sound := v.Sound(w, move); sound != ending.sound || told != ending.words {
			t.Errorf("%s ends with sound %d and %q", ending.level, sound, told)
		}
	}
}

func TestEachAppleAndEachGapIsHeardAndToldOnce(t *testing.T) {
	const steps = 400
	for name, sound := range map[string]assets.Sound{"snake": assets.SnakeAppleSound, "flap": assets.FlapGapSound} {
		run := testkit.Trained(testkit.Builtin(name), levels.Recipe{Episodes: new(500)}, 1)
		w := run.World
		v := views.For(w.Description)
		unit, _ := w.Unit()
		points := 0
		for range steps {
			before := run.Bot.Score()
			values := run.Mind.Q.Row(run.Bot.State)
			move := training.PlayAlone(run.Bot, slices.Index(values, slices.Max(values)))
			if move.Over() {
				continue
			}
			want := ""
			scored := run.Bot.Score() > before
			if scored {
				points++
				want = unit.Phrase(run.Bot.Score()) + "."
			}
			told := v.Narrate(run.Level, w, move)
			if heard := v.Sound(w, move) == sound; heard != scored || told != want {
				t.Fatalf("%s scored: %v, but heard: %v, and told %q", name, scored, heard, told)
			}
		}
		if points == 0 {
			t.Errorf("%s never scored", name)
		}
	}
}

func TestNothingIsWrittenInTheRoomThatTheSnakesStageSpares(t *testing.T) {
	g := newSteered(testkit.Builtin("snake"))
	for _, area := range []ui.Rect{wide, phone} {
		for _, overlay := range []view.Overlay{view.Nothing, view.SmallTable} {
			m := g.show(view.SensesOver)
			m.Overlay = overlay
			var s screen
			spare := s.show(area, m).(view.Roomy).Spare()
			where := fmt.Sprint(area, overlay)
			if spare.W <= 0 || spare.H <= 0 {
				t.Errorf("%s: there is no room for a prompt", where)
			}
			for _, text := range s.Texts {
				if view.Overlap(text.Rect, spare) {
					t.Errorf("%s: %q is in the spare room", where, text.Text)
				}
			}
		}
	}
}
