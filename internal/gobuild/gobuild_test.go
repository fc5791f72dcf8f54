package gobuild

import "testing"

// The go command says nothing of a -gcflags pattern that matches no package.
func TestEveryHotPackageExists(t *testing.T) {
	browser := Target{OS: "js", Arch: "wasm"}
	for _, pattern := range hotPackages {
		found, err := browser.goCommand("list", "-find", pattern)
		if err != nil || found == "" {
			t.Errorf("%s matches no package: %v", pattern, err)
		}
	}
}
