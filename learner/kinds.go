package learner

import (
	"fmt"
	"slices"
	"strings"
)

// Kinds lists the learning rules, plain Q-learning first. Any that were given to [Register] come next.
func Kinds() []Kind {
	builtin := []Kind{
		qLearningKind,
		sarsaKind,
		expectedSarsaKind,
		doubleQKind,
		monteCarloKind,
		nStepSarsaKind,
		qLambdaKind,
		dynaQKind,
		dynaQPlusKind,
		sweepingKind,
		plannerKind,
		ucbKind,
		tdKind,
		monteCarloVKind,
		customKind,
	}
	return slices.Insert(builtin, 1, registeredKinds()...)
}

// Kind describes a learning rule: its words for a screen, which settings it uses, and
// how to make an agent of it.
type Kind struct {
	// Name is what New takes, such as "q".
	Name string
	// Title is its name on screen, such as "Q-learning".
	Title string
	// Idea says in one sentence what sets the rule apart.
	Idea string
	// NextLabel is what the screen writes under the next value, Update.Next.
	NextLabel string
	// ExtraFormat is a sentence with a %d for Update.Extra, if the rule has further updates.
	ExtraFormat string

	// OnPolicy is whether the rule values its own play, exploring included, and
	// so need not end on the optimal path.
	OnPolicy bool
	// WholeEpisodes is whether it learns only when an episode ends.
	WholeEpisodes bool
	// Predicts is whether it plays at random, and only learns what states are then worth.
	Predicts bool
	// Plans is whether it replays moves from a model, by the settings Planning and Memory.
	Plans bool
	// OnlyPlans is whether it learns nothing except in those replays.
	OnlyPlans bool
	// AveragesCounts is whether it takes its values straight from counts, and so has no α.
	AveragesCounts bool
	// UsesTraces is whether it has eligibility traces, and so uses λ.
	UsesTraces bool
	// UsesN is whether it waits for n rewards, and so uses n.
	UsesN bool
	// UsesKappa is whether it pays a bonus for moves not tried lately, and so uses κ.
	UsesKappa bool
	// ExploresByBounds is whether it explores by upper confidence bounds, and so uses c and not ε.
	ExploresByBounds bool
	// HasRule is whether it learns by the Rule in its Settings.
	HasRule bool

	// Extends names another rule. Settings that were chosen for that one suit this one too.
	Extends string
	// Defaults are where the rule needs other settings than Q-learning's.
	Defaults []Default

	// Make returns an agent that has learned nothing yet.
	Make func(Base) Agent
}

// KindNamed finds a learning rule.
func KindNamed(name string) (Kind, error) {
	for _, kind := range Kinds() {
		if kind.Name == name {
			return kind, nil
		}
	}
	return Kind{}, settingError("agent", "unknown agent %.40q; choose from %s", name, KindNames())
}

// KindNames lists the rules' names, for help and for errors.
func KindNames() string {
	var names []string
	for _, kind := range Kinds() {
		names = append(names, kind.Name)
	}
	return strings.Join(names, ", ")
}

// New returns an agent of the named [Kind] that has learned nothing yet.
func New(name string, states, actions int, settings Settings, seed uint64) (Agent, error) {
	kind, err := KindNamed(name)
	if err != nil {
		return nil, err
	}
	return kind.New(states, actions, settings, seed)
}

// New returns an agent of this kind that has learned nothing yet.
func (k Kind) New(states, actions int, settings Settings, seed uint64) (Agent, error) {
	if states < 1 || actions < 1 {
		return nil, fmt.Errorf("an agent needs states and actions; got %d and %d", states, actions)
	}
	mind := Mind{
		Q:      NewTable(states, actions, settings.Initial),
		Visits: make([]int, states*actions),
		Rand:   NewRand(seed, AgentStream),
	}
	if k.AveragesCounts && settings.Memory == 0 {
		settings.Memory = maxMemory // unless told otherwise, it counts every try
	}
	if err := mind.Tune(settings); err != nil {
		return nil, err
	}
	return k.On(Base{mind})
}

// On returns the agent that Make makes of a Base. If Make has left the agent's own Base
// empty, it is filled in.
func (k Kind) On(base Base) (Agent, error) {
	if k.Make == nil {
		return nil, fmt.Errorf("the agent %q: its Kind needs Make, which returns a new agent", k.Name)
	}
	agent := k.Make(base)
	if agent == nil || agent.Mind() == nil {
		return nil, fmt.Errorf("the agent %q: Make must return a new agent that embeds learner.Base, and not a pointer to one", k.Name)
	}
	if agent.Mind().Q == nil {
		*agent.Mind() = base.mind
	}
	if &agent.Mind().Visits[0] != &base.Visits[0] {
		return nil, fmt.Errorf("the agent %q: Make must return a new agent each time, with the Base that it is given", k.Name)
	}
	return agent, nil
}

// StartingValue returns what every entry of its table holds at first.
func (k Kind) StartingValue(settings Settings) float64 {
	if k.AveragesCounts { // such an agent keeps its hopes in a second table
		return 0
	}
	return settings.Initial
}
