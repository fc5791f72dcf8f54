package exact

import (
	"iter"
	"math"
	"slices"
)

// This file finds perfect play within a step limit: the play with the highest mean return,
// undiscounted. A Score holds that return, with the chances of winning and of ending, and the
// mean length.
//
// A move is one action in one state, and its entry is its index: state × actions + action. Every
// move has just three links to where it may lead, so one with ten outcomes links to a pool: a
// made-up node that leads on to those ten. So a node is a state or a pool.
//
// The budget aborts a computation that is cancelled or takes too long. Each number passed to
// spend estimates a cost, in looks at one move.

const (
	// faint is the change in one step, as a share of the largest value, that counts as none.
	faint = 1e-12
	// tolerableError is the most, as a share of the answer, that stopping early could cost
	// if a faint change went on undiminished to the step limit.
	tolerableError = 1e-6
	// mayNeverEnd is the chance of not ending above which a game is taken to go on for
	// ever, and not to be a rounding error.
	mayNeverEnd = 1e-6
)

// induction is backward induction: from the scores of perfect play with some number of
// steps left, it works out those with one step more.
//
// A state's best move seldom changes, so its other moves are looked at only when one may have
// caught up (Hastings, 1976). How much the returns changed in one step limits how much any
// move can gain on another in the next. The drift is the sum of those limits over the steps so
// far, so a move that leads by some amount stays best until the drift has grown by that
// amount.
type induction struct {
	*graph
	stepsLeft int
	// scores are, by node, those of perfect play with stepsLeft.
	scores []Score
	// spare has the scores with one step fewer, until it is reused for one step more.
	spare []Score
	// choices has one for each state that a game can reach.
	choices []choice
	drift   float64
	// leastGoOn is the lowest chance, among all moves, that the game goes on.
	leastGoOn float64
	// mostGoOn is the highest such chance.
	mostGoOn float64
	// isSteady is whether more steps have stopped making any difference.
	isSteady bool
	// onChange, if it is set, is told when a state's best action changes. The new action
	// is for stepsLeft + 1.
	onChange func(state, action int)
}

// choice is a state's best move so far, with copies of all that scoring it needs.
type choice struct {
	move
	winChance float64
	endChance float64
	state     int
	// action is −1 until the first step is added.
	action int
	// safeUntil is the drift below which no other move can have caught up.
	safeUntil float64
}

// newInduction starts with no steps left, and will be taken to at most maxSteps.
func newInduction(model Model, maxSteps int, pause Pause) *induction {
	g := newGraph(model, newBudget(pause))
	g.expectInduction(maxSteps)
	n := &induction{
		graph:     g,
		scores:    make([]Score, g.nodes()),
		spare:     make([]Score, g.nodes()),
		choices:   make([]choice, 0, len(g.model.Reachable())),
		leastGoOn: 1,
	}
	for state := range g.states {
		if g.isReachable(state) {
			n.choices = append(n.choices, choice{state: state, action: -1})
			n.spanGoOnChances(state)
		}
	}
	for _, links := range g.pools {
		n.allowForDeadEnds(slices.Values(links))
	}
	return n
}

// spanGoOnChances widens leastGoOn and mostGoOn to take in a state's moves.
func (n *induction) spanGoOnChances(state int) {
	for entry := state * n.actions; entry < (state+1)*n.actions; entry++ {
		if n.isAllowed(entry) {
			n.leastGoOn = min(n.leastGoOn, 1-n.endChance[entry])
			n.mostGoOn = max(n.mostGoOn, 1-n.endChance[entry])
			n.allowForDeadEnds(n.links(entry))
		}
	}
}

// allowForDeadEnds sets leastGoOn to 0 if any link leads to a state in which the game is over. A
// move may lead there without being marked as an ending, and that state's score stays 0 as an
// ending's does. Without this, mostGained could be too low, and a move that had caught up would
// be missed.
func (n *induction) allowForDeadEnds(links iter.Seq[link]) {
	for l := range links {
		if !n.isPool(l.next) && !n.model.Playable(l.next) {
			n.leastGoOn = 0
		}
	}
}

