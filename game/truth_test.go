//go:build !js

package game_test

import (
	"regexp"
	"slices"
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

// These tests hold what the window says to what happened.

const winMazeWithAMistake = "ArrowRight ArrowLeft " + winMaze

func wantNoText(t *testing.T, d *gametest.Driver, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if d.Sees(text) {
			t.Errorf("%q is on screen, which says: %s", text, d.Text())
		}
	}
}

func untrained(level levels.Level, values levels.Values) *training.Run {
	return testkit.Must(training.Begin(level, levels.Recipe{Agent: "q", Values: values}, 1))
}

func TestOnlyTheMoveThatSlippedIsCalledASlip(t *testing.T) {
	d := start(t, seeded("lake-slippery", "play"))
	slips := 0
	const moves = 20
	for range moves {
		d.Keys("ArrowUp") // which keeps to the top row, where there is no hole
		d.Wait(0.4)
		move := d.Run().Last()
		if !move.Slipped() {
			wantNoText(t, d, "Whoa")
			continue
		}
		slips++
		went := d.Run().World.ActionPhrase(move.Direction)
		if !d.Sees("You chose Up, and slid "+went) && !d.Sees("Up turned into "+went) {
			t.Errorf("after a slip %s it says: %s", went, d.Text())
		}
	}
	if slips == 0 || slips == moves {
		t.Errorf("%d of %d moves slipped", slips, moves)
	}
}

func TestAWinWithAMistakeCountsTheWinsLeftAndLeavesTheNextGameClear(t *testing.T) {
	d := start(t, seeded("maze", "play"))
	d.Keys(winMazeWithAMistake)
	d.Await("gold arrows")
	d.Wait(0.9)
	wantText(t, d, "more wins like that", "0.90")
	d.Keys("D")
	d.Wait(0.3)
	wantNoText(t, d, "0.90", "Made it")
}

func TestInitialValuesDoNotFlowBackAsIfLearned(t *testing.T) {
	run := untrained(testkit.Builtin("maze"), levels.Values{"initial": 1, "alpha": 0.5, "gamma": 0.98})
	d := start(t, game.Options{Run: run, Mode: "play"})
	d.Keys(winMaze)
	d.Await("You won")
	d.Wait(2)
	wantNoText(t, d, "1.00", "0.99")
}

func TestNotesFlowBackOnlyOnTheLayerOnShow(t *testing.T) {
	level := testkit.Builtin("locked-door")
	d := start(t, game.Options{Run: untrained(level, levels.Values{"initial": 0, "alpha": 0.77}), Mode: "play"})
	run := d.Run()
	for run.HumanEpisodes == 0 {
		d.Keys(keyFor(run.World, testkit.PerfectMove(run.World, run.Human.State, run.Human.Steps)))
		d.Wait(0.2)
	}
	d.Await("0.77") // learned with the key in hand
	d.Wait(3)
	wantNoText(t, d, "0.77")
}

func TestValueHasReachedTheStartOnlyWhenItCanBeSeenThere(t *testing.T) {
	run := untrained(testkit.Map("S..G"), levels.Values{"initial": 0, "alpha": 0.1})
	d := start(t, game.Options{Run: run, Mode: "play"})
	const wins = 6
	for range wins {
		d.Keys("D D D")
		d.Wait(2)
		atStart := d.Run().Mind.Q.Max(0)
		if said := d.Sees("all the way back"); said != (atStart >= 0.005) {
			t.Errorf("the start holds %v, and it says: %s", atStart, d.Text())
		}
	}
	wantText(t, d, "all the way back")
}

