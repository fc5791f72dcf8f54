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
	Agent    string
	Episodes *int
	Values   Values
}

// Values are settings, by their parameter's name.
type Values map[string]float64

// Empty reports whether the recipe states nothing.
func (r Recipe) Empty() bool { return r.Agent == "" && r.Episodes == nil && len(r.Values) == 0 }

// With returns the recipe with another's choices added.
func (r Recipe) With(other Recipe) Recipe {
	values := Values{}
	maps.Copy(values, r.Values)
	maps.Copy(values, other.Values)
	return Recipe{cmp.Or(other.Agent, r.Agent), cmp.Or(other.Episodes, r.Episodes), values}
}

// Check names the first value that is out of range.
func (r Recipe) Check() error {
	for _, p := range learner.Parameters() {
		if value, stated := r.Values[p.Name]; stated && p.Check(value) != nil {
			return p.Check(value)
		}
	}
	return nil
}

// For returns as much of the recipe as binds an agent. One that names its agent
// was written for that one and any that extends it, and gives the others only γ,
// which sets the task.
func (r Recipe) For(agent string) Recipe {
	kind, _ := learner.KindNamed(agent)
	if r.Agent == "" || r.Agent == agent || r.Agent == kind.Extends {
		r.Agent = ""
		return r
	}
	values := maps.Clone(r.Values)
	maps.DeleteFunc(values, func(name string, _ float64) bool { return name != "gamma" })
	return Recipe{Values: values}
}

// Plan is a recipe with every choice made.
type Plan struct {
	Agent    string           `json:"agent"`
	Settings learner.Settings `json:"settings"`
	// Episodes is how many games to train for. At 0 the length is chosen from
	// the level's size and what the bot sees.
	Episodes int `json:"episodes"`
}

// Plan settles how a bot is to learn the level.
func (l Level) Plan(flags Recipe) (Plan, error) {
	plan := Plan{Agent: cmp.Or(flags.Agent, l.Bot.Agent, l.unstatedAgent(flags))}
	kind, err := learner.KindNamed(plan.Agent)
	if err != nil {
		return plan, err
	}
	recipe := l.Bot.For(plan.Agent)
	stated := recipe.With(flags)
	if err := stated.Check(); err != nil {
		return plan, err
	}
	for _, p := range learner.Parameters() {
		p.Set(&plan.Settings, p.Usual)
	}
	gamma, ok := stated.Values["gamma"]
	if !ok {
		gamma = DefaultGamma(l.Rules)
	}
	for _, d := range Defaults(l.Rules, kind, gamma) {
		p, _ := learner.ParameterNamed(d.Name)
		p.Set(&plan.Settings, d.Value)
	}
	plan.Settings.EpsilonMin = min(plan.Settings.EpsilonMin, plan.Settings.Epsilon)
	plan = plan.With(recipe).With(flags)
	return plan, plan.Check()
}

// unstatedAgent is Q-learning for whoever says how to learn but not with what.
func (l Level) unstatedAgent(flags Recipe) string {
	for name := range l.Bot.With(flags).Values {
		if name != "gamma" && name != "planning" {
			return "q"
		}
	}
	name, _ := DefaultAgent(l.Rules)
	return name
}

// With returns the plan with a recipe's choices in place of its own. What is
// stated holds: an α with no hold is constant, and so is an ε with no schedule.
func (p Plan) With(r Recipe) Plan {
	s := &p.Settings
	states := func(name string) bool { _, ok := r.Values[name]; return ok }
	if states("alpha") {
		s.AlphaHold = 0
	}
	switch {
	case states("epsilon") && states("epsilon_decay"):
		s.EpsilonMin = min(s.EpsilonMin, r.Values["epsilon"])
	case states("epsilon"):
		s.EpsilonMin = r.Values["epsilon"]
	case states("epsilon_min"):
		s.Epsilon = max(s.Epsilon, r.Values["epsilon_min"])
	}
	for _, parameter := range learner.Parameters() {
		if states(parameter.Name) {
			parameter.Set(s, r.Values[parameter.Name])
		}
	}
	p.Agent = cmp.Or(r.Agent, p.Agent)
	if r.Episodes != nil {
		p.Episodes = *r.Episodes
	}
	return p
}

// Check names the first choice that is out of range.
func (p Plan) Check() error {
	if _, err := learner.KindNamed(p.Agent); err != nil {
		return err
	}
	if p.Episodes < 0 || p.Episodes > MaxEpisodes {
		return &learner.SettingError{Name: "episodes", Cause: fmt.Sprintf("episodes is %d; it must be from 0 to %d", p.Episodes, MaxEpisodes)}
	}
	return p.Settings.Check()
}

// Choice is one of a plan's settings, and where its value came from.
type Choice struct {
	learner.Parameter
	Value float64
	// Why is the reason for a default, or "" if the value was stated.
	Why string
}

// Choices lists the settings that a plan's agent uses.
func (l Level) Choices(plan Plan) (choices []Choice) {
	kind, _ := learner.KindNamed(plan.Agent)
	defaults := Defaults(l.Rules, kind, plan.Settings.Gamma)
	for _, p := range kind.Parameters() {
		choice := Choice{Parameter: p, Value: p.Of(plan.Settings)}
		_, inRecipe := l.Bot.For(plan.Agent).Values[p.Name]
		d := lastNamed(defaults, p.Name)
		if !inRecipe && d.Value == choice.Value && (p.Name != "gamma" || d.Value == DefaultGamma(l.Rules)) {
			choice.Why = d.Why
		}
		choices = append(choices, choice)
	}
	return choices
}
