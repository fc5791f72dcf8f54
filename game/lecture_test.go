package game_test

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func planning(t *testing.T, level, method string) *gametest.Driver {
	d := start(t, seeded(level, "watch"))
	pickMethod(d, method)
	return d
}

func pickMethod(d *gametest.Driver, method string) {
	d.Press("Menu")
	d.Wait(0.05)
	d.Keys("PageDown PageDown")
	d.Press(method)
	d.Point(ui.PointerMove, ui.Point{})
}

func TestABackupIsWrittenOutOutcomeByOutcome(t *testing.T) {
	d := planning(t, "lake-slippery", "Value iteration")
	wantText(t, d, "it is given the rules; the bot is not", "Every value starts at 0")
	d.Press("One sweep")
	d.Await("Sweep 1: largest change 0.3333")
	wantText(t, d, "1/3×(1)", "V(3, 2) = the largest of these = 0.333")
	d.Press("Until it settles")
	d.Await("Settled after")
	if d.Press("Back to the bot"); !d.Sees("0 games · 0 moves") {
		t.Errorf("the bot has not been left alone: %s", d.Text())
	}
}

func TestTheBoardShowsFigure41SweepBySweep(t *testing.T) {
	d := planning(t, "small-gridworld", "Policy evaluation")
	d.Keys("BracketRight")
	d.Await("Sweep 1:")
	d.Keys("PageDown")
	wantText(t, d, "V(0, 1) = the mean of these = −1.750")
	d.Keys("N")
	wantText(t, d, "read −1.00", "V(0, 2) = the mean of these = −2.000")
	d.Press("Until it settles")
	d.Await("−14.0")
	wantText(t, d, "−22.0")
}

func TestPolicyIterationImprovesBetweenEvaluations(t *testing.T) {
	d := planning(t, "gridworld", "Policy iteration")
	d.Press("Until it settles")
	d.Await("Settled after")
	wantText(t, d, "8.79", "The policy has not changed")
	d.Press("Step")
	wantText(t, d, "The policy has been made greedy")
	d.Keys("Space")
	d.Tap(d.Find("Speed").At(0.99, 0.7))
	d.Await("the best there is")
	wantText(t, d, "24.4")
}

func TestPlanningAndPicturesWaitForTheFogToLift(t *testing.T) {
	d := start(t, seeded("dark-room", "watch"))
	for _, menu := range [][2]string{{"Tab Tab Tab Tab Tab Tab Tab Enter", "Value iteration"}, {"Ctrl+S", "Picture: SVG"}} {
		d.Keys(menu[0])
		d.Wait(0.05)
		d.Keys("PageDown PageDown")
		if !d.Sees(menu[1]) || slices.ContainsFunc(d.UI.Controls, func(c ui.Control) bool { return c.Name == menu[1] }) {
			t.Errorf("%s is missing, or can be pressed", menu[1])
		}
		d.Keys("Escape")
	}
}

func TestPlanningAndPresentingFitEveryScreen(t *testing.T) {
	for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 800, Y: 390}, {X: 1024, Y: 768}, {X: 1280, Y: 800}, {X: 1920, Y: 1080}} {
		for _, name := range []string{"lake-slippery", "cliff", "taxi", "gridworld"} {
			run := testkit.Trained(testkit.Builtin(name), levels.Recipe{Episodes: new(300)}, 1)
			d := startOpen(t, game.Options{Run: run, Mode: "watch", Paused: true}, store.Memory{}, 1280, 800)
			for step, keys := range []string{"G PageDown", "G", "N N", "G"} {
				if d.Resize(1280, 800, 1); step == 2 {
					d.Send()
					pickMethod(d, "Value iteration")
				}
				d.Resize(size.X, size.Y, 1)
				d.Keys(keys)
				d.Wait(2)
				checkLayout(t, d, fmt.Sprint(size, name, step), 0)
				for _, text := range d.UI.Texts {
					if step%3 == 0 && text.Rect.Bottom() > d.UI.Screen.H {
						t.Errorf("%v %s %d: %q is off the screen", size, name, step, text.Text)
					}
				}
			}
		}
	}
}

func TestTheLakesNumbersAreAFortiethOfAProjectorHigh(t *testing.T) {
	// Go Regular's digits are over 0.72 of its size high, and 0.556 of it wide.
	const heightPerWidth = 0.72 / (3*0.556 + 0.316)
	for _, size := range []ui.Point{{X: 1024, Y: 768}, {X: 1920, Y: 1080}} {
		options := withEveryEntry(testkit.Builtin("lake"))
		options.Present = true
		d, numbers := startOpen(t, options, store.Memory{}, size.X, size.Y), 0
		d.Keys("V")
		for _, text := range d.UI.Texts {
			if text.Text != "0.50" {
				continue
			}
			numbers++
			if height := text.Rect.W * heightPerWidth * d.UI.Scale; height < size.Y/40 {
				t.Fatalf("at %v a number is %.1f high", size, height)
			}
		}
		if numbers != 44 {
			t.Errorf("at %v there are %d numbers", size, numbers)
		}
	}
}

func TestALinkToPresentOpensPausedAndAClickerMoves(t *testing.T) {
	d := start(t, seeded("lake", "watch"))
	saved(d, "Link to present")
	d = start(t, game.Options{Link: d.Host.Link})
	d.Wait(1)
	d.Keys("PageDown PageDown")
	wantText(t, d, "2 moves", "new Q", "Stop presenting")
	d.Keys("Escape")
	wantText(t, d, "PROGRESS")
}

func TestTheThemeFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, game.Options{}, storage, 1280, 800)
	for _, light := range []bool{true, false} {
		d.SystemIsLight = light
		if d.Send(); d.UI.Light != light {
			t.Errorf("light is %v", d.UI.Light)
		}
	}
	d.Keys("F1")
	d.Wait(0.05)
	d.Press("Theme")
	d.Flush()
	if !startOpen(t, game.Options{}, storage, 1280, 800).UI.Light {
		t.Error("the choice is forgotten")
	}
}

func TestShareSavesThePictureOfWhatIsOnShow(t *testing.T) {
	d := start(t, seeded("gridworld", "watch"))
	d.Press("Show: True values")
	d.Await("24.4")
	if svg := string(saved(d, "Picture: SVG")); !strings.Contains(svg, ">24.4<") || !strings.Contains(svg, "true values") {
		t.Errorf("%.300s", svg)
	}
	if _, err := png.Decode(bytes.NewReader(saved(d, "Picture: PNG"))); err != nil {
		t.Error(err)
	}
}
