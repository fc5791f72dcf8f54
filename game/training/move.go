package training

import (
	"math"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Chooser is who picked a move, and how.
type Chooser uint8

// The choosers. Nobody stands before the first move.
const (
	Nobody Chooser = iota
	Explored
	Exploited
	Human
)

// PlayedMove is a move as it happened.
type PlayedMove struct {
	learner.Move
	By Chooser
	// Direction is the way that the move really went.
	Direction int
	// Won is whether it reached a goal.
	Won bool
}

func lastMoveOf(game *mdp.Game, by Chooser) PlayedMove {
	return PlayedMove{game.Last, by, game.Direction, game.Won}
}

// Slipped reports whether the move went another way than intended.
func (s PlayedMove) Slipped() bool { return s.Direction != s.Action }

// Fell reports whether the move, which was made in a world, led into a hole or
// over a cliff.
func (s PlayedMove) Fell(in *world.World) bool {
	if s.By == Nobody || !in.HasMap() {
		return false
	}
	kind := in.Look(in.Landing(s.State, s.Direction), 0).Kind
	return kind == world.KindHole || kind == world.KindCliff
}

// Last returns the move that Mind.Last came from.
func (r *Run) Last() PlayedMove {
	if r.lastBy == Human {
		return lastMoveOf(r.Human, Human)
	}
	return lastMoveOf(r.Bot, r.lastBy)
}

// player picks the moves of a game. An agent is one.
type player interface {
	Act(state int) (action int, explored bool)
}

// decided is a player whose move has been picked already.
type decided int

func (d decided) Act(int) (int, bool) { return int(d), false }

// play is the one path from a move to Learn. It makes so many moves, or fewer
// if the game ends.
func (r *Run) play(game *mdp.Game, who player, moves int) (made int, over bool) {
	agent, explored := r.agent, false
	for made < moves && !over {
		var action int
		action, explored = who.Act(game.State)
		move := game.Step(action)
		agent.Learn(move)
		if r.length.quiet > 0 {
			r.length.watch(r.Mind)
		}
		made, over = made+1, move.Over()
	}
	r.lastBy = Exploited
	if explored {
		r.lastBy = Explored
	}
	return made, over
}

// endGame follows the last move of one of the bot's games.
func (r *Run) endGame() {
	r.length.quiet++
	r.Mind.NextGame()
	r.History.add(r.Bot, r.Mind)
	r.Bot.Reset()
}

// afterMove follows a move of the bot's, which may have ended its game.
func (r *Run) afterMove(over bool) {
	if over {
		r.endGame()
	}
	if r.Steps() == r.nextChange {
		r.changeMap()
	}
}

// Train lets the bot make up to so many moves. It stops early, and reports
// true, when done holds; done is asked only between games.
func (r *Run) Train(moves int, done func() bool) bool {
	if r.Bot.Steps == 0 && done() {
		return true
	}
	for moves > 0 {
		made, over := r.play(r.Bot, r.agent, min(moves, r.nextChange-r.Steps()))
		moves -= made
		r.afterMove(over)
		if over && done() {
			return true
		}
	}
	return false
}

// TrainUntil trains until done holds. A pause, if given, is called every few
// hundred moves; once it returns false, so does TrainUntil.
func (r *Run) TrainUntil(done func() bool, pause func() bool) bool {
	return r.TrainUpTo(math.MaxInt, done, pause)
}

// TrainUpTo is Finish, but stops too once the bot has made so many moves in all,
// even in the middle of a game.
func (r *Run) TrainUpTo(moves int, done func() bool, pause func() bool) bool {
	for finished := false; !finished; {
		finished = r.Train(min(256, moves-r.Steps()), done) || r.Steps() >= moves
		if pause != nil && !pause() {
			return finished
		}
	}
	return true
}

// Step lets the bot make one move.
func (r *Run) Step() { r.Train(1, func() bool { return false }) }

// StepBest lets the bot make one move without exploring. It still learns.
func (r *Run) StepBest() {
	_, over := r.play(r.Bot, decided(r.Mind.Exploit(r.Bot.State)), 1)
	r.afterMove(over)
}

// PlayHuman makes a person's move, which the bot learns from as from its own.
func (r *Run) PlayHuman(action int) {
	_, over := r.play(r.Human, decided(action), 1)
	r.lastBy, r.intervened = Human, true
	if over {
		r.HumanEpisodes++
		r.Human.Reset()
	}
}

// PlayAgainstHuman makes a move of the bot's in a person's game, where the person is its partner and
// has chosen the state that follows.
func (r *Run) PlayAgainstHuman(action, next int) {
	r.Human.ForceNext(action, next)
	r.PlayHuman(action)
}

// Abandon gives up the bot's game in progress. Its moves still count.
func (r *Run) Abandon() {
	r.History.OtherSteps += r.Bot.Steps
	r.History.OtherReturn += r.Bot.Return
	r.Bot.Reset()
}
