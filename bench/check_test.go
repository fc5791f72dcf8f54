//go:build sweeps

package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

func TestSoundTablesAreNotAccusedAtAnyStage(t *testing.T) {
	for _, name := range strings.Fields("maze lake lake-slippery lake8-slippery cliff four-by-three bridge gridworld small-gridworld coins two-keys") {
		w, accused := world.New(testkit.Builtin(name).Rules), []checker.Finding{}
		for seed := range 200 {
			loop := student.Loop{Alpha: []float64{0.05, 0.1, 0.5, 0.8, 1}[seed%5], Gamma: []float64{0.9, 0.99, 1}[seed%3], Games: 512, StopAt: 8 << (seed % 7)}
			loop.Float32, loop.Initial, loop.ZeroEnds = seed%3 == 0, float64(seed%2), seed%4 == 1
			if w.Endless {
				loop.Gamma = 0.9
			}
			stated := checker.Stated{Gamma: &loop.Gamma}
			if ending, _ := w.BestRewards(); loop.ZeroEnds && loop.Initial > ending {
				stated.Initial = &loop.Initial // more than a game pays, and no row shows it
			}
			findings := checker.New(w, stated, nil).Check(checker.Table{Rows: loop.Train(w, uint64(seed))}).Findings
			if slices.ContainsFunc(findings, checker.Finding.Bug) {
				accused = append(accused, findings[0])
			}
		}
		if len(accused) > 2 {
			t.Errorf("%s: %d of 200 were accused: %v", name, len(accused), accused[:3])
		}
	}
}
