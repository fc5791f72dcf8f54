//go:build !js

package host

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Announce does nothing: the window has no way to reach a screen reader.
func (*platform) Announce(string) {}

// Ask reports that the game must show a text box of its own.
func (*platform) Ask(_, _ string) (answer string, asked bool) { return "", false }

// PickFile explains that the window takes files by dropping.
func (*platform) PickFile() (instead string) {
	return "Drop a level, a map or a saved bot on this window to open it."
}

// Save writes a new file in the Downloads folder, or else the current one.
func (*platform) Save(name string, data []byte) (told string, err error) {
	path, err := saveNew(name, data)
	return "Saved " + path, err
}

// Share writes the link to a file, as the window has no clipboard.
func (p *platform) Share(fragment string) (told string, err error) {
	path, err := saveNew("qmaze-link.txt", []byte(p.site+fragment+"\n"))
	return "The link is in " + path + ".", err
}

func saveNew(name string, data []byte) (path string, err error) {
	home, _ := os.UserHomeDir()
	folder := filepath.Join(home, "Downloads")
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		folder = "."
	}
	if path, err = filepath.Abs(filepath.Join(folder, name)); err != nil {
		return "", err
	}
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return path, atomic.WriteFile(path, bytes.NewReader(data))
		} else if err != nil {
			return "", err
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}
