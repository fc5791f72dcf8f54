package game_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// pressWatch opens a level as a newcomer finds it, and presses Watch.
func pressWatch(t *testing.T, name string, size ui.Point) *gametest.Driver {
	d := gametest.Start(t, game.Options{Level: new(testkit.Builtin(name)), Seed: new(uint64(1))}, stillStorage(), size.X, size.Y)
	d.Press("Watch")
	return d
}

var desktop = ui.Point{X: 1280, Y: 800}

func TestWatchTellsTheStoryAndStopsOnTheRunThatTrainGives(t *testing.T) {
	for _, size := range []ui.Point{desktop, {X: 390, Y: 720}, {X: 1024, Y: 768}} {
		for _, name := range []string{"lake", "cliff", "blocking-maze", "bandit"} {
			d := pressWatch(t, name, size)
			said := 0
			d.Until("the end", func() bool {
				if d.Frame(0.1, nil); len(d.Host.Said) > said {
					said = len(d.Host.Said)
					checkLayout(t, d, fmt.Sprint(size, name, d.Host.Said[said-1]), 0)
				}
				return d.Sees("Done, after")
			})
			d.Wait(0.1)
			plain := testkit.Trained(testkit.Builtin(name), levels.Recipe{}, 1)
			if d.Stage().Playback.Going() || !bytes.Equal(testkit.Must(d.Run().Save()), testkit.Must(plain.Save())) {
				t.Errorf("%s goes on, or is another run", name)
			}
			if next := d.Find("Try next"); next.H < d.UI.Row-1 {
				t.Errorf("%v %s: what to try next is cut off", size, name)
			}
		}
	}
}

func TestAMomentIsGoneBackToAndSteppedThroughWithoutMovingTheBot(t *testing.T) {
	d := pressWatch(t, "lake", desktop)
	fastForward(d, "I know the way")
	steps := d.Run().Steps()
	d.Press("Moment 2")
	fastForward(d, "reward +1")
	wantText(t, d, "my first win!", "LOOKING BACK", "0.10")
	if numbers := boardTexts(d, qValue); len(numbers) != 1 {
		t.Errorf("the board has %v", numbers)
	}
	d.Keys("N")
	if d.Sees("reward +1") || d.Run().Steps() != steps {
		t.Errorf("after %d steps, and not %d: %s", d.Run().Steps(), steps, d.Text())
	}
	d.Keys("Space")
	fastForward(d, "Done, after 10,000 games")
}

func TestTheChoiceOfPaceIsRemembered(t *testing.T) {
	storage := store.Memory{}
	d := gametest.Start(t, game.Options{Mode: "watch"}, storage, 1280, 800)
	d.Press("Pace")
	d.Keys("Equal")
	d.Flush()
	d = gametest.Start(t, game.Options{}, storage, 1280, 800)
	wantText(t, d, "15 a second")
	d.Press("Pace")
	d.Flush()
	wantText(t, gametest.Start(t, game.Options{}, storage, 1280, 800), "Pace: story")
}

func TestAReloadKeepsTheStripAndTheStoryGoesOn(t *testing.T) {
	storage := store.Memory{}
	put(storage, "lake", store.Entry{Run: testkit.Must(training.Begin(testkit.Builtin("lake"), levels.Recipe{}, 1))})
	d := gametest.Start(t, game.Options{Level: new(testkit.Builtin("lake")), Mode: "watch"}, storage, 1280, 800)
	fastForward(d, "the news is spreading")
	d.FlushBeforeClosing()
	d = gametest.Start(t, game.Options{}, storage, 1280, 800)
	d.Until("the strip", func() bool { return slices.Contains(d.ControlNames(), "Moment 3") })
	d.Keys("Space")
	fastForward(d, "it reaches the start")
}

