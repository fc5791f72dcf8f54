package site

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

func TestAProgramsPageHasItsNameAsText(t *testing.T) {
	const name = `"Tom" & <Jerry>`
	s := Site{}
	testkit.Must(0, s.addPages(programCover(name)))

	page := string(s["index.html"])
	if !strings.Contains(page, "<h1>&#34;Tom&#34; &amp; &lt;Jerry&gt;</h1>") || strings.Contains(page, "frozen lake") {
		t.Error(page)
	}
	if n := strings.Count(page, "Q-Maze"); n != 1 {
		t.Errorf("the page names Q-Maze %d times, and should only as its generator", n)
	}
	var manifest struct{ Name string }
	testkit.Must(0, json.Unmarshal(s["manifest.json"], &manifest))
	if manifest.Name != name {
		t.Errorf("the manifest's name is %q", manifest.Name)
	}
}
