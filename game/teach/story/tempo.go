package story

import (
	"math"

	"github.com/qmaze/qmaze/levels/world"
)

// tempo is how quickly a world's moves are shown. A move takes some seconds, and the rest are counts of moves.
type tempo struct {
	// flows is whether each move runs on into the next, as in a world that goes on by itself.
	flows bool
	// opening shows a bot that knows nothing, and leadIn comes before a moment. Both are walked.
	opening, leadIn int
	walkSeconds     float64
	// glimpse is how many moves in a row are shown while it hurries.
	glimpse        int
	glimpseSeconds float64
	// mostFinal cuts short a final run that goes on and on.
	mostFinal int
	// finalSeconds is the slowest move of the final run. A long one goes faster.
	finalSeconds float64
}

// byTurns is the tempo of a world that waits for each move. A walked one is slow enough to follow.
var byTurns = tempo{
	opening:        6,
	leadIn:         3,
	walkSeconds:    0.4,
	glimpse:        10,
	glimpseSeconds: 0.12,
	mostFinal:      100,
	finalSeconds:   0.4,
}

// tempoOf returns a world's tempo. One that goes on by itself is walked at half its own pace, and
// otherwise shown a little faster than that pace. Each part then lasts as long as it does byTurns.
func tempoOf(w *world.World) tempo {
	const walking, brisk = 0.5, 1.5
	pace, realTime := w.Pace()
	if !realTime {
		return byTurns
	}
	walkSeconds := 1 / (walking * pace.StepsPerSecond)
	briskSeconds := 1 / (brisk * pace.StepsPerSecond)
	return tempo{
		flows:          true,
		opening:        movesIn(float64(byTurns.opening)*byTurns.walkSeconds, walkSeconds),
		leadIn:         movesIn(float64(byTurns.leadIn)*byTurns.walkSeconds, walkSeconds),
		walkSeconds:    walkSeconds,
		glimpse:        movesIn(float64(byTurns.glimpse)*byTurns.glimpseSeconds, briskSeconds),
		glimpseSeconds: briskSeconds,
		mostFinal:      movesIn(finalRunSeconds, briskSeconds),
		finalSeconds:   briskSeconds,
	}
}

func movesIn(seconds, secondsEach float64) int { return max(1, int(math.Round(seconds/secondsEach))) }
