//go:build !js

package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// stdout keeps its first error, which the last Flush reports. So a failed write
// is never hidden, and never stops files from being saved.
var stdout = bufio.NewWriter(os.Stdout)

func printf(format string, args ...any) { fmt.Fprintf(stdout, format, args...) }

// smallLevel is the most states whose table is worth printing.
const smallLevel = 72

func describe(level levels.Level) string {
	if !level.HasMap() {
		states, actions := world.New(level.Rules).Size()
		return fmt.Sprintf("%s: %s, %s, at most %s a game", level.Name, words.Plural(states, "state"), words.Plural(actions, "action"), words.Plural(level.StepLimit(), "move"))
	}
	return fmt.Sprintf("%s: %d×%d, success rate %s, at most %s a game",
		level.Name, level.Rows, level.Cols, words.Number(level.SuccessRate), words.Plural(level.StepLimit(), "move"))
}

// printMapInForce says which map the figures are for, where there are several.
func printMapInForce(level levels.Level, index int) {
	switch {
	case index > 0:
		printf("This is the map from move %s on.\n\n", words.Count(level.Changes[index-1].AfterMoves))
	case level.Maps() > 1:
		printf("This is the first map. It changes after %s.\n\n", words.Plural(level.Changes[0].AfterMoves, "move"))
	}
}

// fewLayers is the most layers whose arrows are worth printing.
const fewLayers = 8

// printArrows prints one layer of the map.
func printArrows(w *world.World, layer int, q *learner.Table, policy []int) {
	if w.Layers() > 1 {
		printf("%s:\n", w.LayerName(layer))
	}
	for cell, tile := range w.Tiles {
		mark := string(tile)
		switch state := w.StateAt(cell, layer); {
		case !w.Playable(state) || w.Look(cell, layer).Kind == world.KindPortal:
		case q.Prefers(state) || policy[state] != q.Best(state):
			mark = w.ActionArrow(policy[state])
		default:
			mark = "·" // all moves tie, so the policy's choice means nothing
		}
		printf(" %s", mark)
		if (cell+1)%w.Cols == 0 {
			printf("\n")
		}
	}
	printf("\n")
}

