package game_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func phone(t *testing.T, options game.Options) *gametest.Driver {
	d := startOpen(t, options, store.Memory{}, 390, 720)
	d.Touch = true
	return d
}

// boardTexts returns the words on the board, and its labels, that match a pattern.
func boardTexts(d *gametest.Driver, pattern string) (found []string) {
	area := frame(d).Inset(-20, -20)
	for _, text := range d.UI.Texts {
		if area.Contains(text.Rect.Centre()) && regexp.MustCompile(pattern).MatchString(text.Text) {
			found = append(found, text.Text)
		}
	}
	return found
}

const qValue = `^−?\d+\.\d+$`

// withEveryEntry opens Watch on a bot with no blank entry: each is 0.5.
func withEveryEntry(level levels.Level) game.Options {
	run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	for state := range run.Mind.Q.States() {
		for action := range run.Mind.Q.Actions() {
			run.Mind.Q.Set(state, action, 0.5)
		}
	}
	return game.Options{Run: run, Mode: "watch", Paused: true}
}

func TestQValuesHaveNumbersOnAPhoneAndOnTheCliff(t *testing.T) {
	for want, d := range map[int]*gametest.Driver{21 * 4: phone(t, withEveryEntry(testkit.Builtin("maze"))), 37 * 4: start(t, withEveryEntry(testkit.Builtin("cliff")))} {
		d.Keys("V")
		if got := len(boardTexts(d, qValue)); got < want {
			t.Errorf("%d of %d values are shown", got, want)
		}
	}
}

func TestTheWheelTwoFingersAndKeysZoomAndPan(t *testing.T) {
	level := testkit.Must(levels.RandomLake(40, 40, 0, 1))
	for name, zoom := range map[string]func(*gametest.Driver, ui.Point){
		"wheel": func(d *gametest.Driver, at ui.Point) { d.Send(ui.Event{Kind: ui.Wheel, At: at, Scroll: -100}) },
		"pinch": func(d *gametest.Driver, at ui.Point) { d.Send(ui.Event{Kind: ui.Pinch, At: at, Zoom: 1.5}) },
		"keys":  func(d *gametest.Driver, _ ui.Point) { d.Keys("X") },
	} {
		d := start(t, withEveryEntry(level))
		middle := frame(d).Centre()
		for range 5 {
			zoom(d, middle)
		}
		labels := boardTexts(d, `^\d+$`)
		if len(boardTexts(d, qValue)) < 20 || !slices.Contains(labels, "20") || slices.Contains(labels, "0") {
			t.Fatalf("%s: the labels are %v", name, labels)
		}
		d.Drag(middle, middle.Plus(250, 0))
		dragged := boardTexts(d, `^\d+$`)
		d.Keys("Shift+ArrowDown")
		if slices.Equal(labels, dragged) || slices.Equal(dragged, boardTexts(d, `^\d+$`)) || d.Sees("pick it again") {
			t.Errorf("%s: it did not pan from %v", name, labels)
		}
		if d.Keys("Digit0"); len(boardTexts(d, qValue)) > 2 {
			t.Errorf("%s: 0 did not show the whole map", name)
		}
	}
}

func TestAVerdictStaysThroughAStrayTapAndGoesWithR(t *testing.T) {
	d := phone(t, seeded("maze", ""))
	d.Keys(winMaze)
	d.Await("Perfect")
	d.Tap(cell(d, testkit.Builtin("maze"), 3, 4))
	wantText(t, d, "You won in 7 moves")
	d.Keys("D D D")
	d.Wait(3)
	if d.Keys("R"); d.Sees("You won") {
		t.Error("the old verdict is back")
	}
}

func TestThePromisedNumberOfWinsBringsValueToTheStart(t *testing.T) {
	d := start(t, seeded("maze", ""))
	for win := 1; win <= 7; win++ {
		d.Keys(winMaze)
		d.Until("the win", func() bool { d.Frame(0.25, nil); return d.Run().HumanEpisodes == win })
		if reached := d.Run().Mind.Q.Max(0) > 0; reached != (win == 7) || reached != d.Sees("all the way back") || win == 1 && !d.Sees("6 more") {
			t.Fatalf("after win %d: %s", win, d.Text())
		}
	}
}

func TestStarsOnChangedIceSayThatTheyAreNotKept(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	d.Tap(d.Find("Slipperiness").At(0.15, 0.7))
	d.Keys("Digit1 " + winMaze)
	d.Await("not kept, as the ice has been changed")
}

func TestASlantedSwipeScrollsAndMovesNoSlider(t *testing.T) {
	d := phone(t, seeded("maze", "watch"))
	d.Press("Tab: Progress")
	from := d.Find("Chart").At(0.3, 0.9)
	d.Drag(from, from.Plus(35, -70))
	if d.Find("Chart: Wins").H < 20 || d.Sees("looking back") {
		t.Error(d.Text())
	}
}

