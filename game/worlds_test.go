package game_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	keyAndDoor  = "[tiles.k]\nkind = 'key'\n[tiles.d]\nkind = 'door'\nkey = 'k'"
	paysForEver = "endless = true\nmax_steps = 4\n[tiles.p]\nkind = 'floor'\nreward = 3"
)

func on(t *testing.T, level levels.Level, mode string) *gametest.Driver {
	return start(t, game.Options{Level: &level, Mode: mode, Seed: new(uint64(1)), Paused: true})
}

func TestTheBoardFollowsWhatIsHeldUntilAnotherLayerIsPicked(t *testing.T) {
	d := on(t, testkit.Level("kSdG", keyAndDoor), "play")
	wantText(t, d, "Holding nothing")
	d.Keys("A")
	d.Await("Holding the key")
	d.Keys("I")
	wantText(t, d, "Row 0, column 0, holding the key.", "state 4")
	d.Press("Next layer")
	wantText(t, d, "Row 0, column 0, holding nothing.", "state 0", "picks up what lies on it")
	d.Press("Layer now")
	wantText(t, d, "state 4")
	if !slices.Contains(d.Host.Sounds, assets.PickUpSound) {
		t.Errorf("played %v", d.Host.Sounds)
	}
}

func TestFogHidesAKeyAndLiftsFromAShutDoor(t *testing.T) {
	level := testkit.Level("k.SdG", "fog = true\n"+keyAndDoor)
	d := on(t, level, "play")
	d.Keys("D")
	d.Wait(1)
	if m := d.Workspace().Sight(); !m.Hidden(0) || m.Hidden(3) || d.Sees("Holding") {
		t.Errorf("it has seen %v, and says: %s", m.Seen, d.Text())
	}
	d.Keys("A A D D D D")
	d.Await("You won in 7 moves")
}

func TestTheTaxiIsDrivenByTouchAlone(t *testing.T) {
	d := startOpen(t, seeded("taxi", "play"), store.Memory{}, 390, 800)
	d.Touch = true
	for run := d.Run(); run.HumanEpisodes == 0; {
		moves, from := run.Human.Steps, frame(d).Centre()
		if action := run.World.Actions()[testkit.PerfectMove(run.World, run.Human.State, moves)]; action.Direction == world.Nowhere {
			d.Press(action.Name)
		} else {
			rows, cols := world.Offset(action.Direction)
			d.Drag(from, from.Plus(60*float64(cols), 60*float64(rows)))
		}
		d.Until("the move", func() bool { d.Frame(0.25, nil); return run.Human.Steps != moves })
	}
	d.Await("Perfect: three stars, as there was no better move")
}

func TestAnEndlessLevelSaysNothingOfWinning(t *testing.T) {
	d := on(t, testkit.Level("Sp", paysForEver), "play")
	var seen []string
	for _, step := range [][2]string{
		{"D A D A", "Perfect: three stars, as there was no better move"}, {"", "You scored 6"}, {"Digit2 N N N N N", "perfect play"},
		{"BracketLeft", "LOOKING BACK"}, {"Digit4", "Perfect play scores 6"},
	} {
		d.Keys(step[0])
		d.Await(step[1])
		seen = append(seen, strings.Fields(strings.ToLower(d.Text()))...)
	}
	for _, word := range []string{"win", "wins", "won", "won."} {
		if slices.Contains(seen, word) {
			t.Errorf("it says %q in %v", word, seen)
		}
	}
}

func TestAnEndlessRaceGoesToTheHigherScore(t *testing.T) {
	d := on(t, testkit.Level("Sp", paysForEver), "race")
	d.Press("Rival: Trained")
	d.Await("The higher score takes the round")
	d.Keys("A A D A")
	d.Await("The bot won round 1")
	d.Await("The higher score takes the round")
	d.Keys("D A D A")
	d.Await("You drew round 2")
}

func TestAChangeOfMapIsShownMarkedAndLookedBackBehind(t *testing.T) {
	d := start(t, seeded("blocking-maze", "watch"))
	d.Await("perfect play wins in 10 moves")
	d.Press("Train: 1,000 games")
	d.Await("1,000 games ·")
	d.Await("16 moves")
	wantText(t, d, "level changed")
	level, ws := testkit.Builtin("blocking-maze"), d.Workspace()
	now := ws.Sight().Level.Grid
	d.Tap(d.Find("Chart").At(0.01, 0.5))
	if then := ws.Sight(); !now.Equal(level.Changes[0].Grid) || !then.Level.Grid.Equal(level.Grid) || then.Truth != nil {
		t.Errorf("it shows\n%vand looking back\n%v", now, then.Level.Grid)
	}
}

