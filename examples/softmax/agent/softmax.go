// Package agent is a learning rule that is written outside package learner.
package agent

import (
	"math"

	"github.com/qmaze/qmaze/learner"
)

// softmax is Q-learning that explores by value: the better a move looks, the
// more often it is picked (Sutton & Barto, section 2.8). It cools as it learns.
type softmax struct {
	learner.Base
	temperature float64
}

// The temperature starts at the size of the maze's reward, where all moves are about as
// likely. It falls a little at each move, until it is nearly greedy.
const (
	firstTemperature = 1
	lastTemperature  = 0.01
	cooling          = 0.999
)

// Softmax describes the agent to the rest of the program.
var Softmax = learner.Kind{
	Name:      "softmax",
	Title:     "Softmax",
	Idea:      "Picks each move by how good it looks, and grows greedier as it cools. It has no use for ε.",
	NextLabel: "best next",
	Make:      func(base learner.Base) learner.Agent { return &softmax{Base: base, temperature: firstTemperature} },
}

// Act picks each move with a chance in proportion to exp(Q / temperature).
func (a *softmax) Act(state int) (action int, explored bool) {
	total := 0.0
	for candidate, value := range a.Q.Row(state) {
		// Taking the maximum away changes no chance, and keeps exp from overflowing.
		weight := math.Exp((value - a.Q.Max(state)) / a.temperature)
		// Each candidate takes over with its share of the weights so far. At the end that
		// has given each its share of them all.
		total += weight
		if a.Rand.Float64()*total < weight {
			action = candidate
		}
	}
	return action, a.Q.At(state, action) < a.Q.Max(state)
}

// Learn is Q-learning's: Update does the sum, with the best next value. Then it cools.
func (a *softmax) Learn(move *learner.Move) {
	a.Update(move, a.Q.Best(move.Next), a.Q.Max(move.Next))
	a.temperature = max(lastTemperature, cooling*a.temperature)
}

// Save and Load make it a learner.Keeper, as the temperature is its own.
func (a *softmax) Save() any { return a.temperature }

func (a *softmax) Load(read func(into any) error) error { return read(&a.temperature) }
