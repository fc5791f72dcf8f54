package gobuild

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licenceFileName matches names such as LICENSE, COPYING.txt and LICENSE-MIT, and not
// license.go.
var licenceFileName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)([-.](md|txt|sil|\w{3,}))?$`)

// Licences returns, as one text, the licences of all that is compiled into the program.
func (t Target) Licences() ([]byte, error) {
	sources, err := t.sources()
	if err != nil {
		return nil, err
	}
	var all licenceList
	for _, source := range sources {
		licences, err := source.licences()
		if err != nil {
			return nil, err
		}
		for _, licence := range licences {
			text, err := os.ReadFile(licence.path)
			if err != nil {
				return nil, err
			}
			all.add(licence.title, string(text))
		}
	}
	// Some Linux distributions move Go's own licence. It can be done without, since
	// golang.org/x/image, whose licence is in the text already, has the same terms.
	if text, err := t.GoFile("LICENSE"); err == nil {
		all.add("Go", string(text))
	}
	return all.text(), nil
}

// licenceList has each text once, under the titles of all that have it.
type licenceList struct {
	texts  []string
	titles map[string][]string
}

func (l *licenceList) add(title, text string) {
	text = strings.TrimSpace(text)
	if l.titles == nil {
		l.titles = map[string][]string{}
	}
	if l.titles[text] == nil {
		l.texts = append(l.texts, text)
	}
	l.titles[text] = append(l.titles[text], title)
}

func (l *licenceList) text() []byte {
	var all bytes.Buffer
	for _, text := range l.texts {
		for _, title := range l.titles[text] {
			fmt.Fprintf(&all, "==== %s ====\n", title)
		}
		fmt.Fprintf(&all, "\n%s\n\n", text)
	}
	return all.Bytes()
}

// source is a module or a package that goes into a program.
type source struct{ importPath, dir string }

// sources lists, in order of name, the modules that go into the program and the packages
// that it uses of them. A package may have a licence of its own, beside its module's.
func (t Target) sources() ([]source, error) {
	// For each package outside the standard library: a line for its module, and one for itself.
	const format = "{{with .Module}}{{.Path}}\t{{.Dir}}\n{{$.ImportPath}}\t{{$.Dir}}{{end}}"
	listing, err := t.goCommand("list", "-deps", "-f", format, t.importPath())
	if err != nil {
		return nil, err
	}
	lines := strings.Split(listing, "\n")
	slices.Sort(lines)
	var sources []source
	for _, line := range slices.Compact(lines) {
		importPath, dir, _ := strings.Cut(line, "\t")
		sources = append(sources, source{importPath: importPath, dir: dir})
	}
	return sources, nil
}

// licence is a file to include, and the heading to put over it.
type licence struct{ title, path string }

// licences finds the licence files in a source's folder.
func (s source) licences() ([]licence, error) {
	entries, err := os.ReadDir(s.dir)
	if err != nil {
		return nil, err
	}
	var found []licence
	for _, entry := range entries {
		name := entry.Name()
		if licenceFileName.MatchString(name) && !entry.IsDir() {
			found = append(found, licence{title: s.importPath + ": " + name, path: filepath.Join(s.dir, name)})
		}
	}
	if s.importPath == "golang.org/x/image" {
		// Its fonts have terms of their own, in a file that the pattern would miss.
		found = append(found, licence{title: "The Go fonts", path: filepath.Join(s.dir, "font/gofont/ttfs/README")})
	}
	return found, nil
}
