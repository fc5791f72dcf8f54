package ui

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// squares draws every character as a square, but has no emoji.
type squares struct{}

func (squares) Width(run string, _ bool) (float64, bool) {
	return float64(utf8.RuneCountInString(run)), !strings.Contains(run, "🤖")
}

func (squares) Draw(run string, _ bool, pixels int) image.Image {
	return image.NewAlpha(image.Rect(0, -pixels, pixels*utf8.RuneCountInString(run), 0))
}

func written(spare SpareFont, text string) *Canvas {
	c := &Canvas{Spare: spare}
	c.begin(Rect{W: 5000, H: 100}, 1)
	c.Write(Point{Y: 50}, text, Body().Sized(20))
	return c
}

func TestARunThatNoFontCanDrawIsOneMark(t *testing.T) {
	for _, test := range []struct {
		spare       SpareFont
		text, looks string
	}{
		{nil, "My 大きな 迷路 2", "My [?] 2"}, {nil, "a\u200db", "ab"}, {squares{}, "🤖🤖🤖!", "[?]!"},
	} {
		got, want := written(test.spare, test.text), written(nil, test.looks)
		if !slices.Equal(got.vertices, want.vertices) || got.Texts[0].Rect != want.Texts[0].Rect || got.Texts[0].Text != test.text {
			t.Errorf("%q does not look like %q", test.text, test.looks)
		}
	}
}

func TestASpareRunIsAsWideAsItMeasuresEvenBeyondTheAtlas(t *testing.T) {
	text := strings.Repeat("迷", 200)
	c := written(squares{}, text)
	right := c.vertices[len(c.vertices)-2].DstX
	if right != 4000 || c.Width(text, Body().Sized(20)) != 4000 || c.Spoiled() {
		t.Errorf("it is drawn as far as %v", right)
	}
}

func TestWrapAndLabelAgreeWithWidth(t *testing.T) {
	const text = "The 迷路迷路迷路迷路迷路迷路 迷路 of 🤖🤖 robots"
	style := Body().Sized(20)
	for _, spare := range []SpareFont{nil, squares{}} {
		for width := 30.0; width < 500; width += 7 {
			c := written(spare, "")
			lines := c.Wrap(text, width, style)
			c.Label(Rect{W: width, H: 50}, text, style)
			widest := c.Texts[1].Rect.W
			for _, line := range lines {
				widest = math.Max(widest, c.Width(line, style))
			}
			if widest > width || strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Fatalf("in %v, the lines are %q and the label is %q", width, lines, c.Texts[1].Text)
			}
			if c.Width(text, style) <= width && len(lines) != 1 {
				t.Fatalf("it fits in %v, and was broken into %q", width, lines)
			}
		}
	}
}
