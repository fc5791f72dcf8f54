//go:build !js

package cli

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// solveBySweeps runs a method of dynamic programming (Sutton & Barto, chapter 4), which sweeps
// over all the states again and again, and prints and draws where it has got to. The yardsticks
// give the world and γ, and for --json the best results that are possible there.
func (c *solveCmd) solveBySweeps(level levels.Level, yardsticks *coach.Yardsticks) error {
	if c.Policy != "" && c.Method != "" {
		return errors.New("--policy random evaluates random play and improves nothing, so leave --method out")
	}
	if c.Sweeps != nil && *c.Sweeps < 0 {
		return fmt.Errorf("--sweeps is %d; it must be 0 or more", *c.Sweeps)
	}
	w := yardsticks.World
	sweeper := exact.NewSweeper(w, c.sweepMethod(), yardsticks.Gamma)
	if err := c.runSweeps(sweeper); err != nil {
		return err
	}

	writeErr := writePicture(c.Picture, picture.OfSweeps(level, w, sweeper))
	if c.JSON {
		yardsticks.Solve(withoutPauses)
		printJSON(sweepsJSON(level, sweeper, yardsticks, c.Seed))
	} else {
		printSweeps(level, w, sweeper)
	}
	return writeErr
}

// runSweeps makes as many sweeps as --sweeps says, or else runs the method to its end.
func (c *solveCmd) runSweeps(sweeper *exact.Sweeper) error {
	var err error
	if c.Sweeps != nil {
		err = sweeper.Run(*c.Sweeps)
	} else {
		err = sweeper.Finish()
	}
	switch {
	case err == nil:
		return nil
	case sweeper.Sweeps == 0: // it failed before it began to sweep
		return fmt.Errorf("give --sweeps, as the true values are not known: %w", err)
	case c.Sweeps == nil:
		return fmt.Errorf("the values had not settled after %s, and %w; leave --method out for the exact values, or give --sweeps",
			english.Plural(sweeper.Sweeps, "sweep"), err)
	default:
		return fmt.Errorf("the values had not settled after %s, and %w; give fewer --sweeps or a lower --gamma",
			english.Plural(sweeper.Sweeps, "sweep"), err)
	}
}

func (c *solveCmd) sweepMethod() exact.Method {
	switch {
	case c.Policy != "":
		return exact.PolicyEvaluation
	case c.Method == "policy":
		return exact.PolicyIteration
	default:
		return exact.ValueIteration
	}
}

func sweepsJSON(level levels.Level, sweeper *exact.Sweeper, yardsticks *coach.Yardsticks, seed uint64) jsonObject {
	q := sweeper.Q()
	object := tableJSON(level, q, greedyScore(yardsticks.World, q), yardsticks)
	addTestedScore(object, testedScore(yardsticks.World, q, seed))
	object["policy"] = q.Greedy()
	object["v"] = jsonValues(sweeper.V)
	object["sweeps"] = sweeper.Sweeps
	object["largest_change"] = sweeper.LargestChange
	// This is the sweep after which the policy last changed, or 0 if it never has.
	object["policy_changed"] = sweeper.PolicyChanged
	if sweeper.CutShort { // sweeping took too long, so V came from the exact solver instead
		object["sweeps"] = nil
		object["largest_change"] = nil
		object["policy_changed"] = nil
	}
	return object
}

// printSweeps prints the state values so far, and the policy that is greedy for them.
func printSweeps(level levels.Level, w *world.World, sweeper *exact.Sweeper) {
	printf("%s\n", describe(level))
	printf("%s at γ = %s. %s\n\n", sweeper.Method, words.Setting(sweeper.Gamma), panels.SweepLine(sweeper))
	printMapInForce(level, world.FirstMap)
	q := sweeper.Q()
	if !w.HasMap() {
		printValueRows(w, sweeper.V, q)
		return
	}
	// A map has a layer of states for each thing that a player can be carrying, such as a key.
	startLayer := w.LayerOf(w.Starts()[0])
	printValueMap(w, startLayer, sweeper.V)
	printArrows(w, startLayer, q, q.Greedy())
}

// printValueMap prints one layer of a map, with a state value in each cell.
func printValueMap(w *world.World, layer int, values []float64) {
	const places = 4
	for cell, tile := range w.Tiles {
		if tile == world.Wall {
			printf(" %9c", tile)
		} else {
			printf(" %9s", formatPlaces(values[w.StateAt(cell, layer)], places))
		}
		if (cell+1)%w.Cols == 0 {
			printf("\n")
		}
	}
	printf("\n")
}

// printValueRows prints each state's name, value and greedy action, for a world with no map.
func printValueRows(w *world.World, values []float64, q *learner.Table) {
	rows := [][]string{{"state", "value", "greedy move"}}
	for _, state := range statesToPrint(w) {
		greedyAction := actionLabel(w, q, state, q.Best(state))
		rows = append(rows, []string{w.NumberAndName(state), formatValue(values[state]), greedyAction})
	}
	printColumns(rows)
	if len(values) > maxPrintedStates {
		printf("--json has every state.\n")
	}
}
