package game_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/ui"
)

func wantDialog(t *testing.T, d *gametest.Driver, title, focus string) {
	t.Helper()
	if d.UI.Dialog.Title != title || d.UI.Focused() != focus {
		t.Errorf("the dialog is %q with the focus on %q, want %q and %q", d.UI.Dialog.Title, d.UI.Focused(), title, focus)
	}
}

func TestADialogIsAnnouncedKeepsTabAndGivesTheFocusBack(t *testing.T) {
	d := start(t, seeded("maze", "play"))
	d.Activate("Menu")
	wantDialog(t, d, "Menu", "")
	if !slices.Contains(d.Host.Said, "Menu") {
		t.Errorf("it said only %q", d.Host.Said)
	}
	for range len(d.UI.Controls) + 1 {
		d.Keys("Tab")
	}
	wantDialog(t, d, "Menu", "Close")
	d.Activate("Share") // which takes the menu's place
	d.Keys("Escape")
	wantDialog(t, d, "", "Menu")

	// After a pointer, the keys are the board's.
	d.Press("Menu")
	d.Back()
	wantDialog(t, d, "", "")
	if d.Host.CanGoBack {
		t.Error("Back would not leave the page")
	}
}

func TestAQuestionReturnsToTheDialogThatAskedIt(t *testing.T) {
	for name, test := range map[string]struct {
		answers []string
		keys    string
		want    []string
	}{
		"OK in the page":       {answers: []string{"bad", "good"}, want: []string{"bad", "good"}},
		"Cancel in the page":   {answers: []string{"bad"}, want: []string{"bad"}},
		"OK in the window":     {keys: "Enter", want: []string{"offered"}},
		"Cancel in the window": {keys: "Escape"},
	} {
		t.Run(name, func(t *testing.T) {
			d := start(t, seeded("maze", "play"))
			var got []string
			accept := func(text string) error {
				got = append(got, text)
				if text == "bad" {
					return errors.New("it is bad")
				}
				return nil
			}
			d.ShowDialog("Outer", 400, func(c *ui.Context, area *ui.Rect) bool {
				if c.Button(area.CutTop(c.Row), "Type it") {
					d.Ask("What?", "offered", accept)
				}
				return false
			})
			d.Send()
			d.Host.Answers = test.answers
			d.Activate("Type it")
			d.Keys(test.keys)
			wantDialog(t, d, "Outer", "Type it")
			if !slices.Equal(got, test.want) {
				t.Errorf("the answers were %q, want %q", got, test.want)
			}
		})
	}
}
