package exact

import (
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
)

// This file finds the best chance of winning within a step limit, whatever the rewards are.
//
// A move is one action in one state, and its entry is its index: state × actions + action. Every
// move has just three links to where it may lead, so one with ten outcomes links to a pool: a
// made-up node that leads on to those ten. So a node is a state or a pool.
//
// The budget aborts a computation that is cancelled or takes too long. Each number passed to
// spend estimates a cost, in looks at one move.

// stepsPerRound is how many steps share one choice of moves. Choosing costs as much as
// several steps, and the longer a round is, the fewer moves can be ruled out for it.
const stepsPerRound = 48

// MostWins returns the highest chance of a win that any play has within a step limit. It is
// the backward induction of [Perfect] on the chance of a win alone, in place of the four
// numbers of a [Score], and so several times as quick.
func MostWins(model Model, maxSteps int, pause Pause) (float64, error) {
	if err := mdp.CheckModel(model); err != nil {
		return 0, err
	}
	budget := newBudget(pause)
	g := newGraph(model, budget)
	g.expectInduction(maxSteps)
	n := newWinInduction(g)
	rise := 1.0 // the most that any chance can rise in one step
	for n.stepsLeft < maxSteps && !budget.aborted() {
		steps := min(stepsPerRound, maxSteps-n.stepsLeft)
		n.chooseMoves(steps, rise)
		for range budget.spendOnEach(steps, 16) {
			n.addStep()
		}
		rise = n.lastRise()
		// Stop early once the chances have all but stopped rising.
		if rise <= faint && cannotAddUp(rise, maxSteps-n.stepsLeft, n.startChance()) {
			break
		}
	}
	return min(1, n.startChance()), budget.err
}

// winInduction works out each state's best chance of a win with one step left, then with
// two, and so on.
//
// Chances only rise, and never by more in one step than the largest rise in the step
// before. So a move that is far enough behind its state's best cannot catch up for many
// steps, and need not be looked at (Hastings, 1976). The steps are taken in rounds, and
// such moves are ruled out for a round at a time.
type winInduction struct {
	// graph has each move's chance of winning at once in place of its reward.
	*graph
	stepsLeft int
	// chance is, by node, the best chance of a win with stepsLeft.
	chance []float64
	// spare has the chances with one step fewer, until it is reused for one step more.
	spare []float64
	// stepsBeforeWin is, by state, the fewest steps that come before a winning one.
	stepsBeforeWin []int32
	// hopeful lists the states that a game can reach and then win from. Every other
	// state's chance stays 0.
	hopeful []int
	// leaders has each state's best move at the start of the round.
	leaders []stateMove
	// rivals has the other moves that may become the best during the round.
	rivals []stateMove
}

// stateMove is a copy of a move, with the state that it is made in.
type stateMove struct {
	move
	state int
}

func newWinInduction(g *graph) *winInduction {
	for entry, chance := range g.winChance {
		if g.isAllowed(entry) {
			g.moves[entry].reward = chance
		}
	}
	canWin := g.newBackSearch()
	canWin.addTargetMoves(g.winChance)
	canWin.spread(g.isAllowed)

	n := &winInduction{
		graph:          g,
		chance:         make([]float64, g.nodes()),
		spare:          make([]float64, g.nodes()),
		stepsBeforeWin: canWin.steps,
		leaders:        make([]stateMove, 0, len(canWin.order)),
	}
	for state := range g.states {
		if canWin.found[state] && g.isReachable(state) {
			n.hopeful = append(n.hopeful, state)
		}
	}
	return n
}

// chooseMoves lists the leaders and rivals for a round of so many steps, in none of which
// a chance can rise by more than maxRise.
func (n *winInduction) chooseMoves(steps int, maxRise float64) {
	n.leaders = n.leaders[:0]
	n.rivals = n.rivals[:0]
	chances := make([]float64, n.actions)
	for i := range n.budget.spendOnEach(len(n.hopeful), 2*n.actions) {
		state := n.hopeful[i]
		if int(n.stepsBeforeWin[state]) >= n.stepsLeft+steps {
			continue // it is too far from a win, so its chance stays 0
		}
		if n.chance[state] >= 1-rounding {
			n.spare[state] = n.chance[state] // the two lists swap at each step, so both must hold it
			continue                         // it is sure to win, so its chance stays 1
		}
		moves := n.movesOf(state)
		best := 0
		for action := range moves {
			chances[action] = moves[action].reward + moves[action].future(n.chance)
			if chances[action] > chances[best] {
				best = action
			}
		}
		n.leaders = append(n.leaders, stateMove{moves[best], state})
		for action := range moves {
			// A move's chance cannot rise above that of winning at once or going on. If even its
			// highest in this round is no better than the leader's now, it can be left out.
			m := &moves[action]
			ceiling := m.reward + m.chance[0] + m.chance[1] + m.chance[2]
			highest := min(ceiling, chances[action]+float64(steps)*maxRise)
			if action != best && highest > chances[best] {
				n.rivals = append(n.rivals, stateMove{*m, state})
			}
		}
	}
}

// addStep works out the chances with one step more.
func (n *winInduction) addStep() {
	for leaders := range slices.Chunk(n.leaders, statesPerBatch) {
		setChances(n.spare, leaders, n.chance)
		n.budget.spend(len(leaders) / 2)
	}
	for rivals := range slices.Chunk(n.rivals, statesPerBatch) {
		raiseChances(n.spare, rivals, n.chance)
		n.budget.spend(len(rivals) / 2)
	}
	n.chance, n.spare = n.spare, n.chance
	n.fillPools(n.chance)
	n.stepsLeft++
}

// setChances gives each move's state the chance of a win by that move.
func setChances(next []float64, moves []stateMove, chance []float64) {
	for i := range moves {
		m := &moves[i]
		next[m.state] = m.reward + m.future(chance)
	}
}

// raiseChances gives each move's state the chance of a win by that move, if it is higher.
func raiseChances(next []float64, moves []stateMove, chance []float64) {
	for i := range moves {
		m := &moves[i]
		if candidate := m.reward + m.future(chance); candidate > next[m.state] {
			next[m.state] = candidate
		}
	}
}

// lastRise returns the largest rise of any state's chance in the last step.
func (n *winInduction) lastRise() float64 {
	rise := 0.0
	for _, state := range n.hopeful {
		rise = max(rise, n.chance[state]-n.spare[state])
	}
	n.budget.spend(len(n.hopeful))
	return rise
}

// startChance returns the mean chance over the states that a game begins in.
func (n *winInduction) startChance() float64 {
	mean := 0.0
	for i, start := range n.model.Starts() {
		mean += n.model.StartChances()[i] * n.chance[start]
	}
	return mean
}
