package views_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// This file tests how files of rules are drawn, whatever their shapes and names.

// keys are those of a file of rules.
type keys map[string]any

// fileSubject is an untrained bot in a file of rules with some more keys. Every action leads to
// the next state, and the last state's end the game.
func fileSubject(states, actions int, more keys) subject {
	var transitions [][][][]any
	for state := range states {
		outcome := []any{1, (state + 1) % states, 0, state == states-1}
		transitions = append(transitions, slices.Repeat([][][]any{{outcome}}, actions))
	}
	file := keys{"states": states, "actions": actions, "starts": [][]int{{0, 1}}, "max_steps": 9, "P": transitions}
	maps.Copy(file, more)
	level := testkit.Must(levels.FromText(string(testkit.Must(json.Marshal(file)))))
	return subject{run: testkit.Must(training.Begin(level, levels.Recipe{Agent: "q"}, 1))}
}

func (s subject) withPlayerAt(state int) *view.Moment {
	m := s.withPlayer(view.Arrows, assets.Robot)
	m.Players[0].State = state
	return m
}

func (s *screen) want(t *testing.T, wanted ...string) {
	t.Helper()
	for _, text := range wanted {
		if !slices.ContainsFunc(s.Texts, func(shown ui.Text) bool { return shown.Text == text && !shown.Cut }) {
			t.Errorf("%q is not drawn whole", text)
		}
	}
}

func TestOfManyChartsThePlayersPageIsShown(t *testing.T) {
	var s screen
	subject := fileSubject(2*2*30, 2, keys{"shape": []int{2, 2, 30}, "part_names": []string{"a", "b", "day"}})
	v := s.show(wide, subject.withPlayerAt(23))
	s.want(t, "Charts 1 to 24 of 30", "day: 0", "day: 23")
	if _, ok := v.PlaceOf(24); ok {
		t.Error("the first page has a state of the second")
	}
	s.draw(v, wide, subject.withPlayerAt(24))
	s.want(t, "Charts 25 to 30 of 30", "day: 24", "day: 29")

	for _, area := range []ui.Rect{halfPhone, phone, wide} {
		for state := range 2 * 2 * 30 {
			s.draw(v, area, subject.withPlayerAt(state))
			place, _ := v.PlaceOf(state)
			if found, _ := v.StateAt(place.Centre()); found != state {
				t.Fatalf("%v wide, a player in state %d is not on the page", area.W, state)
			}
		}
	}
}

func TestChartsOfManyPartsCanBeToldApart(t *testing.T) {
	var s screen
	s.show(wide, fileSubject(1<<10, 2, keys{"shape": slices.Repeat([]int{2}, 10)}).withPlayerAt(0))
	s.want(t, "(…, 0, 0, 0, 0, 0, 0, 0, 0)", "(…, 0, 0, 0, 0, 0, 0, 0, 1)")
}

func TestEveryStateOfASampledChartHasAPlaceWithinTheAxes(t *testing.T) {
	const rows, cols = 131, 259 // so a cell is 2 by 3, with some left over
	var s screen
	for _, directions := range []any{nil, [][]int{{0, 1}}} {
		subject := fileSubject(rows*cols, 1, keys{"shape": []int{rows, cols}, "directions": directions})
		v := s.show(wide, subject.withPlayerAt(0))
		s.want(t, "A cell shows the first of up to 6 states")
		for row := range rows {
			for col := range cols {
				place, ok := v.PlaceOf(row*cols + col)
				first, _ := v.PlaceOf((row-row%2)*cols + col - col%3)
				if !ok || place != first {
					t.Fatalf("row %d, column %d is not in the cell that stands for it", row, col)
				}
			}
		}
		whole, _ := v.PlaceOf(0)
		leftOver, _ := v.PlaceOf(rows*cols - 1)
		if leftOver.W > whole.W*0.34 || leftOver.H > whole.H*0.51 {
			t.Errorf("the last cell, of one state, is %v, and a cell of six is %v", leftOver, whole)
		}
	}
}

func TestANarrowMapsAxesAreNamedInFull(t *testing.T) {
	var s screen
	names := []string{"altitude of the lift", "which of the shafts"}
	s.show(wide, fileSubject(20, 1, keys{"shape": []int{20, 1}, "part_names": names, "directions": [][]int{{1, 0}}}).withPlayerAt(0))
	s.want(t, names...)
}

