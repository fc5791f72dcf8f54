package checker

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// The findings on a table.
const (
	AllZero          = "all-zero"
	ImpossibleValues = "impossible-values"
	TerminalRows     = "terminal-rows"
	OtherGamma       = "other-gamma"
	ActionOrder      = "action-order"
	Integers         = "integers"
	Unexplored       = "unexplored"
)

// findings gives the first that holds, as it would also explain those after it.
func (s *subject) findings(r *Report) []Finding {
	for _, test := range []struct {
		id       string
		evidence func(*Report) string
	}{
		{Integers, s.integers}, {AllZero, s.allZero}, {TerminalRows, s.terminalRows},
		{ImpossibleValues, s.impossibleValues}, {OtherGamma, s.otherGamma}, {Unexplored, s.unexplored},
	} {
		if text := test.evidence(r); text != "" {
			return []Finding{{test.id, text}}
		}
	}
	return nil
}

func (s *subject) describe(e entry) string {
	return fmt.Sprintf("%s holds %s", EntryName(s.world.View, e.state, e.action), number(s.Rows[e.state][e.action], 4))
}

func (s *subject) allZero(*Report) string {
	if _, moved := s.first(func(e entry) bool { return e.value != 0 }); moved {
		return ""
	}
	return "Every value is 0, so no reward has reached the table. Explore more, break ties at random (argmax always takes the first), and check that the table holds floats."
}

// integers needs more than whole numbers, which α = γ = 1 also gives.
func (s *subject) integers(r *Report) string {
	const fix = " Each update was rounded away. Make the table of floats: np.zeros((states, actions)), with no dtype=int."
	if !s.whole {
		return ""
	}
	if s.Integers && (r.Score == nil || r.True == nil || !r.True.Learned(r.Q, *r.Score)) {
		return "The array's type is integer, so it cannot hold a fraction." + fix
	}
	e, partWay := s.first(func(e entry) bool {
		return e.value != s.startLow && !slices.ContainsFunc(s.outcomes(e.state, e.action), func(o exact.Outcome) bool {
			share := e.value / o.Reward
			return s.after(o) != 0 || !(share > 0 && share < 1)
		})
	})
	if !partWay || s.startLow != 0 {
		return ""
	}
	return fmt.Sprintf("Every value is a whole number, though α is below 1: %s, only part of that move's reward.", s.describe(e)) + fix
}

// limits are the least and the most that a value can come to.
func (s *subject) limits() (low, high float64) {
	var passingLow, endingLow float64
	for e := range s.entries {
		for _, o := range s.outcomes(e.state, e.action) {
			if o.Terminated {
				endingLow = min(endingLow, o.Reward)
			} else {
				passingLow = min(passingLow, o.Reward)
			}
		}
	}
	// Values look past the step limit: by our default γ, twice as far.
	horizon := 2 * float64(s.world.StepLimit())
	if gamma := s.stated.Gamma; gamma != nil && *gamma < 1 {
		horizon = max(horizon, 1/(1-*gamma))
	}
	ending, passing := s.world.BestRewards()
	// A hopeful start counts the treasure already, and picking it up adds it again.
	treasure := s.world.Treasure()
	high = max(max(0, ending)+treasure, s.startHigh) + treasure + max(0, passing)*horizon
	// Our own bots begin a little above all that, and no row of theirs shows it.
	gamma := *cmp.Or(s.stated.Gamma, new(training.DefaultGamma(s.world.Rules)))
	return min(endingLow, s.startLow) + passingLow*horizon, max(high, training.HighestStart(s.world, gamma)+treasure)
}

// outlier returns the entry that is furthest beyond the limits, and by how much,
// with a minus if it is below them.
func (s *subject) outlier() (worst entry, beyond float64) {
	low, high := s.limits()
	for e := range s.entries {
		by := e.value - max(low, min(e.value, high))
		if math.Abs(e.value) == huge {
			return e, e.value
		}
		if math.Abs(by) > max(math.Abs(beyond), s.slack(e.value)) {
			worst, beyond = e, by
		}
	}
	return worst, beyond
}

// noisy reports whether some reward has noise, which can take a value anywhere.
func (s *subject) noisy() bool {
	_, found := s.first(func(e entry) bool {
		return slices.ContainsFunc(s.outcomes(e.state, e.action), func(o exact.Outcome) bool { return o.Noise > 0 })
	})
	return found
}

func (s *subject) impossibleValues(*Report) string {
	e, beyond := s.outlier()
	if beyond == 0 || s.noisy() && math.Abs(e.value) != huge {
		return ""
	}
	const fix = " Usually the “− old Q” is missing from the update, or a reward is counted again."
	if math.Abs(e.value) == huge {
		return s.describe(e) + ": the values have run away." + fix
	}
	side := "more"
	if beyond < 0 {
		side = "less"
	}
	return fmt.Sprintf("%s, and no value here can come to %s than %s.", s.describe(e), side, words.Number(e.value-beyond)) + fix + " A table that began that far out is not at fault."
}

// terminalRows needs a leak: a last state's row does no harm if it is never read.
func (s *subject) terminalRows(r *Report) string {
	say := func(e entry, last int, why string) string {
		return fmt.Sprintf("The row of %s, where games end, has a best value of %s and has leaked: %s, %s. When a move ends the game, the target is the reward alone: drop the γ term.",
			s.world.StateLabel(last), words.Number(s.q.Max(last)), s.describe(e), why)
	}
	var leaking, tried int
	var paying string
	worst, beyond := s.outlier()
	var excused string
	for e := range s.entries {
		outcomes := s.outcomes(e.state, e.action)
		for _, o := range outcomes {
			// The row can add no more than itself to what a game pays.
			if o.Terminated && beyond*s.q.Max(o.Next) > 0 && math.Abs(beyond) <= math.Abs(s.q.Max(o.Next)) {
				excused = say(worst, o.Next, "which no game can pay")
			}
		}
		o := outcomes[0]
		if len(outcomes) > 1 || !o.Terminated || s.q.Max(o.Next) == 0 || e.value == s.startLow {
			continue
		}
		tried++
		leak, slack := r.Gamma*s.q.Max(o.Next), s.slack(e.value)
		if math.Abs(e.value-o.Reward-leak) <= slack+1e-3*math.Abs(leak) && math.Abs(leak) > 10*slack {
			leaking++
			// With no reward, one sound step from the start can come to the same.
			if o.Reward != 0 {
				paying = say(e, o.Next, "which is its reward of "+words.Number(o.Reward)+" plus γ times that")
			}
		}
	}
	if paying != "" && 2*leaking > tried {
		return paying
	}
	return excused
}

// unexplored speaks only of a table that plays worse than it could.
func (s *subject) unexplored(r *Report) string {
	if r.True == nil || r.Score == nil || s.startLow != s.startHigh {
		return ""
	}
	var untouched, all int
	for e := range s.entries {
		if math.Abs(r.True.Q.At(e.state, e.action)-s.startLow) > s.slack(s.startLow) {
			all++
			if e.value == s.startLow {
				untouched++
			}
		}
	}
	if 2*untouched <= all || r.True.Learned(r.Q, *r.Score) {
		return ""
	}
	return fmt.Sprintf("%s of the %s values that have something to learn are still %s. That need not be a bug: let ε fall more slowly, or play more games.",
		words.Count(untouched), words.Count(all), words.Number(s.startLow))
}
