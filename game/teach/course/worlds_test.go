package course_test

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/internal/testkit"
)

// worlds name the lessons in testdata/worlds, whose levels have no map.
var worlds = []string{"blackjack", "bandit", "rules"}

func worldLesson(name string) *course.Lesson {
	text := testkit.Must(os.ReadFile("testdata/worlds/" + name + ".toml"))
	return testkit.Must(course.Read(name, strings.NewReader(string(text))))
}

func TestALessonWithNoMapIsPlayedWhole(t *testing.T) {
	for _, name := range worlds {
		t.Run(name, func(t *testing.T) {
			lesson := worldLesson(name)
			for seed := range uint64(3) {
				showAll(t, lesson, seed)
			}
			for index, step := range lesson.Steps {
				s := settle(course.Begin(lesson, index, course.Record{Seed: 1}))
				s.Try()
				if step.Goal != "" && !settle(s).Missed {
					t.Errorf("the goal of step %d is met with nothing changed", index+1)
				}
			}
		})
	}
}

func TestOnlyLegalMovesAreMadeAndAnyActionIsRecorded(t *testing.T) {
	s := settle(course.Begin(worldLesson("rules"), 0, course.Record{}))
	for _, action := range []int{-1, 0, 12} {
		if s.Move(action) {
			t.Errorf("action %d was taken", action)
		}
	}
	for _, action := range []int{2, 11, 10} {
		s.Move(action)
		if action != 2 {
			s.WriteNote(+1)
		}
	}
	_, record := settle(s).Bookmark()
	if s.Phase != course.Concluded || !strings.Contains(record, `"moves":"2(11)+(10)+"`) {
		t.Errorf("it is in phase %v, with the record %s", s.Phase, record)
	}
	wantSameScreen(t, reopened(s), s)
}

func TestBlackjacksStartIsTheMeanOverAllDeals(t *testing.T) {
	text := "title = 'T'\n[[step]]\nlevel = 'blackjack'\nsay = 'S'\nhint = 'H'\nthen = 'T'\n" +
		"claim = 'true_start == best'\n"
	s := settle(course.Begin(testkit.Must(course.Read("a.toml", strings.NewReader(text))), 0, course.Record{}))
	s.Try()
	if !settle(s).ClaimHolds() {
		t.Error(s.Fill("the start is worth {true_start}, and perfect play scores {best}"))
	}
}

func TestASumOnTheBanditIsOfThePlayersOwnPull(t *testing.T) {
	s := settle(course.Begin(worldLesson("bandit"), 0, course.Record{Seed: 4}))
	for machine := range 5 {
		s.Move(machine)
	}
	paid := s.Run.Last().Reward
	settle(s).Next()
	settle(s).AnswerSum(math.Round(paid*100) / 100) // the machine was new, so its note was 0
	if settle(s).Phase != course.Concluded {
		t.Errorf("%v was paid: %s", paid, s.Speech())
	}
}

func TestWhatNeedsAMapIsRefusedWithItsStep(t *testing.T) {
	const words = "say = 'S'\nhint = 'H'\nthen = 'T'\n"
	const start = sound + "[[step]]\nlevel = 'blackjack'\n" + words
	const choice = "{ say = 'S', when = 'wins > 0', reply = 'R', at = [0, 0] }"
	const coin = "dials = [{ name = 'coin', label = 'L', stops = [1] }]\ngoal = 'best > 0'\nretry = 'R'\nanswer = { coin = 1 }"
	for more, want := range map[string]string{
		"walk = 'R'":             `step 2: a walk needs a map, and the level "Blackjack" has none`,
		"show = 'fog'":           "step 2: fog needs a map",
		"show_after = 'fog'":     "step 2: fog needs a map",
		"set = { slip = 0.5 }":   "step 2: setting slip needs a map",
		"set = { goal = 2 }":     "step 2: setting goal needs a map",
		"number = 'edge'":        "step 2: the fact edge needs a map",
		"number = 'through_0_0'": "step 2: the fact through_0_0 needs a map",
		"number = 'bot_prize'":   "step 2: the fact bot_prize follows the route from the start",
		coin:                     "step 2: a coin needs a map",
		"choices = [" + choice + ", " + choice + "]":                 "step 2: a choice with at needs a map",
		"[[step]]\nlevel = 'maze'\nnumber = 'before_edge'\n" + words: "step 3: the fact before_edge needs a map",
	} {
		_, err := course.Read("a.toml", strings.NewReader(start+more))
		testkit.WantError(t, err, want)
	}
	_, err := course.Read("a.toml", strings.NewReader(sound+"show = 'fog'\n[[step]]\nlevel = 'bandit'\n"+words))
	testkit.WantError(t, err, "step 2: the fog of an earlier step needs a map")
}

func TestTheBracketsOfALongFileOfRulesAreNotTakenForKeys(t *testing.T) {
	const states = 2000
	var rows []string
	for state := range states - 1 {
		rows = append(rows, "[[[1, "+strconv.Itoa(state+1)+", 1, true]]]")
	}
	rules := fmt.Sprintf(`{"states": %d, "actions": 1, "starts": [[0, 1]], "max_steps": 5, "P": [%s, []]}`,
		states, strings.Join(rows, ",\n"))
	if _, err := course.Read("a.toml", strings.NewReader(sound+"[levels]\nmaze = '''"+rules+"'''")); err != nil {
		t.Error(err)
	}
	_, err := course.Read("a.toml", strings.NewReader(sound+"# '''\n"+strings.Repeat("a = 1\n", 4000)))
	testkit.WantError(t, err, "more than 3000 keys")
}
