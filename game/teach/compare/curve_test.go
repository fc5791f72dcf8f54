package compare_test

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func svgOf(c *compare.Comparison) string {
	return string(testkit.Must(c.Plot("svg", compare.Annotations{})))
}

// An optimist tries each of the ten arms once, and then pulls the one that paid most, which
// is often the best. That is the spike of Sutton & Barto's Figure 2.3.
func TestTheOptimistsSpikeAtStepElevenShows(t *testing.T) {
	optimist := levels.Recipe{Values: levels.Values{"alpha": 0.1, "initial": 5, "epsilon": 0}}
	c := &compare.Comparison{Level: testkit.Builtin("bandit"), Runs: 400, Episodes: 200, Seed: 1, Metric: compare.Optimal}
	curve := runComparison(c, optimist).Results[0].Curve
	for step, want := range map[int]float64{10: 0.1, 11: 0.43} {
		got := curve[step-1].Of(compare.Optimal)
		if math.Abs(got.Mean-want) > 2*got.Margin {
			t.Errorf("step %d has %+v, want %v", step, got, want)
		}
	}
}

func TestACurveHasEveryPointUpToTenThousandAndSaysWhenItHasNot(t *testing.T) {
	for _, test := range []struct {
		comparison compare.Comparison
		points     int
		label      string
	}{
		{compare.Comparison{Episodes: 10_000}, 10_000, "episodes"},
		{compare.Comparison{Steps: 10_000}, 10_000, "steps"},
		{compare.Comparison{Episodes: 20_000}, 100, "episodes (smoothed: each point is the mean of 200)"},
		{compare.Comparison{Episodes: 25, Smooth: 10}, 3, "episodes (smoothed: each point is the mean of 10)"},
		{compare.Comparison{Steps: 20_000}, 100, "steps (one point in every 200)"},
	} {
		c := &test.comparison
		c.Level = testkit.Builtin("maximization-bias")
		c.Runs = 2
		runComparison(c, levels.Recipe{})
		lines := strings.Count(string(c.CSV()), "\n") - 1
		if lines != test.points || !strings.Contains(svgOf(c), ">"+test.label+"<") {
			t.Errorf("the CSV has %d points; want %d, and an axis of %q", lines, test.points, test.label)
		}
	}
}

func TestSkippedEpisodesAreLeftOutOfTheSummary(t *testing.T) {
	c := &compare.Comparison{Level: testkit.Builtin("dyna-maze"), Runs: 3, Episodes: 5, SummariseAll: true, Skip: 1}
	result := runComparison(c, levels.Recipe{}).Results[0]
	want := 0.0
	for _, episode := range result.Curve[1:] {
		want += episode[compare.Steps].Mean / 4
	}
	if got := result.Summary[compare.Steps].Mean; math.Abs(got-want) > 1e-9 {
		t.Errorf("the summary has %v steps, want %v", got, want)
	}
}

func TestTheErrorAndTheShareOfOptimalActionsAreTheCoachs(t *testing.T) {
	const runs, episodes = 2, 30
	for _, name := range []string{"lake-slippery", "maximization-bias", "gambler", "bandit"} {
		level := testkit.Builtin(name)
		c := &compare.Comparison{Level: level, Runs: runs, Episodes: episodes, SummariseAll: true, Metric: compare.Suboptimal}
		summary := runComparison(c, levels.Recipe{}).Results[0].Summary

		want := map[compare.Metric]float64{}
		for seed := range uint64(runs) {
			run := testkit.Trained(level, levels.Recipe{Episodes: new(episodes)}, seed)
			truth := testkit.Must(coach.YardsticksOf(run).FindTrue(nil))
			optimal, _ := truth.OptimalShare(make([]int, len(run.Mind.Visits)), run.Mind.Visits)
			want[compare.Error] += truth.RMS(run.Mind.Q) / runs
			want[compare.Optimal] += optimal / runs
			want[compare.Suboptimal] += (1 - optimal) / runs
		}
		for metric, value := range want {
			if got := summary.Of(metric).Mean; math.Abs(got-value) > 1e-12 {
				t.Errorf("%s: %v is %v, want %v", name, metric, got, value)
			}
		}
	}
}

// Monte Carlo learns from its actions only when an episode ends, and no path through the
// cliff is shorter than 13 steps.
func TestAStepWithNoChoiceIsNotCountedAsOptimal(t *testing.T) {
	c := &compare.Comparison{Level: testkit.Builtin("cliff"), Runs: 2, Steps: 12, Metric: compare.Optimal}
	curve := runComparison(c, levels.Recipe{Agent: "monte-carlo"}).Results[0].Curve
	if slices.ContainsFunc(curve, func(point compare.Estimates) bool { return point.Of(compare.Optimal) != nil }) {
		t.Errorf("the curve is %v", curve)
	}
	if !strings.HasSuffix(string(c.CSV()), ",,\n") || !strings.Contains(svgOf(c), ">optimal actions<") {
		t.Errorf("the CSV is\n%s", c.CSV())
	}
}

func TestSkippedEpisodesAreInNoPointOfASmoothedPicture(t *testing.T) {
	c := &compare.Comparison{Level: testkit.Builtin("dyna-maze"), Runs: 10, Episodes: 11, Metric: compare.Steps, Skip: 1, Smooth: 5}
	curve := runComparison(c, levels.Recipe{Agent: "dyna-q", Values: levels.Values{"planning": 50}}).Results[0].Curve
	if !slices.Equal(c.Points, []int{1, 6, 11}) {
		t.Fatalf("the points are at %v", c.Points)
	}
	// The first episode is a random walk of hundreds of steps, and the rest take tens.
	if first := curve[0].Of(compare.Steps).Mean; first < 300 {
		t.Fatalf("the first episode took %v steps", first)
	}
	if ticks := regexp.MustCompile(`>\d{3,}<`).FindAllString(svgOf(c), -1); ticks != nil {
		t.Errorf("the picture's axis has %v", ticks)
	}
}
