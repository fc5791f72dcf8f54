package learner

import "errors"

// lookahead is the base of an agent that, like SARSA, needs its next action A′ in
// order to learn. The textbook's loop keeps A′ in a variable until the next step.
// Here Learn and Act are separate calls, so it is kept in between.
type lookahead struct {
	Base
	// chosen is the action that Learn has counted on, and that Act must now take.
	chosen chosenAction
	// followed is the next action that Follow has given, or NoAction.
	followed int
}

// Follower is an agent that counts on its next action, and that can be told which that is. It can
// then learn from the record of another agent's play just as that agent did.
type Follower interface {
	// Follow has the next Learn count on an action, in place of one that the agent would choose.
	Follow(nextAction int)
}

// Follow implements [Follower].
func (a *lookahead) Follow(nextAction int) { a.followed = nextAction }

// chosenAction is an action that has been chosen for a state, and not yet taken.
type chosenAction struct {
	State    int  `json:"state"`
	Action   int  `json:"action"`
	Explored bool `json:"explored"`
}

// nothingChosen matches no state.
var nothingChosen = chosenAction{State: -1}

func newLookahead(base Base) lookahead {
	return lookahead{Base: base, chosen: nothingChosen, followed: NoAction}
}

// Act takes the action that was chosen for this state. If there is none, as at the
// start of an episode, it chooses ε-greedily.
func (a *lookahead) Act(state int) (action int, explored bool) {
	// The action may have been forbidden since it was chosen.
	if a.chosen.State == state && a.Q.allows(state, a.chosen.Action) {
		return a.chosen.Action, a.chosen.Explored
	}
	return a.Base.Act(state)
}

// chooseNextAction chooses A′ ε-greedily, and keeps it for Act.
//
// A guest's move is from somebody else's episode, such as a person's. A′ is still the agent's
// own choice then, as the table describes the agent's play. But it is not kept, or it would
// replace the choice for the agent's own episode.
func (a *lookahead) chooseNextAction(move *Move) int {
	if a.followed != NoAction {
		action := a.followed
		a.followed = NoAction
		return action
	}
	action, explored := a.Base.Act(move.Next)
	if move.Guest {
		return action
	}
	if move.Over() {
		a.chosen = nothingChosen
	} else {
		a.chosen = chosenAction{State: move.Next, Action: action, Explored: explored}
	}
	return action
}

// Save implements [Keeper].
func (a *lookahead) Save() any { return a.chosen }

// Load implements [Keeper].
func (a *lookahead) Load(read func(into any) error) error {
	if err := read(&a.chosen); err != nil {
		return err
	}
	return a.chosen.check(a.Q)
}

// check refuses a choice from a file that does not fit the table.
func (c chosenAction) check(q *Table) error {
	if c != nothingChosen && !q.has(c.State, c.Action) {
		return errors.New("the promised move is outside the table")
	}
	return nil
}
