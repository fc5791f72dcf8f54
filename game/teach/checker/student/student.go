// Package student is Q-learning as people write it, mistakes included, for
// testing and measuring the checker. It shares no rule with the checker.
package student

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// Loop is one training script.
type Loop struct {
	// Mistake is a finding's ID, "first-max", "greedy-soon", or "" for none.
	Mistake               string
	Alpha, Gamma, Initial float64
	// Noise is added, times a random number from 0 to 1, to each starting value.
	Noise float64
	// ZeroEnds starts the rows that no move is made from at 0, as the textbook does.
	ZeroEnds, Float32 bool
	// ε falls from 1 to 0.05 over Games. Training stops early after StopAt, if that is set.
	Games, StopAt int
	// Trace, if set, gets each update, with q in Format.
	Trace  io.Writer
	Format string
}

// Train returns the script's table.
func (l Loop) Train(w *world.World, seed uint64) [][]float64 {
	states, actions := w.Size()
	dice, game := learner.NewRand(seed, 0), w.NewGame(learner.NewRand(seed, 1))
	q := make([][]float64, states)
	for state := range q {
		q[state] = make([]float64, actions)
		for action := 0; action < actions && (w.Playable(state) || !l.ZeroEnds); action++ {
			q[state][action] = l.Initial + l.Noise*dice.Float64()
		}
	}
	if l.Trace != nil {
		fmt.Fprintln(l.Trace, "state,action,reward,next_state,terminated,q")
	}
	for played := 0; played < l.Games && (l.StopAt == 0 || played < l.StopAt); played++ {
		for state, over := game.Reset(), false; !over; {
			m := game.Step(l.choose(q[state], played, &dice))
			q[state][m.Action] = l.update(q, m)
			if l.Trace != nil {
				fmt.Fprintf(l.Trace, "%d,%d,%v,%d,%t,"+l.Format+"\n", state, m.Action, m.Reward, m.Next, m.Terminated, q[state][m.Action])
			}
			state, over = m.Next, m.Terminated || m.Truncated
		}
	}
	if l.Mistake == "action-order" { // Up, Right, Down, Left
		for _, row := range q {
			slices.Reverse(row[:world.Actions])
		}
	}
	return q
}

func (l Loop) choose(row []float64, played int, dice *learner.Rand) int {
	epsilon := max(0.05, 1-float64(played)/(0.8*float64(l.Games)))
	if l.Mistake == "first-max" || l.Mistake == "greedy-soon" && played >= 10 {
		epsilon = 0
	}
	if dice.Float64() < epsilon {
		return dice.IntN(len(row))
	}
	best, ties := 0, 1
	for action := 1; action < len(row); action++ {
		if row[action] > row[best] {
			best, ties = action, 1
		} else if row[action] == row[best] && l.Mistake != "first-max" {
			ties++
			if dice.IntN(ties) == 0 {
				best = action
			}
		}
	}
	return best
}

func (l Loop) update(q [][]float64, m *learner.Move) float64 {
	old, next, gamma := q[m.State][m.Action], slices.Max(q[m.Next]), l.Gamma
	if l.Mistake == "same-action" {
		next = q[m.Next][m.Action]
	}
	if m.Terminated && l.Mistake != "terminal-kept" {
		next = 0
	}
	if l.Mistake == "no-gamma" {
		gamma = 1
	}
	target := l.stored(m.Reward + l.stored(gamma*next))
	switch l.Mistake {
	case "no-minus-old":
		return l.stored(old + l.Alpha*target)
	case "alpha-swapped":
		return l.stored(l.Alpha*old + (1-l.Alpha)*target)
	case "integers":
		return math.Trunc(old + l.Alpha*(target-old))
	default:
		return l.stored(old + l.stored(l.Alpha*l.stored(target-old)))
	}
}

func (l Loop) stored(x float64) float64 {
	if l.Float32 {
		return float64(float32(x))
	}
	return x
}
