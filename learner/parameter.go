package learner

import (
	"fmt"
	"math"
	"slices"
)

// Parameter describes one of the [Settings], with all that a flag, a file or a slider
// needs in order to ask for it. [Parameters] lists them.
type Parameter struct {
	// Name is its key in a file, such as "alpha".
	Name string
	// Symbol is its short label, such as "α".
	Symbol string
	// Title is its long label, such as "Learning rate α".
	Title string
	// Help says what it does, in a line.
	Help string
	// Min and Max are the ends of its range.
	Min, Max float64
	// AboveMin is whether Min itself is ruled out.
	AboveMin bool
	// Usual is its value where neither the level nor the agent needs another.
	Usual float64
	// Stops are the values on its slider. One with no slider has none, as it cannot be changed
	// once an agent has begun.
	Stops []float64

	// field finds it in some Settings, as a *float64 or an *int.
	field func(*Settings) any
	// usedBy reports whether a kind of agent uses it. It is nil if every kind does.
	usedBy func(Kind) bool
}

// Default is the value that a parameter has when nobody states one, and the reason.
type Default struct {
	// Name is the parameter's.
	Name  string
	Value float64
	Why   string
}

// SettingError says why a setting cannot be used.
type SettingError struct {
	// Name is the setting's key in a file.
	Name string
	// Cause is the whole message.
	Cause string
}

func (e *SettingError) Error() string { return e.Cause }

func settingError(name, format string, args ...any) error {
	return &SettingError{Name: name, Cause: fmt.Sprintf(format, args...)}
}

// ParameterNamed finds a parameter.
func ParameterNamed(name string) (Parameter, bool) {
	for _, p := range Parameters() {
		if p.Name == name {
			return p, true
		}
	}
	return Parameter{}, false
}

// Parameters lists the parameters that this kind of agent uses.
func (k Kind) Parameters() []Parameter {
	return slices.DeleteFunc(Parameters(), func(p Parameter) bool { return !p.UsedBy(k) })
}

// UsedBy reports whether the parameter makes any difference to a kind of agent.
func (p Parameter) UsedBy(k Kind) bool { return p.usedBy == nil || p.usedBy(k) }

// Whole reports whether the parameter takes only whole numbers.
func (p Parameter) Whole() bool {
	_, whole := p.field(&Settings{}).(*int)
	return whole
}

// Of returns the parameter's value in some settings.
func (p Parameter) Of(s Settings) float64 {
	if whole, ok := p.field(&s).(*int); ok {
		return float64(*whole)
	}
	return *p.field(&s).(*float64)
}

// Set changes the parameter in some settings, to a value that has passed Check.
func (p Parameter) Set(s *Settings, value float64) {
	switch field := p.field(s).(type) {
	case *int:
		*field = int(value)
	case *float64:
		*field = value
	}
}

// Check reports why the parameter cannot have a value.
func (p Parameter) Check(value float64) error {
	inRange := value >= p.Min && value <= p.Max
	switch {
	case p.AboveMin && (!inRange || value == p.Min):
		return settingError(p.Name, "%s is %v; it must be above %v and at most %v", p.Name, value, p.Min, p.Max)
	case !inRange:
		return settingError(p.Name, "%s is %v; it must be from %v to %v", p.Name, value, p.Min, p.Max)
	case p.Whole() && value != math.Trunc(value):
		return settingError(p.Name, "%s is %v; it must be a whole number", p.Name, value)
	default:
		return nil
	}
}