func TestAdviceCanBeDismissed(t *testing.T) {
	d := phone(t, game.Options{Run: testkit.Trained(testkit.Builtin("lake8-slippery"), levels.Recipe{Episodes: new(1), Values: levels.Values{"gamma": 0.5}}, 1), Mode: "watch", Paused: true})
	d.Await("too short-sighted")
	d.Drag(d.Find("Run").Centre().Plus(0, 100), d.Find("Run").Centre().Plus(0, 40))
	d.Press("Dismiss advice")
	if d.Wait(1); d.Sees("short-sighted") {
		t.Error(d.Text())
	}
}

func TestArrowsFollowTheRowsOfTheLevelScreen(t *testing.T) {
	d := start(t, game.Options{})
	d.Keys("L ArrowDown")
	for _, key := range []string{"ArrowRight", "ArrowDown", "ArrowUp"} {
		from := d.Find(d.UI.Focused())
		d.Keys(key)
		to := d.Find(d.UI.Focused())
		if across := key == "ArrowRight"; (to.X != from.X) != across || (to.Y != from.Y) == across {
			t.Errorf("%s went from %v to %v", key, from, to)
		}
	}
}

func TestEverySizeCanBeReached(t *testing.T) {
	level := testkit.Must(levels.RandomLake(32, 32, 0, 1))
	d := start(t, game.Options{Level: &level, Mode: "edit"})
	d.Press("More rows")
	d.Host.Answers = []string{"100"}
	d.Press("Type columns")
	wantText(t, d, "33×100")
}

func TestTheTableFollowsTheMove(t *testing.T) {
	d := start(t, seeded("lake8", "watch"))
	d.Keys("T")
	for furthest := 0; furthest < 40; {
		d.Keys("N")
		state := d.Run().Last().State
		furthest = max(furthest, state)
		if name := d.Run().World.StateName(state); !slices.ContainsFunc(d.UI.Texts, func(t ui.Text) bool { return t.Text == name }) {
			t.Fatalf("row %d is out of view", state)
		}
	}
}

func TestTheChartShowsDynasFirstGamesAndMarksAnEdit(t *testing.T) {
	d := start(t, seeded("dyna-maze", "watch"))
	choose(d, "Agent", "Dyna-Q")
	d.Press("Chart: Moves")
	train(d)
	first := d.Run().History.Marks[1].Steps
	top := testkit.Must(strconv.Atoi(d.UI.Texts[slices.IndexFunc(d.UI.Texts, func(t ui.Text) bool { return t.Text == "Optimal" })+2].Text))
	if first < 100 || top < first || !d.Sees("Dyna-Q, α 0.1, γ 0.95, ε 0.1, planning 5") {
		t.Errorf("the first game took %d moves, and the chart reaches %d: %s", first, top, d.Text())
	}
	d.Keys("Digit4")
	d.Press("More rows")
	watchPaused(d)
	wantText(t, d, "level changed")
}

func TestShowItsBestFollowsTheBot(t *testing.T) {
	d := start(t, game.Options{Run: testkit.Trained(testkit.Builtin("maze"), levels.Recipe{}, 1), Mode: "watch", Paused: true})
	d.Keys("B")
	d.Wait(0.5)
	d.Press("Forget")
	// A new table ties everywhere, and so walks Left into the wall.
	d.Await("move 20")
}

func TestTheCoachsAlphaButtonChangesOnlyAlpha(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("lake8-slippery"), levels.Recipe{Episodes: new(2000), Values: levels.Values{"alpha": 0.9, "gamma": 0.998, "epsilon": 0.2, "initial": 2}}, 1)
	want := run.Plan()
	d := start(t, game.Options{Run: run, Mode: "watch", Paused: true})
	d.Await("never falls")
	wantText(t, d, "Let α fall")
	d.Press("Make the fix")
	got := d.Run().Plan()
	if want.Settings.AlphaHold = got.Settings.AlphaHold; got != want || got.Settings.AlphaHold == 0 || d.Run() != run {
		t.Errorf("it has %+v", got)
	}
}

func TestLeftoverKeysDoNotStartTheNextRoundAndAPhoneCanGiveUp(t *testing.T) {
	d := phone(t, seeded("maze", "race"))
	d.Keys(winMaze)
	d.Await("You won round 1.")
	for range 20 {
		d.Keys("S")
		d.Wait(0.15)
	}
	d.Await("Your first move starts the round")
	d.Keys("W")
	d.Press("Give up")
	wantText(t, d, "You are out")
}

func TestTheRivalIgnoresWatchsSliders(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	d.Tap(d.Find("Discount γ").At(0.01, 0.7))
	d.Keys("Digit3")
	d.Press("Rival: Trained")
	d.Await("Your first move starts the round")
	d.Keys("W")
	d.Wait(3)
	if !strings.Contains(d.Text(), "The bot won round 1.") {
		t.Error(d.Text())
	}
}
