// Package gobuild compiles this module's programs with the go command, and
// gathers the licences of what goes into them.
package gobuild

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Module is this module's path.
const Module = "github.com/qmaze/qmaze"

// Target is a program, for a platform.
type Target struct {
	// Package is the program's folder within the module, such as "cmd/game".
	Package string
	// Dir is the folder of a program in any module, in place of Package.
	Dir string
	// OS is the value of GOOS, or "" for this machine's.
	OS string
	// Arch is the value of GOARCH, or "" for this machine's.
	Arch string
}

func (t Target) importPath() string {
	if t.Dir != "" {
		return "." // as the go command runs there
	}
	return Module + "/" + t.Package
}

// goCommand runs the go command for the target's platform, and returns what it prints.
func (t Target) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = t.Dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.OS, "GOARCH="+t.Arch)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// Compile returns the program, stamped with a version.
func (t Target) Compile(version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "qmaze-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "program")
	// -s and -w leave out the symbol table and debugging data, to make the program smaller.
	args := []string{"build", "-trimpath", "-ldflags=-s -w -X main.version=" + version, "-o", out}
	if t.Arch == "wasm" {
		args = append(args, inlineOnlyWhereHot()...)
	}
	args = append(args, t.importPath())
	if _, err := t.goCommand(args...); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(out)
	if err != nil || t.Arch != "wasm" {
		return program, err
	}
	return joinDataSegments(program)
}

// hotPackages run for every step of training, or for every shape that is drawn.
var hotPackages = []string{
	"runtime", "internal/runtime/...", "math", "math/bits", "math/rand/v2", "slices", "image",
	Module + "/internal/portable",
	Module + "/learner/...",
	Module + "/levels/world",
	Module + "/levels/grid",
	Module + "/levels/snake",
	Module + "/levels/flap",
	Module + "/levels/pole",
	Module + "/levels/crawler",
	Module + "/levels/own",
	Module + "/game/training",
	Module + "/game/ui",
	Module + "/game/view",
	Module + "/game/view/grid",
}

// inlineOnlyWhereHot returns flags that turn inlining off everywhere but in hotPackages.
// That makes the browser's download a tenth smaller.
func inlineOnlyWhereHot() []string {
	// This flag is from Go 1.25's release notes. It leaves out the code by which every make and
	// append first tries to keep its slice on the stack.
	const plainSlices = "-d=variablemakehash=n"
	flags := []string{"-gcflags=all=-l " + plainSlices} // -l turns inlining off
	for _, pattern := range hotPackages {
		flags = append(flags, "-gcflags="+pattern+"="+plainSlices) // which overrides the -l
	}
	return flags
}

// Imports reports whether the program has one of this module's packages in it.
func (t Target) Imports(name string) (bool, error) {
	listing, err := t.goCommand("list", "-deps", t.importPath())
	return slices.Contains(strings.Fields(listing), Module+"/"+name), err
}

// GoFile reads a file of the Go installation that builds the program, by its path within GOROOT.
func (t Target) GoFile(name string) ([]byte, error) {
	root, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, name))
}
