package learner

import (
	"errors"
	"math"
)

// planner counts how each move turns out, and between its moves does value iteration
// on those counts, one state after another. It is this project's own agent, so no
// textbook has a box for it. It is put together from known ideas, in two tables:
//
//   - Q takes the counts to be the truth. It is what the agent shows and is scored by.
//     That is certainty equivalence (Sutton & Barto, section 6.3).
//   - upper gives every move the benefit of the doubt, and is what the agent acts by.
//     A move seldom tried is taken to be good, as in R-max (Brafman & Tennenholtz,
//     2002). After that the doubt shrinks, as in interval estimation (Strehl &
//     Littman, 2008).
type planner struct {
	Base
	model model
	upper *Table
	// turn is the place, in the model's list of visited states, of the state that was
	// last worked out.
	turn int
	// credit is the replays that the setting Planning has allowed, and that are not yet spent.
	credit int
	// meanTargets is working space for updateUpper, with a number for each action.
	meanTargets []float64
}

// knownAfter is R-max's m, the tries that a move needs to count as known. An outcome with a
// chance of a third, like each slip on Gymnasium's ice, has by then come up at least once for 99
// moves in 100.
const knownAfter = 12

// Act takes the action that might be best. That counts as exploring unless Q agrees.
func (a *planner) Act(state int) (action int, explored bool) {
	if a.Epsilon > 0 && a.Rand.Float64() < a.Epsilon {
		return a.randomAction(state), true
	}
	action = a.AnyBest(a.upper, state)
	return action, a.Q.At(state, action) < a.Q.Max(state)
}

// Learn counts the move, and works its value out again. Then it works out as many
// other states as the setting Planning pays for.
func (a *planner) Learn(move *Move) {
	a.recordPlanning(move) // for the screen
	a.countTry(move.State, move.Action)
	a.model.learn(move, a.Settings.Memory)
	a.updateQ(move.State, move.Action)
	a.updateUpper(move.State)

	a.credit += a.Settings.Planning
	for a.credit >= a.replaysPerState() {
		a.credit -= a.replaysPerState()
		state := a.nextInTurn()
		for action := range a.Q.Actions() {
			a.updateQ(state, action)
		}
		a.updateUpper(state)
	}
}

// replaysPerState is what it costs to work a state out: each action, in both tables.
func (a *planner) replaysPerState() int { return 2 * a.Q.Actions() }

// nextInTurn goes round the visited states from the newest to the oldest. That is
// roughly from the goal back to the start, which is the way that value spreads.
func (a *planner) nextInTurn() (state int) {
	a.turn--
	if a.turn < 0 {
		a.turn = len(a.model.visited) - 1
	}
	return a.model.visited[a.turn]
}

// updateQ takes a move's value all the way to its target, so in effect α is 1:
//
//	Q(S, A) ← the mean of R + γ max Q(S′, a) over the move's tries
func (a *planner) updateQ(state, action int) {
	if !a.hasCounts(state, action) {
		return
	}
	reward, best := a.model.predict(state, action, a.Q)
	best *= a.leak(state, action, reward)
	old := a.Q.At(state, action)
	target := reward + float64(a.Settings.Gamma*best)
	value := old + (target - old)
	a.recordPlanned(state, action, reward, old, value, 1, best) // for the screen
	a.Q.Set(state, action, value)
}

// hasCounts reports whether a move has been tried, and may still be made.
func (a *planner) hasCounts(state, action int) bool {
	return a.model.knows(state, action) && a.Q.allows(state, action)
}

// leak returns the share of the next state's value that a move passes on. That is all
// of it, unless the move pays nothing and γ is 1. A loop of such moves would hand any value
// round for ever, even one that has turned out to be false. So each is counted as if it had had
// one more try, which ended the episode. A false value then drains away.
func (a *planner) leak(state, action int, reward float64) float64 {
	if a.Settings.Gamma < 1 || reward != 0 {
		return 1
	}
	tries := float64(a.tries(state, action))
	return tries / (tries + 1)
}

