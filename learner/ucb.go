package learner

import "math"

// ucb never explores at random. It adds to each value a bonus for how unsure it is,
// and takes the highest. Auer and others (2002); Sutton & Barto, section 2.7.
type ucb struct{ qLearning }

var ucbKind = Kind{
	Name: "ucb", Title: "UCB", NextLabel: "best next", Bounds: true,
	Idea: "Gives each move the benefit of the doubt, so it tries whatever might still be best.",
	Make: func(b Base) Agent { return &ucb{qLearning{b}} },
}

// Act takes a move with the highest
//
//	Q(S, a) + c √(ln t / N(S, a))
//
// where N counts a move's tries, and this is visit t to the state. An untried move is highest.
func (a *ucb) Act(state int) (action int, explored bool) {
	logT, highest, ties := math.Log(float64(a.VisitsTo(state)+1)), math.Inf(-1), 0
	for move, value := range a.Q.Row(state) {
		if value == forbidden {
			continue
		}
		bound := math.Inf(1)
		if tries := a.Visits[a.Q.entry(state, move)]; tries > 0 {
			bound = value + float64(a.Settings.C*math.Sqrt(logT/float64(tries)))
		}
		if bound > highest || ties == 0 {
			action, highest, ties = move, bound, 1
		} else if bound == highest {
			if ties++; a.Rand.IntN(ties) == 0 {
				action = move
			}
		}
	}
	return action, a.Q.At(state, action) < a.Q.Max(state)
}
