// Package languages holds the game's translations. A language is one file in this folder, named
// for its tag, in the format of [say.ReadCatalogue]. Adding one takes no Go.
//
// The browser build does not import this package, as a page fetches only the language in use.
package languages

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/language"

	"github.com/qmaze/qmaze/internal/say"
)

//go:embed *.json
var files embed.FS

const extension = ".json"

// UnknownError is for a tag that none of the languages fits.
type UnknownError struct{ Tag string }

func (e *UnknownError) Error() string {
	return fmt.Sprintf("%.40q is none of the game's languages; give one of %s", e.Tag, strings.Join(Tags(), ", "))
}

// Tags lists the tag of each language. English is first.
func Tags() []string {
	tags := []string{say.English.Tag}
	names, _ := fs.Glob(files, "*"+extension) // only a malformed pattern fails
	for _, name := range names {
		tag := strings.TrimSuffix(name, extension)
		if tag != say.English.Tag {
			tags = append(tags, tag)
		}
	}
	return tags
}

// All lists the languages, in the order of [Tags].
func All() []say.Language {
	var all []say.Language
	for _, tag := range Tags() {
		data, _ := File(tag) // each tag has its file
		name := gjson.GetBytes(data, say.English.Name).String()
		all = append(all, say.Language{Tag: tag, Name: cmp.Or(name, tag)})
	}
	return all
}

// File returns a language's file as it is written.
func File(tag string) ([]byte, error) {
	if !slices.Contains(Tags(), tag) {
		return nil, &UnknownError{Tag: tag}
	}
	return files.ReadFile(tag + extension)
}

// Load reads a language, for [say.Use]. English has no catalogue, so that is nil.
func Load(tag string) (*say.Catalogue, error) {
	if tag == say.English.Tag {
		return nil, nil
	}
	data, err := File(tag)
	if err != nil {
		return nil, err
	}
	catalogue, err := say.ReadCatalogue(tag, data)
	if err != nil {
		return nil, fmt.Errorf("%s%s: %w", tag, extension, err)
	}
	return catalogue, nil
}

// Use puts a language in use, by its tag.
func Use(tag string) error {
	catalogue, err := Load(tag)
	if err != nil {
		return err
	}
	say.Use(catalogue)
	return nil
}

// Match returns the tag of the language that suits a reader of the wanted one, so "de-AT" finds "de".
// If none does, it gives an [UnknownError].
func Match(wanted string) (string, error) {
	tags := Tags()
	var offered []language.Tag
	for _, tag := range tags {
		offered = append(offered, language.Make(tag))
	}
	parsed, err := language.Parse(wanted)
	_, best, _ := language.NewMatcher(offered).Match(parsed)
	// The matcher always has an answer, such as English for a reader of Welsh.
	wantedBase, _, _ := parsed.Raw()
	bestBase, _, _ := offered[best].Raw()
	if err != nil || wantedBase != bestBase {
		return "", &UnknownError{Tag: wanted}
	}
	return tags[best], nil
}
