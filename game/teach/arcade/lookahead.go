package arcade

import (
	"math/bits"

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// This file proves which moves a moment needs, by playing it again with each of them.

const (
	// horizon is how many moves ahead a loss must be certain for a move to count as fatal. The
	// work doubles or trebles with each further move.
	horizon = 10
	// replayCost is what beginning an episode again costs, in steps.
	replayCost = 20
)

// actionSet has a bit for each action.
type actionSet uint

func (s actionSet) has(action int) bool { return s&(1<<action) != 0 }
func (s actionSet) size() int           { return bits.OnesCount(uint(s)) }

// lookahead replays moments, within a budget.
type lookahead struct {
	actions int
	// stepsLeft is the budget. Once it is spent, or the work is stopped, nothing more is proved.
	stepsLeft int
	pause     job.Pause
	stopped   bool
}

func (l *lookahead) exhausted() bool { return l.stepsLeft <= 0 || l.stopped }

// replay returns a moment's game after some further actions.
func (l *lookahead) replay(m moment, further []int) mdp.Simulation {
	l.stepsLeft -= replayCost + m.step + len(further)
	if !l.pause() {
		l.stopped = true
	}
	simulation := m.replay()
	for _, action := range further {
		simulation.Step(action)
	}
	return simulation
}

// scoring returns the actions that raise the score at once.
func (l *lookahead) scoring(m moment) actionSet {
	var set actionSet
	for action := range l.actions {
		simulation := l.replay(m, nil)
		game := world.EpisodeOf(simulation)
		before := game.Score()
		simulation.Step(action)
		if game.Score() > before {
			set |= 1 << action
		}
	}
	return set
}

// surviving returns the actions after which some play lasts to the horizon. It returns none if the
// budget ran out before that was settled.
func (l *lookahead) surviving(m moment) actionSet {
	var set actionSet
	for action := range l.actions {
		path := append(make([]int, 0, horizon), action)
		if l.survives(m, l.replay(m, nil), path) {
			set |= 1 << action
		}
	}
	if l.exhausted() {
		return 0
	}
	return set
}

// survives searches depth first for a way to the horizon that begins with a path of actions. The
// simulation has taken all of them but the last.
func (l *lookahead) survives(m moment, simulation mdp.Simulation, path []int) bool {
	result := simulation.Step(path[len(path)-1])
	if result.Terminated {
		return result.Won
	}
	if result.Truncated || len(path) == horizon {
		return true
	}
	// The bot's own choice comes first, as that is the likeliest to last.
	first := m.episode.bot.Mind.Q.Best(simulation.State())
	for i := range l.actions {
		if l.exhausted() {
			return false
		}
		if i > 0 {
			simulation = l.replay(m, path)
		}
		action := (first + i) % l.actions
		if l.survives(m, simulation, append(path, action)) {
			return true
		}
	}
	return false
}
