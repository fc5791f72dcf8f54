package compare

import (
	"math"
	"sync"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
)

// answerKey is a level's true values, laid out for marking a bot quickly. A run may be
// marked after each of 10,000 episodes, which is too often to ask the world again which
// states can be reached and which actions are legal.
type answerKey struct {
	// values has an entry for each legal action in each state that can be reached.
	values []trueValue
	// choices has an entry for each action in each state where a wrong one can be taken.
	choices []choice
}

// trueValue is one entry of the true table.
type trueValue struct {
	state, action int
	value         float64
}

// choice is an action in a state where the action matters.
type choice struct {
	// visitIndex is where a bot's Visits counts the tries of this action.
	visitIndex int
	optimal    bool
}

func newAnswerKey(truth *coach.TrueValues) *answerKey {
	key := &answerKey{}
	actions := truth.Q.Actions()
	for _, state := range truth.World.Reachable() {
		var choices []choice
		canGoWrong := false
		for action := range actions {
			if !truth.World.Legal(state, action) {
				continue
			}
			key.values = append(key.values, trueValue{state: state, action: action, value: truth.Q.At(state, action)})
			optimal := truth.Optimal(state, action)
			choices = append(choices, choice{visitIndex: state*actions + action, optimal: optimal})
			if !optimal {
				canGoWrong = true
			}
		}
		if canGoWrong {
			key.choices = append(key.choices, choices...)
		}
	}
	return key
}

// rmsError returns the root mean square of a table's differences from the true values.
func (k *answerKey) rmsError(q *learner.Table) float64 {
	sum := 0.0
	for _, truth := range k.values {
		difference := q.At(truth.state, truth.action) - truth.value
		sum += float64(difference * difference)
	}
	return math.Sqrt(sum / float64(len(k.values)))
}

// optimalShare returns the share of optimal actions among the choices that a bot made
// between two counts of its visits. It returns NaN if the bot made none.
func (k *answerKey) optimalShare(before, after []int) float64 {
	var optimal, all int
	for _, choice := range k.choices {
		tries := after[choice.visitIndex] - before[choice.visitIndex]
		all += tries
		if choice.optimal {
			optimal += tries
		}
	}
	if all == 0 {
		return math.NaN()
	}
	return float64(optimal) / float64(all)
}

// problem is all that true values depend on, within one level.
type problem struct {
	gamma float64
	// predicts is whether the values are those of the random policy.
	predicts bool
	mapIndex int
	// seed is 0 unless the seed changes the world itself, as it does the bandit's.
	seed uint64
}

// answerKeys solves each problem once, however many runs ask for it at the same time.
// Its zero value is ready for use.
type answerKeys struct {
	mutex sync.Mutex
	// solvers has a function for each problem, which solves it when it is first called.
	solvers map[problem]func() (*answerKey, error)
}

// find returns the answer key for a run as it now stands.
func (k *answerKeys) find(run *training.Run, keepGoing func() bool) (*answerKey, error) {
	p := problem{gamma: run.Mind.Settings.Gamma, predicts: run.Kind.Predicts, mapIndex: run.MapIndex()}
	if run.World.Seeded() {
		p.seed = run.Seed
	}

	k.mutex.Lock()
	solve, known := k.solvers[p]
	if !known {
		yardsticks := coach.YardsticksOf(run)
		solve = sync.OnceValues(func() (*answerKey, error) {
			truth, err := yardsticks.FindTrue(keepGoing)
			if err != nil {
				return nil, err
			}
			return newAnswerKey(truth), nil
		})
		if k.solvers == nil {
			k.solvers = map[problem]func() (*answerKey, error){}
		}
		k.solvers[p] = solve
	}
	k.mutex.Unlock()

	return solve() // outside the lock, so that other problems need not wait for this one
}
