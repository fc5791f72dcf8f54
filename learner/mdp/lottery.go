package mdp

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// Lottery is a choice of one state by chance. Its fields are for reading only.
type Lottery struct {
	States  []int
	Chances []float64
	upTo    []float64 // the running sum of Chances
}

// NewLottery gives each state its chance, or with nil chances the same one.
func NewLottery(states []int, chances []float64) *Lottery {
	if chances == nil {
		chances = slices.Repeat([]float64{1 / float64(len(states))}, len(states))
	}
	l, sum := &Lottery{States: states, Chances: chances}, 0.0
	for _, chance := range chances {
		sum += chance
		l.upTo = append(l.upTo, sum)
	}
	return l
}

func (l *Lottery) draw(dice *learner.Rand) int {
	i, _ := slices.BinarySearch(l.upTo, dice.Float64())
	return l.States[min(i, len(l.States)-1)]
}
