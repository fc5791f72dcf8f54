package picture_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"slices"
	"strconv"
	"testing"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func solved(level levels.Level) picture.Picture {
	w := world.New(level.Rules)
	return picture.OfTable(level, w, "true values", testkit.Must(exact.Solve(w, 0.9, nil)).Q)
}

func swept(name string, method exact.Method) picture.Picture {
	level := testkit.Builtin(name)
	w := world.New(level.Rules)
	plan := exact.NewSweeper(w, method, 0.9)
	if err := plan.Run(30); err != nil {
		panic(err)
	}
	return picture.OfSweeps(level, w, plan)
}

// svg is what the tests read of a picture.
type svg struct {
	Texts    []string   `xml:"text"`
	Polygons []struct{} `xml:"polygon"`
	Sprites  []struct{} `xml:"use"`
}

func read(t *testing.T, p picture.Picture) svg {
	t.Helper()
	var file svg
	if err := xml.Unmarshal(testkit.Must(p.Encode(".svg")), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func wantTexts(t *testing.T, p picture.Picture, wanted ...string) {
	t.Helper()
	texts := read(t, p).Texts
	for _, text := range wanted {
		if !slices.Contains(texts, text) {
			t.Errorf("%s lacks %q among %q", p.Title, text, texts)
		}
	}
}

func TestEveryMapsPictureHoldsItsValues(t *testing.T) {
	for _, name := range testkit.MapNames() {
		p := solved(testkit.Builtin(name))
		m := p.Boards[0].Moment
		texts := read(t, p).Texts
		for cell := range m.World.Tiles {
			state := m.World.StateAt(cell, m.Layer)
			if m.World.Playable(state) && !slices.Contains(texts, words.Value(m.Table.Q.At(state, 0))) {
				t.Errorf("%s lacks the value of state %d", name, state)
			}
		}
	}
}

func TestAxesHaveTheWorldsOwnNames(t *testing.T) {
	wantTexts(t, solved(testkit.Builtin("gambler")), "capital", "stake", "value", "10", "50", "90")
	wantTexts(t, solved(testkit.Builtin("blackjack")), "sum", "dealer's card", "usable ace: yes", "A", "natural")
	wantTexts(t, solved(testkit.Builtin("kings-moves")), "row", "column", "9")
	wantTexts(t, solved(testkit.Builtin("bandit")), "value", "machine", "−3", "1")
	wantTexts(t, solved(testkit.Builtin("windy")), "row", "column", "9")
}

func TestCaptionsUseTheBooksWordsAndExplainTheMarks(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("windy"), levels.Recipe{Agent: "q", Episodes: new(500)}, 1)
	wantTexts(t, picture.OfRun(run, nil), "Q-learning after 500 episodes; the route is in gold", "wind ↑2")

	taxi := solved(testkit.Builtin("taxi"))
	m := taxi.Boards[0].Moment
	wantTexts(t, taxi, "true values; "+m.World.LayerName(m.Layer))
}

func TestARandomPolicysValuesGetNoArrows(t *testing.T) {
	for _, name := range []string{"small-gridworld", "kings-moves"} {
		if arrows := len(read(t, swept(name, exact.PolicyEvaluation)).Polygons); arrows > 0 {
			t.Errorf("random play on %s has %d arrows", name, arrows)
		}
		if len(read(t, swept(name, exact.ValueIteration)).Polygons) == 0 {
			t.Errorf("value iteration on %s has no arrows", name)
		}
	}
}

func TestAPairHasTwoCaptionsAndACrowdEveryBot(t *testing.T) {
	level := testkit.Builtin("random-walk")
	var bots []*training.Run
	for seed := range uint64(7) {
		bots = append(bots, testkit.Trained(level, levels.Recipe{Episodes: new(5)}, seed))
	}
	alone := picture.OfRun(bots[0], nil).Boards[0].Moment
	crowded := *alone
	crowded.Crowd = view.NewCrowd([][]*training.Run{bots})
	pair := picture.Picture{Title: "Both", Boards: []picture.Board{
		{Caption: "alone", Moment: alone},
		{Caption: "together", Moment: &crowded},
	}}
	wantTexts(t, pair, "Both", "alone", "together")
	if drawn := len(read(t, pair).Sprites); drawn != len(bots) {
		t.Errorf("%d bots are drawn", drawn)
	}
}

func TestALevelsNameStaysText(t *testing.T) {
	level := testkit.Map("SG")
	level.Name = `</text><script>"a" & 'b'`
	if got := read(t, solved(level)).Texts[0]; got != level.Name {
		t.Errorf("the title is %q", got)
	}
}

func TestAPNGIsOnWhiteAndBluerNearerTheGoal(t *testing.T) {
	data := testkit.Must(solved(testkit.Map("S..G")).Encode(".png"))
	image := testkit.Must(png.Decode(bytes.NewReader(data)))
	if r, g, b, _ := image.At(1, 1).RGBA(); r&g&b != 0xffff {
		t.Error("the paper is not white")
	}
	// The point is in the triangle of Right, clear of its number.
	red := func(col int) uint32 {
		r, _, _, _ := image.At(80+220*col+200, image.Bounds().Dy()-100).RGBA()
		return r
	}
	if red(0) <= red(1) || red(1) <= red(2) {
		t.Errorf("the reds are %d, %d and %d", red(0), red(1), red(2))
	}
}

func BenchmarkPNG(b *testing.B) {
	for _, side := range []int{32, 128} {
		level := testkit.Must(levels.RandomLake(side, side, 0.2, 1))
		w := world.New(level.Rules)
		p := picture.OfTable(level, w, "true values", testkit.Must(exact.Solve(w, 0.99, nil)).Q)
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(testkit.Must(p.Encode(".png"))))/1e6, "MB")
			}
		})
	}
}
