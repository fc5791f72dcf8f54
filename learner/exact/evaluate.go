package exact

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
)

// This file scores a fixed policy exactly, with no sampling. A game here is one episode.
//
// A move is one action in one state. Every move has just three links to where it may lead, so
// one with ten outcomes links to a pool: a made-up node that leads on to those ten. So a node is
// a state or a pool.
//
// The budget aborts a computation that is cancelled or takes too long. Each number passed to
// spend estimates a cost, in looks at one move.

const (
	// negligibleChance is too small to show in any score. Dropping such chances keeps
	// long games cheap.
	negligibleChance = 1e-30
	// negligibleShare says when to stop early: once the chance of still playing is below this
	// share of the chance of having won. The rest cannot move a score's tenth digit.
	negligibleShare = 1e-12
	// statesPerBlock is how many states are skipped or visited together.
	statesPerBlock = 32
	// stepsBetweenChecks is how often to check whether the remaining steps can be skipped (see
	// steadySurvival). That is seldom enough to cost little beside the steps themselves.
	stepsBetweenChecks = 128
)

// Evaluate scores a policy, which gives an action for each state, by following
// the chance of being in each state from step to step.
func Evaluate(model Model, policy []int, maxSteps int, pause Pause) (Score, error) {
	if err := mdp.CheckModel(model); err != nil {
		return Score{}, err
	}
	budget := newBudget(pause)
	g := newPolicyGraph(model, policy, budget)
	for state := range g.states {
		if !g.moves[state].allowed() && g.isReachable(state) {
			return Score{}, fmt.Errorf("the policy takes action %d in state %d, which is not legal", policy[state], state)
		}
	}
	budget.expectAtMost(float64(maxSteps) * float64(g.nodes()+g.poolLinks()))

	f := newFlow(g)
	f.run(maxSteps)

	// Each number of a score is a sum over steps: what one step from a state adds, times the
	// mean number of steps taken from there.
	var score Score
	for state, visits := range f.visits {
		if visits > 0 {
			oneStep := Score{WinRate: g.winChance[state], EndRate: g.endChance[state], Return: g.moves[state].reward, Moves: 1}
			score.add(visits, oneStep)
		}
	}
	score.capRates() // rounding may have taken a chance above 1
	return score, budget.err
}

// flow is the chance of being in each state, as a policy is followed step by step.
//
// It takes the states in blocks, and only the blocks that the game can be in. Where nothing is
// left to chance, that is one block at a time.
type flow struct {
	// graph has one move a state: the policy's.
	*graph
	// steps counts those taken so far.
	steps int
	// chance is, by node, that of being there now.
	chance []float64
	// nextChance is where a step gathers the chances after it. Between steps it is all 0.
	nextChance []float64
	// visits is, by state, the mean number of steps taken from it so far.
	visits []float64
	// won is the chance of having won so far.
	won float64

	// successors lists, by block, the blocks that it can lead to.
	successors [][]int
	// active lists the blocks that the game can be in now.
	active []int
	// nextActive is where a step lists the blocks that it can be in afterwards.
	nextActive []int
	// listedFor is, by block, the last step for which it was listed as active.
	listedFor []int
}

func newFlow(g *graph) *flow {
	blocks := (g.states + statesPerBlock - 1) / statesPerBlock
	f := &flow{
		graph:      g,
		chance:     make([]float64, g.nodes()),
		nextChance: make([]float64, g.nodes()),
		visits:     make([]float64, g.states),
		successors: g.findBlockSuccessors(blocks),
		listedFor:  make([]int, blocks),
	}
	for i, start := range g.model.Starts() {
		f.chance[start] += g.model.StartChances()[i]
	}
	for block := range blocks {
		f.active = append(f.active, block)
	}
	return f
}

// run counts the visits that a game makes within a step limit.
func (f *flow) run(maxSteps int) {
	var before []float64
	for f.steps < maxSteps && len(f.active) > 0 && !f.budget.aborted() {
		checksNow := (f.steps+1)%stepsBetweenChecks == 0
		if checksNow {
			before = append(before[:0], f.chance...)
			f.budget.spend(len(before) / 8)
		}
		playing := f.step()
		if playing < negligibleShare*f.won {
			return
		}
		if !checksNow {
			continue
		}
		if survival, isSteady := f.steadySurvival(before); isSteady {
			f.skipAhead(survival, maxSteps-f.steps)
			return
		}
	}
}