// leaveOutBeyond drops the states that take so many steps to reach, or more. They have no
// part in a game of that length.
func (n *induction) leaveOutBeyond(steps int) {
	before := len(n.choices)
	n.choices = slices.DeleteFunc(n.choices, func(c choice) bool { return n.model.Depth(c.state) >= steps })
	if len(n.choices) < before {
		n.leastGoOn = 0 // their scores stay 0, so coming to one is like an ending
	}
}

// mostGained returns the most that one move's return can gain on another's, when every state's
// return has changed by between lowest and highest. A move's return changes by the mean change
// in the states that it leads to, times its chance of not ending the game.
func (n *induction) mostGained(lowest, highest float64) float64 {
	// A change may be negative, so either chance may give the extreme.
	mostUp := max(n.leastGoOn*highest, n.mostGoOn*highest)
	leastUp := min(n.leastGoOn*lowest, n.mostGoOn*lowest)
	return mostUp - leastUp
}

// expectInduction tells the budget the work of looking at every move at each of so many steps.
func (g *graph) expectInduction(steps int) {
	workPerStep := len(g.model.Reachable())*g.actions + g.poolLinks()
	g.budget.expectAtMost(float64(steps) * float64(workPerStep))
}

// scoreThen returns the score of making a move, and then playing on with some scores, which
// are by node. a, b and c are those at the ends of the move's three links.
func (m *move) scoreThen(scores []Score, winChance, endChance float64) Score {
	a := &scores[m.next[0]]
	b := &scores[m.next[1]]
	c := &scores[m.next[2]]
	p := &m.chance
	return Score{
		WinRate: winChance + p[0]*a.WinRate + p[1]*b.WinRate + p[2]*c.WinRate,
		EndRate: endChance + p[0]*a.EndRate + p[1]*b.EndRate + p[2]*c.EndRate,
		Return:  m.reward + p[0]*a.Return + p[1]*b.Return + p[2]*c.Return,
		Moves:   1 + p[0]*a.Moves + p[1]*b.Moves + p[2]*c.Moves,
	}
}

// returnThen works out only the Return of scoreThen.
func (m *move) returnThen(scores []Score) float64 {
	p := &m.chance
	return m.reward + p[0]*scores[m.next[0]].Return + p[1]*scores[m.next[1]].Return + p[2]*scores[m.next[2]].Return
}

// scoreOf returns the score of one move, followed by perfect play with stepsLeft.
func (n *induction) scoreOf(state, action int) Score {
	entry := state*n.actions + action
	return n.moves[entry].scoreThen(n.scores, n.winChance[entry], n.endChance[entry])
}

// growTo adds steps until so many are left.
func (n *induction) growTo(stepsLeft int) {
	for n.stepsLeft < stepsLeft && !n.isSteady && !n.budget.aborted() {
		change := n.addStep()
		n.isSteady = n.hasStoppedChanging(change, stepsLeft-n.stepsLeft)
		n.stepsLeft++
	}
	if !n.isSteady || n.stepsLeft >= stepsLeft {
		return
	}
	// The steps that are skipped change nothing but the length of the games that never end.
	skipped := float64(stepsLeft - n.stepsLeft)
	for node := range n.scores {
		if neverEnds := 1 - n.scores[node].EndRate; neverEnds > mayNeverEnd {
			n.scores[node].Moves += skipped * neverEnds
		}
	}
	n.stepsLeft = stepsLeft
}

