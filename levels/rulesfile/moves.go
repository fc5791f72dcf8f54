package rulesfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// numbered reads a list with one item for each of so many things. It takes an
// object keyed by their numbers too, as json.dump writes Gymnasium's P; an item
// that it leaves out is nil.
func numbered(place string, value json.RawMessage, count int, noun string) (items []json.RawMessage, err error) {
	if value[0] == '[' {
		if err := json.Unmarshal(value, &items); err != nil || len(items) != count {
			return nil, fmt.Errorf("%s has %s; it needs one for each of the %s", place, words.Plural(len(items), "item"), words.Plural(count, noun))
		}
		return items, nil
	}
	var keyed map[string]json.RawMessage
	if value[0] != '{' || json.Unmarshal(value, &keyed) != nil {
		return nil, mustBe(place, value, "a list with an item for each "+noun)
	}
	items = make([]json.RawMessage, count)
	for _, key := range slices.Sorted(maps.Keys(keyed)) {
		i, err := strconv.Atoi(key)
		if err != nil || i < 0 || i >= count || items[i] != nil {
			return nil, fmt.Errorf("%s has the key %.20q; its keys must be the %ss, 0 to %d, each once", place, key, noun, count-1)
		}
		items[i] = keyed[key]
	}
	return items, nil
}

func (r *reader) readP() error {
	r.outcomes = make([][]mdp.Outcome, r.states*r.actions)
	states, err := numbered("P", r.keys["P"], r.states, "state")
	if err != nil {
		return err
	}
	for state, value := range states {
		if value == nil || string(value) == "[]" {
			continue // the game is over there
		}
		place := fmt.Sprintf("P[%d]", state)
		moves, err := numbered(place, value, r.actions, "action")
		for action := 0; action < len(moves) && err == nil; action++ {
			if moves[action] != nil {
				r.outcomes[state*r.actions+action], err = r.readMove(place+"["+strconv.Itoa(action)+"]", moves[action])
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readMove leaves out the outcomes that have no chance.
func (r *reader) readMove(place string, value json.RawMessage) (outcomes []mdp.Outcome, err error) {
	const form = "[chance, next state, reward, terminated]"
	var rows [][]number
	if json.Unmarshal(value, &rows) != nil || rows == nil {
		return nil, mustBe(place, value, "a list of outcomes, each "+form+", or [] if the action is not legal")
	}
	if r.count += len(rows); r.count > MaxOutcomes {
		return nil, errTooManyOutcomes
	}
	sum := 0.0
	for i, row := range rows {
		if len(row) != 4 && len(row) != 5 {
			return nil, fmt.Errorf("%s[%d] has %s; an outcome is %s, and may add the reward's noise", place, i, words.Plural(len(row), "value"), form)
		}
		o, err := r.readOutcome(row)
		if err != nil {
			return nil, fmt.Errorf("%s[%d]: %w", place, i, err)
		}
		if sum += o.Chance; o.Chance > 0 {
			outcomes = append(outcomes, o)
		}
	}
	whole, err := wholeOf(sum)
	if err != nil && len(rows) > 0 {
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	for i := range outcomes {
		outcomes[i].Chance /= whole
	}
	return outcomes, nil
}

func (r *reader) readOutcome(row []number) (o mdp.Outcome, err error) {
	o = mdp.Outcome{Chance: float64(row[0]), Reward: float64(row[2]), Terminated: row[3] == 1}
	if len(row) == 5 {
		o.Noise = float64(row[4])
	}
	o.Next, err = r.state(row[1])
	switch err = cmp.Or(checkChance(row[0]), err); {
	case err != nil:
		return o, err
	case math.Abs(o.Reward) > world.MaxReward:
		return o, fmt.Errorf("the reward is %v; it must be within ±%s", o.Reward, words.Count(world.MaxReward))
	case row[3] != 0 && row[3] != 1:
		return o, fmt.Errorf("terminated is %v; it must be true or false", float64(row[3]))
	case o.Noise < 0 || o.Noise > world.MaxReward:
		return o, fmt.Errorf("the noise is %v; it is a standard deviation, from 0 to %s", o.Noise, words.Count(world.MaxReward))
	}
	o.Won = o.Terminated && (r.wins == nil && o.Reward > 0 || r.wins != nil && r.wins[o.Next])
	return o, nil
}

// checkDeadEnds refuses a game that can go on in a state with no legal action.
func (r *reader) checkDeadEnds() error {
	stuck := make([]bool, r.states)
	for state := range stuck {
		stuck[state] = !slices.ContainsFunc(r.outcomes[state*r.actions:][:r.actions], func(o []mdp.Outcome) bool { return len(o) > 0 })
	}
	for _, start := range r.starts {
		if stuck[start] {
			return fmt.Errorf("starts: a game begins in state %d, and P[%[1]d] has no legal action", start)
		}
	}
	for entry, outcomes := range r.outcomes {
		for _, o := range outcomes {
			if !o.Terminated && stuck[o.Next] {
				return fmt.Errorf("the game goes on from P[%d][%d] to state %d, and P[%[3]d] has no legal action; give it one, or make terminated true", entry/r.actions, entry%r.actions, o.Next)
			}
		}
	}
	return nil
}

func (r *reader) checkWins() error {
	unmet := slices.Clone(r.wins)
	for _, outcomes := range r.outcomes {
		for _, o := range outcomes {
			if o.Won && unmet != nil {
				unmet[o.Next] = false
			}
		}
	}
	if state := slices.Index(unmet, true); state >= 0 {
		return fmt.Errorf("wins has state %d, and no move ends the game there", state)
	}
	return nil
}
