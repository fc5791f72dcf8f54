package learner

import "fmt"

// doubleQ keeps two tables. One picks the best next action and the other
// prices it, so a lucky overestimate cannot vouch for itself. It acts on, and
// shows, their mean. Van Hasselt (2010); Sutton & Barto, section 6.7.
type doubleQ struct {
	Base
	halves [2]*Table
}

var doubleQKind = Kind{
	Name: "double-q", Title: "Double Q", NextLabel: "other table",
	Idea:     "Keeps two tables: one picks the best next move, the other says what it is worth.",
	Defaults: []Default{{"alpha", 0.1, "Small steps keep its two tables close. Far apart, each undoes the other's optimism."}},
	Make: func(b Base) Agent {
		a := &doubleQ{Base: b}
		a.halves = [2]*Table{a.Mirror(), a.Mirror()}
		return a
	},
}

// Learn tosses a coin for which table is A, and applies the rule
//
//	A(S, A) ← A(S, A) + α (R + γ B(S′, argmax A(S′)) − A(S, A))
func (a *doubleQ) Learn(move *Move) {
	coin := a.Rand.IntN(2)
	picker, pricer := a.halves[coin], a.halves[1-coin]
	best, next := NoAction, 0.0
	if !move.Terminated {
		best = a.AnyBest(picker, move.Next)
		next = pricer.At(move.Next, best)
	}
	s, action := move.State, move.Action
	old, alpha := picker.At(s, action), a.rate(a.visit(s, action))
	picker.Set(s, action, update(old, alpha, move.Reward, a.Settings.Gamma, next))

	mean := (picker.At(s, action) + pricer.At(s, action)) / 2
	a.recordHalf(move, coin, old, mean, alpha, best, next)
	a.Q.Set(s, action, mean)
}

type savedHalves struct {
	A [][]float64 `json:"a"`
	B [][]float64 `json:"b"`
}

func (a *doubleQ) Save() any { return savedHalves{a.halves[0].saved(), a.halves[1].saved()} }

func (a *doubleQ) Load(read func(into any) error) error {
	var saved savedHalves
	if err := read(&saved); err != nil {
		return err
	}
	for i, rows := range [][][]float64{saved.A, saved.B} {
		if err := a.halves[i].load(rows); err != nil {
			return fmt.Errorf("table %c: %w", "ab"[i], err)
		}
	}
	return nil
}
