package training

import (
	"encoding/json"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// oldBotFile is a saved bot of formats 1 to 3. They kept each agent's own
// memory beside the table, and from format 2 the state of practice between games.
type oldBotFile struct {
	botFile
	Memory struct {
		learner.Memory
		Promise json.RawMessage `json:"promise"`
		Trail   json.RawMessage `json:"trail"`
		A       json.RawMessage `json:"a"`
		B       json.RawMessage `json:"b"`
		Model   json.RawMessage `json:"model"`
		Queue   json.RawMessage `json:"queue"`
		Gambles json.RawMessage `json:"gambles"`
		Pace    json.RawMessage `json:"pace"`
	} `json:"memory"`
	ChangedAt Totals          `json:"changed_at"`
	Practice  int             `json:"practice"`
	Practised json.RawMessage `json:"practice_games"`
}

// migrate reads an older format. Of practice only the count of its moves is kept.
func migrate(text string) (botFile, error) {
	var old oldBotFile
	var practice struct{ Granted, Owed int }
	err := decode(text, &old)
	if err == nil && old.Practised != nil {
		err = json.Unmarshal(old.Practised, &practice)
	}
	if err != nil {
		return botFile{}, err
	}
	file, m := old.botFile, old.Memory
	file.Memory, file.From, file.History.OtherMoves = m.Memory, old.ChangedAt.Moves, practice.Granted-practice.Owed

	own := map[string]json.RawMessage{}
	for key, value := range map[string]json.RawMessage{"a": m.A, "b": m.B, "own": m.Trail, "model": m.Model, "queue": m.Queue} {
		if value != nil {
			own[key] = value
		}
	}
	file.Memory.Own, err = json.Marshal(own)
	if m.Promise != nil {
		file.Memory.Own = m.Promise
	}
	return file, err
}

// recallRewards fills in what each move first paid, which the older formats left
// out. Until chance has been seen, that is what the level pays for where it led.
func (f *botFile) recallRewards(level levels.Level) {
	w := world.New(level.Rules)
	states, actions := w.Size()
	f.Memory.FirstReward = make([]float64, states*actions)
	for entry := range min(len(f.Memory.FirstNext), states*actions) {
		for _, o := range w.AppendOutcomes(nil, entry/actions, entry%actions) {
			if first := f.Memory.FirstNext[entry]; first != 0 && (o.Next < 0 || o.Next == first-1) {
				f.Memory.FirstReward[entry] = o.Reward
			}
		}
	}
}
