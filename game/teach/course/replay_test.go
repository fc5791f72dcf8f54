package course_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/levels/world"
)

// reopened returns the session that a reload would give.
func reopened(s *course.Session) *course.Session {
	step, record := s.Bookmark()
	return settle(course.Begin(s.Lesson, step, course.ReadRecord(record, 99)))
}

// screenOf lists all that the window would show of a session.
func screenOf(s *course.Session) []string {
	verdict, good := s.Verdict()
	step, record := s.Bookmark()
	return []string{
		fmt.Sprint("step and phase: ", s.StepIndex, s.Phase, s.Missed, s.Err, s.SolverStoodIn),
		fmt.Sprint("speech: ", s.Speech(), verdict, good, s.Number(), s.Display()),
		fmt.Sprint("help: ", s.Hinted(), s.AnswerShown(), s.Help()),
		fmt.Sprint("choices: ", s.Rule(), s.Run.Mind.Settings, s.Run.Level.Grid, s.Route),
		fmt.Sprint("moves: ", s.Moves, s.Returns, s.Run.Human.State),
		fmt.Sprint("playback: ", s.Playback.Phase, s.Playback.MovesShown, s.Playback.LastMove()),
		fmt.Sprint("notes: ", s.Notes.Rows()),
		fmt.Sprint("table: ", s.Run.Mind.Q.Rows()),
		fmt.Sprint("bookmark: ", step, record),
	}
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func wantSameScreen(t failer, got, want *course.Session) {
	t.Helper()
	wanted := screenOf(want)
	for i, line := range screenOf(got) {
		if line != wanted[i] {
			t.Fatalf("got  %.400s\nwant %.400s\nat the %s", line, wanted[i], wanted[len(wanted)-1])
		}
	}
}

// anyCommand gives a session a random command, and returns the session that is then in hand.
func anyCommand(t *rapid.T, s *course.Session) *course.Session {
	step := s.Step()
	commands := []string{"next", "next", "try", "hint", "back", "restart"}
	switch {
	case s.Phase == course.Asking:
		commands = append(commands, "predict", "predict", "predict")
	case s.AwaitsMoves():
		commands = append(commands, "move", "move", "move", "move", "note", "note", "rub out")
	case step.Goal != "" || step.Sum != "":
		commands = append(commands, "answer", "answer", "answer", "try")
	}
	switch rapid.SampledFrom(commands).Draw(t, "command") {
	case "next":
		s.Next()
	case "try":
		s.Try()
	case "hint":
		s.Hint()
	case "back":
		return s.Back()
	case "restart":
		return s.Restart()
	case "predict":
		s.Pick(rapid.IntRange(0, 2).Draw(t, "choice"))
		s.Guess(0.5)
	case "move":
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, s.Notes.Actions()-1), 1, 6).Draw(t, "actions") {
			s.Move(action)
		}
	case "note":
		s.WriteNote(rapid.IntRange(-1, 1).Draw(t, "note"))
	case "rub out":
		s.RubOut()
	case "answer":
		anyAnswer(t, s)
	}
	return s
}

func anyAnswer(t *rapid.T, s *course.Session) {
	step := s.Step()
	switch {
	case step.Build != "":
		s.Build(rapid.SampledFrom([]string{"r", "r + best", "r +", step.Build}).Draw(t, "rule"))
	case step.Sum != "":
		s.AnswerSum(rapid.SampledFrom([]float64{0, 0.6, 9}).Draw(t, "sum"))
	default:
		dial := rapid.SampledFrom(step.Dials).Draw(t, "dial")
		s.SetDial(dial.Name, rapid.SampledFrom(dial.Stops).Draw(t, "stop"))
	}
}

func TestABookmarkReturnsToJustWhatWasOnScreen(t *testing.T) {
	lessons := []*course.Lesson{worldLesson("bandit"), worldLesson("rules")}
	for _, id := range []string{"be-the-bot", "notes", "value", "explore", "ice", "rule", "reward", "coin"} {
		lessons = append(lessons, course.Named(id))
	}
	property.Check(t, func(t *rapid.T) {
		lesson := lessons[rapid.IntRange(0, len(lessons)-1).Draw(t, "lesson")]
		first := rapid.IntRange(0, len(lesson.Steps)-1).Draw(t, "first step")
		s := settle(course.Begin(lesson, first, course.Record{Seed: rapid.Uint64Range(0, 9).Draw(t, "seed")}))
		for range rapid.IntRange(1, 12).Draw(t, "commands") {
			s = anyCommand(t, settle(s))
			s.Advance(0.1, time.Now()) // the bookmark may be made in the middle of some work
			again := reopened(s)
			wantSameScreen(t, again, settle(s))
		}
	})
}

