package play

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// round is a person's games that are rated together: one on a map, and more where each is short.
// All that it knows follows from its moves.
type round struct {
	work *workspace.Workspace
	// seed draws the world, where each round has another.
	seed  uint64
	moves []training.PlayedMove
	// botSteps is how many steps of its own the level's bot had taken at the last of them.
	botSteps int

	// stranger learns in place of the level's bot: on a bandit, whose machines are new, and where
	// that bot predicts random play, and the person plays in its place. It is nil elsewhere.
	stranger *training.Run
	// rival plays the same machines, on a bandit. It is nil elsewhere.
	rival *training.Run
	// offered is the bot's move that waits for a reply, where the person is its partner.
	offered int
}

// newRound returns a round in which nobody has moved.
func newRound(work *workspace.Workspace, seed uint64) *round {
	r := &round{work: work, seed: seed, offered: stage.None, botSteps: work.Run().Steps()}
	own := work.Run()
	switch {
	case own.Level.Seeded():
		runningMeans := levels.Values{"alpha": 1, "alpha_hold": 1, "initial": 0}
		r.stranger = must.Get(training.Begin(own.Level, levels.Recipe{Agent: "q", Values: runningMeans}, seed))
		r.rival = must.Get(training.Begin(own.Level, levels.Recipe{Agent: "ucb", Values: runningMeans}, seed))
	case own.Kind.Predicts && !r.replying():
		r.stranger = must.Get(training.Begin(own.Level, levels.Recipe{Agent: "q", Values: levels.Values{"initial": 0}}, seed))
	}
	return r
}

// run returns the bot that learns from the round.
func (r *round) run() *training.Run { return cmp.Or(r.stranger, r.work.Run()) }

// length is how many games it has.
func (r *round) length() int { return r.run().World.EpisodesPerRound() }

// unrated is how many of them come first, and are for exploring.
func (r *round) unrated() int {
	if r.rival != nil {
		return r.length() / 2
	}
	return 0
}

// played is how many have ended.
func (r *round) played() int {
	games := 0
	for _, move := range r.moves {
		if move.Over() {
			games++
		}
	}
	return games
}

func (r *round) over() bool { return r.played() >= r.length() }

// last returns the latest move. Before the first, it is by Nobody.
func (r *round) last() training.PlayedMove {
	if len(r.moves) == 0 {
		return training.PlayedMove{}
	}
	return r.moves[len(r.moves)-1]
}

// replying reports whether the person plays against the bot, and not in its place.
func (r *round) replying() bool { return r.run().Level.Partners() != nil }

// score is the sum of the person's rewards.
func (r *round) score() float64 {
	sum := 0.0
	for _, move := range r.moves {
		sum += move.Reward
	}
	if r.replying() {
		return -sum // they were the bot's
	}
	return sum
}

// turn returns what the person has to choose from.
func (r *round) turn() stage.Turn {
	run := r.run()
	if !r.replying() {
		return stage.TurnAt(run.World, run.Human.State)
	}
	turn := stage.Turn{World: run.World, State: run.Human.State}
	for _, reply := range r.replies() {
		turn.Actions = append(turn.Actions, reply.Action)
	}
	return turn
}

func (r *round) replies() []world.Reply {
	if r.offered == stage.None {
		return nil
	}
	return r.run().World.Replies(r.run().Human.State, r.offered)
}

// choose makes the person's move, which is one of their turn's.
func (r *round) choose(action int) {
	if !r.replying() {
		r.play(func(run *training.Run) { run.PlayHuman(action) })
		return
	}
	replies := r.replies()
	reply := replies[slices.IndexFunc(replies, func(reply world.Reply) bool { return reply.Action == action })]
	r.play(func(run *training.Run) { run.PlayAgainstHuman(r.offered, reply.Next) })
	r.offer()
}

// offer has the bot make its best move, if the person is its partner. One that ends the game
// needs no reply.
func (r *round) offer() {
	r.offered = stage.None
	if !r.replying() || r.over() {
		return
	}
	r.work.Bot.Teach(func(run *training.Run) { r.offered = run.Mind.Exploit(run.Human.State) })
	if len(r.replies()) == 0 {
		r.play(func(run *training.Run) { run.PlayHuman(r.offered) })
		r.offered = stage.None
	}
}

// play makes a move in the run that learns, and records it.
func (r *round) play(move func(*training.Run)) {
	if r.stranger != nil {
		move(r.stranger)
	} else {
		r.work.Bot.Teach(move)
	}
	if r.rival != nil {
		r.rival.Step()
	}
	run := r.run()
	r.work.Fog.See(run.World, run.Last())
	r.moves = append(r.moves, run.Last())
	r.botSteps = r.work.Run().Steps()
}

// saved returns the round as a scene has it. level is the level's fingerprint.
func (r *round) saved(level string) *scene.Round {
	saved := &scene.Round{Level: level, Seed: r.seed, BotSteps: r.botSteps}
	for _, m := range r.moves {
		saved.Moves = append(saved.Moves, scene.Move{
			State: m.State, Action: m.Action, Direction: m.Direction, Reward: m.Reward, Next: m.Next,
			Terminated: m.Terminated, Truncated: m.Truncated, Won: m.Won,
		})
	}
	if r.offered != stage.None {
		saved.Offered = new(r.offered)
	}
	return saved
}

// resumeRound returns a round of the level in hand as it was saved, or nil if it cannot go on.
func resumeRound(work *workspace.Workspace, saved *scene.Round) *round {
	r := newRound(work, saved.Seed)
	for _, m := range saved.Moves {
		if !r.resumeMove(m) {
			return nil
		}
	}
	r.botSteps = saved.BotSteps
	if r.stranger != nil {
		return r
	}
	if saved.Offered != nil {
		r.offered = *saved.Offered
	}
	if !r.fitsTheBot() {
		return nil
	}
	return r
}

// resumeMove takes up a saved move, and reports whether it is one that this world has.
func (r *round) resumeMove(m scene.Move) bool {
	w := r.run().World
	states, actions := w.Size()
	inRange := min(m.State, m.Next, m.Action, m.Direction) >= 0 && max(m.State, m.Next) < states && max(m.Action, m.Direction) < actions
	if !inRange || r.over() || !w.Legal(m.State, m.Action) {
		return false
	}
	// The level's own bot has learned from it already. A stranger learns from it again.
	if r.stranger != nil {
		if m.State != r.stranger.Human.State {
			return false
		}
		r.choose(m.Action)
		return true
	}
	move := learner.Move{State: m.State, Action: m.Action, Reward: m.Reward, Next: m.Next, Terminated: m.Terminated, Truncated: m.Truncated}
	r.moves = append(r.moves, training.PlayedMove{Move: move, By: training.Human, Direction: m.Direction, Won: m.Won})
	return true
}

// fitsTheBot reports whether the level's bot stands where the round left it.
func (r *round) fitsTheBot() bool {
	run := r.run()
	if r.over() {
		// What is said of a finished round was true of the table as it then was.
		return run.Steps() == r.botSteps && run.HumanEpisodes > 0 && run.Human.Steps == 0
	}
	if r.replying() && !slices.Contains(stage.TurnAt(run.World, run.Human.State).Actions, r.offered) {
		return false
	}
	underWay := 0
	for _, move := range slices.Backward(r.moves) {
		if move.Over() {
			break
		}
		underWay++
	}
	return run.Human.Steps == underWay && (underWay == 0 || run.Human.State == r.last().Next)
}
