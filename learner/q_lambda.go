package learner

import (
	"errors"
	"slices"
)

// qLambda is Watkins's Q(λ) with replacing traces: each surprise also reaches
// the moves that led up to it, fading by γλ a move. Watkins (1989); Sutton &
// Barto, section 12.10.
type qLambda struct {
	qLearning
	trails Episodes[trail]
}

// trail is the run of best moves that has led to a state.
type trail struct {
	End    int     `json:"end"`
	Traces []trace `json:"traces,omitempty"`
}

// trace is a past move's share in the next surprise.
type trace struct {
	State  int     `json:"state"`
	Action int     `json:"action"`
	Weight float64 `json:"weight"`
}

// faintTrace is the weight below which a trace is not worth its time.
const faintTrace = 0.01

var qLambdaKind = Kind{
	Name: "q-lambda", Title: "Q(λ)", NextLabel: "best next", Traces: true,
	Idea:        "Passes each surprise back along the moves that led to it.",
	ExtraFormat: "Earlier moves that shared the surprise: %d.",
	Make:        func(b Base) Agent { return &qLambda{qLearning: qLearning{b}} },
}

// Learn applies Q-learning's rule, and with its surprise δ, for each trace z,
//
//	z ← γ λ z
//	Q(s, a) ← Q(s, a) + α δ z
func (a *qLambda) Learn(move *Move) {
	trail := a.trails.Of(move)
	earlier := trail.Traces
	if move.First || move.State != trail.End || a.Q.At(move.State, move.Action) < a.Q.Max(move.State) {
		earlier = nil // they share nothing with another game, or with a move that was not a best one
	}
	a.qLearning.Learn(move)
	surprise := move.Reward + float64(a.Last.Gamma*a.Last.Next) - a.Last.Old

	kept := trail.Traces[:0]
	a.Last.Others = a.Last.Others[:0]
	for _, t := range earlier {
		t.Weight *= a.Settings.Gamma * a.Settings.Lambda
		if t.Weight < faintTrace || t.State == move.State {
			continue
		}
		alpha := a.rate(a.Q.entry(t.State, t.Action))
		a.Q.Set(t.State, t.Action, a.Q.At(t.State, t.Action)+float64(alpha*surprise*t.Weight))
		a.Last.touch(t.State, t.Action, t.Weight)
		kept = append(kept, t)
	}
	a.Last.Extra = len(kept)

	kept = append(kept, trace{move.State, move.Action, 1})
	trail.End, trail.Traces = move.Next, kept
	if move.Over() {
		trail.Traces = trail.Traces[:0]
	}
}

func (a *qLambda) Save() any { return a.trails }

func (a *qLambda) Load(read func(into any) error) error {
	if err := read(&a.trails); err != nil {
		return err
	}
	broken := func(t trace) bool { return !a.Q.has(t.State, t.Action) || t.Weight < 0 || t.Weight > 1 }
	for _, traces := range [][]trace{a.trails.Own.Traces, a.trails.Guest.Traces} {
		if len(traces) > a.Q.States() || slices.ContainsFunc(traces, broken) {
			return errors.New("the traces do not fit the table")
		}
	}
	return nil
}
