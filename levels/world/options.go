package world

import (
	"maps"
	"slices"
	"strings"
)

// Option is a number by which a level may vary a [Sensing] world, such as the width of a gap or
// what an apple pays.
type Option struct {
	// Name is its key under [options] in a level file.
	Name string
	// Title is what the player reads.
	Title string
	// Default is its value in the world's first form.
	Default  float64
	Min, Max float64
	// Whole is whether it counts things.
	Whole bool
	// IsReward is whether it is what some event pays, which leaves the game itself as it is.
	IsReward bool
}

// Options holds the values of options, by name.
type Options map[string]float64

// withDefaults returns a value for every option: the stated one, or else its default.
func withDefaults(list []Option, stated Options) Options {
	values := Options{}
	for _, option := range list {
		values[option.Name] = option.Default
	}
	maps.Copy(values, stated)
	return values
}

// checkOptions returns a [KeyError] for the first stated option that is unknown or out of range.
func checkOptions(list []Option, stated Options) error {
	var names []string
	for _, option := range list {
		names = append(names, option.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(stated)) {
		index := slices.Index(names, name)
		switch {
		case len(list) == 0:
			return KeyErrorf(name, "is under [options], and this world has none")
		case index < 0:
			return KeyErrorf(name, "is not an option of this world; they are %s", strings.Join(names, ", "))
		}
		if err := list[index].Check(stated[name]); err != nil {
			return err
		}
	}
	return nil
}

// Check returns a [KeyError] for a value that the option cannot have.
func (o Option) Check(value float64) error {
	inRange := value >= o.Min && value <= o.Max // false for NaN too
	if !inRange {
		return KeyErrorf(o.Name, "is %v; it must be from %v to %v", value, o.Min, o.Max)
	}
	if o.Whole && value != float64(int(value)) {
		return KeyErrorf(o.Name, "is %v; it must be a whole number", value)
	}
	return nil
}

// RewardOption returns the option for what some event pays.
func RewardOption(name, title string, usual float64) Option {
	return Option{Name: name, Title: title, Default: usual, Min: -MaxReward, Max: MaxReward, IsReward: true}
}

// Option returns the value of one of the world's options, or 0 if it has none of that name.
func (r Rules) Option(name string) float64 { return r.allOptions()[name] }

// OptionList returns the options that the world has.
func (r Rules) OptionList() []Option {
	sensing, _ := r.Mechanics.(Sensing)
	return sensing.Options
}

func (r Rules) allOptions() Options { return withDefaults(r.OptionList(), r.Options) }
