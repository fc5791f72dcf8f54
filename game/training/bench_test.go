package training_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

func BenchmarkMove(b *testing.B) {
	l, _ := levels.Builtin("lake8-slippery")
	k, _ := levels.Builtin("lake")
	r, _ := training.Begin(l, k.Bot, 1)
	b.ResetTimer()
	r.Train(b.N, func() bool { return false })
}
