package learner

import (
	"errors"
	"fmt"
	"slices"
)

// maxCount is more moves than any run makes, and far from overflowing.
const maxCount = 1 << 50

// Memory is all that an agent needs, beside its kind and settings, to go on
// exactly as if it had never stopped.
type Memory struct {
	Q          [][]float64 `json:"q"`
	Visits     []int       `json:"visits"`
	Epsilon    float64     `json:"epsilon"`
	Rand       *Rand       `json:"rand"`
	Habit      int         `json:"habit"`
	SeenChance bool        `json:"seen_chance"`
	FirstNext  []int32     `json:"first_next"`
	Gambles    []int       `json:"gambles,omitempty"` // entries
	Pace       Pace        `json:"pace,omitzero"`

	Promise *Promise       `json:"promise,omitempty"` // sarsa
	A       [][]float64    `json:"a,omitempty"`       // double-q
	B       [][]float64    `json:"b,omitempty"`       // double-q
	Trail   *Trail         `json:"trail,omitempty"`   // q-lambda
	Model   []Recollection `json:"model,omitempty"`   // dyna-q and sweeping
	Queue   []Waiting      `json:"queue,omitempty"`   // sweeping
}

// Save returns a copy of all that the agent knows.
func Save(agent Agent) Memory {
	mind := agent.Mind()
	rand := mind.rand
	m := Memory{
		Q: mind.Q.Rows(), Visits: slices.Clone(mind.Visits), Epsilon: mind.Epsilon,
		Rand: &rand, Habit: mind.habit, SeenChance: mind.SeenChance, FirstNext: slices.Clone(mind.firstNext),
		Pace: mind.pace.clone(),
	}
	for entry, gamble := range mind.gambles {
		if gamble {
			m.Gambles = append(m.Gambles, entry)
		}
	}
	agent.save(&m)
	return m
}

// Load gives an agent the memory of another of its kind and size. After an
// error the agent is not fit for use.
func Load(agent Agent, m Memory) error {
	mind := agent.Mind()
	if err := mind.Q.setRows(m.Q); err != nil {
		return err
	}
	switch entries := len(mind.Visits); {
	case len(m.Visits) != entries || len(m.FirstNext) != entries:
		return fmt.Errorf("visits and first_next must each have %d entries", entries)
	case slices.Min(m.Visits) < 0 || slices.Max(m.Visits) > maxCount:
		return errors.New("a visit count is out of range")
	case slices.ContainsFunc(m.Gambles, func(entry int) bool { return entry < 0 || entry >= entries }):
		return errors.New("a gamble is outside the table")
	case !(m.Epsilon >= 0 && m.Epsilon <= 1):
		return fmt.Errorf("epsilon is %v; it must be from 0 to 1", m.Epsilon)
	case !mind.Q.has(0, m.Habit/2) || m.Habit < 0:
		return errors.New("the order for ties is out of range")
	case m.Rand == nil:
		return errors.New("the random generator's state is missing")
	}
	if err := m.Pace.check(m.Visits); err != nil {
		return err
	}
	mind.pace = m.Pace.clone()
	copy(mind.Visits, m.Visits)
	copy(mind.firstNext, m.FirstNext)
	clear(mind.gambles)
	for _, entry := range m.Gambles {
		mind.gambles[entry] = true
	}
	mind.Epsilon, mind.rand, mind.habit, mind.SeenChance = m.Epsilon, *m.Rand, m.Habit, m.SeenChance
	return agent.load(&m)
}

func (t *Table) has(state, action int) bool {
	return state >= 0 && state < t.States() && action >= 0 && action < t.actions
}
