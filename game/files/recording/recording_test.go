package recording_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const header = "state,action,reward,next_state,terminated,q\n"

func read(t testing.TB, level *levels.Level, trace string) *recording.Recording {
	t.Helper()
	run, err := recording.Source{Name: "some/Mine.csv", File: strings.NewReader(trace), Level: level}.Read(nil)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// longRun returns the trace of a sound program, which is too long to be kept whole.
func longRun(level levels.Level) string {
	var log strings.Builder
	loop := student.Loop{Alpha: 0.5, Gamma: 0.9, Episodes: 15_000, Trace: &log, Format: "%v"}
	loop.Train(world.New(level.Rules), 1)
	return log.String()
}

// Whatever is left out of a long run, each step that is kept has the table that all the lines up to it give.
func TestALongRunKeepsWholeEpisodesWithTheTableAsItStood(t *testing.T) {
	level := testkit.Builtin("lake-slippery")
	trace := longRun(level)
	run := read(t, &level, trace)
	lines := strings.Split(strings.TrimSpace(trace), "\n")[1:]
	last := run.Steps[len(run.Steps)-1]
	if run.Whole() || run.Moves != len(lines) || run.Steps[0].Number != 1 || last.Number != run.Moves || run.KeptEpisodes() < 100 {
		t.Fatalf("it keeps %d of %d moves, in %d episodes", len(run.Steps), run.Moves, run.KeptEpisodes())
	}

	var want, got [16][4]float64
	played := 0
	reward := 0.0
	for _, step := range run.Steps {
		for _, line := range lines[played:step.Number] {
			cells := strings.Split(line, ",")
			state := testkit.Must(strconv.Atoi(cells[0]))
			action := testkit.Must(strconv.Atoi(cells[1]))
			want[state][action] = testkit.Must(strconv.ParseFloat(cells[5], 64))
			reward += testkit.Must(strconv.ParseFloat(cells[2], 64))
		}
		played = step.Number
		for _, entry := range step.Changes {
			got[entry.State][entry.Action] = entry.Q
		}
		if got != want {
			t.Fatalf("after move %d the table is\n%v\nand not\n%v", step.Number, got, want)
		}
	}
	for _, clip := range run.Clips[:len(run.Clips)-1] {
		if !run.Steps[clip.From].First || !run.Steps[clip.To-1].Over() {
			t.Errorf("episode %d is not whole", run.Steps[clip.From].Episode)
		}
	}
	episodes := 0
	for _, point := range run.Curve.Points {
		reward -= point.Reward
		episodes += point.Count()
	}
	if reward != 0 || episodes != run.Episodes {
		t.Errorf("the curve misses a reward of %v, and has %d of %d episodes", reward, episodes, run.Episodes)
	}
}

// endless is one episode of a game that never ends, in which each value is the last reward.
func endless(moves int) string {
	var trace strings.Builder
	trace.WriteString(header)
	for move := range moves {
		fmt.Fprintf(&trace, "%d,0,1,%d,0,1\n", move%3, (move+1)%3)
	}
	return trace.String()
}

func TestAnEndlessEpisodeIsKeptInPieces(t *testing.T) {
	run := read(t, nil, endless(600_000))
	last := run.Curve.Points[len(run.Curve.Points)-1]
	if run.Episodes != 1 || run.Whole() || len(run.Steps) > 410_000 || !run.Curve.ByMoves || last.Mean() != 1 {
		t.Errorf("it keeps %d moves of %d episodes, and its curve ends at %+v", len(run.Steps), run.Episodes, last)
	}
}

func TestTheFirstWrongMoveIsKept(t *testing.T) {
	const wrong = 150_001
	level := testkit.Builtin("lake-slippery")
	trace := longRun(level)
	lines := strings.Split(trace, "\n")
	lines[wrong] = "0,0,0,10,false,0" // no move leads that far
	run := read(t, &level, strings.Join(lines, "\n"))
	isWrong := func(step recording.Step) bool { return step.Number == wrong }
	if run.Whole() || run.Report.FirstWrong != wrong || !slices.ContainsFunc(run.Steps, isWrong) {
		t.Errorf("the checker blames move %d; kept: %v", run.Report.FirstWrong, slices.ContainsFunc(run.Steps, isWrong))
	}
}

func TestAMoveOnIceShowsWhichWayItSlipped(t *testing.T) {
	run := read(t, new(testkit.Builtin("lake-slippery")), header+"0,1,0,1,0,0\n1,1,0,5,1,0\n14,2,1,15,1,0.5\n")
	slid, fell, won := run.Steps[0], run.Steps[1], run.Steps[2]
	if slid.Direction != world.Right || fell.Slipped() || !fell.Fell(run.World) || fell.Won || !won.Won || run.Episodes != 2 {
		t.Errorf("%+v", run.Steps)
	}
}

// walk returns the trace of a random walk in a room of 3 rows and 4 columns, whose cells have some names.
func walk(name func(row, col int) string) string {
	dice := rand.New(rand.NewPCG(1, 1))
	var trace strings.Builder
	trace.WriteString(header)
	var row, col int
	for range 500 {
		direction := dice.IntN(world.Directions)
		rows, cols := world.Offset(direction)
		from := name(row, col)
		row = max(0, min(2, row+rows))
		col = max(0, min(3, col+cols))
		fmt.Fprintf(&trace, "%q,%s,0,%q,0,0\n", from, strings.ToLower(world.DirectionName(direction)), name(row, col))
	}
	return trace.String()
}

func TestAMapOfOnesOwnIsTheRightWayUp(t *testing.T) {
	for _, name := range []func(row, col int) string{
		func(row, col int) string { return fmt.Sprintf("(%d, %d)", row, col) },
		func(row, col int) string { return fmt.Sprintf("(%d, %d)", col, row) },
		func(row, col int) string { return fmt.Sprintf("[%d, %d]", col, 2-row) },
		func(row, col int) string { return fmt.Sprintf("((%d, %d), 'no key')", -row, col) },
	} {
		w := read(t, nil, walk(name)).World
		if !slices.Equal(w.Shape()[:2], []int{3, 4}) || w.OwnName(1*4+2) != name(1, 2) {
			t.Errorf("%s: its shape is %v, and row 1, column 2 is %s", name(1, 2), w.Shape(), w.OwnName(1*4+2))
		}
		for _, action := range w.Actions() {
			if action.Direction == world.Nowhere || !strings.EqualFold(action.Name, world.DirectionName(action.Direction)) {
				t.Errorf("%s: %+v", name(1, 2), action)
			}
		}
	}
}

func TestATraceWithOtherNamesThanTheLevelsGetsItsOwnWorld(t *testing.T) {
	trace := header + "hall,go,0,hall,0,0\nhall,go,0,hall,0,0\nhall,go,0,hall,0,0\nhall,go,2,yard,1,1\n"
	for _, level := range []*levels.Level{nil, new(testkit.Builtin("lake")), new(testkit.Builtin("snake"))} {
		run := read(t, level, trace)
		outcomes := run.World.AppendOutcomes(nil, 0, 0)
		if !run.OwnWorld || run.Level.Name != "Mine" || run.World.OwnName(1) != "yard" || run.World.Playable(1) {
			t.Fatalf("%+v", run.Level)
		}
		if len(outcomes) != 2 || math.Abs(outcomes[0].Chance-0.75) > 1e-9 || outcomes[1].Reward != 2 {
			t.Errorf("%+v", outcomes)
		}
	}
}

func TestMeasurementsAreRefusedAsStates(t *testing.T) {
	var trace strings.Builder
	trace.WriteString(header)
	for move := range world.MaxStates {
		fmt.Fprintf(&trace, "%d.5,0,1,%d.5,0,1\n", move, move+1)
	}
	_, err := recording.Source{Name: "pole.csv", File: strings.NewReader(trace.String())}.Read(nil)
	if err == nil || !strings.Contains(err.Error(), "pole.csv: line 262145") || !strings.Contains(err.Error(), "bins") {
		t.Error(err)
	}
}

func TestReadingCanBeGivenUp(t *testing.T) {
	_, err := recording.Source{File: strings.NewReader(endless(1000))}.Read(func() bool { return false })
	if !errors.Is(err, job.ErrStopped) {
		t.Error(err)
	}
}

func TestALevelsStatesAndActionsAreReadAsTheCheckerReadsThem(t *testing.T) {
	run := read(t, new(testkit.Builtin("lake")), header+"0.0,down,0,\"(1, 0)\",0,0\n")
	if step := run.Steps[0]; run.OwnWorld || step.Action != world.Down || step.Next != 4 {
		t.Errorf("%+v", step)
	}
}
