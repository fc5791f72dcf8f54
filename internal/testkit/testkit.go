// Package testkit has the helpers that the tests of several packages share.
package testkit

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Must returns a call's value. If the call failed it panics, which fails the test.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// WantError fails unless an error mentions everything in want.
func WantError(t testing.TB, err error, want ...string) {
	t.Helper()
	for _, part := range want {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

// Need returns the path of the first of some programs that is installed. If none is, it
// skips the test. In CI, which should have them all, it fails the test instead.
func Need(t testing.TB, names ...string) (path string) {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", names[0])
	}
	t.Skipf("this test needs %s, which is not installed", names[0])
	return ""
}
