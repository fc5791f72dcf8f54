package learner

import (
	"errors"
	"math"
	"slices"
)

// sweeping is prioritised sweeping. When a state's value changes, the moves
// known to lead there are out of date; it replays those, largest change first.
type sweeping struct {
	planner
	leadsTo [][]int // by state, the entries seen to reach it, in order
	changed queue
}

// smallChange, as a share of a value, is too little to pass on.
const smallChange = 1e-7

var sweepingKind = Kind{
	Name: "sweeping", Title: "Prioritised sweeping", NextLabel: "best next", Plans: true,
	Idea:        "Remembers what each move did, and replays first those that a surprise has put out of date.",
	ExtraFormat: "Out-of-date moves that it then replayed: %d.",
	make: func(b base) Agent {
		return &sweeping{newPlanner(b), make([][]int, b.Q.States()), newQueue(b.Q.States())}
	},
}

func (a *sweeping) Learn(move *Move) {
	before := a.Q.Max(move.State)
	a.qLearning.Learn(move)
	entry := a.remember(move)
	a.link(entry, move.Next)

	a.Last.Extra = 0
	if a.Settings.Planning == 0 {
		return
	}
	a.replay(entry, before)
	for a.Last.Extra < a.Settings.Planning && len(a.changed.heap) > 0 {
		state := a.changed.pop()
		for _, entry := range a.leadsTo[state] {
			if a.recalls(entry, state) {
				a.replay(entry, a.Q.Max(entry/a.Q.actions))
			}
		}
	}
}

// replay sets an entry to what the model expects of it, and queues its state
// if that state's value has moved from before.
func (a *sweeping) replay(entry int, before float64) {
	state := entry / a.Q.actions
	a.Q.Set(state, entry%a.Q.actions, a.expected(entry))
	a.Last.Extra++
	if change := math.Abs(a.Q.Max(state) - before); change > smallChange*math.Abs(before) {
		a.changed.raise(state, change)
	}
}

func (a *sweeping) link(entry, next int) {
	if at, found := slices.BinarySearch(a.leadsTo[next], entry); !found {
		a.leadsTo[next] = slices.Insert(a.leadsTo[next], at, entry)
	}
}

func (a *sweeping) dropExperience() {
	a.planner.dropExperience()
	clear(a.leadsTo)
	a.changed = newQueue(a.Q.States())
}

func (a *sweeping) save(m *Memory) {
	a.planner.save(m)
	m.Queue = slices.Clone(a.changed.heap)
}

func (a *sweeping) load(m *Memory) error {
	a.dropExperience()
	if err := a.planner.load(m); err != nil {
		return err
	}
	for _, r := range m.Model {
		a.link(r.State*a.Q.actions+r.Action, r.Next)
	}
	for _, w := range m.Queue {
		if !a.Q.has(w.State, 0) {
			return errors.New("the queue holds a state outside the table")
		}
		a.changed.raise(w.State, w.Priority)
	}
	return nil
}
