package link_test

import (
	"errors"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func fragment(level levels.Level) string {
	return testkit.Must(link.Link{Level: level, Scene: scene.Scene{Mode: "watch"}, Plan: testkit.Must(training.PlanFor(level, levels.Recipe{})), Seed: math.MaxUint64}.Fragment())
}

func TestLinksRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		level := testkit.AnyWorld(t)
		level.Name = `<b>"=1+1" #&%`
		got, err := link.Parse("https://example.org/a/" + fragment(level))
		if want := (link.Link{Level: level, Scene: scene.Scene{Mode: "watch"}, Plan: testkit.Must(training.PlanFor(level, levels.Recipe{})), Seed: math.MaxUint64}); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func TestEveryBuiltinLevelSurvivesALink(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		level := testkit.Builtin(name)
		if got, err := link.Parse(fragment(level)); err != nil || level.HasMap() && !reflect.DeepEqual(got.Level, level) || got.Level.Text() != level.Text() {
			t.Errorf("%s became %+v, %v", name, got.Level, err)
		}
	}
}

func TestVersion1LinkOpens(t *testing.T) {
	got := testkit.Must(link.Parse(string(testkit.Must(os.ReadFile("testdata/v1.txt")))))
	if got.Level.String() != "S.H\n..G\n" || got.Level.SuccessRate != 0.8 || got.Mode != "watch" || got.Plan.Agent != "sarsa" || got.Plan.Settings.Planning != 2 || got.Seed != 7 {
		t.Errorf("got %+v", got)
	}
}

func TestAVersion2LinkThatNamesPracticeOpens(t *testing.T) {
	got := testkit.Must(link.Parse(string(testkit.Must(os.ReadFile("testdata/v2.txt")))))
	if got.Level.String() != "S.H\n..G\n" || got.Plan.Settings.Initial != 1 || got.Plan.Settings.Gamma != 0.995 || got.Seed != 7 {
		t.Errorf("got %+v", got)
	}
}

func TestOlderLinksGetTheMemoryThatSuitsTheirLevel(t *testing.T) {
	for file, want := range map[string]int{"v1.txt": 10_000, "v4.txt": 3} {
		if got := testkit.Must(link.Parse(string(testkit.Must(os.ReadFile("testdata/" + file))))); got.Plan.Settings.Memory != want {
			t.Errorf("%s has %+v", file, got.Plan)
		}
	}
}

func TestAVersion4LinksWordsBecomeIdentifiers(t *testing.T) {
	read := func(name string) link.Link {
		return testkit.Must(link.Parse(string(testkit.Must(os.ReadFile("testdata/" + name)))))
	}
	if got := read("v4-arrows.txt"); got.Mode != scene.Watch || got.Overlay != "arrows" {
		t.Errorf("got %+v", got.Scene)
	}
	if got := read("v4-pair.txt"); got.Mode != scene.Crowd || got.Experiment.PlayedEpisodes != 500 {
		t.Errorf("got %+v", got.Scene)
	}
	if got := read("v4-planning.txt"); got.Mode != scene.Planning || got.Planning.Method != scene.ValueIteration || got.Planning.Sweeps != 3 {
		t.Errorf("got %+v", got.Scene)
	}
}

func TestVersion5LinkOpens(t *testing.T) {
	got := testkit.Must(link.Parse(string(testkit.Must(os.ReadFile("testdata/v5.txt")))))
	crowd := got.Experiment
	if got.Mode != scene.Crowd || got.Overlay != "visits" || *crowd.Followed != (scene.Member{Side: 1, Index: 7}) || crowd.Stretches[0].Steps != 40 {
		t.Errorf("got %+v, %+v", got.Scene, crowd)
	}
}

func TestSpacesThatABrowserHasEscapedAreNoPartOfALink(t *testing.T) {
	whole := fragment(testkit.Builtin("maze"))
	for _, text := range []string{whole + "%20", whole[:30] + "%0A%20" + whole[30:], whole[:len(whole)-2] + "%20"} {
		if _, err := link.Parse(text); err != nil || !link.Is(text) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTheLargestMapFitsInALinkButManyDoNot(t *testing.T) {
	level, dice := testkit.Must(levels.RandomLake(128, 128, 0, 1)), learner.NewRand(1, 1)
	for state := 2; state < len(level.Tiles); state++ {
		level.Tiles[state] = world.Tile(".SHG#C"[dice.IntN(6)])
	}
	if got, err := link.Parse(fragment(level)); err != nil || !got.Level.Equal(level.Rules) {
		t.Errorf("%d characters: %v", len(fragment(level)), err)
	}
	for change := range 4 {
		grid := world.NewGrid(128, 128, world.Floor)
		for cell := range grid.Tiles {
			grid.Tiles[cell] = world.Tile(".SHG#C"[dice.IntN(6)])
		}
		level.Changes = append(level.Changes, world.Change{AfterMoves: change + 1, Grid: grid})
	}
	if _, err := (link.Link{Level: level}).Fragment(); !errors.Is(err, link.ErrTooLong) {
		t.Errorf("five maps gave %v", err)
	}
}

func TestBadLinksGetAMessage(t *testing.T) {
	whole := fragment(testkit.Builtin("maze"))
	for end := range len(whole) - len("x.z") {
		_, err := link.Parse(whole[:end])
		testkit.WantError(t, err, "cut off")
	}
	_, err := link.Parse(whole + strings.Repeat("a", link.MaxLength))
	testkit.WantError(t, err, "longer than the limit")
	_, err = link.Parse(strings.Replace(whole, "qmaze5", "qmaze999", 1))
	testkit.WantError(t, err, "newer version")
	_, err = link.Parse(strings.Replace(whole, "qmaze5", "qmaze0", 1))
	testkit.WantError(t, err, "damaged")
}

func trialFragment(change func(*scene.Experiment)) string {
	level := testkit.Builtin("cliff")
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	trial := scene.Experiment{Plan: plan, Size: 30, SuccessRate: 1}
	change(&trial)
	return testkit.Must(link.Link{Level: level, Plan: plan, Scene: scene.Scene{Mode: "watch", Experiment: &trial}}.Fragment())
}

func TestACrowdOfAnotherSizeGetsAMessage(t *testing.T) {
	_, alone := link.Parse(trialFragment(func(trial *scene.Experiment) { trial.Size = 1 }))
	testkit.WantError(t, alone, "needs a second bot")
	for _, size := range []int{-1, 0, 2, 1 << 40} {
		_, err := link.Parse(trialFragment(func(trial *scene.Experiment) { trial.Size = size }))
		testkit.WantError(t, err, "one of the sizes")
	}
}

func TestVersion3LinkOpens(t *testing.T) {
	got := testkit.Must(link.Parse(string(testkit.Must(os.ReadFile("testdata/v3.txt")))))
	if got.Level.String() != "S.H\n..G\n" || *got.Experiment.Pair != (training.Contrast{Setting: "alpha", Value: 0.1, SameEpisodes: true}) ||
		got.Experiment.Seed != 7 || got.Experiment.Plan != got.Plan || got.Experiment.Size != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestABadPairGetsAMessage(t *testing.T) {
	for _, pair := range []training.Contrast{{}, {Agent: "nobody"}, {Setting: "nothing"}, {Setting: "alpha", Value: 2}, {Agent: "q", Setting: "gamma"}} {
		_, err := link.Parse(trialFragment(func(trial *scene.Experiment) { trial.Pair = &pair }))
		testkit.WantError(t, err, "second bot")
	}
}
