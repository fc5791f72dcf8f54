package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

type speedCmd struct {
	Python string `default:"python3" help:"A Python with gymnasium and numba; see python/environment.yml."`
	CC     string `default:"cc" name:"cc" help:"A C compiler."`
	Rounds int    `default:"5" help:"Rounds; each times everyone once, in turn."`
}

// runner times one training run, and returns its moves a second.
type runner struct {
	name string
	time func() (float64, error)
}

// games is long enough for a steady figure. Gymnasium gets fewer, as it would
// take several minutes a round.
const games, gymnasiumGames = 500_000, 10_000

func (c speedCmd) Run() error {
	runtime.GOMAXPROCS(1)
	dir, err := os.MkdirTemp("", "qmaze-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	compiled := filepath.Join(dir, "lake8")
	if out, err := exec.Command(c.CC, "-O2", "-o", compiled, "bench/rivals/lake8.c", "-lm").CombinedOutput(); err != nil {
		return fmt.Errorf("compiling the C loop: %w\n%s", err, out)
	}

	small, _ := levels.Builtin("lake8-slippery")
	large, err := levels.RandomLake(128, 128, 0.02, 1) // few holes, so that games range widely
	if err != nil {
		return err
	}
	large.SuccessRate = small.SuccessRate
	tutorial, _ := levels.Builtin("lake")
	runners := []runner{
		{"Q-Maze", ours(small, tutorial.Bot, games)},
		{"Python over Gymnasium", rival(c.Python, "bench/rivals/lake8.py", "gymnasium", fmt.Sprint(gymnasiumGames))},
		{"the same loop under Numba", rival(c.Python, "bench/rivals/lake8.py", "numba", fmt.Sprint(games))},
		{"C, -O2, for this map alone", rival(compiled, fmt.Sprint(games))},
		{"Q-Maze, 128×128", ours(large, tutorial.Bot, games/10)},
		{"Q-Maze, on its defaults", ours(small, levels.Recipe{}, games/2)},
		{"Q-Maze, the planner", ours(small, levels.Recipe{Agent: "planner"}, games/25)},
	}
	return printSpeeds(runners, c.Rounds)
}

// printSpeeds times the runners in turn for some rounds, and sets the first against each.
func printSpeeds(runners []runner, rounds int) error {
	rates := make([][]float64, len(runners))
	for range rounds {
		for i, r := range runners {
			rate, err := r.time()
			if err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
			rates[i] = append(rates[i], rate)
		}
	}
	fmt.Println("| median | million moves a second | Q-Maze's speed against it |\n|---|---|---|")
	for i, r := range runners {
		slices.Sort(rates[i])
		fmt.Printf("| %s | %.3g | %.3g× |\n", r.name, rates[i][rounds/2]/1e6, rates[0][rounds/2]/rates[i][rounds/2])
	}
	return nil
}

func ours(level levels.Level, recipe levels.Recipe, games int) func() (float64, error) {
	return func() (float64, error) {
		run, err := training.Begin(level, recipe, 1)
		if err != nil {
			return 0, err
		}
		start := time.Now()
		run.TrainUntil(run.HasPlayed(games), nil)
		return float64(run.Steps()) / time.Since(start).Seconds(), nil
	}
}

// rival runs a program that prints its moves, seconds and wins.
func rival(program string, args ...string) func() (float64, error) {
	return func() (float64, error) {
		cmd := exec.Command(program, args...)
		cmd.Stderr = os.Stderr
		out, err := cmd.Output()
		if err != nil {
			return 0, err
		}
		var moves, seconds, wins float64
		if _, err := fmt.Sscan(string(out), &moves, &seconds, &wins); err != nil || wins == 0 {
			return 0, fmt.Errorf("it printed %q, which is not a run that learned", out)
		}
		return moves / seconds, nil
	}
}
