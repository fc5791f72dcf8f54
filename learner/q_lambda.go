package learner

import (
	"errors"
	"slices"
)

// qLambda is Watkins's Q(λ) with replacing traces: each surprise also reaches
// the moves that led up to it, fading by γλ a move. A move replaces the traces of
// its whole state. Watkins (1989); Singh & Sutton (1996); Sutton & Barto, section 12.10.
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

// faintTrace is the weight below which a trace is dropped, as it could not show.
const faintTrace = 1e-12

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
	surprise := move.Reward - a.Q.At(move.State, move.Action)
	if !move.Terminated {
		surprise += float64(a.Settings.Gamma * a.Q.Max(move.Next))
	}
	a.begin(move, false)
	a.qLearning.Learn(move)

	kept := trail.Traces[:0]
	for _, t := range earlier {
		t.Weight *= a.Settings.Gamma * a.Settings.Lambda
		if t.Weight < faintTrace || t.State == move.State {
			continue
		}
		old := a.Q.At(t.State, t.Action)
		a.Q.Set(t.State, t.Action, old+float64(a.rate(a.Q.entry(t.State, t.Action))*surprise*t.Weight))
		a.recordOther(t.State, t.Action, t.Weight, old)
		kept = append(kept, t)
	}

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
