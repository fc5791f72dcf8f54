package training_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestSaveLoadContinueEqualsOneUnbrokenRun(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		for range 5 {
			run.PlayHuman(rapid.IntRange(0, 3).Draw(t, "a person's move"))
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

func oldBots() []string { return testkit.Must(filepath.Glob("testdata/v*.json")) }

// document is a saved bot as any JSON reader sees it.
func document(data []byte) (doc map[string]any) {
	if err := json.Unmarshal(data, &doc); err != nil {
		panic(err)
	}
	return doc
}

func TestBotsOfEveryFormatOpenWholeAndTrainOn(t *testing.T) {
	for _, path := range oldBots() {
		data := testkit.Must(os.ReadFile(path))
		run, err := training.Load(path, bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		was, now := document(data), document(testkit.Must(run.Save()))
		wasMemory, nowMemory := was["memory"].(map[string]any), now["memory"].(map[string]any)
		same := func(what string, was, now any) {
			if diff := cmp.Diff(was, now); was != nil && diff != "" {
				t.Errorf("%s lost some of %s:\n%s", path, what, diff)
			}
		}
		for _, key := range []string{"agent", "episodes", "seed", "bot_game", "human_game", "taught", "steered"} {
			same(key, was[key], now[key])
		}
		for key, value := range was["settings"].(map[string]any) {
			if key == "alpha_hold" && wasMemory["seen_chance"] == false && !run.World.Stochastic() {
				value = 0.0 // as its α did not fall
			}
			same(key, value, now["settings"].(map[string]any)[key])
		}
		same("the n that it never had", testkit.Must(training.PlanFor(run.Level, levels.Recipe{})).Settings.N, run.Mind.Settings.N)
		for key, value := range was["history"].(map[string]any) {
			same(key, value, now["history"].(map[string]any)[key])
		}
		for _, key := range []string{"q", "visits", "epsilon", "rand"} {
			same(key, wasMemory[key], nowMemory[key])
		}
		own, _ := nowMemory["own"].(map[string]any)
		wasOwn, _ := wasMemory["own"].(map[string]any)
		if was["version"].(float64) < 4 {
			wasOwn = map[string]any{"a": wasMemory["a"], "b": wasMemory["b"], "own": wasMemory["trail"], "model": wasMemory["model"], "queue": wasMemory["queue"]}
			same("the promise", wasMemory["promise"], nowMemory["own"])
			visits := -run.Human.Steps
			for _, n := range run.Mind.Visits {
				visits += n
			}
			same("its moves", visits, run.Steps())
		}
		for key, value := range wasOwn {
			switch key {
			case "model":
				same(key, realTries(value, wasOwn["tried_at"]), triesOf(own[key]))
			case "queue":
				same("the queue", value != nil, own[key] != nil)
			case "hope":
				same(key, value, own["upper"])
			case "turn", "worst", "worst_step": // which served only the old way of planning
			default:
				same(key, value, own[key])
			}
		}
		same("the memory that it never had", map[bool]int{false: 1, true: 10_000}[run.Level.Slippery()], run.Mind.Settings.Memory)
		run.Train(1000, never)
	}
}

// realTries returns an old model's counts by entry, next state and reward, less the
// moves that Dyna-Q+ only imagined.
func realTries(model, triedAt any) map[[3]float64]float64 {
	tries := map[[3]float64]float64{}
	outcomes, _ := model.([]any)
	for _, item := range outcomes {
		o := item.(map[string]any)
		entry := 4*o["state"].(float64) + o["action"].(float64)
		if times, ok := triedAt.([]any); !ok || times[int(entry)] != 0.0 {
			tries[[3]float64{entry, o["next"].(float64), o["reward"].(float64)}] = o["count"].(float64)
		}
	}
	return tries
}

func triesOf(model any) map[[3]float64]float64 {
	tries := map[[3]float64]float64{}
	outcomes, _ := model.([]any)
	for _, item := range outcomes {
		o := item.([]any)
		tries[[3]float64{o[0].(float64), o[1].(float64), o[3].(float64)}] = o[4].(float64)
	}
	return tries
}

func TestBadBotsAreRefusedByName(t *testing.T) {
	good := string(version1("dyna-q"))
	swap := func(pattern, with string) string { return regexp.MustCompile(pattern).ReplaceAllString(good, with) }
	for want, text := range map[string]string{
		"unexpected end":             good[:len(good)/2],
		"not a saved bot":            `{"q": []}`,
		"newer version":              swap(`"version":1`, `"version":99,"more":1`),
		`unknown setting "alfa"`:     swap(`"alpha":`, `"alfa":`),
		"gamma is 3":                 swap(`"gamma":[\d.]+`, `"gamma":3`),
		"rows, not one for each":     swap(`"q":\[`, `"q":[[1,2,3,4],`),
		"a value is null":            swap(`"q":\[\[[^,]+`, `"q":[[null`),
		"position is not possible":   swap(`"bot_game":\{"state":\d+`, `"bot_game":{"state":99`),
		"cannot have happened":       swap(`"count":\d+`, `"count":0`),
		"no goal":                    swap(`G\\n`, `F\n`),
		"more than the limit":        strings.Repeat(",", 65<<20),
		`"seed" cannot hold`:         swap(`"seed":"\d+"`, `"seed":"-1"`),
		"history's totals do not ad": swap(`"history":\{"games":\d+`, `"history":{"games":-4`),
	} {
		_, err := training.Load("bot.json", strings.NewReader(text))
		testkit.WantError(t, err, "bot.json: ", want)
	}
}

func FuzzLoad(f *testing.F) {
	for _, path := range oldBots() {
		f.Add(testkit.Must(os.ReadFile(path)))
	}
	for _, kind := range learner.Kinds() {
		f.Add(testkit.Must(testkit.Trained(testkit.Builtin("two-ways"), levels.Recipe{Agent: kind.Name, Episodes: new(3)}, 1).Save()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		run, err := training.Load("bot.json", bytes.NewReader(data))
		if err != nil {
			return
		}
		run.PlayHuman(world.Down)
		run.Train(100, run.Trained)
		run.Curve(10)
		if _, err := training.Load("again.json", bytes.NewReader(testkit.Must(run.Save()))); err != nil {
			t.Fatalf("a bot that loaded no longer does after training: %v", err)
		}
	})
}
