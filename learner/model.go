package learner

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// model is what an agent remembers of its own moves; it never sees the rules.
// A new outcome weighs 1 / min(tries, memory). With a memory of 1 that is the
// model of Sutton & Barto's section 8.2, which holds what each move did last.
type model struct {
	outcomes [][]outcome // by entry
	visited  []int       // the states that have any, oldest first
	size     int
}

// outcome is one way that a move has turned out, with its mean reward. Its weight
// is its count, until the move has had more tries than the model remembers.
type outcome struct {
	next           int32
	terminated     bool
	reward, weight float64
}

// maxOutcomes fits the largest level on ice, and bounds a saved bot's size. Past
// it, a move's lightest outcome makes way for the new one.
const maxOutcomes = 3 << 20

// forgotten is the weight below which an outcome is dropped.
const forgotten = 1e-12

func newModel(q *Table) model { return model{outcomes: make([][]outcome, len(q.values))} }

// remember adds a move to the model, and returns its entry.
func (m *model) remember(move *Move, mind *Mind) int {
	entry := mind.Q.entry(move.State, move.Action)
	m.noteState(entry, mind.Q)
	known, total := m.outcomes[entry], 0.0
	for i := range known {
		total += known[i].weight
	}
	if room := float64(mind.Settings.Memory - 1); total > room {
		for i := range known {
			known[i].weight *= room / total
		}
		known = slices.DeleteFunc(known, func(o outcome) bool { return o.weight < forgotten })
	}
	at := slices.IndexFunc(known, func(o outcome) bool { return int(o.next) == move.Next && o.terminated == move.Terminated })
	if at < 0 {
		if m.size >= maxOutcomes && len(known) > 0 {
			lightest := slices.MinFunc(known, func(a, b outcome) int { return cmp.Compare(a.weight, b.weight) })
			known = slices.DeleteFunc(known, func(o outcome) bool { return o == lightest })
		}
		at, known = len(known), append(known, outcome{int32(move.Next), move.Terminated, move.Reward, 0})
	}
	known[at].weight++
	known[at].reward += (move.Reward - known[at].reward) / known[at].weight
	m.outcomes[entry], m.size = known, m.size+len(known)-len(m.outcomes[entry])
	return entry
}

// noteState lists an entry's state, if that has no outcomes yet.
func (m *model) noteState(entry int, q *Table) {
	if m.tried(entry) {
		return
	}
	state := entry / q.actions
	if !slices.ContainsFunc(m.outcomes[state*q.actions:][:q.actions], func(known []outcome) bool { return len(known) > 0 }) {
		m.visited = append(m.visited, state)
	}
}

func (m *model) tried(entry int) bool { return len(m.outcomes[entry]) > 0 }

// predict returns the model's R and max Q(S′) for a move that has been tried. Of
// several outcomes they are the means, which makes a replay an expected update.
func (m *model) predict(entry int, q *Table) (reward, next float64) {
	known, total := m.outcomes[entry], 0.0
	for i := range known {
		o := &known[i]
		if total, reward = total+o.weight, reward+float64(o.weight*o.reward); !o.terminated {
			next += float64(o.weight * q.Max(int(o.next)))
		}
	}
	return reward / total, next / total
}

// savedModel has a row for each outcome: entry, next, terminated, reward, weight.
// Named keys would treble a large bot's size.
type savedModel [][5]float64

func (m *model) save(q *Table) savedModel {
	saved := make(savedModel, 0, m.size)
	for _, state := range m.visited {
		for entry := q.entry(state, 0); entry < q.entry(state+1, 0); entry++ {
			for _, o := range m.outcomes[entry] {
				row := [5]float64{float64(entry), float64(o.next), 0, o.reward, o.weight}
				if o.terminated {
					row[2] = 1
				}
				saved = append(saved, row)
			}
		}
	}
	return saved
}

func (m *model) load(saved savedModel, q *Table) error {
	for _, row := range saved {
		entry, o := int(row[0]), outcome{int32(row[1]), row[2] == 1, row[3], row[4]}
		if float64(entry) != row[0] || float64(o.next) != row[1] || entry < 0 || entry >= len(m.outcomes) || !q.has(int(o.next), 0) ||
			o.weight < forgotten || o.weight > maxCount || math.Abs(o.reward) > maxValue/1e10 {
			return errors.New("the model holds a move that cannot have happened")
		}
		m.noteState(entry, q)
		m.outcomes[entry], m.size = append(m.outcomes[entry], o), m.size+1
	}
	return nil
}
