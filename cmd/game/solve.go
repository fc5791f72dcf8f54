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
	var recipe levels.Recipe
	if c.Gamma != nil {
		recipe.Values = levels.Values{"gamma": *c.Gamma}
	}
	plan, err := level.Plan(recipe)
	if err != nil {
		return err
	}
	y := &coach.Yardsticks{World: world.New(level.Rules), Gamma: plan.Settings.Gamma}
	y.True, err = coach.FindTrueValues(y.World, y.Gamma, nil)
	if err != nil {
		return fmt.Errorf("the true values are not known: %w", err)
	}
	y.Find(nil)
	greedy := greedyScore(y.World, y.True.Q)
	if c.JSON {
		out := tableJSON(level, y.True.Q, greedy, y)
		out["policy"] = y.True.Policy
		printf("%s\n", toJSON(out))
		return nil
	}

	printf("%s\n\n", describe(level))
	printMapInForce(level, 0)
	printTable(y.World, y.True.Q, y.True.Policy)
	printScores(y)
	printf("%s\n", y.Ceiling())
	if !level.Endless && greedy != nil && greedy.WinRate < y.True.Score.WinRate-5e-5 {
		printf("At γ = 1 dawdling ties with progress: taking the first of the tied moves wins only %.4f.\n", greedy.WinRate)
	}
	if advice := y.Flaw().Try(); advice != "" {
		printf("%s\n", advice)
	}
	return nil
}
