package checker_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

func replay(w *world.World, loop student.Loop, seed uint64) *checker.Replay {
	var log strings.Builder
	loop.Trace = &log
	loop.Train(w, seed)
	trace := testkit.Must(checker.ReadTrace(strings.NewReader(log.String())))
	return trace.Replay(w, checker.Settings{Alpha: loop.Alpha, Gamma: loop.Gamma, Initial: loop.Initial}, nil)
}

func TestSoundTracesPassInFloat32AndRounded(t *testing.T) {
	for _, name := range strings.Fields("lake lake-slippery cliff taxi two-keys gridworld") {
		for i, format := range strings.Fields("%v %v %.2f %.4f %.3g %.6e %.8g") {
			loop := student.Loop{Alpha: 0.1, Gamma: 0.99, Games: 300, Float32: i%2 == 0, Format: format}
			if r := replay(worldOf(name), loop, uint64(i)); r.FirstWrong != 0 {
				t.Errorf("%s as %s: %s %v", name, format, r.Verdict(), r.Findings)
			}
		}
	}
}

func TestEachMistakeInATraceIsNamedWhereItFirstShows(t *testing.T) {
	for _, name := range strings.Fields("lake lake-slippery cliff") {
		for _, mistake := range []string{checker.NoGamma, checker.NoMinusOld, checker.TerminalKept, checker.SameAction, checker.AlphaSwapped} {
			for seed := range uint64(6) {
				w, loop := worldOf(name), student.Loop{Alpha: 0.2, Gamma: 0.9, Initial: 0.5, Games: 60, Format: []string{"%v", "%.3f"}[seed%2]}
				sound := replay(w, loop, seed)
				loop.Mistake = mistake
				r := replay(w, loop, seed)
				if !slices.Equal(ids(r.Findings), []string{mistake}) {
					t.Errorf("%s on %s, seed %d: %v", mistake, name, seed, r.Findings)
				}
				// The two runs share their dice, so they part at the first wrong update.
				parts := 0
				for r.Moves[parts] == sound.Moves[parts] {
					parts++
				}
				if seed%2 == 0 && r.FirstWrong != parts+1 {
					t.Errorf("%s on %s: stopped at move %d, not %d", mistake, name, r.FirstWrong, parts+1)
				}
			}
		}
	}
}

func TestMovesThatTheLevelCannotGive(t *testing.T) {
	for line, want := range map[string]string{
		"0,2,0,4,False,0": "cannot lead to state 4", "0,2,-1,1,False,0": "pays 0", "0,2,0,1,True,0": "truncated", "1,1,0,5,0,0": "terminated is false",
		"5,1,0,9,0,0": "No move is made", "16,0,0,0,0,0": "0 to 15", "0,0,0,-1,0,0": "0 to 15", "0,4,0,0,0,0": "0 to 3", "0,2,nan,1,0,0": "pays 0",
	} {
		trace := testkit.Must(checker.ReadTrace(strings.NewReader(checker.TraceHeader + "\n0,0,0.0,0,False,0.0\n" + line)))
		r := trace.Replay(worldOf("lake"), checker.Settings{Alpha: 0.1, Gamma: 0.9}, nil)
		if r.FirstWrong != 2 || r.Findings[0].ID != checker.WrongRules || !strings.Contains(r.Findings[0].Text, want) {
			t.Errorf("%s: %d, %v", line, r.FirstWrong, r.Findings)
		}
	}
}

func TestABadTraceSaysWhereAndWhy(t *testing.T) {
	const header = checker.TraceHeader + "\n"
	for text, want := range map[string]string{
		"": `no column "state"`, "state,action,reward,next_state,done,q": `no column "terminated"`, header: "no moves",
		header + "\n0,0,0,0,0": "line 3 has 5 values", header + "0.5,0,0,0,0,0": "line 2: state", header + "0,0,0,0,no,0": "line 2: terminated", header + "0,0,0,0,0,[1]": "line 2: q",
	} {
		_, err := checker.ReadTrace(strings.NewReader(text))
		testkit.WantError(t, err, want)
	}
}

func FuzzTrace(f *testing.F) {
	f.Add(checker.TraceHeader + "\n14,2,1,15,True,1e-1\n13,2,0,14,False,0.009")
	w := worldOf("lake")
	f.Fuzz(func(t *testing.T, text string) {
		trace, err := checker.ReadTrace(strings.NewReader(text))
		if err != nil {
			return
		}
		if r := trace.Replay(w, checker.Settings{Alpha: 0.1, Gamma: 0.9}, nil); r.FirstWrong == 0 && len(r.Updates) != len(r.Moves) {
			t.Error("it passed without checking every move")
		}
	})
}