// addStep works out the scores with one step more, and returns the largest change in any
// state's return.
func (n *induction) addStep() float64 {
	highestChange := math.Inf(-1)
	lowestChange := math.Inf(1)
	for choices := range slices.Chunk(n.choices, statesPerBatch) {
		work := 16 + 2*len(choices) // a score has four numbers, so it costs more than one look
		for i := range choices {
			c := &choices[i]
			var best Score
			if n.drift < c.safeUntil {
				best = c.scoreThen(n.scores, c.winChance, c.endChance)
			} else {
				best = n.chooseAgain(c)
				work += 2 * n.actions
			}
			change := best.Return - n.scores[c.state].Return
			if change > highestChange {
				highestChange = change
			}
			if change < lowestChange {
				lowestChange = change
			}
			n.spare[c.state] = best
		}
		n.budget.spend(work)
		if n.budget.aborted() {
			return 0
		}
	}
	n.scores, n.spare = n.spare, n.scores
	n.drift += n.mostGained(lowestChange, highestChange)
	for pool, links := range n.pools {
		var mean Score
		for _, l := range links {
			mean.add(l.chance, n.scores[l.next])
		}
		n.scores[n.states+pool] = mean
		n.budget.spend(len(links))
	}
	return max(highestChange, -lowestChange)
}

// chooseAgain looks at all of a state's moves, and returns the best one's score.
func (n *induction) chooseAgain(c *choice) Score {
	moves := n.movesOf(c.state)
	chosen := 0
	highest := math.Inf(-1)
	secondHighest := math.Inf(-1)
	for action := range moves {
		candidate := moves[action].returnThen(n.scores)
		if candidate > highest {
			chosen = action
			secondHighest = highest
			highest = candidate
		} else if candidate > secondHighest {
			secondHighest = candidate
		}
	}

	best := n.scoreOf(c.state, chosen)
	// Returns that differ only by rounding are tied. breakTie then prefers more wins, and next
	// fewer steps.
	lowestTie := highest - rounding*math.Abs(highest)
	if secondHighest >= lowestTie {
		for action := range moves {
			if action == chosen || moves[action].returnThen(n.scores) < lowestTie {
				continue
			}
			if other := n.scoreOf(c.state, action); other.breakTie(best) > 0 {
				chosen = action
				best = other
			}
		}
	}
	best.Return = highest // even if a tie went to a move a hair lower, so that no error builds up

	// The lead over the runner-up is how far the drift may grow. After a tie there is no lead,
	// so the state is looked at again in the next step.
	c.safeUntil = n.drift + lowestTie - secondHighest
	if chosen != c.action {
		n.changeAction(c, chosen)
	}
	return best
}

func (n *induction) changeAction(c *choice, action int) {
	entry := c.state*n.actions + action
	c.action = action
	c.move = n.moves[entry]
	c.winChance = n.winChance[entry]
	c.endChance = n.endChance[entry]
	if n.onChange != nil {
		n.onChange(c.state, action)
	}
}

// cannotAddUp reports whether a change, repeated at each of so many steps, would still be too
// small to matter to an answer. That is the worst case, as no step changes any value by more
// than the largest change in the step before.
func cannotAddUp(change float64, steps int, answer float64) bool {
	return change*float64(steps) <= tolerableError*math.Abs(answer)
}

// hasStoppedChanging reports whether the last step changed next to nothing. change is the
// largest that it made to a return.
func (n *induction) hasStoppedChanging(change float64, stepsToAdd int) bool {
	if !cannotAddUp(change, stepsToAdd, n.startScore().Return) {
		return false
	}
	largestReturn := 0.0
	for i := range n.choices {
		now := &n.scores[n.choices[i].state]
		before := &n.spare[n.choices[i].state]
		if math.Abs(now.WinRate-before.WinRate) > faint || math.Abs(now.EndRate-before.EndRate) > faint {
			return false
		}
		largestReturn = max(largestReturn, math.Abs(now.Return))
	}
	return change <= faint*largestReturn
}

// startScore returns the mean score over the states that a game begins in.
func (n *induction) startScore() Score {
	var score Score
	for i, start := range n.model.Starts() {
		score.add(n.model.StartChances()[i], n.scores[start])
	}
	n.budget.spend(len(n.model.Starts()))
	score.capRates()
	return score
}
