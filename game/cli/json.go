//go:build !js

package cli

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// What --json prints has its keys in alphabetical order, and null for a figure that is
// not known or does not apply. An object whose keys are always the same is a struct.

// jsonObject is an object that is put together from parts, or has some keys only at times.
type jsonObject map[string]any

func printJSON(value any) { printf("%s\n", encodeJSON(value)) }

func encodeJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // only NaN or an infinity could fail, and those are made null beforehand
	}
	return string(text)
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// finiteOrNull returns nil, which is written as null, for a number that JSON cannot hold.
func finiteOrNull(x float64) *float64 {
	if !isFinite(x) {
		return nil
	}
	return &x
}

// textOrNull returns nil, which is written as null, for an empty text.
func textOrNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// neverNull returns a list that is written as [] when it is empty. A nil one would be null.
func neverNull[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// jsonRows is a Q-table's rows. It is written with null for each number that JSON
// cannot hold, such as the −Inf of an action that is not legal.
type jsonRows [][]float64

func (rows jsonRows) MarshalJSON() ([]byte, error) { //nolint:unparam // json.Marshaler has an error
	text := []byte{'['}
	for state, row := range rows {
		if state > 0 {
			text = append(text, ',')
		}
		text = appendJSONRow(text, row)
	}
	return append(text, ']'), nil
}

// jsonValues is a list of state values. It is written with null for a state that has none.
type jsonValues []float64

func (values jsonValues) MarshalJSON() ([]byte, error) {
	numbers := make([]*float64, len(values))
	for state, value := range values {
		numbers[state] = finiteOrNull(value)
	}
	return json.Marshal(numbers)
}

func appendJSONRow(text []byte, row []float64) []byte {
	text = append(text, '[')
	for action, value := range row {
		if action > 0 {
			text = append(text, ',')
		}
		if isFinite(value) {
			text = strconv.AppendFloat(text, value, 'g', -1, 64)
		} else {
			text = append(text, "null"...)
		}
	}
	return append(text, ']')
}

// scoreJSON is how well a policy plays, worked out from the rules and not by sampling: its
// chance to win, and the mean return and steps of an episode. A nil figure is written as null.
type scoreJSON struct {
	winRate    *float64
	meanReturn *float64
	steps      *float64
}

// newScoreJSON converts a score, which is nil if it is not known. An endless level needs no
// goal and is judged by its return alone, so it has no win rate.
func newScoreJSON(score *exact.Score, endless bool) scoreJSON {
	if score == nil {
		return scoreJSON{}
	}
	figures := scoreJSON{meanReturn: &score.Return, steps: &score.Moves}
	if !endless {
		figures.winRate = &score.WinRate
	}
	return figures
}

// perfectScoreJSON returns the best return and the best win rate that any play can reach.
func perfectScoreJSON(perfect *coach.PerfectPlay) scoreJSON {
	if perfect == nil {
		return scoreJSON{}
	}
	best := exact.Score{WinRate: perfect.MostWins, Return: perfect.Return}
	return newScoreJSON(&best, perfect.World.Endless)
}

// tableJSON returns the keys that train and solve share: the level, a table, the score
// of its greedy policy, and the two yardsticks that this is measured against. "Optimal" is the
// policy of the true action values at this γ. "Perfect" is the best that any play can do within
// the step limit, with no discount.
func tableJSON(level levels.Level, q *learner.Table, score *exact.Score, yardsticks *coach.Yardsticks) jsonObject {
	greedy := newScoreJSON(score, level.Endless)
	perfect := perfectScoreJSON(yardsticks.Perfect)
	var optimal scoreJSON
	if yardsticks.True != nil {
		optimal = newScoreJSON(&yardsticks.True.Score, level.Endless)
	}

	object := jsonObject{
		"name":             level.Name,
		"rows":             nil,
		"cols":             nil,
		"success_rate":     nil,
		"max_steps":        level.StepLimit(),
		"score_unit":       unitOrNull(level.Rules),
		"gamma":            yardsticks.Gamma,
		"q":                jsonRows(q.Rows()),
		"win_rate":         greedy.winRate,
		"return":           greedy.meanReturn,
		"moves":            greedy.steps,
		"optimal_win_rate": optimal.winRate,
		"optimal_return":   optimal.meanReturn,
		"perfect_win_rate": perfect.winRate,
		"perfect_return":   perfect.meanReturn,
	}
	addSenses(object, level.Rules)
	if level.HasMap() { // it is a grid, unlike blackjack, say
		object["rows"] = level.Rows
		object["cols"] = level.Cols
		object["success_rate"] = level.SuccessRate
	}
	return object
}

// stateValues returns V: the highest action value in each state.
func stateValues(q *learner.Table) jsonValues {
	values := make([]float64, q.States())
	for state := range values {
		values[state] = q.Max(state)
	}
	return values
}
