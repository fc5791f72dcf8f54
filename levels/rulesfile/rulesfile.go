// Package rulesfile is any finite game, written as JSON with Gymnasium's P for its
// moves. It has no map. The format is defined in docs/files.md.
package rulesfile

import (
	"regexp"
	"strings"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	format  = "qmaze-rules"
	version = 1
)

// The limits on a file of rules. Those on its counts fit the largest map on ice.
const (
	MaxSize     = 128 << 20
	MaxActions  = 1000
	MaxEntries  = world.MaxStates * world.Actions
	MaxOutcomes = 3 * MaxEntries
	// maxName is for a state's or an action's, in characters.
	maxName = 30
)

// Is tells a file of rules, sound or not, from other JSON by its keys.
func Is(text string) bool {
	has := func(word string) bool {
		return strings.Contains(text, `"`+word+`"`) || strings.Contains(text, `'`+word+`':`)
	}
	bareP := regexp.MustCompile(`^\s*\{\s*"0"\s*:\s*\{`).MatchString(text)
	return strings.HasPrefix(strings.TrimSpace(text), "{") && (bareP || has(format) || has("P") || has("states") && has("starts"))
}

// game is both the Mechanics and the Layout of one file.
type game struct {
	table   *mdp.Tabulated
	actions []world.Action
	// names are the states', or nil.
	names  []string
	digest string
}

func (g *game) ID() string                   { return g.digest }
func (g *game) Slips() bool                  { return false }
func (g *game) Lay(world.Rules) world.Layout { return g }
func (g *game) Check(world.Rules) error      { return nil } // reading it has
func (g *game) Model() mdp.Model             { return g.table }
func (g *game) Actions() []world.Action      { return g.actions }

func (g *game) StateName(state int) string {
	if g.names == nil {
		return ""
	}
	return g.names[state]
}
