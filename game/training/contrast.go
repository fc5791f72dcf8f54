package training

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// Contrast is the one way in which the second bot of a [Pair] differs from the first:
// either in its agent, or in one setting.
type Contrast struct {
	// Agent names the second bot's learning rule, or is "".
	Agent string `json:"agent,omitempty"`
	// Setting names the parameter that differs, or is "".
	Setting string `json:"setting,omitempty"`
	// Value is the second bot's value of that parameter.
	Value float64 `json:"value,omitempty"`
	// SameEpisodes makes the second bot learn from the first one's moves, instead of
	// choosing its own.
	SameEpisodes bool `json:"same_games,omitempty"`
}

// Plans returns the agent and settings of both bots, given those of the first.
func (c Contrast) Plans(first Plan) ([2]Plan, error) {
	differsInAgent := c.Agent != ""
	differsInSetting := c.Setting != ""
	if differsInAgent == differsInSetting {
		return [2]Plan{}, errors.New("two bots must differ in an agent or in one setting")
	}
	if differsInSetting {
		return c.plansWithSetting(first)
	}
	second := first.With(levels.Recipe{Agent: c.Agent})
	return [2]Plan{first, second}, second.Check()
}

// plansWithSetting sets the parameter in both plans, although the first keeps its value.
// That is because [Plan.With] also stops an α or an ε that it sets from decaying. If only
// the second plan were set, the bots would differ in their decay too.
func (c Contrast) plansWithSetting(base Plan) ([2]Plan, error) {
	parameter, known := learner.ParameterNamed(c.Setting)
	if !known {
		return [2]Plan{}, fmt.Errorf("there is no setting %.20q", c.Setting)
	}
	if err := parameter.Check(c.Value); err != nil {
		return [2]Plan{}, err
	}
	withValue := func(value float64) Plan {
		return base.With(levels.Recipe{Values: levels.Values{parameter.Name: value}})
	}
	first := withValue(parameter.Of(base.Settings))
	second := withValue(c.Value)
	return [2]Plan{first, second}, second.Check()
}
