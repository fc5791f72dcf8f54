package rulesfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/pyvalue"
)

// This file reads a bare P, in which P[state][action] lists (chance, next state, reward, terminated).
// P and its rows are dicts, as in Gymnasium, or lists. The outcomes may all leave terminated out.

// isBareP goes by a value's first outcome. A Q-table over a state of three parts nests as deep,
// but it is not a dict of dicts, and it holds no true or false.
func isBareP(p any) bool {
	const statesToSearch = 100 // the first few may be endings, which list no move
	states := entriesOf(p)
	for _, state := range states[:min(len(states), statesToSearch)] {
		for _, move := range entriesOf(state.Value) {
			outcomes, _ := pyvalue.Resolve(move.Value).(pyvalue.List)
			if len(outcomes) == 0 {
				continue
			}
			fields, _ := pyvalue.Resolve(outcomes[0]).(pyvalue.List)
			if len(fields) < terminatedField || !isNumber(fields[chanceField]) {
				return false
			}
			_, isKeyedByAction := pyvalue.Resolve(state.Value).(pyvalue.Dict)
			last := fields[len(fields)-1]
			_, err := flagOf(last)
			return isKeyedByAction || err == nil && !isNumber(last)
		}
	}
	return false
}

func isNumber(value any) bool {
	_, ok := pyvalue.Resolve(value).(float64)
	return ok
}

// entriesOf returns a dict, or a list's items under their indices. It is nil for any other value.
func entriesOf(value any) pyvalue.Dict {
	switch value := pyvalue.Resolve(value).(type) {
	case pyvalue.Dict:
		return value
	case pyvalue.List:
		entries := make(pyvalue.Dict, len(value))
		for i, item := range value {
			entries[i] = pyvalue.Entry{Key: float64(i), Value: item}
		}
		return entries
	}
	return nil
}

func listBareP(p any) (*listing, error) {
	l := &listing{}
	moveCount := 0
	for _, state := range entriesOf(p) {
		stateLabel := labelOf(state.Key)
		moves := entriesOf(state.Value)
		if isNumber(state.Value) || stateLabel == "" {
			return nil, fmt.Errorf("at P[%s] there must be a list of outcomes for each action", stateLabel)
		}
		moveCount += 1 + len(moves) // a small pickle can hold one row many times over
		if moveCount > MaxOutcomes {
			return nil, errTooManyOutcomes
		}
		l.states.add(stateLabel)
		for _, move := range moves {
			if err := l.addBareMove(stateLabel, labelOf(move.Key), move.Value); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
}

// addBareMove adds the outcomes that are listed at P[state][action].
func (l *listing) addBareMove(state, action string, value any) error {
	outcomes, ok := pyvalue.Resolve(value).(pyvalue.List)
	if !ok || action == "" {
		return fmt.Errorf("at P[%s][%s] there must be a list of outcomes, each %s", state, action, outcomeForm)
	}
	l.actions.add(action)
	for i, item := range outcomes {
		if err := l.addBareOutcome(state, action, pyvalue.Items(item)); err != nil {
			return fmt.Errorf("at P[%s][%s][%d]: %w", state, action, i, err)
		}
	}
	return nil
}

func (l *listing) addBareOutcome(state, action string, fields pyvalue.List) error {
	hasFlag := len(fields) == terminatedField+1
	if !hasFlag && len(fields) != terminatedField {
		return fmt.Errorf("it has %s; an outcome is %s", english.Plural(len(fields), "value"), outcomeForm)
	}
	chance, chanceIsNumber := pyvalue.Resolve(fields[chanceField]).(float64)
	reward, rewardIsNumber := pyvalue.Resolve(fields[rewardField]).(float64)
	next := labelOf(fields[nextField])
	if !chanceIsNumber || !rewardIsNumber || next == "" {
		return errors.New("it must be " + outcomeForm + ", with numbers for the chance and the reward")
	}
	outcome := listedOutcome{state: state, action: action, next: next, chance: chance, reward: reward}
	if hasFlag {
		var err error
		outcome.terminated, err = flagOf(fields[terminatedField])
		if err != nil {
			return err
		}
		l.endingsStated = true
	}
	return l.add(outcome)
}

// labelOf returns a state or an action as text: 3, hall or (1, 2). It is "" for any other value.
func labelOf(value any) string {
	tuple, isTuple := pyvalue.Resolve(value).(pyvalue.List)
	if !isTuple {
		return plainLabelOf(value)
	}
	if len(tuple) > maxParts {
		return ""
	}
	var parts []string
	for _, part := range tuple {
		parts = append(parts, plainLabelOf(part))
	}
	if slices.Contains(parts, "") {
		return ""
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

func plainLabelOf(value any) string {
	switch value := pyvalue.Resolve(value).(type) {
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	case string:
		// A longer name is refused later, and a small pickle could hold it a million times.
		return value[:min(len(value), utf8.UTFMax*(maxNameLength+1))]
	}
	return ""
}

// flagOf reads terminated, which may be a bool, 0 or 1, or any of those as text.
func flagOf(value any) (bool, error) {
	text := plainLabelOf(value)
	flag, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("terminated is %.20q; it must be true or false", text)
	}
	return flag, nil
}
