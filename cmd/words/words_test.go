package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"os"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

const folderFromHere = "../../" + languagesFolder

func TestTheListOfEnglishIsUpToDate(t *testing.T) {
	all, err := allMessages()
	if err != nil {
		t.Fatal(err)
	}
	for _, known := range []string{"%d games", "True values", "Value spreads", "Q-learning"} {
		if all[known] == nil {
			t.Errorf("%q is not found, though it is known to be there", known)
		}
	}
	if !bytes.Equal(all.asJSON(), testkit.Must(os.ReadFile(folderFromHere+"/"+englishFile))) {
		t.Error("the English has changed; run go run ./cmd/words")
	}
}

func TestALanguageIsToldWhatItLacksAndWhatIsStale(t *testing.T) {
	all := messages{}
	all.add("a.go", "Run", "Stop", "Step")
	all.addPlural("a.go", "%d game", "%d games")
	got := testkit.Must(compare(all, "de", []byte(`{"Run": "Los", "Stop": "", "Walk": "Gehen", "%d games": {"one": "%d Spiel", "other": "%d Spiele"}}`)))
	if !slices.Equal(got.missing, []string{"Step", "Stop"}) || !slices.Equal(got.stale, []string{"Walk"}) {
		t.Error(got)
	}
	got = testkit.Must(compare(all, "de", []byte(`{"%d games": {"one": "", "other": ""}}`)))
	if !slices.Contains(got.missing, "%d games") {
		t.Errorf("empty forms count as a translation: %v", got)
	}
	_, err := compare(all, "de", []byte(`{"%d games": "%s Spiele"}`))
	testkit.WantError(t, err, "%d games", "gaps")
}

func TestTheCheckFindsEachKindOfFault(t *testing.T) {
	packages := testkit.Must(listPackages())
	for body, wantFaults := range map[string]int{
		`const hello = "Hello, " + "%s."; _ = say.Text(hello, name)`: 0,
		`_ = say.Plural(n, "One in %[2]s", "%d in %s", name)`:        0,
		`_ = say.Join(say.Text("100%%."), say.Known(name))`:          0,
		`_ = say.Text(name)`:                                 1,
		`_ = say.Plural(n, "%d game", name)`:                 1,
		`_ = say.Text("%s and %s", name)`:                    1,
		`_ = say.Text("Hello", name)`:                        1,
		`_ = say.Text("100%")`:                               1,
		`_ = say.Plural(n, "One in %s", "%d in %s", name)`:   1,
		`_ = say.Plural(n, "%d in %s", "%d in %s", n)`:       2,
		`_ = say.Text("Hello") + "."`:                        1,
		`_ = name + (say.Games(n))`:                          1,
		`name += say.Known(name)`:                            1,
		`text := say.Text("Hello"); text += "."`:             1,
		`var text = say.Text("Hello"); _ = text + " there."`: 1,
	} {
		r := newReview(packages)
		source := fmt.Sprintf("package p; import %q; func f(name string, n int) { %s }", sayPath, body)
		file, err := parser.ParseFile(r.files, "sample.go", source, 0)
		if err != nil {
			t.Fatal(err)
		}
		r.checkPackage("p", []*ast.File{file})
		if len(r.faults) != wantFaults {
			t.Errorf("%s: got %q, want %d faults", body, r.faults, wantFaults)
		}
	}
}
