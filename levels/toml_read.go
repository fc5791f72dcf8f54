package levels

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// This file reads a full level: a TOML file with a map, or the name of a built-in world, and
// all the settings. toml_file.go has a sample. A level may have later maps too, under
// [[changes]], which take over during training. Map 0 is the first, and map n that of the nth
// change.

// maxKeys is far more keys and tables than a level has. There is a limit because the TOML library's
// time grows with the square of their number.
const maxKeys = 1000

// keyOrTable matches at least once for each key and each table.
var keyOrTable = regexp.MustCompile(`=+|\[+`)

// parsePlayableTOML reads a full level, and checks that it can be played.
func parsePlayableTOML(text, name string) (Level, error) {
	level, parsedMaps, err := parseTOML(text, name)
	if err != nil {
		return Level{}, err
	}
	err = level.Check()
	// A faulty tile is placed first within its map's text, and then within the whole file.
	if cellErr, ok := errors.AsType[*world.CellError](err); ok {
		parsed := parsedMaps[cellErr.Map]
		inMap := parsed.errorf(parsed.offsets[cellErr.Cell], "%v", err)
		return Level{}, relocate(inMap, findMap(text, cellErr.Map))
	}
	return level, err
}

// parseTOML reads a full level, which need not be playable yet. The level takes the given name unless
// it has its own. The parser of each map is returned too, since it knows where each cell is written.
func parseTOML(text, name string) (Level, []*mapParser, error) {
	if len(keyOrTable.FindAllStringIndex(text, maxKeys+1)) > maxKeys {
		return Level{}, nil, fmt.Errorf("the file has more than %d keys", maxKeys)
	}
	// Text that is copied from a web page may have no-break spaces, which TOML refuses.
	text = strings.ReplaceAll(text, "\u00a0", " ")

	file, rules, err := decodeLevelFile(text, name)
	if err != nil {
		return Level{}, nil, err
	}
	if err := checkNoKeyTwice(text); err != nil {
		return Level{}, nil, err
	}
	var parsedMaps []*mapParser
	if file.World == "" { // a level that names no world has a map
		parsedMaps, err = file.parseMaps(text, &rules)
		if err != nil {
			return Level{}, nil, withKeyPosition(err, text)
		}
	}
	level, err := file.toLevel(rules)
	if err != nil {
		return Level{}, nil, withKeyPosition(err, text)
	}
	return level, parsedMaps, nil
}

// decodeLevelFile decodes a level's text, and returns with it the default rules of its world.
func decodeLevelFile(text, name string) (levelFile, world.Rules, error) {
	defaults := grid.NewRules(world.Grid{})
	file, err := decodeOverDefaults(text, name, defaults)
	if err != nil || file.World == "" {
		return file, defaults, err
	}
	// Only now is it known which world's defaults apply, so the text is decoded again over those.
	defaults, err = file.namedWorld()
	if err != nil {
		return file, defaults, withKeyPosition(err, text)
	}
	file, err = decodeOverDefaults(text, name, defaults)
	return file, defaults, err
}

// decodeOverDefaults decodes a level's text. What the text leaves out keeps its default.
func decodeOverDefaults(text, name string, defaults world.Rules) (levelFile, error) {
	file := levelFile{
		Name:        name,
		SuccessRate: defaults.SuccessRate,
		Rewards:     defaults.Rewards,
		Partner:     defaults.Partner,
	}
	decoder := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields()
	if err := decoder.Decode(&file); err != nil {
		return file, ExplainTOML(err, levelKeysBeside)
	}
	return file, nil
}

// parseMaps sets the rules' legend (the extra letters under [tiles]), first map and changes of
// map. It returns the parser of each map. text is the whole file, in which errors are placed.
func (f levelFile) parseMaps(text string, rules *world.Rules) ([]*mapParser, error) {
	if f.Map == "" {
		return nil, errors.New(`the level has no map; add map = """ … """ above any [table]`)
	}
	legend, err := f.Tiles.toLegend(text)
	if err != nil {
		return nil, err
	}
	if len(legend) > 0 { // otherwise it stays nil, as in a level that the editor makes
		rules.Legend = legend
	}

	first, err := parseTiles(f.Map, legend, nil)
	if err != nil {
		return nil, relocate(err, findMap(text, 0))
	}
	rules.Grid = first.grid
	parsedMaps := []*mapParser{first}

	for i, change := range f.Changes {
		mapIndex := i + 1
		if change.Map == "" {
			at := positionOf(text, changeOffset(text, mapIndex))
			return nil, at.errorf(`this change has no map; add map = """ … """ under it`)
		}
		parsed, err := parseTiles(change.Map, legend, nil)
		if err != nil {
			return nil, relocate(err, findMap(text, mapIndex))
		}
		rules.Changes = append(rules.Changes, world.Change{AfterMoves: change.AfterMoves, Grid: parsed.grid})
		parsedMaps = append(parsedMaps, parsed)
	}
	return parsedMaps, nil
}

