package main

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// family is one kind of generated level.
type family struct {
	name        string
	maze        bool
	successRate float64
	rewards     world.Rewards
}

func lake(successRate float64) family {
	return family{fmt.Sprintf("lake, %.2g", successRate), false, successRate, world.Rewards{Goal: 1}}
}

func firmFamilies() []family {
	return []family{
		{"lake", false, 1, world.Rewards{Goal: 1}},
		{"lake, hole −1", false, 1, world.Rewards{Goal: 1, Hole: -1}},
		{"lake, hole −1, step −0.001", false, 1, world.Rewards{Goal: 1, Hole: -1, Step: -0.001}},
		{"maze", true, 1, world.Rewards{Goal: 1}},
		{"maze, step −1", true, 1, world.Rewards{Goal: -1, Step: -1}},
	}
}

type size struct{ rows, cols int }

func (f family) level(s size, seed uint64) (levels.Level, error) {
	level, err := levels.RandomLake(s.rows, s.cols, levels.DefaultHoles, seed)
	if f.maze {
		level, err = levels.RandomMaze(s.rows, s.cols, seed)
	}
	level.SuccessRate, level.Rewards = f.successRate, f.rewards
	return level, err
}

// trial is how one bot did on one level.
type trial struct {
	// near is whether it won at least 95% as often as the true values do. Where
	// those never win, or tiles have rewards of their own, it goes by the score.
	near    bool
	seconds float64
}

func try(level levels.Level, agent string, seed uint64) (trial, error) {
	run, err := training.Begin(level, levels.Recipe{Agent: agent}, seed)
	if err != nil {
		return trial{}, err
	}
	start := time.Now()
	run.TrainUntil(run.Trained, nil)
	seconds := time.Since(start).Seconds()

	score, err := coach.ScoreOf(run.World, run.Mind.Q, nil)
	if err != nil {
		return trial{}, err
	}
	truth, err := coach.FindTrueValues(run.World, run.Mind.Settings.Gamma, nil)
	if err != nil {
		return trial{}, err
	}
	if level.Endless || truth.Score.WinRate == 0 || len(level.LettersWithOwnReward()) > 0 {
		return trial{coach.Near(run.World, score, truth.Score), seconds}, nil
	}
	return trial{score.WinRate > 0 && score.WinRate >= 0.95*truth.Score.WinRate, seconds}, nil
}

// tryMany counts the trials that come near, on seeds from 1, and times the slowest.
func tryMany(seeds int, agent string, level func(seed uint64) (levels.Level, error)) (near int, slowest float64, err error) {
	trials, err := batch.Map(seeds, func(i int) (trial, error) {
		l, err := level(uint64(i + 1))
		if err != nil {
			return trial{}, err
		}
		return try(l, agent, uint64(i+1))
	})
	for _, t := range trials {
		if t.near {
			near++
		}
		slowest = max(slowest, t.seconds)
	}
	return near, slowest, err
}

// tabulate prints how many levels of each family and side an agent learns.
func tabulate(families []family, sides []int, each int, agent string) error {
	header := []string{"of " + fmt.Sprint(each)}
	for _, side := range sides {
		header = append(header, fmt.Sprintf("%d×%[1]d", side))
	}
	printHeader(header)
	learned, slowest := 0, make([]float64, len(sides))
	for _, f := range families {
		fmt.Printf("| %s |", f.name)
		for i, side := range sides {
			near, seconds, err := tryMany(each, agent, func(seed uint64) (levels.Level, error) { return f.level(size{side, side}, seed) })
			if err != nil {
				return err
			}
			learned, slowest[i] = learned+near, max(slowest[i], seconds)
			fmt.Printf(" %d |", near)
		}
		fmt.Println()
	}
	fmt.Print("| slowest run, seconds |")
	for _, seconds := range slowest {
		fmt.Printf(" %.1f |", seconds)
	}
	fmt.Printf("\n\n%d of %d in all.\n", learned, each*len(sides)*len(families))
	return nil
}

func printHeader(names []string) {
	rule := "|"
	for _, name := range names {
		fmt.Printf("| %s ", name)
		rule += "---|"
	}
	fmt.Printf("|\n%s\n", rule)
}

type iceCmd struct {
	Each  int    `default:"20" help:"Lakes of each success rate and side."`
	Sides []int  `default:"8,12,16,24,32"`
	Agent string `help:"An agent in place of the default."`
}

func (c iceCmd) Run() error {
	return tabulate([]family{lake(0.8), lake(1.0 / 3)}, c.Sides, c.Each, c.Agent)
}

type firmCmd struct {
	Each  int   `default:"5" help:"Levels of each family and side."`
	Sides []int `default:"4,8,16,32,64,128"`
}

func (c firmCmd) Run() error { return tabulate(firmFamilies(), c.Sides, c.Each, "") }
