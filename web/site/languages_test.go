package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"regexp"
	"testing"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/internal/testkit"
)

func TestAProgramsSiteHasEachLanguagePacked(t *testing.T) {
	s := Site{}
	testkit.Must(0, s.addPages(programCover("car")))
	if s["language-en.bin"] != nil {
		t.Error("English needs no file")
	}
	for _, language := range languages.All()[1:] {
		unpacker := testkit.Must(gzip.NewReader(bytes.NewReader(s["language-"+language.Tag+".bin"])))
		if !bytes.Equal(testkit.Must(io.ReadAll(unpacker)), testkit.Must(languages.File(language.Tag))) {
			t.Errorf("%s does not unpack to its file", language.Tag)
		}
		if !bytes.Contains(s["language.js"], []byte(language.Name)) {
			t.Errorf("the page does not list %s", language.Name)
		}
	}
}

func TestThePageUsesEachOfItsWordsAndNoOthers(t *testing.T) {
	s := Site{}
	testkit.Must(0, s.addPages(gameCover))
	use := regexp.MustCompile(`\b(?:say\(|say=|worded\("\w+", )"(\w+)"`)
	unfilled := regexp.MustCompile(`@\w+@|[^$]\{name\}`)
	unused := pageWords(gameCover)
	for _, entry := range testkit.Must(pages.ReadDir("files")) {
		file := string(s[entry.Name()])
		for _, match := range use.FindAllStringSubmatch(file, -1) {
			if pageWords(gameCover)[match[1]] == "" {
				t.Errorf("%s says %q, which is none of the page's words", entry.Name(), match[1])
			}
			delete(unused, match[1])
		}
		if gap := unfilled.FindString(file); gap != "" {
			t.Errorf("%s still has %s", entry.Name(), gap)
		}
	}
	if len(unused) > 0 {
		t.Errorf("nothing says %q", unused)
	}
}
