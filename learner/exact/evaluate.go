package exact

import (
	"fmt"
	"math"
	"slices"
)

// Score is how a policy does, averaged exactly over every way a game can go.
type Score struct {
	// WinRate is the chance of a win within the step limit.
	WinRate float64
	// EndRate is the chance that the game ends, won or lost, within the limit.
	EndRate float64
	// Return is the mean score: the sum of a game's rewards, undiscounted.
	Return float64
	// Steps is the mean length of a game.
	Steps float64
}

const (
	// negligible is a chance too small to show in any score. Dropping it keeps
	// long games cheap.
	negligible = 1e-30
	// fewGoingOn is the share of the finished games below which those still going
	// on cannot move a score's tenth digit.
	fewGoingOn = 1e-12
)

// Evaluate scores a policy, which gives an action for each state, by following
// the chance of being in each state from move to move.
func Evaluate(model Model, policy []int, maxSteps int, pause Pause) (Score, error) {
	pace := pacer{pause: pause}
	g := newGraph(model, policy, &pace)
	for state := 0; state < g.states && pace.err == nil; state++ {
		if math.IsInf(g.moves[state].reward, -1) {
			return Score{}, fmt.Errorf("the policy takes action %d in state %d, which is not legal", policy[state], state)
		}
	}
	// Chances are by node. The states are taken a block at a time, and only the blocks
	// that the game can be in, as on firm ground it is in one place.
	now, next, visits := make([]float64, g.nodes()), make([]float64, g.nodes()), make([]float64, g.states)
	for i, start := range g.Starts() {
		now[start] += g.StartChances()[i]
	}
	leadsTo := g.blockLinks(&pace)
	due, dueAt := make([]int, len(leadsTo)), make([]int, len(leadsTo)) // dueAt is the step that a block is next due in
	for block := range due {
		due[block] = block
	}
	var after []int
	wins := 0.0
	for step := 0; step < maxSteps && len(due) > 0 && pace.err == nil; step++ {
		playing := 0.0
		for _, block := range due {
			from, to := block*blockSize, min(g.states, (block+1)*blockSize)
			held, won := spread(g.moves[from:to], g.wins[from:to], now[from:to], visits[from:to], next)
			playing, wins = playing+held, wins+won
			for i := 0; i < len(leadsTo[block]) && held > 0; i++ {
				if other := leadsTo[block][i]; dueAt[other] <= step {
					dueAt[other], after = step+1, append(after, other)
				}
			}
			pace.spend(blockSize + len(leadsTo[block]))
		}
		if g.drainPools(next, &pace); playing < fewGoingOn*wins {
			break
		}
		now, next, due, after = next, now, after, due[:0]
	}

	var score Score
	for state, times := range visits {
		score = score.plus(times, Score{g.wins[state], g.ends[state], g.moves[state].reward, 1})
	}
	score.WinRate, score.EndRate = min(score.WinRate, 1), min(score.EndRate, 1)
	return score, pace.err
}

const blockSize = 32

// spread moves the chance of being in some states on to where their moves lead, and
// adds it to their visits. It returns how much that was, and how much of it won.
func spread(moves []move, wins, now, visits, next []float64) (held, won float64) {
	moves, wins, visits = moves[:len(now)], wins[:len(now)], visits[:len(now)]
	for i, chance := range now {
		if chance < negligible {
			continue
		}
		m := &moves[i]
		next[m.next[0]] += chance * m.chance[0]
		next[m.next[1]] += chance * m.chance[1]
		next[m.next[2]] += chance * m.chance[2]
		visits[i] += chance
		held, won = held+chance, won+chance*wins[i]
	}
	clear(now)
	return held, won
}

// blockLinks lists, for each block of states with one move each, the blocks that
// those can lead to.
func (g *graph) blockLinks(pace *pacer) [][]int {
	blocks := (g.states + blockSize - 1) / blockSize
	lists, poolLists := make([][]int, blocks), make([][]int, len(g.pools))
	gather := func(to []int, entry int) []int {
		for l := range g.links(entry) {
			if l.next >= g.states {
				to = append(to, poolLists[l.next-g.states]...)
			} else {
				to = append(to, l.next/blockSize)
			}
		}
		slices.Sort(to)
		pace.spend(8 + len(to))
		return slices.Compact(to)
	}
	for i := range poolLists {
		poolLists[i] = gather(nil, g.states+i)
	}
	for state := 0; state < g.states && pace.err == nil; state++ {
		lists[state/blockSize] = gather(lists[state/blockSize], state)
	}
	return lists
}

// drainPools passes the chance of being in each pool on to the states.
func (g *graph) drainPools(chance []float64, pace *pacer) {
	for i := len(g.pools) - 1; i >= 0 && pace.spend(1); i-- {
		if held := chance[g.states+i]; held > 0 {
			for _, l := range g.pools[i] {
				chance[l.next] += held * l.chance
			}
			chance[g.states+i] = 0
			pace.spend(len(g.pools[i]) / 2)
		}
	}
}
