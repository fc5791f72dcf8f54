package languages_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
)

func TestEachLanguageLoadsUnderItsOwnNameAndTheFontHasItsNumbers(t *testing.T) {
	t.Cleanup(func() { say.Use(nil) })
	for _, language := range languages.All() {
		testkit.Must(0, languages.Use(language.Tag))
		if say.TagInUse() != language.Tag || say.Known("English") != language.Name {
			t.Errorf("%v is in use as %s, %s", language, say.TagInUse(), say.Known("English"))
		}
		for _, char := range say.Join(words.Count(-1234567), say.Games(-1234567), words.Value(0.5), words.Percent(0.5)) {
			if testkit.Must(assets.Font(false).GlyphIndex(nil, char)) == 0 {
				t.Errorf("the font lacks %U, which %s writes in a number", char, language.Tag)
			}
		}
	}
}

func TestARegionFindsItsLanguage(t *testing.T) {
	for _, tag := range languages.Tags() {
		base, _, _ := strings.Cut(tag, "-")
		for _, wanted := range []string{tag, strings.ToUpper(tag), base + "-BR", base + "_AT", base + "-PT", base + "-419", base + "-CA"} {
			got, err := languages.Match(wanted)
			if err != nil || !strings.HasPrefix(got, base) {
				t.Errorf("%s finds %q, %v", wanted, got, err)
			}
		}
	}
}

func TestAnUnknownLanguageIsAnErrorThatListsTheOthers(t *testing.T) {
	for _, wanted := range []string{"", "xx", "tlh", "C", "../en", "german", "und", "cy"} {
		_, err := languages.Match(wanted)
		_, isUnknown := errors.AsType[*languages.UnknownError](err)
		if !isUnknown || !strings.Contains(err.Error(), strings.Join(languages.Tags(), ", ")) {
			t.Errorf("%q gives %v", wanted, err)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, tag := range languages.Tags()[1:] {
		b.Run(tag, func(b *testing.B) {
			for b.Loop() {
				testkit.Must(languages.Load(tag))
			}
		})
	}
}
