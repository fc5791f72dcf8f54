package levels

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
)

// levelFile is a level as TOML has it.
type levelFile struct {
	Name        string        `toml:"name"`
	Hint        string        `toml:"hint,omitempty"`
	Theme       string        `toml:"theme"`
	Fog         bool          `toml:"fog,omitempty"`
	SuccessRate float64       `toml:"success_rate"`
	MaxSteps    *int          `toml:"max_steps,omitempty"`
	Wind        []int         `toml:"wind,omitempty"`
	Map         string        `toml:"map,multiline"`
	Rewards     world.Rewards `toml:"rewards"`
	Bot         botTable      `toml:"bot,omitempty"`
}

// maxKeys is far above the keys and tables that a level has. The TOML
// library's time grows with the square of their number.
const maxKeys = 1000

// ParseDraft reads a level from TOML, even one that cannot be won yet. The
// level takes the given name unless it has its own.
func ParseDraft(text, name string) (Level, error) {
	if len(regexp.MustCompile(`=+|\[+`).FindAllStringIndex(text, maxKeys+1)) > maxKeys {
		return Level{}, fmt.Errorf("the file has more than %d keys", maxKeys)
	}
	text = strings.ReplaceAll(text, "\u00a0", " ") // as pasted from a web page
	rules := world.NewRules(world.Grid{})
	file := levelFile{Name: name, SuccessRate: rules.SuccessRate, Rewards: rules.Rewards}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return Level{}, explainTOML(err)
	}
	if err := checkTwinKeys(text); err != nil {
		return Level{}, err
	}
	if file.Map == "" {
		return Level{}, errors.New(`the level has no map; add map = """ … """ above any [table]`)
	}
	var err error
	if rules.Grid, err = parseMap(file.Map); err != nil {
		return Level{}, shift(err, mapOrigin(text))
	}
	rules.Rewards, rules.Wind = file.Rewards, file.Wind

	level, err := Level{
		Name: OneLine(file.Name), Hint: OneLine(file.Hint), Fog: file.Fog, Rules: rules,
		Theme: cmp.Or(strings.ToLower(strings.TrimSpace(file.Theme)), themeOf(file.Map)),
	}.Vary(&file.SuccessRate, file.MaxSteps)
	if err == nil {
		level.Bot, err = file.Bot.recipe()
	}
	if err == nil {
		err = level.checkKeys()
	}
	return level, placed(err, text)
}

// placed adds to an error about a key where that key's value is.
func placed(err error, text string) error {
	var at place
	if wrong, ok := errors.AsType[*world.KeyError](err); ok {
		at = keyPlace(text, wrong.Key)
	} else if wrong, ok := errors.AsType[*learner.SettingError](err); ok {
		at = keyPlace(text, wrong.Name)
	}
	if at.line == 0 {
		return err
	}
	return at.errorf("%v", err)
}

// Text returns the level as a .toml file.
func (l Level) Text() string {
	file := levelFile{l.Name, l.Hint, l.Theme, l.Fog, l.SuccessRate, nil, l.Wind, l.MapText(), l.Rewards, l.Bot.table()}
	if l.MaxSteps > 0 {
		file.MaxSteps = &l.MaxSteps
	}
	text, err := toml.Marshal(file)
	if err != nil {
		panic(err) // every field is a type that TOML has
	}
	return string(text)
}

// MapText returns the level as a bare map. Ice is written F, as in Gymnasium.
func (l Level) MapText() string {
	if l.Theme == ThemeIce {
		return strings.ReplaceAll(l.String(), string(world.Floor), "F")
	}
	return l.String()
}

// checkTwinKeys refuses keys that differ only in case. The decoder takes them
// for one key, and would drop one of the values.
func checkTwinKeys(text string) error {
	var top map[string]any
	if err := toml.Unmarshal([]byte(text), &top); err != nil {
		return explainTOML(err)
	}
	for tables := []map[string]any{top}; len(tables) > 0; tables = tables[1:] {
		seen := map[string]bool{}
		for key, value := range tables[0] {
			if key = strings.ToLower(key); seen[key] {
				return fmt.Errorf("the key %q is given twice, with different capitals", key)
			}
			seen[key] = true
			if table, ok := value.(map[string]any); ok {
				tables = append(tables, table)
			}
		}
	}
	return nil
}

func explainTOML(err error) error {
	at := func(e *toml.DecodeError) place {
		line, column := e.Position()
		return place{line, column}
	}
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &strict.Errors[0]
		key := first.Key()
		where, keys := "a level's keys", keysOf[levelFile]()
		if len(key) > 1 && key[0] == "rewards" {
			where, keys = "the keys under [rewards]", keysOf[world.Rewards]()
		}
		return at(first).errorf("unknown key %.40q; %s are %s", strings.Join(key, "."), where, keys)
	}
	if decode, ok := errors.AsType[*toml.DecodeError](err); ok {
		cause := strings.TrimPrefix(decode.Error(), "toml: ")
		// The library words a wrong type in terms of our Go structs.
		if m := regexp.MustCompile(`^cannot decode TOML (.+) into .* of type \**(\S+)$`).FindStringSubmatch(cause); m != nil {
			wanted := map[string]string{"string": "text in quotes", "float64": "a number", "int": "a whole number", "bool": "true or false", "[]int": "a list of whole numbers"}
			cause = fmt.Sprintf("this value is a TOML %s; it must be %s", m[1], cmp.Or(wanted[m[2]], "a [table]"))
		}
		return at(decode).errorf("%.200s", OneLine(cause))
	}
	return fmt.Errorf("%.200s", OneLine(err.Error()))
}

func keysOf[T any]() string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		keys = append(keys, key)
	}
	return strings.Join(keys, ", ")
}

// keyPlace finds where a key's value begins, or returns line 0. The decoder
// keeps no positions once it has succeeded.
func keyPlace(text, key string) place { return placeAfter(text, key, "") }

// mapOrigin finds the first character inside the map's quotes.
func mapOrigin(text string) place {
	return cmp.Or(placeAfter(text, "map", `(?:"""\n?|'''\n?|"|')`), place{1, 1})
}

func placeAfter(text, key, opening string) place {
	pattern := `(?im)^[ \t]*(?:\w+\.)?["']?` + regexp.QuoteMeta(key) + `["']?[ \t]*=[ \t]*` + opening
	if found := regexp.MustCompile(pattern).FindStringIndex(text); found != nil {
		return placeOf(text, found[1])
	}
	return place{}
}