// updateUpper works out a state's row of the table upper. Each value is a mean over
// three kinds of try. Only the first kind is real, and the others are imagined to keep the agent
// hopeful:
//
//   - the move's n real tries;
//   - √n more, which is about how far a count of n can be off, that go as well as any
//     try from this state ever has;
//   - any that are missing from the first knownAfter, which pay the starting value.
func (a *planner) updateUpper(state int) {
	luckiest := math.Inf(-1)
	for action := range a.meanTargets {
		if a.hasCounts(state, action) {
			mean, highest := a.upperTargets(state, action)
			a.meanTargets[action] = mean
			luckiest = max(luckiest, highest)
		}
	}
	for action, mean := range a.meanTargets {
		if !a.hasCounts(state, action) {
			continue
		}
		tries := float64(a.tries(state, action))
		lucky := math.Sqrt(tries)
		missing := max(0, knownAfter-tries)
		sum := float64(tries*mean) + float64(lucky*luckiest) + float64(missing*a.Settings.Initial)
		a.upper.Set(state, action, sum/(tries+lucky+missing))
	}
}

// upperTargets returns the mean and the highest of R + γ max upper(S′, a), over the
// ways that a move has turned out.
func (a *planner) upperTargets(state, action int) (mean, highest float64) {
	sum := 0.0
	weights := 0.0
	highest = math.Inf(-1)
	for _, o := range a.model.outcomesOf(state, action) {
		discount := a.Settings.Gamma * a.leak(state, action, o.reward)
		target := o.reward + float64(discount*o.bestNext(a.upper))
		sum += float64(o.weight * target)
		weights += o.weight
		highest = max(highest, target)
	}
	return sum / weights, highest
}

// plannerKind describes the agent to the rest of the program; see [Kind].
var plannerKind = Kind{
	Name:           "planner",
	Title:          "Planner",
	Idea:           "Counts how each move turns out, plans on those counts, and goes to test what it is unsure of.",
	NextLabel:      "best next",
	ExtraFormat:    "Other moves that it then worked out again from its counts: %d.",
	Plans:          true,
	AveragesCounts: true,
	Defaults: []Default{
		{"epsilon", 0, "It explores on purpose, so it needs no random moves."},
		{"planning", 8, "A cell's four moves in its two tables: it goes round the map a cell a move."},
	},
	Make: func(base Base) Agent {
		a := &planner{Base: base, model: newModel(base.Q), meanTargets: make([]float64, base.Q.Actions())}
		// Only upper begins with the starting values. Q knows nothing yet, and says 0.
		a.upper = a.Mirror()
		a.Q = NewTable(base.Q.States(), base.Q.Actions(), 0)
		return a
	},
}

// savedPlanner is what a saved bot holds beside Q.
type savedPlanner struct {
	Model  savedModel  `json:"model"`
	Upper  [][]float64 `json:"upper"`
	Turn   int         `json:"turn"`
	Credit int         `json:"credit"`
}

// Save and Load make it a [Keeper], so that a saved bot goes on exactly.
func (a *planner) Save() any {
	return savedPlanner{Model: a.model.save(), Upper: a.upper.savedRows(), Turn: a.turn, Credit: a.credit}
}

func (a *planner) Load(read func(into any) error) error {
	var saved savedPlanner
	if err := read(&saved); err != nil {
		return err
	}
	if err := a.model.load(saved.Model); err != nil {
		return err
	}
	turnFits := saved.Turn >= 0 && saved.Turn <= len(a.model.visited)
	creditFits := saved.Credit >= 0 && saved.Credit < a.replaysPerState()
	if !turnFits || !creditFits {
		return errors.New("the planner's turn is out of range")
	}
	a.turn = saved.Turn
	a.credit = saved.Credit
	return a.upper.loadRows(saved.Upper)
}

// transfer implements modelOwner, so that the model outlasts a resizing of the map.
func (a *planner) transfer(from Agent, newStates []int) {
	a.model.transfer(&from.(*planner).model, newStates)
}
