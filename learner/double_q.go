package learner

import "fmt"

// doubleQ keeps two tables. One picks the best next action and the other says what
// that action is worth, so a lucky overestimate cannot vouch for itself. Q, by which
// it acts, is the mean of the two. Van Hasselt (2010); Sutton & Barto, section 6.7.
type doubleQ struct {
	Base
	tables [2]*Table
}

// Learn tosses a coin for which of its tables is Q₁, and applies the rule
//
//	Q₁(S, A) ← Q₁(S, A) + α (R + γ Q₂(S′, argmax Q₁(S′, a)) − Q₁(S, A))
func (a *doubleQ) Learn(move *Move) {
	coin := a.Rand.IntN(2)
	q1 := a.tables[coin]
	q2 := a.tables[1-coin]

	alpha, gamma := a.Alpha(move), a.Settings.Gamma
	old := q1.At(move.State, move.Action)
	bestAction := NoAction
	next := 0.0
	if !move.Terminated {
		bestAction = a.AnyBest(q1, move.Next)
		next = q2.At(move.Next, bestAction)
	}
	target := move.Reward + float64(gamma*next)
	q1.Set(move.State, move.Action, old+float64(alpha*(target-old)))

	mean := (q1.At(move.State, move.Action) + q2.At(move.State, move.Action)) / 2
	a.recordDouble(move, coin, old, mean, alpha, next, bestAction) // for the screen
	a.Q.Set(move.State, move.Action, mean)
}

// doubleQKind describes the agent to the rest of the program; see [Kind].
var doubleQKind = Kind{
	Name:      "double-q",
	Title:     "Double Q",
	Idea:      "Keeps two tables: one picks the best next move, the other says what it is worth.",
	NextLabel: "other table",
	Defaults: []Default{
		{"alpha", 0.1, "Small steps keep its two tables close. Far apart, each undoes the other's optimism."},
	},
	Make: func(base Base) Agent {
		a := &doubleQ{Base: base}
		a.tables = [2]*Table{a.Mirror(), a.Mirror()} // two copies of Q
		return a
	},
}

// savedDoubleQ is the two tables, as a saved bot holds them.
type savedDoubleQ struct {
	A [][]float64 `json:"a"`
	B [][]float64 `json:"b"`
}

// Save and Load make it a [Keeper], so that a saved bot goes on exactly.
func (a *doubleQ) Save() any {
	return savedDoubleQ{A: a.tables[0].savedRows(), B: a.tables[1].savedRows()}
}

func (a *doubleQ) Load(read func(into any) error) error {
	var saved savedDoubleQ
	if err := read(&saved); err != nil {
		return err
	}
	if err := a.tables[0].loadRows(saved.A); err != nil {
		return fmt.Errorf("table a: %w", err)
	}
	if err := a.tables[1].loadRows(saved.B); err != nil {
		return fmt.Errorf("table b: %w", err)
	}
	return nil
}
