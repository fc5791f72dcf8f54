package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// This file plays a trace's moves to one of Q-Maze's own agents, and compares that agent's table
// with every value that the trace shows. That is how the rules are recognised which wait for later
// rewards, or which keep a count, with no second copy of them here.

// entry is an action in a state.
type entry struct{ state, action int }

// observation is a value that the trace shows an entry to hold, just after the move at an index.
type observation struct {
	entry
	value float64
	index int
}

// replayer is one of our agents, with a guess at the author's settings.
type replayer struct {
	guess
	agent learner.Agent
	// lastSeen has the latest observed value of each entry whose move has been made.
	lastSeen map[entry]float64
	// unknown has the entries whose last update the trace does not let us repeat. Each takes
	// whatever value is next observed.
	unknown map[entry]bool
	// waiting are observations that our table does not match yet. A log may print a value later
	// than the move that it belongs to.
	waiting []observation
	// largest is the size of the largest value or reward so far, which bounds the rounding errors.
	largest float64
	// confirmed counts the observations of a new value that our agent has matched.
	confirmed int
}

func (r *Replay) newReplayer(g guess) *replayer {
	p := &replayer{guess: g, lastSeen: map[entry]float64{}, unknown: map[entry]bool{}}
	p.agent = r.newAgent(g)
	return p
}

func (r *Replay) newAgent(g guess) learner.Agent {
	const anySeed = 0 // the trace chooses every action
	agent, err := learner.New(g.kind, r.states, r.actions, g.settings, anySeed)
	if err != nil {
		panic(err) // each guess is in range
	}
	return agent
}

// teach has the agent learn from the move at an index.
func (r *Replay) teach(p *replayer, index int) {
	move := r.Moves[index]
	isCut := r.endsEpisode(index) && !move.Terminated
	if follower, ok := p.agent.(learner.Follower); ok && !r.endsEpisode(index) {
		follower.Follow(r.Moves[index+1].Action)
	}
	p.agent.Learn(&learner.Move{
		State:      move.State,
		Action:     move.Action,
		Reward:     move.Reward,
		Next:       move.Next,
		Terminated: move.Terminated || (isCut && p.cutEndsEpisode),
		Truncated:  isCut,
		First:      move.First,
	})
}

// replay plays the moves from one index up to another. It returns the index of the first after
// which the trace shows a value that the agent does not have, or else the end.
func (r *Replay) replay(p *replayer, from, to int) (explained int) {
	sightings := r.Sightings
	var observations []observation
	for i := from; i < to && !r.stoppedAt(i); i++ {
		// Only the first move has sightings before it that have not been taken.
		for _, seen := range takeSightings(&sightings, r.Offset+i) {
			p.observe(observation{entry: entry{seen.State, seen.Action}, value: seen.Q, index: i}, r.printed)
		}
		move := r.Moves[i]
		own := entry{move.State, move.Action}
		if _, isKnown := p.lastSeen[own]; !isKnown {
			p.lastSeen[own] = p.value(own)
		}
		p.largest = max(p.largest, math.Abs(move.Reward))

		observations = append(observations[:0], observation{entry: own, value: move.Q, index: i})
		for _, seen := range takeSightings(&sightings, r.Offset+i+1) {
			observations = append(observations, observation{entry: entry{seen.State, seen.Action}, value: seen.Q, index: i})
		}
		// A loop may make its update a move later than ours, so a value from before ours will do.
		for _, o := range observations {
			p.observe(o, r.printed)
		}
		r.teach(p, i)
		if r.endsEpisode(i) && !move.Terminated && p.countsOnNextAction() {
			p.forgetLastUpdates(r.Moves[max(from, i+1-p.settings.N) : i+1])
		}
		if late, isLate := p.settle(i, r.endsEpisode(i), r.printed); isLate {
			return late
		}
	}
	return to
}

func (p *replayer) value(e entry) float64 { return p.agent.Mind().Q.At(e.state, e.action) }

// observe takes in an observation, and keeps it waiting unless our table matches it.
func (p *replayer) observe(o observation, printed precision) {
	_, wasTried := p.lastSeen[o.entry]
	switch {
	case !wasTried: // so this is its initial value
		p.agent.Mind().Assign(o.state, o.action, o.value)
	case p.unknown[o.entry]:
		p.agent.Mind().Assign(o.state, o.action, o.value)
		p.lastSeen[o.entry] = o.value
		delete(p.unknown, o.entry)
	case !p.matches(o, printed):
		p.waiting = append(p.waiting, o)
	}
}

// matches reports whether our table has an observed value, and counts it if that is news.
func (p *replayer) matches(o observation, printed precision) bool {
	// The author may compute in float32, whose errors add up over a long return.
	const relativeError = 1e-5
	ours := p.value(o.entry)
	p.largest = max(p.largest, math.Abs(ours))
	tolerance := relativeError*p.largest + 2*printed.errorIn(o.value)
	if !within(ours-o.value, tolerance) {
		return false
	}
	if !within(o.value-p.lastSeen[o.entry], 2*tolerance) {
		p.confirmed++
	}
	p.lastSeen[o.entry] = o.value
	return true
}

// settle drops the waiting observations that our table matches after the move at an index. It
// returns the index of one that has waited for longer than any update does, if there is one.
func (p *replayer) settle(index int, episodeEnded bool, printed precision) (late int, isLate bool) {
	if p.waitsForEnd() && !episodeEnded {
		return 0, false
	}
	p.waiting = slices.DeleteFunc(p.waiting, func(o observation) bool { return p.matches(o, printed) })
	if len(p.waiting) == 0 {
		return 0, false
	}
	oldest := p.waiting[0].index
	return oldest, episodeEnded || index-oldest >= p.settings.N
}

// forgetLastUpdates is for the last moves of an episode that was cut short. Their updates count on
// a next action that was never taken, if the program makes them at all.
func (p *replayer) forgetLastUpdates(moves []Move) {
	for _, move := range moves {
		e := entry{move.State, move.Action}
		p.agent.Mind().Assign(e.state, e.action, p.lastSeen[e])
		p.unknown[e] = true
	}
	// What was seen of them just now is newer than what was last matched.
	p.waiting = slices.DeleteFunc(p.waiting, func(o observation) bool {
		if p.unknown[o.entry] {
			p.agent.Mind().Assign(o.state, o.action, o.value)
			p.lastSeen[o.entry] = o.value
		}
		return p.unknown[o.entry]
	})
}

// replayOn goes on with the agent that has reproduced the stretches so far.
func (r *Replay) replayOn() {
	p := r.rules.replayer
	table := p.agent.Mind().Q
	if table.Actions() != r.actions {
		r.giveUpAt(0, "It takes a new action this late, and cannot be followed further.")
		return
	}
	if table.States() < r.states { // the trace has named new states
		larger := r.newAgent(p.guess)
		learner.Transfer(larger, p.agent, func(state int) (int, bool) { return state, state < table.States() })
		p.agent = larger
	}
	end := r.trainingMoves()
	explained := r.replay(p, 0, end)
	if explained < end {
		r.giveUpAt(explained, "It is "+r.Rule.Title()+" up to this move, and then no longer.")
	}
}
