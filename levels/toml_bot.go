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

// botTable is the [bot] table of a level file, which holds a [Recipe]: the author's advice on
// how to train. It is a map and not a struct, because most of its keys come from
// [learner.Parameters].
//
//	[bot]
//	agent = "sarsa"
//	alpha = 0.5
//	episodes = 500
type botTable map[string]any

func newBotTable(recipe Recipe) botTable {
	table := botTable{}
	if recipe.Agent != "" {
		table["agent"] = recipe.Agent
	}
	if recipe.Rule != "" {
		table["rule"] = recipe.Rule
	}
	if recipe.Episodes != nil {
		table["episodes"] = *recipe.Episodes
	}
	for name, value := range recipe.Values {
		parameter, _ := learner.ParameterNamed(name)
		if parameter.Whole() {
			table[name] = int(value)
		} else {
			table[name] = value
		}
	}
	return table
}

// toRecipe reads the table. It checks each key and the type of its value, and leaves the values' ranges
// to [Recipe.Check].
func (t botTable) toRecipe() (Recipe, error) {
	var recipe Recipe
	for _, key := range slices.Sorted(maps.Keys(t)) {
		if err := recipe.set(key, t[key]); err != nil {
			return Recipe{}, err
		}
	}
	if recipe.Rule != "" && recipe.NamedAgent() != customAgent {
		return Recipe{}, world.KeyErrorf("rule", "is only for the agent custom")
	}
	return recipe, nil
}

// set stores one key of a [bot] table, which may be written in either case.
func (r *Recipe) set(writtenKey string, value any) error {
	key := strings.ToLower(writtenKey)
	switch key {
	case "practice":
		return nil // older files have this key, which no longer has any effect
	case "agent":
		r.Agent, _ = value.(string)
		if r.Agent == "" {
			return world.KeyErrorf(key, "must be a name in quotes: %s", learner.KindNames())
		}
		return nil
	case "rule":
		r.Rule, _ = value.(string)
		if r.Rule == "" {
			return world.KeyErrorf(key, "must be a term in quotes, such as %q", learner.QTerm)
		}
		return nil
	case "episodes":
		return r.setEpisodes(value)
	}

	if isLevelKey(key) {
		return misplacedKeyError(key, "bot")
	}
	if _, known := learner.ParameterNamed(key); !known {
		cause := fmt.Sprintf("unknown key %.40q; the keys under [bot] are %s", "bot."+writtenKey, botKeys())
		return &learner.SettingError{Name: writtenKey, Cause: cause}
	}
	number, err := tomlNumber(key, value)
	if err != nil {
		return err
	}
	if r.Values == nil {
		r.Values = Values{}
	}
	r.Values[key] = number
	return nil
}

func (r *Recipe) setEpisodes(value any) error {
	number, err := tomlNumber("episodes", value)
	if err != nil {
		return err
	}
	if number != math.Trunc(number) || math.Abs(number) > MaxEpisodes {
		return world.KeyErrorf("episodes", "is %v; it must be a whole number from 0 to %d", number, MaxEpisodes)
	}
	r.Episodes = new(int(number))
	return nil
}

// tomlNumber returns a key's value, which may be either of TOML's two types of number.
func tomlNumber(key string, value any) (float64, error) {
	switch number := value.(type) {
	case float64:
		return number, nil
	case int64:
		return float64(number), nil
	default:
		return 0, world.KeyErrorf(key, "must be a number, with no quotes")
	}
}

// botKeys lists the keys that the table may have, with commas between them.
func botKeys() string {
	keys := []string{"agent", "rule"}
	for _, parameter := range learner.Parameters() {
		keys = append(keys, parameter.Name)
	}
	keys = append(keys, "episodes")
	return strings.Join(keys, ", ")
}
