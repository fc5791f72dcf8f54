package course_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

func settle(p *course.Session) *course.Session {
	for p.Advance(1, time.Now().Add(time.Hour)) {
		continue
	}
	return p
}

// showAll has each step shown, and fails unless every claim holds, every prediction has a
// right answer, and every answer meets its goal.
func showAll(t *testing.T, lesson *course.Lesson, seed uint64) {
	for p := settle(course.Begin(lesson, 0, course.Record{Seed: seed})); !p.Ended(); {
		if p.Phase == course.Concluded {
			p.Next()
		}
		say := settle(p).Speech()
		p.Next()
		verdict, _ := settle(p).Verdict()
		if seed == 0 {
			t.Logf("%s\n -> [%s] %s %s", say, p.Number(), verdict, p.Speech())
		}
		if p.Err != nil || p.Missed || !p.ClaimHolds() || len(p.Step().Choices) > 0 && p.RightChoice() < 0 {
			t.Fatalf("seed %d, step %d: %s %s", seed, p.StepIndex+1, verdict, p.Speech())
		}
	}
}

func TestNobodyWatchesACrowdStandStill(t *testing.T) {
	p := settle(course.Begin(course.Named("imagination"), 1, course.Record{}))
	p.Try() // with no replays, no bot has learned the way
	seconds := 0.0
	for p.Advance(0.1, time.Now().Add(time.Hour)) {
		seconds += 0.1
	}
	// These are the show's own seconds, of which the practice takes three.
	if !p.Missed || seconds < 4 || seconds > 6 {
		t.Errorf("it is in phase %v after %.1f s", p.Phase, seconds)
	}
}

func TestEveryClaimHoldsOverManySeeds(t *testing.T) {
	for _, lesson := range course.Builtin() {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			// A crowd has the same seeds whatever the player's is, so only one bot's luck varies.
			seeds := uint64(2)
			if slices.Contains([]string{"be-the-bot", "notes", "ice", "rule"}, lesson.ID) {
				seeds = 100
			}
			for seed := range seeds {
				showAll(t, lesson, seed)
			}
		})
	}
}

func TestALessonFileOfTheFirstReleaseIsPlayedWhole(t *testing.T) {
	for _, name := range testkit.Must(filepath.Glob("testdata/v1/*.toml")) {
		showAll(t, testkit.Must(course.Read(name, bytes.NewReader(testkit.Must(os.ReadFile(name))))), 1)
	}
}

func TestACrowdsNumbersAreThoseOfTheBotsOnShow(t *testing.T) {
	p := settle(course.Begin(course.Named("explore"), 2, course.Record{Seed: 7}))
	p.Guess(0)
	far := 0
	for _, episode := range settle(p).Playback.Watched.Episodes {
		if episode.Over() && episode.Bot.World.Tiles[episode.Cell()] == 'b' {
			far++
		}
	}
	if far == 0 || p.Number() != strconv.Itoa(far) {
		t.Errorf("%d stand on the far prize, and it says %s", far, p.Number())
	}
}

func TestEachRuleIsToldWhatItDoes(t *testing.T) {
	for seed := range uint64(50) {
		for term, want := range map[string]string{
			"r": "Only the last move", "r + best": "keep growing", "best + r - old": "all at 1.00", "r - old + gamma*best": "just what its move is worth",
			"best - old": "no note above 0", "- r": "keep away", "gamma*r + gamma*best - old": "wrong sizes", "r / old": "ran away",
		} {
			p := settle(course.Begin(course.Named("rule"), 0, course.Record{Seed: seed}))
			p.Build(term)
			if verdict, _ := settle(p).Verdict(); !strings.Contains(verdict, want) {
				t.Errorf("seed %d, %s: %s", seed, term, verdict)
			}
		}
	}
}

