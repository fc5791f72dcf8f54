package learner

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// maxOutcomes bounds the model's size. Past it, a move's rarest outcome makes
// way for the new one.
const maxOutcomes = 8

// trustAfter is how many tries of a move a model wants where there is chance: an
// outcome as likely as a slip on Gymnasium's ice then shows 99 times in 100.
// Until then the starting value stands in for the missing tries, so that one
// unlucky fall does not condemn a good move.
const trustAfter = 12

// model is what an agent remembers of its own moves; it never sees the rules.
// It counts outcomes, as one that kept only the latest would be wrong wherever
// moves can slip.
type model struct {
	outcomes [][]outcome // by entry
	tried    []int       // the entries that have outcomes, oldest first
	doubted  []bool      // by entry, whether the rules have changed since its last try
}

// outcome is one way that a move has turned out, with its mean reward.
type outcome struct {
	next          int32
	terminated    bool
	reward, count float64
}

func newModel(entries int) model {
	return model{outcomes: make([][]outcome, entries), doubted: make([]bool, entries)}
}

// target is R + γ max Q(S′).
func (o *outcome) target(q *Table, gamma float64) float64 {
	if o.terminated {
		return o.reward
	}
	return o.reward + float64(gamma*q.Max(int(o.next)))
}

// remember adds a move to its entry.
func (m *model) remember(entry int, move *Move) {
	m.add(entry, outcome{int32(move.Next), move.Terminated, move.Reward, 1})
}

func (m *model) add(entry int, seen outcome) {
	known := m.outcomes[entry]
	if len(known) == 0 {
		m.tried = append(m.tried, entry)
	}
	if m.doubted[entry] {
		known, m.doubted[entry] = known[:0], false
	}
	for i := range known {
		if o := &known[i]; o.next == seen.next && o.terminated == seen.terminated {
			o.count += seen.count
			o.reward += (seen.reward - o.reward) / o.count
			return
		}
	}
	if len(known) == maxOutcomes {
		rarest := slices.MinFunc(known, func(a, b outcome) int { return cmp.Compare(a.count, b.count) })
		known = slices.DeleteFunc(known, func(o outcome) bool { return o == rarest })
	}
	m.outcomes[entry] = append(known, seen)
}

// doubt lets the next try of each move replace all that is remembered of it.
func (m *model) doubt() {
	for _, entry := range m.tried {
		m.doubted[entry] = true
	}
}

// total returns the sum of the targets over all of an entry's tries, and how
// many those are.
func (m *model) total(entry int, q *Table, gamma float64) (sum, tries float64) {
	known := m.outcomes[entry]
	for i := range known {
		sum += float64(known[i].count * known[i].target(q, gamma))
		tries += known[i].count
	}
	return sum, tries
}

// replay moves an entry of a mind's table, by α, towards its mean target and
// any bonus.
func (m *model) replay(entry int, mind *Mind, bonus float64) {
	sum, tries := m.total(entry, mind.Q, mind.Settings.Gamma)
	if mind.SeenChance && tries < trustAfter {
		sum, tries = sum+float64((trustAfter-tries)*mind.Settings.Initial), trustAfter
	}
	state, action := entry/mind.Q.actions, entry%mind.Q.actions
	old := mind.Q.At(state, action)
	mind.Q.Set(state, action, old+float64(mind.rate(entry)*(sum/tries+bonus-old)))
	mind.Last.touch(state, action, 1)
}

// recollection is an outcome as a file holds it.
type recollection struct {
	State      int     `json:"state"`
	Action     int     `json:"action"`
	Next       int     `json:"next"`
	Reward     float64 `json:"reward"`
	Terminated bool    `json:"terminated,omitempty"`
	Count      int     `json:"count"`
	Doubted    bool    `json:"doubted,omitempty"`
}

func (m *model) save(q *Table) []recollection {
	saved := []recollection{}
	for _, entry := range m.tried {
		for _, o := range m.outcomes[entry] {
			saved = append(saved, recollection{entry / q.actions, entry % q.actions, int(o.next), o.reward, o.terminated, int(o.count), m.doubted[entry]})
		}
	}
	return saved
}

func (m *model) load(saved []recollection, q *Table) error {
	for _, r := range saved {
		if !q.has(r.State, r.Action) || !q.has(r.Next, 0) || r.Count < 1 || r.Count > maxCount || math.Abs(r.Reward) > maxValue {
			return errors.New("the model holds a move that cannot have happened")
		}
		m.add(q.entry(r.State, r.Action), outcome{int32(r.Next), r.Terminated, r.Reward, float64(r.Count)})
	}
	for _, r := range saved {
		m.doubted[q.entry(r.State, r.Action)] = r.Doubted
	}
	return nil
}
