package levels

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/qmaze/qmaze/learner"
)

// MaxEpisodes is the most games that a run may be asked for.
const MaxEpisodes = 1_000_000_000

// Recipe is what somebody has stated about a bot: the [bot] table of a level
// file, or the same as flags. What it leaves out falls to the next in line:
// flags, then the level, then the defaults.
type Recipe struct {
	Agent string
	// Rule is a term for the custom agent, which it implies.
	Rule     string
	Episodes *int
	Values   Values
}

// Values are settings, by their parameter's name.
type Values map[string]float64

// Empty reports whether the recipe states nothing.
func (r Recipe) Empty() bool {
	return r.Agent == "" && r.Rule == "" && r.Episodes == nil && len(r.Values) == 0
}

// With returns the recipe with another's choices added.
func (r Recipe) With(other Recipe) Recipe {
	values := Values{}
	maps.Copy(values, r.Values)
	maps.Copy(values, other.Values)
	return Recipe{cmp.Or(other.Agent, r.Agent), cmp.Or(other.Rule, r.Rule), cmp.Or(other.Episodes, r.Episodes), values}
}

// Check names the first choice that is out of range.
func (r Recipe) Check() error {
	if _, err := learner.KindNamed(cmp.Or(r.Agent, "q")); err != nil {
		return err
	}
	if _, err := (learner.Settings{Rule: r.Rule}).Term(); err != nil {
		return err
	}
	for _, p := range learner.Parameters() {
		if value, stated := r.Values[p.Name]; stated && p.Check(value) != nil {
			return p.Check(value)
		}
	}
	if r.Episodes != nil && (*r.Episodes < 0 || *r.Episodes > MaxEpisodes) {
		return &learner.SettingError{Name: "episodes", Cause: fmt.Sprintf("episodes is %d; it must be from 0 to %d", *r.Episodes, MaxEpisodes)}
	}
	if epsilon, stated := r.Values["epsilon"]; stated {
		return learner.Settings{Alpha: 1, Epsilon: epsilon, EpsilonMin: r.Values["epsilon_min"]}.Check()
	}
	return nil
}

// For returns as much of the recipe as binds an agent. One that names its agent
// was written for that one and any that extends it, and gives the others only γ,
// which sets the task.
func (r Recipe) For(agent string) Recipe {
	kind, _ := learner.KindNamed(agent)
	if named := r.NamedAgent(); named == "" || named == agent || named == kind.Extends {
		r.Agent = ""
		return r
	}
	values := maps.Clone(r.Values)
	maps.DeleteFunc(values, func(name string, _ float64) bool { return name != "gamma" })
	return Recipe{Values: values}
}

// NamedAgent returns the agent that the recipe names or implies, or "".
func (r Recipe) NamedAgent() string {
	if r.Agent == "" && r.Rule != "" {
		return "custom"
	}
	return r.Agent
}