func TestAMisleadingNoteIsNamedAndCanBeRubbedOut(t *testing.T) {
	p := settle(course.Begin(course.Named("notes"), 3, course.Record{}))
	for _, action := range []int{world.Left, world.Right, world.Down} {
		p.Move(action)
		p.WriteNote(1)
	}
	if verdict, _ := settle(p).Verdict(); !strings.Contains(verdict, "Left is not the best") || p.Phase != course.Acting {
		t.Fatal(verdict)
	}
	p.RubOut()
	if settle(p).Phase != course.Concluded {
		t.Error("it is still blocked")
	}
}

func TestNoGoalIsMetBeforeADialIsTurned(t *testing.T) {
	for _, lesson := range course.Builtin() {
		for index, step := range lesson.Steps {
			if step.Goal == "" {
				continue
			}
			p := settle(course.Begin(lesson, index, course.Record{Seed: 1}))
			p.Try()
			if verdict, _ := settle(p).Verdict(); !p.Missed || p.Err != nil || p.Phase != course.Acting {
				t.Errorf("%s, step %d: %s", lesson.ID, index+1, verdict)
			}
		}
	}
}

func TestBuiltinLessonsAreSoundAndBrief(t *testing.T) {
	for _, lesson := range course.Builtin() {
		if _, err := course.Read(lesson.ID, strings.NewReader(lesson.Text)); err != nil {
			t.Error(err)
		}
		for _, text := range regexp.MustCompile(`(?:say|hint|then|retry|reply) = "(.*?)"`).FindAllStringSubmatch(lesson.Text, -1) {
			if len(strings.Fields(text[1])) > 35 {
				t.Errorf("%s: %q is too long", lesson.ID, text[1])
			}
		}
	}
}

const sound = "title = 'T'\n[[step]]\nlevel = 'maze'\nsay = 'S'\nhint = 'H'\nthen = 'T'\n"

func TestAFaultyLessonIsRefusedWithItsPlace(t *testing.T) {
	dial := "goal = 'prize > 0'\nretry = 'R'\nanswer = { gamma = 0.5 }\ndials = [{ label = 'L', "
	for more, want := range map[string]string{
		"sya = 1":                                    `line 7, column 1: unknown key "step.sya"; a step's keys are level,`,
		"train = 'many'":                             "line 7, column 9: this value is a TOML string; it must be a whole number",
		"train_moves = 200001":                       "step 1: train_moves is 200001",
		"train = 1\ntrain_moves = 1":                 "not both",
		"show = 'senses'":                            "it shows senses, and the level",
		"set = { option_rocks = 1 }":                 "this world has none",
		"train = 10001":                              "step 1: train is 10001",
		"until = 'wins>=1'":                          "is no condition",
		"until = 'wins >= 1 and'":                    "is no condition",
		"until = 'wons >= 1'":                        `there is no fact "wons"`,
		"until = 'usual_won > 0'":                    "takes too long",
		"claim = 'before_wins > 0'":                  "needs a step before it",
		"show = 'all'":                               `it cannot show "all"`,
		"walk = 'RX'":                                "a walk is up to",
		"guess = { fact = 'wins', to = 3 }":          "a guess goes from",
		"guess = { to = 3, by = 1 }":                 "there is no fact",
		"until = 'crowd_wins > 0'":                   "known only after",
		"number = 'wons'":                            "there is no fact",
		"train = 1\ngoal = 'lit > 0'\nbuild = 'r +'": "r +►",
		"agent = 'deep'":                             `unknown agent "deep"`,
		"set = { tile_q = 1 }":                       `it cannot set "tile_q"`,
		"set = { coin = 99 }":                        "bare floor",
		"[[step]]\nlevel = 'nowhere'":                `step 2: the level "nowhere"`,
		"[levels]\nmaze = 'map = 1'":                 "step 1: in [levels], maze.toml: line 1",
		dial + "name = 'gamma', stops = [0.5, 2] }]": "with gamma at 2",
		dial + "name = 'gamma', stops = [1, 0] }]":   "in rising order",
	} {
		_, err := course.Read("a.toml", strings.NewReader(sound+more))
		testkit.WantError(t, err, "a.toml: ", want)
	}
}

