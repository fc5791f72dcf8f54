package puzzle_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/testkit"
)

// playUntil plays an attempt one piece of work at a time, until it is over or done holds.
func playUntil(attempt *puzzle.Attempt, done func() bool) {
	_ = attempt.Finish(func() bool { return !done() })
}

func TestNoBotLearnsWhileItIsJudged(t *testing.T) {
	p := puzzle.Named("thin-ice")
	attempt := testkit.Must(p.NewAttempt(*p.Answer, puzzle.Seed))
	playUntil(attempt, func() bool { return attempt.Phase == practice.Demonstrating })
	var trained [][]byte
	for _, bot := range attempt.Bots {
		trained = append(trained, testkit.Must(bot.Save()))
	}
	attempt.FinalBotsHome()
	for i, bot := range attempt.Bots {
		if !bytes.Equal(trained[i], testkit.Must(bot.Save())) {
			t.Fatalf("its test changed bot %d", i)
		}
	}
}

// A bot with nothing to choose between its moves takes the first, which is left. No map
// may be laid out so that this leads home, from the start or from a treat.
func TestTiedMovesLeadNoBotHome(t *testing.T) {
	const placings = 20
	for _, p := range puzzle.All() {
		if p.Level.Slippery() {
			continue // there a bot may slide home, whatever it chooses
		}
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(3, 4))
			for range placings {
				placing := anyPlacing(p, dice)
				attempt := testkit.Must(p.NewAttempt(placing, puzzle.Seed))
				attempt.FinalBotsHome()
				for _, test := range attempt.Watched.Episodes {
					last := test.Last
					neverTried := test.Bot.Mind.Visits[last.State*test.Bot.Mind.Q.Actions()+last.Action] == 0
					if neverTried && test.Bot.World.Tiles[test.Cell()] == p.HomeOf(0) {
						t.Fatalf("with %+v a bot gets home by a move that it never tried", placing)
					}
				}
			}
		})
	}
}

func TestAnAttemptStallsSoonAfterItsBotsStopGettingAnywhere(t *testing.T) {
	for id, wantStall := range map[string]bool{"follow-me": true, "two-doors": true, "worth-the-fine": false} {
		attempt := testkit.Must(puzzle.Named(id).NewAttempt(puzzle.Placing{}, puzzle.Seed))
		playUntil(attempt, func() bool { return attempt.MovesShown == 15 })
		if attempt.Stalled() != wantStall {
			t.Errorf("%s: stalled is %v", id, attempt.Stalled())
		}
	}
}
