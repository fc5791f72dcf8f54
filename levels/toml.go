package levels

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// levelFile is a level as TOML has it.
type levelFile struct {
	Name        string        `toml:"name"`
	Hint        string        `toml:"hint,omitempty"`
	World       string        `toml:"world,omitempty"`
	Partner     string        `toml:"partner,omitempty"`
	Theme       string        `toml:"theme"`
	Fog         bool          `toml:"fog,omitempty"`
	Endless     bool          `toml:"endless,omitempty"`
	SuccessRate float64       `toml:"success_rate"`
	MaxSteps    *int          `toml:"max_steps,omitempty"`
	Wind        []int         `toml:"wind,omitempty"`
	Map         string        `toml:"map,multiline,omitempty"`
	Rewards     world.Rewards `toml:"rewards"`
	Tiles       tileTables    `toml:"tiles,omitempty"`
	Changes     []changeTable `toml:"changes,omitempty"`
	Bot         botTable      `toml:"bot,omitempty"`
}

// changeTable is one of a file's [[changes]].
type changeTable struct {
	AfterMoves int    `toml:"after_moves"`
	Map        string `toml:"map,multiline"`
}

// maxKeys is far above the keys and tables that a level has. The TOML
// library's time grows with the square of their number.
const maxKeys = 1000

// ParseDraft reads what [Level.Text] wrote, even one that cannot be won yet. The
// level takes the given name unless it has its own.
func ParseDraft(text, name string) (Level, error) {
	if rulesfile.Is(text) {
		return parseRules(text, name)
	}
	level, _, err := parseDraft(text, name)
	return level, err
}

// parseSound reads a level from TOML that must pass Check.
func parseSound(text, name string) (Level, error) {
	level, readers, err := parseDraft(text, name)
	if err != nil {
		return level, err
	}
	err = level.Check()
	if at, ok := errors.AsType[*world.CellError](err); ok {
		m := readers[at.Map]
		err = shift(m.errorf(m.offsets[at.Cell], "%v", err), mapOrigin(text, at.Map))
	}
	return level, err
}

func parseDraft(text, name string) (Level, []*mapReader, error) {
	if len(regexp.MustCompile(`=+|\[+`).FindAllStringIndex(text, maxKeys+1)) > maxKeys {
		return Level{}, nil, fmt.Errorf("the file has more than %d keys", maxKeys)
	}
	text = strings.ReplaceAll(text, "\u00a0", " ") // as pasted from a web page
	rules := grid.NewRules(world.Grid{})
	file, err := decodeFile(text, name, rules)
	if err == nil && file.World != "" {
		if rules, err = file.namedWorld(); err != nil {
			return Level{}, nil, placed(err, text)
		}
		file, err = decodeFile(text, name, rules)
	}
	if err := cmp.Or(err, checkTwinKeys(text)); err != nil {
		return Level{}, nil, err
	}
	var readers []*mapReader
	if file.World == "" {
		readers, err = file.readMaps(text, &rules)
	}
	if err != nil {
		return Level{}, nil, placed(err, text)
	}
	rules.Rewards, rules.Wind, rules.Endless, rules.Partner = file.Rewards, file.Wind, file.Endless || rules.Endless, file.Partner

	level, err := Level{
		Name: words.OneLine(file.Name), Hint: words.OneLine(file.Hint), Fog: file.Fog, Rules: rules,
		Theme: cmp.Or(strings.ToLower(strings.TrimSpace(file.Theme)), themeOf(file.Map)),
	}.Vary(&file.SuccessRate, file.MaxSteps)
	if err == nil {
		level.Bot, err = file.Bot.recipe()
	}
	if err == nil {
		err = level.checkKeys()
	}
	return level, readers, placed(err, text)
}

// decodeFile takes what the text leaves out from some rules.
func decodeFile(text, name string, usual world.Rules) (levelFile, error) {
	file := levelFile{Name: name, SuccessRate: usual.SuccessRate, Rewards: usual.Rewards, Partner: usual.Partner}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return file, ExplainTOML(err, keysAt)
	}
	return file, nil
}

// readMaps gives the rules their legend, first map and changes.
func (f levelFile) readMaps(text string, rules *world.Rules) (readers []*mapReader, err error) {
	if f.Map == "" {
		return nil, errors.New(`the level has no map; add map = """ … """ above any [table]`)
	}
	legend, err := f.Tiles.legend(text)
	if err != nil {
		return nil, err
	}
	if len(legend) > 0 {
		rules.Legend = legend
	}
	for index, change := range append([]changeTable{{Map: f.Map}}, f.Changes...) {
		if change.Map == "" {
			return nil, placeOf(text, changeOffset(text, index)).errorf(`this change has no map; add map = """ … """ under it`)
		}
		m, err := parseMap(change.Map, legend, nil)
		if err != nil {
			return nil, shift(err, mapOrigin(text, index))
		}
		readers = append(readers, m)
		if index > 0 {
			rules.Changes = append(rules.Changes, world.Change{AfterMoves: change.AfterMoves, Grid: m.grid})
		}
	}
	rules.Grid = readers[0].grid
	return readers, nil
}

