package learner

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// maxCount is more moves than any run makes, and far from overflowing.
const maxCount = 1 << 50

// Keeper is an [Agent] that knows more than its [Mind] holds.
type Keeper interface {
	// Save returns that, as a value that encoding/json can write.
	Save() any
	// Load takes it back, by calling read with a pointer to such a value.
	Load(read func(into any) error) error
}

// Memory is all that an agent needs, beside its kind and settings, to go on
// exactly as if it had never stopped. It can be written as JSON.
type Memory struct {
	// Q has 0 for the Forbidden entries, as JSON has no −Inf.
	Q         [][]float64 `json:"q"`
	Forbidden []int       `json:"forbidden,omitempty"`
	Visits    []int       `json:"visits"`
	Epsilon   float64     `json:"epsilon"`
	Rand      *Rand       `json:"rand"`
	RanAway   bool        `json:"ran_away,omitempty"`

	// Own is what a Keeper saved.
	Own json.RawMessage `json:"own,omitempty"`
}

// Save returns a copy of all that the agent knows.
func Save(agent Agent) (m Memory, err error) {
	mind := agent.Mind()
	m = Memory{Q: mind.Q.saved(), Visits: slices.Clone(mind.Visits), Epsilon: mind.Epsilon, Rand: new(mind.Rand), RanAway: mind.RanAway}
	for entry, value := range mind.Q.values {
		if value == forbidden {
			m.Forbidden = append(m.Forbidden, entry)
		}
	}
	if keeper, ok := agent.(Keeper); ok {
		m.Own, err = json.Marshal(keeper.Save())
	}
	return m, err
}

// Load gives a new agent the memory of another of its kind and size. After an
// error the agent is not fit for use.
func Load(agent Agent, m Memory) error {
	mind := agent.Mind()
	if err := errors.Join(mind.Q.load(m.Q), m.check(mind.Q)); err != nil {
		return err
	}
	copy(mind.Visits, m.Visits)
	mind.Epsilon, mind.Rand, mind.RanAway = m.Epsilon, *m.Rand, m.RanAway
	if keeper, ok := agent.(Keeper); ok {
		if err := keeper.Load(m.readOwn); err != nil {
			return err
		}
	}
	for _, entry := range m.Forbidden {
		mind.Forbid(entry/mind.Q.actions, entry%mind.Q.actions)
	}
	return nil
}

func (m Memory) readOwn(into any) error {
	if len(m.Own) == 0 {
		return errors.New("the agent's own memory is missing")
	}
	decoder := json.NewDecoder(bytes.NewReader(m.Own))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

func (m Memory) check(q *Table) error {
	switch entries := len(q.values); {
	case len(m.Visits) != entries:
		return fmt.Errorf("visits must have %d entries", entries)
	case slices.Min(m.Visits) < 0 || slices.Max(m.Visits) > maxCount:
		return errors.New("a visit count is out of range")
	case slices.ContainsFunc(m.Forbidden, func(entry int) bool { return entry < 0 || entry >= entries }):
		return errors.New("a forbidden move is outside the table")
	case !(m.Epsilon >= 0 && m.Epsilon <= 1):
		return fmt.Errorf("epsilon is %v; it must be from 0 to 1", m.Epsilon)
	case m.Rand == nil:
		return errors.New("the random generator's state is missing")
	}
	return nil
}
