package tables_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTheCliffsTwoOrdersAreToldApart(t *testing.T) {
	for _, agent := range []string{"q", "sarsa", "expected-sarsa"} {
		for seed := range uint64(20) {
			run := testkit.Must(training.Begin(testkit.Builtin("cliff"), levels.Recipe{Agent: agent}, seed))
			for _, games := range []int{10, 100} {
				for run.Episodes() < games {
					run.Step()
				}
				want, reversed := run.Mind.Q.Rows(), run.Mind.Q.Rows()
				for _, row := range reversed {
					slices.Reverse(row)
				}
				ours := testkit.Must(read("q.txt", fmt.Sprint(want), run.World))
				theirs := testkit.Must(read("q.txt", fmt.Sprint(reversed), run.World))
				if !cmp.Equal(ours, checker.Table{Rows: want}) || !cmp.Equal(theirs.Rows, want) || !strings.Contains(strings.Join(theirs.Notes, " "), "CliffWalking") {
					t.Errorf("%s, seed %d, %d games: %q and %q", agent, seed, games, strings.Join(ours.Notes, " "), strings.Join(theirs.Notes, " "))
				}
			}
		}
	}
}

func TestNamedColumnsAreBelieved(t *testing.T) {
	w := world.New(testkit.Builtin("cliff").Rules)
	text := "left,down,right,up\n"
	for _, row := range testkit.Must(read("q.npy", file("other/cliff-in-gymnasiums-order.npy"), w)).Rows {
		text += fmt.Sprintf("%v,%v,%v,%v\n", row[3], row[2], row[1], row[0])
	}
	got := testkit.Must(read("q.csv", text, w))
	if strings.Join(got.Notes, " ") != "" || got.Rows[36][world.Down] > -100 {
		t.Errorf("%q, %v", strings.Join(got.Notes, " "), got.Rows[36])
	}
}

func TestUnknownNamesAreOrderedByTheValuesOrNoted(t *testing.T) {
	w := worldOf("lake")
	german := file("other/unknown-action-names.csv")
	_, bare, _ := strings.Cut(german, "\n")
	want := testkit.Must(read("q.csv", "up,down,left,right\n"+bare, w)).Rows
	for _, text := range []string{german, bare} {
		got := testkit.Must(read("q.csv", text, w))
		if !cmp.Equal(got.Rows, want) || !strings.Contains(strings.Join(got.Notes, " "), "Up, Down, Left, Right") {
			t.Errorf("got %v", got)
		}
	}

	untrained := testkit.Must(read("q.csv", "oben,unten,links,rechts\n"+strings.Repeat("0,0,0,0\n", 16), w))
	if !strings.Contains(strings.Join(untrained.Notes, " "), "default order: Left, Down, Right, Up") {
		t.Errorf("the notes are %q", untrained.Notes)
	}
}
