package learner

import (
	"errors"
	"math"
	"slices"
)

// dynaQPlus is Dyna-Q for a world that may change. In a replay, a move pays a bonus
// that grows with the time since it was last tried, so the agent plans its way back
// to test it. Sutton (1990); Sutton & Barto, section 8.3.
type dynaQPlus struct {
	qLearning
	model model
	// now is the time: how many real moves it has learned from.
	now int
	// triedAt has, for each state and action, the time of its latest try. It is 0 for a move
	// never tried, whose bonus so grows from the start.
	triedAt []int
}

// Learn is Dyna-Q's three parts: direct learning, model learning and planning.
func (a *dynaQPlus) Learn(move *Move) {
	a.qLearning.Learn(move)
	a.model.learn(move, a.Settings.Memory)
	a.now++
	a.triedAt[a.Q.entry(move.State, move.Action)] = a.now
	a.Last.clearOthers() // for the screen
	for range a.Settings.Planning {
		a.replay()
	}
}

// replay is one step of planning. For a move that was last tried τ steps ago,
//
//	Q(S, A) ← Q(S, A) + α (R + κ √τ + γ max Q(S′, a) − Q(S, A))
//
// As in the book, an action that was never tried is replayed too, as if it stayed
// in S for no reward.
func (a *dynaQPlus) replay() {
	state := a.model.randomState(&a.Rand)
	action := a.randomAction(state) // any that is allowed, tried or not
	reward := 0.0
	best := a.Q.Max(state)
	if a.model.knows(state, action) {
		reward, best = a.model.predict(state, action, a.Q)
	}
	tau := a.now - a.triedAt[a.Q.entry(state, action)]
	bonus := Bonus{Kappa: a.Settings.Kappa, Tau: tau, State: state, Action: action}

	alpha := a.alphaOf(state, action)
	old := a.Q.At(state, action)
	target := reward + bonus.Value() + float64(a.Settings.Gamma*best)
	value := old + float64(alpha*(target-old))
	a.recordBonus(bonus, old, value) // for the screen
	a.Q.Set(state, action, value)
}

// Bonus is what Dyna-Q+ adds to the reward of a move that it replays.
type Bonus struct {
	// Kappa is the setting κ.
	Kappa float64
	// Tau is τ, the steps since the move was last tried.
	Tau int
	// State and Action are the move's.
	State, Action int
}

// Value returns κ √τ.
func (b Bonus) Value() float64 { return float64(b.Kappa * math.Sqrt(float64(b.Tau))) }

// dynaQPlusKind describes the agent to the rest of the program; see [Kind].
var dynaQPlusKind = Kind{
	Name:        "dyna-q-plus",
	Title:       "Dyna-Q+",
	Idea:        "Replays like Dyna-Q, with a bonus for moves that it has not tried lately, in case the map has changed.",
	NextLabel:   "best next",
	ExtraFormat: "Moves that it then replayed: %d.",
	Plans:       true,
	UsesKappa:   true,
	Extends:     dynaQKind.Name,
	Make: func(base Base) Agent {
		return &dynaQPlus{qLearning: qLearning{base}, model: newModel(base.Q), triedAt: make([]int, base.Q.entries())}
	},
}

// savedDynaQPlus is what a saved bot holds beside the table.
type savedDynaQPlus struct {
	Model   savedModel `json:"model"`
	Now     int        `json:"now"`
	TriedAt []int      `json:"tried_at"`
}

// Save and Load make it a [Keeper], so that a saved bot goes on exactly.
func (a *dynaQPlus) Save() any {
	return savedDynaQPlus{Model: a.model.save(), Now: a.now, TriedAt: a.triedAt}
}

func (a *dynaQPlus) Load(read func(into any) error) error {
	var saved savedDynaQPlus
	if err := read(&saved); err != nil {
		return err
	}
	impossible := func(time int) bool { return time < 0 || time > saved.Now }
	if len(saved.TriedAt) != len(a.triedAt) || saved.Now > MaxCount || slices.ContainsFunc(saved.TriedAt, impossible) {
		return errors.New("the times of the last tries do not fit the table")
	}
	a.now = saved.Now
	a.triedAt = saved.TriedAt
	return a.model.load(saved.Model)
}

// transfer implements modelOwner, so that the model outlasts a resizing of the map.
func (a *dynaQPlus) transfer(from Agent, newStates []int) {
	old := from.(*dynaQPlus)
	a.model.transfer(&old.model, newStates)
	a.now = old.now
	transferCounts(a.triedAt, old.triedAt, a.Q.Actions(), newStates)
}
