package grid

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// The editor's functions return changed rules and leave their receiver alone.
// They choose and free letters themselves, and their result may be a draft that
// Check refuses. On an error they return the rules as they were.

// The ways in which an edit can fail.
var (
	ErrNotEditable = errors.New("this world's map cannot be edited")
	ErrNoLetters   = errors.New("the level has as many different tiles as there are letters")
	ErrNoReward    = errors.New("a start, a wall or a cliff has no reward of its own")
	ErrNotADoor    = errors.New("that is not a door")
	ErrNotAKey     = errors.New("that is not a key")
	ErrNotAPortal  = errors.New("that is not a portal")
)

// Editable reports whether the map can be painted.
func Editable(r world.Rules) bool { return r.Mechanics == Mechanics{} }

// Paint fills a cell of one of the maps with a kind, and a reward that may be
// nil. A cell of that kind already keeps its doors, key or target. A new key
// opens the doors that had none, and a new door takes the last key.
func Paint(r world.Rules, index, cell int, kind world.Kind, reward *float64) (world.Rules, error) {
	if reward != nil && !slices.Contains(world.LegendKinds(), kind) {
		return r, ErrNoReward
	}
	if err := world.CheckReward(0, "reward", reward); err != nil {
		return r, err
	}
	on, meaning := r.OnMap(index), r.MeaningAt(index, cell)
	if meaning.Kind != kind {
		meaning = world.Meaning{Kind: kind}
	}
	meaning.Reward = reward
	switch {
	case kind == world.KindKey && Editable(r):
		return paintKey(r, index, cell, meaning)
	case kind == world.KindDoor && meaning.Key == 0:
		for _, letter := range r.Legend.Letters() {
			if r.Legend[letter].Kind == world.KindKey && on.Has(letter) && letter != on.Tiles[cell] {
				meaning.Key = letter
			}
		}
	}
	return place(r, index, cell, meaning)
}

// SetReward gives a cell a reward of its own, or with nil its kind's usual one.
func SetReward(r world.Rules, index, cell int, reward *float64) (world.Rules, error) {
	return Paint(r, index, cell, r.MeaningAt(index, cell).Kind, reward)
}

// SetKey makes the key in one cell open the door in another.
func SetKey(r world.Rules, index, door, key int) (world.Rules, error) {
	meaning := r.MeaningAt(index, door)
	switch {
	case meaning.Kind != world.KindDoor:
		return r, ErrNotADoor
	case r.MeaningAt(index, key).Kind != world.KindKey:
		return r, ErrNotAKey
	}
	meaning.Key = r.OnMap(index).Tiles[key]
	return place(r, index, door, meaning)
}

// SetTarget makes the portal in one cell lead to another.
func SetTarget(r world.Rules, index, portal, target int) (world.Rules, error) {
	meaning := r.MeaningAt(index, portal)
	if meaning.Kind != world.KindPortal {
		return r, ErrNotAPortal
	}
	row, col := r.Cell(target)
	meaning.To = &[2]int{row, col}
	return place(r, index, portal, meaning)
}

// place fills a cell with the letter that has a meaning, or else a new one.
func place(r world.Rules, index, cell int, meaning world.Meaning) (world.Rules, error) {
	if !Editable(r) {
		return r, ErrNotEditable
	}
	for _, letter := range append([]world.Tile{world.Floor, world.Start, world.Wall, world.Cliff, world.Goal, world.Hole}, r.Legend.Letters()...) {
		if r.Meaning(letter).Equal(meaning) {
			return tidied(withTile(r, index, cell, letter)), nil
		}
	}
	cleared := tidied(withTile(r, index, cell, world.Floor))
	letter, ok := cleared.Legend.FreeLetter()
	if !ok {
		return r, ErrNoLetters
	}
	cleared.Legend = cleared.Legend.With(letter, meaning)
	return withTile(cleared, index, cell, letter), nil
}

