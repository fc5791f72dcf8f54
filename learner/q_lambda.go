package learner

import (
	"errors"
	"slices"
)

// qLambda is Watkins's Q(λ) with replacing traces: each surprise also reaches
// the moves that led up to it, fading by γλ a move.
type qLambda struct {
	qLearning
	trail Trail
}

// Trail is the run of best moves that has led to a state.
type Trail struct {
	End    int     `json:"end"`
	Traces []Trace `json:"traces"`
}

// Trace is a past move's share in the next surprise.
type Trace struct {
	State  int     `json:"state"`
	Action int     `json:"action"`
	Weight float64 `json:"weight"`
}

// faintTrace is the weight below which a trace is not worth its time.
const faintTrace = 0.01

var qLambdaKind = Kind{
	Name: "q-lambda", Title: "Q(λ)", NextLabel: "best next",
	Idea:        "Passes each surprise back along the moves that led to it.",
	ExtraFormat: "Earlier moves that shared the surprise: %d.",
	make:        func(b base) Agent { return &qLambda{qLearning: qLearning{b}} },
}

func (a *qLambda) Learn(move *Move) {
	// Earlier moves share nothing with a move that was not a best one, or that
	// belongs to somebody else's game.
	if move.State != a.trail.End || a.Q.At(move.State, move.Action) < a.Q.Max(move.State) {
		a.dropExperience()
	}
	a.qLearning.Learn(move)
	surprise := move.Reward + float64(a.Last.Gamma*a.Last.Next) - a.Last.Old

	kept := a.trail.Traces[:0]
	for _, t := range a.trail.Traces {
		t.Weight *= a.Settings.Gamma * a.Settings.Lambda
		if t.Weight < faintTrace || t.State == move.State {
			continue
		}
		alpha := a.rate(t.State*a.Q.actions + t.Action)
		a.Q.Set(t.State, t.Action, a.Q.At(t.State, t.Action)+float64(alpha*surprise*t.Weight))
		kept = append(kept, t)
	}
	a.Last.Extra = len(kept)

	a.trail = Trail{move.Next, append(kept, Trace{move.State, move.Action, 1})}
	if move.Over() {
		a.dropExperience()
	}
}

func (a *qLambda) dropExperience() { a.trail.Traces = a.trail.Traces[:0] }

func (a *qLambda) save(m *Memory) {
	if len(a.trail.Traces) > 0 {
		m.Trail = &Trail{a.trail.End, slices.Clone(a.trail.Traces)}
	}
}

func (a *qLambda) load(m *Memory) error {
	a.dropExperience()
	if m.Trail == nil {
		return nil
	}
	broken := func(t Trace) bool { return !a.Q.has(t.State, t.Action) || t.Weight < 0 || t.Weight > 1 }
	if len(m.Trail.Traces) > a.Q.States() || slices.ContainsFunc(m.Trail.Traces, broken) {
		return errors.New("the traces do not fit the table")
	}
	a.trail = Trail{m.Trail.End, slices.Clone(m.Trail.Traces)}
	return nil
}
