package main

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

type sweepingCmd struct {
	Lakes int `default:"9" help:"Lakes at each success rate."`
}

func (c sweepingCmd) Run() error {
	fmt.Println("| 32×32, median moves to learn the level | q | sweeping | ratio |\n|---|---|---|---|")
	for _, f := range []family{lake(1), lake(0.8)} {
		var medians [2]int
		for i, agent := range []string{"q", "sweeping"} {
			moves, err := batch.Map(c.Lakes, func(n int) (int, error) { return movesToMastery(f, agent, uint64(n+1)) })
			if err != nil {
				return err
			}
			slices.Sort(moves)
			medians[i] = moves[len(moves)/2]
		}
		fmt.Printf("| %s | %s | %s | %.3f |\n", f.name, words.Count(medians[0]), words.Count(medians[1]), float64(medians[1])/float64(medians[0]))
	}
	return nil
}

// movesToMastery counts a run that never gets there at its whole length.
func movesToMastery(f family, agent string, seed uint64) (int, error) {
	level, err := f.level(size{32, 32}, seed)
	if err != nil {
		return 0, err
	}
	run, err := training.Begin(level, levels.Recipe{Agent: agent}, seed)
	if err != nil {
		return 0, err
	}
	truth, err := coach.FindTrueValues(run.World, run.Mind.Settings.Gamma, nil)
	if err != nil {
		return 0, err
	}
	mastery, err := truth.TrainToMastery(run, nil)
	return mastery.Steps, err
}