// paintKey gives each key a letter to itself, as doors tell keys apart by that.
// A key that is missing from this map comes back before a new one is made.
func paintKey(r world.Rules, index, cell int, meaning world.Meaning) (world.Rules, error) {
	on := r.OnMap(index)
	letter, ok := r.Legend.FreeLetter()
	for _, key := range r.Legend.Letters() {
		if r.Legend[key].Kind == world.KindKey && !on.Has(key) {
			letter, ok = key, true
		}
	}
	if r.MeaningAt(index, cell).Kind == world.KindKey {
		letter, ok = on.Tiles[cell], true
	}
	if !ok {
		return r, ErrNoLetters
	}
	r.Legend = r.Legend.With(letter, meaning)
	for door, m := range r.Legend {
		if m.Kind == world.KindDoor && m.Key == 0 {
			m.Key = letter
			r.Legend[door] = m
		}
	}
	return tidied(withTile(r, index, cell, letter)), nil
}

func withTile(r world.Rules, index, cell int, tile world.Tile) world.Rules {
	if index == 0 {
		r.Grid = r.With(cell, tile)
		return r
	}
	r.Changes = slices.Clone(r.Changes)
	r.Changes[index-1].Grid = r.Changes[index-1].Grid.With(cell, tile)
	return r
}

// tidied frees the letters that no map has. Doors forget a key that is gone, and
// portals a target that is off the map.
func tidied(r world.Rules) world.Rules {
	var used [256]bool
	for index := range r.Maps() {
		for _, tile := range r.OnMap(index).Tiles {
			used[tile] = true
		}
	}
	r.Legend = maps.Clone(r.Legend)
	maps.DeleteFunc(r.Legend, func(letter world.Tile, _ world.Meaning) bool { return !used[letter] })
	for letter, m := range r.Legend {
		if !used[m.Key] {
			m.Key = 0
		}
		if _, ok := targetOf(r, m); !ok {
			m.To = nil
		}
		r.Legend[letter] = m
	}
	if len(r.Legend) == 0 {
		r.Legend = nil
	}
	return r
}

// Resize cuts every map and the wind, or pads them, at the bottom and right. The
// sides are kept from 1 to MaxSide.
func Resize(r world.Rules, rows, cols int) (world.Rules, error) {
	if !Editable(r) {
		return r, ErrNotEditable
	}
	rows, cols = min(max(rows, 1), world.MaxSide), min(max(cols, 1), world.MaxSide)
	r.Grid, r.Changes = r.Resized(rows, cols), slices.Clone(r.Changes)
	for i, change := range r.Changes {
		r.Changes[i].Grid = change.Grid.Resized(rows, cols)
	}
	if len(r.Wind) > 0 {
		r.Wind = slices.Concat(r.Wind, make([]int, cols))[:cols]
	}
	return tidied(r), nil
}

// AddChange adds a change to a copy of the map that is in force by then. Its
// index is MapAfter(afterMoves).
func AddChange(r world.Rules, afterMoves int) (world.Rules, error) {
	if !Editable(r) {
		return r, ErrNotEditable
	}
	return withChanges(r, append(slices.Clone(r.Changes), world.Change{AfterMoves: afterMoves, Grid: r.OnMap(r.MapAfter(afterMoves)).Grid}))
}

// Retime moves the change to a map, which is not the first. Its index is then
// MapAfter(afterMoves).
func Retime(r world.Rules, index, afterMoves int) (world.Rules, error) {
	changes := slices.Clone(r.Changes)
	changes[index-1].AfterMoves = afterMoves
	return withChanges(r, changes)
}

// RemoveChange removes a map that is not the first.
func RemoveChange(r world.Rules, index int) world.Rules {
	r.Changes = slices.Concat(r.Changes[:index-1], r.Changes[index:])
	return tidied(r)
}

func withChanges(r world.Rules, changes []world.Change) (world.Rules, error) {
	slices.SortFunc(changes, func(a, b world.Change) int { return cmp.Compare(a.AfterMoves, b.AfterMoves) })
	changed := r
	changed.Changes = changes
	if err := changed.CheckChanges(); err != nil {
		return r, err
	}
	return changed, nil
}