// atThirdStepOfNotes has done two steps by hand, and made a prediction in the third.
func atThirdStepOfNotes() *course.Session {
	s := settle(course.Begin(course.Named("notes"), 0, course.Record{Seed: 1}))
	moveAndNote(s, -1, world.Right, world.Right).Next()
	moveAndNote(s, +1, world.Right, world.Down, world.Right).Next()
	settle(s).Pick(1)
	return settle(s)
}

func moveAndNote(s *course.Session, note int, actions ...int) *course.Session {
	for _, action := range actions {
		settle(s).Move(action)
	}
	s.WriteNote(note)
	return settle(s)
}

func TestGoingBackAndOnAgainFindsTheLaterWork(t *testing.T) {
	want := atThirdStepOfNotes()
	for name, atFirstStep := range map[string]func(*course.Session) *course.Session{
		"only looked at": func(s *course.Session) *course.Session { return s },
		"done over alike": func(s *course.Session) *course.Session {
			return moveAndNote(reopened(s.Restart()), -1, world.Right, world.Right)
		},
	} {
		s := atFirstStep(reopened(atThirdStepOfNotes().Back().Back()))
		if s.StepIndex != 0 || s.Phase != course.Concluded {
			t.Fatalf("%s: it is at step %d in phase %v", name, s.StepIndex, s.Phase)
		}
		s.Next()
		settle(s).Next()
		if settle(s).Speech() != want.Speech() || !s.Picked(1) || len(s.Moves) != len(want.Moves) {
			t.Errorf("%s: %v", name, screenOf(s))
		}
	}
}

func TestAStepDoneOverDifferentlyClearsTheLaterOnes(t *testing.T) {
	s := settle(atThirdStepOfNotes().Back().Back().Restart())
	if s.Begun() || len(s.Moves) > 0 {
		t.Fatal("the step is not fresh")
	}
	moveAndNote(s, -1, world.Left, world.Right, world.Right).Next()
	if settle(s).StepIndex != 1 || s.Begun() {
		t.Error(screenOf(s))
	}
}

func TestAnEndedLessonReopensAtItsEnd(t *testing.T) {
	lesson := course.Named("notes")
	s := settle(course.Begin(lesson, len(lesson.Steps)-1, course.Record{}))
	s.Next()
	if !reopened(settle(s)).Ended() {
		t.Error(s.Bookmark())
	}
}

func TestARecordOfAnEarlierReleaseIsReplayed(t *testing.T) {
	// The second step's notes were written by Show me, which left no trace.
	record := course.ReadRecord(`{"seed":"7","deeds":[{"moves":"22-"},{"moves":"2"}]}`, 0)
	s := settle(course.Begin(course.Named("notes"), 2, record))
	const besidePit, besideGem = 1, 4
	notesKept := s.Notes.At(besidePit, world.Right) == -1 && s.Notes.At(besideGem, world.Right) == 1
	if !notesKept || len(s.Moves) != 3 || s.Phase != course.Asking || s.SolverStoodIn {
		t.Error(screenOf(s))
	}
	s = settle(s.Back())
	if s.Phase != course.Concluded {
		t.Error(screenOf(s))
	}
}

func TestARecordThatDoesNotFitItsLessonIsHarmless(t *testing.T) {
	const step = `"moves":"9(99)(x+","set":{"gamma":7},"rule":"r +","picked":9,"guessed":1,"sum":1,"tried":true`
	for _, lesson := range []*course.Lesson{course.Named("notes"), course.Named("rule"), course.Named("coin")} {
		for _, inHand := range []int{-1, 0, 2, 99} {
			text := fmt.Sprintf(`{"seed":"1","deeds":[{%s,"done":true}],"now":{"step":%d,%s}}`, step, inHand, step)
			s := settle(course.Begin(lesson, inHand, course.ReadRecord(text, 0)))
			if verdict, _ := s.Verdict(); s.Err != nil || strings.Contains(verdict, "You said") {
				t.Errorf("%s at %d: %v", lesson.ID, inHand, screenOf(s))
			}
		}
	}
}

func TestAPuzzleEarnsEveryStarUnlessShowMeSolvedIt(t *testing.T) {
	solved := func(help func(*course.Session)) *course.Session {
		s := settle(course.Begin(course.Named("coin"), 0, course.Record{}))
		help(s)
		s.SetDial(course.Coin, s.Step().Answer[course.Coin])
		s.Try()
		return reopened(settle(s))
	}
	alone := solved(func(*course.Session) {})
	got := fmt.Sprint(
		alone.Stars(),
		solved((*course.Session).Hint).Stars(),
		solved((*course.Session).Next).Stars(),
	)
	if got != "3 3 0" {
		t.Error(got)
	}
}
