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
		pace := newPacer(nil)
		pace.slowdown = test.slowdown
		pace.expectAtMost(test.expected)
		pace.spend(usualWork / 2)
		if pace.failed() {
			t.Errorf("%s: it ended within the usual limit", test.name)
		}
		pace.spend(usualWork)
		if !errors.Is(pace.err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, pace.err, test.want)
		}
	}
}
