package screens

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner/exact"
)

const (
	// rivalStride is the seconds that the rival takes over a move: a person who
	// knows the way by heart can just beat it.
	rivalStride = 0.2
	// roundsToLearn is how many rounds of training a newborn rival needs.
	roundsToLearn = 4
	// restSeconds without a key must pass between rounds, so that no move meant
	// for one starts the next.
	restSeconds = 0.8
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
	preparing racePhase = iota // the rival trains, and the player waits
	ready                      // the player's first move starts the round
	racing
	cheering // the round's last move is being acted out
)

type winner int

const (
	nobodyWon winner = iota
	youWon
	botWon
)

// round is who won one, and how many games the rival had played by then.
type round struct {
	winner             winner
	games              int
	youScore, botScore float64
}

// race is a person against a rival bot, which is not the level's own: it starts
// from a chosen age, and trains between rounds.
type race struct {
	base
	// lesson is how many games the rival plays between rounds.
	lesson *job.Job[int]
	match
}

type match struct {
	player
	rival       *training.Run
	rivalWalker board.Walker
	headStart   int

	phase    racePhase
	training *job.Job[bool]
	rest     float64
	// youOut and botOut mark who has finished this round without winning.
	youOut, botOut bool
	// youScore and botScore decide a round on an endless level.
	youScore, botScore float64
	rounds             []round
}

func newRace(b base) *race {
	r := &race{base: b}
	r.begin(newborn)
	return r
}

func (r *race) Leave() {
	r.lesson.Cancel()
	r.training.Cancel()
}

func (r *race) begin(headStart int) {
	r.training.Cancel()
	r.match = match{headStart: headStart, rival: r.ws.NewRival()}
}

func (r *race) Advance(seconds float64, deadline time.Time) {
	r.clock += seconds
	switch r.phase {
	case preparing:
		r.rest -= seconds
		if len(r.queue) > 0 && len(r.rounds) > 0 {
			r.queue, r.rest = nil, restSeconds
		}
		if r.prepare(deadline) && r.rest <= 0 {
			r.phase, r.youOut, r.botOut, r.youScore, r.botScore = ready, false, false, 0, 0
			r.rival.Human.State = r.rival.Bot.State
		}
	case ready, racing:
		r.run(seconds)
	case cheering:
		r.walker.Advance(seconds)
		r.rivalWalker.Advance(seconds)
		if !r.walker.Busy() && !r.rivalWalker.Busy() {
			r.phase, r.training, r.rest = preparing, nil, restSeconds
			r.rival.Human.Reset()
			r.rival.Abandon()
		}
	}
}

// prepare gives the rival its head start, or its games between rounds, and
// reports whether it has had them.
func (r *race) prepare(deadline time.Time) bool {
	rival := r.rival
	if len(r.rounds) == 0 && r.headStart == newborn {
		return true
	}
	if r.lesson == nil {
		r.lesson = job.New(func(pause exact.Pause) (int, error) { return lessonLength(rival, pause), nil })
	}
	if !r.lesson.Advance(deadline) {
		return false
	}
	if r.training == nil {
		games := r.lesson.Result
		done := rival.Reached(rival.Games() + games)
		if len(r.rounds) == 0 {
			done = [...]func() bool{beginner: rival.Reached(games), practised: rival.Reached(3 * games), fullyTrained: rival.Trained}[r.headStart]
		}
		r.training = job.New(func(pause exact.Pause) (bool, error) { return rival.Finish(done, pause), nil })
	}
	return r.training.Advance(deadline)
}

// lessonLength is a round's share of the median games to mastery over three seeds.
// One alone can be fifty times the usual, and would make the second round hopeless.
func lessonLength(like *training.Run, pause exact.Pause) int {
	const unmeasured = 50                                      // for a level whose true values are not known
	like, _ = training.New(like.Level, like.Plan(), like.Seed) // it may have raced already; the plan is its own
	truth, err := coach.FindTrueValues(like.World, like.Mind.Settings.Gamma, pause)
	var all []coach.Mastery
	if err == nil {
		all, err = truth.Masteries(like, 3, pause)
	}
	if err != nil {
		return unmeasured
	}
	slices.SortFunc(all, func(a, b coach.Mastery) int { return a.Games - b.Games })
	return int(math.Ceil(float64(max(1, all[1].Games)) / roundsToLearn))
}

// move is the player's, which the rival learns from.
func (r *race) move(action int) training.Step {
	r.rival.Play(action)
	r.ws.See(r.rival)
	return r.rival.Last()
}

func (r *race) run(seconds float64) {
	endless := r.rival.World.Endless
	if r.youOut {
		r.queue = nil
		r.walker.Advance(seconds)
		seconds *= 4 // nobody wants to wait for the rival alone
	} else if step, moved := r.advance(&r.base, seconds, r.move); moved {
		r.phase, r.youOut, r.youScore = racing, step.Over() && (endless || !step.Won), r.youScore+step.Reward
		if step.Won && !endless {
			r.finish(youWon)
		}
	}
	r.rivalWalker.Advance(seconds)
	if r.phase != racing {
		return
	}
	if !r.botOut && !r.rivalWalker.Busy() {
		r.rival.StepBest()
		step := r.rival.Last()
		r.rivalWalker.Begin(step, r.rival.World, rivalStride)
		r.botScore += step.Reward
		if step.Won && !endless {
			r.shell.Play(assets.FallSound)
			r.finish(botWon)
			return
		}
		r.botOut = step.Over() || !endless && r.youOut && r.rival.Bot.Moves > 40+4*r.rival.World.FewestMoves()
	}
	switch {
	case !r.youOut || !r.botOut:
	case !endless || r.youScore == r.botScore:
		r.finish(nobodyWon)
	case r.youScore > r.botScore:
		r.finish(youWon)
	default:
		r.finish(botWon)
	}
}

func (r *race) finish(w winner) {
	r.phase, r.rounds = cheering, append(r.rounds, round{w, r.rival.Games(), r.youScore, r.botScore})
	r.shell.Announce(fmt.Sprintf("%s You %d, bot %d. %s", r.status(), wins(r.rounds, youWon), wins(r.rounds, botWon), milestone(r.rounds, r.headStart)))
}

func wins(rounds []round, who winner) (n int) {
	for _, r := range rounds {
		if r.winner == who {
			n++
		}
	}
	return n
}
