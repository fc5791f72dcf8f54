package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/training"
)

// kind is a sort of file that a command writes. An output replaces only an empty
// file or one of its own kind, so a slip of the hand loses nobody's work.
type kind struct {
	name  string
	holds func(file io.Reader) bool
}

var (
	botKind = kind{"a sound saved bot", func(file io.Reader) bool {
		_, err := training.Load("", file)
		return err == nil
	}}
	npyKind = beginning("a table of floats", `^.NUMPY(?s:.{4,6})\{'descr': '<f8',[^(]*\(\d+, \d+,?\)`)
	pngKind = beginning("a PNG picture", `^.PNG\r\n`)
	svgKind = beginning("an SVG picture", `^(?:<[?!][^>]*>\s*)*<svg\s`)
)

// beginning is the kind of file whose first bytes match a pattern.
func beginning(name, pattern string) kind {
	return kind{name, func(file io.Reader) bool {
		head, _ := io.ReadAll(io.LimitReader(file, 512)) // what cannot be read does not match
		return regexp.MustCompile(pattern).Match(head)
	}}
}

// csvKind is the kind of CSV whose whole first line is one of some headers. A
// column more is somebody's own work.
func csvKind(name string, headers ...string) kind {
	return kind{name, func(file io.Reader) bool {
		head, _ := io.ReadAll(io.LimitReader(file, 1<<20))
		line, _, _ := bytes.Cut(head, []byte("\n"))
		return slices.Contains(headers, strings.TrimSuffix(string(line), "\r"))
	}}
}

// output is a file that a flag asks for. One with no name is skipped.
type output struct {
	flag string
	name fileName
	// kinds are what it can be, by the ending of its name. "" stands for any other.
	kinds map[string]kind
}

func outputs(flag string, names []fileName, kinds map[string]kind) (all []output) {
	for _, name := range names {
		all = append(all, output{flag, name, kinds})
	}
	return all
}

func pictureOutput(name fileName) output {
	return output{"--picture", name, map[string]kind{".svg": svgKind, ".png": pngKind}}
}

// checkKind refuses a name that is of no kind, or a file that is of another.
func (o output) checkKind() error {
	want, known := o.kinds[ending(o.name)]
	if !known {
		want, known = o.kinds[""]
	}
	if !known {
		return fmt.Errorf("%s %s: the name must end in %s", o.flag, o.name, strings.Join(slices.Sorted(maps.Keys(o.kinds)), " or "))
	}
	if info, err := os.Stat(string(o.name)); err != nil || info.Size() == 0 {
		return nil //nolint:nilerr // there is nothing to lose
	}
	file, err := os.Open(string(o.name))
	if err != nil {
		return cannotWrite(o.name, err)
	}
	defer file.Close()
	if !want.holds(file) {
		return fmt.Errorf("%s %s: that file is not %s, and would be lost; choose another name", o.flag, o.name, want.name)
	}
	return nil
}
