package site

import (
	"fmt"
	"path/filepath"

	"github.com/qmaze/qmaze/internal/gobuild"
)

// BuildProgram is Build for a user's own program, which may be in another module. The page is
// named after its folder.
func BuildProgram(dir string) (Site, error) {
	target := gobuild.Target{Dir: dir, OS: "js", Arch: "wasm"}
	hasWindow, err := target.Imports("game/cli")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	if !hasWindow {
		return nil, fmt.Errorf("%s: this is no program round game/cli, so it has no window to show; see docs/go.md", dir)
	}
	folder, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	return build(target, programCover(filepath.Base(folder)))
}
