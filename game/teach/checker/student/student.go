// Package student is Q-learning as people write it, mistakes included, for testing the
// checker. It shares no rule with the checker.
package student

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// Loop is one training script.
type Loop struct {
	// Ways are words for what sets it apart from plain Q-learning, sound or not.
	Ways                  string
	Alpha, Gamma, Initial float64
	Games                 int
	// Trace, if set, gets each update, with q in Format.
	Trace  io.Writer
	Format string
}

func (l Loop) has(way string) bool { return strings.Contains(" "+l.Ways+" ", " "+way+" ") }

// run is a Loop under way.
type run struct {
	Loop
	q, tries         [][]float64
	dice             learner.Rand
	epsilon, earlier float64
}

// Train returns the script's table.
func (l Loop) Train(w *world.World, seed uint64) [][]float64 {
	r, game := run{Loop: l, dice: learner.NewRand(seed, 0)}, w.NewGame(learner.NewRand(seed, 1))
	if l.Trace != nil {
		fmt.Fprintln(l.Trace, "state,action,reward,next_state,terminated,q")
	}
	for played := range l.Games {
		if played == 0 || l.has("anew") {
			r.newTable(w.Size())
		}
		if r.epsilon, r.earlier = max(0.1, 1-2*float64(played)/float64(l.Games)), 0; l.has("steady") {
			r.epsilon = 0.2
		}
		state := game.Reset()
		for action, over := r.choose(state), false; !over; {
			m := *game.Step(action)
			if over = m.Over(); m.Terminated && l.has("breaks-first") {
				break
			}
			m.State = state
			next := r.choose(m.Next)
			if r.learn(m, next); !l.has("stuck") {
				state = m.Next
			}
			if action = next; !l.has("sarsa") {
				action = r.choose(state)
			}
		}
	}
	return r.q
}

func (r *run) newTable(states, actions int) {
	r.q, r.tries = make([][]float64, states), make([][]float64, states)
	for state := range states {
		r.q[state], r.tries[state] = slices.Repeat([]float64{r.Initial}, actions), make([]float64, actions)
		for action := 0; action < actions && r.has("random-start"); action++ {
			r.q[state][action] = r.dice.Float64()
		}
	}
}

func (r *run) choose(state int) int {
	row, explores := r.q[state], r.dice.Float64() < r.epsilon
	for {
		if action := r.dice.IntN(len(row)); explores != r.has("reversed") || !(row[action] < slices.Max(row)) {
			return action
		}
	}
}

func (r *run) nextValue(m learner.Move, nextAction int) float64 {
	switch row := r.q[m.Next]; {
	case m.Terminated && !r.has("terminal-kept"), m.Truncated && r.has("done"):
		return 0
	case r.has("sarsa"):
		return row[nextAction]
	case r.has("expected"):
		sum := 0.0
		for _, value := range row {
			sum += value
		}
		return (1-r.epsilon)*slices.Max(row) + r.epsilon*sum/float64(len(row))
	case r.has("same-action"):
		return row[m.Action]
	case r.has("min"):
		return slices.Min(row)
	case r.has("argmax"):
		return float64(slices.Index(row, slices.Max(row)))
	case r.has("own-max"):
		return slices.Max(r.q[m.State])
	case r.has("max-from-zero"):
		return max(0, slices.Max(row))
	default:
		return slices.Max(row)
	}
}

func (r *run) learn(m learner.Move, nextAction int) {
	entry, alpha, gamma, reward := &r.q[m.State][m.Action], r.Alpha, r.Gamma, m.Reward
	if r.tries[m.State][m.Action]++; r.has("falling") {
		alpha = math.Pow(r.tries[m.State][m.Action], -0.7)
	}
	if r.has("no-gamma") {
		gamma = 1
	}
	if r.has("late") {
		reward, r.earlier = r.earlier, reward
	} else if r.has("own-rewards") && reward == 0 {
		reward = map[bool]float64{false: -0.01, true: -1}[m.Terminated]
	}
	switch old, next := *entry, r.nextValue(m, nextAction); {
	case r.has("no-minus-old"):
		*entry += alpha * (reward + gamma*next)
	case r.has("alpha-swapped"):
		*entry = alpha*old + (1-alpha)*(reward+gamma*next)
	case r.has("bracket"):
		*entry += alpha * (reward + gamma*(next-old))
	case r.has("flipped"):
		*entry += alpha * (reward - gamma*next - old)
	case r.has("integers"):
		*entry = math.Trunc(old + alpha*(reward+gamma*next-old))
	case r.has("only-up"):
		*entry += max(0, alpha*(reward+gamma*next-old))
	default:
		*entry += alpha * (reward + gamma*next - old)
	}
	if r.has("float32") {
		*entry = float64(float32(*entry))
	}
	if r.Trace != nil {
		fmt.Fprintf(r.Trace, "%d,%d,%v,%d,%t,"+r.Format+"\n", m.State, m.Action, m.Reward, m.Next, m.Terminated || m.Truncated && r.has("done"), *entry)
	}
}
