package learner

import "errors"

// sarsa learns the value of the way it really plays, exploring included: it
// picks its next action first, and counts on that one. Rummery & Niranjan
// (1994); Sutton & Barto, section 6.4.
type sarsa struct {
	Base
	promised promise
}

// promise is the action that SARSA has counted on, and so must take.
type promise struct {
	State    int  `json:"state"`
	Action   int  `json:"action"`
	Explored bool `json:"explored"`
}

// noPromise matches no state.
var noPromise = promise{State: -1}

var sarsaKind = Kind{
	Name: "sarsa", Title: "SARSA", NextLabel: "its next", OnPolicy: true,
	Idea:     "Counts on the move it will really make next, so it allows for its own exploring.",
	Defaults: []Default{{"alpha", 0.1, "Its next move may be a random one, so even a first try must not count for everything."}},
	Make:     func(b Base) Agent { return &sarsa{b, noPromise} },
}

func (a *sarsa) Act(state int) (action int, explored bool) {
	if a.promised.State == state {
		return a.promised.Action, a.promised.Explored
	}
	return a.Base.Act(state)
}

// Learn applies the rule
//
//	Q(S, A) ← Q(S, A) + α (R + γ Q(S′, A′) − Q(S, A))
//
// A′ is the agent's own choice even after a guest's move, because the table
// describes the agent's play and not the guest's.
func (a *sarsa) Learn(move *Move) {
	next := a.chooseNext(move)
	a.Update(move, next, a.Q.At(move.Next, next))
}

// chooseNext picks A′, and promises to take it if the game is its own.
func (a *sarsa) chooseNext(move *Move) int {
	next, explored := a.Base.Act(move.Next)
	switch {
	case move.Guest:
	case move.Over():
		a.promised = noPromise
	default:
		a.promised = promise{move.Next, next, explored}
	}
	return next
}

func (a *sarsa) Save() any { return a.promised }

func (a *sarsa) Load(read func(into any) error) error {
	if err := read(&a.promised); err != nil {
		return err
	}
	return a.promised.check(a.Q)
}

func (p promise) check(q *Table) error {
	if p != noPromise && !q.has(p.State, p.Action) {
		return errors.New("the promised move is outside the table")
	}
	return nil
}