func FuzzRead(f *testing.F) {
	for _, lesson := range course.Builtin() {
		f.Add([]byte(lesson.Text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		lesson, err := course.Read("a.toml", bytes.NewReader(data))
		if err != nil {
			return
		}
		p := course.Begin(lesson, 0, course.Record{Seed: 1})
		defer p.Stop()
		if p.Run == nil {
			t.Error("a sound lesson has no bot")
		}
	})
}

// settingsOf lists every way to set a step's dials, on a level with so many cells.
func settingsOf(dials []course.Dial, cells int) []map[string]float64 {
	if len(dials) == 0 {
		return []map[string]float64{{}}
	}
	stops := dials[0].Stops
	if dials[0].Name == course.Coin {
		stops = nil
		for cell := range cells {
			stops = append(stops, float64(cell))
		}
	}
	var settings []map[string]float64
	for _, stop := range stops {
		for _, setting := range settingsOf(dials[1:], cells) {
			setting[dials[0].Name] = stop
			settings = append(settings, setting)
		}
	}
	return settings
}

// setDials reports whether the level allows all of a setting.
func setDials(p *course.Session, setting map[string]float64) bool {
	for _, dial := range p.Step().Dials {
		allowed := p.SetDial(dial.Name, setting[dial.Name])
		if !allowed {
			return false
		}
	}
	return true
}

// A puzzle that nearly any setting solves would be no puzzle.
func TestMostSettingsOfAPuzzleMissItsGoal(t *testing.T) {
	for _, lesson := range course.Puzzles() {
		begin := func() *course.Session { return settle(course.Begin(lesson, 0, course.Record{Seed: 1})) }
		tries := 0
		met := 0
		for _, setting := range settingsOf(lesson.Steps[0].Dials, len(begin().Run.Level.Tiles)) {
			p := begin()
			allowed := setDials(p, setting)
			if !allowed {
				continue
			}
			p.Try()
			tries++
			if !settle(p).Missed {
				met++
			}
		}
		t.Log(lesson.ID, met, "of", tries)
		if met == 0 || 2*met > tries {
			t.Errorf("%s is solved by %d of %d settings", lesson.ID, met, tries)
		}
	}
}

func TestTheGuidesExampleIsSound(t *testing.T) {
	guide := string(testkit.Must(os.ReadFile("../../../docs/reference/lesson.md")))
	lesson := testkit.Must(course.Read("a.toml", strings.NewReader(regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(guide)[1])))
	p := settle(course.Begin(lesson, 1, course.Record{Seed: 1}))
	p.Next()
	if !settle(p).Ended() || p.Missed {
		t.Error("its answer misses its goal")
	}
}

func TestAWrongSumDoesNotShowTheRightOne(t *testing.T) {
	p := settle(course.Begin(course.Named("ice"), 3, course.Record{}))
	p.AnswerSum(9)
	if !settle(p).Missed || p.Number() != "?" {
		t.Error(p.Number())
	}
}

func TestARuleThatIsBeingShownCannotBeChanged(t *testing.T) {
	p := settle(course.Begin(course.Named("rule"), 3, course.Record{}))
	p.Next()
	p.Build("r")
	if settle(p).Rule() != p.Step().Build {
		t.Error(p.Rule())
	}
}

// The lesson's own crowd is one sample, and its words say what is usual.
func TestSevenOrEightOfThirtyUsuallyFallOffTheCliff(t *testing.T) {
	const bots = 1500
	s := settle(course.Begin(course.Named("cliff"), 2, course.Record{}))
	s.SetDial("epsilon", 0.1)
	crowd := testkit.Must(training.NewCrowd(s.Run.Level, s.Run.Plan(), 1, bots))
	playback := practice.New(s.Playback.Plan, crowd.Bots())
	playback.Begin()
	if err := playback.Finish(func() bool { return true }); err != nil {
		t.Fatal(err)
	}
	falls := 0.0
	for _, episode := range playback.Watched.Episodes {
		if episode.Fell {
			falls++
		}
	}
	usual := 30 * falls / bots
	if usual < 7 || usual > 8 {
		t.Errorf("%.1f of 30 fall", usual)
	}
}
