// Package property runs property-based tests, which check a claim on many random inputs, so
// that they draw the same inputs every time.
package property

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check runs a property test, on a fixed seed unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	seed := flag.Lookup("rapid.seed").Value
	if seed.String() == "0" { // the default, at which rapid would pick a new seed each time
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
