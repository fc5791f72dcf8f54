package views_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

func TestANewBotHasNoValueAndNoChoiceAnywhere(t *testing.T) {
	for _, name := range []string{"taxi", "gambler", "blackjack", "bandit", "random-walk", "lake-slippery"} {
		wantBlank(t, testkit.Builtin(name), levels.Recipe{})
	}
	for _, kind := range learner.Kinds() {
		wantBlank(t, testkit.Builtin("lake"), levels.Recipe{Agent: kind.Name, Values: levels.Values{"initial": 2}})
	}
}

func wantBlank(t *testing.T, level levels.Level, recipe levels.Recipe) {
	t.Helper()
	run := testkit.Must(training.Begin(level, recipe, 1))
	opinion := view.NewMoment(new(workspace.Fog).SightOf(run), view.Values, 0).Opinions()[0]
	for _, state := range run.World.Reachable() {
		choice, _ := view.Choice(opinion, run.World, state)
		if run.World.Playable(state) && (choice != view.None || !view.IsBlank(opinion, state)) {
			t.Errorf("%s on %s shows state %d", run.Kind.Name, level.Name, state)
			return
		}
	}
}
