package compare_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/xml"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/stat"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// runComparison runs a comparison of one bot, whose recipe goes on top of the level's own.
func runComparison(c *compare.Comparison, recipe levels.Recipe) *compare.Comparison {
	bot := compare.Bot{Name: "bot", Plan: testkit.Must(training.PlanFor(c.Level, recipe))}
	if err := c.Run(context.Background(), []compare.Bot{bot}, func() {}); err != nil {
		panic(err)
	}
	return c
}

// experiment trains Q-learning on the cliff, which it gives another name.
func experiment(name string) *compare.Comparison {
	level := testkit.Builtin("cliff")
	level.Name = name
	return runComparison(&compare.Comparison{Level: level, Runs: 5, Episodes: 203, Seed: 9}, levels.Recipe{})
}

func TestResultsDoNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := experiment("")
	runtime.GOMAXPROCS(4)
	if diff := cmp.Diff(one.Results, experiment("").Results); diff != "" {
		t.Error(diff)
	}
}

func TestTheIntervalIsStudentsOverTheLastFifth(t *testing.T) {
	c := experiment("")
	var returns []float64
	for seed := range uint64(5) {
		run := testkit.Trained(c.Level, levels.Recipe{Episodes: new(162)}, 9+seed)
		before := run.History.Return
		run.TrainUntil(run.HasPlayed(203), nil)
		returns = append(returns, (run.History.Return-before)/41)
	}
	mean, deviation := stat.MeanStdDev(returns, nil)
	want := compare.Estimate{Mean: mean, Margin: 2.776445 * deviation / math.Sqrt(5)}
	if diff := cmp.Diff(want, c.Results[0].Summary[compare.Return], cmpopts.EquateApprox(1e-6, 0)); diff != "" {
		t.Error(diff)
	}
}

func TestALevelsNameStaysText(t *testing.T) {
	const name = `=1+1, "a" <script>&$x$`
	c := experiment(name)
	rows := testkit.Must(csv.NewReader(bytes.NewReader(c.CSV())).ReadAll())
	if rows[1][0] != "'"+name {
		t.Errorf("the CSV has %q", rows[1][0])
	}
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	err := xml.Unmarshal(testkit.Must(c.Plot("svg", compare.Annotations{})), &svg)
	if err != nil || !strings.HasPrefix(svg.Texts[0], name) {
		t.Errorf("the SVG has %q, %v", svg.Texts, err)
	}
}

func TestAnInterruptionKeepsTheRunsThatEveryBotHadFinished(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	whole := experiment("")
	c := &compare.Comparison{Level: whole.Level, Runs: 1000, Episodes: whole.Episodes, Seed: whole.Seed}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	bot := whole.Results[0].Bot
	ticks := 0
	err := c.Run(ctx, []compare.Bot{bot, bot}, func() {
		ticks++
		if ticks == 2*whole.Runs+1 {
			interrupt()
		}
	})
	if err != nil || c.Runs != whole.Runs || !cmp.Equal(c.Results[0], whole.Results[0]) {
		t.Errorf("%d runs, %v", c.Runs, err)
	}
}
