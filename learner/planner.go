package learner

import (
	"errors"
	"math"
)

// planner counts how each move turns out, and does value iteration on those
// counts, one state after another, between its moves. Q is what the counts say
// (certainty equivalence; Sutton & Barto, section 6.3). It explores by a second
// table, upper, which gives every move the benefit of the doubt: that of R-max
// (Brafman & Tennenholtz, 2002) for a move seldom tried, and after that of
// interval estimation (Strehl & Littman, 2008).
type planner struct {
	Base
	model
	upper *Table
	// turn is the place in visited of the state that was last backed up, and credit
	// the replays that are due and do not yet come to a whole state's.
	turn, credit int
	means        []float64 // by action, for backUpUpper
}

// knownAfter is R-max's m, the tries that a move needs to count as known. An
// outcome as likely as a slip on Gymnasium's ice has then shown 99 times in 100.
const knownAfter = 12

var plannerKind = Kind{
	Name: "planner", Title: "Planner", NextLabel: "best next", Plans: true, Counts: true,
	Idea:        "Counts how each move turns out, plans on those counts, and goes to test what it is unsure of.",
	ExtraFormat: "Other moves that it then worked out again from its counts: %d.",
	Defaults: []Default{
		{"epsilon", 0, "It explores on purpose, so it needs no random moves."},
		{"planning", 8, "A cell's four moves in its two tables: it goes round the map a cell a move."},
	},
	Make: func(b Base) Agent {
		a := &planner{Base: b, model: newModel(b.Q), upper: b.Q, means: make([]float64, b.Q.actions)}
		a.Q, a.mirrors = NewTable(b.Q.States(), b.Q.actions, 0), []*Table{a.upper}
		return a
	},
}

// Act takes the move that might be best, which is exploring unless Q agrees.
func (a *planner) Act(state int) (action int, explored bool) {
	if a.Epsilon > 0 && a.Rand.Float64() < a.Epsilon {
		return a.anyAction(state), true
	}
	action = a.AnyBest(a.upper, state)
	return action, a.Q.At(state, action) < a.Q.Max(state)
}

// Learn works the move out from its counts, and then the states in turn.
func (a *planner) Learn(move *Move) {
	a.begin(move, true)
	a.visit(move.State, move.Action)
	a.backUp(a.remember(move, a.Mind()))
	a.backUpUpper(move.State)
	for a.credit += a.Settings.Planning; a.credit >= 2*a.Q.actions; a.credit -= 2 * a.Q.actions {
		if a.turn--; a.turn < 0 {
			a.turn = len(a.visited) - 1
		}
		state := a.visited[a.turn]
		for action := range a.Q.actions {
			a.backUp(a.Q.entry(state, action))
		}
		a.backUpUpper(state)
	}
}

// backUp sets Q(S, A) to the mean of R + γ max Q(S′) over the move's tries.
func (a *planner) backUp(entry int) {
	if a.tried(entry) && a.Q.values[entry] != forbidden {
		reward, next := a.predict(entry, a.Q)
		a.replay(entry, 1, reward, next*a.leak(entry, reward))
	}
}

// leak is 1, but for a move that pays nothing at γ = 1. A loop of those would keep
// any value that it once had, so each counts one more try, which ended the game.
func (a *planner) leak(entry int, reward float64) float64 {
	if a.Settings.Gamma < 1 || reward != 0 {
		return 1
	}
	return float64(a.Visits[entry]) / float64(a.Visits[entry]+1)
}

// backUpUpper does the same with imagined tries that went well. A count of n can
// be off by about √n, so that many more go as well as any move from the state
// ever has. Those missing of the first few pay the starting value.
func (a *planner) backUpUpper(state int) {
	first, luckiest := a.Q.entry(state, 0), forbidden
	for action, known := range a.outcomes[first:][:a.Q.actions] {
		sum, total := 0.0, 0.0
		for _, o := range known {
			target := o.reward
			if !o.terminated {
				target += float64(a.Settings.Gamma * a.leak(first+action, o.reward) * a.upper.Max(int(o.next)))
			}
			if sum, total = sum+float64(o.weight*target), total+o.weight; target > luckiest {
				luckiest = target
			}
		}
		a.means[action] = sum / total
	}
	for action, mean := range a.means {
		if n := a.Visits[first+action]; a.tried(first+action) && a.upper.At(state, action) != forbidden {
			tries, doubt, missing := float64(n), math.Sqrt(float64(n)), float64(max(0, knownAfter-n))
			a.upper.Set(state, action, (float64(tries*mean)+float64(doubt*luckiest)+float64(missing*a.Settings.Initial))/(tries+doubt+missing))
		}
	}
}

type savedPlanner struct {
	Model  savedModel  `json:"model"`
	Upper  [][]float64 `json:"upper"`
	Turn   int         `json:"turn"`
	Credit int         `json:"credit"`
}

func (a *planner) Save() any { return savedPlanner{a.save(a.Q), a.upper.saved(), a.turn, a.credit} }

func (a *planner) Load(read func(into any) error) error {
	var saved savedPlanner
	if err := read(&saved); err != nil {
		return err
	}
	a.turn, a.credit = saved.Turn, saved.Credit
	err := errors.Join(a.load(saved.Model, a.Q), a.upper.load(saved.Upper))
	if err == nil && (a.turn < 0 || a.turn > len(a.visited) || a.credit < 0 || a.credit >= 2*a.Q.actions) {
		return errors.New("the planner's turn is out of range")
	}
	return err
}
