package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// smallLevel is the most states whose table is worth printing.
const smallLevel = 72

func describe(level levels.Level) string {
	return fmt.Sprintf("%s: %d×%d, success rate %s, at most %s a game",
		level.Name, level.Rows, level.Cols, words.Number(level.SuccessRate), words.Plural(level.StepLimit(), "move"))
}

// printTable prints the map as arrows and, for a small level, the values.
func printTable(level levels.Level, q *learner.Table, policy []int) {
	var out strings.Builder
	for state, tile := range level.Tiles {
		mark := string(tile)
		if tile.Standable() {
			// A dot where all four tie, as the policy's choice there means nothing.
			if mark = "·"; q.Prefers(state) || policy[state] != q.Best(state) {
				mark = world.ActionArrow(policy[state])
			}
		}
		if out.WriteString(" " + mark); (state+1)%level.Cols == 0 {
			out.WriteByte('\n')
		}
	}
	fmt.Println(out.String())
	if q.States() > smallLevel {
		return
	}
	fmt.Printf("state  cell     %11s %11s %11s %11s\n", "Left", "Down", "Right", "Up")
	for state, tile := range level.Tiles {
		row := q.Row(state)
		line := fmt.Sprintf("%5d  %-8s %11.6f %11.6f %11.6f %11.6f", state, level.CellName(state), row[0], row[1], row[2], row[3])
		if tile != world.Floor {
			line += "  " + string(tile)
		}
		fmt.Println(line)
	}
	fmt.Println()
}

// tableJSON is the keys that train and solve share.
func tableJSON(level levels.Level, gamma float64, q *learner.Table, greedy exact.Score) map[string]any {
	return map[string]any{
		"name": level.Name, "rows": level.Rows, "cols": level.Cols, "success_rate": level.SuccessRate, "max_steps": level.StepLimit(),
		"gamma": gamma, "q": q.Rows(), "win_rate": greedy.WinRate, "return": greedy.Return, "moves": greedy.Moves,
	}
}

func printJSON(value any) error { return json.NewEncoder(os.Stdout).Encode(value) }
