package learner

import (
	"cmp"
	"slices"
)

// model is what a planning agent remembers of how its moves turned out. It is built
// from experience alone: no agent ever sees the rules.
//
// A move's newest outcome gets a share of 1 / min(tries, memory). With a memory of 1
// that is the model of Sutton & Barto's section 8.2, which holds what each move did
// last. With a long memory it holds how often each outcome has come.
type model struct {
	actions int
	// outcomes has a list for each move, at state × actions + action. It is empty until
	// the move has been tried.
	outcomes [][]outcome
	// visited are the states in which some move has been tried, the oldest first.
	visited []int
	// size is the number of outcomes in all the lists.
	size int
}

// outcome is one way that a move has turned out.
type outcome struct {
	next       int32
	terminated bool
	// reward is the mean of those that came with it.
	reward float64
	// weight is how many times it has come, until older tries begin to fade.
	weight float64
}

const (
	// maxOutcomes is enough for the largest level on ice, and bounds a saved bot's size.
	// Beyond it, a move's lightest outcome makes way for a new one.
	maxOutcomes = 3 << 20
	// faintWeight is the weight below which a faded outcome is dropped.
	faintWeight = 1e-12
)

// newModel returns an empty model for the states and actions of a table.
func newModel(q *Table) model {
	return model{actions: q.Actions(), outcomes: make([][]outcome, q.entries())}
}

// outcomesOf returns the ways that a move has turned out.
func (m *model) outcomesOf(state, action int) []outcome { return m.outcomes[state*m.actions+action] }

// knows reports whether a move has been tried.
func (m *model) knows(state, action int) bool { return len(m.outcomesOf(state, action)) > 0 }

// setOutcomes replaces a move's outcomes with at least one.
func (m *model) setOutcomes(state, action int, outcomes []outcome) {
	if !m.knows(state, action) && !m.hasVisited(state) {
		m.visited = append(m.visited, state)
	}
	m.size += len(outcomes) - len(m.outcomesOf(state, action))
	m.outcomes[state*m.actions+action] = outcomes
}

func (m *model) hasVisited(state int) bool {
	for action := range m.actions {
		if m.knows(state, action) {
			return true
		}
	}
	return false
}

// learn adds a move's outcome. memory is the most tries of one move that count in full.
func (m *model) learn(move *Move, memory int) {
	// Leave room for this try, which weighs 1. With a memory of 1 that drops every older
	// outcome.
	outcomes := fade(m.outcomesOf(move.State, move.Action), float64(memory-1))
	index := slices.IndexFunc(outcomes, func(o outcome) bool {
		return int(o.next) == move.Next && o.terminated == move.Terminated
	})
	if index < 0 {
		if m.size >= maxOutcomes && len(outcomes) > 0 {
			outcomes = withoutLightest(outcomes)
		}
		index = len(outcomes)
		outcomes = append(outcomes, outcome{next: int32(move.Next), terminated: move.Terminated, reward: move.Reward})
	}
	seen := &outcomes[index]
	seen.weight++
	seen.reward += (move.Reward - seen.reward) / seen.weight
	m.setOutcomes(move.State, move.Action, outcomes)
}

// fade scales a move's outcomes down until their weights sum to no more than a limit.
func fade(outcomes []outcome, limit float64) []outcome {
	total := 0.0
	for _, o := range outcomes {
		total += o.weight
	}
	if total <= limit {
		return outcomes
	}
	for i := range outcomes {
		outcomes[i].weight *= limit / total
	}
	return slices.DeleteFunc(outcomes, func(o outcome) bool { return o.weight < faintWeight })
}

func withoutLightest(outcomes []outcome) []outcome {
	lightest := slices.MinFunc(outcomes, func(a, b outcome) int { return cmp.Compare(a.weight, b.weight) })
	return slices.DeleteFunc(outcomes, func(o outcome) bool { return o == lightest })
}

// predict returns the reward R and the best next value, max Q(S′, a), of a move that
// has been tried. Where it has turned out in several ways, both are means.
func (m *model) predict(state, action int, q *Table) (reward, best float64) {
	weights := 0.0
	for _, o := range m.outcomesOf(state, action) {
		weights += o.weight
		reward += float64(o.weight * o.reward)
		best += float64(o.weight * o.bestNext(q))
	}
	return reward / weights, best / weights
}

// bestNext returns the highest value of the state that an outcome leads to. That is 0
// if the episode ends there, as it also does where every action is forbidden.
func (o outcome) bestNext(q *Table) float64 {
	best := q.Max(int(o.next))
	if o.terminated || best == forbidden {
		return 0
	}
	return best
}

// leadsTo reports whether a move may lead to a state with the episode still going on.
func (m *model) leadsTo(state, action, next int) bool {
	return slices.ContainsFunc(m.outcomesOf(state, action), func(o outcome) bool {
		return int(o.next) == next && !o.terminated
	})
}

// randomState draws one of the visited states.
func (m *model) randomState(random *Rand) int { return m.visited[random.IntN(len(m.visited))] }

// randomAction draws one of the actions that have been tried in a visited state.
func (m *model) randomAction(state int, random *Rand) int {
	for {
		action := random.IntN(m.actions)
		if m.knows(state, action) {
			return action
		}
	}
}