func TestAFilesOwnNamesAreDrawn(t *testing.T) {
	var s screen
	actions := []string{"buy", "sell", "hold on to it", "lend", "borrow"}
	s.show(wide, fileSubject(20, 5, keys{"action_names": actions}).withPlayerAt(0))
	s.want(t, actions...)

	rooms := []string{"hall", "attic", "cellar", "study"}
	s.show(wide, fileSubject(4, 5, keys{"shape": []int{2, 2}, "action_names": actions, "state_names": rooms}).withPlayerAt(0))
	s.want(t, "0: buy", "4: borrow")
	s.want(t, rooms...)
}

func TestAnActionThatStaysPutIsShownAmongTies(t *testing.T) {
	var s screen
	const goes, stays = 0, 1
	m := fileSubject(4, 3, keys{"shape": []int{2, 2}, "directions": [][]int{{0, 1}, nil, {1, 0}}}).withPlayerAt(0)
	m.Table.Q.Set(0, goes, 5)
	s.show(wide, m)
	textsWithoutTie := len(s.Texts)
	m.Table.Q.Set(0, stays, 5)
	s.show(wide, m)
	if len(s.Texts) != textsWithoutTie+1 {
		t.Error("an action that is among the best has no symbol")
	}
}

func TestAnArrowKeyTakesOneAction(t *testing.T) {
	w := fileSubject(4, 2, keys{"shape": []int{2, 2}, "directions": [][]int{{0, 1}, {0, 1}}}).run.World
	v := views.For(w.Description)
	if !slices.Contains(v.Keys(w, 0, 0), "ArrowRight") || slices.Contains(v.Keys(w, 0, 1), "ArrowRight") {
		t.Errorf("the keys are %q and %q", v.Keys(w, 0, 0), v.Keys(w, 0, 1))
	}
}

func TestAGraphTellsAMoveThatEndsFromALoop(t *testing.T) {
	var s screen
	dice := json.RawMessage(`[[[[1, 0, 10, true]], [[0.75, 0, 4, false], [0.25, 0, 4, true]]]]`)
	s.show(ui.Rect{W: 860, H: 460}, fileSubject(1, 2, keys{"P": dice}).withPlayerAt(0))
	s.want(t, "ends there", "ends there 25% of the time")

	s.show(wide, newSubject("random-walk", testkit.Builtin("random-walk")).withPlayerAt(3))
	if slices.ContainsFunc(s.Texts, func(text ui.Text) bool { return strings.HasPrefix(text.Text, "ends") }) {
		t.Error("a move to a square is said to end, which the square shows already")
	}
}

func TestEveryMomentOfAnOddShapeIsDrawnInItsArea(t *testing.T) {
	var s screen
	for _, shape := range [][]int{{1}, {1, 1}, {1, 40}, {40, 1}, {1, 1, 30}, {2, 3, 2, 2}, {130, 2}} {
		states := 1
		for _, size := range shape {
			states *= size
		}
		for _, directions := range []any{nil, [][]int{{0, 1}, nil, {-128, 128}}} {
			subject := newSubject("", fileSubject(states, 3, keys{"shape": shape, "directions": directions}).run.Level)
			for name, m := range subject.moments() {
				for _, area := range []ui.Rect{phone, wide} {
					s.show(area, m)
					if fault := faultInTexts(s.Texts, area); fault != "" {
						t.Errorf("shape %v, directions %v, %s, %v wide: %s", shape, directions, name, area.W, fault)
					}
				}
			}
		}
	}
}

func TestALoopsLabelKeepsClearOfThePlayer(t *testing.T) {
	var s screen
	loops := json.RawMessage(`[[[[1, 0, 1, false]], [[0.3, 0, 0, false], [0.7, 1, 0, false]]], [[[1, 0, 0, false]], [[1, 1, 3, false]]]]`)
	for _, area := range []ui.Rect{phone, wide} {
		disc, _ := s.show(area, fileSubject(2, 2, keys{"P": loops}).withPlayerAt(0)).PlaceOf(0)
		player := ui.Around(disc.At(0.5, -0.25), disc.W/2, disc.H/2)
		s.want(t, "Action 1, 30%")
		for _, text := range s.Texts {
			if view.Overlap(text.Rect, player) {
				t.Errorf("%v wide: %q covers the player", area.W, text.Text)
			}
		}
	}
}
