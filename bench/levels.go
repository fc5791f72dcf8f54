package main

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/game/batch"
	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// family is one kind of generated level.
type family struct {
	name        string
	maze        bool
	successRate float64
	rewards     world.Rewards
}

func families() []family {
	return []family{
		{"lake", false, 1, world.Rewards{Goal: 1}},
		{"lake, 0.8", false, 0.8, world.Rewards{Goal: 1}},
		{"lake, 1/3", false, 1.0 / 3, world.Rewards{Goal: 1}},
		{"lake, hole −1", false, 1, world.Rewards{Goal: 1, Hole: -1}},
		{"lake, hole −1, step −0.01", false, 1, world.Rewards{Goal: 1, Hole: -1, Step: -0.01}},
		{"lake, 0.8, hole −1, step −0.001", false, 0.8, world.Rewards{Goal: 1, Hole: -1, Step: -0.001}},
		{"maze", true, 1, world.Rewards{Goal: 1}},
		{"maze, 0.8, step −1", true, 0.8, world.Rewards{Goal: -1, Step: -1}},
	}
}

type size struct{ rows, cols int }

func sizes() []size { return []size{{4, 4}, {8, 8}, {6, 20}, {16, 16}, {32, 32}, {64, 64}} }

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
	near    bool // within 95% of perfect play at the bot's own γ
	nearAll bool // and of perfect play at γ = 0.9999, too
	seconds float64
}

func try(level levels.Level, recipe levels.Recipe, seed uint64) (trial, error) {
	run, err := training.Begin(level, recipe, seed)
	if err != nil {
		return trial{}, err
	}
	start := time.Now()
	run.Finish(run.Trained, nil)
	t := trial{seconds: time.Since(start).Seconds()}

	score, err := coach.ScoreOf(run.World, run.Mind.Q, nil)
	if err != nil {
		return t, err
	}
	own, err := coach.FindTruth(run.World, run.Mind.Settings.Gamma, nil)
	if err != nil {
		return t, err
	}
	patient, err := coach.FindTruth(run.World, max(run.Mind.Settings.Gamma, 0.9999), nil)
	if err != nil {
		return t, err
	}
	t.near = coach.Near(run.World, score, own.Score)
	t.nearAll = t.near && coach.Near(run.World, score, patient.Score)
	return t, nil
}

// tally sums trials.
type tally struct {
	levels, near, nearAll, tutorial int
	slowest                         float64
}

func (t *tally) add(untuned, tutorial trial) {
	count := func(n *int, passed bool) {
		if passed {
			*n++
		}
	}
	t.levels++
	count(&t.near, untuned.near)
	count(&t.nearAll, untuned.nearAll)
	count(&t.tutorial, tutorial.near)
	t.slowest = max(t.slowest, untuned.seconds)
}

type levelsCmd struct {
	Each     int    `default:"5" help:"Levels of each family and size."`
	First    uint64 `default:"1" help:"The first seed."`
	Practice *int   `help:"The untuned bot's practice, in place of its own choice."`
}

func (c levelsCmd) Run() error {
	tutorial, _ := levels.Builtin("lake")
	var all tally
	bySize := make([]tally, len(sizes()))

	fmt.Print("| untuned (tutorial) |")
	for _, s := range sizes() {
		fmt.Printf(" %d×%d |", s.rows, s.cols)
	}
	fmt.Print("\n|---|---|---|---|---|---|---|\n")
	for _, f := range families() {
		fmt.Printf("| %s |", f.name)
		for i, s := range sizes() {
			pairs, err := batch.Map(c.Each, func(n int) (pair [2]trial, err error) {
				seed := c.First + uint64(n)
				level, err := f.level(s, seed)
				for k, recipe := range []levels.Recipe{{Practice: c.Practice}, tutorial.Bot} {
					if err == nil {
						pair[k], err = try(level, recipe, seed)
					}
				}
				return pair, err
			})
			if err != nil {
				return err
			}
			var cell tally
			for _, pair := range pairs {
				for _, t := range []*tally{&cell, &bySize[i], &all} {
					t.add(pair[0], pair[1])
				}
			}
			fmt.Printf(" %d (%d) |", cell.near, cell.tutorial)
		}
		fmt.Println()
	}
	fmt.Print("| slowest run, seconds |")
	for _, t := range bySize {
		fmt.Printf(" %.2f |", t.slowest)
	}
	fmt.Printf("\n\nOf %d levels: untuned %d (%d against γ = 0.9999 too), tutorial %d.\n", all.levels, all.near, all.nearAll, all.tutorial)
	return nil
}
