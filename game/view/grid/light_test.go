package grid

import (
	"slices"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// corridor returns a moment of a bot that has learned nothing, whose entries all start at a value.
func corridor(overlay view.Overlay, initial float64) *view.Moment {
	m := momentOf(untrained(testkit.Map("S..G")), overlay)
	m.Bare = true
	m.Settings.Initial = initial
	for state := range m.Table.Q.States() {
		for action := range m.Table.Q.Actions() {
			m.Table.Q.Set(state, action, initial)
		}
	}
	return m
}

// valuesOn returns what is written on a corridor, but for its goal's reward.
func valuesOn(m *view.Moment) []string {
	var c ui.Context
	draw(&c, New(), board, m)
	var texts []string
	for _, text := range c.Texts {
		if text.Text != "+1" {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func TestOnlyWhatHasBeenLearnedIsWritten(t *testing.T) {
	for _, overlay := range []view.Overlay{view.Light, view.Values, view.Arrows, view.StateValues} {
		for _, initial := range []float64{0, 0.25} {
			m := corridor(overlay, initial)
			m.Table.Q.Set(2, world.Right, 0.5)
			if got := valuesOn(m); !slices.Equal(got, []string{"0.50"}) {
				t.Errorf("%s, starting at %v, shows %q", overlay, initial, got)
			}
		}
	}
}

func TestAnUntriedHopeGivesNoLightAndNoArrow(t *testing.T) {
	m := corridor(view.Light, 1)
	m.Table.Q.Set(1, world.Left, 0.5)
	if got := valuesOn(m); got != nil || m.HasArrow(1, world.Right) || !lightRangeOf(m, 0).isEmpty() {
		t.Errorf("the hope is shown, with %q", got)
	}
}

func TestAHopeThatARewardBoreOutIsShown(t *testing.T) {
	m := corridor(view.Light, 1)
	m.Table.Visits[2*world.Directions+world.Right] = 1
	if got := valuesOn(m); !slices.Equal(got, []string{"1.00"}) {
		t.Errorf("it shows %q", got)
	}
}

func TestATableFromAFileIsAllShown(t *testing.T) {
	m := corridor(view.Values, 0)
	m.Imported = true
	if got := valuesOn(m); len(got) != 3*world.Directions {
		t.Errorf("it shows %q", got)
	}
}

func TestTheCliffIsBrighterNearerItsGoal(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("cliff"), levels.Recipe{}, 1)
	light := lightRangeOf(momentOf(run, view.Light), 0)
	const byTheStart, byTheGoal = 24, 35
	near := light.brightness(run.Mind.Q.Max(byTheGoal))
	far := light.brightness(run.Mind.Q.Max(byTheStart))
	if near < 0.9 || far > 0.4 {
		t.Errorf("the light is %.2f by the goal, and %.2f by the start", near, far)
	}
}

func TestTheRobotIsLargeInEveryOverlay(t *testing.T) {
	var c ui.Context
	v := New()
	for _, overlay := range v.Overlays() {
		m := corridor(overlay, 0)
		draw(&c, v, board, m)
		f := newPainter(v, &c.Canvas, m).figureOf(view.Player{Sprite: assets.Robot})
		if f.size < 0.6 || f.aside != 0 {
			t.Errorf("in %s it is %+v", overlay, f)
		}
	}
}

func TestRunawayValuesAreShort(t *testing.T) {
	m := corridor(view.Values, 0)
	m.Table.Q.Set(1, world.Left, -3.2e100)
	if got := valuesOn(m); !slices.Equal(got, []string{"−3e100"}) {
		t.Errorf("it shows %q", got)
	}
}

func TestATraceOfARewardDoesNotReadAsZero(t *testing.T) {
	m := corridor(view.Light, 0)
	m.Table.Q.Set(0, world.Right, 0.00001)
	m.Table.Q.Set(1, world.Right, 0.002)
	if got := valuesOn(m); !slices.Equal(got, []string{"<0.001", "0.002"}) {
		t.Errorf("it shows %q", got)
	}
}
