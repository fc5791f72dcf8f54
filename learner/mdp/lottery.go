package mdp

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// Lottery is a choice of one state by chance, such as the state that an episode starts
// in. Its fields are for reading only.
type Lottery struct {
	States []int
	// Chances has one for each of the States.
	Chances []float64
	// cumulative is the running sum of Chances.
	cumulative []float64
}

// NewLottery gives each state its chance. With nil chances, all are equally likely.
func NewLottery(states []int, chances []float64) *Lottery {
	if chances == nil {
		chances = slices.Repeat([]float64{1 / float64(len(states))}, len(states))
	}
	lottery := &Lottery{States: states, Chances: chances}
	sum := 0.0
	for _, chance := range chances {
		sum += chance
		lottery.cumulative = append(lottery.cumulative, sum)
	}
	return lottery
}

// draw returns the first state whose running sum reaches a random number from 0 to 1.
func (l *Lottery) draw(dice *learner.Rand) int {
	index, _ := slices.BinarySearch(l.cumulative, dice.Float64())
	last := len(l.States) - 1 // which also takes what rounding has left over
	return l.States[min(index, last)]
}
