//go:build !js

package cli

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// solveCmd is `game solve`, which works a level's values out from its rules, with no learning.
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
	if err := requireModel(c.Level, level); err != nil {
		return err
	}
	w := world.New(level.Rules)
	gamma, err := c.discount(level)
	if err != nil {
		return err
	}
	if err := checkOutputs([]output{pictureOutput(c.Picture)}, c.Level); err != nil {
		return err
	}

	// The yardsticks are what any policy is measured against: the true (optimal) action values
	// at γ, and perfect play, which gets the best undiscounted return within the step limit.
	// They are not worked out yet.
	yardsticks := &coach.Yardsticks{World: w, Gamma: gamma}
	if c.Method != "" || c.Policy != "" || c.Sweeps != nil {
		return c.solveBySweeps(level, yardsticks)
	}
	return c.solveExactly(level, yardsticks)
}

// discount returns --gamma once it is checked, or else the γ that a bot would train with.
func (c *solveCmd) discount(level levels.Level) (float64, error) {
	var stated levels.Recipe
	if c.Gamma != nil {
		stated.Values = levels.Values{"gamma": *c.Gamma}
	}
	// A plan is every setting of a bot: as stated, or else as the level suggests, or by default.
	if err := stated.Check(); err != nil {
		return 0, err
	}
	return training.GammaFor(level.Rules, level.Bot, stated), nil
}

// solveExactly finds the true values with the fast solver, and prints and draws them.
func (c *solveCmd) solveExactly(level levels.Level, yardsticks *coach.Yardsticks) error {
	if err := yardsticks.SolveOrGiveUp(); err != nil {
		return fmt.Errorf("the true values are not known: %w", err)
	}
	truth := yardsticks.True

	// Where actions tie, the solver's policy takes the sooner reward, and the greedy
	// policy takes the first action. The solver has scored its own, so the greedy policy needs
	// scoring only if it differs.
	greedy := &truth.Score
	if !slices.Equal(truth.Policy, truth.Q.Greedy()) {
		greedy = greedyScore(yardsticks.World, truth.Q)
	}

	caption := picture.CaptionOfTruth(yardsticks.Gamma)
	writeErr := writePicture(c.Picture, picture.OfTable(level, yardsticks.World, caption, truth.Q))
	if c.JSON {
		object := tableJSON(level, truth.Q, greedy, yardsticks)
		object["policy"] = truth.Policy
		addTestedScore(object, testedScore(yardsticks.World, truth.Q, c.Seed))
		object["v"] = stateValues(truth.Q)
		printJSON(object)
	} else {
		yardsticks.LookForFlaw(withoutPauses) // a flaw is a fault of the level or of γ, whatever the bot
		printSolution(level, yardsticks, greedy)
	}
	return writeErr
}

// printSolution prints the true values and the scores. The score of their greedy policy
// is nil if it is not known.
func printSolution(level levels.Level, yardsticks *coach.Yardsticks, greedy *exact.Score) {
	truth := yardsticks.True
	printf("%s\n\n", describe(level))
	printMapInForce(level, world.FirstMap)
	printTable(yardsticks.World, truth.Q, truth.Policy)
	printScores(yardsticks)
	printf("%s\n", yardsticks.PerfectPlayText())

	// With no discount, an action that wastes a step can be worth as much as one that makes progress.
	// A policy that takes the first of the tied actions may then walk in circles until the step limit.
	greedyWinsLess := greedy != nil && greedy.WinRate < truth.Score.WinRate-visibleDifference
	if greedyWinsLess && !level.Endless {
		printf("At γ = 1 dawdling ties with progress: taking the first of the tied moves wins only %.4f.\n", greedy.WinRate)
	}
	if advice := yardsticks.Flaw().TerminalText(); advice != "" {
		printf("%s\n", advice)
	}
}
