package npy_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/tables/npy"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
)

func file(name string) []byte { return testkit.Must(os.ReadFile("testdata/" + name + ".npy")) }

func decode(data []byte) ([][]float64, error) {
	return npy.Decode(bytes.NewReader(data), world.New(world.NewRules(world.NewGrid(2, 3, world.Floor))))
}

func TestNumPysTablesAndOursRead(t *testing.T) {
	want := learner.NewTable(6, 4, 0)
	for entry := range 24 {
		want.Set(entry/4, entry%4, float64(entry)/4)
	}
	files := map[string][]byte{"ours": testkit.Must(npy.Encode(want))}
	for _, name := range []string{"float64", "float32", "big-endian", "fortran", "by-cell", "by-cell-fortran"} {
		files[name] = file(name)
	}
	for name, data := range files {
		if got, err := decode(data); err != nil || !cmp.Equal(got, want.Rows()) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestBadTablesAreNamed(t *testing.T) {
	good := file("float64")
	for want, data := range map[string][]byte{
		"shape is (4, 6), but this 2×3 level needs (6, 4)": file("bad-transposed"),
		"must be float32 or float64":                       file("bad-integers"),
		"cut off after 23 of its 24":                       good[:len(good)-8],
		"header is damaged":                                bytes.ReplaceAll(good, []byte("\n"), []byte(" ")),
		"not a NumPy":                                      []byte("\x93NUMPY\x02\x00\xff\xff\xff\xff"),
	} {
		_, err := decode(data)
		testkit.WantError(t, err, want)
	}
	testkit.WantError(t, learner.NewTable(6, 4, 0).CheckRows(testkit.Must(decode(file("bad-nan")))), "row 2, column 1 is NaN")
}

func FuzzDecode(f *testing.F) {
	f.Add(file("float64"))
	f.Add(file("by-cell-fortran"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if rows, err := decode(data); err == nil && len(slices.Concat(rows...)) != 24 {
			t.Fatalf("got %v", rows)
		}
	})
}
