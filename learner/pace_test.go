package learner

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
)

var falling = Settings{Alpha: 0.5, AlphaHold: 3, Gamma: 1, Initial: 1}

// alphaAfter makes a move so many times, and returns the last α.
func alphaAfter(agent Agent, times int, move Move) float64 {
	for range times {
		agent.Learn(&move)
		agent.Mind().NoteEnding(&move)
	}
	return agent.Mind().Last.Alpha
}

func TestAlphaFallsToItsFloorOnceChanceIsSeen(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		agent, floor := newAgent(t, "q", 3, 1, falling), rapid.Float64Range(0, 1).Draw(t, "floor")
		agent.Mind().AlphaFloor = floor
		if alpha := alphaAfter(agent, 5, Move{Next: 1}); alpha != 0.5 {
			t.Fatalf("α is %v before any chance is seen", alpha)
		}
		for visit := 6.0; visit < 50; visit++ {
			if got, want := alphaAfter(agent, 1, Move{Next: 2}), 0.5*max(floor, 3/(2+visit)); got != want {
				t.Fatalf("α on visit %v is %v, want %v", visit, got, want)
			}
		}
	})
}

func TestAPaceFollowsTheLastStagesVisitsAndTheKindOfMove(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		agent := newAgent(t, "q", 3, 1, falling)
		win, fall := Move{State: 0, Next: 2, Reward: 1, Terminated: true}, Move{State: 1, Next: 2, Terminated: true}
		// The stage before the last must not count.
		alphaAfter(agent, rapid.IntRange(0, 50).Draw(t, "earlier wins"), win)
		agent.Mind().SetPace(0.1, 0.1, 0)

		wins, falls := rapid.IntRange(0, 50).Draw(t, "wins"), rapid.IntRange(1, 50).Draw(t, "falls")
		alphaAfter(agent, wins, win)
		alphaAfter(agent, falls, fall)
		agent.Mind().SetPace(0.1, 0.01, 0)

		want := func(share float64, visits int) float64 {
			return 0.5 * min(topShare, share/math.Sqrt(3*float64(visits)/float64(wins+falls+1)+idleUse))
		}
		safe, gamble := alphaAfter(agent, 9, win), alphaAfter(agent, 9, fall)
		if math.Abs(safe-want(0.1, wins)) > 1e-12 || math.Abs(gamble-want(0.01, falls)) > 1e-12 {
			t.Fatalf("α is %v and %v, want %v and %v", safe, gamble, want(0.1, wins), want(0.01, falls))
		}
	})
}

func TestAPaceKeepsPartOfTheHoldUntilTheRulesChange(t *testing.T) {
	agent := newAgent(t, "q", 2, 1, falling)
	alphaAfter(agent, 10, Move{Next: 1})
	agent.Mind().SetPace(0, 0, 0.5)
	if alpha := alphaAfter(agent, 1, Move{Next: 1}); alpha != 0.5*0.5*3/12 {
		t.Errorf("α is %v at a pace", alpha)
	}
	Reconsider(agent)
	if alpha := alphaAfter(agent, 1, Move{Next: 1}); alpha != 0.5 {
		t.Errorf("α is %v under new rules", alpha)
	}
}
