package arcade_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

type dials = map[string]float64

func design(senses string, moves int, dials dials) arcade.Design {
	return arcade.Design{Senses: testkit.Must(world.ParsePicks(senses)), Moves: moves, Dials: dials}
}

func TestATryInSlicesGivesWhatItDoesInOneGo(t *testing.T) {
	c := arcade.Find("a-broken-gauge")
	d := design("angle:16", 1000, nil)
	want := testkit.Must(c.Try(d, arcade.Seed))

	trial := testkit.Must(c.NewTrial(d, arcade.Seed))
	sliceCount := 0
	progress := 0.0
	for !trial.Advance(time.Time{}) {
		sliceCount++
		if trial.Progress() < progress || trial.Progress() >= 1 || trial.Result() != nil {
			t.Fatalf("under way, the progress went from %v to %v", progress, trial.Progress())
		}
		progress = trial.Progress()
	}
	got := trial.Result()
	if !slices.Equal(got.Scores, want.Scores) || got.Finding.Line != want.Finding.Line || trial.Progress() != 1 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if sliceCount < arcade.CrowdSize*d.Moves/256 {
		t.Errorf("it paused only %d times", sliceCount)
	}
	if len(got.Bots) != arcade.CrowdSize || got.Bots[0] != trial.First() || !slices.Contains(got.Bots, got.Typical) {
		t.Error("the result does not hold the crowd")
	}
	for _, bot := range got.Bots {
		if bot.Steps() != d.Moves {
			t.Fatalf("a bot practised for %d moves", bot.Steps())
		}
	}
}

func TestACancelledTryHasNoResult(t *testing.T) {
	c := arcade.Find("a-broken-gauge")
	d := design("angle:16", 1000, nil)
	whole := testkit.Must(c.NewTrial(d, arcade.Seed))
	sliceCount := 0
	for !whole.Advance(time.Time{}) {
		sliceCount++
	}
	for _, slicesDone := range []int{0, 1, sliceCount / 2, sliceCount - 1} {
		trial := testkit.Must(c.NewTrial(d, arcade.Seed))
		for range slicesDone {
			trial.Advance(time.Time{})
		}
		trial.Cancel()
		if !trial.Advance(time.Time{}) || trial.Result() != nil {
			t.Errorf("cancelled after %d slices of %d, it goes on or has a result", slicesDone, sliceCount)
		}
	}
}

func TestATableThatIsTooLargeIsRefusedWithItsSize(t *testing.T) {
	_, err := arcade.Find("follow-your-nose").NewTrial(design("ahead,sides,smell,cell,apple", 20_000, nil), 1)
	var tooLarge *arcade.TooLargeError
	if !errors.As(err, &tooLarge) || !strings.Contains(err.Error(), "720,000 rows") {
		t.Errorf("got %v", err)
	}
}

func TestAChoiceThatIsNotOfferedIsRefused(t *testing.T) {
	const joints = "shoulder,elbow"
	for _, test := range []struct {
		id     string
		design arcade.Design
		name   string
	}{
		{"follow-your-nose", design("room", 20_000, nil), "room"},
		{"follow-your-nose", design("smell,smell", 20_000, nil), "smell"},
		{"follow-your-nose", design("smell:3", 20_000, nil), "smell"},
		{"follow-your-nose", design("smell", 1, nil), "moves"},
		{"follow-your-nose", design("smell", 20_000, dials{"gamma": 0.5}), "dials"},
		{"featherweight", design("offset:7", 2000, nil), "offset"},
		{"learn-to-walk", design("elbow", 5000, dials{"gamma": 0.5, "epsilon": 0}), "senses"},
		{"learn-to-walk", design(joints, 5000, dials{"gamma": 0.51, "epsilon": 0}), "gamma"},
		{"learn-to-walk", design(joints, 5000, nil), "gamma"},
	} {
		var notOffered *arcade.NotOfferedError
		err := arcade.Find(test.id).Check(test.design)
		if !errors.As(err, &notOffered) || notOffered.Name != test.name {
			t.Errorf("%s with %v: got %v", test.id, test.design, err)
		}
	}
}

func TestNoStarComesWithoutTheScoreAsItIsShown(t *testing.T) {
	c := arcade.Find("featherweight")
	small := design("offset:2", 5000, nil)
	pass := c.Goals[0].Limit
	if got := c.Earned(small, pass-0.1); got != [3]bool{} {
		t.Errorf("just short, it earns %v", got)
	}
	if got := c.Earned(small, pass-0.01); got != [3]bool{true, true, false} {
		t.Errorf("with a score that is shown as the goal, it earns %v", got)
	}
}

func TestADesignSurvivesJSONAndItsCloneSharesNothing(t *testing.T) {
	for _, original := range []arcade.Design{design("none", 1, nil), design("angle:2,spin", 500, dials{"gamma": 0.9})} {
		var read arcade.Design
		err := json.Unmarshal(testkit.Must(json.Marshal(original)), &read)
		if err != nil || !read.Equal(original) {
			t.Errorf("%v came back as %v (%v)", original, read, err)
		}
	}
	original := design("angle:2,spin:3", 500, dials{"gamma": 0.9})
	clone := original.Clone()
	clone.Senses[0].Bins = 4
	clone.Dials["gamma"] = 0.5
	if clone.Equal(original) || !original.Equal(design("spin:3,angle:2", 500, dials{"gamma": 0.9})) {
		t.Errorf("the original is now %v", original)
	}
}

func TestTheOrderOfTheSensesDoesNotChangeAScore(t *testing.T) {
	c := arcade.Find("crash-course")
	one := testkit.Must(c.Try(design("ahead,smell", 500, nil), arcade.Seed))
	other := testkit.Must(c.Try(design("smell,ahead", 500, nil), arcade.Seed))
	if !slices.Equal(one.Scores, other.Scores) {
		t.Errorf("got %v and %v", one.Score, other.Score)
	}
}
