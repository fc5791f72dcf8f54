//go:build !js

package cli

import (
	"bytes"
	"image/gif"
	"os"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

// shortTrace falls into a hole of the lake.
const shortTrace = "state,action,reward,next_state,terminated,q\n0,2,0,1,0,0\n1,1,0,5,1,0\n"

func TestCheckFilmsATraceWithALevelOrWithNone(t *testing.T) {
	t.Chdir(t.TempDir())
	testkit.Must(0, os.WriteFile("trace.csv", []byte(shortTrace), 0o600))
	films := map[string]bool{}
	for _, names := range []string{"lake trace.csv", "lake --trace trace.csv", "trace.csv", "--trace trace.csv"} {
		out := testkit.Must(gameOutput("check " + names + " --picture run.gif"))
		data := testkit.Must(os.ReadFile("run.gif"))
		film, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil || len(film.Image) < 3 || !strings.Contains(out, "2 moves") {
			t.Errorf("%s: %v, %s", names, err, out)
		}
		films[string(data)] = true
	}
	if len(films) != 2 {
		t.Errorf("there are %d different films, and should be one of the lake and one of no level", len(films))
	}
}

func TestTheWindowJudgesATraceByWhatWasMeant(t *testing.T) {
	t.Chdir(t.TempDir())
	testkit.Must(0, os.WriteFile("trace.csv", []byte(shortTrace), 0o600))
	line := strings.Fields("lake --trace trace.csv --agent sarsa --alpha 0.1 --gamma 0.9 --initial 5")
	command := testkit.Must(testkit.Must(newParser("")).Parse(line))
	window := command.Selected().Target.Addr().Interface().(*windowCmd)
	source := testkit.Must(window.options()).Replay.Source
	defer source.File.(*os.File).Close()

	stated := source.Stated
	if stated.Agent != "sarsa" || *stated.Alpha != 0.1 || *stated.Gamma != 0.9 || *stated.Initial != 5 {
		t.Errorf("the agent is %q, α %v, γ %v and the initial value %v", stated.Agent, *stated.Alpha, *stated.Gamma, *stated.Initial)
	}
}

func TestWhatCannotBeReplayedIsRefusedAndNothingIsLost(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{"trace.csv": shortTrace, "bad.csv": shortTrace + "0,0,much,0,0,0\n", "holiday.gif": "GIF89a of my own"}
	for name, text := range files {
		testkit.Must(0, os.WriteFile(name, []byte(text), 0o600))
	}
	for command, want := range map[string]string{
		"check lake trace.csv --picture holiday.gif":     "would be lost",
		"check lake trace.csv --picture trace.csv":       "already uses that file",
		"check lake trace.csv bad.csv --picture run.gif": "one trace",
		"check lake holiday.gif --picture run.gif":       "is none",
		"check lake bad.csv --picture run.gif":           "bad.csv: line 4",
		"lake --trace bad.csv":                           "bad.csv: line 4",
		"lake --trace trace.csv --epsilon 0.5":           "flags for a bot",
		"lake --trace trace.csv --agent nobody":          "nobody",
		"snake --trace trace.csv":                        "needs a Model",
	} {
		out, err := gameOutput(command)
		if err == nil || !strings.Contains(out, want) || exists("run.gif") {
			t.Errorf("%s: %v, %s", command, err, out)
		}
	}
	for name, text := range files {
		if string(testkit.Must(os.ReadFile(name))) != text {
			t.Error(name, "has changed")
		}
	}
}
