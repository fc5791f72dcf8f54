package course

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// unseen is a difference between notes that the board's two decimals would not show.
const unseen = 0.005

func differ(a, b *learner.Table) bool {
	for state := range a.States() {
		for action, value := range a.Row(state) {
			if math.Abs(value-b.At(state, action)) > unseen {
				return true
			}
		}
	}
	return false
}

// gap is how far the best note of any state is from its true value.
func gap(m *measure) (widest float64) {
	truth := m.truth(m.Run)
	for _, state := range m.Run.World.Reachable() {
		if truth != nil {
			widest = max(widest, math.Abs(m.Run.Mind.Q.Max(state)-truth.Q.Max(state)))
		}
	}
	return widest
}

// describeRule says what any rule has done, from the table that it left.
func (m *measure) describeRule() string {
	mind, states := m.Run.Mind, m.Run.World.Reachable()
	low, high, worst := math.Inf(1), math.Inf(-1), 0.0
	for _, state := range states {
		low, high, worst = min(low, mind.Q.Max(state)), max(high, mind.Q.Max(state)), min(worst, mind.Q.Min(state))
	}
	prize, _ := m.Run.World.BestRewards()
	switch lit := int(lit(m.Play)); {
	case mind.RanAway:
		return "My notes ran away beyond all counting, so I stopped."
	case high <= 0 && worst < 0:
		return "None of my notes is above 0, so I keep away from the prize."
	case high <= 0:
		return "Every note is still 0. Nothing gets the reward into them."
	case lit == 1 && len(states) > 1 && m.changing && high > prize:
		return "Only the last move has learned anything, and its note keeps growing."
	case lit == 1 && len(states) > 1:
		return "Only the last move has learned anything."
	case m.changing && high > prize:
		size := words.Value(high)
		if high > 1e6 {
			size = "over a million"
		}
		return fmt.Sprintf("The news spreads, but my notes keep growing. One says %s, and the prize is only %s!", size, words.Number(prize))
	case m.changing:
		return "My notes will not hold still."
	case gap(m) <= unseen:
		return "My notes settle, and each is just what its cell is worth."
	case high-low <= 2*unseen:
		return "My notes settle, but all at " + words.Value(high) + ". No way looks shorter than another."
	default:
		return fmt.Sprintf("My notes settle, but at the wrong sizes: the best says %s, and the prize is %s.", words.Value(high), words.Number(prize))
	}
}
