package learner

import "errors"

// sarsa learns the value of the way it really plays, exploring included: it
// picks its next action first, and counts on that one.
type sarsa struct {
	base
	promised Promise
}

// Promise is the action that SARSA has counted on, and so must take.
type Promise struct {
	State    int  `json:"state"`
	Action   int  `json:"action"`
	Explored bool `json:"explored"`
}

var sarsaKind = Kind{
	Name: "sarsa", Title: "SARSA", NextLabel: "its next", OnPolicy: true,
	Idea: "Counts on the move it will really make next, so it allows for its own exploring.",
	make: func(b base) Agent { return &sarsa{b, noPromise} },
}

// noPromise matches no state.
var noPromise = Promise{State: -1}

func (a *sarsa) Act(state int) (action int, explored bool) {
	if a.promised.State == state {
		return a.promised.Action, a.promised.Explored
	}
	return a.mind.Act(state)
}

// Learn counts on the agent's own next choice even after a person's move,
// because the table describes the agent's play and not the person's.
func (a *sarsa) Learn(move *Move) {
	a.SeenChance = true // its own choice of next action is a roll of the dice
	next, explored := a.mind.Act(move.Next)
	a.update(a.Q, move, next, a.Q.At(move.Next, next))

	a.promised = Promise{move.Next, next, explored}
	if move.Over() {
		a.dropExperience()
	}
}

func (a *sarsa) dropExperience() { a.promised = noPromise }

func (a *sarsa) save(m *Memory) {
	if promise := a.promised; promise != noPromise {
		m.Promise = &promise
	}
}

func (a *sarsa) load(m *Memory) error {
	a.dropExperience()
	if m.Promise == nil {
		return nil
	}
	if !a.Q.has(m.Promise.State, m.Promise.Action) {
		return errors.New("the promised move is outside the table")
	}
	a.promised = *m.Promise
	return nil
}
