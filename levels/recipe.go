package levels

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/qmaze/qmaze/learner"
)

// MaxEpisodes is the most episodes that a training run may be asked for.
const MaxEpisodes = 1_000_000_000

// customAgent is the name of the agent whose update rule the user writes.
const customAgent = "custom"

// Recipe is what somebody has stated about how to train: the [bot] table of a level file, or the same
// choices as flags. Any part may be left out. Flags come first, then the level's recipe, and defaults
// fill in the rest.
type Recipe struct {
	// Agent is the name of a learning algorithm, or "".
	Agent string
	// Rule is the custom agent's update term, such as "r + gamma*best - old", or "". Stating one
	// implies that agent.
	Rule string
	// Episodes is how many to train for, or nil if that is not stated. A stated 0 means until
	// the run stops by itself.
	Episodes *int
	// Values holds the parameters that are stated.
	Values Values
}

// Values holds parameters by their names, such as "alpha".
type Values map[string]float64

// Empty reports whether the recipe states nothing.
func (r Recipe) Empty() bool {
	return r.NamedAgent() == "" && r.Episodes == nil && len(r.Values) == 0
}

// With returns the recipe with another's choices added. Where both state something, the other wins.
func (r Recipe) With(other Recipe) Recipe {
	values := Values{}
	maps.Copy(values, r.Values)
	maps.Copy(values, other.Values)
	return Recipe{
		Agent:    cmp.Or(other.Agent, r.Agent),
		Rule:     cmp.Or(other.Rule, r.Rule),
		Episodes: cmp.Or(other.Episodes, r.Episodes),
		Values:   values,
	}
}

// Check returns an error for the first choice that is unknown or out of range.
func (r Recipe) Check() error {
	if r.Agent != "" {
		if _, err := learner.KindNamed(r.Agent); err != nil {
			return err
		}
	}
	withRule := learner.Settings{Rule: r.Rule}
	if _, err := withRule.Term(); err != nil { // Term parses the rule, and accepts ""
		return err
	}
	for _, parameter := range learner.Parameters() {
		value, stated := r.Values[parameter.Name]
		if !stated {
			continue
		}
		if err := parameter.Check(value); err != nil {
			return err
		}
	}
	if err := r.checkEpisodes(); err != nil {
		return err
	}
	return r.checkEpsilonFloor()
}

func (r Recipe) checkEpisodes() error {
	if r.Episodes == nil {
		return nil
	}
	if episodes := *r.Episodes; episodes < 0 || episodes > MaxEpisodes {
		cause := fmt.Sprintf("episodes is %d; it must be from 0 to %d", episodes, MaxEpisodes)
		return &learner.SettingError{Name: "episodes", Cause: cause}
	}
	return nil
}

// checkEpsilonFloor refuses an epsilon_min that is above a stated epsilon.
func (r Recipe) checkEpsilonFloor() error {
	epsilon, stated := r.Values["epsilon"]
	if !stated {
		return nil
	}
	// Settings.Check compares the two. It also needs an α, and any valid one will do.
	settings := learner.Settings{Alpha: 1, Epsilon: epsilon, EpsilonMin: r.Values["epsilon_min"]}
	return settings.Check()
}

// ForAgent returns the part of the recipe that applies when training a given agent.
//
// A recipe that names an agent was tuned for that one, and for any that extends it, as Dyna-Q+ does
// Dyna-Q. Other agents get only its γ, which is part of the task and not of the tuning.
func (r Recipe) ForAgent(agent string) Recipe {
	kind, _ := learner.KindNamed(agent) // an unknown agent extends none
	named := r.NamedAgent()
	if named == "" || named == agent || named == kind.Extends {
		r.Agent = "" // or a recipe for Dyna-Q would turn Dyna-Q+ back into Dyna-Q
		return r
	}
	values := maps.Clone(r.Values)
	maps.DeleteFunc(values, func(name string, _ float64) bool { return name != "gamma" })
	return Recipe{Values: values}
}

// NamedAgent returns the agent that the recipe names or implies, or "".
func (r Recipe) NamedAgent() string {
	if r.Agent == "" && r.Rule != "" {
		return customAgent
	}
	return r.Agent
}
