package english_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
)

func TestNumbersAreEnglishWhileGermanIsInUse(t *testing.T) {
	say.Use(testkit.Must(say.ReadCatalogue("de", []byte(`{"%s%%": "%s %%"}`))))
	t.Cleanup(func() { say.Use(nil) })
	got := say.Join(english.Plural(1500, "move"), english.Number(0.5), english.Setting(0.125), english.Percent(0.012))
	if got != "1,500 moves 0.5 0.125 1.2%" {
		t.Error(got)
	}
}

// Their texts are the checker's reports and the details of bad files, which the window shows too.
func TestThePackagesThatReadAndCheckFilesWriteNoLocalNumber(t *testing.T) {
	localNumber := regexp.MustCompile(`words\.(Count|Short|Percent|Number|Setting|Signed|Fixed|Value)\(`)
	for _, folder := range strings.Fields("game/teach/checker game/files/* game/training learner levels levels/rulesfile levels/own internal/pyvalue internal/sheet") {
		paths := testkit.Must(filepath.Glob(filepath.Join("../..", folder, "*.go")))
		if len(paths) == 0 {
			t.Errorf("%s has no files", folder)
		}
		for _, path := range paths {
			if call := localNumber.Find(testkit.Must(os.ReadFile(path))); call != nil {
				t.Errorf("%s calls %s…); use package english", path, call)
			}
		}
	}
}
