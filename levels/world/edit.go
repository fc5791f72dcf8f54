package world

import (
	"cmp"
	"errors"
	"maps"
	"slices"
)

// The editor's functions return changed rules and leave their receiver alone.
// They choose and free letters themselves, and their result may be a draft that
// Check refuses. On an error they return the rules as they were.

// The ways in which an edit can fail.
var (
	ErrNotEditable = errors.New("the taxi's map cannot be edited")
	ErrNoLetters   = errors.New("the level has as many different tiles as there are letters")
	ErrNoReward    = errors.New("a start, a wall or a cliff has no reward of its own")
	ErrNotADoor    = errors.New("that is not a door")
	ErrNotAKey     = errors.New("that is not a key")
	ErrNotAPortal  = errors.New("that is not a portal")
)

// Editable reports whether the map can be painted.
func (r Rules) Editable() bool { return !r.Taxi }

// MeaningAt returns what fills a cell of one of the maps.
func (r Rules) MeaningAt(index, cell int) Meaning { return r.Meaning(r.OnMap(index).Tiles[cell]) }

// Paint fills a cell of one of the maps with a kind, and a reward that may be
// nil. A cell of that kind already keeps its doors, key or target. A new key
// opens the doors that had none, and a new door takes the last key.
func (r Rules) Paint(index, cell int, kind Kind, reward *float64) (Rules, error) {
	if reward != nil && !slices.Contains(LegendKinds(), kind) {
		return r, ErrNoReward
	}
	if err := checkReward(0, "reward", reward); err != nil {
		return r, err
	}
	on, meaning := r.OnMap(index), r.MeaningAt(index, cell)
	if meaning.Kind != kind {
		meaning = Meaning{Kind: kind}
	}
	meaning.Reward = reward
	switch {
	case kind == KindKey && r.Editable():
		return r.paintKey(index, cell, meaning)
	case kind == KindDoor && meaning.Key == 0:
		for _, letter := range r.Legend.Letters() {
			if r.Legend[letter].Kind == KindKey && on.Has(letter) && letter != on.Tiles[cell] {
				meaning.Key = letter
			}
		}
	}
	return r.place(index, cell, meaning)
}

// SetReward gives a cell a reward of its own, or with nil its kind's usual one.
func (r Rules) SetReward(index, cell int, reward *float64) (Rules, error) {
	return r.Paint(index, cell, r.MeaningAt(index, cell).Kind, reward)
}

// SetKey makes the key in one cell open the door in another.
func (r Rules) SetKey(index, door, key int) (Rules, error) {
	meaning := r.MeaningAt(index, door)
	switch {
	case meaning.Kind != KindDoor:
		return r, ErrNotADoor
	case r.MeaningAt(index, key).Kind != KindKey:
		return r, ErrNotAKey
	}
	meaning.Key = r.OnMap(index).Tiles[key]
	return r.place(index, door, meaning)
}

// SetTarget makes the portal in one cell lead to another.
func (r Rules) SetTarget(index, portal, target int) (Rules, error) {
	meaning := r.MeaningAt(index, portal)
	if meaning.Kind != KindPortal {
		return r, ErrNotAPortal
	}
	row, col := r.Cell(target)
	meaning.To = &[2]int{row, col}
	return r.place(index, portal, meaning)
}

// place fills a cell with the letter that has a meaning, or else a new one.
func (r Rules) place(index, cell int, meaning Meaning) (Rules, error) {
	if !r.Editable() {
		return r, ErrNotEditable
	}
	for _, letter := range append(standardTiles[:], r.Legend.Letters()...) {
		if r.Meaning(letter).Equal(meaning) {
			return r.withTile(index, cell, letter).tidied(), nil
		}
	}
	cleared := r.withTile(index, cell, Floor).tidied()
	letter, ok := cleared.Legend.FreeLetter()
	if !ok {
		return r, ErrNoLetters
	}
	cleared.Legend = cleared.Legend.With(letter, meaning)
	return cleared.withTile(index, cell, letter), nil
}

// paintKey gives each key a letter to itself, as doors tell keys apart by that.
// A key that is missing from this map comes back before a new one is made.
func (r Rules) paintKey(index, cell int, meaning Meaning) (Rules, error) {
	on := r.OnMap(index)
	letter, ok := r.Legend.FreeLetter()
	for _, key := range r.Legend.Letters() {
		if r.Legend[key].Kind == KindKey && !on.Has(key) {
			letter, ok = key, true
		}
	}
	if r.MeaningAt(index, cell).Kind == KindKey {
		letter, ok = on.Tiles[cell], true
	}
	if !ok {
		return r, ErrNoLetters
	}
	r.Legend = r.Legend.With(letter, meaning)
	for door, m := range r.Legend {
		if m.Kind == KindDoor && m.Key == 0 {
			m.Key = letter
			r.Legend[door] = m
		}
	}
	return r.withTile(index, cell, letter).tidied(), nil
}

func (r Rules) withTile(index, cell int, tile Tile) Rules {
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
func (r Rules) tidied() Rules {
	var used [256]bool
	for index := range r.Maps() {
		for _, tile := range r.OnMap(index).Tiles {
			used[tile] = true
		}
	}
	r.Legend = maps.Clone(r.Legend)
	maps.DeleteFunc(r.Legend, func(letter Tile, _ Meaning) bool { return !used[letter] })
	for letter, m := range r.Legend {
		if !used[m.Key] {
			m.Key = 0
		}
		if _, ok := r.targetOf(m); !ok {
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
func (r Rules) Resize(rows, cols int) (Rules, error) {
	if !r.Editable() {
		return r, ErrNotEditable
	}
	rows, cols = min(max(rows, 1), MaxSide), min(max(cols, 1), MaxSide)
	r.Grid, r.Changes = r.Resized(rows, cols), slices.Clone(r.Changes)
	for i, change := range r.Changes {
		r.Changes[i].Grid = change.Grid.Resized(rows, cols)
	}
	if len(r.Wind) > 0 {
		r.Wind = slices.Concat(r.Wind, make([]int, cols))[:cols]
	}
	return r.tidied(), nil
}

// AddChange adds a change to a copy of the map that is in force by then. Its
// index is MapAfter(afterMoves).
func (r Rules) AddChange(afterMoves int) (Rules, error) {
	if !r.Editable() {
		return r, ErrNotEditable
	}
	return r.withChanges(append(slices.Clone(r.Changes), Change{afterMoves, r.OnMap(r.MapAfter(afterMoves)).Grid}))
}

// Retime moves the change to a map, which is not the first. Its index is then
// MapAfter(afterMoves).
func (r Rules) Retime(index, afterMoves int) (Rules, error) {
	changes := slices.Clone(r.Changes)
	changes[index-1].AfterMoves = afterMoves
	return r.withChanges(changes)
}

// RemoveChange removes a map that is not the first.
func (r Rules) RemoveChange(index int) Rules {
	r.Changes = slices.Concat(r.Changes[:index-1], r.Changes[index:])
	return r.tidied()
}

func (r Rules) withChanges(changes []Change) (Rules, error) {
	slices.SortFunc(changes, func(a, b Change) int { return cmp.Compare(a.AfterMoves, b.AfterMoves) })
	changed := r
	changed.Changes = changes
	if err := changed.checkChanges(); err != nil {
		return r, err
	}
	return changed, nil
}
