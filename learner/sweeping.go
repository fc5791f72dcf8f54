package learner

import (
	"errors"
	"math"
	"slices"
)

// sweeping is prioritised sweeping. When a state's value changes, the moves
// known to lead there are out of date; it replays those, most out of date first.
// Moore & Atkeson (1993); Sutton & Barto, section 8.4.
type sweeping struct {
	Base
	model
	leadsTo [][]int // by state, the entries ever seen to reach it, in order
	queue   queue
}

// theta is the book's θ, below which a move is not worth queueing. It is a share
// of the move's value, because far from a goal the values themselves are tiny.
const theta = 1e-9

var sweepingKind = Kind{
	Name: "sweeping", Title: "Prioritised sweeping", NextLabel: "best next", Plans: true, OnlyPlans: true,
	Idea:        "Remembers what each move did, and replays first those that a surprise has put out of date.",
	ExtraFormat: "Out-of-date moves that it then replayed: %d.",
	Make: func(b Base) Agent {
		return &sweeping{b, newModel(b.Q), make([][]int, b.Q.States()), newQueue(len(b.Visits))}
	},
}

// Learn queues the move, which waits its turn like any other. Then, again and again,
//
//	S, A ← the first in the queue, and R, S′ ← Model(S, A)
//	Q(S, A) ← Q(S, A) + α (R + γ max Q(S′) − Q(S, A))
//	queue each move that is predicted to lead to S
func (a *sweeping) Learn(move *Move) {
	a.begin(move, true)
	a.visit(move.State, move.Action)
	made := a.remember(move, a.Mind())
	a.link(made, move.Next)
	a.prioritise(made)
	for n := 0; n < a.Settings.Planning && len(a.queue.heap) > 0; n++ {
		entry := a.queue.pop()
		reward, next := a.predict(entry, a.Q)
		a.replay(entry, a.rate(entry), reward, next)
		state := entry / a.Q.actions
		for _, earlier := range a.leadsTo[state] {
			if slices.ContainsFunc(a.outcomes[earlier], func(o outcome) bool { return int(o.next) == state && !o.terminated }) {
				a.prioritise(earlier)
			}
		}
	}
}

// prioritise queues a move by P = |R + γ max Q(S′) − Q(S, A)|, if that is above θ.
func (a *sweeping) prioritise(entry int) {
	reward, next := a.predict(entry, a.Q)
	value := a.Q.values[entry]
	if p := math.Abs(reward + float64(a.Settings.Gamma*next) - value); p > theta*math.Abs(value) {
		a.queue.raise(entry, p)
	}
}

func (a *sweeping) link(entry, next int) {
	if at, found := slices.BinarySearch(a.leadsTo[next], entry); !found {
		a.leadsTo[next] = slices.Insert(a.leadsTo[next], at, entry)
	}
}

type savedSweeping struct {
	Model savedModel `json:"model"`
	Queue []queued   `json:"queue,omitempty"`
}

func (a *sweeping) Save() any { return savedSweeping{a.save(a.Q), a.queue.heap} }

func (a *sweeping) Load(read func(into any) error) error {
	var saved savedSweeping
	if err := read(&saved); err != nil {
		return err
	}
	if err := a.load(saved.Model, a.Q); err != nil {
		return err
	}
	for _, row := range saved.Model {
		a.link(int(row[0]), int(row[1]))
	}
	for _, q := range saved.Queue {
		if q.Entry < 0 || q.Entry >= len(a.outcomes) || !a.tried(q.Entry) || q.Priority < 0 {
			return errors.New("the queue holds a move that cannot have happened")
		}
		a.queue.raise(q.Entry, q.Priority)
	}
	return nil
}
