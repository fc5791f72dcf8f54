package panels_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The widths of a card's inside.
const (
	phoneWidth   = 346
	desktopWidth = 470
)

// begin starts a pass that answers an event, and returns the area to lay out in.
func begin(c *ui.Context, width float64, event ui.Event) *ui.Rect {
	screen := ui.Rect{W: width, H: 1000}
	c.Row = panels.FingerRow
	c.Begin(screen, 1, event)
	return &screen
}

func shownText(c *ui.Context) string {
	var lines []string
	for _, text := range c.Texts {
		lines = append(lines, text.Text)
	}
	return strings.Join(lines, " ")
}

// pressInBuilder returns the term after a button is pressed, or "" if that changes nothing.
func pressInBuilder(term, button string) string {
	c := &ui.Context{}
	builder := panels.RuleBuilder{Inputs: []learner.Input{learner.InReward, learner.InBest, learner.InOld}}
	for range 2 { // a button takes no press until it has been on show for a moment
		builder.Layout(c, begin(c, phoneWidth, ui.Event{}), term)
		c.Advance(2 * ui.TapWait)
	}
	return builder.Layout(c, begin(c, phoneWidth, ui.Event{Kind: ui.Activated, Text: button}), term)
}

func TestTheBuilderLosesNothingOfATypedRule(t *testing.T) {
	longest := "0.5" + strings.Repeat("0", learner.MaxTerm-3)
	for _, test := range []struct{ term, button, want string }{
		{"0", "Add r", "r"},
		{"r + best", "Times gamma", "r + gamma*best"},
		{"r", "Flip its sign", "- r"},
		{"r", "Take it out", "0"},
		{"r + r + r + r", "Add r", ""},

		{"max(r, best)/2", "Add old", "(max(r, best)/2) + old"},
		{"(max(r, best)/2) + old", "Flip its sign", "(max(r, best)/2) - old"},
		{"(max(r, best)/2) - old", "Add best", "(max(r, best)/2) - old + best"},
		{"(max(r, best)/2) - old", "Take it out", "max(r, best)/2"},
		{"max(r, best)/2", "Take it out", ""},
		{"(r + 1) * (best) - old", "Add r", "((r + 1) * (best) - old) + r"},
		{"(r + 1) * best", "Add r", "((r + 1) * best) + r"},
		{"r + r + r + r + r", "Add old", "(r + r + r + r + r) + old"},
		{longest, "Add r", ""},
	} {
		got := pressInBuilder(test.term, test.button)
		if got != test.want {
			t.Errorf("%s on %q gives %q, want %q", test.button, test.term, got, test.want)
		}
	}
}

// layOutBackup returns the words and the height of a state's backup.
func layOutBackup(c *ui.Context, w *world.World, s *exact.Sweeper, state int, width float64) (string, float64) {
	area := begin(c, width, ui.Event{})
	panels.Backup(c, area, w, s, state)
	return shownText(c), area.Y - ui.Gap
}

func sweptOnce(name string, method exact.Method) (*world.World, *exact.Sweeper) {
	w := world.New(testkit.Builtin(name).Rules)
	s := exact.NewSweeper(w, method, 0.9)
	return w, testkit.Must(s, s.Run(2))
}

func TestABackupFitsItsCardOnAnyWorld(t *testing.T) {
	const tallest = 175
	c := &ui.Context{}
	for _, name := range []string{"gambler", "blackjack", "tic-tac-toe", "bandit", "taxi", "kings-moves"} {
		for _, method := range []exact.Method{exact.PolicyEvaluation, exact.ValueIteration, exact.PolicyIteration} {
			w, s := sweptOnce(name, method)
			states := slices.DeleteFunc(slices.Clone(w.Reachable()), func(state int) bool { return !w.Playable(state) })
			for _, state := range []int{exact.NoState, states[0], states[len(states)/2], states[len(states)-1]} {
				for _, width := range []float64{phoneWidth, desktopWidth} {
					text, height := layOutBackup(c, w, s, state, width)
					speaksOfCells := strings.Contains(text, "cell") && !w.HasMap()
					if height > tallest || speaksOfCells || strings.Contains(text, "Inf") {
						t.Errorf("%s, %v wide, is %v high: %s", name, width, height, text)
					}
				}
			}
		}
	}
}

func TestABackupShowsTheBestLegalMovesAndCountsTheRest(t *testing.T) {
	c := &ui.Context{}
	w, s := sweptOnce("gambler", exact.ValueIteration)
	names := w.ActionNames()
	isName := func(text ui.Text) bool { return slices.Contains(names, text.Text) }
	shownNames := func() (shown []string) {
		for _, text := range c.Texts {
			if isName(text) {
				shown = append(shown, text.Text)
			}
		}
		return shown
	}

	const halfway = 50 // where all 50 stakes are legal, and the largest is best
	text, _ := layOutBackup(c, w, s, halfway, desktopWidth)
	rest := fmt.Sprintf("And %d more moves, which count too.", 50-len(shownNames()))
	if !strings.Contains(text, rest) || !slices.Contains(shownNames(), names[len(names)-1]) {
		t.Error(text)
	}
	text, _ = layOutBackup(c, w, s, 2, desktopWidth)
	if len(shownNames()) != 2 || strings.Contains(text, "more") {
		t.Error(text)
	}

	w, s = sweptOnce("tic-tac-toe", exact.ValueIteration)
	text, _ = layOutBackup(c, w, s, w.Starts()[0], phoneWidth)
	if !strings.Contains(text, "more outcomes") {
		t.Error(text)
	}

	w = world.New(testkit.NoModel().Rules)
	text, _ = layOutBackup(c, w, exact.NewSweeper(w, exact.ValueIteration, 0.9), 0, phoneWidth)
	if !strings.Contains(text, "can only be played") {
		t.Error(text)
	}

	w, s = sweptOnce("lake-slippery", exact.ValueIteration)
	text, _ = layOutBackup(c, w, s, 10, phoneWidth)
	if strings.Count(text, "1/3") != 12 {
		t.Errorf("ice should show all three outcomes of all four moves: %s", text)
	}
}

func TestADialIsNamedInEnglishAndShownInTheLanguage(t *testing.T) {
	say.Use(testkit.Must(say.ReadCatalogue("de", []byte(`{"Slipperiness": "Zwish"}`))))
	defer say.Use(nil)
	c := &ui.Context{}
	panels.Dials(c, begin(c, phoneWidth, ui.Event{}), []panels.Dial{panels.IceDial(testkit.Builtin("lake"))})
	control := c.Controls[0]
	if control.Name != "Slipperiness" || control.Label != "Zwish" || !strings.Contains(shownText(c), "Zwish") {
		t.Errorf("got %+v, and %q", control, shownText(c))
	}
}

func TestAnErrorKeepsTheCaseOfANameAtItsStart(t *testing.T) {
	_, inFile := levels.Read("mine", strings.NewReader("???"))
	for err, wantStart := range map[error]string{
		inFile:                                  "mine: ",
		fmt.Errorf("not opened: %w", inFile):    "Not opened: mine: ",
		world.StepLimitError(0):                 "max_steps is 0",
		errors.New("nothing works: it is late"): "Nothing works: it is late.",
	} {
		got := panels.Sentence(err)
		if !strings.HasPrefix(got, wantStart) {
			t.Errorf("got %q, want it to begin %q", got, wantStart)
		}
	}
	if got := panels.Sentence(errors.New("did you mean maze?")); got != "Did you mean maze?" {
		t.Errorf("got %q", got)
	}
}
