package view

import (
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/levels/world"
)

// Keys implements View for a world whose actions have buttons: a digit for each of the first ten
// that are legal, an action's own letter, and an arrow key for the first that goes its way.
// Where two actions are legal and neither travels, they get the left and the right arrow.
func (*Base) Keys(w *world.World, state, action int) []string {
	var legal []int
	travels := false
	for other, described := range w.Actions() {
		if w.Legal(state, other) {
			legal = append(legal, other)
			travels = travels || described.Direction != world.Nowhere
		}
	}
	index := slices.Index(legal, action)
	if index < 0 {
		return nil
	}
	var keys []string
	described := w.Actions()[action]
	if described.HasInitial() {
		keys = append(keys, described.Symbol)
	}
	keys = append(keys, DigitKeys(index)...)
	goesTheSameWay := func(other int) bool { return w.Actions()[other].Direction == described.Direction }
	isFirstThatWay := slices.IndexFunc(legal, goesTheSameWay) == index
	switch {
	case described.Direction != world.Nowhere && isFirstThatWay:
		keys = append(keys, ArrowKey(described.Direction))
	case len(legal) == 2 && !travels && index == 0:
		keys = append(keys, ArrowKey(world.Left))
	case len(legal) == 2 && !travels:
		keys = append(keys, ArrowKey(world.Right))
	}
	return keys
}

// DigitKeys returns the keys for an item of a list: 1 to 9 and then 0, and none after that.
func DigitKeys(index int) []string {
	const digits = 10
	if index >= digits {
		return nil
	}
	digit := strconv.Itoa((index + 1) % digits)
	return []string{"Digit" + digit, "Numpad" + digit}
}

// ArrowKey returns the arrow key for a direction.
func ArrowKey(direction int) string {
	return [...]string{world.Left: "ArrowLeft", world.Down: "ArrowDown", world.Right: "ArrowRight", world.Up: "ArrowUp"}[direction]
}
