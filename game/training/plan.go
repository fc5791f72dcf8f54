package training

import (
	"cmp"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Plan is how a bot is to learn, with every choice made. A [levels.Recipe], by contrast,
// holds only the choices that a level's file or a player has stated.
type Plan struct {
	Agent    string           `json:"agent"`
	Settings learner.Settings `json:"settings"`
	// Episodes is how many to train for. At 0 the run stops by itself, once its values no longer
	// change or it has used up a budget of steps.
	Episodes int `json:"episodes"`
}

// PlanFor settles how a bot is to learn a level. The player's choices (flags) override the
// level's own recipe (its field Bot), which overrides the defaults.
func PlanFor(level levels.Level, flags levels.Recipe) (Plan, error) {
	return PlanOn(world.New(level.Rules), level.Bot, flags)
}

// PlanOn is PlanFor where the level's world has been made already. recipe is the level's.
func PlanOn(w *world.World, recipe, flags levels.Recipe) (Plan, error) {
	agent := cmp.Or(flags.NamedAgent(), recipe.NamedAgent(), unnamedAgent(w, recipe.With(flags)))
	kind, err := learner.KindNamed(agent)
	if err != nil {
		return Plan{}, err
	}
	// A level's recipe that was tuned for another agent gives this one only its γ. The player's
	// flags always apply.
	recipe = recipe.ForAgent(agent)
	if err := recipe.Check(); err != nil {
		return Plan{}, err
	}
	if err := flags.Check(); err != nil {
		return Plan{}, err
	}

	// Other defaults depend on γ, so it is settled first.
	gamma := GammaFor(w.Rules, recipe, flags)
	plan := Plan{Settings: defaultSettings(w, kind, gamma)}
	plan = plan.With(recipe).With(flags)
	plan.Agent = agent
	return plan, plan.Check()
}

// GammaFor returns the γ that a plan would have: the player's, or else that of the level's
// recipe, or else the default.
func GammaFor(rules world.Rules, recipe, flags levels.Recipe) float64 {
	gamma, stated := recipe.With(flags).Values["gamma"]
	if !stated {
		return DefaultGamma(rules)
	}
	return gamma
}

// unnamedAgent returns the agent where none is named. That is the world's default, which may
// be "planner", a model-based agent. But whoever states a setting other than γ and the
// planner's own, such as α or ε, is taken to have Q-learning in mind.
func unnamedAgent(w *world.World, stated levels.Recipe) string {
	for name := range stated.Values {
		// "planning" is how many moves the planner replays, and "memory" how many tries its model keeps.
		suitsThePlanner := name == "gamma" || name == "planning" || name == "memory"
		if !suitsThePlanner {
			return "q"
		}
	}
	name, _ := DefaultAgent(w)
	return name
}

// defaultSettings gives every parameter the default for this world and agent or, if it has
// none, the Usual value that suits any world.
func defaultSettings(w *world.World, kind learner.Kind, gamma float64) learner.Settings {
	var settings learner.Settings
	for _, parameter := range learner.Parameters() {
		parameter.Set(&settings, parameter.Usual)
	}
	for _, d := range defaults(w, kind, gamma) {
		parameter, _ := learner.ParameterNamed(d.Name)
		parameter.Set(&settings, d.Value)
	}
	settings.EpsilonMin = min(settings.EpsilonMin, settings.Epsilon)
	return settings
}

// With returns the plan with a recipe's choices in place of its own. A stated α is constant
// unless the recipe also states "alpha_hold", which makes it decay. A stated ε is constant
// unless the recipe also states "epsilon_decay" or "epsilon_min".
func (p Plan) With(recipe levels.Recipe) Plan {
	settings := &p.Settings
	values := recipe.Values
	isStated := func(name string) bool {
		_, stated := values[name]
		return stated
	}

	// First what follows from the recipe. What it states outright then overrides that.
	if isStated("alpha") {
		settings.AlphaHold = 0 // α decays as hold / (hold + tries), and 0 is the special value for no decay
	}
	switch {
	case isStated("epsilon") && isStated("epsilon_decay"):
		settings.EpsilonMin = min(settings.EpsilonMin, values["epsilon"]) // ε may not decay upwards
	case isStated("epsilon"):
		settings.EpsilonMin = values["epsilon"] // with nowhere to decay to, it stays
	case isStated("epsilon_min"):
		settings.Epsilon = max(settings.Epsilon, values["epsilon_min"]) // nor may it start below its lowest
	}
	for _, parameter := range learner.Parameters() {
		if isStated(parameter.Name) {
			parameter.Set(settings, values[parameter.Name])
		}
	}

	p.Agent = cmp.Or(recipe.NamedAgent(), p.Agent)
	settings.Rule = cmp.Or(recipe.Rule, settings.Rule)
	if recipe.Episodes != nil {
		p.Episodes = *recipe.Episodes
	}
	return p
}

// Check names the first choice that is out of range.
func (p Plan) Check() error {
	if _, err := learner.KindNamed(p.Agent); err != nil {
		return err
	}
	length := levels.Recipe{Episodes: &p.Episodes}
	if err := length.Check(); err != nil {
		return err
	}
	return p.Settings.Check()
}

// ExplainedSetting is one of a plan's settings, and where its value came from.
type ExplainedSetting struct {
	learner.Parameter
	Value float64
	// Why is the reason for a default. It is "" if the value is not the default, or if the
	// level's recipe states it.
	Why string
}

// ExplainSettings lists the settings that a plan's agent uses, each with the reason for its
// value if that is the default. w and recipe are those of the level.
func ExplainSettings(w *world.World, recipe levels.Recipe, plan Plan) []ExplainedSetting {
	kind, _ := learner.KindNamed(plan.Agent) // a plan's agent always exists
	list := defaults(w, kind, plan.Settings.Gamma)
	var settings []ExplainedSetting
	for _, parameter := range kind.Parameters() {
		setting := ExplainedSetting{Parameter: parameter, Value: parameter.Of(plan.Settings)}
		byDefault := list.get(parameter.Name)
		if parameter.Name == "gamma" {
			byDefault.Value = DefaultGamma(w.Rules) // the list was given the plan's γ, so that would always match
		}
		_, inRecipe := recipe.ForAgent(plan.Agent).Values[parameter.Name]
		if !inRecipe && setting.Value == byDefault.Value {
			setting.Why = byDefault.Why
		}
		settings = append(settings, setting)
	}
	return settings
}
