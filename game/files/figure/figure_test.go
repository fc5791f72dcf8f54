package figure_test

import (
	"encoding/xml"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func TestParsePassesOverWhatItCannotRead(t *testing.T) {
	for query, want := range map[string]*figure.Options{
		"":                                     nil,
		"?lang=es":                             nil,
		"?embed=run%2Cstep&games=5&speed=30":   {Controls: []figure.Control{figure.Run, figure.Step}, Episodes: 5, Speed: 30},
		"?embed=run&games=-1&speed=fast&%zz=1": {Controls: []figure.Control{figure.Run}},
		"?embed=run&games=2000000000":          {Controls: []figure.Control{figure.Run}, Episodes: levels.MaxEpisodes},
	} {
		if got := figure.Parse(query); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, want %+v", query, got, want)
		}
	}
}

func TestAPageReadsBackWhatASnippetWasGiven(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		snippet := figure.Snippet{
			Options: figure.Options{Controls: []figure.Control{figure.Run}, Episodes: rapid.IntRange(0, 1000).Draw(t, "games")},
			Site:    "https://example.org/maze/?lang=fr",
			Link:    "#qmaze5.abc.z",
			Caption: rapid.StringOf(rapid.RuneFrom([]rune(`"'<>/&#;%+= aγ名😀`))).Draw(t, "caption"),
		}
		var frame struct {
			Title string `xml:"title,attr"`
			Src   string `xml:"src,attr"`
		}
		if err := xml.Unmarshal([]byte(snippet.HTML()), &frame); err != nil {
			t.Fatal(err)
		}
		address, fragment, _ := strings.Cut(frame.Src, "#")
		page, query, _ := strings.Cut(address, "?")
		if page != "https://example.org/maze/index.html" || !reflect.DeepEqual(*figure.Parse(query), snippet.Options) {
			t.Errorf("the address is %s", address)
		}
		caption := testkit.Must(url.ParseQuery(fragment)).Get("caption")
		if frame.Title != snippet.Caption || caption != snippet.Caption || figure.LinkIn("#"+fragment) != snippet.Link {
			t.Errorf("the snippet is %s", snippet.HTML())
		}
	})
}
