package main

import "testing"

func TestAPreReleaseIsOneToPythonToo(t *testing.T) {
	// The rows are in the order that pip sorts them in, from the oldest.
	for _, test := range []struct{ release, want string }{
		{"v0.0.0-ci", "0.0.0.dev0+ci"},
		{"nightly", "0.dev0+nightly"},
		{"v1.0.0-nightly.5", "1.0.0.dev0+nightly.5"},
		{"v1.0.0-3-g1a2b3c", "1.0.0.dev0+3.g1a2b3c"},
		{"v1.0.0-dev2", "1.0.0.dev2"},
		{"v1.0.0-alpha", "1.0.0a0"},
		{"v1.0.0-alpha.1", "1.0.0a1"},
		{"v1.0.0-beta-02", "1.0.0b2"},
		{"v1.0.0-rc0", "1.0.0rc0"},
		{"v1.0.0-rc1", "1.0.0rc1"},
		{"v1.0.0-rc.1+linux", "1.0.0rc1+linux"},
		{"1.0.0RC2", "1.0.0rc2"},
		{"v1.0.0-rc2-3-g1a2b3c", "1.0.0rc2+3.g1a2b3c"},
		{"v1.0.0-rc10", "1.0.0rc10"},
		{"v1.0.0", "1.0.0"},
		{"v1.0.0+build.7", "1.0.0+build.7"},
		{"v1.0.0.post1", "1.0.0.post1"},
		{"v1.0.1-rc1", "1.0.1rc1"},
	} {
		if got := pythonVersion(test.release); got != test.want {
			t.Errorf("%s became %s, want %s", test.release, got, test.want)
		}
	}
}
