package course_test

import (
	"math"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

// atTheTarget makes some moves in the chapter on the rule, and goes on to the first of its sums.
func atTheTarget(actions ...int) *course.Session {
	const stepOfTheMove = 5
	s := course.Begin(course.Named("rule"), stepOfTheMove, course.Record{Seed: 1})
	for _, action := range actions {
		settle(s).Move(action)
	}
	settle(s).Next()
	return settle(s)
}

func TestThePlayerWorksOutTheUpdateOfTheirOwnMove(t *testing.T) {
	for _, actions := range [][]int{
		{world.Right, world.Right, world.Right},
		{world.Right, world.Left, world.Up, world.Right, world.Down, world.Right, world.Left, world.Right},
	} {
		s := atTheTarget(actions...)
		w, ok := s.Working()
		move := s.Run.Last()
		if !ok || w.Reward != move.Reward || w.BestNext != s.Run.Mind.Q.Max(move.Next) {
			t.Fatalf("%+v is not the update of %+v", w, move)
		}
		target := w.Reward + w.Gamma*w.BestNext
		s.AnswerSum(target)
		settle(s).Next()
		if !settle(s).HoldsBackUpdate() || s.TableBeforeUpdate().At(move.State, move.Action) != w.Old {
			t.Error("the board gives the new value away")
		}
		updated := w.Old + w.Alpha*(target-w.Old)
		s.AnswerSum(updated)
		if !settle(s).Ended() || s.AnswerShown() || s.HoldsBackUpdate() {
			t.Error(screenOf(s))
		}
		if got := s.Run.Mind.Q.At(move.State, move.Action); math.Abs(got-updated) > 1e-9 {
			t.Errorf("the player has %v, and the bot %v", updated, got)
		}
	}
}

func TestAWrongAnswerGetsHelpThatIsTrueOfIt(t *testing.T) {
	s := atTheTarget(world.Right, world.Right, world.Right)
	wantHelp := func(helps map[float64]string) {
		for answer, want := range helps {
			s.AnswerSum(answer)
			help, _ := settle(s).Verdict()
			if !s.AwaitsSum() || !strings.Contains(help, want) {
				t.Errorf("%v: %s", answer, help)
			}
		}
	}
	// The target is 2 + 0.9 × 5.
	wantHelp(map[float64]string{
		7: "no γ", 4.5: "add the reward", 6.3: "shrinks the reward", 14.5: "adds before", 2: "reward alone", 5.5: "the gap", 77: "Not quite",
	})
	s.AnswerSum(6.5)
	settle(s).Next()
	settle(s)
	// The new value is 1 + 0.5 × (6.5 − 1).
	wantHelp(map[float64]string{
		6.5: "all the way", 5.5: "is the gap", 2.75: "the nudge", 4.25: "whole target", 8.25: "adds before", 1: "is the old note", 77: "Not quite",
	})
}

func TestBestNextIsDefinedEvenIfItsStepIsMetAlready(t *testing.T) {
	s := settle(course.Begin(course.Named("rule"), 0, course.Record{}))
	s.Build("r + best")
	settle(s).Next()
	if settle(s).Phase != course.Concluded || !strings.Contains(s.Speech(), "the best note in the cell that a move leads to") {
		t.Error(s.Phase, s.Speech())
	}
}

func TestShowMeDoesNotPraiseAFailure(t *testing.T) {
	for _, task := range []string{
		"goal = 'prize > 9'\nretry = 'R'\nanswer = { gamma = 0.5 }\ndials = [{ label = 'L', name = 'gamma', stops = [0.5, 1] }]",
		"train = 5\ngoal = 'lit > 99'\nbuild = 'r'",
		"until = 'slips >= 1'",
	} {
		lesson := testkit.Must(course.Read("a.toml", strings.NewReader(sound+task)))
		shown := settle(course.Begin(lesson, 0, course.Record{}))
		shown.Next()
		for _, s := range []*course.Session{settle(shown), reopened(shown)} {
			_, praised := s.Verdict()
			if praised || !s.Ended() || !strings.Contains(s.Speech(), "did not manage") {
				t.Errorf("%s: %v", task, screenOf(s)[:2])
			}
		}
	}
}

func TestEverySettingThatMeetsAGoalBearsOutItsClaim(t *testing.T) {
	for _, lesson := range course.Chapters() {
		for index, step := range lesson.Steps {
			if len(step.Dials) == 0 || step.Claim == "" {
				continue
			}
			for _, setting := range settingsOf(step.Dials, 0) {
				s := settle(course.Begin(lesson, index, course.Record{}))
				setDials(s, setting)
				s.Try()
				if !settle(s).Missed && !s.ClaimHolds() {
					t.Errorf("%s, step %d, at %v", lesson.ID, index+1, setting)
				}
			}
		}
	}
}
