// Package site builds the browser version as a set of static files.
package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html"
	"image/png"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/internal/gobuild"
)

//go:embed files
var pages embed.FS

// example is a blog post with three live figures, each a snippet as Share gives it.
//
//go:embed example.html
var example []byte

// Site is each file's content, by name.
type Site map[string][]byte

// Build compiles the game. It must run inside a clone.
func Build() (Site, error) {
	s, err := build(gobuild.Target{Package: "cmd/game", OS: "js", Arch: "wasm"}, gameCover)
	if err != nil {
		return nil, err
	}
	s["example.html"] = example
	return s, nil
}

func build(target gobuild.Target, c cover) (Site, error) {
	wasm, err := target.Compile("")
	if err != nil {
		return nil, err
	}
	s := Site{}
	if s["LICENSES.txt"], err = target.Licences(); err != nil {
		return nil, err
	}
	if s["wasm_exec.js"], err = target.GoFile("lib/wasm/wasm_exec.js"); err != nil {
		return nil, err
	}

	// Not named .gz, which some hosts would label for the browser to unpack.
	if s["game.bin"], err = Pack(wasm); err != nil {
		return nil, err
	}

	var icon bytes.Buffer
	if err := png.Encode(&icon, assets.Draw(assets.AppIcon, 256)); err != nil {
		return nil, err
	}
	s["icon.png"] = icon.Bytes()
	return s, s.addPages(c)
}

// addPages adds the page and its scripts, marked with a hash of the whole site.
func (s Site) addPages(c cover) error {
	entries, err := pages.ReadDir("files")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if s[entry.Name()], err = pages.ReadFile("files/" + entry.Name()); err != nil {
			return err
		}
	}
	if err := s.addLanguages(c); err != nil {
		return err
	}
	s["index.html"] = c.fillIn(s["index.html"], html.EscapeString)
	s["manifest.json"] = c.fillIn(s["manifest.json"], escapeJSON)
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	fill := strings.NewReplacer("@VERSION@", fmt.Sprintf("%.6x", hash.Sum(nil)), "@BYTES@", strconv.Itoa(len(s["game.bin"])))
	for _, entry := range entries {
		s[entry.Name()] = []byte(fill.Replace(string(s[entry.Name()])))
	}
	return nil
}

// Write puts the site in a folder, unless that holds some other site.
func (s Site) Write(dir string) error {
	old, err := os.ReadFile(filepath.Join(dir, "index.html"))
	if err == nil && !bytes.Contains(old, []byte(`content="Q-Maze"`)) {
		return fmt.Errorf("%s already has an index.html that is not Q-Maze's; choose another folder", dir)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range s {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// ServeHTTP serves the site from memory, so there is nothing else to reach.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	content, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
