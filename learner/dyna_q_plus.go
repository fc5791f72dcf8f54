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
	ExtraFormat: "Replays, each with a bonus: %d.",
	Make: func(b Base) Agent {
		return &dynaQPlus{qLearning: qLearning{b}, model: newModel(len(b.Visits)), triedAt: make([]int, len(b.Visits))}
	},
}

// Learn is Dyna-Q's, but that a move last tried τ moves ago is replayed as
//
//	Q(S, A) ← Q(S, A) + α (R + κ √τ + γ max Q(S′) − Q(S, A))
func (a *dynaQPlus) Learn(move *Move) {
	made := a.Q.entry(move.State, move.Action)
	a.qLearning.Learn(move)
	a.remember(made, move)
	a.imagineUntried(move.State)
	a.now++
	a.triedAt[made] = a.now

	u := &a.Last
	u.Others, u.Bonus = u.Others[:0], Bonus{Kappa: a.Settings.Kappa}
	for range a.Settings.Planning {
		entry := a.tried[a.Rand.IntN(len(a.tried))]
		state, action := entry/a.Q.actions, entry%a.Q.actions
		if entry == made || a.Q.At(state, action) == forbidden {
			continue
		}
		bonus := Bonus{a.Settings.Kappa, a.now - a.triedAt[entry], state, action}
		a.replay(entry, a.Mind(), bonus.Value())
		if bonus.Tau > u.Bonus.Tau {
			u.Bonus = bonus
		}
	}
	u.Extra = len(u.Others)
}

// imagineUntried lets a visited state's other moves be replayed too, as staying
// put for no reward. The first real try of each replaces that.
func (a *dynaQPlus) imagineUntried(state int) {
	for action := range a.Q.actions {
		if entry := a.Q.entry(state, action); len(a.outcomes[entry]) == 0 {
			a.add(entry, outcome{next: int32(state), count: 1})
			a.doubted[entry] = true
		}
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
	Model   []recollection `json:"model"`
	Now     int            `json:"now"`
	TriedAt []int          `json:"tried_at"`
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