func TestADialThatIsMovedUnderWayGetsATrueEnding(t *testing.T) {
	d := pressWatch(t, "lake", desktop)
	fastForward(d, "my first fall")
	d.Tap(d.Find("Discount γ").At(0.01, 0.7))
	fastForward(d, "Set γ")
	if d.Sees("the best possible") {
		t.Error(d.Text())
	}
}

func TestWhatToTryNextTellsAnotherStory(t *testing.T) {
	d := pressWatch(t, "bandit", desktop)
	fastForward(d, "Done, after")
	d.Press("Try next")
	fastForward(d, "I am bot 1")
	fastForward(d, "We are done")
	heard := d.Host.Said[len(d.Host.Said)-1]
	if sceneOf(d).Mode != scene.Crowd || experiment(d).Episodes() != 1000 || !strings.HasPrefix(heard, "We are done") {
		t.Error(d.Text())
	}
}

func TestAPairIsToldAndThenTrainsOnAtASpeed(t *testing.T) {
	d := pressWatch(t, "cliff", desktop)
	activate(d, "Menu", "Side by side")
	fastForward(d, "I am the first bot, Q-learning")
	fastForward(d, "We are done")
	activate(d, "Try next")
	d.Until("another game", func() bool { d.Frame(0.25, nil); return experiment(d).Episodes() > 500 })
	if d.Workspace().Settings().Speed != 0 || strings.Contains(d.Text(), "Pace: story") {
		t.Error("the speed was remembered, or is not on show")
	}
}

func TestNoLitCellReadsZeroAndNoCellsNameIsBroken(t *testing.T) {
	d := pressWatch(t, "lake", ui.Point{X: 390, Y: 720})
	d.Until("value at the start", func() bool {
		d.Frame(0.1, nil)
		for _, text := range d.UI.Texts {
			if regexp.MustCompile(`\(\d+,$`).MatchString(text.Text) {
				t.Fatalf("a line ends in %q", text.Text)
			}
		}
		return d.Sees("it reaches the start")
	})
	if numbers := boardTexts(d, `\.`); len(numbers) < 4 || slices.Contains(numbers, "0.00") {
		t.Error("the board reads", numbers)
	}
	if checkLayout(t, d, "the first trace", 0); d.Sees("0.00 new Q") {
		t.Error(d.Text())
	}
}

func TestAPairThatAPersonHasMovedForIsToldItsOwnStory(t *testing.T) {
	d := pressWatch(t, "cliff", desktop)
	activate(d, "Menu", "Side by side", "Run", "Forget", "Games: Same games")
	d.Keys("W W D")
	d.Wait(2)
	activate(d, "Run")
	d.Until("a fall", func() bool { d.Frame(0.1, nil); return d.Sees("my first fall") })
	if move := experiment(d).Sides[0][0].Last(); move.Reward != -100 {
		t.Errorf("it has just made %+v", move)
	}
}

func TestAStoryEndsOnWhatWasLearnedAndAReloadKeepsItsEnding(t *testing.T) {
	storage := store.Memory{}
	taxi := testkit.Builtin("taxi")
	put(storage, "taxi", store.Entry{Run: testkit.Must(training.Begin(taxi, levels.Recipe{}, 1))})
	d := gametest.Start(t, game.Options{Level: &taxi, Mode: "watch"}, storage, 1280, 800)
	fastForward(d, "Done, after")
	if d.Wait(3); len(boardTexts(d, qValue)) < 10 {
		t.Error("the board is blank:", d.Text())
	}
	d.FlushBeforeClosing()
	gametest.Start(t, game.Options{}, storage, 1280, 800).Await("Done, after")
}

func TestADialThatIsMovedBeforeTheFirstWinKeepsTheLaterMoments(t *testing.T) {
	d := pressWatch(t, "lake", desktop)
	fastForward(d, "my first fall")
	d.Tap(d.Find("Learning rate α").At(0.5, 0.7))
	fastForward(d, "my first win")
	fastForward(d, "the news is spreading")
}
