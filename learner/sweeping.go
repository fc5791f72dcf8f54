package learner

import (
	"errors"
	"math"
	"slices"
)

// sweeping is prioritised sweeping. When a state's value changes, the moves
// known to lead there are out of date; it replays those, largest change first.
// Moore & Atkeson (1993); Sutton & Barto, section 8.4.
type sweeping struct {
	qLearning
	model
	leadsTo [][]int // by state, the entries seen to reach it, in order
	changed queue
}

// smallChange, as a share of a value, is too little to pass on.
const smallChange = 1e-7

var sweepingKind = Kind{
	Name: "sweeping", Title: "Prioritised sweeping", NextLabel: "best next", Plans: true,
	Idea:        "Remembers what each move did, and replays first those that a surprise has put out of date.",
	ExtraFormat: "Out-of-date moves that it then replayed: %d.",
	Make: func(b Base) Agent {
		return &sweeping{qLearning{b}, newModel(len(b.Visits)), make([][]int, b.Q.States()), newQueue(b.Q.States())}
	},
}

func (a *sweeping) Learn(move *Move) {
	made, before := a.Q.entry(move.State, move.Action), a.Q.Max(move.State)
	a.qLearning.Learn(move)
	a.remember(made, move)
	a.link(made, move.Next)
	a.notice(move.State, before)

	a.Last.Extra, a.Last.Others = 0, a.Last.Others[:0]
	for a.Last.Extra < a.Settings.Planning && len(a.changed.heap) > 0 {
		state := a.changed.pop()
		for _, entry := range a.leadsTo[state] {
			// The move just made has had its update.
			if entry != made && a.recalls(entry, state) {
				from := entry / a.Q.actions
				before = a.Q.Max(from)
				a.replay(entry, a.Mind(), 0)
				a.notice(from, before)
				a.Last.Extra++
			}
		}
	}
}

// notice queues a state if its value has moved from before.
func (a *sweeping) notice(state int, before float64) {
	if change := math.Abs(a.Q.Max(state) - before); change > smallChange*math.Abs(before) {
		a.changed.raise(state, change)
	}
}

func (a *sweeping) link(entry, next int) {
	if at, found := slices.BinarySearch(a.leadsTo[next], entry); !found {
		a.leadsTo[next] = slices.Insert(a.leadsTo[next], at, entry)
	}
}

// recalls reports whether the model still holds an outcome, which it may have
// dropped for a newer one.
func (a *sweeping) recalls(entry, next int) bool {
	return slices.ContainsFunc(a.outcomes[entry], func(o outcome) bool { return int(o.next) == next })
}

type savedSweeping struct {
	Model []recollection `json:"model"`
	Queue []waiting      `json:"queue,omitempty"`
}

func (a *sweeping) Save() any { return savedSweeping{a.save(a.Q), a.changed.heap} }

func (a *sweeping) Load(read func(into any) error) error {
	var saved savedSweeping
	if err := read(&saved); err != nil {
		return err
	}
	if err := a.load(saved.Model, a.Q); err != nil {
		return err
	}
	for _, r := range saved.Model {
		a.link(a.Q.entry(r.State, r.Action), r.Next)
	}
	for _, w := range saved.Queue {
		if !a.Q.has(w.State, 0) || w.Priority < 0 || w.Priority > maxValue {
			return errors.New("the queue holds a change that cannot have happened")
		}
		a.changed.raise(w.State, w.Priority)
	}
	return nil
}
