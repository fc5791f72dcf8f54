package learner

import (
	"fmt"
	"strings"
)

// Kinds lists the learning rules, plain Q-learning first.
func Kinds() []Kind {
	return []Kind{
		qLearningKind, sarsaKind, expectedSarsaKind, doubleQKind, monteCarloKind, nStepSarsaKind, qLambdaKind,
		dynaQKind, dynaQPlusKind, sweepingKind, plannerKind, ucbKind, tdKind, monteCarloVKind, customKind,
	}
}

// Kind describes a learning rule, in words fit for a screen.
type Kind struct {
	// Name is what New takes.
	Name  string
	Title string
	// Idea says in one sentence what sets the rule apart.
	Idea string
	// NextLabel is what the rule calls Update.Next.
	NextLabel string
	// ExtraFormat words Update.Extra, for the rules that have one.
	ExtraFormat string
	// OnPolicy is whether the rule values its own play, exploring included, and
	// so need not end on the optimal path.
	OnPolicy bool
	// WholeGames is whether it learns only when a game ends, and OnlyPlans whether
	// only in its replays.
	WholeGames, OnlyPlans bool
	// Traces, Plans and Counts say which [Parameters] the rule uses: λ, planning
	// and memory, and no α, as it takes its means from counts.
	Traces, Plans, Counts bool
	// Waits and Curious do the same for n and κ.
	Waits, Curious bool
	// Bounds is whether it explores by c and not by ε.
	Bounds bool
	// Predicts is whether it plays at random, and learns the values of states under that.
	Predicts bool
	// HasRule is whether it learns by the Rule in its Settings.
	HasRule bool
	// Extends names a rule whose settings suit this one too.
	Extends string
	// Defaults are where the rule needs other settings than Q-learning's.
	Defaults []Default

	// Make returns the rule with nothing learned.
	Make func(Base) Agent
}

// KindNamed finds a learning rule.
func KindNamed(name string) (Kind, error) {
	for _, kind := range Kinds() {
		if kind.Name == name {
			return kind, nil
		}
	}
	return Kind{}, &SettingError{"agent", fmt.Sprintf("unknown agent %.40q; choose from %s", name, KindNames())}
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
	m := Mind{
		Q:      NewTable(states, actions, settings.Initial),
		Visits: make([]int, states*actions),
		Rand:   NewRand(seed, 0),
	}
	if k.Counts {
		m.Settings.Memory = maxMemory // unless one is stated, it counts every try
	}
	if err := m.Tune(settings); err != nil {
		return nil, err
	}
	return k.Make(Base{m}), nil
}
