package learner

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// Settings are an agent's parameters. To add one, give it a field here and an entry in
// [Parameters].
type Settings struct {
	// Alpha is the learning rate α: how far a value moves towards its target.
	Alpha float64
	// AlphaHold, if above 0, makes α fall. With a hold of h, the nth try of a move
	// uses α h / (h − 1 + n).
	AlphaHold float64
	// Gamma is the discount γ: what a reward is worth one step earlier.
	Gamma float64
	// Epsilon, EpsilonMin and EpsilonDecay give the chance of a random action. In
	// episode k, from 0, it is ε = EpsilonMin + (Epsilon − EpsilonMin) exp(−EpsilonDecay × k).
	Epsilon, EpsilonMin, EpsilonDecay float64
	// Initial is the value that every entry of the table starts with.
	Initial float64
	// Lambda is λ: how slowly eligibility traces fade.
	Lambda float64
	// Planning is how many remembered moves are replayed after a real one.
	Planning int
	// Memory is how many tries of a move a model keeps: a new outcome weighs
	// 1 / min(tries, Memory). Left at 0 it is 1, as in the book, but the planner keeps all.
	Memory int
	// N is how many rewards an n-step rule waits for. Left at 0, it is 1.
	N int
	// Kappa is κ in Dyna-Q+'s bonus κ √τ, for a move last tried τ steps ago.
	Kappa float64
	// C is c in UCB's bonus c √(ln t / N), for a move tried N times.
	C float64
	// Rule is the text of the [Term] that the agent "custom" learns by. Left empty, it is
	// Q-learning's. It is not a number, and so is not one of the Parameters.
	Rule string
}

// withZerosFilled returns the settings with 1 for an N or a Memory that was left at 0.
func (s Settings) withZerosFilled() Settings {
	s.N = cmp.Or(s.N, 1)
	s.Memory = cmp.Or(s.Memory, 1)
	return s
}

// Term parses the Rule.
func (s Settings) Term() (*Term, error) { return ParseTerm(cmp.Or(s.Rule, QTerm)) }

// Check names the first setting that is out of range.
func (s Settings) Check() error {
	s = s.withZerosFilled()
	for _, p := range Parameters() {
		if err := p.Check(p.Of(s)); err != nil {
			return err
		}
	}
	if s.EpsilonMin > s.Epsilon {
		return settingError("epsilon_min", "epsilon_min is %v; it must be from 0 to epsilon, which is %v", s.EpsilonMin, s.Epsilon)
	}
	_, err := s.Term()
	return err
}

// MarshalJSON writes each setting under its parameter's name.
func (s Settings) MarshalJSON() ([]byte, error) {
	s = s.withZerosFilled()
	values := map[string]any{}
	if s.Rule != "" {
		values["rule"] = s.Rule
	}
	for _, p := range Parameters() {
		values[p.Name] = p.Of(s)
	}
	return json.Marshal(values)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Settings) UnmarshalJSON(data []byte) error {
	var values map[string]any
	if err := json.Unmarshal(data, &values); err != nil {
		return settingError("settings", "the settings must be names with their values")
	}
	if rule, ok := values["rule"].(string); ok {
		s.Rule = rule
		delete(values, "rule")
	}
	// Older files have neither of these.
	s.N = usualN
	s.C = usualC
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p, known := ParameterNamed(name)
		if !known {
			return settingError(name, "unknown setting %.40q", name)
		}
		value, isNumber := values[name].(float64)
		if !isNumber {
			return settingError(name, "%s must be a number", name)
		}
		if err := p.Check(value); err != nil {
			return err
		}
		p.Set(s, value)
	}
	return nil
}
