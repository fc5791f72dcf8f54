package main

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

var softmaxKind = learner.Kind{
	Name: "softmax", Title: "Softmax",
	Make: func(b learner.Base) learner.Agent { return &softmax{b, 1} },
}

// Act picks each move with a chance in proportion to exp(Q / temperature).
func (a *softmax) Act(state int) (action int, explored bool) {
	total := 0.0
	for candidate, value := range a.Q.Row(state) {
		weight := math.Exp((value - a.Q.Max(state)) / a.temperature)
		total += weight
		if a.Rand.Float64()*total < weight {
			action = candidate
		}
	}
	return action, a.Q.At(state, action) < a.Q.Max(state)
}

// Learn is Q-learning's.
func (a *softmax) Learn(move *learner.Move) {
	a.Update(move, a.Q.Best(move.Next), a.Q.Max(move.Next))
	a.temperature = max(0.01, 0.999*a.temperature)
}

// Save and Load make it a learner.Keeper, as the temperature is its own.
func (a *softmax) Save() any { return a.temperature }

func (a *softmax) Load(read func(into any) error) error { return read(&a.temperature) }
