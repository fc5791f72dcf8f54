package main

import "math/rand/v2"

// rulesProblem is a file of rules to time the solver on. In each, every step costs and
// random play ends the game sooner or later, so the values have a limit at γ = 1.
type rulesProblem struct {
	name  string
	rules rulesFile
	// scipySolver is the quicker of SciPy's ways to solve its equations: "direct" or "iterative".
	scipySolver string
}

// rulesFile is the JSON of a file of rules.
type rulesFile struct {
	States   int          `json:"states"`
	Actions  int          `json:"actions"`
	Starts   [][2]float64 `json:"starts"`
	MaxSteps int          `json:"max_steps"`
	// P has the outcomes, by state and action.
	P [][][]rulesOutcome `json:"P"`
}

// rulesOutcome is a chance, a next state, a reward, and whether the game ends.
type rulesOutcome [4]any

// rulesStepLimit lets nearly every game of the largest grid end.
const rulesStepLimit = 1000

// rulesProblems returns a small and a large game of each of three shapes.
func rulesProblems(seed uint64) []rulesProblem {
	return []rulesProblem{
		{"random walk", walkRules(1000), "direct"},
		{"random walk", walkRules(50_000), "direct"},
		{"slippery grid", gridRules(20), "direct"},
		{"slippery grid", gridRules(150), "direct"},
		{"random graph", tangledRules(500, seed), "iterative"},
		{"random graph", tangledRules(50_000, seed), "iterative"},
	}
}

// newRulesFile returns a game that begins in state 0.
func newRulesFile(states, actions int, outcomes func(state, action int) []rulesOutcome) rulesFile {
	file := rulesFile{States: states, Actions: actions, Starts: [][2]float64{{0, 1}}, MaxSteps: rulesStepLimit}
	for state := range states {
		moves := make([][]rulesOutcome, actions)
		for action := range moves {
			moves[action] = outcomes(state, action)
		}
		file.P = append(file.P, moves)
	}
	return file
}

// walkRules is a walk with no choices: left or right, until it falls off either end.
func walkRules(states int) rulesFile {
	last := states - 1
	return newRulesFile(states, 1, func(state, _ int) []rulesOutcome {
		left := rulesOutcome{0.5, max(state-1, 0), -1, state == 0}
		right := rulesOutcome{0.5, min(state+1, last), -1, state == last}
		return []rulesOutcome{left, right}
	})
}

// gridRules is a square to cross from corner to corner, on which one step in five goes sideways.
func gridRules(side int) rulesFile {
	goal := side*side - 1
	directions := []struct{ down, right int }{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	step := func(chance float64, state, action int) rulesOutcome {
		direction := directions[action%len(directions)]
		row := min(max(state/side+direction.down, 0), side-1)
		column := min(max(state%side+direction.right, 0), side-1)
		next := row*side + column
		return rulesOutcome{chance, next, -1, next == goal}
	}
	return newRulesFile(side*side, len(directions), func(state, action int) []rulesOutcome {
		return []rulesOutcome{step(0.8, state, action), step(0.1, state, action+1), step(0.1, state, action+3)}
	})
}

// tangledRules is a game in which each move has a random cost, and leads to one of two
// random states or, one time in a hundred, ends the game.
func tangledRules(states int, seed uint64) rulesFile {
	const actions = 4
	random := rand.New(rand.NewPCG(seed, 0))
	return newRulesFile(states, actions, func(state, _ int) []rulesOutcome {
		reward := -1 - random.IntN(9)
		likely := rulesOutcome{0.6, random.IntN(states), reward, false}
		unlikely := rulesOutcome{0.39, random.IntN(states), reward, false}
		ending := rulesOutcome{0.01, state, reward, true}
		return []rulesOutcome{likely, unlikely, ending}
	})
}
