package training

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Plan is a recipe with every choice made.
type Plan struct {
	Agent    string           `json:"agent"`
	Settings learner.Settings `json:"settings"`
	// Episodes is how many games to train for. At 0 the length is chosen from
	// the level's size and what the bot sees.
	Episodes int `json:"episodes"`
}

// PlanFor settles how a bot is to learn a level: by some flags, then by the level's
// recipe, and then by the defaults.
func PlanFor(level levels.Level, flags levels.Recipe) (Plan, error) {
	return PlanOn(world.New(level.Rules), level.Bot, flags)
}

// PlanOn is PlanFor for a world that is worked out already, and its level's recipe.
func PlanOn(w *world.World, recipe, flags levels.Recipe) (Plan, error) {
	plan := Plan{Agent: cmp.Or(flags.NamedAgent(), recipe.NamedAgent(), unstatedAgent(w, recipe.With(flags)))}
	kind, err := learner.KindNamed(plan.Agent)
	if err != nil {
		return plan, err
	}
	recipe = recipe.For(plan.Agent)
	stated := recipe.With(flags)
	if err := cmp.Or(recipe.Check(), flags.Check()); err != nil {
		return plan, err
	}
	for _, p := range learner.Parameters() {
		p.Set(&plan.Settings, p.Usual)
	}
	gamma, ok := stated.Values["gamma"]
	if !ok {
		gamma = DefaultGamma(w.Rules)
	}
	for _, d := range defaults(w, kind, gamma) {
		p, _ := learner.ParameterNamed(d.Name)
		p.Set(&plan.Settings, d.Value)
	}
	plan.Settings.EpsilonMin = min(plan.Settings.EpsilonMin, plan.Settings.Epsilon)
	flags.Agent = plan.Agent
	plan = plan.With(recipe).With(flags)
	return plan, plan.Check()
}

// unstatedAgent is Q-learning for whoever says how to learn but not with what.
func unstatedAgent(w *world.World, stated levels.Recipe) string {
	for name := range stated.Values {
		if name != "gamma" && name != "planning" && name != "memory" {
			return "q"
		}
	}
	name, _ := DefaultAgent(w)
	return name
}

// With returns the plan with a recipe's choices in place of its own. What is
// stated holds: an α with no hold is constant, and so is an ε with no schedule.
func (p Plan) With(r levels.Recipe) Plan {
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
	p.Agent, s.Rule = cmp.Or(r.NamedAgent(), p.Agent), cmp.Or(r.Rule, s.Rule)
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
	return cmp.Or(levels.Recipe{Episodes: &p.Episodes}.Check(), p.Settings.Check())
}

// ExplainedSetting is one of a plan's settings, and where its value came from.
type ExplainedSetting struct {
	learner.Parameter
	Value float64
	// Why is the reason for a default, or "" if the value was stated.
	Why string
}

// ExplainSettings lists the settings that a plan's agent uses, on a world with a recipe.
func ExplainSettings(w *world.World, recipe levels.Recipe, plan Plan) (choices []ExplainedSetting) {
	kind, _ := learner.KindNamed(plan.Agent)
	usual := defaults(w, kind, plan.Settings.Gamma)
	for _, p := range kind.Parameters() {
		choice := ExplainedSetting{Parameter: p, Value: p.Of(plan.Settings)}
		_, inRecipe := recipe.For(plan.Agent).Values[p.Name]
		d := lastNamed(usual, p.Name)
		if !inRecipe && d.Value == choice.Value && (p.Name != "gamma" || d.Value == DefaultGamma(w.Rules)) {
			choice.Why = d.Why
		}
		choices = append(choices, choice)
	}
	return choices
}

// Migrate brings a plan from a bot or a link that had no memory up to date. Where
// nothing was left to chance, not even by the rule's own dice, α did not fall then.
func (p *Plan) Migrate(w *world.World) {
	if p.Settings.Memory != 0 {
		return
	}
	p.Settings.Memory = int(defaultMemory(w).Value)
	if !w.Stochastic() && !slices.Contains([]string{"sarsa", "n-step-sarsa", "monte-carlo"}, p.Agent) {
		p.Settings.AlphaHold = 0
	}
}