func TestEveryKindOfTileIsPaintedAndPerfectPlayFollows(t *testing.T) {
	blank := testkit.Map("S..... ####.# G.....")
	d := on(t, blank, "edit")
	paint := func(brush string, places ...int) {
		d.Press("Paint " + brush)
		for i := 0; i < len(places); i += 2 {
			d.Wait(0.5)
			d.Tap(cell(d, blank, places[i], places[i+1]))
		}
	}
	paint("door", 1, 4)
	d.Await("has no key")
	paint("key", 0, 5, 0, 1)
	d.Await("fetches 2 of 2 keys")
	paint("door", 1, 4, 0, 1)
	d.Await("fetches 1 of 2 keys")
	paint("portal", 0, 2, 2, 1)
	d.Await("takes a portal")
	paint("gem", 2, 5)
	d.Await("takes the near exit")
	d.Host.Answers = []string{"lots", "1,2,3", " +2,5"}
	paint("reward", 2, 5)
	d.Await("takes the far exit. It scores 2.50.")
	wantText(t, d, "+2.5")

	d.Host.Answers = []string{"1,500"}
	d.Press("Add a map")
	paint("wall", 2, 3)
	d.Await("It scores 1.00")
	d.Press("Next map")
	d.Await("takes the far exit")
	d.Press("Save file")
	for _, data := range d.Host.Files {
		level := testkit.Must(levels.Read("a.toml", bytes.NewReader(data)))
		if len(level.Changes) != 1 || level.Changes[0].AfterMoves != 1500 || level.MeaningAt(1, 15).Kind != world.KindWall || level.MeaningAt(0, 15).Kind != world.KindFloor {
			t.Errorf("saved %s", data)
		}
	}
	if len(d.Host.Files) != 1 {
		t.Errorf("saved %d files", len(d.Host.Files))
	}
}

func TestAPortalIsPaintedByKeysAlone(t *testing.T) {
	d := on(t, testkit.Map("S..#.G"), "edit")
	d.Keys(strings.Repeat("B ", 8) + "D D Enter")
	wantText(t, d, "Now pick the cell")
	d.Keys("D D Enter")
	d.Await("wall")
	d.Keys("A A Enter D D D Enter")
	d.Await("It takes a portal.")
}

func TestANinthCoinIsRefusedWithItsPlace(t *testing.T) {
	d := on(t, testkit.Map("S.........G"), "edit")
	d.Press("Paint coin")
	d.Keys("D" + strings.Repeat(" D Enter", 8))
	d.Await("collects 8 of 8 coins")
	d.Keys("D Enter")
	d.Await("(0, 9)")
}

func TestUndoBringsBackWhatAnEditTookFromTheTable(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("coins"), levels.Recipe{Episodes: new(300)}, 1)
	before, level := run.Mind.Q.Rows(), run.Level
	d := start(t, game.Options{Run: run, Mode: "edit"})
	d.Tap(cell(d, level, 0, 0))
	d.Wait(0.5)
	d.Tap(cell(d, level, 0, 1))
	if d.Run().Mind.Q.States() >= len(before) {
		t.Fatal("no coin was painted over")
	}
	d.Keys("Ctrl+Z Ctrl+Z")
	if !slices.EqualFunc(d.Run().Mind.Q.Rows(), before, slices.Equal) {
		t.Error("the table is not as it was")
	}

	// Once the bot has gone on, the old one is among the earlier runs.
	d.Keys("Ctrl+Y Digit2 N")
	if earlier := d.Workspace().Bot.Earlier(); len(earlier) != 1 || !slices.EqualFunc(earlier[0].Mind.Q.Rows(), before, slices.Equal) {
		t.Errorf("there are %d earlier runs", len(earlier))
	}
}

func TestACoinThatMovesBetweenMapsIsThereToTakeAgain(t *testing.T) {
	level := testkit.Level("Sa..G", "[tiles.a]\nkind = 'coin'\nreward = 1\n[[changes]]\nafter_moves = 1\nmap = 'S..aG'")
	d := on(t, level, "play")
	d.Keys("D")
	d.Await("Holding the coin")
	for range 1 {
		d.Stage().Playback.Step()
	}
	d.Await("Holding nothing")
	if changes := d.Run().History.Changes; !slices.Equal(changes, []int{0}) {
		t.Errorf("the chart marks %v", changes)
	}
}

func TestTheTableOpensAtTheLastMove(t *testing.T) {
	d := openNotes(startOpen(t, seeded("lake8", "play"), store.Memory{}, 390, 800))
	d.Keys("S S S S")
	d.Await("Move 4 of")
	d.Press("Tab: Table")
	wantText(t, d, "24 (3, 0)")
}

func TestAResizeKeepsATypedLimitAndUndoEndsALink(t *testing.T) {
	d := on(t, testkit.Level("S..G", "max_steps = 20"), "edit")
	d.Press("More rows")
	d.Press("Paint portal")
	d.Keys("D D Enter Enter")
	wantText(t, d, "Limit: 20 moves", "Now pick the cell")
	d.Keys("Ctrl+Z")
	wantText(t, d, "Place a portal")
}

func TestANaturalIsNamedAndWinsAtTheTable(t *testing.T) {
	d := on(t, testkit.Builtin("blackjack"), "play")
	d.Run().Human.State = blackjack.Encode(blackjack.Natural, 5)
	d.Wait(0.1)
	wantText(t, d, "You: natural")
	d.Keys("S")
	d.Wait(0.3)
	wantText(t, d, "You: natural · won")
}
