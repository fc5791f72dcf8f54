package grid

import (
	"errors"
	"maps"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// This file has the level editor's changes to single cells. Each function returns changed
// rules and leaves its argument alone; on an error it returns the rules as they were. The
// result may be an unfinished level that Check refuses.
//
// A map holds letters, and the level's legend says what each letter means. The player never
// sees them: these functions define a letter when one is needed, and free it when it is not.
// mapIndex picks one of a level's maps, where 0 is the first, and map n is in Changes[n-1] and
// takes over during training.

// The ways in which an edit can fail.
var (
	ErrNotEditable = errors.New("this world's map cannot be edited")
	ErrNoLetters   = errors.New("the level has as many different tiles as there are letters")
	ErrNoReward    = errors.New("a start, a wall or a cliff has no reward of its own")
	ErrNotADoor    = errors.New("that is not a door")
	ErrNotAKey     = errors.New("that is not a key")
	ErrNotAPortal  = errors.New("that is not a portal")
)

// Editable reports whether the rules are those of a map of tiles, which alone can be edited.
func Editable(rules world.Rules) bool { return rules.Mechanics == Mechanics{} }

// Paint fills a cell with a kind of tile. A nil reward means the kind's usual one.
//
// If the cell is of that kind already, a key keeps its doors, a door its key and a portal its
// target. A new key opens the doors that had none, and a new door takes a key on the map.
func Paint(rules world.Rules, mapIndex, cell int, kind world.Kind, reward *float64) (world.Rules, error) {
	if reward != nil && !slices.Contains(world.LegendKinds(), kind) {
		return rules, ErrNoReward
	}
	// The tile has no letter yet for an error to name.
	if err := world.CheckReward(world.NoTile, "reward", reward); err != nil {
		return rules, err
	}
	if !Editable(rules) {
		return rules, ErrNotEditable
	}
	meaning := rules.MeaningAt(mapIndex, cell)
	if meaning.Kind != kind {
		meaning = world.Meaning{Kind: kind}
	}
	meaning.Reward = reward
	if kind == world.KindKey {
		return paintKey(rules, mapIndex, cell, meaning)
	}
	if kind == world.KindDoor && meaning.Key == noKey {
		meaning.Key = keyForNewDoor(rules.OnMap(mapIndex), cell)
	}
	return setMeaning(rules, mapIndex, cell, meaning)
}

// keyForNewDoor returns the last letter in the legend that is a key on the map, or noKey if
// there is none. It passes over a key that the door is being painted on top of.
func keyForNewDoor(rules world.Rules, doorCell int) world.Tile {
	for _, letter := range slices.Backward(rules.Legend.Letters()) {
		isKey := rules.Legend[letter].Kind == world.KindKey
		if isKey && rules.Has(letter) && letter != rules.Tiles[doorCell] {
			return letter
		}
	}
	return noKey
}

// SetReward gives a cell a reward of its own or, with nil, its kind's usual one.
func SetReward(rules world.Rules, mapIndex, cell int, reward *float64) (world.Rules, error) {
	kind := rules.MeaningAt(mapIndex, cell).Kind
	return Paint(rules, mapIndex, cell, kind, reward)
}

// SetKey makes the key in one cell open the door in another.
func SetKey(rules world.Rules, mapIndex, doorCell, keyCell int) (world.Rules, error) {
	door := rules.MeaningAt(mapIndex, doorCell)
	if door.Kind != world.KindDoor {
		return rules, ErrNotADoor
	}
	if rules.MeaningAt(mapIndex, keyCell).Kind != world.KindKey {
		return rules, ErrNotAKey
	}
	door.Key = rules.OnMap(mapIndex).Tiles[keyCell]
	return setMeaning(rules, mapIndex, doorCell, door)
}

// SetTarget makes the portal in one cell lead to another cell.
func SetTarget(rules world.Rules, mapIndex, portalCell, targetCell int) (world.Rules, error) {
	portal := rules.MeaningAt(mapIndex, portalCell)
	if portal.Kind != world.KindPortal {
		return rules, ErrNotAPortal
	}
	row, col := rules.RowCol(targetCell)
	portal.To = &[2]int{row, col}
	return setMeaning(rules, mapIndex, portalCell, portal)
}

// setMeaning fills a cell with a letter that has a meaning, and defines one if none has.
func setMeaning(rules world.Rules, mapIndex, cell int, meaning world.Meaning) (world.Rules, error) {
	for _, letter := range slices.Concat(world.StandardTiles(), rules.Legend.Letters()) {
		if rules.Meaning(letter).Equal(meaning) {
			return pruneLegend(withTile(rules, mapIndex, cell, letter)), nil
		}
	}
	// Clearing the cell first may free the letter that it had.
	cleared := pruneLegend(withTile(rules, mapIndex, cell, world.Floor))
	letter, ok := cleared.Legend.FreeLetter()
	if !ok {
		return rules, ErrNoLetters
	}
	cleared.Legend = cleared.Legend.With(letter, meaning)
	return withTile(cleared, mapIndex, cell, letter), nil
}

// paintKey fills a cell with a key, which then opens every door that had none.
func paintKey(rules world.Rules, mapIndex, cell int, key world.Meaning) (world.Rules, error) {
	keyLetter, ok := letterForKey(rules.OnMap(mapIndex), cell)
	if !ok {
		return rules, ErrNoLetters
	}
	rules.Legend = rules.Legend.With(keyLetter, key) // a copy, which the loop may change
	for letter, meaning := range rules.Legend {
		if meaning.Kind == world.KindDoor && meaning.Key == noKey {
			meaning.Key = keyLetter
			rules.Legend[letter] = meaning
		}
	}
	return pruneLegend(withTile(rules, mapIndex, cell, keyLetter)), nil
}

// letterForKey chooses the letter of a key that is painted in a cell. Doors tell keys apart
// by their letters, so two keys on a map do not share one, as two coins would.
func letterForKey(rules world.Rules, cell int) (world.Tile, bool) {
	current := rules.Tiles[cell]
	if rules.Meaning(current).Kind == world.KindKey {
		return current, true
	}
	// A key that only the level's other maps have comes back before a new one is made.
	for _, letter := range slices.Backward(rules.Legend.Letters()) {
		if rules.Legend[letter].Kind == world.KindKey && !rules.Has(letter) {
			return letter, true
		}
	}
	return rules.Legend.FreeLetter()
}

// withTile returns the rules with one letter of one map changed.
func withTile(rules world.Rules, mapIndex, cell int, tile world.Tile) world.Rules {
	if mapIndex == 0 {
		rules.Grid = rules.With(cell, tile)
		return rules
	}
	rules.Changes = slices.Clone(rules.Changes)
	change := &rules.Changes[mapIndex-1]
	change.Grid = change.Grid.With(cell, tile)
	return rules
}

// pruneLegend frees the letters that are on none of the maps. A door forgets a key that is
// gone, and a portal forgets a target that is off the map.
func pruneLegend(rules world.Rules) world.Rules {
	var used [256]bool // indexed by letter
	for mapIndex := range rules.MapCount() {
		for _, tile := range rules.OnMap(mapIndex).Tiles {
			used[tile] = true
		}
	}
	legend := maps.Clone(rules.Legend)
	for letter, meaning := range legend {
		if !used[letter] {
			delete(legend, letter)
			continue
		}
		if !used[meaning.Key] {
			meaning.Key = noKey
		}
		if _, onMap := targetOf(rules, meaning); !onMap {
			meaning.To = nil
		}
		legend[letter] = meaning
	}
	if len(legend) == 0 {
		legend = nil // as in a level that is read from a file
	}
	rules.Legend = legend
	return rules
}
