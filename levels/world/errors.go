package world

import "fmt"

// KeyError is a value in a level file that cannot be used. It names the value's key,
// so that the file's reader can add the line and column.
type KeyError struct {
	Key string
	// Cause goes on from the key's name, as in "is 7; it must be from 0 to 1".
	Cause string
	// Tile is x if the key is under [tiles.x], and otherwise 0.
	Tile Tile
	// Change is n if the key is under the nth [[changes]], and otherwise 0.
	Change int
}

func (e *KeyError) Error() string {
	if e.Tile != 0 {
		return fmt.Sprintf("tiles.%c.%s %s", e.Tile, e.Key, e.Cause)
	}
	return e.Key + " " + e.Cause
}

// KeyErrorf returns a [KeyError] with a formatted cause.
func KeyErrorf(key, format string, args ...any) error {
	return &KeyError{Key: key, Cause: fmt.Sprintf(format, args...)}
}

// StepLimitError returns the error for a step limit that is out of range.
func StepLimitError(limit int) error {
	return KeyErrorf("max_steps", "is %d; it must be from 1 to %d", limit, MaxStepLimit)
}

// CellError is a tile that makes a level unplayable, such as a door with no key.
type CellError struct {
	// Map is the index of the map that the tile is on; see [Rules.MapCount].
	Map int
	// Cell is where the tile is on that map.
	Cell int
	// Cause is the whole message.
	Cause string
}

func (e *CellError) Error() string { return e.Cause }
