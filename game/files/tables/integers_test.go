package tables_test

import (
	"os"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

// Each file holds a table of zeros, saved from the type that its name begins with.
func TestEveryFormThatShowsAnIntegerTypeIsKnownForOne(t *testing.T) {
	for _, sample := range testkit.Must(os.ReadDir("testdata/types")) {
		name := sample.Name()
		table := testkit.Must(read(name, file("types/"+name), small))
		if table.Integers != strings.HasPrefix(name, "int") {
			t.Errorf("%s: Integers is %v", name, table.Integers)
		}
	}
}
