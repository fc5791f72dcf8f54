package arcade_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

// longestLine is about what a phone's bubble holds, in characters.
const longestLine = 210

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
		{"follow-your-nose", design("ahead,smell", 20_000, nil), arcade.StarMissing, "one more sense"},
		{"what-you-pay-for", design(snakeSenses, 5000, dials{"apple": 1, "crash": 0, "step": -1}), arcade.WellPaid, "would be paid only"},
		{"what-you-pay-for", design(snakeSenses, 5000, dials{"apple": 1, "crash": -1, "step": 0.1}), arcade.WellPaid, "score nothing"},
		{"what-you-pay-for", design(snakeSenses, 5000, dials{"apple": 0, "crash": 0, "step": 0}), arcade.WellPaid, "paid the same"},
		{"featherweight", design("none", 1000, nil), arcade.WrongSenses, "no senses"},
		{"featherweight", design("height:4", 1000, nil), arcade.TooFewSenses, "something that I cannot sense"},
		{"featherweight", design("offset:4", 5000, nil), arcade.StarMissing, "4 rows, and a star needs 2 or fewer. I practised for 5,000"},
		{"needles-eye", design("offset:32,distance:2", 5000, nil), arcade.StillImproving, "went on to 20,000 moves"},
		{"needles-eye", design("offset:16", 20_000, nil), arcade.TooFewSenses, "one bin of Offset"},
		{"needles-eye", design("offset:16,climb:4", 20_000, nil), arcade.TooFewSenses, "one bin of Offset"},
		{"shoved-about", design("offset:16", 20_000, dials{"alpha": 1}), arcade.WrongSetting, "Learning rate"},
		{"a-broken-gauge", design("angle:8", 20_000, nil), arcade.TooFewSenses, "a motion that I cannot sense"},
		{"nine-rows", design("angle:3,spin:3", 20_000, nil), arcade.BadlyCut, "bins of Angle"},
		{"nine-rows", design("angle:2,spin:4", 20_000, nil), arcade.BadlyCut, "bins of Spin"},
		{"learn-to-walk", design(joints, 10_000, dials{"gamma": 0.8, "epsilon": 0.5}), arcade.StarMissing, "only 11.8"},
		{"learn-to-walk", design(joints, 10_000, dials{"gamma": 0.9, "epsilon": 0.1}), arcade.Incurious, "kept to what I knew"},
		{"learn-to-walk", design(joints, 3000, dials{"gamma": 0.9, "epsilon": 1}), arcade.WrongSetting, "less curiosity"},
		{"uphill", design(joints, 2000, dials{"alpha": 0.1, "gamma": 0.9, "epsilon": 0.5}), arcade.StillImproving, "Learning rate"},
		{"no-dice", design(joints, 20_000, dials{"gamma": 0.9, "step": 0.2}), arcade.Incurious, "worth 0"},
		{"no-dice", design(joints, 20_000, dials{"gamma": 0.9, "step": -1}), arcade.StillImproving, "far to sink"},
	} {
		t.Run(test.id, func(t *testing.T) {
			t.Parallel()
			finding := findingOf(test.id, test.design)
			if finding.Kind != test.kind || !strings.Contains(finding.Line, test.words) || utf8.RuneCountInString(finding.Line) > longestLine {
				t.Errorf("%v is told: %s. %s", test.design, finding.Title, finding.Line)
			}
		})
	}
}

func TestNoAdviceLeadsAwayFromAStar(t *testing.T) {
	atTheLimitOfMoves := findingOf("needles-eye", design("offset:24,climb:4", 20_000, nil))
	if strings.Contains(atTheLimitOfMoves.Line, "practice") || strings.Contains(atTheLimitOfMoves.Line, "went on") {
		t.Error(atTheLimitOfMoves.Line)
	}
	pastTheLimitOfRows := findingOf("balancing-act", design("angle:4,spin:4", 10_000, nil))
	if !strings.Contains(pastTheLimitOfRows.Line, "bins of Angle") {
		t.Error(pastTheLimitOfRows.Line)
	}
}

func TestAPlayerWhoMakesTheChangeGetsTheScoreThatWasPromised(t *testing.T) {
	c := arcade.Find("nine-rows")
	promise := findingOf(c.ID, design("angle:3,spin:3", 20_000, nil)).Line
	result := testkit.Must(c.Try(design("angle:2,spin:3", 20_000, nil), arcade.Seed))
	score := coach.ScorePhrase(c.Level.Rules, result.Score)
	if !strings.Contains(promise, score) {
		t.Errorf("it gets %s, but was told: %s", score, promise)
	}
}

func TestASplitCrowdIsToldWhereNothingCanBeChanged(t *testing.T) {
	c := *arcade.Find("nine-rows")
	c.Senses = nil
	c.Opening = design("angle:2,spin:4", 20_000, nil)
	result := testkit.Must(c.Try(c.Opening, arcade.Seed))
	reached := 0
	for _, score := range result.Scores {
		if score >= c.Goals[0].Limit {
			reached++
		}
	}
	if !strings.HasPrefix(result.Finding.Line, fmt.Sprintf("%d of the 30 of us reach the goal", reached)) {
		t.Errorf("%d reach the goal, but the bot says: %s", reached, result.Finding.Line)
	}
}

func TestTwinsInTooWideABinArePartedByFinerBins(t *testing.T) {
	c := arcade.Find("needles-eye")
	finer := world.New(c.LevelFor(design("offset:32", 20_000, nil)).Rules)
	twins := findingOf(c.ID, design("offset:16", 20_000, nil)).Twins
	checkShareARow(t, twins)
	if finer.Sense(world.EpisodeOf(twins[0].Simulation)) == finer.Sense(world.EpisodeOf(twins[1].Simulation)) {
		t.Error("they still share a row")
	}
}

func checkShareARow(t *testing.T, twins [2]arcade.Twin) {
	t.Helper()
	if twins[0].Simulation == nil {
		t.Fatal("there are no twins")
	}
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
	const moves = 10 // as far as the search looks
	for _, senses := range []string{"height:16", "offset:2", "offset:16", "gap:4,climb:2"} {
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
