package training_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// icy returns an untuned run on a map that slips.
func icy(rows string, recipe levels.Recipe, seed uint64) *training.Run {
	level := testkit.Map(rows)
	level.SuccessRate = 1.0 / 3
	return testkit.Must(training.Begin(level, recipe, seed))
}

func warmUp(run *training.Run) { run.Finish(run.Practising, nil) }

func TestPracticeIsRealMovesFromCellsTheBotHasStoodOn(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		// No move leads to the last column.
		run := icy("S..#. .HG#.", levels.Recipe{}, rapid.Uint64().Draw(t, "seed"))
		warmUp(run)
		games, inGames, before := run.Games(), 0, run.History.Moves
		moves := map[training.Activity]int{}
		for range 3000 {
			from := run.Standing()
			run.Step()
			step := run.Last()
			if _, col := run.Level.Cell(from); step.State != from || col > 2 || step.Next != run.World.Landing(from, step.Direction) {
				t.Fatalf("standing on %d, it made %+v", from, step)
			}
			if moves[step.In]++; step.In == training.Playing && step.Over() {
				games, inGames = games+1, moves[training.Playing]
			}
		}
		if run.Games() != games || run.History.Moves != before+inGames {
			t.Fatalf("practice was counted as games: %+v", run.History.Totals)
		}
		if hikes, drills := moves[training.Hiking], moves[training.Drilling]; hikes == 0 || drills == 0 || hikes+drills != run.PracticeMoves() {
			t.Fatalf("%v, and %d practice moves counted", moves, run.PracticeMoves())
		}
	})
}

func TestPracticeTakesItsShareOfTheRunAndThenStops(t *testing.T) {
	run := icy("S.. .HG", levels.Recipe{Practice: new(3)}, 1)
	run.Finish(run.Trained, nil)
	if share := float64(run.PracticeMoves()) / float64(run.Moves()-run.WarmUpMoves()); math.Abs(share-0.75) > 0.01 {
		t.Errorf("practice was %v of the moves after the warm-up", share)
	}
	run.Finish(run.Reached(run.Games()+1), nil)
	practised := run.PracticeMoves()
	if run.Train(10_000, never); run.PracticeMoves() != practised {
		t.Error("it practised past the run's length")
	}
}

func TestSomeBotsOnlyPlayGames(t *testing.T) {
	for name, run := range map[string]*training.Run{
		"told not to": icy("S.. .HG", levels.Recipe{Practice: new(0)}, 1),
		"a stated α":  icy("S.. .HG", levels.Recipe{Alpha: new(0.1)}, 1),
		"firm ground": testkit.Must(training.Begin(testkit.Map("S.. .HG"), levels.Recipe{}, 1)),
	} {
		if run.Train(run.MoveBudget()/2, never); run.PracticeMoves() != 0 {
			t.Errorf("%s: %d practice moves", name, run.PracticeMoves())
		}
	}
}

func TestAStatedAlphaHoldsInPracticeToo(t *testing.T) {
	run := icy("S.. .HG", levels.Recipe{Alpha: new(0.1), Practice: new(4)}, 1)
	warmUp(run)
	if run.Train(100, never); run.PracticeMoves() == 0 || run.Mind.Last.Alpha != 0.1 {
		t.Errorf("α is %v after %d practice moves", run.Mind.Last.Alpha, run.PracticeMoves())
	}
	if _, err := run.Save(); err != nil {
		t.Error(err)
	}
}

func TestAHikeTurnsDownCostlyMovesAndSaysWhenItExplores(t *testing.T) {
	run := icy("S... .H.H ...H H..G", levels.Recipe{}, 1)
	run.Train(run.MoveBudget()/2, never)
	worst := map[training.Activity]float64{}
	for range 20_000 {
		row := slices.Clone(run.Mind.Q.Row(run.Standing()))
		run.Step()
		step := run.Last()
		givenUp := 1 - row[step.Action]/slices.Max(row)
		if worst[step.In] = max(worst[step.In], givenUp); givenUp > 0 && step.By != training.Explored {
			t.Fatalf("%+v is not the best of %v", step, row)
		}
	}
	if hike, drill := worst[training.Hiking], worst[training.Drilling]; hike == 0 || hike > 1.0/3 || drill < 0.5 {
		t.Errorf("a hike gave up %v of a cell's value, and a drill %v", hike, drill)
	}
}

func TestOnlyAnUntouchedBotThatRarelyWinsDropsItsOptimism(t *testing.T) {
	const gauntlet = "HHHHHHHH S......G HHHHHHHH"
	taught := icy(gauntlet, levels.Recipe{}, 1)
	taught.Play(0)
	for _, c := range []struct {
		name    string
		run     *training.Run
		dropped bool
	}{
		{"rarely wins", icy(gauntlet, levels.Recipe{}, 1), true},
		{"often wins", icy("S.. .HG", levels.Recipe{}, 1), false},
		{"taught", taught, false},
	} {
		warmUp(c.run)
		if best := slices.Max(slices.Concat(c.run.Mind.Q.Rows()...)); (best == 0) != c.dropped {
			t.Errorf("%s: its highest value is %v", c.name, best)
		}
	}
}

func TestEveryAgentGoesOnExactlyFromTheMiddleOfPractice(t *testing.T) {
	for _, kind := range learner.Kinds() {
		run := icy("S.. .HG", levels.Recipe{Agent: &kind.Name}, 1)
		warmUp(run)
		moves := run.MoveBudget() / 500 // twenty of these cross two changes of stage
		for range 20 {
			loaded := testkit.Must(training.Load("bot.json", bytes.NewReader(testkit.Must(run.Save()))))
			run.Train(moves, never)
			if loaded.Train(moves, never); !bytes.Equal(testkit.Must(run.Save()), testkit.Must(loaded.Save())) {
				t.Fatalf("%s differs after %d moves", kind.Name, run.Moves())
			}
		}
	}
}

func TestAChangeInTheMiddleOfPracticeKeepsTheCountOfMoves(t *testing.T) {
	for name, change := range map[string]func(*training.Run) error{
		"a smaller level": func(r *training.Run) error { return r.SetLevel(testkit.Map("SG")) },
		"no practice":     func(r *training.Run) error { r.SetPractice(0); return nil },
	} {
		run := icy("S.. .HG", levels.Recipe{}, 1)
		warmUp(run)
		run.Train(5, never)
		moves, practised := run.Moves(), run.PracticeMoves()
		if err := change(run); err != nil {
			t.Fatal(err)
		}
		run = testkit.Must(run.Clone())
		if run.Train(100, never); run.Moves() != moves+100 || run.PracticeMoves() != practised || practised == 0 {
			t.Errorf("%s: %d moves became %d, and %d of practice %d", name, moves, run.Moves(), practised, run.PracticeMoves())
		}
	}
}
