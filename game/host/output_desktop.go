//go:build !js

package host

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// Announce does nothing: the window has no way to reach a screen reader.
func (*platform) Announce(string) {}

// HasField reports that the game must draw a field of its own for a typed answer.
func (*platform) HasField() bool { return false }

// SetCanGoBack does nothing: a window has no Back.
func (*platform) SetCanGoBack(bool) {}

// PickFile explains that the window takes files by dropping.
func (*platform) PickFile() (instead string) {
	return say.Text("Drop a level, a map, a saved bot, a Q-table or a trace on this window to open it.")
}

// Save writes a new file in the Downloads folder, or else the current one.
func (*platform) Save(name string, data []byte) (told string, err error) {
	path, err := saveNew(name, data)
	return say.Text("Saved %s", path), err
}

// Share writes the link to a file, as the window has no clipboard.
func (p *platform) Share(fragment string) (told string, err error) {
	path, err := saveNew("qmaze-link.txt", []byte(p.site+fragment+"\n"))
	return say.Text("The link is in %s.", path), err
}

// Address returns that of the site that links point at.
func (p *platform) Address() string { return p.site }

// CanCopy reports that the window has no clipboard.
func (*platform) CanCopy() bool { return false }

// CopySnippet does nothing, for that reason.
func (*platform) CopySnippet(string) {}

// saveNew writes a download, with a number in its name if that is taken.
func saveNew(name string, data []byte) (path string, err error) {
	folder := xdg.UserDirs.Download
	info, err := os.Stat(folder)
	if err != nil || !info.IsDir() {
		folder = "."
	}
	path, err = filepath.Abs(filepath.Join(folder, name))
	if err != nil {
		return "", err
	}
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending)
	for n := 2; ; n++ {
		err := create(path, data)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

// create writes a file that must not exist yet, and leaves no part of one.
func create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Close())
	if err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func (*platform) uncover() {}

// Mirror does nothing, as a desktop window has no page to copy its controls into.
func (*platform) Mirror(*ui.Context) {}
