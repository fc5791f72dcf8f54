package world

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/say"
)

// This file is what states and actions are called. Files and the terminal have them in English:
// OwnName, StateLabel and an Action's Name. The window has them in the player's language:
// StateName, StateInWords, ActionPhrase and ShownSymbol.

// Named is implemented by a [Layout] that has no map, and names its states in English.
type Named interface {
	StateName(state int) string
}

// PhrasesStates is implemented by a [Named] layout whose names are built from numbers, and so
// cannot be looked up whole in a catalogue.
type PhrasesStates interface {
	// StatePhrase is StateName, in the player's language.
	StatePhrase(state int) string
}

// OwnName returns the name that a world with no map gives a state, or "" if it gives none.
func (d Description) OwnName(state int) string {
	if named, ok := d.layout.(Named); ok {
		return named.StateName(state)
	}
	return ""
}

// NumberAndName returns a state's number, which is its row in a table, and its name or cell if
// it has one, as in "5 (1, 1)".
func (d Description) NumberAndName(state int) string {
	if name := d.OwnName(state); name != "" {
		return fmt.Sprintf("%d (%s)", state, name)
	}
	if d.HasMap() {
		return fmt.Sprintf("%d %s", state, d.CellName(d.CellOf(state)))
	}
	return strconv.Itoa(state)
}

// StateLabel is NumberAndName for use in a sentence, as in "state 5 (1, 1)".
func (d Description) StateLabel(state int) string { return "state " + d.NumberAndName(state) }

// StateName returns a short name for a state: the name that the world gives it, or else its cell
// or its parts, as in "(1, 1)", or else "state 5".
func (d Description) StateName(state int) string {
	if name := d.ownPhrase(state); name != "" {
		return name
	}
	if d.HasMap() {
		return d.CellName(d.CellOf(state)) // which leaves the layer out
	}
	if len(d.Parts()) == 1 {
		return d.StateInWords(state)
	}
	return fmt.Sprintf("(%s)", strings.Join(d.labelsOf(state), ", "))
}

// StateInWords describes a state in full, as in "row 2, column 3, holding the key".
func (d Description) StateInWords(state int) string {
	if name := d.ownPhrase(state); name != "" {
		return name
	}
	if d.Layers() > 1 {
		row, col := d.RowCol(d.CellOf(state))
		return say.Text("row %d, column %d, %s", row, col, d.LayerName(d.LayerOf(state)))
	}
	var phrases []string
	for i, label := range d.labelsOf(state) {
		part := say.Known(d.Parts()[i].Name)
		if d.HasSenses() { // whose readings are phrases of their own, such as "left blocked"
			phrases = append(phrases, say.Text("%s: %s", part, label))
		} else {
			phrases = append(phrases, say.Text("%s %s", part, label))
		}
	}
	return strings.Join(phrases, ", ")
}

// ownPhrase is OwnName, in the player's language.
func (d Description) ownPhrase(state int) string {
	if phrases, ok := d.layout.(PhrasesStates); ok {
		return phrases.StatePhrase(state)
	}
	name := d.OwnName(state)
	if len(name) == 1 {
		return name // the state E is not the action E, which is east
	}
	return say.Known(name)
}

// labelsOf returns what the value of each of a state's parts is called.
func (d Description) labelsOf(state int) []string {
	var labels []string
	for i, value := range d.PartsOf(state) {
		labels = append(labels, d.Parts()[i].Phrase(value))
	}
	return labels
}

// ActionPhrase returns what an action is called, in the player's language.
func (d Description) ActionPhrase(action int) string {
	return say.KnownWithNumber(d.Actions()[action].Name)
}

// ShownSymbol returns an action's short form, in the player's language.
func (d Description) ShownSymbol(action int) string { return d.Actions()[action].ShownSymbol() }

// ShownSymbol is the Symbol, in the player's language. The key on the keyboard stays the English letter.
func (a Action) ShownSymbol() string {
	if !a.HasInitial() {
		return a.Symbol
	}
	initial, _, _ := strings.Cut(say.Known(a.InitialLine()), " = ")
	return initial
}

// HasInitial reports whether the Symbol is a capital letter.
func (a Action) HasInitial() bool {
	return len(a.Symbol) == 1 && a.Symbol[0] >= 'A' && a.Symbol[0] <= 'Z'
}

// InitialLine is how a translator is given that letter, as in "L = Turn left". Alone, it could stand for anything.
func (a Action) InitialLine() string { return a.Symbol + " = " + a.Name }
