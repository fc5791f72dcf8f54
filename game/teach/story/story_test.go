package story_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

const frameSeconds = 1.0 / 30

func begin(level levels.Level, recipe levels.Recipe, seed uint64) *training.Run {
	return testkit.Must(training.Begin(level, recipe, seed))
}

// tell tells a run's story to its end, and returns the moments that it stopped on.
func tell(t *testing.T, run *training.Run) (teller *story.Teller, held []story.Kind) {
	t.Helper()
	teller = story.Tell(story.Solo(run), story.OriginOf(run))
	lastHeld := 0
	for teller.Beat != story.Over {
		teller.Advance(frameSeconds, time.Now().Add(time.Hour))
		if moment, ok := teller.Held(); ok && moment.Step != lastHeld {
			lastHeld = moment.Step
			held = append(held, moment.Kind)
			if moment.Step != run.Steps() || moment.Kind != story.KnowsTheWay && moment.Move.Move != run.Last().Move {
				t.Errorf("it holds on %+v, and speaks of %+v", run.Last(), moment.Move)
			}
		}
		if teller.Seconds > 120 {
			t.Fatal("it never ends")
		}
	}
	return teller, held
}

func TestEveryBuiltinLevelIsToldIn20To45SecondsAndIsTheSameRun(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := begin(testkit.Builtin(name), levels.Recipe{}, 1)
			teller, held := tell(t, run)
			t.Logf("%.1f s, %v: %v", teller.Seconds, held, teller.Caption())
			if teller.Seconds < 20 || teller.Seconds > 45 {
				t.Errorf("it takes %.1f s", teller.Seconds)
			}
			if len(held) != len(teller.Moments) || len(held) < 2 {
				t.Errorf("it stops on %v, of %d moments", held, len(teller.Moments))
			}
			plain := testkit.Trained(testkit.Builtin(name), levels.Recipe{}, 1)
			if !bytes.Equal(testkit.Must(run.Save()), testkit.Must(plain.Save())) {
				t.Error("telling it changed the run")
			}
		})
	}
}

func TestTheLakeHasEveryMomentInOrderForEveryAgent(t *testing.T) {
	want := []story.Kind{story.Blunder, story.Reward, story.Spreading, story.ReachesStart, story.KnowsTheWay}
	for _, agent := range []string{"q", "sarsa", "double-q", "q-lambda", "dyna-q", "monte-carlo"} {
		if _, held := tell(t, begin(testkit.Builtin("lake"), levels.Recipe{Agent: agent}, 1)); !slices.Equal(held, want) {
			t.Errorf("%s has %v", agent, held)
		}
	}
}

func TestNewsIsSaidToSpreadOnlyWhereAValueHasChanged(t *testing.T) {
	for seed := range uint64(10) {
		teller, _ := tell(t, begin(testkit.Builtin("blackjack"), levels.Recipe{Episodes: new(500)}, seed))
		for _, moment := range teller.Moments {
			if moment.Kind == story.Spreading && moment.New == moment.Old {
				t.Errorf("seed %d: %v", seed, moment.Caption())
			}
		}
	}
}

func TestEveryAgentsStoryEndsOnAWorldWithNoModel(t *testing.T) {
	for _, kind := range learner.Kinds() {
		recipe := levels.Recipe{Agent: kind.Name, Episodes: new(200)}
		if teller, _ := tell(t, begin(testkit.NoModel(), recipe, 1)); teller.Ending.Episodes != 200 {
			t.Errorf("%s ends with %+v", kind.Name, teller.Ending)
		}
	}
}

func TestABotThatFailsSaysWhyAndNeverClaimsToKnowTheWay(t *testing.T) {
	teller, held := tell(t, neverExploring())
	caption := teller.Caption()
	if slices.Contains(held, story.KnowsTheWay) || caption.Line != teller.Ending.Advice.Line || caption.Line == "" {
		t.Errorf("after %v it says %v", held, caption)
	}
}

