package game_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

// homework trains on the level in hand, and returns the table as rows and as a file, and the trace.
func homework(d *gametest.Driver, mistake string) (rows [][]float64, table, trace []byte) {
	var log strings.Builder
	rows = student.Loop{Quirks: mistake, Alpha: 0.5, Gamma: 0.9, Episodes: 300, Trace: &log, Format: "%v"}.Train(world.New(d.Run().Level.Rules), 1)
	var cells [][]string
	for _, row := range rows {
		cells = append(cells, sheet.Numbers(row...))
	}
	return rows, sheet.CSV(cells), []byte(log.String())
}

func TestADroppedTableChangesNothingUntilAsked(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, game.Options{Level: new(testkit.Builtin("maze"))}, storage, 1280, 800)
	d.Keys("D")
	d.Flush()
	run, stored, before := d.Run(), maps.Clone(storage), d.Run().Mind.Q.Rows()
	_, table, _ := homework(d, "no-minus-old")
	drop(d, "ann.csv", table)
	d.Await("IMPOSSIBLE VALUES")
	wantText(t, d, "Checking ann.csv", "perfect play wins in 7 moves", "It chooses wrongly")
	d.Press("Close")
	if d.Flush(); d.Sees("ann.csv") || d.Run() != run || !maps.Equal(stored, storage) || !cmp.Equal(before, run.Mind.Q.Rows()) {
		t.Error("looking at a table changed something")
	}

	drop(d, "short.csv", []byte("0.5,0.25,0,0\n0,0,0.5,0\n"))
	wantText(t, d, "short.csv: ")
	dismissToast(d)
	rows, table, _ := homework(d, "")
	drop(d, "bob.csv", table)
	d.Await("fit γ = 0.9.")
	d.Host.Answers = []string{"0.99"}
	d.Press("State its γ…")
	d.Await("largest error at γ = 0.99")
	d.Press("Use this table")
	d.Wait(0.5)
	if wantText(t, d, "A TABLE FROM A FILE"); !cmp.Equal(rows, d.Run().Mind.Q.Rows()) {
		t.Error("the bot does not have the table")
	}
	if d.Keys("Ctrl+Z"); d.Run() != run {
		t.Error("the old bot did not come back")
	}
}

func TestADroppedTraceIsSteppedThrough(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	_, _, trace := homework(d, "same-action")
	drop(d, "trace.csv", trace)
	d.Await("SAME ACTION")
	wrong := d.Text()
	d.Press("Move: First")
	d.Keys("ArrowRight ArrowRight ArrowLeft")
	if wantText(t, d, "MOVE 2 OF"); d.Sees("0.50") {
		t.Error("the board is ahead of the move:", d.Text())
	}
	if d.Keys("End"); d.Text() != wrong {
		t.Errorf("stepping back and on again gave\n%s\nand not\n%s", d.Text(), wrong)
	}
	if d.Press("Watch a bot run your rule"); d.Run().Plan().Settings.Rule != "r + gamma*same - old" || d.Run().Mind.Settings.Alpha != 0.5 || !d.Stage().Playback.Going() {
		t.Error(d.Run().Plan())
	}
}

func TestChecksGiveNoFoggyMapAway(t *testing.T) {
	level := testkit.Builtin("maze")
	level.Fog = true
	for i, secret := range []string{"Without exploring", "explains every update"} {
		d := start(t, game.Options{Level: &level})
		_, table, trace := homework(d, "")
		drop(d, "work.csv", [][]byte{table, trace}[i])
		d.Wait(1)
		if wantText(t, d, "IN THE FOG"); d.Sees(secret) || d.Sees("0.00") {
			t.Error("the fog hides too little:", d.Text())
		}
		d.Press("Reveal the map…")
		d.Wait(0.05)
		d.Press("Fog: Reveal it")
		d.Await(secret)
	}
}

func TestChecksFitTheScreen(t *testing.T) {
	for _, size := range []ui.Point{{X: 390, Y: 760}, {X: 1280, Y: 800}} {
		for _, name := range []string{"lake-slippery", "cliff", "taxi"} {
			d := startOpen(t, seeded(name, "watch"), store.Memory{}, size.X, size.Y)
			d.Touch = size.X < 1000
			_, table, trace := homework(d, "no-minus-old")
			for i, await := range []string{"Without exploring", "Wrong one"} {
				drop(d, "work.csv", [][]byte{table, trace}[i])
				d.Await(await)
				checkLayout(t, d, fmt.Sprint(size, name, await), 0)
				for _, c := range slices.Clone(d.UI.Controls) {
					if strings.HasPrefix(c.Name, "Tab: ") {
						d.Press(c.Name)
						checkLayout(t, d, fmt.Sprint(size, name, c.Name), 0)
					}
				}
			}
		}
	}
}

func TestTheWindowAsksWhichCharacterIsWhich(t *testing.T) {
	d := firstVisit(t, game.Options{}, 390, 720)
	drop(d, "digits.txt", []byte("1 1 1 1\n1 2 0 1\n1 1 3 1\n"))
	for _, button := range []string{"Character 1: Wall", "Character 2: Start", "Open it", "Character 3: Goal", "Open it"} {
		d.Wait(0.05)
		d.Press(button)
	}
	if d.Run().Level.String() != "####\n#S.#\n##G#\n" || d.Sees("Which is which?") {
		t.Error(d.Text())
	}
}
