package learner

import (
	"cmp"
	"errors"
	"slices"
)

// maxOutcomes bounds the model's size. Past it, a move's rarest outcome makes
// way for the new one.
const maxOutcomes = 8

// trustAfter is how many tries of a move the model wants where there is
// chance. Until then the starting value stands in for the missing ones, so
// that one unlucky fall does not condemn a good move.
const trustAfter = 12

// Recollection is one outcome of one move, and how often it has happened.
type Recollection struct {
	State      int     `json:"state"`
	Action     int     `json:"action"`
	Next       int     `json:"next"`
	Reward     float64 `json:"reward"`
	Terminated bool    `json:"terminated,omitempty"`
	Count      int     `json:"count"`
}

// planner is a Q-learner with a model of the game, built from its own moves.
// The model counts outcomes, as one that kept only the latest would be wrong
// wherever moves can slip.
type planner struct {
	qLearning
	outcomes [][]Recollection // by entry
	tried    []int            // the entries that have outcomes, oldest first
}

func newPlanner(b base) planner {
	return planner{qLearning: qLearning{b}, outcomes: make([][]Recollection, len(b.Visits))}
}

// remember adds a move to the model, and returns its entry.
func (p *planner) remember(move *Move) int {
	return p.add(Recollection{move.State, move.Action, move.Next, move.Reward, move.Terminated, 1})
}

func (p *planner) add(r Recollection) int {
	entry := r.State*p.Q.actions + r.Action
	known := p.outcomes[entry]
	if len(known) == 0 {
		p.tried = append(p.tried, entry)
	}
	for i := range known {
		if o := &known[i]; o.Next == r.Next && o.Terminated == r.Terminated {
			o.Count += r.Count
			o.Reward += (r.Reward - o.Reward) / float64(o.Count)
			return entry
		}
	}
	if len(known) == maxOutcomes {
		rarest := slices.MinFunc(known, func(a, b Recollection) int { return cmp.Compare(a.Count, b.Count) })
		known = slices.DeleteFunc(known, func(o Recollection) bool { return o == rarest })
	}
	p.outcomes[entry] = append(known, r)
	return entry
}

// recalls reports whether the model still holds an outcome, which it may have
// dropped to stay within maxOutcomes.
func (p *planner) recalls(entry, next int) bool {
	known := p.outcomes[entry]
	return len(known) < maxOutcomes || slices.ContainsFunc(known, func(o Recollection) bool { return o.Next == next })
}

// expected returns the mean of R + γ max Q(S′) over an entry's outcomes.
func (p *planner) expected(entry int) float64 {
	sum, count := 0.0, 0
	for i := range p.outcomes[entry] {
		o := &p.outcomes[entry][i]
		target := o.Reward
		if !o.Terminated {
			target += float64(p.Settings.Gamma * p.Q.Max(o.Next))
		}
		sum += float64(float64(o.Count) * target)
		count += o.Count
	}
	if p.SeenChance && count < trustAfter {
		return (sum + float64(float64(trustAfter-count)*p.Settings.Initial)) / trustAfter
	}
	return sum / float64(count)
}

func (p *planner) dropExperience() {
	clear(p.outcomes)
	p.tried = nil
}

func (p *planner) save(m *Memory) {
	for _, entry := range p.tried {
		m.Model = append(m.Model, p.outcomes[entry]...)
	}
}

func (p *planner) load(m *Memory) error {
	p.dropExperience()
	for _, r := range m.Model {
		if !p.Q.has(r.State, r.Action) || !p.Q.has(r.Next, 0) || r.Count < 1 || r.Count > maxCount || r.Reward < -maxValue || r.Reward > maxValue {
			return errors.New("the model holds a move that cannot have happened")
		}
		p.add(r)
	}
	return nil
}
