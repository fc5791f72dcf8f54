package arcade_test

import (
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

// The slower terms of a challenge are in bench/arcade_test.go.

// openingFindings has what each opening design is there to show. A free play's may show anything.
var openingFindings = map[string]arcade.FindingKind{
	"follow-your-nose":    arcade.TooFewSenses,
	"lost-with-a-compass": arcade.TooFewSenses,
	"what-you-pay-for":    arcade.WellPaid,
	"crash-course":        arcade.TooManyRows,
	"boxed-in":            arcade.TooFewSenses,
	"featherweight":       arcade.TooFewSenses,
	"mental-arithmetic":   arcade.TooFewSenses,
	"needles-eye":         arcade.TooFewSenses,
	"shoved-about":        arcade.WrongSetting,
	"balancing-act":       arcade.TooFewSenses,
	"too-fine-to-learn":   arcade.TooManyRows,
	"nine-rows":           arcade.BadlyCut,
	"a-broken-gauge":      arcade.TooFewSenses,
	"learn-to-walk":       arcade.ShortSighted,
	"no-dice":             arcade.Incurious,
	"uphill":              arcade.StillImproving,
}

func TestEachOpeningFailsForItsReasonAndEachAnswerEarnsThreeStars(t *testing.T) {
	for _, c := range arcade.All() {
		t.Run(c.ID, func(t *testing.T) {
			t.Parallel()
			opening := testkit.Must(c.Try(c.Opening, arcade.Seed))
			if opening.Earned != [3]bool{} {
				t.Errorf("the opening passes, with %v", opening.Score)
			}
			if !c.Free && opening.Finding.Kind != openingFindings[c.ID] {
				t.Errorf("the opening is told: %s", opening.Finding.Line)
			}
			answer := testkit.Must(c.Try(c.Answer, arcade.Seed))
			if answer.Earned != [3]bool{true, true, true} || answer.Finding.Kind != arcade.AllStars {
				t.Errorf("the answer scores %v, and earns %v", answer.Score, answer.Earned)
			}
			if c.Free && world.RoundScore(answer.Score) != c.Record {
				t.Errorf("the house scores %v, and its record is %v", world.RoundScore(answer.Score), c.Record)
			}
		})
	}
}

func TestEveryGoalOfRowsOrMovesCanBeMissed(t *testing.T) {
	for _, c := range arcade.All() {
		for _, goal := range c.Goals {
			freeMoves := goal.Kind == arcade.MovesAtMost && float64(slices.Max(c.MoveStops)) <= goal.Limit
			freeRows := goal.Kind == arcade.RowsAtMost && (len(c.Senses) == 0 || float64(c.MostRows) <= goal.Limit)
			if freeMoves || freeRows {
				t.Errorf("%s gives a star away: %+v", c.ID, goal)
			}
		}
	}
}

func TestEachRegionIsOneWorldAndEndsInFreePlay(t *testing.T) {
	for _, region := range arcade.Campaign() {
		last := region.Challenges[len(region.Challenges)-1]
		for _, c := range region.Challenges {
			if c.Free != (c == last) || c.Level.Mechanics.ID() != last.Level.Mechanics.ID() {
				t.Errorf("%s is out of place in %s", c.ID, region.Title)
			}
		}
	}
}

func TestNextWalksThroughEveryChallenge(t *testing.T) {
	c := arcade.All()[0]
	for _, want := range arcade.All() {
		if c != want || arcade.Find(want.ID) != want {
			t.Fatalf("%s is not where it belongs", want.ID)
		}
		c = c.Next()
	}
	if c != nil || arcade.Find("no-such") != nil {
		t.Error("there is a challenge past the end, or one of an unknown ID")
	}
}

func TestEveryStopOfEveryDialMakesPlainQLearningOnASoundLevel(t *testing.T) {
	for _, c := range arcade.All() {
		if c.Brief == "" || c.Hint == "" || c.Moral == "" || c.Goals[0].Kind != arcade.ScoreAtLeast {
			t.Errorf("%s lacks its words, or a score to pass", c.ID)
		}
		designs := []arcade.Design{c.Opening}
		for _, dial := range c.Dials {
			for _, stop := range dial.Stops {
				design := c.Opening.Clone()
				design.Dials[dial.Name] = stop
				designs = append(designs, design)
			}
		}
		for _, design := range designs {
			checkIsPlain(t, c, design)
		}
	}
}

func checkIsPlain(t *testing.T, c *arcade.Challenge, design arcade.Design) {
	t.Helper()
	level := c.LevelFor(design)
	if err := level.Check(); err != nil {
		t.Errorf("%s with %v: %v", c.ID, design, err)
	}
	stated := level.Bot.Values
	plan := c.PlanFor(design)
	s := plan.Settings
	asStated := len(stated) == 4 && s.Alpha == stated["alpha"] && s.Gamma == stated["gamma"] && s.Epsilon == stated["epsilon"]
	constant := s.AlphaHold == 0 && s.EpsilonMin == s.Epsilon
	if plan.Check() != nil || plan.Agent != "q" || s.Initial != 0 || !asStated || !constant {
		t.Errorf("%s with %v has the plan %+v", c.ID, design, plan)
	}
}
