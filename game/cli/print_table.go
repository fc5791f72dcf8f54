//go:build !js

package cli

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file prints Q-tables in the terminal. A world (a level's states, actions and rewards)
// either has a map, which is a grid of cells, or is only a list of states, as blackjack is. A
// state is "playable" if the episode is not over there.

// The most that is printed of a table, so that it stays within a few screens. The rest
// is left to --json.
const (
	// maxPrintedMapStates is the most states that a map may have for its values to be printed.
	maxPrintedMapStates = 72
	// maxPrintedLayers is the most copies of a map that are printed. A map has a layer
	// for each thing that a player can be carrying, such as a key.
	maxPrintedLayers = 8
	// maxPrintedStates is the most rows that are printed for a world with no map.
	maxPrintedStates = 120
	// maxPrintedActions is the most actions that get a column each.
	maxPrintedActions = 10
)

// printTable prints a Q-table and its policy: on a map as arrows and, if the map is
// small, as values too; for any other world as a row for each state.
func printTable(w *world.World, q *learner.Table, policy []int) {
	if !w.HasMap() {
		printStateRows(w, q, policy, statesToPrint(w))
		return
	}
	layers := reachableLayers(w)
	for _, layer := range layers[:min(len(layers), maxPrintedLayers)] {
		printArrows(w, layer, q, policy)
	}
	if len(layers) > maxPrintedLayers {
		printf("--json has the whole table, with %s.\n\n", english.Plural(len(layers)-maxPrintedLayers, "more layer"))
	}
	if q.States() <= maxPrintedMapStates {
		printCellRows(w, q)
	}
}

// reachableLayers returns the layers that some episode can get to.
func reachableLayers(w *world.World) []int {
	var layers []int
	for _, state := range w.Reachable() {
		layer := w.LayerOf(state)
		if !slices.Contains(layers, layer) {
			layers = append(layers, layer)
		}
	}
	return layers
}

// printArrows prints one layer of a map, with the policy's action in each cell.
func printArrows(w *world.World, layer int, q *learner.Table, policy []int) {
	if w.Layers() > 1 {
		printf("%s:\n", w.LayerName(layer))
	}
	for cell, tile := range w.Tiles {
		state := w.StateAt(cell, layer)
		switch {
		case !w.Playable(state) || w.Look(cell, layer).Kind == world.KindPortal:
			printf(" %c", tile) // no action is chosen here, so show the map's own character
		case math.IsNaN(q.Max(state)):
			printf(" ·") // the cell has no value, so no action is best
		case q.Prefers(state) || policy[state] != q.Best(state):
			// Prefers is false if all actions tie, and Best is then the first. A policy that takes
			// another has broken the tie on purpose, as the solver's does, so its arrow is shown.
			printf(" %s", w.ActionSymbol(policy[state]))
		default:
			printf(" ·") // all actions tie, and the policy merely took the first
		}
		if (cell+1)%w.Cols == 0 {
			printf("\n")
		}
	}
	printf("\n")
}

// printCellRows prints the action values of every state of a map.
func printCellRows(w *world.World, q *learner.Table) {
	printf("state  cell    ")
	for _, name := range w.ActionNames() {
		printf(" %11s", name)
	}
	for state := range q.States() {
		printf("\n%5d  %-8s", state, w.StateName(state))
		for _, value := range q.Row(state) {
			printf(" %11s", formatValue(value))
		}
		if tile := w.TileOf(state); tile != world.Floor {
			printf("  %c", tile)
		}
		if w.Layers() > 1 {
			printf("  %s", w.LayerName(w.LayerOf(state)))
		}
	}
	printf("\n\n")
}

// printStateRows prints some states, each with what it senses, its best action and its value
// and, if the actions are few, the value of each.
func printStateRows(w *world.World, q *learner.Table, policy, states []int) {
	actionColumns := w.ActionNames()
	if len(actionColumns) > maxPrintedActions {
		actionColumns = nil
	}
	header := []string{"state"}
	for _, sensor := range w.Sensors() {
		header = append(header, sensor.Name)
	}
	rows := [][]string{slices.Concat(header, []string{"best move", "value"}, actionColumns)}
	for _, state := range states {
		row := []string{w.NumberAndName(state)}
		for i := range w.Sensors() {
			row = append(row, w.Parts()[i].Label(w.PartsOf(state)[i]))
		}
		row = append(row, actionLabel(w, q, state, policy[state]), formatValue(q.Max(state)))
		for action := range actionColumns {
			if w.Legal(state, action) {
				row = append(row, formatValue(q.At(state, action)))
			} else {
				row = append(row, "not legal")
			}
		}
		rows = append(rows, row)
	}
	printColumns(rows)
	if q.States() > maxPrintedStates || actionColumns == nil {
		printf("--json has the whole table.\n")
	}
	printf("\n")
}

// printPredictions prints the state values that a bot has learned for the random policy,
// beside the true ones. If those are not known, truth is nil.
func printPredictions(w *world.World, q *learner.Table, truth *coach.TrueValues) {
	rows := [][]string{{"state", "V", "true V"}}
	for _, state := range statesToPrint(w) {
		trueValue := "not known"
		if truth != nil {
			trueValue = formatValue(truth.Q.Max(state))
		}
		rows = append(rows, []string{w.NumberAndName(state), formatValue(q.Max(state)), trueValue})
	}
	printColumns(rows)
	if q.States() > maxPrintedStates {
		printf("--json has every state.\n")
	}
	printf("\n")
}

// printColumns prints rows of cells, with each column aligned on the right.
func printColumns(rows [][]string) {
	const gap = 2
	table := tabwriter.NewWriter(stdout, 0, 0, gap, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t")+"\t")
	}
	_ = table.Flush() // stdout remembers any error
}

// statesToPrint returns every state of a small world. Of a large one it returns the
// first states that an episode can reach.
func statesToPrint(w *world.World) []int {
	count, _ := w.Size()
	var states []int
	for state := 0; state < count && len(states) < maxPrintedStates; state++ {
		reachable := w.Depth(state) >= 0 // the fewest steps from a start, or −1
		if reachable || count <= maxPrintedStates {
			states = append(states, state)
		}
	}
	return states
}

// mostTriedStates returns as many states as are printed, in order, of those that a bot has tried most.
func mostTriedStates(mind *learner.Mind) []int {
	var states []int
	for state := range mind.Q.States() {
		if mind.VisitsTo(state) > 0 {
			states = append(states, state)
		}
	}
	slices.SortStableFunc(states, func(a, b int) int { return mind.VisitsTo(b) - mind.VisitsTo(a) })
	states = states[:min(len(states), maxPrintedStates)]
	slices.Sort(states)
	return states
}

// actionLabel names a policy's action in a state, or says why it means nothing there.
func actionLabel(w *world.World, q *learner.Table, state, action int) string {
	if !w.Playable(state) {
		return "(over)"
	}
	if math.IsNaN(q.Max(state)) {
		return "(none)"
	}
	// Prefers is false if all the legal actions have one value, and Best is then the first of
	// them. But it is also false if only one action is legal, which is no tie. So look for a later
	// action of the same value.
	tiesWithLater := slices.Contains(q.Row(state)[action+1:], q.Max(state))
	if action == q.Best(state) && !q.Prefers(state) && tiesWithLater {
		return "(all tie)"
	}
	return w.Actions()[action].Name
}

// valuePlaces is the decimal places of a value in a printed table.
const valuePlaces = 6

func formatValue(value float64) string { return formatPlaces(value, valuePlaces) }

// formatPlaces writes a value to so many decimal places. At γ = 1 a state that no episode
// reaches may have no limit to its value, and the solver then gives NaN.
func formatPlaces(value float64, places int) string {
	if math.IsNaN(value) {
		return "no limit"
	}
	return fmt.Sprintf("%.*f", places, value)
}
