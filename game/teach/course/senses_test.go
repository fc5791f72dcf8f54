package course_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/snake"
)

func stateChapterAt(step int, seed uint64) *course.Session {
	return settle(course.Begin(course.Named("state"), step-1, course.Record{Seed: seed}))
}

// otherCrowd trains ten bots as a step of that chapter does its own, on other seeds. It returns
// them and their mean score.
func otherCrowd(s *course.Session, seed uint64) (bots []*training.Run, apples float64) {
	bots = testkit.Must(training.NewCrowd(s.Run.Level, s.Run.Plan(), seed, 10)).Bots()
	_ = practice.New(s.Playback.Plan, bots).Finish(nil) // with no pause, nothing can stop it
	for _, bot := range bots {
		apples += testkit.Must(bot.Score(bot.Mind.Q, nil)).Mean / float64(len(bots))
	}
	return bots, apples
}

// The chapter's own crowd is one sample.
func TestWhatTheChapterSaysOfStatesHoldsForOtherCrowds(t *testing.T) {
	byCell := stateChapterAt(3, 1)
	byMap := stateChapterAt(4, 1)
	bySmell := stateChapterAt(6, 1)
	for _, seed := range []uint64{100, 200, 300} {
		bots, apples := otherCrowd(byCell, seed)
		if coverage := bots[0].Coverage(); apples >= 2 || coverage.Untried() > 0 {
			t.Errorf("seed %d, by its cell: %.1f apples, %+v", seed, apples, coverage)
		}
		bots, apples = otherCrowd(byMap, seed)
		if coverage := bots[0].Coverage(); apples >= 2 || coverage.Untried() < coverage.Rows/3 || coverage.Hardly < coverage.Tried*9/10 {
			t.Errorf("seed %d, by the map: %.1f apples, %+v", seed, apples, coverage)
		}
		bots, apples = otherCrowd(bySmell, seed)
		test := bots[0].TestEpisode(bots[0].Mind.Q)
		test.Finish()
		if apples <= 5 || !test.Last.Terminated || test.Last.Won {
			t.Errorf("seed %d, by smell: %.1f apples, and it ends with %+v", seed, apples, test.Last.Move)
		}
	}
}

func TestShowMePlaysAWorldWithNoModel(t *testing.T) {
	for seed := range uint64(10) {
		s := stateChapterAt(5, seed)
		s.Next()
		if settle(s).Missed || s.Err != nil || s.Fill("{scored}") != "3" {
			t.Errorf("seed %d: %s apples, %v", seed, s.Fill("{scored}"), s.Err)
		}
	}
}

func TestAGameOfSnakeInALessonOutlastsAReload(t *testing.T) {
	s := stateChapterAt(1, 7)
	for range 5 { // into the hedge
		s.Move(snake.GoOn)
	}
	if s.Number() != "39" {
		t.Errorf("it crashed from the last cell of row 4, and shows row %s", s.Number())
	}
	s.Move(snake.TurnLeft)
	again := reopened(s)
	if !again.AwaitsMoves() || len(again.Returns) != 1 || again.Number() != "27" || again.Run.Human.Score() != s.Run.Human.Score() {
		t.Errorf("it has %d games, and is in row %s", len(again.Returns), again.Number())
	}
}

const stepWords = "say = 'S'\nhint = 'H'\nthen = 'T'\n"

func lessonOn(level, more string) (*course.Lesson, error) {
	text := fmt.Sprintf("title = 'T'\n[[step]]\nlevel = '%s'\n%s%s", level, stepWords, more)
	return course.Read("a.toml", strings.NewReader(text))
}

func TestATeachersLessonIsPlayedOnEachWorldWithSenses(t *testing.T) {
	const steps = "show = 'senses'\nuntil = 'games >= 1'\nnumber = 'scored'\n" +
		"[[step]]\ntrain_moves = 300\nclaim = 'train == 300 and tried > 0 and usual_won >= 0'\nnumber = 'usual_score'\n" + stepWords +
		"[[step]]\ntrain = 3\nexplore = true\nnumber = 'bot_score'\n" + stepWords
	for _, level := range []string{"snake", "flap", "pole", "crawler"} {
		t.Run(level, func(t *testing.T) { showAll(t, testkit.Must(lessonOn(level, steps)), 1) })
	}
}

func TestPracticeInMovesIsExactlyThatLong(t *testing.T) {
	s := settle(course.Begin(testkit.Must(lessonOn("snake", "train_moves = 1234\nnumber = 'usual_score'")), 0, course.Record{}))
	s.Try()
	for _, bot := range settle(s).Playback.Bots {
		if bot.Steps() != 1234 {
			t.Fatalf("a bot has made %d moves", bot.Steps())
		}
	}
}

func TestADialTurnsAnOptionOfTheWorld(t *testing.T) {
	const step = "train_moves = 5000\ngoal = 'bot_score > 3'\nretry = 'R'\nset = { option_apple = -1 }\nanswer = { option_apple = 1 }\n" +
		"dials = [{ name = 'option_apple', label = 'An apple pays', stops = [-1, 1] }]"
	s := settle(course.Begin(testkit.Must(lessonOn("snake", step)), 0, course.Record{Seed: 1}))
	s.Try()
	if !settle(s).Missed {
		t.Error("it eats apples that cost")
	}
	s.SetDial("option_apple", 1)
	s.Try()
	if settle(s).Missed {
		t.Error("it eats none that pay")
	}
}

func TestWhatNeedsAModelIsRefusedWithItsStep(t *testing.T) {
	for more, want := range map[string]string{
		"until = 'moved > 1'\nnotes = true":                       `step 1: notes needs a Model, which lists every outcome of every move, and the level "Snake" has none`,
		"train = 1\ngoal = 'lit > 0'\nbuild = 'r'":                "step 1: build needs a Model",
		"number = 'true_start'":                                   "step 1: the fact true_start needs a Model",
		"number = 'bot_wins'":                                     "step 1: the fact bot_wins needs a Model",
		"number = 'usual_learned'":                                "step 1: the fact usual_learned needs a Model",
		"number = 'option_wind'":                                  "step 1: the fact option_wind is no option",
		"set = { option_rocks = 99 }":                             "must be from 0 to 20",
		"show = 'senses'\n[[step]]\nlevel = 'maze'\n" + stepWords: "step 2: it shows senses",
	} {
		_, err := lessonOn("snake", more)
		testkit.WantError(t, err, want)
	}
	_, err := course.Read("a.toml", strings.NewReader("ends_in = 'pub'\n"+sound))
	testkit.WantError(t, err, "must be puzzles or arcade")
}
