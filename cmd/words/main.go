// Command words is for translators. It writes the list of all the English that a player reads, and
// then says what each language lacks, and what it has that the game no longer says.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
)

const (
	languagesFolder = "assets/languages"
	englishFile     = "en.json"
)

type flags struct {
	Languages []string `arg:"" optional:"" name:"language" help:"A tag, such as de. With none, it is every language that has a file."`
}

func main() {
	var f flags
	description := kong.Description("Write " + languagesFolder + "/" + englishFile + ", and list each language's missing and stale lines.")
	kong.Parse(&f, kong.Name("words"), description).FatalIfErrorf(f.run())
}

func (f *flags) run() error {
	if _, err := os.Stat(languagesFolder); err != nil {
		return fmt.Errorf("%w; run this at the top of a clone of Q-Maze", err)
	}
	all, err := allMessages()
	if err != nil {
		return err
	}
	err = os.WriteFile(filepath.Join(languagesFolder, englishFile), all.asJSON(), 0o644)
	if err != nil {
		return err
	}
	fmt.Printf("%s has %s.\n", englishFile, english.Plural(len(all), "line"))

	var errs []error
	for _, tag := range f.tags() {
		errs = append(errs, report(all, tag))
	}
	return errors.Join(errs...)
}

// tags returns the languages to report on.
func (f *flags) tags() []string {
	if len(f.Languages) > 0 {
		return f.Languages
	}
	paths, _ := filepath.Glob(filepath.Join(languagesFolder, "*.json")) // the pattern is valid
	var tags []string
	for _, path := range paths {
		if filepath.Base(path) != englishFile {
			tags = append(tags, strings.TrimSuffix(filepath.Base(path), ".json"))
		}
	}
	return tags
}

// allMessages returns the English of the source and of the built-in data.
func allMessages() (messages, error) {
	r, err := reviewModule()
	if err != nil {
		return nil, err
	}
	if len(r.faults) > 0 {
		return nil, errors.New(strings.Join(r.faults, "\n"))
	}
	addBuiltinData(r.messages)
	return r.messages, nil
}

// report prints what a language lacks, each line with the place where it is said.
func report(all messages, tag string) error {
	path := filepath.Join(languagesFolder, tag+".json")
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("%w; to begin a language, make that file with {} in it", err)
	}
	found, err := compare(all, tag, data)
	if err != nil {
		return words.InFile(path, err)
	}
	fmt.Printf("%s: %d missing, %d stale.\n", filepath.Base(path), len(found.missing), len(found.stale))
	slices.SortStableFunc(found.missing, func(a, b string) int { return cmp.Compare(all[a].order, all[b].order) })
	for _, english := range found.missing {
		fmt.Printf("  missing %q (%s)\n", english, all[english].place)
	}
	for _, english := range found.stale {
		fmt.Printf("  stale %q\n", english)
	}
	return nil
}

func sortedKeys[V any](byEnglish map[string]V) []string { return slices.Sorted(maps.Keys(byEnglish)) }
