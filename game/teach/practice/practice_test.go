package practice_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

const frameSeconds = 1.0 / 60

func crowdOn(level levels.Level) []*training.Run {
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	return testkit.Must(training.NewCrowd(level, plan, 1, 5)).Bots()
}

// secondsIn plays frames while the playback is in a phase, and returns how long that took.
func secondsIn(p *practice.Playback, phase practice.Phase) float64 {
	seconds := 0.0
	for p.Phase == phase {
		p.Advance(frameSeconds, time.Now().Add(time.Hour))
		seconds += frameSeconds
	}
	return seconds
}

func TestTrainingTakesAboutThreeSecondsHoweverLongItIs(t *testing.T) {
	for _, episodes := range []int{20, 2000} {
		p := practice.New(practice.Plan{Episodes: episodes}, crowdOn(testkit.Builtin("lake")))
		p.Begin()
		if seconds := secondsIn(p, practice.Training); seconds < 2.5 || seconds > 3.5 {
			t.Errorf("%d episodes take %.1f s", episodes, seconds)
		}
	}
}

func TestAShortDemonstrationIsSlowAndALongOneHurries(t *testing.T) {
	for moves, want := range map[int][2]float64{1: {0.5, 1}, 12: {3, 4}, 100_000: {7, 9}} {
		made := 0
		var plan practice.Plan
		for range moves {
			plan.Script = append(plan.Script, func() { made++ })
		}
		p := practice.New(plan, crowdOn(testkit.Builtin("lake")))
		p.Begin()
		seconds := secondsIn(p, practice.Demonstrating)
		if seconds < want[0] || seconds > want[1] || made != moves || p.MovesShown != moves {
			t.Errorf("%d of %d moves are made in %.1f s", made, moves, seconds)
		}
	}
}

func TestATestThatGetsNowhereGoesInFastForward(t *testing.T) {
	// An untrained bot takes the first of its tied moves, which is left, into the edge.
	p := practice.New(practice.Plan{}, crowdOn(testkit.Level("S..G", "max_steps = 200")))
	p.Begin()
	seconds := secondsIn(p, practice.Demonstrating)
	if seconds < 1.5 || seconds > 3 || p.MovesShown != 200 {
		t.Errorf("%d moves take %.1f s", p.MovesShown, seconds)
	}
}

func TestThePaceNeverChangesWhatTheBotsDo(t *testing.T) {
	begun := func() *practice.Playback {
		plan := practice.Plan{Episodes: 50, KeepsTraining: func() bool { return true }}
		p := practice.New(plan, crowdOn(testkit.Builtin("lake-slippery")))
		p.Begin()
		return p
	}
	finished := begun()
	if err := finished.Finish(nil); err != nil {
		t.Fatal(err)
	}
	skipped := begun()
	skipped.Skip()
	skipped.Advance(0, time.Now().Add(time.Hour))
	late := begun()
	for late.Advance(frameSeconds, time.Time{}) { // every deadline has passed
		continue
	}
	for name, p := range map[string]*practice.Playback{"skipped": skipped, "late": late} {
		for i, bot := range p.Bots {
			sameBot := bytes.Equal(testkit.Must(bot.Save()), testkit.Must(finished.Bots[i].Save()))
			if p.Phase != practice.Over || bot.Episodes() != 51 || !sameBot {
				t.Errorf("%s: bot %d differs, after %d episodes", name, i, bot.Episodes())
			}
		}
	}
}

func TestAnyStoredNumberStandsForSomeHelp(t *testing.T) {
	wants := map[int]practice.Help{-1: practice.NoHelp, 0: practice.NoHelp, 1: practice.Nudged, 2: practice.AnswerShown, 3: practice.AnswerShown}
	for number, want := range wants {
		if got := practice.StoredHelp(number); got != want {
			t.Errorf("%d stands for help %d, not %d", number, got, want)
		}
	}
}
