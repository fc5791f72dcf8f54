package world_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/world"
)

// steadyReading is an episode in which every sense reads one number.
type steadyReading struct {
	world.Episode
	reading float64
}

func (s steadyReading) Read(int) float64 { return s.reading }

func TestAReadingFallsBetweenItsBinsEdgesOrJoinsAnOuterBin(t *testing.T) {
	const rounding = 1e-12
	property.Check(t, func(t *rapid.T) {
		sensor := world.Sensor{Sense: world.Sense{Low: -1, High: 3}, Values: rapid.IntRange(2, 50).Draw(t, "bins")}
		reading := rapid.Float64Range(-10, 10).Draw(t, "reading")
		bin := sensor.Value(steadyReading{reading: reading})
		tooLow := bin > 0 && reading < sensor.Edge(bin)-rounding
		tooHigh := bin < sensor.Values-1 && reading > sensor.Edge(bin+1)+rounding
		if bin < 0 || bin >= sensor.Values || tooLow || tooHigh {
			t.Fatalf("it is in bin %d", bin)
		}
	})
}

func TestAStateIsItsSensesWithTheFirstMostSignificant(t *testing.T) {
	rules := flap.NewRules()
	rules.Senses = world.Picks{{Name: "height", Bins: 3}, {Name: "distance", Bins: 5}}
	w := world.New(rules)
	const middleHeight, farthest = 1, 4
	state := w.NewGame(learner.NewRand(1, 0)).State
	if state != middleHeight*5+farthest || world.Rows(rules.SenseList(), rules.Senses) != 15 {
		t.Errorf("the first state is %d", state)
	}
}

func TestPicksAreReadAsTheyAreWritten(t *testing.T) {
	for _, picks := range []world.Picks{{}, {{Name: "ahead"}}, {{Name: "angle", Bins: 6}, {Name: "spin"}}} {
		read, err := world.ParsePicks(picks.String())
		if err != nil || !slices.Equal(read, picks) {
			t.Errorf("%v came back as %v (%v)", picks, read, err)
		}
	}
}

func TestOnlySensesAndOptionsThatAWorldHasAreAllowed(t *testing.T) {
	wind := world.Picks{{Name: "wind"}}
	for _, test := range []struct {
		senses  world.Picks
		options world.Options
		allowed bool
	}{
		{senses: wind, options: world.Options{"wind": 0.01}, allowed: true},
		{senses: wind},
		{senses: world.Picks{{Name: "gap"}, {Name: "gap"}}},
		{senses: world.Picks{{Name: "gap", Bins: 1000}, {Name: "height", Bins: 1000}}},
		{options: world.Options{"rocks": 1}},
		{options: world.Options{"clearance": 5}},
		{options: world.Options{"clearance": math.NaN()}},
	} {
		rules := flap.NewRules()
		rules.Senses = test.senses
		rules.Options = test.options
		err := rules.CheckValues()
		if (err == nil) != test.allowed {
			t.Errorf("%+v gives %v", test, err)
		}
	}
}