// printTable prints the first layers that a game can come to as arrows and, for
// a small level, the values.
func printTable(w *world.World, q *learner.Table, policy []int) {
	if !w.HasMap() {
		printStates(w, q, policy)
		return
	}
	var layers []int
	for _, state := range w.Reachable() {
		if layer := w.LayerOf(state); !slices.Contains(layers, layer) {
			layers = append(layers, layer)
		}
	}
	for _, layer := range layers[:min(len(layers), fewLayers)] {
		printArrows(w, layer, q, policy)
	}
	if len(layers) > fewLayers {
		printf("--json has the whole table, with %s.\n\n", words.Plural(len(layers)-fewLayers, "more layer"))
	}
	if q.States() > smallLevel {
		return
	}
	printf("state  cell    ")
	for _, name := range w.ActionNames() {
		printf(" %11s", name)
	}
	for state := range q.States() {
		printf("\n%5d  %-8s", state, w.StateName(state))
		for _, value := range q.Row(state) {
			printf(" %11.6f", value)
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

// fewStates and fewActions are the most that are printed of a game with no map.
const fewStates, fewActions = 120, 10

// printStates prints each state's best action and value and, if the actions are
// few, all their values.
func printStates(w *world.World, q *learner.Table, policy []int) {
	names, table := w.ActionNames(), tabwriter.NewWriter(stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	columns := names
	if len(names) > fewActions {
		columns = nil
	}
	fmt.Fprintln(table, strings.Join(append([]string{"state", "best move", "value"}, columns...), "\t")+"\t")
	for _, state := range statesToPrint(w) {
		fmt.Fprintf(table, "%s\t%s\t%.6f\t", numberAndName(w, state), bestMove(w, q, state, policy[state]), q.Max(state))
		for action := range columns {
			if w.Legal(state, action) {
				fmt.Fprintf(table, "%.6f\t", q.At(state, action))
			} else {
				fmt.Fprint(table, "not legal\t")
			}
		}
		fmt.Fprintln(table)
	}
	_ = table.Flush() // stdout keeps the error
	if q.States() > fewStates || columns == nil {
		printf("--json has the whole table.\n")
	}
	printf("\n")
}

// statesToPrint are all of a few, or else the first that a game can come to.
func statesToPrint(w *world.World) (states []int) {
	all, _ := w.Size()
	for state := 0; state < all && len(states) < fewStates; state++ {
		if all <= fewStates || w.Depth(state) >= 0 {
			states = append(states, state)
		}
	}
	return states
}

func numberAndName(w *world.World, state int) string {
	return strings.TrimPrefix(w.StateLabel(state), "state ")
}

func stateValues(q *learner.Table) (v []float64) {
	for state := range q.States() {
		v = append(v, q.Max(state))
	}
	return v
}

// printPredictions prints V beside the true values of random play, if those are known.
func printPredictions(w *world.World, q *learner.Table, truth *coach.TrueValues) {
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "state\tV\ttrue V\t")
	for _, state := range statesToPrint(w) {
		exact := "not known"
		if truth != nil {
			exact = fmt.Sprintf("%.6f", truth.Q.Max(state))
		}
		fmt.Fprintf(table, "%s\t%.6f\t%s\t\n", numberAndName(w, state), q.Max(state), exact)
	}
	_ = table.Flush() // stdout keeps the error
	if q.States() > fewStates {
		printf("--json has every state.\n")
	}
	printf("\n")
}

// bestMove names a policy's choice, unless that means nothing.
func bestMove(w *world.World, q *learner.Table, state, action int) string {
	switch {
	case !w.Playable(state):
		return "(over)"
	case action == q.Best(state) && !q.Prefers(state) && slices.Contains(q.Row(state)[action+1:], q.Max(state)):
		return "(all tie)"
	default:
		return w.Actions()[action].Name
	}
}

// jsonRows is a table with null for each number that JSON cannot hold, such as
// the −Inf of a move that is not legal.
type jsonRows [][]float64

func (rows jsonRows) MarshalJSON() ([]byte, error) { //nolint:unparam // json.Marshaler has an error
	out := []byte{'['}
	for _, row := range rows {
		out = append(out, '[')
		for _, value := range row {
			if math.IsNaN(value) || math.IsInf(value, 0) {
				out = append(out, "null,"...)
			} else {
				out = append(strconv.AppendFloat(out, value, 'g', -1, 64), ',')
			}
		}
		out = append(out[:len(out)-1], "],"...)
	}
	return append(out[:len(out)-1], ']'), nil
}

// scoreRow is a way to play, and its score or nil.
type scoreRow struct {
	name  string
	score *exact.Score
}

// printScores prints some rows, and then the two yardsticks.
func printScores(y *coach.Yardsticks, rows ...scoreRow) {
	trueValues, perfect := scoreRow{name: "True values at γ = " + words.Setting(y.Gamma)}, scoreRow{name: "Perfect play"}
	if y.True != nil {
		trueValues.score = &y.True.Score
	}
	if y.Perfect != nil {
		perfect.score = &y.Perfect.Score
	}
	line := func(name, wins, score string) {
		if y.World.Endless {
			printf("%-34s %s\n", name, score)
		} else {
			printf("%-34s %8s  %s\n", name, wins, score)
		}
	}
	line("Exact, within the step limit", "Win rate", "Mean score (rewards summed, with no γ)")
	for _, row := range append(rows, trueValues, perfect) {
		if row.score == nil {
			printf("%-34s not known: it would take too long to work out\n", row.name)
		} else {
			line(row.name, fmt.Sprintf("%.4f", row.score.WinRate), fmt.Sprintf("%.4f", row.score.Return))
		}
	}
	if !y.World.Endless && y.Perfect != nil && y.Perfect.MostWins > y.Perfect.WinRate+5e-5 {
		printf("%-34s %8.4f\n", "Playing only to win", y.Perfect.MostWins)
	}
	printf("\n")
}

// tableJSON is the keys that train and solve share. What is not known is null,
// and so is an endless level's winning.
func tableJSON(level levels.Level, q *learner.Table, greedy *exact.Score, y *coach.Yardsticks) map[string]any {
	out := map[string]any{
		"name": level.Name, "rows": level.Rows, "cols": level.Cols, "success_rate": level.SuccessRate, "max_steps": level.StepLimit(),
		"gamma": y.Gamma, "q": jsonRows(q.Rows()), "win_rate": nil, "return": nil, "moves": nil,
		"optimal_win_rate": nil, "optimal_return": nil, "perfect_win_rate": nil, "perfect_return": nil,
	}
	if !level.HasMap() {
		out["rows"], out["cols"], out["success_rate"] = nil, nil, nil
	}
	if greedy != nil {
		out["win_rate"], out["return"], out["moves"] = greedy.WinRate, greedy.Return, greedy.Steps
	}
	if y.True != nil {
		out["optimal_win_rate"], out["optimal_return"] = y.True.Score.WinRate, y.True.Score.Return
	}
	if y.Perfect != nil {
		out["perfect_win_rate"], out["perfect_return"] = y.Perfect.MostWins, y.Perfect.Return
	}
	if level.Endless {
		out["win_rate"], out["optimal_win_rate"], out["perfect_win_rate"] = nil, nil, nil
	}
	return out
}

// greedyScore returns nil if scoring a table would take too long.
func greedyScore(w *world.World, q *learner.Table) *exact.Score {
	score, err := coach.ScoreOf(w, q, nil)
	if err != nil {
		return nil
	}
	return &score
}

func toJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // every number here is finite
	}
	return string(text)
}
