package training_test

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
)

func TestSaveLoadContinueEqualsOneUnbrokenRun(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		for range 5 {
			run.Play(rapid.IntRange(0, 3).Draw(t, "a person's move"))
			run.Train(rapid.IntRange(0, 300).Draw(t, "moves"), never)
			loaded, err := training.Load("bot.json", bytes.NewReader(testkit.Must(run.Save())))
			if err != nil {
				t.Fatal(err)
			}
			run.Train(200, never)
			loaded.Train(200, never)
			if diff := cmp.Diff(string(testkit.Must(run.Save())), string(testkit.Must(loaded.Save()))); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func version1(agent string) []byte {
	return testkit.Must(os.ReadFile("testdata/v1-" + agent + ".json"))
}

func TestVersion1BotsOpenWhole(t *testing.T) {
	for _, agent := range []string{"q", "sarsa", "expected-sarsa", "double-q", "q-lambda", "dyna-q", "sweeping"} {
		run, err := training.Load(agent, bytes.NewReader(version1(agent)))
		if err != nil {
			t.Fatal(err)
		}
		want := strings.Replace(string(version1(agent)), `"version":1`, `"version":3`, 1)
		if diff := cmp.Diff(want, string(testkit.Must(run.Save()))); diff != "" || run.Kind.Name != agent {
			t.Errorf("%s lost something:\n%s", agent, diff)
		}
	}
}

func version2() []byte { return testkit.Must(os.ReadFile("testdata/v2-practising.json")) }

func version3() []byte { return testkit.Must(os.ReadFile("testdata/v3-practising.json")) }

func TestPractisingBotsOpenWholeAndFinishLearning(t *testing.T) {
	for _, saved := range [][]byte{version2(), version3()} {
		run := testkit.Must(training.Load("bot.json", bytes.NewReader(saved)))
		want := strings.Replace(string(saved), `"version":2`, `"version":3`, 1)
		if diff := cmp.Diff(want, string(testkit.Must(run.Save()))); diff != "" || !run.Practising() {
			t.Errorf("it lost something:\n%s", diff)
		}
		run.Finish(run.Trained, nil)
		if truth := testkit.Must(coach.FindTruth(run.World, run.Mind.Settings.Gamma, nil)); !truth.Matches(score(run)) {
			t.Errorf("it ends at %+v, and perfect play at %+v", score(run), truth.Score)
		}
	}
}

func TestBadPracticeIsRefusedByName(t *testing.T) {
	for _, bad := range []struct{ pattern, with, want string }{
		{`"practice":\d+`, `"practice":101`, "practice is 101"},
		{`"owed":\d+`, `"owed":-1`, "practice moves is out of range"},
		{`"granted":\d+`, `"granted":0`, "practice moves is out of range"},
		{`"hike":\{"state":\d+`, `"hike":{"state":99`, "position is not possible"},
		{`"gambles":\[`, `"gambles":[64,`, "gamble is outside"},
		{`"stage":\d+`, `"stage":71`, "stage of practice is 71"},
		{`"shares":\[`, `"shares":[0.5,`, "pace is not the size of the table"},
		{`"shares":\[[^,]+`, `"shares":[2`, "pace is out of range"},
	} {
		_, err := training.Load("bot.json", bytes.NewReader(regexp.MustCompile(bad.pattern).ReplaceAll(version3(), []byte(bad.with))))
		testkit.WantError(t, err, "bot.json: ", bad.want)
	}
}

func TestBadBotsAreRefusedByName(t *testing.T) {
	good := string(version1("dyna-q"))
	swap := func(pattern, with string) string { return regexp.MustCompile(pattern).ReplaceAllString(good, with) }
	for want, text := range map[string]string{
		"unexpected end":             good[:len(good)/2],
		"not a saved bot":            `{"q": []}`,
		"newer version":              swap(`"version":1`, `"version":4,"more":1`),
		`unknown field "alfa"`:       swap(`"alpha":`, `"alfa":`),
		"gamma is 3":                 swap(`"gamma":[\d.]+`, `"gamma":3`),
		"rows, not one for each":     swap(`"q":\[`, `"q":[[1,2,3,4],`),
		"a value is null":            swap(`"q":\[\[[^,]+`, `"q":[[null`),
		"position is not possible":   swap(`"bot_game":\{"state":\d+`, `"bot_game":{"state":99`),
		"cannot have happened":       swap(`"count":\d+`, `"count":0`),
		"no goal":                    swap(`G\\n`, `F\n`),
		"more than the limit":        strings.Repeat(",", 5<<20),
		`"seed" cannot hold`:         swap(`"seed":"\d+"`, `"seed":"-1"`),
		"history's totals do not ad": swap(`"history":\{"games":\d+`, `"history":{"games":-4`),
	} {
		_, err := training.Load("bot.json", strings.NewReader(text))
		testkit.WantError(t, err, "bot.json: ", want)
	}
}

func FuzzLoad(f *testing.F) {
	for _, kind := range learner.Kinds() {
		f.Add(version1(kind.Name))
	}
	f.Add(version2())
	f.Add(version3())
	f.Fuzz(func(t *testing.T, data []byte) {
		run, err := training.Load("bot.json", bytes.NewReader(data))
		if err != nil {
			return
		}
		run.Play(world.Down)
		run.Train(100, run.Trained)
		run.Curve(10)
		if _, err := training.Load("again.json", bytes.NewReader(testkit.Must(run.Save()))); err != nil {
			t.Fatalf("a bot that loaded no longer does after training: %v", err)
		}
	})
}
