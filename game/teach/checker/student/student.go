// Package student is Q-learning as people write it, mistakes included, for testing the
// checker, which judges such programs by their tables and their logs. It shares no code
// with the checker, so that they cannot share a bug.
package student

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Loop is one training script.
type Loop struct {
	// Quirks lists, with spaces between, the quirks that set the script apart from plain
	// Q-learning. These are sound:
	//
	//	sarsa, expected  it is SARSA, or Expected SARSA
	//	steady           ε is constant, where otherwise it falls
	//	falling          α falls with the visits to each state and action
	//	random-start     the table begins with random values
	//	own-rewards      it learns from a penalty where the level pays 0
	//	done             it treats the step limit as the end of the episode
	//	float32          the table holds float32
	//
	// These are mistakes in the loop:
	//
	//	anew          each episode has a new table
	//	stuck         state = next_state is missing
	//	breaks-first  it breaks before an episode's last update
	//	reversed      it explores with the chance 1 − ε
	//	late          it learns from the reward of the step before
	//
	// The mistakes in the update are no-gamma, which leaves out the discount, and those
	// that the methods nextValue and newValue spell out, such as min and no-minus-old.
	Quirks string

	Alpha float64
	Gamma float64
	// Initial is the value that the whole table begins with.
	Initial float64
	// Episodes is the number of episodes to train for.
	Episodes int

	// Trace, if not nil, is sent a line of CSV for each update.
	Trace io.Writer
	// Format is the verb, such as "%.2f", with which that line gives the new value.
	Format string
}

// script is a Loop that is running.
type script struct {
	Loop
	quirks []string
	random learner.Rand
	q      [][]float64
	// visits counts the updates of each state and action.
	visits  [][]float64
	epsilon float64
	// previousReward is that of the episode's step before this one.
	previousReward float64
}

func (s *script) has(quirk string) bool { return slices.Contains(s.quirks, quirk) }

// Train runs the script, and returns its table.
func (l Loop) Train(w *world.World, seed uint64) [][]float64 {
	// The script and the environment draw different random numbers from the one seed.
	const (
		scriptStream      = 0
		environmentStream = 1
	)
	s := script{Loop: l, quirks: strings.Fields(l.Quirks), random: learner.NewRand(seed, scriptStream)}
	game := w.NewGame(learner.NewRand(seed, environmentStream)) // like a Gymnasium env
	if l.Trace != nil {
		fmt.Fprintln(l.Trace, "state,action,reward,next_state,terminated,q")
	}
	for episode := range l.Episodes {
		if episode == 0 || s.has("anew") {
			s.newTable(w.Size())
		}
		// ε falls from 1 to 0.1 over the first half or so of training.
		s.epsilon = max(0.1, 1-2*float64(episode)/float64(l.Episodes))
		if s.has("steady") {
			s.epsilon = 0.2
		}
		s.playEpisode(game)
	}
	return s.q
}

func (s *script) newTable(states, actions int) {
	s.q = make([][]float64, states)
	s.visits = make([][]float64, states)
	for state := range states {
		s.q[state] = slices.Repeat([]float64{s.Initial}, actions)
		s.visits[state] = make([]float64, actions)
		if s.has("random-start") {
			for action := range actions {
				s.q[state][action] = s.random.Float64()
			}
		}
	}
}

func (s *script) playEpisode(game *mdp.Game) {
	s.previousReward = 0
	state := game.Reset()
	action := s.chooseAction(state)
	for {
		move := *game.Step(action)
		if move.Terminated && s.has("breaks-first") {
			return
		}
		move.State = state // the script's own idea of it, which may be stuck
		nextAction := s.chooseAction(move.Next)
		s.learn(move, nextAction)
		if !s.has("stuck") {
			state = move.Next
		}
		if s.has("sarsa") {
			action = nextAction
		} else {
			action = s.chooseAction(state)
		}
		if move.Over() {
			return
		}
	}
}

// chooseAction is ε-greedy. It breaks ties at random, by drawing until it has a best action.
func (s *script) chooseAction(state int) int {
	row := s.q[state]
	explores := s.random.Float64() < s.epsilon
	if s.has("reversed") {
		explores = !explores
	}
	for {
		action := s.random.IntN(len(row))
		// Asked this way round, a NaN in the row makes no action worse, so the loop still ends.
		isWorse := row[action] < slices.Max(row)
		if explores || !isWorse {
			return action
		}
	}
}

// learn makes one update, and logs it.
func (s *script) learn(move learner.Move, nextAction int) {
	s.visits[move.State][move.Action]++
	alpha := s.Alpha
	if s.has("falling") {
		const decay = 0.7 // Q-learning converges with any power above 0.5 and up to 1
		alpha = math.Pow(s.visits[move.State][move.Action], -decay)
	}
	gamma := s.Gamma
	if s.has("no-gamma") {
		gamma = 1
	}
	old := s.q[move.State][move.Action]
	value := s.newValue(old, s.reward(move), s.nextValue(move, nextAction), alpha, gamma)
	if s.has("float32") {
		value = float64(float32(value))
	}
	s.q[move.State][move.Action] = value
	s.previousReward = move.Reward

	if s.Trace != nil {
		done := move.Terminated || (move.Truncated && s.has("done"))
		fmt.Fprintf(s.Trace, "%d,%d,%v,%d,%t,"+s.Format+"\n", move.State, move.Action, move.Reward, move.Next, done, value)
	}
}

// reward returns the reward that the script learns from.
func (s *script) reward(move learner.Move) float64 {
	// The script's own rewards, for an ending that pays nothing and for any other such step.
	const (
		losingPenalty = -1
		stepPenalty   = -0.01
	)
	penalised := s.has("own-rewards") && move.Reward == 0
	switch {
	case s.has("late"):
		return s.previousReward
	case penalised && move.Terminated:
		return losingPenalty
	case penalised:
		return stepPenalty
	default:
		return move.Reward
	}
}

// nextValue returns what the script takes as the value of the next state.
func (s *script) nextValue(move learner.Move, nextAction int) float64 {
	row := s.q[move.Next]
	switch {
	case move.Terminated && !s.has("terminal-kept"):
		return 0
	case move.Truncated && s.has("done"):
		return 0
	case s.has("sarsa"):
		return row[nextAction]
	case s.has("expected"):
		sum := 0.0
		for _, value := range row {
			sum += value
		}
		return (1-s.epsilon)*slices.Max(row) + s.epsilon*sum/float64(len(row))
	case s.has("same-action"):
		return row[move.Action]
	case s.has("min"):
		return slices.Min(row)
	case s.has("argmax"):
		return float64(slices.Index(row, slices.Max(row)))
	case s.has("own-max"):
		return slices.Max(s.q[move.State])
	case s.has("max-from-zero"):
		return max(0, slices.Max(row))
	default:
		return slices.Max(row)
	}
}

// newValue is the script's update rule. The last case is the correct one.
func (s *script) newValue(old, reward, next, alpha, gamma float64) float64 {
	switch {
	case s.has("no-minus-old"):
		return old + alpha*(reward+gamma*next)
	case s.has("alpha-swapped"):
		return alpha*old + (1-alpha)*(reward+gamma*next)
	case s.has("bracket"):
		return old + alpha*(reward+gamma*(next-old))
	case s.has("flipped"):
		return old + alpha*(reward-gamma*next-old)
	case s.has("integers"):
		return math.Trunc(old + alpha*(reward+gamma*next-old))
	case s.has("only-up"):
		return old + max(0, alpha*(reward+gamma*next-old))
	default:
		return old + alpha*(reward+gamma*next-old)
	}
}
