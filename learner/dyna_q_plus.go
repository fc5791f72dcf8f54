package learner

import (
	"errors"
	"math"
	"slices"
)

// dynaQPlus is Dyna-Q for a world that may change. In a replay, a move pays a
// bonus that grows with the time since it was last tried, so the agent plans its
// way back to test it. Sutton (1990); Sutton & Barto, section 8.3.
type dynaQPlus struct {
	qLearning
	model
	now     int   // the moves learned from
	triedAt []int // by entry, when it was last made
}

var dynaQPlusKind = Kind{
	Name: "dyna-q-plus", Title: "Dyna-Q+", NextLabel: "best next", Plans: true, Curious: true, Extends: dynaQKind.Name,
	Idea:        "Replays like Dyna-Q, with a bonus for moves that it has not tried lately, in case the map has changed.",
	ExtraFormat: "Moves that it then replayed: %d.",
	Make: func(b Base) Agent {
		return &dynaQPlus{qLearning: qLearning{b}, model: newModel(b.Q), triedAt: make([]int, len(b.Visits))}
	},
}

// Learn is Dyna-Q's, but that a move last tried τ moves ago is replayed as
//
//	Q(S, A) ← Q(S, A) + α (R + κ √τ + γ max Q(S′) − Q(S, A))
//
// A visited state's untried moves are replayed too, as staying put for no reward.
func (a *dynaQPlus) Learn(move *Move) {
	a.begin(move, false)
	a.qLearning.Learn(move)
	a.now++
	a.triedAt[a.remember(move, a.Mind())] = a.now
	for range a.Settings.Planning {
		state := a.visited[a.Rand.IntN(len(a.visited))]
		action := a.anyAction(state)
		entry, reward, next := a.Q.entry(state, action), 0.0, a.Q.Max(state)
		if a.tried(entry) {
			reward, next = a.predict(entry, a.Q)
		}
		bonus := Bonus{a.Settings.Kappa, a.now - a.triedAt[entry], state, action}
		a.replay(entry, a.rate(entry), reward+bonus.Value(), next)
		a.Last.recordBonus(bonus)
	}
}

// Bonus is what Dyna-Q+ adds to the reward of a move that it replays, and last
// tried Tau moves ago.
type Bonus struct {
	Kappa         float64
	Tau           int
	State, Action int
}

// Value returns κ √τ.
func (b Bonus) Value() float64 { return float64(b.Kappa * math.Sqrt(float64(b.Tau))) }

type savedDynaPlus struct {
	Model   savedModel `json:"model"`
	Now     int        `json:"now"`
	TriedAt []int      `json:"tried_at"`
}

func (a *dynaQPlus) Save() any { return savedDynaPlus{a.save(a.Q), a.now, a.triedAt} }

func (a *dynaQPlus) Load(read func(into any) error) error {
	var saved savedDynaPlus
	if err := read(&saved); err != nil {
		return err
	}
	if len(saved.TriedAt) != len(a.triedAt) || slices.Min(saved.TriedAt) < 0 || slices.Max(saved.TriedAt) > saved.Now || saved.Now > maxCount {
		return errors.New("the times of the last tries do not fit the table")
	}
	a.now, a.triedAt = saved.Now, saved.TriedAt
	return a.load(saved.Model, a.Q)
}
