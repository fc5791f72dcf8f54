package exact

import (
	"errors"
	"testing"
)

func TestOnlyAJobThatIsSureToEndMayTakeLong(t *testing.T) {
	for _, test := range []struct {
		name     string
		expected float64
		slowdown float64
		want     error
	}{
		{"sure to end", longWork, 1, nil},
		{"not sure to end", 2 * longWork, 1, ErrTooLong},
		{"slow to read", longWork, 2, ErrTooLong},
	} {
		budget := newBudget(nil)
		budget.slowdown = test.slowdown
		budget.expectAtMost(test.expected)
		budget.spend(usualWork / 2)
		if budget.aborted() {
			t.Errorf("%s: it ended within the usual limit", test.name)
		}
		budget.spend(usualWork)
		if !errors.Is(budget.err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, budget.err, test.want)
		}
	}
}
