package levels_test

import (
	"path/filepath"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestGeneratedLevelsCanBeWon(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		side, seed := rapid.IntRange(2, world.MaxSide), rapid.Uint64().Draw(t, "seed")
		rows, cols, holes := side.Draw(t, "rows"), side.Draw(t, "cols"), rapid.SampledFrom([]float64{0, 0.2, 0.6, 1}).Draw(t, "holes")
		lake := testkit.Must(levels.RandomLake(rows, cols, holes, seed))
		for _, level := range []levels.Level{lake, testkit.Must(levels.RandomMaze(rows, cols, seed))} {
			if err := level.Check(); err != nil || level.Rows != rows || level.Cols != cols || world.New(level.Rules).FewestSteps() > level.StepLimit() {
				t.Fatalf("%v\n%v", err, level)
			}
		}
		if !testkit.Must(levels.RandomLake(rows, cols, holes, seed)).Equal(lake.Rules) {
			t.Fatal("one seed gave two lakes")
		}
	})
}

func TestEveryBuiltinFileIsListedAndSound(t *testing.T) {
	files := testkit.Must(filepath.Glob("builtin/*.toml"))
	if len(files) != len(levels.BuiltinNames()) {
		t.Errorf("%d files, but %d names", len(files), len(levels.BuiltinNames()))
	}
	for _, name := range levels.BuiltinNames() {
		if level := testkit.Builtin(name); level.Check() != nil || level.Hint == "" || utf8.RuneCountInString(level.Hint) >= 100 {
			t.Errorf("%s: hint %q, %v", name, level.Hint, level.Check())
		}
	}
}
