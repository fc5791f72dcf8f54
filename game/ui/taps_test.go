package ui

import (
	"fmt"
	"slices"
	"testing"
)

// testScreen runs a layout as the game does, and lists what was tapped.
type testScreen struct {
	Context
	layout func()
	tapped []string
}

var (
	upperRow = Rect{0, 0, 200, 40}
	lowerRow = Rect{0, 50, 200, 40}
)

// frame answers events, and lets a fiftieth of a second pass.
func (s *testScreen) frame(events ...Event) {
	screen := Rect{W: 400, H: 400}
	for _, event := range events {
		s.Begin(screen, 1, event)
		s.layout()
	}
	s.Advance(0.02)
	s.Begin(screen, 1, Event{})
	s.layout()
}

func (s *testScreen) wait(seconds float64) {
	for range int(seconds * 50) {
		s.frame()
	}
}

func (s *testScreen) button(r Rect, b Button) {
	if s.Press(r, b) {
		s.tapped = append(s.tapped, b.Label)
	}
}

func (s *testScreen) board() {
	if s.Area("Board", s.Screen).Tapped {
		s.tapped = append(s.tapped, "Board")
	}
}

func (s *testScreen) want(t *testing.T, tapped ...string) {
	t.Helper()
	if !slices.Equal(s.tapped, tapped) {
		t.Errorf("the taps fell on %q, want %q", s.tapped, tapped)
	}
}

func tapOn(r Rect) []Event {
	return []Event{{Kind: PointerDown, At: r.Centre()}, {Kind: PointerUp, At: r.Centre()}}
}

func keyDown(name string) Event { return Event{Kind: KeyDown, Key: name} }

func TestADoubleTapOfAnyKindMissesWhatTheFirstHalfBrought(t *testing.T) {
	ways := map[string][]Event{"pointer": tapOn(upperRow), "screen reader": {{Kind: Activated, Text: "It"}}, "switch": {keyDown("Space")}}
	changes := map[string]func(taps int) Button{
		"label":   func(taps int) Button { return Button{Label: fmt.Sprint(taps)} },
		"subject": func(taps int) Button { return Button{Subject: fmt.Sprint(taps)} },
		"toggle":  func(taps int) Button { return Button{Toggle: true, Lit: taps%2 == 1} },
	}
	for way, tap := range ways {
		for change, after := range changes {
			for _, quick := range []bool{false, true} {
				s := &testScreen{}
				s.layout = func() {
					b := after(len(s.tapped))
					b.Name = "It"
					b.Quick = quick
					s.button(upperRow, b)
				}
				s.wait(0.4)
				s.frame(keyDown("Tab"))
				s.frame(slices.Concat(tap, tap)...) // both in one slow frame
				s.wait(0.4)
				s.frame(tap...)
				s.wait(0.2)
				s.frame(tap...)
				want := 2
				if quick {
					want = 4
				}
				if len(s.tapped) != want {
					t.Errorf("%s, %s, quick %v: %d taps counted, want %d", way, change, quick, len(s.tapped), want)
				}
			}
		}
	}
}

func TestANewControlSwallowsATapUntilItHasBeenSeen(t *testing.T) {
	s := &testScreen{}
	s.layout = func() {
		s.button(upperRow, Button{Label: "New"})
		if s.Control("Bare", lowerRow).Tapped {
			s.tapped = append(s.tapped, "Bare")
		}
		s.Describe(Meaning{Label: "Bare", Quick: true})
		s.board()
	}
	s.frame()
	s.frame(tapOn(lowerRow)...)
	s.wait(0.2)
	s.frame(tapOn(upperRow)...)
	s.want(t, "Bare")
	s.wait(0.1)
	s.frame(tapOn(upperRow)...)
	s.frame(tapOn(upperRow)...) // it has not changed, so it takes taps at any rate
	s.want(t, "Bare", "New", "New")
}

func TestTheBoardMissesTheSecondHalfOfATapThatClosedSomething(t *testing.T) {
	s := &testScreen{}
	s.layout = func() {
		if len(s.tapped) == 0 {
			s.button(upperRow, Button{Label: "Close"})
		}
		s.board()
	}
	s.wait(0.4)
	s.frame(tapOn(upperRow)...)
	s.wait(0.2)
	s.frame(tapOn(upperRow)...)
	s.want(t, "Close")
	s.frame(tapOn(lowerRow)...)
	s.frame(tapOn(lowerRow)...)
	s.want(t, "Close", "Board", "Board")
}

func TestAControlThatSlidesUnderTheFingerWaitsButOneThatIsScrolledThereDoesNot(t *testing.T) {
	s, place := &testScreen{}, upperRow
	s.layout = func() {
		s.Scroll("List", Rect{W: 200, H: 100}, func(area *Rect) {
			s.button(Rect{0, area.Y + place.Y, place.W, place.H}, Button{Label: "Remove"})
			area.CutTop(500)
		})
	}
	s.wait(0.4)
	place = lowerRow
	s.frame()
	s.frame(tapOn(lowerRow)...)
	s.want(t)
	s.wait(2)
	s.frame(Event{Kind: Wheel, At: upperRow.Centre(), Scroll: lowerRow.Y})
	s.frame(tapOn(upperRow)...)
	s.want(t, "Remove")
}

func TestAControlThatKeepsChangingByItselfIsNotLocked(t *testing.T) {
	for _, framesAChange := range []int{1, 10, 20} {
		s, frames := &testScreen{}, 0
		s.layout = func() {
			changes := frames / framesAChange
			s.button(Rect{0, float64(changes % 2 * 30), 200, 40}, Button{Name: "Count", Label: fmt.Sprint(changes)})
		}
		for ; frames < 100; frames++ {
			s.frame()
		}
		s.frame()
		s.frame(tapOn(s.Controls[0].Rect)...)
		if len(s.tapped) != 1 {
			t.Errorf("changing every %d frames, it took %d taps", framesAChange, len(s.tapped))
		}
	}
}

func TestEnterWorksAtOnceAfterTabAndOnlyOnceWhenHeld(t *testing.T) {
	s := &testScreen{}
	s.layout = func() {
		s.button(upperRow, Button{Label: "Go"})
		if s.Key("Enter") {
			s.tapped = append(s.tapped, "Board")
		}
	}
	s.frame()
	s.frame(keyDown("Tab"), keyDown("Enter"))
	s.wait(1)
	s.frame(Event{Kind: KeyDown, Key: "Enter", Repeat: true})
	s.want(t, "Go")
}

func TestASliderTakesEveryKeyAndItsValueIsNoChange(t *testing.T) {
	s, value := &testScreen{}, 2.0
	s.layout = func() {
		value, _ = s.Slider(upperRow, "Dial", fmt.Sprint(value), value, []float64{1, 2, 3, 4, 5})
	}
	s.wait(0.4)
	s.frame(keyDown("Tab"))
	var got []float64
	for _, key := range []string{"ArrowUp", "ArrowRight", "ArrowDown", "End", "ArrowUp", "ArrowLeft", "Home"} {
		s.frame(keyDown(key))
		got = append(got, value)
	}
	s.frame(tapOn(upperRow)...)
	got = append(got, value)
	if !slices.Equal(got, []float64{3, 4, 3, 5, 5, 4, 1, 3}) {
		t.Errorf("it went through %v", got)
	}
}
