package assets_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/internal/testkit"
)

// typeface is all that the game takes from a font.
type typeface struct {
	Metrics  font.Metrics
	Outlines map[rune]sfnt.Segments
	Advances map[rune]fixed.Int26_6
}

func typefaceOf(f *sfnt.Font) typeface {
	const lastLetter = 0xffff // the Go fonts have none beyond it
	size := fixed.I(100)
	t := typeface{
		Metrics:  testkit.Must(f.Metrics(nil, size, font.HintingNone)),
		Outlines: map[rune]sfnt.Segments{},
		Advances: map[rune]fixed.Int26_6{},
	}
	for letter := range rune(lastLetter + 1) {
		glyph := testkit.Must(f.GlyphIndex(nil, letter))
		if glyph != 0 || letter == lastLetter { // which stands for all that are missing, and drawn as a box
			t.Outlines[letter] = testkit.Must(f.LoadGlyph(nil, glyph, size, nil))
			t.Advances[letter] = testkit.Must(f.GlyphAdvance(nil, glyph, size, font.HintingNone))
		}
	}
	return t
}

func TestTheFontsDrawEveryLetterAsTheWholeGoFontsDo(t *testing.T) {
	same := func(got *sfnt.Font, whole []byte) {
		t.Helper()
		diff := cmp.Diff(typefaceOf(testkit.Must(sfnt.Parse(whole))), typefaceOf(got))
		if diff != "" {
			t.Error(diff)
		}
	}
	same(assets.Font(false), goregular.TTF)
	same(assets.Font(true), gobold.TTF)
}
