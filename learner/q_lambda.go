package learner

import (
	"errors"
	"slices"
)

// qLambda is Watkins's Q(λ) with replacing traces. Each TD error δ changes the value
// of the move just made, as in Q-learning, and also those of the moves that led up to
// it, each by its trace z. Watkins (1989); Singh & Sutton (1996); Sutton & Barto,
// section 12.10.
type qLambda struct {
	Base
	episodes Episodes[eligibility]
}

// eligibility is the traces of one episode. The book has a table of them. Nearly all
// are 0, so only the others are listed here.
type eligibility struct {
	// End is the state that the latest move led to.
	End    int     `json:"end"`
	Traces []trace `json:"traces,omitempty"`
}

// trace is z(s, a): the share that an earlier move takes of the next TD error.
type trace struct {
	State  int     `json:"state"`
	Action int     `json:"action"`
	Z      float64 `json:"weight"`
}

// faintTrace is the z below which a trace is dropped, as its effect could not be seen.
const faintTrace = 1e-12

// Learn applies Q-learning's rule to the move just made. Then it passes that move's
// TD error back to the earlier ones:
//
//	δ ← R + γ max Q(S′, a) − Q(S, A)
func (a *qLambda) Learn(move *Move) {
	episode := a.episodes.Of(move)
	a.cutTraces(episode, move)

	alpha, gamma := a.Alpha(move), a.Settings.Gamma
	old := a.Q.At(move.State, move.Action)
	best := a.Q.Max(move.Next)
	if move.Terminated {
		best = 0
	}
	target := move.Reward + float64(gamma*best)
	value := old + float64(alpha*(target-old))
	a.Record(move, old, value, alpha, best, a.Q.Best(move.Next)) // for the screen
	a.Q.Set(move.State, move.Action, value)

	delta := move.Reward - old + float64(gamma*best)
	a.passBack(episode, move, delta)
}

// cutTraces drops the traces where what follows says nothing about the earlier moves.
// That is so in another episode, and after an action that is not a greedy one.
func (a *qLambda) cutTraces(episode *eligibility, move *Move) {
	anotherEpisode := move.First || move.State != episode.End
	exploring := a.Q.At(move.State, move.Action) < a.Q.Max(move.State)
	if anotherEpisode || exploring {
		episode.Traces = episode.Traces[:0]
	}
}

// passBack does, for each earlier move s, a with a trace z,
//
//	z ← γ λ z
//	Q(s, a) ← Q(s, a) + α δ z
//
// The latest move then gets a trace of 1, which replaces any others in its state.
func (a *qLambda) passBack(episode *eligibility, move *Move, delta float64) {
	a.Last.clearOthers() // for the screen
	fade := a.Settings.Gamma * a.Settings.Lambda
	kept := episode.Traces[:0]
	for _, t := range episode.Traces {
		t.Z *= fade
		if t.Z < faintTrace || t.State == move.State {
			continue
		}
		alpha := a.alphaOf(t.State, t.Action) // which counts no new try
		old := a.Q.At(t.State, t.Action)
		value := old + float64(alpha*delta*t.Z)
		a.recordOther(t.State, t.Action, old, value, t.Z) // for the screen
		a.Q.Set(t.State, t.Action, value)
		kept = append(kept, t)
	}
	kept = append(kept, trace{State: move.State, Action: move.Action, Z: 1})
	if move.Over() {
		kept = kept[:0]
	}
	episode.Traces = kept
	episode.End = move.Next
}

// qLambdaKind describes the agent to the rest of the program; see [Kind].
var qLambdaKind = Kind{
	Name:        "q-lambda",
	Title:       "Q(λ)",
	Idea:        "Passes each surprise back along the moves that led to it.",
	NextLabel:   "best next",
	ExtraFormat: "Earlier moves that shared the surprise: %d.",
	UsesTraces:  true,
	Make:        func(base Base) Agent { return &qLambda{Base: base} },
}

// Save and Load make it a [Keeper], so that a saved bot goes on exactly.
func (a *qLambda) Save() any { return a.episodes }

func (a *qLambda) Load(read func(into any) error) error {
	if err := read(&a.episodes); err != nil {
		return err
	}
	impossible := func(t trace) bool { return !a.Q.has(t.State, t.Action) || t.Z < 0 || t.Z > 1 }
	for _, episode := range []eligibility{a.episodes.Own, a.episodes.Guest} {
		if len(episode.Traces) > a.Q.States() || slices.ContainsFunc(episode.Traces, impossible) {
			return errors.New("the traces do not fit the table")
		}
	}
	return nil
}
