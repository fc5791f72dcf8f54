package game_test

import (
	"os"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
)

func TestAGameFromAnotherProgramOpensAndSaysWhatWasTaken(t *testing.T) {
	for _, name := range []string{"a-line-an-outcome.csv", "arrays-P-and-R.npz", "bare-P.json", "lake-np.pkl"} {
		d := start(t, game.Options{})
		d.Send(ui.Event{Kind: ui.Opened, Text: name, Data: testkit.Must(os.ReadFile("../levels/rulesfile/testdata/foreign/" + name))})
		if !d.Sees("games begin in state 0") || !d.Sees("Action 1") {
			t.Errorf("%s: %s", name, d.Text())
		}
	}
}

func TestAFileOfAnotherKindIsToldWhatTheWindowOpens(t *testing.T) {
	for name, content := range map[string]string{
		"a.png":  "\x89PNG\r\n\x1a\n\x00",
		"a.pdf":  "%PDF-1.4\n1 0 obj <</MediaBox [0 0 612 792]>>",
		"a.json": `{"name": "x", "sizes": [1, 2, 3, 4]}`,
		"a.txt":  "Dear teacher, my dog ate it.",
	} {
		d := start(t, game.Options{})
		d.Send(ui.Event{Kind: ui.Opened, Text: name, Data: []byte(content)})
		if !d.Sees(name + " is no kind of file") {
			t.Errorf("%s: %s", name, d.Text())
		}
	}
}
