//go:build !js

package cli

import (
	"errors"
	"fmt"
	"math"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// sweep is solve by one of the methods that Watch shows.
func (c *solveCmd) sweep(level levels.Level, y *coach.Yardsticks) error {
	method, sweeps := exact.ValueIteration, math.MaxInt
	switch {
	case c.Policy != "" && c.Method != "":
		return errors.New("--policy random evaluates random play and improves nothing, so leave --method out")
	case c.Sweeps != nil && *c.Sweeps < 0:
		return fmt.Errorf("--sweeps is %d; it must be 0 or more", *c.Sweeps)
	case c.Policy != "":
		method = exact.PolicyEvaluation
	case c.Method == "policy":
		method = exact.PolicyIteration
	}
	w := y.World
	y.Find(nil)
	if c.Sweeps != nil {
		sweeps = *c.Sweeps
	} else if y.True == nil {
		return fmt.Errorf("give --sweeps, as the true values are not known: %w", y.TrueErr)
	}
	s := exact.NewSweeper(w, method, y.Gamma)
	if err := s.Run(sweeps); err != nil {
		return fmt.Errorf("the values had not settled after %s, and %w; give fewer --sweeps or a lower --gamma", words.Plural(s.Sweeps, "sweep"), err)
	}
	q, written := s.Q(), writePicture(c.Picture, picture.OfSweeps(level, w, s))
	if c.JSON {
		out := tableJSON(level, q, greedyScore(w, q), y)
		out["policy"], out["v"], out["sweeps"], out["largest_change"], out["policy_changed"] = q.Greedy(), s.V, s.Sweeps, s.Change, s.PolicyChanged
		printf("%s\n", toJSON(out))
		return written
	}
	printf("%s\n%s at γ = %s. %s\n\n", describe(level), method, words.Setting(y.Gamma), panels.SweepLine(s))
	printMapInForce(level, 0)
	if !w.HasMap() {
		printStateValues(w, s.V, q)
		return written
	}
	printValues(w, s.V)
	printArrows(w, w.LayerOf(w.Starts()[0]), q, q.Greedy())
	return written
}

// printValues prints the values as a map, on the layer of the first start.
func printValues(w *world.World, values []float64) {
	for cell, tile := range w.Tiles {
		if tile == world.Wall {
			printf(" %9c", tile)
		} else {
			printf(" %9.4f", values[w.StateAt(cell, w.LayerOf(w.Starts()[0]))])
		}
		if (cell+1)%w.Cols == 0 {
			printf("\n")
		}
	}
	printf("\n")
}

// printStateValues is printValues and printArrows for a game with no map.
func printStateValues(w *world.World, values []float64, q *learner.Table) {
	printf("state        value  greedy move\n")
	for state, value := range values[:min(len(values), fewStates)] {
		printf("%5d %12.6f  %s\n", state, value, bestMove(w, q, state, q.Best(state)))
	}
	if len(values) > fewStates {
		printf("--json has every state.\n")
	}
}
