package learner

import "math"

// ucb explores by upper confidence bounds, and never at random. It adds to each value a
// bonus for how unsure it is of it, and takes the action with the highest sum. It
// learns as Q-learning does. Auer and others (2002); Sutton & Barto, section 2.7.
type ucb struct{ qLearning }

// Act takes an action with the highest upper bound. That counts as exploring unless
// the action also has the highest value.
func (a *ucb) Act(state int) (action int, explored bool) {
	// Processors may differ in a logarithm's last bit. That could part two runs of one
	// seed, but only where two unlike bounds agree to 16 digits.
	logT := math.Log(float64(a.VisitsTo(state) + 1))
	highest := math.Inf(-1)
	ties := 0 // the actions so far whose bound is the highest
	for candidate := range a.Q.Actions() {
		if !a.Q.allows(state, candidate) {
			continue
		}
		bound := a.upperBound(state, candidate, logT)
		switch {
		case ties == 0 || bound > highest:
			action = candidate
			highest = bound
			ties = 1
		case bound == highest:
			// Taking the kth with a chance of 1 / k leaves each of them equally likely.
			ties++
			if a.Rand.IntN(ties) == 0 {
				action = candidate
			}
		}
	}
	return action, a.Q.At(state, action) < a.Q.Max(state)
}

// upperBound returns
//
//	Q(S, A) + c √(ln t / N(S, A))
//
// where this is visit t to the state, and N counts the action's tries there. An
// untried action comes before all others.
func (a *ucb) upperBound(state, action int, logT float64) float64 {
	tries := a.tries(state, action)
	if tries == 0 {
		return math.Inf(1)
	}
	bonus := float64(a.Settings.C * math.Sqrt(logT/float64(tries)))
	return a.Q.At(state, action) + bonus
}

// ucbKind describes the agent to the rest of the program; see [Kind].
var ucbKind = Kind{
	Name:             "ucb",
	Title:            "UCB",
	Idea:             "Gives each move the benefit of the doubt, so it tries whatever might still be best.",
	NextLabel:        "best next",
	ExploresByBounds: true,
	Make:             func(base Base) Agent { return &ucb{qLearning{base}} },
}
