package training

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/levels"
)

// maxExperimentStates is the most states that all the bots' tables may cover, added up,
// which keeps an experiment to about 100 MB.
const maxExperimentStates = 1 << 20

// Experiment trains many bots in step with each other, so that they can be watched. Each bot
// is a [Run]. Bots that differ only in their seeds make up a [Crowd].
//
// An experiment may also compare two ways to learn. Take Q-learning against SARSA on 20
// seeds. Side 0 is a crowd of 20 Q-learning bots, and side 1 a crowd of 20 SARSA bots. The
// [Contrast] is the one thing in which the sides differ, here the agent. The two bots that
// share a seed are a [Pair], so there are 20 pairs. Without a contrast there is only side 0.
type Experiment struct {
	// Sides has the bots of each crowd, in the order of their seeds.
	Sides [][]*Run
	// Pairs has a pair for each seed, or is nil if there is only one crowd.
	Pairs []*Pair

	// bands caches each side's learning curve: the median and the spread of its bots' results
	// over time. [Experiment.Bands] extends it as they train.
	bands [2][]Bands
	// falls counts each side's falls into holes and over cliffs.
	falls [2]fallCounter
}

// NewExperiment starts size bots on each side, with seeds that count up from seed. The plan
// gives side 0's agent and settings. The level must pass its Check, and the contrast may be
// nil.
func NewExperiment(level levels.Level, plan Plan, contrast *Contrast, seed uint64, size int) (*Experiment, error) {
	crowd, err := NewCrowd(level, plan, seed, size)
	if err != nil {
		return nil, err
	}
	plans, err := plansOfSides(plan, contrast)
	if err != nil {
		return nil, err
	}
	if err := checkRoom(crowd, len(plans)); err != nil {
		return nil, err
	}

	e := &Experiment{}
	for side, sidePlan := range plans {
		sideCrowd, err := crowd.WithPlan(sidePlan)
		if err != nil {
			return nil, err
		}
		e.Sides = append(e.Sides, sideCrowd.Bots())
		e.falls[side] = newFallCounter(size)
	}
	if contrast != nil {
		for i := range size {
			e.Pairs = append(e.Pairs, newPair(*contrast, e.Sides[0][i], e.Sides[1][i]))
		}
	}
	return e, nil
}

func plansOfSides(plan Plan, contrast *Contrast) ([]Plan, error) {
	if contrast == nil {
		return []Plan{plan}, nil
	}
	both, err := contrast.Plans(plan)
	return both[:], err
}

// checkRoom refuses crowds whose tables would take too much memory. One bot on each
// side is always allowed.
func checkRoom(crowd *Crowd, sides int) error {
	states, _ := crowd.firstMap().Size()
	bots := crowd.Size * sides
	if crowd.Size > 1 && bots*states > maxExperimentStates {
		return fmt.Errorf("%s bots are too many for a level of %s states; there is room for %d",
			english.Count(bots), english.Count(states), maxExperimentStates/states)
	}
	return nil
}

// history returns the results of the i-th bot of a side. Two bots that learn from the same
// moves have equal results in training, so their pair gives the results of test episodes instead.
func (e *Experiment) history(side, i int) *History {
	if e.Pairs != nil {
		return e.Pairs[i].history(side)
	}
	return &e.Sides[side][i].History
}

// episodesOf returns how many episodes the i-th bot, or the i-th pair, has finished.
func (e *Experiment) episodesOf(i int) int {
	if e.Pairs != nil {
		return e.Pairs[i].Episodes()
	}
	return e.Sides[0][i].Episodes()
}

// Episodes returns how many episodes every bot has finished.
func (e *Experiment) Episodes() int {
	fewest := math.MaxInt
	for i := range e.Sides[0] {
		fewest = min(fewest, e.episodesOf(i))
	}
	return fewest
}

// Train lets each bot take up to so many steps. A bot stops once it has finished so many
// episodes, and Train reports true when none is left to move. An episodes of 0 means no
// limit. It must not be negative.
func (e *Experiment) Train(steps, episodes int) bool {
	for range steps {
		anyMoved := false
		for i := range e.Sides[0] {
			if episodes == 0 || e.episodesOf(i) < episodes {
				e.step(i)
				anyMoved = true
			}
		}
		if !anyMoved {
			return true
		}
	}
	return false
}

// step moves the i-th bot, or the i-th pair.
func (e *Experiment) step(i int) {
	if e.Pairs != nil {
		e.Pairs[i].Step()
	} else {
		e.Sides[0][i].Step()
	}
	for side, bots := range e.Sides {
		e.falls[side].observe(i, bots[i])
	}
}
