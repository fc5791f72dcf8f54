package game

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
)

const (
	// rivalStride is the seconds that the rival takes over a move: a person who
	// knows the way by heart can just beat it.
	rivalStride = 0.2
	// roundsToLearn is how many rounds of practice a newborn rival needs.
	roundsToLearn = 4
)

// The rival's head starts, in the order of their buttons.
const (
	newborn = iota
	beginner
	practised
	fullyTrained
)

type racePhase int

const (
	practising racePhase = iota // the rival trains, and the player waits
	ready                       // the player's first move starts the round
	racing
	cheering // the round's last move is being acted out
)

type winner int

const (
	nobodyWon winner = iota
	youWon
	botWon
)

// raceScreen is a person against a rival bot, which is not the level's own:
// it starts from a chosen age, and practises between rounds.
type raceScreen struct {
	*Game
	player
	rival       *training.Run
	rivalWalker board.Walker
	headStart   int

	phase racePhase
	// needed is how many games such a rival takes to master the level.
	needed   *job[int]
	practice *job[bool]
	// youOut and botOut mark who has finished this round without winning.
	youOut, botOut bool
	rounds         []winner
	// overtook is the round that put the bot ahead, or 0, and overtookAfter the
	// games that it had played by then.
	overtook, overtookAfter int
}

func newRaceScreen(g *Game) *raceScreen {
	r := &raceScreen{Game: g}
	r.begin(newborn)
	return r
}

func (r *raceScreen) leave() {
	r.needed.cancel()
	r.practice.cancel()
}

func (r *raceScreen) begin(headStart int) {
	r.practice.cancel()
	run := r.stage.run
	*r = raceScreen{Game: r.Game, needed: r.needed, headStart: headStart, rival: must(training.New(run.Level, run.Plan(), run.Seed))}
}

func (r *raceScreen) advance(seconds float64, deadline time.Time) {
	switch r.phase {
	case practising:
		r.practise(deadline)
	case ready, racing:
		r.race(seconds)
	case cheering:
		r.walker.Advance(seconds)
		if r.rivalWalker.Advance(seconds); !r.walker.Busy() && !r.rivalWalker.Busy() {
			r.phase, r.practice = practising, nil
			r.rival.Human.Reset()
			r.rival.Abandon()
		}
	}
}

// practise gives the rival its head start, or its games between rounds.
func (r *raceScreen) practise(deadline time.Time) {
	truth, rival := r.stage.referee.truth, r.rival
	if r.needed == nil && truth != nil {
		r.needed = newJob(func(pause exact.Pause) (int, error) { return typicalMastery(truth, rival, pause) })
	}
	games := 50 // for a level that has no perfect play to measure by
	if r.stage.referee.trouble == nil && (len(r.rounds) > 0 || r.headStart != newborn) {
		if r.needed == nil || !r.needed.advance(deadline) {
			return
		}
		games = int(math.Ceil(float64(max(1, r.needed.result)) / roundsToLearn))
	}
	if r.practice == nil {
		done := rival.Reached(rival.Games() + games)
		if len(r.rounds) == 0 {
			done = [...]func() bool{
				newborn: rival.Reached(0), beginner: rival.Reached(games), practised: rival.Reached(3 * games), fullyTrained: rival.Trained,
			}[r.headStart]
		}
		r.practice = newJob(func(pause exact.Pause) (bool, error) { return rival.Finish(done, pause), nil })
	}
	if r.practice.advance(deadline) {
		if len(r.rounds) > 0 {
			r.queue = nil // keys meant for the last round must not start this one
		}
		r.phase, r.youOut, r.botOut = ready, false, false
		r.rival.Human.State = r.rival.Bot.State
	}
}

// typicalMastery is the median games to mastery over three seeds. One alone can
// be fifty times the usual, and would make the second round hopeless.
func typicalMastery(truth *coach.TrueValues, like *training.Run, pause exact.Pause) (int, error) {
	var games []int
	for i := range uint64(3) {
		mastery, err := truth.TrainToMastery(must(training.New(like.Level, like.Plan(), like.Seed+i)), pause)
		if err != nil {
			return 0, err
		}
		games = append(games, mastery.Games)
	}
	slices.Sort(games)
	return games[1], nil
}

func (r *raceScreen) race(seconds float64) {
	if r.youOut {
		r.queue = nil
		r.walker.Advance(seconds)
		seconds *= 4 // nobody wants to wait for the rival alone
	} else if step, moved := r.player.advance(r.Game, r.rival, seconds); moved {
		if r.phase = racing; step.Won {
			r.finish(youWon)
			return
		}
		r.youOut = step.Over()
	}
	if r.rivalWalker.Advance(seconds); r.phase != racing {
		return
	}
	if !r.botOut && !r.rivalWalker.Busy() {
		r.rival.StepBest()
		step := r.rival.Last()
		if r.rivalWalker.Begin(step, r.rival.World, rivalStride); step.Won {
			r.play(assets.FallSound)
			r.finish(botWon)
			return
		}
		r.botOut = step.Over() || r.youOut && r.rival.Bot.Moves > 40+4*r.rival.World.FewestMoves()
	}
	if r.youOut && r.botOut {
		r.finish(nobodyWon)
	}
}

func (r *raceScreen) wins(who winner) (n int) {
	for _, w := range r.rounds {
		if w == who {
			n++
		}
	}
	return n
}

func (r *raceScreen) finish(w winner) {
	r.phase, r.rounds = cheering, append(r.rounds, w)
	if r.wins(botWon) <= r.wins(youWon) {
		r.overtook = 0
	} else if r.overtook == 0 {
		r.overtook, r.overtookAfter = len(r.rounds), r.rival.Games()
	}
	r.host.Announce(fmt.Sprintf("%s You %d, bot %d. %s", r.status(), r.wins(youWon), r.wins(botWon), r.milestone()))
}
