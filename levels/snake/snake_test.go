package snake_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

func begin(options world.Options, seed uint64) (*mdp.Game, *snake.Episode) {
	rules := snake.NewRules()
	rules.Options = options
	game := world.New(rules).NewGame(learner.NewRand(seed, 0))
	return game, world.EpisodeOf(game.Simulation).(*snake.Episode)
}

// blocked returns what the senses say of each action.
func blocked(e *snake.Episode) []bool {
	sides := int(e.Read(snake.SenseSides))
	return []bool{sides >= 2, e.Read(snake.SenseAhead) == 1, sides%2 == 1}
}

func TestItCrashesJustWhereItSensesABlockAndNothingOverlaps(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		growth := rapid.IntRange(0, 3).Draw(t, "growth")
		rocks := rapid.IntRange(0, 5).Draw(t, "rocks")
		game, e := begin(world.Options{"size": 6, "growth": float64(growth), "rocks": float64(rocks)}, rapid.Uint64().Draw(t, "seed"))
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, 2), 100, 100).Draw(t, "actions") {
			warnings := blocked(e)
			free := slices.Index(warnings, false)
			if warnings[action] && free >= 0 && game.Steps < 80 { // so that most games get somewhere
				action = free
			}
			warned := warnings[action]
			if warned && e.HasRoom(action) {
				t.Fatal("a blocked move has room")
			}
			move := game.Step(action)
			if e.Crashed != warned {
				t.Fatalf("warned: %v, but crashed: %v", warned, e.Crashed)
			}
			if move.Over() {
				return
			}
			cells := map[snake.Cell]bool{e.Apple: true}
			for _, cell := range slices.Concat(e.Body, e.Rocks) {
				cells[cell] = true
			}
			if len(cells) != 1+len(e.Body)+rocks || len(e.Body) > 3+growth*e.Apples || game.Return != game.Score() {
				t.Fatalf("an impossible game: %+v", e)
			}
		}
	})
}

func TestFollowingTheSmellReachesTheAppleAndGrows(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		game, e := begin(nil, rapid.Uint64().Draw(t, "seed"))
		for e.Apples == 0 {
			smell := int(e.Read(snake.SenseSmell))
			action := smell % 3 // left, level or right
			switch {
			case smell < 3: // ahead
				action = snake.GoOn
			case action == snake.GoOn: // straight behind
				action = snake.TurnLeft
			}
			if game.Step(action).Over() {
				t.Fatalf("it never got there: %+v", e)
			}
		}
		if len(e.Body) != 4 || game.Last.Reward != 1 {
			t.Fatalf("an apple paid %v, and left it %d long", game.Last.Reward, len(e.Body))
		}
	})
}

func TestTheCompassIgnoresWhichWayItFaces(t *testing.T) {
	const northEast, aheadLeft = 2, 0
	_, e := begin(nil, 1) // it faces east
	e.Apple = snake.Cell{Row: 0, Col: 9}
	if e.Read(snake.SenseCompass) != northEast || e.Read(snake.SenseSmell) != aheadLeft {
		t.Errorf("the compass reads %v, and the smell %v", e.Read(snake.SenseCompass), e.Read(snake.SenseSmell))
	}
}

func TestAHungryGameIsCutShort(t *testing.T) {
	game, e := begin(nil, 1)
	e.Apple = snake.Cell{}
	for !game.Last.Over() {
		game.Step(snake.TurnLeft)
	}
	if game.Steps != snake.Patience || !game.Last.Truncated {
		t.Errorf("it ended after %d steps, with %+v", game.Steps, game.Last)
	}
}
