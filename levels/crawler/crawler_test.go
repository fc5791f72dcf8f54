package crawler_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTheModelIsTheSimulationInEitherOrderOfSenses(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rules := crawler.NewRules()
		rules.Senses = rapid.Permutation(rules.Senses).Draw(t, "senses")
		rules.Options = world.Options{"slide": rapid.Float64Range(0, 0.1).Draw(t, "slide")}
		w := world.New(rules)
		game := w.NewGame(learner.NewRand(1, 0))
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, 3), 150, 150).Draw(t, "actions") {
			outcomes := w.AppendOutcomes(nil, game.State, action)
			move := game.Step(action)
			if len(outcomes) != 1 || outcomes[0].Next != move.Next || outcomes[0].Reward != move.Reward {
				t.Fatalf("the Model has %+v, and the game %+v", outcomes, move)
			}
		}
		if game.Score() != game.Return {
			t.Fatalf("it went %v, and was paid %v", game.Score(), game.Return)
		}
	})
}

func TestTheLongestCrawl(t *testing.T) {
	w := world.New(crawler.NewRules())
	best, err := exact.Perfect(w, w.StepLimit(), nil)
	if err != nil || math.Abs(best.Return-16.3337) > 0.00005 {
		t.Errorf("got %v (%v), want 16.3337", best.Return, err)
	}
}

func TestOneJointAloneGivesNoModel(t *testing.T) {
	rules := crawler.NewRules()
	rules.Senses = rules.Senses[:1]
	if world.New(rules).HasModel() {
		t.Error("it has a Model")
	}
}
