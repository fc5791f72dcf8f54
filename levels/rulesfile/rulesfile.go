// Package rulesfile reads and writes a file of rules: any finite game, as JSON, with no map.
// Its key P is Gymnasium's table of transitions. P[state][action] lists the outcomes of that
// move, each as [chance, next state, reward, terminated]. This game is one toss of a coin:
//
//	{"states": 2, "actions": 1, "starts": [[0, 1]], "max_steps": 1,
//	 "P": [[[[0.5, 1, 1, true], [0.5, 1, 0, true]]], []]}
//
// The format is defined in docs/reference/rules-files.md. import.go reads the other forms that people have games in.
package rulesfile

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// What a file that Q-Maze writes has for its keys "format" and "version".
const (
	formatName    = "qmaze-rules"
	formatVersion = 1
)

// The limits on a file of rules. They leave room for the largest slippery map to be written as one.
const (
	// MaxSize is in bytes.
	MaxSize = 128 << 20
	// MaxActions is the most actions.
	MaxActions = 1000
	// MaxEntries is the most states × actions.
	MaxEntries = world.MaxStates * world.Directions
	// MaxOutcomes is for all the moves together. A move on slippery ice has three: ahead, and to
	// either side.
	MaxOutcomes = 3 * MaxEntries
	// maxNameLength is for a state's name or an action's, in characters.
	maxNameLength = 30
)

var errTooManyOutcomes = fmt.Errorf("the rules have more than the limit of %s outcomes", english.Count(MaxOutcomes))

// Is reports whether some text is meant as a file of rules. It goes by the keys alone, so
// that a broken one is sent to [Read] too, and gets an error that fits it.
func Is(text string) bool {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return false
	}
	if mentions(text, formatName) {
		return true
	}
	if mentions(text, "P") && !mentions(text, "R") { // with R, they may be the arrays of import_arrays.go
		return true
	}
	return mentions(text, "states") && mentions(text, "starts")
}

// mentions reports whether text has a word in JSON's quotes or, if Python printed it, as a key.
func mentions(text, word string) bool {
	if strings.HasPrefix(strings.TrimLeft(text, "{ \n"), "'") {
		return strings.Contains(text, `'`+word+`':`)
	}
	return strings.Contains(text, `"`+word+`"`)
}

// WereRead reports whether some rules are as [Read] returned them, and so have no other way to be
// written down.
func WereRead(rules world.Rules) bool {
	_, read := rules.Mechanics.(*game)
	return read
}

// game is a file that has been read. It is both a [world.Mechanics] and a [world.Layout].
type game struct {
	model   *mdp.Tabulated
	actions []world.Action
	parts   []world.Part
	// stateNames is nil if the file gives none.
	stateNames []string
	// digest is a hash of the rules, which tells one game from another.
	digest string
}

func (g *game) ID() string                         { return g.digest }
func (g *game) Slips() bool                        { return false }
func (g *game) NewLayout(world.Rules) world.Layout { return g }
func (g *game) Model() mdp.Model                   { return g.model }
func (g *game) Actions() []world.Action            { return g.actions }
func (g *game) Parts() []world.Part                { return g.parts }

// Check finds nothing, as a file with any fault is refused when it is read.
func (g *game) Check(world.Rules) error { return nil }

// StateName returns "" if the file names no states.
func (g *game) StateName(state int) string {
	if g.stateNames == nil {
		return ""
	}
	return g.stateNames[state]
}

// usualActionName is for a file that names no actions.
func usualActionName(action int) string { return fmt.Sprintf(say.Key("Action %d"), action) }
