package learner

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
)

// Parameter is one of the [Settings], with all that is needed to ask for it.
type Parameter struct {
	// Name is its key in a file. Symbol and Title are its short and long labels.
	Name, Symbol, Title string
	// Help says what it does, in a line.
	Help     string
	Min, Max float64
	// AboveMin rules Min itself out.
	AboveMin bool
	// Usual is its value where neither the level nor the agent needs another.
	Usual float64
	// Stops are a slider's. With none, it cannot change as the agent runs.
	Stops []float64

	field  func(*Settings) any // a *float64 or an *int
	usedBy func(Kind) bool     // nil for every rule
}

// Default is a value that nobody stated, and the reason for it.
type Default struct {
	Name  string
	Value float64
	Why   string
}

// SettingError is a setting that cannot be used.
type SettingError struct{ Name, Cause string }

func (e *SettingError) Error() string { return e.Cause }

// ParameterNamed finds a parameter.
func ParameterNamed(name string) (Parameter, bool) {
	for _, p := range Parameters() {
		if p.Name == name {
			return p, true
		}
	}
	return Parameter{}, false
}

// Parameters lists those that the rule uses.
func (k Kind) Parameters() []Parameter {
	return slices.DeleteFunc(Parameters(), func(p Parameter) bool { return !p.UsedBy(k) })
}

// UsedBy reports whether the parameter makes any difference to a rule.
func (p Parameter) UsedBy(k Kind) bool { return p.usedBy == nil || p.usedBy(k) }

// Whole reports whether it takes only whole numbers.
func (p Parameter) Whole() bool {
	_, whole := p.field(&Settings{}).(*int)
	return whole
}

// Of returns its value in some settings.
func (p Parameter) Of(s Settings) float64 {
	if whole, ok := p.field(&s).(*int); ok {
		return float64(*whole)
	}
	return *p.field(&s).(*float64)
}

// Set gives it a value that passes Check.
func (p Parameter) Set(s *Settings, value float64) {
	switch field := p.field(s).(type) {
	case *int:
		*field = int(value)
	case *float64:
		*field = value
	}
}

// Check reports why it cannot have a value.
func (p Parameter) Check(value float64) error {
	var must string
	switch inRange := value >= p.Min && value <= p.Max; {
	case p.AboveMin && (!inRange || value == p.Min):
		must = fmt.Sprintf("above %v and at most %v", p.Min, p.Max)
	case !inRange:
		must = fmt.Sprintf("from %v to %v", p.Min, p.Max)
	case p.Whole() && value != math.Trunc(value):
		must = "a whole number"
	default:
		return nil
	}
	return &SettingError{p.Name, fmt.Sprintf("%s is %v; it must be %s", p.Name, value, must)}
}

// Check names the first setting that is out of range.
func (s Settings) Check() error {
	for _, p := range Parameters() {
		if err := p.Check(p.Of(s.filled())); err != nil {
			return err
		}
	}
	if s.EpsilonMin > s.Epsilon {
		return &SettingError{"epsilon_min", fmt.Sprintf("epsilon_min is %v; it must be from 0 to epsilon, which is %v", s.EpsilonMin, s.Epsilon)}
	}
	_, err := s.Term()
	return err
}

// MarshalJSON writes each setting under its parameter's name.
func (s Settings) MarshalJSON() ([]byte, error) {
	values := map[string]any{}
	if s.Rule != "" {
		values["rule"] = s.Rule
	}
	for _, p := range Parameters() {
		values[p.Name] = p.Of(s.filled())
	}
	return json.Marshal(values)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Settings) UnmarshalJSON(data []byte) error {
	var values map[string]any
	if err := json.Unmarshal(data, &values); err != nil {
		return &SettingError{"settings", "the settings must be names with their values"}
	}
	if rule, ok := values["rule"].(string); ok {
		s.Rule = rule
		delete(values, "rule")
	}
	s.N, s.C = usualN, usualC // older files have neither
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p, known := ParameterNamed(name)
		if !known {
			return &SettingError{name, fmt.Sprintf("unknown setting %.40q", name)}
		}
		value, isNumber := values[name].(float64)
		if !isNumber {
			return &SettingError{name, name + " must be a number"}
		}
		if err := p.Check(value); err != nil {
			return err
		}
		p.Set(s, value)
	}
	return nil
}
