package main

import (
	"testing"

	"github.com/qmaze/qmaze/game/batch"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// The whole table takes minutes. This is its first seed: one level from each cell.
func TestUntunedBotLearnsASampleOfTheLevels(t *testing.T) {
	var sample []levels.Level
	for _, f := range families() {
		for _, s := range sizes() {
			sample = append(sample, testkit.Must(f.level(s, 1)))
		}
	}
	for i, result := range testkit.Must(batch.Map(len(sample), func(i int) (trial, error) { return try(sample[i], levels.Recipe{}, 1) })) {
		if !result.near {
			t.Errorf("short of 95%% of optimal on:\n%s", sample[i].Text())
		}
	}
}
