package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// checkLayout looks for cut, overlapping or stray text, characters that the
// font lacks, and targets too small for a finger.
func checkLayout(t *testing.T, d *gametest.Driver, where string, covered int) {
	t.Helper()
	font, texts := assets.Font(false), d.UI.Texts[covered:]
	for i, text := range texts {
		if text.Cut || text.Rect.X < 0 || text.Rect.Right() > d.UI.Screen.W {
			t.Errorf("%s: %q does not fit", where, text.Text)
		}
		for _, r := range text.Text {
			if index, _ := font.GlyphIndex(nil, r); index == 0 {
				t.Errorf("%s: the font lacks %q", where, r)
			}
		}
		for _, other := range texts[:i] {
			if both := text.Rect.Intersect(other.Rect); both.W > 1 && both.H > 2 {
				t.Errorf("%s: %q overlaps %q", where, text.Text, other.Text)
			}
		}
	}
	for _, c := range d.UI.Controls {
		if d.Touch && c.Rect.H > 0 && c.Rect.W*d.UI.Scale < 43.5 {
			t.Errorf("%s: %q is %.0f wide", where, c.Name, c.Rect.W)
		}
	}
}

func TestTheLayoutHoldsFromPhonesTo4K(t *testing.T) {
	for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 390, Y: 720}, {X: 390, Y: 800}, {X: 800, Y: 390}, {X: 820, Y: 1180}, {X: 1024, Y: 768}, {X: 1280, Y: 800}, {X: 1366, Y: 650}, {X: 3840, Y: 2160}} {
		for _, name := range []string{"maze", "lake8-slippery", "cliff", "taxi", "coins", "gridworld"} {
			run := testkit.Trained(testkit.Builtin(name), levels.Recipe{Episodes: new(3000)}, 1)
			d := startOpen(t, game.Options{Run: run, Paused: true}, store.Memory{}, size.X, size.Y)
			d.Touch = size.X < 1000
			for mode, keys := range []string{"Digit1", "Digit2 Space ArrowUp", "Digit2 Escape N", "Digit3", "Digit4"} {
				d.Keys(keys)
				for range 8 {
					d.Frame(0.25, nil) // until the floating rewards have gone
				}
				checkLayout(t, d, fmt.Sprint(size, name, mode), 0)
				for _, c := range slices.Clone(d.UI.Controls) {
					if strings.HasPrefix(c.Name, "Tab: ") || mode == 2 && size.X > 1000 && strings.Contains(c.Name, ": ") && c.Rect.H > 0 && !strings.Contains(c.Name, "Train") && !strings.Contains(c.Name, "Table") {
						d.Press(c.Name)
						checkLayout(t, d, fmt.Sprint(size, name, mode, c.Name), 0)
					}
				}
				if d.Sees("YOUR LEVELS") || d.Sees("FIRST STEPS") {
					t.Fatal("the script has lost its way")
				}
			}
			for _, keys := range []string{"F1", "Ctrl+S"} {
				covered := len(d.UI.Texts)
				d.Keys(keys)
				d.Send()
				checkLayout(t, d, fmt.Sprint(size, keys), covered)
				d.Keys("Escape")
			}
			d.Keys("L")
			checkLayout(t, d, fmt.Sprint(size, "levels"), 0)
		}
	}
}

// Whatever is pressed, in whatever order, the game must go on, and all that it
// has stored must open again.
func TestAnyInputIsSurvived(t *testing.T) {
	keys := strings.Fields("Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 G PageDown W A S D L Escape Enter Space Tab V T B N H R I BracketLeft Equal Ctrl+Z Ctrl+Y F1 X C Digit0 Shift+ArrowLeft J K P O")
	property.Check(t, func(t *rapid.T) {
		storage, size := store.Memory{}, rapid.SampledFrom([]ui.Point{{X: 1280, Y: 800}, {X: 390, Y: 800}, {X: 20, Y: 20}}).Draw(t, "size")
		options := game.Options{Mode: rapid.SampledFrom([]string{"play", "watch", "race", "edit", "learn"}).Draw(t, "mode")}
		options.Level = new(testkit.Builtin(rapid.SampledFrom([]string{"maze", "taxi", "two-keys", "gridworld", "blocking-maze", "bandit", "blackjack", "tic-tac-toe", "random-walk", "gambler"}).Draw(t, "level")))
		d, dice := startOpen(t, options, storage, size.X, size.Y), learner.NewRand(rapid.Uint64().Draw(t, "input"), 0)
		anywhere := func(r ui.Rect) ui.Point { return r.At(dice.Float64(), dice.Float64()) }
		for range 60 {
			d.Host.Answers = []string{fmt.Sprint(1 + dice.IntN(9))}
			switch dice.IntN(5) {
			case 0, 1:
				d.Keys(keys[dice.IntN(len(keys))])
			case 2:
				d.Drag(anywhere(d.UI.Screen), anywhere(d.UI.Screen))
			default:
				d.Tap(anywhere(d.UI.Controls[dice.IntN(len(d.UI.Controls))].Rect))
			}
		}
		d.Flush()
		later := store.New(storage)
		for _, id := range append(later.LevelIDs(), levels.BuiltinNames()...) {
			if _, err := later.Open(id); err != nil {
				t.Fatal(err)
			}
		}
		if notices := later.Notices(); len(notices) > 0 {
			t.Fatal(notices)
		}
	})
}
