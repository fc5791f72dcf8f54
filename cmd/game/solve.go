package main

import (
	"fmt"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

type solveCmd struct {
	Level string   `arg:"" help:"A built-in name or a file."`
	Gamma *float64 `placeholder:"G" help:"The discount γ. Left out, it is the one that train would use."`
	worldFlags
	JSON bool `name:"json" help:"Print one JSON object."`
}

func (c *solveCmd) Run() error {
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	plan, err := level.Plan(levels.Recipe{Gamma: c.Gamma})
	if err != nil {
		return err
	}
	truth, err := coach.FindTruth(world.New(level.Rules), plan.Settings.Gamma, nil)
	if err != nil {
		return err
	}
	greedy, err := coach.ScoreOf(truth.World, truth.Q, nil)
	if err != nil {
		return err
	}
	if c.JSON {
		out := tableJSON(level, truth.Gamma, truth.Q, greedy)
		out["policy"], out["optimal_win_rate"] = truth.Policy, truth.Score.WinRate
		return printJSON(out)
	}

	fmt.Printf("%s\n\n", describe(level))
	printTable(level, truth.Q, truth.Policy)
	fmt.Printf("γ         %v\nWin rate  %.4f (exact)\nReturn    %.4f\n\n%s\n", truth.Gamma, truth.Score.WinRate, truth.Score.Return, truth.Ceiling())
	if greedy.WinRate < truth.Score.WinRate-5e-5 {
		fmt.Printf("At γ = 1 dawdling ties with progress: taking the first of the tied moves wins only %.4f.\n", greedy.WinRate)
	}
	return nil
}
