package training

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file reads the saved bots of formats 1 to 4, which must open in every release.

// oldBotFile has every key that those formats had, beside today's.
type oldBotFile struct {
	botFile
	Memory struct {
		learner.Memory
		// Up to format 3, what an agent kept beyond its table stood here, and not under "own".
		Promise json.RawMessage `json:"promise"` // SARSA's next action
		Trail   json.RawMessage `json:"trail"`   // Q(λ)'s traces
		A       json.RawMessage `json:"a"`       // Double Q's first table
		B       json.RawMessage `json:"b"`       // and its second
		Model   json.RawMessage `json:"model"`   // a planning agent's model
		Queue   json.RawMessage `json:"queue"`   // prioritised sweeping's queue
		// No agent has a use for these. They are listed only so that they are not refused.
		Gambles     json.RawMessage `json:"gambles"`
		Pace        json.RawMessage `json:"pace"`
		Habit       json.RawMessage `json:"habit"`
		SeenChance  json.RawMessage `json:"seen_chance"`
		FirstNext   json.RawMessage `json:"first_next"`
		FirstReward json.RawMessage `json:"first_reward"`
	} `json:"memory"`
	// ChangedAt is the run's totals at the last change of its map or its settings, from which
	// its budget of steps counts.
	ChangedAt Totals `json:"changed_at"`
	// Up to format 3, a bot took practice steps between its episodes. Practice was the
	// setting for that, and PracticeCounts says how many it took.
	Practice       int             `json:"practice"`
	PracticeCounts json.RawMessage `json:"practice_games"`
}

// migrate reads a bot of an older format into today's. [Plan.Migrate] does the rest, which
// needs the level's world.
func migrate(text string, version int) (botFile, error) {
	var old oldBotFile
	if err := decodeStrictly(text, &old); err != nil {
		return botFile{}, err
	}
	file := old.botFile
	file.Memory = old.Memory.Memory
	if version < 4 {
		if err := old.toFormat4(&file); err != nil {
			return botFile{}, err
		}
	}

	kind, _ := learner.KindNamed(file.Agent) // an unknown agent is refused later, by name
	if !kind.Plans || len(file.Memory.Q) == 0 {
		return file, nil
	}
	actions := len(file.Memory.Q[0])
	own, err := migratePlanning(file.Memory.Own, actions)
	file.Memory.Own = own
	return file, err
}

// toFormat4 fills in the keys that format 4 brought.
func (old *oldBotFile) toFormat4(file *botFile) error {
	// The practice steps that were taken count as steps outside any finished episode.
	var practice struct{ Granted, Owed int } // Owed were granted, but not yet taken
	if old.PracticeCounts != nil {
		if err := json.Unmarshal(old.PracticeCounts, &practice); err != nil {
			return err
		}
	}
	file.History.OtherSteps = practice.Granted - practice.Owed
	file.BudgetFrom = old.ChangedAt.Steps

	// What the agent kept beyond its table moves under "own".
	memory := old.Memory
	if memory.Promise != nil { // SARSA's next action is all that it keeps, and has no key round it
		file.Memory.Own = memory.Promise
		return nil
	}
	own, err := json.Marshal(struct {
		A      json.RawMessage `json:"a,omitempty"`
		B      json.RawMessage `json:"b,omitempty"`
		Traces json.RawMessage `json:"own,omitempty"`
		Model  json.RawMessage `json:"model,omitempty"`
		Queue  json.RawMessage `json:"queue,omitempty"`
	}{A: memory.A, B: memory.B, Traces: memory.Trail, Model: memory.Model, Queue: memory.Queue})
	file.Memory.Own = own
	return err
}

// oldPlanning is what a planning agent kept beyond its table, up to format 4.
type oldPlanning struct {
	Model []oldOutcome
	// Queue is prioritised sweeping's. It held the states whose values had changed. Today's
	// holds the moves that lead to those.
	Queue []struct {
		State    int
		Priority float64
	}
	// Now and TriedAt are Dyna-Q+'s clock, in steps, and the time at which each move was last
	// tried, or 0 for never.
	Now     int
	TriedAt []int `json:"tried_at"`
	// Upper is the second table of the agent "planner", which holds its optimistic values.
	Upper json.RawMessage `json:"hope"`
	// No agent has a use for these. They are listed only so that they are not refused.
	Turn      int
	Worst     float64
	WorstStep float64 `json:"worst_step"`
}

// oldOutcome is one way that a move had turned out, and how many times.
type oldOutcome struct {
	State, Action, Next, Count int
	Reward                     float64
	Terminated, Doubted        bool
}

// row returns the outcome as a saved model has it today: entry, next state, 1 if it
// terminated, reward and weight. The entry numbers the move, as state × actions + action.
func (o oldOutcome) row(entry int) [5]float64 {
	terminated := 0.0
	if o.Terminated {
		terminated = 1
	}
	return [5]float64{float64(entry), float64(o.Next), terminated, o.Reward, float64(o.Count)}
}

// migratePlanning turns an oldPlanning into what the same agent saves today.
func migratePlanning(data json.RawMessage, actions int) (json.RawMessage, error) {
	var old oldPlanning
	if err := decodeStrictly(string(data), &old); err != nil {
		return nil, err
	}
	priorityOf := map[int]float64{} // by state
	for _, waiting := range old.Queue {
		priorityOf[waiting.State] = waiting.Priority
	}

	model := [][5]float64{}
	queue := []map[string]any{}
	for _, outcome := range old.Model {
		entry := outcome.State*actions + outcome.Action
		if outcome.Action < 0 || outcome.Action >= actions || entry < 0 {
			return nil, errors.New("the model holds a move that cannot have happened")
		}
		if entry < len(old.TriedAt) && old.TriedAt[entry] == 0 {
			continue // Dyna-Q+ had only imagined this move
		}
		model = append(model, outcome.row(entry))
		if priority, queued := priorityOf[outcome.Next]; queued {
			queue = append(queue, map[string]any{"entry": entry, "priority": priority})
		}
	}

	// The keys that were present tell which agent this is: prioritised sweeping, Dyna-Q+ or the
	// planner, in that order. Plain Dyna-Q has only the model.
	own := map[string]any{"model": model}
	switch {
	case old.Queue != nil:
		own["queue"] = queue
	case old.TriedAt != nil:
		own["now"] = old.Now
		own["tried_at"] = old.TriedAt
	case old.Upper != nil:
		own["upper"] = old.Upper
	}
	return json.Marshal(own)
}

// Migrate brings up to date a plan from a bot or a link that is older than the setting
// "memory". Any other plan is left as it is.
func (p *Plan) Migrate(w *world.World) {
	if p.Settings.Memory != 0 { // only an old plan leaves it at 0
		return
	}
	p.Settings.Memory = int(defaultMemory(w).Value)

	// In those formats α fell only where there was chance to average out: in the world, or
	// in a rule that learns from its own random actions. Today an AlphaHold above 0 always makes
	// it fall, so elsewhere the hold must become 0.
	samplesOwnActions := slices.Contains([]string{"sarsa", "n-step-sarsa", "monte-carlo"}, p.Agent)
	if !w.Stochastic() && !samplesOwnActions {
		p.Settings.AlphaHold = 0
	}
}
