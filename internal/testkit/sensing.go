package testkit

import (
	"slices"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// VariedSensing returns each built-in level that has senses, with every option off its default, and
// with as many of its senses as make a small table. The last of its list are picked first.
func VariedSensing() []levels.Level {
	const mostRows = 5000
	var all []levels.Level
	for _, name := range levels.BuiltinNames() {
		level := Builtin(name)
		if !level.HasSenses() {
			continue
		}
		level.Options = world.Options{}
		for _, option := range level.OptionList() {
			level.Options[option.Name] = nudged(option)
		}
		senses := level.SenseList()
		picks := world.Picks{}
		for _, sense := range slices.Backward(senses) {
			more := append(slices.Clone(picks), world.Pick{Name: sense.Name})
			if world.Rows(senses, more) <= mostRows {
				picks = more
			}
		}
		all = append(all, Must(level.WithSenses(picks)))
	}
	return all
}

// nudged returns a value of an option that is a little above its default.
func nudged(option world.Option) float64 {
	if option.Whole {
		return min(option.Default+1, option.Max)
	}
	return option.Default + min(option.Max-option.Default, 1)/7
}
