//go:build !js

package cli

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

type solveCmd struct {
	Level   string   `arg:"" help:"A built-in name or a file."`
	Gamma   *float64 `placeholder:"G" help:"The discount γ. Left out, it is the one that train would use."`
	Method  string   `enum:",value,policy" default:"" placeholder:"M" help:"Plan by sweeps, as Watch does: value or policy iteration."`
	Policy  string   `enum:",random" default:"" placeholder:"random" help:"Evaluate random play instead."`
	Sweeps  *int     `placeholder:"K" help:"Stop after K sweeps from zeros, each reading only the sweep before."`
	Picture fileName `placeholder:"FILE" help:"Draw the board with its values and arrows, as .svg or .png."`
	seededFlags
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
	w := world.New(level.Rules)
	plan, err := training.PlanOn(w, level.Bot, recipe)
	if err != nil {
		return err
	}
	if err = checkOutputs([]output{pictureOutput(c.Picture)}, c.Level); err != nil {
		return err
	}
	y := &coach.Yardsticks{World: w, Gamma: plan.Settings.Gamma}
	if c.Method != "" || c.Policy != "" || c.Sweeps != nil {
		return c.sweep(level, y)
	}
	if y.Gamma == 1 { // values with no limit are refused at once
		y.True, y.TrueErr = coach.FindTrueValues(w, y.Gamma, nil)
	}
	if y.TrueErr == nil {
		y.Find(nil)
	}
	if y.TrueErr != nil {
		return fmt.Errorf("the true values are not known: %w", y.TrueErr)
	}
	greedy := &y.True.Score
	if !slices.Equal(y.True.Policy, y.True.Q.Greedy()) {
		greedy = greedyScore(w, y.True.Q)
	}
	written := writePicture(c.Picture, picture.Of(level, y.World, "true values at γ = "+words.Setting(y.Gamma), y.True.Q))
	if c.JSON {
		out := tableJSON(level, y.True.Q, greedy, y)
		out["policy"], out["v"] = y.True.Policy, stateValues(y.True.Q)
		printf("%s\n", toJSON(out))
		return written
	}

	printf("%s\n\n", describe(level))
	printMapInForce(level, 0)
	printTable(y.World, y.True.Q, y.True.Policy)
	printScores(y)
	printf("%s\n", y.PerfectPlayText())
	if !level.Endless && greedy != nil && greedy.WinRate < y.True.Score.WinRate-5e-5 {
		printf("At γ = 1 dawdling ties with progress: taking the first of the tied moves wins only %.4f.\n", greedy.WinRate)
	}
	if advice := y.Flaw().TerminalText(); advice != "" {
		printf("%s\n", advice)
	}
	return written
}
