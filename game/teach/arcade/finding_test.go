package arcade_test

import (
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

func findingOf(id string, d arcade.Design) arcade.Finding {
	return testkit.Must(arcade.Find(id).Try(d, arcade.Seed)).Finding
}

func TestAFindingNamesWhatIsWrongWithTheDesign(t *testing.T) {
	const snakeSenses, joints = "ahead,sides,smell", "shoulder,elbow"
	for _, test := range []struct {
		id     string
		design arcade.Design
		kind   arcade.FindingKind
		words  string
	}{
		{"follow-your-nose", design("cell,apple", 20_000, nil), arcade.TooManyRows, "10,000 rows"},
		{"what-you-pay-for", design(snakeSenses, 5000, dials{"apple": 1, "crash": 0, "step": -1}), arcade.WellPaid, "would be paid only"},
		{"what-you-pay-for", design(snakeSenses, 5000, dials{"apple": 1, "crash": -1, "step": 0.1}), arcade.WellPaid, "score nothing"},
		{"what-you-pay-for", design(snakeSenses, 5000, dials{"apple": 0, "crash": 0, "step": 0}), arcade.WellPaid, "paid the same"},
		{"featherweight", design("height:4", 1000, nil), arcade.TooFewSenses, "one row"},
		{"featherweight", design("offset:4", 5000, nil), arcade.StarMissing, "4 rows, and a star needs 2 or fewer. I practised for 5,000"},
		{"needles-eye", design("offset:32,distance:2", 5000, nil), arcade.StillImproving, "went on to 20,000 moves"},
		{"patience", design(joints, 10_000, dials{"gamma": 0.8}), arcade.StarMissing, "only 11.8"},
		{"patience", design(joints, 10_000, dials{"gamma": 0.999}), arcade.StillImproving, "true size"},
		{"curiosity", design(joints, 5000, dials{"epsilon": 0}), arcade.Incurious, "hardly tried"},
	} {
		t.Run(test.id, func(t *testing.T) {
			t.Parallel()
			finding := findingOf(test.id, test.design)
			if finding.Kind != test.kind || !strings.Contains(finding.Line, test.words) {
				t.Errorf("%v is told: %s. %s", test.design, finding.Title, finding.Line)
			}
		})
	}
}

func checkShareARow(t *testing.T, twins [2]arcade.Twin) {
	t.Helper()
	row := twins[0].State
	if twins[1].State != row || twins[0].Simulation.State() != row || twins[1].Simulation.State() != row {
		t.Errorf("the twins are in different rows: %+v", twins)
	}
	if twins[0].Action == twins[1].Action {
		t.Error("the twins need the same move")
	}
}

func TestEachOfAStarvingSnakesTwinsIsOneMoveFromItsApple(t *testing.T) {
	twins := findingOf("follow-your-nose", design("ahead,sides", 20_000, nil)).Twins
	checkShareARow(t, twins)
	for _, twin := range twins {
		game := world.EpisodeOf(twin.Simulation).(*snake.Episode)
		if game.CellAfter(twin.Action) != game.Apple {
			t.Errorf("action %d misses the apple in %+v", twin.Action, game)
		}
	}
}

// canLast tries every way for a bird to go on. In still air a copy of it is a game of its own.
func canLast(bird flap.Episode, action, moves int) bool {
	if bird.Step(action).Terminated {
		return false
	}
	return moves == 1 || canLast(bird, flap.Glide, moves-1) || canLast(bird, flap.Flap, moves-1)
}

func TestEachOfABirdsTwinsIsDoomedByTheOthersMove(t *testing.T) {
	const moves = 10 // as the finding says
	for _, senses := range []string{"height:16", "offset:2", "gap:4,climb:2"} {
		twins := findingOf("needles-eye", design(senses, 5000, nil)).Twins
		checkShareARow(t, twins)
		for i, twin := range twins {
			bird := *world.EpisodeOf(twin.Simulation).(*flap.Episode)
			if !canLast(bird, twin.Action, moves) || canLast(bird, twins[1-i].Action, moves) {
				t.Errorf("with %s, twin %d does not need its move", senses, i)
			}
		}
	}
}
