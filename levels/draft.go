package levels

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// ReadDraft is Read for an editor: a .toml level need not be one that can be won
// yet. A bare map must, as the editor never writes one.
func ReadDraft(fileName string, r io.Reader) (Level, error) {
	if !strings.EqualFold(filepath.Ext(fileName), ".toml") {
		return Read(fileName, r)
	}
	level, err := read(fileName, r)
	if err != nil {
		return Level{}, fmt.Errorf("%s: %w", fileName, err)
	}
	return level, nil
}
