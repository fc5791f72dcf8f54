package training_test

import (
	"bytes"
	"errors"
	"math"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func afterEpisodes(name string, episodes int) *training.Run {
	level, _ := levels.Builtin(name)
	run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	run.TrainUntil(run.HasPlayed(episodes), nil)
	return run
}

func TestAMarginIsStudentsInterval(t *testing.T) {
	got := training.EstimateOf([]float64{1, 2, 3, 4, 5})
	if got.Mean != 3 || math.Abs(got.Margin-1.963) > 0.001 {
		t.Errorf("1 to 5 give %+v, want 3 ± 1.963", got)
	}
	if got := training.EstimateOf([]float64{7}); got != (training.Estimate{Mean: 7}) {
		t.Errorf("one sample gives %+v", got)
	}
}

func TestATableIsScoredInTheWorldsOwnCount(t *testing.T) {
	run := afterEpisodes("pole", 5)
	test := training.NewTestEpisode(run.World, run.Mind.Q, 3)
	steps := 0
	for range 4 {
		test.Finish()
		steps += test.Game.Steps
		test.Restart()
	}
	score := testkit.Must(training.ScoreTable(run.World, run.Mind.Q, 3, 4, nil))
	if score.Mean != float64(steps)/4 || score.Return != -1 {
		t.Errorf("four falls in %d steps give %+v", steps, score)
	}
	_, err := training.ScoreTable(run.World, run.Mind.Q, 3, 1000, func() bool { return false })
	if !errors.Is(err, job.ErrStopped) {
		t.Errorf("told to stop, it gives %v", err)
	}
}

func TestHistoryKeepsAScoreOnlyWhereTheWorldCountsOne(t *testing.T) {
	saved := testkit.Must(afterEpisodes("pole", 30).Save())
	pole := testkit.Must(training.Load("pole.json", bytes.NewReader(saved)))
	for _, point := range pole.Curve(1) {
		if point.Score != point.Steps {
			t.Fatalf("the pole counts steps, but its curve has %+v", point)
		}
	}
	if bytes.Contains(testkit.Must(afterEpisodes("cliff", 30).Save()), []byte(`"score"`)) {
		t.Error("the cliff's saved bot has a score")
	}
}

func TestCoverageCountsRowsByTheirTries(t *testing.T) {
	run := afterEpisodes("snake", 10)
	want := training.Coverage{Rows: run.Mind.Q.States()}
	for state := range want.Rows {
		tries := run.Mind.VisitsTo(state)
		if tries > 0 {
			want.Tried++
		}
		if tries > 0 && tries <= training.FewTries {
			want.Hardly++
		}
	}
	if got := run.Coverage(); got != want || got.Hardly == 0 || got.Untried() == 0 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