// step takes one step, and returns the chance that the game was still on before it.
func (f *flow) step() float64 {
	f.steps++
	playing := 0.0
	for _, block := range f.active {
		inBlock := f.stepBlock(block)
		playing += inBlock
		f.budget.spend(statesPerBlock + len(f.successors[block])/2)
		if inBlock == 0 {
			continue
		}
		for _, successor := range f.successors[block] {
			if f.listedFor[successor] < f.steps {
				f.listedFor[successor] = f.steps
				f.nextActive = append(f.nextActive, successor)
			}
		}
	}
	f.drainPools(f.nextChance)
	f.chance, f.nextChance = f.nextChance, f.chance
	f.active, f.nextActive = f.nextActive, f.active
	f.nextActive = f.nextActive[:0]
	return playing
}

// stepBlock passes the chance of being in a block's states on to where their moves lead.
// It returns how much chance that was.
func (f *flow) stepBlock(block int) float64 {
	first := block * statesPerBlock
	end := min(f.states, first+statesPerBlock)
	chances := f.chance[first:end]
	moves := f.moves[first:end]
	winChances := f.winChance[first:end]
	visits := f.visits[first:end]
	next := f.nextChance

	total := 0.0
	won := 0.0
	for i, chance := range chances {
		if chance < negligibleChance {
			continue
		}
		m := &moves[i] // every move has three links, of which some may have no chance
		next[m.next[0]] += chance * m.chance[0]
		next[m.next[1]] += chance * m.chance[1]
		next[m.next[2]] += chance * m.chance[2]
		visits[i] += chance
		total += chance
		won += chance * winChances[i]
	}
	clear(chances)
	f.won += won
	return total
}

// steadySurvival reports whether the last step multiplied every state's chance by one and the
// same number, survival, which is the chance that a game lasts one more step. Every later step
// will then do so too, and need not be taken one by one. before has the chances before the last
// step.
func (f *flow) steadySurvival(before []float64) (survival float64, isSteady bool) {
	playing := 0.0
	ended := 0.0
	for state, chance := range before[:f.states] {
		playing += chance
		ended += chance * f.endChance[state]
	}
	f.budget.spend(f.states / 4)
	survival = 1 - ended/playing
	for state, chance := range before[:f.states] {
		expected := survival * chance
		isAsExpected := math.Abs(f.chance[state]-expected) <= rounding*expected
		if !isAsExpected {
			return 0, false
		}
	}
	return survival, true
}

// skipAhead adds the visits of so many steps, each of which multiplies every state's
// chance by survival.
func (f *flow) skipAhead(survival float64, steps int) {
	sum := 0.0 // of the powers of survival
	power := 1.0
	for range f.budget.spendOnEach(steps, 1) {
		sum += power
		power *= survival
		if power < negligibleChance {
			break
		}
	}
	for state := range f.visits {
		f.visits[state] += sum * f.chance[state]
	}
}

// findBlockSuccessors lists, for each block of a policy's graph, the blocks that its
// states' moves can lead to.
func (g *graph) findBlockSuccessors(blocks int) [][]int {
	ofBlock := make([][]int, blocks)
	ofPool := make([][]int, len(g.pools))
	appendSuccessors := func(list []int, entry int) []int {
		for l := range g.links(entry) {
			if g.isPool(l.next) {
				list = append(list, ofPool[l.next-g.states]...)
			} else {
				list = append(list, l.next/statesPerBlock)
			}
		}
		return list
	}
	withoutRepeats := func(list []int) []int {
		g.budget.spend(4 * len(list))
		slices.Sort(list)
		return slices.Clone(slices.Compact(list))
	}

	var list []int
	for pool := range g.budget.spendOnEach(len(g.pools), 8) {
		list = appendSuccessors(list[:0], g.entryOfPool(g.states+pool))
		ofPool[pool] = withoutRepeats(list)
	}
	for block := range g.budget.spendOnEach(blocks, statesPerBlock) {
		list = list[:0]
		for state := block * statesPerBlock; state < min(g.states, (block+1)*statesPerBlock); state++ {
			list = appendSuccessors(list, state)
		}
		ofBlock[block] = withoutRepeats(list)
	}
	return ofBlock
}

// drainPools passes the chance of being in each pool on to the states. It goes from the
// last pool to the first, as a pool may lead to an earlier one.
func (g *graph) drainPools(chance []float64) {
	for pool, links := range slices.Backward(g.pools) {
		node := g.states + pool
		inPool := chance[node]
		g.budget.spend(1)
		if inPool == 0 {
			continue
		}
		for _, l := range links {
			chance[l.next] += inPool * l.chance
		}
		chance[node] = 0
		g.budget.spend(len(links) / 2)
	}
}
