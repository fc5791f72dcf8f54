package tables_test

import (
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestATableMayBeIndexedByTheShapeOfAFileOfRules(t *testing.T) {
	const rules = `{"states": 6, "shape": [2, 3], "actions": 1, "starts": [[5, 1]], "max_steps": 1,
		"P": {"5": [[[1, 0, 1, true]]]}}`
	w := world.New(testkit.Must(levels.FromText(rules)).Rules)
	for _, text := range []string{`{"(1, 2)": [0.5]}`, `[[[0], [0], [0]], [[0], [0], [0.5]]]`} {
		table, err := tables.Read("q.json", strings.NewReader(text), w)
		if err != nil || table.Rows[5][0] != 0.5 {
			t.Errorf("%s: %v, %v", text, table.Rows, err)
		}
	}
}