func TestAPhoneHasWholeButtonsAfterAWin(t *testing.T) {
	for _, size := range []ui.Point{{X: 390, Y: 720}, {X: 360, Y: 640}} {
		wantWhole := func(d *gametest.Driver, names ...string) {
			t.Helper()
			for _, name := range names {
				if r := d.Find(name); r.H < d.UI.Row-0.5 || r.Bottom() > size.Y {
					t.Errorf("at %v, %q is cut to %v", size, name, r)
				}
			}
		}
		d := startOpen(t, seeded("maze", "play"), store.Memory{}, size.X, size.Y)
		d.Keys(winMazeWithAMistake)
		d.Await("gold arrows")
		wantWhole(d, "Show its notes", "Watch the bot")
		wantWhole(openNotes(d), "Watch the bot")

		d = startOpen(t, seeded("maze", "race"), store.Memory{}, size.X, size.Y)
		d.Await("Your first move starts the round")
		d.Keys(winMaze)
		d.Await("You won round 1. First to the goal")
		wantWhole(d, "Rival: Trained")
		d.Keys("W")
		d.Press("Give up")
		d.Await("Your first move starts the round")
		wantWhole(d, "Rival: Trained")
	}
}

func TestAlphaIsWorkedOutOnlyIfTheEquationUsedIt(t *testing.T) {
	d := start(t, game.Options{Run: testkit.Trained(testkit.Builtin("maze"), levels.Recipe{}, 1), Mode: "watch", Paused: true})
	d.Keys("N")
	d.Workspace().Bot.Tune("alpha_hold", 10)
	d.Wait(0.1)
	wantNoText(t, d, "On try")
	d.Keys("N")
	d.Await("On try")
}

func TestAnEditIsNotAMovedDial(t *testing.T) {
	d := start(t, game.Options{Run: testkit.Trained(testkit.Builtin("lake"), levels.Recipe{}, 1), Mode: "watch", Paused: true})
	before := d.Run().Mind.Settings
	d.Workspace().Editor.SetIce(0.5)
	d.Await("level changed")
	if d.Run().Mind.Settings == before {
		t.Fatal("the settings did not follow the ice")
	}
	wantNoText(t, d, "dial moved", "since game")
}

func TestMaximizationBiasIsNamedAndItsCurveKept(t *testing.T) {
	options := seeded("maximization-bias", "watch")
	options.Seed = new(uint64(3))
	d := start(t, options)
	d.Activate("Whole run")
	d.Wait(0.4)
	d.Activate("More dials") // off, so that the whole of the chart's card is in sight
	d.Await("maximization bias still had it prefer Left")
	d.Activate("More dials")
	d.Wait(0.4)
	d.Activate("Agent")
	d.Wait(0.4)
	d.Activate("Double Q")
	d.Wait(0.4)
	d.Activate("Whole run")
	d.Wait(1)
	wantText(t, d, "share of best moves", "before: Q-learning")
	if standing := d.Workspace().Referee.Standing(); strings.Contains(standing, "bias") {
		t.Errorf("of Double Q it says: %s", standing)
	}
}

func TestATableWithInfinityFailsAndShowsNoStandIn(t *testing.T) {
	d := start(t, seeded("lake", "watch"))
	rows := slices.Repeat([]string{"[0, 0.5, 0.2, 0]"}, 16)
	rows[3] = "[NaN, Infinity, 0, 0]"
	d.Send(ui.Event{Kind: ui.Opened, Text: "q.json", Data: []byte("[" + strings.Join(rows, ",") + "]")})
	d.Await("holds inf")
	wantNoText(t, d, "Pass", "e+100")
}

func TestPlanningHasNoExponentsAndNoCodesForBoards(t *testing.T) {
	raw := regexp.MustCompile(`\de−\d|[.XO]{3}/`)
	for _, name := range []string{"tic-tac-toe", "lake-slippery"} {
		d := start(t, seeded(name, "watch"))
		for _, control := range []string{"Menu", "Value iteration"} {
			d.Activate(control)
			d.Wait(0.4)
		}
		d.Keys("N")
		for range 200 {
			if found := raw.FindString(d.Text()); found != "" {
				t.Fatalf("%s shows %q: %s", name, found, d.Text())
			}
			if d.Sees("Settled") {
				break
			}
			d.Activate("One sweep")
			d.Wait(0.05)
		}
	}
}
