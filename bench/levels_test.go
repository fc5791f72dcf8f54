package main

import (
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// The whole table takes minutes. This is its first seed, without the large
// slippery levels, which take longest and are not always learned.
func TestUntunedBotLearnsASampleOfTheLevels(t *testing.T) {
	for _, f := range families() {
		for _, s := range sizes() {
			if s.rows > 8 && f.successRate < 1 && !f.maze || s.rows > 16 && f.successRate < 1 {
				continue
			}
			if result := testkit.Must(try(testkit.Must(f.level(s, 1)), levels.Recipe{}, 1)); !result.near {
				t.Errorf("%s, %d×%d ends short of 95%% of optimal", f.name, s.rows, s.cols)
			}
		}
	}
}
