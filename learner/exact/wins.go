package exact

import (
	"math"
	"slices"
)

// MostWins returns the most that any play can win within a step limit. It is the
// backward induction of [Perfect] on one number in place of four, and so several
// times as quick.
func MostWins(model Model, maxSteps int, pause Pause) (float64, error) {
	pace := pacer{pause: pause}
	g := newGraph(model, nil, &pace)
	for entry, wins := range g.wins {
		if m := &g.moves[entry]; !math.IsInf(m.reward, -1) {
			m.reward = wins
		}
	}
	var leaders []leader
	for state := range g.states {
		if g.Depth(state) >= 0 {
			leaders = append(leaders, leader{state: state})
		}
	}
	now, next := make([]float64, g.nodes()), make([]float64, g.nodes())
	wins, drift := 0.0, 0.0
	for left := 0; left < maxSteps && pace.spend(16+len(g.Starts())); left++ {
		rise := 0.0
		for some := range slices.Chunk(leaders, stride) {
			most, work := g.addWinningMove(some, now, next, drift)
			if rise = max(rise, most); !pace.spend(work) {
				break
			}
		}
		now, next, drift, wins = next, now, drift+rise, 0
		g.fillPools(now, &pace)
		for i, start := range g.Starts() {
			wins += g.StartChances()[i] * now[start]
		}
		if rise <= faint && cannotAddUp(rise, maxSteps-left, wins) {
			break
		}
	}
	return min(1, wins), pace.err
}

// leader is a state's best move. No other can catch up with it, and so none need
// be looked at, until the drift reaches until (Hastings, 1976). The drift is the
// sum, over the moves added so far, of the spread of the changes in value.
type leader struct {
	move
	state int
	until float64
}

// addWinningMove works some states' next values out, and returns the largest rise.
func (g *graph) addWinningMove(leaders []leader, now, next []float64, drift float64) (rise float64, work int) {
	for i := range leaders {
		l := &leaders[i]
		best := l.reward + l.future(now)
		if drift >= l.until {
			moves, chosen, second := g.moves[l.state*g.actions:][:g.actions], 0, math.Inf(-1)
			best, work = second, work+len(moves)
			for action := range moves {
				if value := moves[action].reward + moves[action].future(now); value > best {
					chosen, best, second = action, value, best
				} else if value > second {
					second = value
				}
			}
			if l.until = drift + best - second; l.until > drift {
				l.move = moves[chosen]
			}
		}
		if next[l.state] = best; best-now[l.state] > rise {
			rise = best - now[l.state]
		}
	}
	return rise, work + len(leaders)/2
}
