package checker

import "github.com/qmaze/qmaze/levels/world"

// NumbersOn returns the numbers that a trace's states and actions stand for on a level, as a check
// reads them. They may lie outside its table. It is an error if any is neither a number nor a name of the level's.
func NumbersOn(w *world.World, stateTexts, actionTexts []string) (states, actions []int, err error) {
	stateNumbering, actionNumbering := newNumberings([]*world.World{w})
	states, err = stateNumbering.numberAll(stateTexts)
	if err != nil {
		return nil, nil, err
	}
	actions, err = actionNumbering.numberAll(actionTexts)
	return states, actions, err
}

func (n *numbering) numberAll(texts []string) ([]int, error) {
	numbers := make([]int, len(texts))
	for i, text := range texts {
		number, err := n.number(text)
		if err != nil {
			return nil, err
		}
		numbers[i] = number
	}
	return numbers, nil
}
