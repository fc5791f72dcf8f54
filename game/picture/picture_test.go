package picture_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func solved(level levels.Level) picture.Picture {
	w := world.New(level.Rules)
	return picture.Of(level, w, "true values", testkit.Must(exact.Solve(w, 0.9, nil)).Q)
}

func texts(t *testing.T, p picture.Picture) []string {
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(testkit.Must(p.Encode(".svg")), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

func TestEveryLevelsPictureHoldsItsValues(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		p := solved(testkit.Builtin(name))
		all := texts(t, p)
		for cell := range p.World.Tiles {
			if state := p.World.StateAt(cell, p.Layer); p.World.Playable(state) && !slices.Contains(all, words.Value(p.Q.At(state, 0))) {
				t.Errorf("%s lacks the value of state %d", name, state)
			}
		}
	}
}

func TestALevelsNameStaysText(t *testing.T) {
	level := testkit.Map("SG")
	level.Name = `</text><script>"a" & 'b'`
	if got := texts(t, solved(level))[0]; got != level.Name {
		t.Errorf("the title is %q", got)
	}
}

func TestAPNGIsBluerNearerTheGoal(t *testing.T) {
	image := testkit.Must(png.Decode(bytes.NewReader(testkit.Must(solved(testkit.Map("S..G")).Encode(".png")))))
	red := func(col int) uint32 {
		r, _, _, _ := image.At(24+160*col+150, 100+130).RGBA() // in the triangle of Right
		return r
	}
	if red(0) <= red(1) || red(1) <= red(2) {
		t.Errorf("the reds are %d, %d and %d", red(0), red(1), red(2))
	}
}

func BenchmarkPNG(b *testing.B) {
	level := testkit.Must(levels.RandomLake(32, 32, 0.2, 1))
	w := world.New(level.Rules)
	p := picture.Of(level, w, "true values", testkit.Must(exact.Solve(w, 0.99, nil)).Q)
	for b.Loop() {
		b.ReportMetric(float64(len(testkit.Must(p.Encode(".png"))))/1e6, "MB")
	}
}
