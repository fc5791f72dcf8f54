package world

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/internal/say"
)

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

// PlayerError is a fault that a player can make in the editor. Its Error is for a file's author.
type PlayerError interface {
	error
	// InPlayersWords says it in whole sentences, and without the letters that a file has for tiles.
	InPlayersWords() string
}

// MapError is a [PlayerError] for what makes a map unplayable, such as having no start.
type MapError struct {
	// Cause is the whole message for a file's author.
	Cause string
	// Sentence is the same for a player.
	Sentence string
}

func (e *MapError) Error() string { return e.Cause }

// InPlayersWords implements [PlayerError].
func (e *MapError) InPlayersWords() string { return e.Sentence }

// CellError is a [MapError] that one tile is to blame for, such as a door with no key.
type CellError struct {
	MapError
	// Map is the index of the map that the tile is on; see [Rules.MapCount].
	Map int
	// Cell is where the tile is on that map.
	Cell int
}

// laterMapError is a fault of a map that replaces the first.
type laterMapError struct {
	afterMoves int
	fault      error
}

func (e *laterMapError) Error() string {
	return fmt.Sprintf("after %d moves, %v", e.afterMoves, e.fault)
}

func (e *laterMapError) Unwrap() error { return e.fault }

// InPlayersWords implements [PlayerError].
func (e *laterMapError) InPlayersWords() string {
	when := say.Plural(e.afterMoves, "After %d move the map changes.", "After %d moves the map changes.")
	return say.Join(when, InPlayersWords(e.fault))
}

// InPlayersWords returns an error as a player should read it. One that holds no [PlayerError]
// has only its own text.
func InPlayersWords(err error) string {
	if playerErr, ok := errors.AsType[PlayerError](err); ok {
		return playerErr.InPlayersWords()
	}
	return err.Error()
}