// toLevel adds the file's other keys to rules that have their maps already, and checks their values.
func (f levelFile) toLevel(rules world.Rules) (Level, error) {
	rules.Rewards = f.Rewards
	rules.Wind = f.Wind
	rules.Partner = f.Partner
	options, err := f.Options.toOptions()
	if err != nil {
		return Level{}, err
	}
	rules.Options = options
	if f.Senses != nil {
		picks, err := readPicks(f.Senses)
		if err != nil {
			return Level{}, err
		}
		rules.Senses = picks
	}
	if f.Endless { // a world that is endless by nature, such as the bandit, stays so without the key
		rules.Endless = true
	}
	statedTheme := strings.ToLower(strings.TrimSpace(f.Theme))
	level := Level{
		Name:  words.OneLine(f.Name),
		Hint:  words.OneLine(f.Hint),
		Theme: cmp.Or(statedTheme, themeOf(f.Map)),
		Fog:   f.Fog,
		Rules: rules,
	}
	level, err = level.Override(&f.SuccessRate, f.MaxSteps) // which also checks the ranges of all the rules' values
	if err != nil {
		return Level{}, err
	}
	level.Bot, err = f.Bot.toRecipe()
	if err != nil {
		return Level{}, err
	}
	if err := level.checkPresentation(); err != nil {
		return Level{}, err
	}
	return level, level.Bot.Check()
}

// checkNoKeyTwice refuses two keys that differ only in case. TOML allows them, but the decoder would
// put both in one field, and one of the values would be lost.
func checkNoKeyTwice(text string) error {
	var document map[string]any
	if err := toml.Unmarshal([]byte(text), &document); err != nil {
		return ExplainTOML(err, levelKeysBeside)
	}
	return checkNoKeyTwiceIn(document)
}

// checkNoKeyTwiceIn checks one table, and the tables inside it.
func checkNoKeyTwiceIn(table map[string]any) error {
	seen := map[string]bool{}
	for written, value := range table {
		key := strings.ToLower(written)
		if seen[key] {
			return fmt.Errorf("the key %q is given twice, with different capitals", key)
		}
		seen[key] = true
		for _, inner := range tablesIn(key, value) {
			if err := checkNoKeyTwiceIn(inner); err != nil {
				return err
			}
		}
	}
	return nil
}

// tablesIn returns the tables to check under a key, whose value may be a table or a list of them.
func tablesIn(key string, value any) []map[string]any {
	items := []any{value}
	if list, ok := value.([]any); ok {
		items = list
	}
	// [tiles.a] and [tiles.A] are two tiles, so [tiles] itself is passed over.
	if letters, ok := value.(map[string]any); ok && key == "tiles" {
		items = slices.Collect(maps.Values(letters))
	}
	var tables []map[string]any
	for _, item := range items {
		if table, ok := item.(map[string]any); ok {
			tables = append(tables, table)
		}
	}
	return tables
}

// isLevelKey reports whether a key is one of those that stand above all of a level's tables.
func isLevelKey(key string) bool {
	return slices.Contains(strings.Split(KeysOf[levelFile](), ", "), key)
}

// misplacedKeyError is for such a key that was added at the end of a file, and so fell into a table.
func misplacedKeyError(key, table string) error {
	return world.KeyErrorf(key, "is under [%s]; move it above the first [table]", table)
}

// levelKeysBeside lists the keys that a level may have in the same table as an unknown key, which is
// given as a path such as ["rewards", "gaol"]. It also says in words which table that is.
func levelKeysBeside(path []string) (table, keys string) {
	if len(path) > 1 {
		switch path[0] {
		case "rewards":
			return "the keys under [rewards]", KeysOf[world.Rewards]()
		case "tiles":
			return "a tile's keys", KeysOf[tileTable]()
		case "changes":
			return "the keys under [[changes]]", KeysOf[changeTable]()
		}
	}
	return "a level's keys", KeysOf[levelFile]()
}
