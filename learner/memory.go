package learner

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// The limits on what a file may hold.
const (
	// MaxCount is more moves than any run makes, and far from overflowing.
	MaxCount = 1 << 50
	// maxSavedReward leaves room for ten billion rewards to be summed within maxValue.
	maxSavedReward = maxValue / 1e10
)

// Keeper is an [Agent] that knows more than its [Mind] holds, such as a model.
type Keeper interface {
	// Save returns that knowledge, as a value that encoding/json can write.
	Save() any
	// Load takes it back, by calling read with a pointer to such a value.
	Load(read func(into any) error) error
}

// Memory is all that an agent needs, beside its kind and settings, to go on
// exactly as if it had never stopped. It can be written as JSON. (Settings.Memory is
// something else: how many tries a model keeps.)
type Memory struct {
	// Q has 0 for each forbidden action, as JSON has no −Inf.
	Q [][]float64 `json:"q"`
	// Forbidden lists the forbidden actions, each as state × actions + action.
	Forbidden []int   `json:"forbidden,omitempty"`
	Visits    []int   `json:"visits"`
	Epsilon   float64 `json:"epsilon"`
	Rand      *Rand   `json:"rand"`
	RanAway   bool    `json:"ran_away,omitempty"`

	// Own is what a Keeper saved.
	Own json.RawMessage `json:"own,omitempty"`
}

// Save returns a copy of all that the agent knows.
func Save(agent Agent) (Memory, error) {
	memory := agent.Mind().Memory()
	keeper, keepsMore := agent.(Keeper)
	if !keepsMore {
		return memory, nil
	}
	own, err := json.Marshal(keeper.Save())
	memory.Own = own
	return memory, err
}

// Memory returns a copy of what the Mind holds. [Save] adds what a [Keeper] knows beside.
func (m *Mind) Memory() Memory {
	memory := Memory{
		Q:       m.Q.savedRows(),
		Visits:  slices.Clone(m.Visits),
		Epsilon: m.Epsilon,
		Rand:    new(m.Rand),
		RanAway: m.RanAway,
	}
	for entry, value := range m.Q.values {
		if value == forbidden {
			memory.Forbidden = append(memory.Forbidden, entry)
		}
	}
	return memory
}

// Load gives a new agent the memory of another of its kind and size. After an
// error the agent is not fit for use.
func Load(agent Agent, memory Memory) error {
	mind := agent.Mind()
	if err := mind.Q.loadRows(memory.Q); err != nil {
		return err
	}
	if err := memory.check(mind.Q.entries()); err != nil {
		return err
	}
	copy(mind.Visits, memory.Visits)
	mind.Epsilon = memory.Epsilon
	mind.Rand = *memory.Rand
	mind.RanAway = memory.RanAway
	if keeper, ok := agent.(Keeper); ok {
		if err := keeper.Load(memory.readOwn); err != nil {
			return err
		}
	}
	// This comes last, as a Keeper's own tables are loaded with 0 for these actions too.
	for _, entry := range memory.Forbidden {
		mind.Forbid(mind.Q.stateAndAction(entry))
	}
	return nil
}

// readOwn decodes what a Keeper saved.
func (m Memory) readOwn(into any) error {
	if len(m.Own) == 0 {
		return errors.New("the agent's own memory is missing")
	}
	decoder := json.NewDecoder(bytes.NewReader(m.Own))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// check refuses a memory that does not fit a table with so many entries.
func (m Memory) check(entries int) error {
	outside := func(entry int) bool { return entry < 0 || entry >= entries }
	isChance := m.Epsilon >= 0 && m.Epsilon <= 1
	switch {
	case len(m.Visits) != entries:
		return fmt.Errorf("visits must have %d entries", entries)
	case slices.Min(m.Visits) < 0 || slices.Max(m.Visits) > MaxCount:
		return errors.New("a visit count is out of range")
	case slices.ContainsFunc(m.Forbidden, outside):
		return errors.New("a forbidden move is outside the table")
	case !isChance:
		return fmt.Errorf("epsilon is %v; it must be from 0 to 1", m.Epsilon)
	case m.Rand == nil:
		return errors.New("the random generator's state is missing")
	}
	return nil
}