func TestAStoryIsTakenUpWhereTheBotStands(t *testing.T) {
	whole, _ := tell(t, begin(testkit.Builtin("lake"), levels.Recipe{}, 1))
	run := begin(testkit.Builtin("lake"), levels.Recipe{}, 1)
	run.Train(whole.Moments[2].Step, func() bool { return false })
	if teller, held := tell(t, run); len(held) != 2 || len(teller.Told()) != 5 {
		t.Errorf("it stops on %v, and its strip has %d", held, len(teller.Told()))
	}
}

func TestABotThatWasChangedUnderWayClaimsNoFirsts(t *testing.T) {
	run := begin(testkit.Builtin("lake"), levels.Recipe{}, 1)
	run.TrainUntil(run.HasPlayed(500), nil)
	testkit.Must(0, run.Tune(run.Plan().With(levels.Recipe{Values: levels.Values{"alpha": 0.5}})))
	teller, _ := tell(t, run)
	for _, moment := range teller.Moments {
		if strings.Contains(moment.Caption().Title, "first") {
			t.Error(moment.Caption())
		}
	}
}

func TestAReplayIsTheBotAsItWas(t *testing.T) {
	teller, _ := tell(t, begin(testkit.Builtin("taxi"), levels.Recipe{Episodes: new(300)}, 1))
	for _, moment := range teller.Moments[:2] {
		replay := teller.Replay(moment.Step)
		replay.Advance(time.Now().Add(time.Hour))
		move := replay.Result.Last()
		if move.Move != moment.Move.Move || replay.Result.Mind.Q.At(move.State, move.Action) != moment.New {
			t.Errorf("it has %+v, and not %+v", move, moment)
		}
	}
}

func neverExploring() *training.Run {
	return begin(testkit.Builtin("lake8"), levels.Recipe{Episodes: new(300), Values: levels.Values{"epsilon": 0, "initial": 0}}, 1)
}

func TestABotThatIsTrainedPastItsPlanIsJudgedAsItIs(t *testing.T) {
	run := neverExploring()
	run.TrainUntil(run.HasPlayed(310), nil)
	teller, _ := tell(t, run)
	if teller.Ending.Episodes != 310 || teller.Ending.Advice.Line == "" || teller.Caption().Line != teller.Ending.Advice.Line {
		t.Errorf("it ends with %+v", teller.Ending)
	}
}

func TestAPolicyThatNeverWinsDoesNotKnowTheWay(t *testing.T) {
	_, held := tell(t, begin(testkit.Builtin("cliff"), levels.Recipe{Agent: "monte-carlo", Episodes: new(30)}, 1))
	if slices.Contains(held, story.KnowsTheWay) {
		t.Error("it has", held)
	}
}

func TestATableFromAFileClaimsNoDiscoveries(t *testing.T) {
	run := begin(testkit.Builtin("lake"), levels.Recipe{}, 2)
	testkit.Must(0, run.SetTable(testkit.Trained(run.Level, levels.Recipe{}, 1).Mind.Q.Rows()))
	if teller, held := tell(t, run); slices.Contains(held, story.ReachesStart) || strings.Contains(teller.Caption().Line, "I found") {
		t.Errorf("after %v it says %v", held, teller.Caption())
	}
}

func TestAMomentsOldValueIsTheTablesWhateverTheAgent(t *testing.T) {
	for _, kind := range learner.Kinds() {
		teller, _ := tell(t, begin(testkit.Builtin("maze"), levels.Recipe{Agent: kind.Name, Episodes: new(50)}, 1))
		for _, moment := range teller.Moments {
			replay := teller.Replay(moment.Step - 1)
			replay.Advance(time.Now().Add(time.Hour))
			if old := replay.Result.Mind.Q.At(moment.Move.State, moment.Move.Action); moment.Kind != story.KnowsTheWay && old != moment.Old {
				t.Errorf("%s: %s was %v, and not %v", kind.Name, moment.Label(), old, moment.Old)
			}
		}
	}
}