// Text returns the level as a .toml file or, if it came as one, as a file of rules.
func (l Level) Text() string {
	if l.ownRules() {
		text, err := rulesfile.Write(l.Name, l.Rules)
		if err != nil {
			panic(err) // reading it wrote the same moves, for their digest
		}
		return string(text)
	}
	file := levelFile{
		Name: l.Name, Hint: l.Hint, Theme: l.Theme, Fog: l.Fog, Endless: l.Endless, SuccessRate: l.SuccessRate,
		Wind: l.Wind, Map: l.MapText(), Rewards: l.Rewards, Tiles: tablesOf(l.Legend), Bot: l.Bot.table(),
	}
	if file.World = l.Mechanics.ID(); file.World != "" {
		file.Map, file.Endless, file.Partner = "", false, l.Partner
	}
	if l.MaxSteps > 0 {
		file.MaxSteps = &l.MaxSteps
	}
	for _, change := range l.Changes {
		file.Changes = append(file.Changes, changeTable{change.AfterMoves, l.gridText(change.Grid)})
	}
	text, err := toml.Marshal(file)
	if err != nil {
		panic(err) // every field is a type that TOML has
	}
	if !l.HasMap() {
		return regexp.MustCompile(`\n\[rewards\]\n(?:.+\n)+`).ReplaceAllString(string(text), "")
	}
	return strings.Replace(string(text), "\n[tiles]\n[", "\n[", 1)
}

// MapText returns the first map alone. That is a bare map unless the level has
// tiles of its own.
func (l Level) MapText() string { return l.gridText(l.Grid) }

// gridText writes ice as F, as Gymnasium does.
func (l Level) gridText(grid world.Grid) string {
	if l.Theme == ThemeIce {
		return strings.ReplaceAll(grid.String(), string(world.Floor), "F")
	}
	return grid.String()
}

// checkTwinKeys refuses keys that differ only in case. The decoder takes them
// for one key, and would drop one of the values.
func checkTwinKeys(text string) error {
	var top map[string]any
	if err := toml.Unmarshal([]byte(text), &top); err != nil {
		return ExplainTOML(err, keysAt)
	}
	for tables := []map[string]any{top}; len(tables) > 0; tables = tables[1:] {
		seen := map[string]bool{}
		for key, value := range tables[0] {
			if key = strings.ToLower(key); seen[key] {
				return fmt.Errorf("the key %q is given twice, with different capitals", key)
			}
			seen[key] = true
			inner, isList := value.([]any)
			if letters, ok := value.(map[string]any); ok && key == "tiles" {
				inner = slices.Collect(maps.Values(letters)) // a and A are two tiles
			} else if !isList {
				inner = []any{value}
			}
			for _, item := range inner {
				if table, ok := item.(map[string]any); ok {
					tables = append(tables, table)
				}
			}
		}
	}
	return nil
}

// keysAt lists the keys that a level has, beside one that it has not.
func keysAt(key []string) (where, keys string) {
	switch {
	case len(key) < 2:
	case key[0] == "rewards":
		return "the keys under [rewards]", KeysOf[world.Rewards]()
	case key[0] == "tiles":
		return "a tile's keys", KeysOf[tileTable]()
	case key[0] == "changes":
		return "the keys under [[changes]]", KeysOf[changeTable]()
	}
	return "a level's keys", KeysOf[levelFile]()
}

// ExplainTOML words a decoder's error, with its place. For an unknown key it lists
// those that are known there.
func ExplainTOML(err error, known func(key []string) (where, keys string)) error {
	at := func(e *toml.DecodeError) place {
		line, column := e.Position()
		return place{line, column}
	}
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &strict.Errors[0]
		where, keys := known(first.Key())
		return at(first).errorf("unknown key %.40q; %s are %s", strings.Join(first.Key(), "."), where, keys)
	}
	if decode, ok := errors.AsType[*toml.DecodeError](err); ok {
		cause := strings.TrimPrefix(decode.Error(), "toml: ")
		// The library words a wrong type in terms of our Go structs.
		if m := regexp.MustCompile(`^cannot decode TOML (.+) into .* of type \**(\S+)$`).FindStringSubmatch(cause); m != nil {
			wanted := map[string]string{"string": "text in quotes", "float64": "a number", "int": "a whole number", "bool": "true or false", "[]int": "a list of whole numbers", "[]float64": "a list of numbers"}
			cause = fmt.Sprintf("this value is a TOML %s; it must be %s", m[1], cmp.Or(wanted[m[2]], "a [table]"))
		}
		return at(decode).errorf("%.200s", words.OneLine(cause))
	}
	return fmt.Errorf("%.200s", words.OneLine(err.Error()))
}

// KeysOf lists the TOML keys of a struct.
func KeysOf[T any]() string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "-" {
			keys = append(keys, key)
		}
	}
	return strings.Join(keys, ", ")
}
