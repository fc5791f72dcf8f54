package learner

import "fmt"

// doubleQ keeps two tables. One picks the best next action and the other
// prices it, so a lucky overestimate cannot vouch for itself. It acts on, and
// shows, their mean.
type doubleQ struct{ base }

var doubleQKind = Kind{
	Name: "double-q", Title: "Double Q", NextLabel: "other table",
	Idea: "Keeps two tables: one picks the best next move, the other says what it is worth.",
	make: func(b base) Agent {
		b.halves = []*Table{b.Q.Clone(), b.Q.Clone()}
		return &doubleQ{b}
	},
}

func (a *doubleQ) Learn(move *Move) {
	coin := a.rand.IntN(2)
	picker, pricer := a.halves[coin], a.halves[1-coin]

	best := a.anyBest(picker, move.Next)
	a.update(picker, move, best, pricer.At(move.Next, best))

	a.Last.Half = "AB"[coin : coin+1]
	a.Q.Set(move.State, move.Action, (a.Last.New+pricer.At(move.State, move.Action))/2)
}

func (a *doubleQ) save(m *Memory) { m.A, m.B = a.halves[0].Rows(), a.halves[1].Rows() }

func (a *doubleQ) load(m *Memory) error {
	for i, rows := range [][][]float64{m.A, m.B} {
		if err := a.halves[i].setRows(rows); err != nil {
			return fmt.Errorf("table %c: %w", "ab"[i], err)
		}
	}
	return nil
}
