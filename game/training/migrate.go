package training

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// oldBotFile is a saved bot of formats 1 to 4.
type oldBotFile struct {
	botFile
	Memory struct {
		learner.Memory
		// Up to format 3, each agent's own memory stood beside the table.
		Promise json.RawMessage `json:"promise"`
		Trail   json.RawMessage `json:"trail"`
		A       json.RawMessage `json:"a"`
		B       json.RawMessage `json:"b"`
		Model   json.RawMessage `json:"model"`
		Queue   json.RawMessage `json:"queue"`
		// These served mechanisms that no agent has any more.
		Gambles     json.RawMessage `json:"gambles"`
		Pace        json.RawMessage `json:"pace"`
		Habit       json.RawMessage `json:"habit"`
		SeenChance  json.RawMessage `json:"seen_chance"`
		FirstNext   json.RawMessage `json:"first_next"`
		FirstReward json.RawMessage `json:"first_reward"`
	} `json:"memory"`
	ChangedAt Totals          `json:"changed_at"`
	Practice  int             `json:"practice"`
	Practised json.RawMessage `json:"practice_games"`
}

// migrate reads an older format, all but the setting "memory", which is left 0.
func migrate(text string, version int) (botFile, error) {
	var old oldBotFile
	err := decode(text, &old)
	file := old.botFile
	file.Memory = old.Memory.Memory
	if err == nil && version < 4 {
		err = old.toFormat4(&file)
	}
	if kind, _ := learner.KindNamed(file.Agent); err == nil && kind.Plans && len(file.Memory.Q) > 0 {
		file.Memory.Own, err = migrateModel(file.Memory.Own, len(file.Memory.Q[0]))
	}
	return file, err
}

// toFormat4 keeps, of the practice between games, only the count of its moves.
func (old *oldBotFile) toFormat4(file *botFile) (err error) {
	var practice struct{ Granted, Owed int }
	if old.Practised != nil {
		if err := json.Unmarshal(old.Practised, &practice); err != nil {
			return err
		}
	}
	file.From, file.History.OtherSteps = old.ChangedAt.Steps, practice.Granted-practice.Owed

	m, own := old.Memory, map[string]json.RawMessage{}
	for key, value := range map[string]json.RawMessage{"a": m.A, "b": m.B, "own": m.Trail, "model": m.Model, "queue": m.Queue} {
		if value != nil {
			own[key] = value
		}
	}
	file.Memory.Own, err = json.Marshal(own)
	if m.Promise != nil {
		file.Memory.Own = m.Promise
	}
	return err
}

// oldModel is what a planning agent kept, up to format 4.
type oldModel struct {
	Model []struct {
		State, Action, Next, Count int
		Reward                     float64
		Terminated, Doubted        bool
	}
	// Queue held the states that had changed, and not the moves that lead to them.
	Queue []struct {
		State    int
		Priority float64
	}
	Now       int
	TriedAt   []int `json:"tried_at"`
	Hope      json.RawMessage
	Turn      int
	Worst     float64
	WorstStep float64 `json:"worst_step"`
}

func migrateModel(data json.RawMessage, actions int) (json.RawMessage, error) {
	var old oldModel
	if err := decode(string(data), &old); err != nil {
		return nil, err
	}
	changed := map[int]float64{}
	for _, waiting := range old.Queue {
		changed[waiting.State] = waiting.Priority
	}
	model, queue := [][5]float64{}, []map[string]any{}
	for _, o := range old.Model {
		entry := o.State*actions + o.Action
		if o.Action < 0 || o.Action >= actions || entry < 0 {
			return nil, errors.New("the model holds a move that cannot have happened")
		}
		if entry < len(old.TriedAt) && old.TriedAt[entry] == 0 {
			continue // Dyna-Q+ only imagined it
		}
		terminated := float64(slices.Index([]bool{false, true}, o.Terminated))
		model = append(model, [5]float64{float64(entry), float64(o.Next), terminated, o.Reward, float64(o.Count)})
		if priority, stale := changed[o.Next]; stale {
			queue = append(queue, map[string]any{"entry": entry, "priority": priority})
		}
	}
	own := map[string]any{"model": model}
	switch {
	case old.Queue != nil:
		own["queue"] = queue
	case old.TriedAt != nil:
		own["now"], own["tried_at"] = old.Now, old.TriedAt
	case old.Hope != nil:
		own["upper"] = old.Hope
	}
	return json.Marshal(own)
}
