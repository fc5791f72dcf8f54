package tables

import (
	"bytes"
	"fmt"
	"io"

	"github.com/qmaze/qmaze/game/world"
)

// MaxFileSize is the largest table file, in bytes: the largest level's table
// fits as savetxt writes it.
const MaxFileSize = 32 << 20

// Imported is a table from elsewhere. Rows are in the view's own order of
// actions. Note, if not "", says in a sentence what was recognised or changed.
type Imported struct {
	Rows [][]float64
	Note string
}

// Read reads a table for a world. Errors begin with the file's name.
func Read(fileName string, r io.Reader, w *world.World) (Imported, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return Imported{}, fmt.Errorf("%s: %w", fileName, err)
	}
	a, err := readNpy(data)
	if err != nil {
		return Imported{}, fmt.Errorf("%s: %w", fileName, err)
	}
	rows, err := a.rows(w)
	if err != nil {
		return Imported{}, fmt.Errorf("%s: %w", fileName, err)
	}
	return Imported{Rows: rows}, nil
}

// IsTable tells a table from a level, a map or a saved bot.
func IsTable(_ string, data []byte) bool { return bytes.HasPrefix(data, []byte(npyMagic)) }
