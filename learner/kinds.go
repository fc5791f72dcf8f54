package learner

import (
	"fmt"
	"strings"
)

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
	// Plans is whether the rule uses Settings.Planning.
	Plans bool

	make func(base) Agent
}

// Kinds lists the learning rules, plain Q-learning first.
func Kinds() []Kind {
	return []Kind{qLearningKind, sarsaKind, expectedSarsaKind, doubleQKind, qLambdaKind, dynaQKind, sweepingKind}
}

// KindNamed finds a learning rule.
func KindNamed(name string) (Kind, error) {
	var names []string
	for _, kind := range Kinds() {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return Kind{}, fmt.Errorf("unknown agent %q; choose from %s", name, strings.Join(names, ", "))
}

// New returns an agent of the named [Kind] that has learned nothing yet.
func New(name string, states, actions int, settings Settings, seed uint64) (Agent, error) {
	kind, err := KindNamed(name)
	if err != nil {
		return nil, err
	}
	if states < 1 || actions < 1 {
		return nil, fmt.Errorf("an agent needs states and actions; got %d and %d", states, actions)
	}
	m := Mind{
		Q:         NewTable(states, actions, settings.Initial),
		Visits:    make([]int, states*actions),
		firstNext: make([]int32, states*actions),
		gambles:   make([]bool, states*actions),
		rand:      NewRand(seed, 0),
	}
	if err := m.Tune(settings); err != nil {
		return nil, err
	}
	return kind.make(base{m}), nil
}
