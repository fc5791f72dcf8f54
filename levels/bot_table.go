package levels

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// botTable is a [Recipe] as TOML has it.
type botTable map[string]any

func (r Recipe) table() botTable {
	table := botTable{}
	if r.Agent != "" {
		table["agent"] = r.Agent
	}
	if r.Rule != "" {
		table["rule"] = r.Rule
	}
	if r.Episodes != nil {
		table["episodes"] = *r.Episodes
	}
	for name, value := range r.Values {
		table[name] = value
		if p, _ := learner.ParameterNamed(name); p.Whole() {
			table[name] = int(value)
		}
	}
	return table
}

func (t botTable) recipe() (r Recipe, err error) {
	for _, written := range slices.Sorted(maps.Keys(t)) {
		key := strings.ToLower(written)
		number, isNumber := t[written].(float64)
		if whole, ok := t[written].(int64); ok {
			number, isNumber = float64(whole), true
		}
		_, isParameter := learner.ParameterNamed(key)
		switch {
		case key == "practice": // which older files have, and which no longer means anything
		case key == "agent":
			r.Agent, _ = t[written].(string)
			if r.Agent == "" {
				return r, world.KeyErrorf(key, "must be a name in quotes: %s", learner.KindNames())
			}
		case key == "rule":
			if r.Rule, _ = t[written].(string); r.Rule == "" {
				return r, world.KeyErrorf(key, "must be a term in quotes, such as %q", learner.QTerm)
			}
		case !isParameter && key != "episodes":
			return r, &learner.SettingError{Name: written, Cause: fmt.Sprintf("unknown key %.40q; the keys under [bot] are %s", "bot."+written, botKeys())}
		case !isNumber:
			return r, world.KeyErrorf(key, "must be a number, with no quotes")
		case isParameter:
			r = r.With(Recipe{Values: Values{key: number}})
		case number != math.Trunc(number) || math.Abs(number) > MaxEpisodes:
			return r, world.KeyErrorf(key, "is %v; it must be a whole number from 0 to %d", number, MaxEpisodes)
		default:
			r.Episodes = new(int(number))
		}
	}
	if r.Rule != "" && r.NamedAgent() != "custom" {
		return r, world.KeyErrorf("rule", "is only for the agent custom")
	}
	return r, nil
}

func botKeys() string {
	keys := []string{"agent", "rule"}
	for _, p := range learner.Parameters() {
		keys = append(keys, p.Name)
	}
	return strings.Join(append(keys, "episodes"), ", ")
}
