// Package gobuild compiles this module's programs with the go command, and
// gathers the licences of what goes into them.
package gobuild

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Module is this module's path.
const Module = "github.com/qmaze/qmaze"

// Target is a program of this module, for a platform.
type Target struct{ Package, OS, Arch string }

func (t Target) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.OS, "GOARCH="+t.Arch)
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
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
	args := []string{"build", "-trimpath", "-ldflags=-s -w -X main.version=" + version, "-o", out}
	if t.Arch == "wasm" {
		args = append(args, inlineOnlyWhereHot()...)
	}
	if _, err := t.goCommand(append(args, Module+"/"+t.Package)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// inlineOnlyWhereHot returns flags that make the download a tenth smaller. What runs
// for every move, or for every shape drawn, is still compiled for speed.
func inlineOnlyWhereHot() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		"runtime", "internal/runtime/...", "math", "math/bits", "math/rand/v2", "slices", "image",
		Module + "/learner/...", Module + "/levels/world", Module + "/levels/grid", Module + "/game/training", Module + "/game/ui", Module + "/game/board",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

// GoFile reads a file of the Go installation.
func GoFile(name string) ([]byte, error) {
	root, err := Target{}.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, name))
}

// Licences returns the licence of everything that is compiled into the program.
// A package may have its own, beside its module's.
func (t Target) Licences() ([]byte, error) {
	listed, err := t.goCommand("list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}\n{{$.ImportPath}}\t{{$.Dir}}{{end}}", Module+"/"+t.Package)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(listed, "\n")
	slices.Sort(lines)

	var all bytes.Buffer
	add := func(title, path string) error {
		text, err := os.ReadFile(path)
		fmt.Fprintf(&all, "==== %s ====\n\n%s\n\n", title, text)
		return err
	}
	isLicence := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)([-.](md|txt|sil|\w{3,}))?$`)
	for _, line := range slices.Compact(lines) {
		name, dir, _ := strings.Cut(line, "\t")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if isLicence.MatchString(entry.Name()) && !entry.IsDir() {
				if err := add(name+": "+entry.Name(), filepath.Join(dir, entry.Name())); err != nil {
					return nil, err
				}
			}
		}
		if name == "golang.org/x/image" {
			if err := add("The Go fonts", filepath.Join(dir, "font/gofont/ttfs/README")); err != nil {
				return nil, err
			}
		}
	}
	// Some Linux packages of Go move this file. Its terms are also x/image's, above.
	if text, err := GoFile("LICENSE"); err == nil {
		fmt.Fprintf(&all, "==== Go ====\n\n%s", text)
	}
	return all.Bytes(), nil
}
