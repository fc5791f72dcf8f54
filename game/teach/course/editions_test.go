package course_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/teach/course"
)

func resumed(id string, step int, record string) *course.Session {
	return settle(course.Begin(course.Named(id), step, course.ReadRecord(record, 0)))
}

func TestAnOldRecordKeepsItsPlaceAndOnlyTheWorkThatStillFits(t *testing.T) {
	for release, record := range map[string]string{
		"first": `{"seed":"7","deeds":[{},{"set":{"planning":20}},{},{}]}`,
		"later": `{"seed":"7","deeds":[{"guessed":3,"tried":true,"done":true},{"set":{"planning":20},"tried":true,"done":true},` +
			`{"picked":0,"tried":true,"done":true},{"guessed":15,"tried":true,"hinted":true,"done":true}],"now":{"step":4,"tried":true,"done":true}}`,
	} {
		s := resumed("imagination", 4, record)
		for _, index := range []int{4, 3} {
			if s.StepIndex != index || s.Begun() || s.Hinted() || s.Missed || s.Phase != course.Acting {
				t.Errorf("%s: step %d is not fresh: %v", release, index+1, screenOf(s)[:3])
			}
			s = settle(s.Back())
		}
		if s.Phase != course.Concluded {
			t.Errorf("%s: the prediction is lost", release)
		}
		s = reopened(settle(s.Back()))
		if s.Phase != course.Concluded || s.DialValue("planning") != 20 {
			t.Errorf("%s: the dial is lost: %v", release, screenOf(s)[:4])
		}
		s = settle(s.Back())
		if !s.AwaitsMoves() || len(s.Moves) > 0 {
			t.Errorf("%s: the walk was made for the player", release)
		}
	}
}

func TestWorkOnARewrittenStepIsKept(t *testing.T) {
	s := resumed("cliff", 2, `{"seed":"7","deeds":[{"moves":"3222222222221","done":true}],"now":{"step":2,"guessed":7,"tried":true,"done":true}}`)
	if s.Begun() || s.Missed {
		t.Fatal("an old guess was taken for a try")
	}
	s.SetDial("epsilon", 0.1)
	s.Try()
	if settle(s).Phase != course.Concluded {
		t.Fatal(s.Verdict())
	}
	wantSameScreen(t, reopened(s), s)
}

func TestAChapterThatWasFinishedLeadsOnToItsNewSteps(t *testing.T) {
	s := resumed("rule", 4, `{"seed":"7","now":{"step":4,"moves":"22222222","done":true}}`)
	if s.StepIndex != 4 || s.Phase != course.Concluded || len(s.Returns) != 2 {
		t.Fatal(screenOf(s))
	}
	s.Next()
	if !settle(s).AwaitsMoves() || s.Begun() {
		t.Error(screenOf(s))
	}
}
