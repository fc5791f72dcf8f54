package checker

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// The findings on a table. Each is something that no correct rule gives, whatever its
// rewards and starting values.
const (
	ImpossibleValues = "impossible-values"
	TerminalRows     = "terminal-rows"
	OtherGamma       = "other-gamma"
	Integers         = "integers"

	floatsFix = " Make the table of floats: np.zeros((states, actions)), with no dtype=int."
)

// target is the means of the two terms that a move's value settles on: reward + γ × next.
func (c *Checker) target(q *learner.Table, state, action int) (reward, next float64) {
	var room [4]exact.Outcome
	for _, o := range c.world.AppendOutcomes(room[:0], state, action) {
		if reward += o.Chance * o.Reward; !o.Terminated {
			next += o.Chance * q.Max(o.Next)
		}
	}
	return reward, next
}

// settledGamma returns the γ at which each move that the table plays is worth its reward
// plus γ times what follows, to three digits, or nil if there is none.
func (c *Checker) settledGamma(q *learner.Table) *float64 {
	var equations []equation
	values, met := map[float64]bool{}, map[int]bool{}
	for queue := slices.Clone(c.world.Starts()); len(queue) > 0; queue = queue[1:] {
		state := queue[0]
		if met[state] {
			continue
		}
		reward, next := c.target(q, state, q.Best(state))
		equations = append(equations, equation{[3]float64{next}, q.Max(state) - reward, 1e-3*math.Abs(q.Max(state)) + 1e-12})
		met[state], values[rounded(q.Max(state), 3)] = true, true
		for _, o := range c.world.AppendOutcomes(nil, state, q.Best(state)) {
			if !o.Terminated {
				queue = append(queue, o.Next)
			}
		}
	}
	k, lasts, _ := fit(equations)
	if lasts < len(equations) || len(values) < fewestMoves || k[0] <= 0 || k[0] > 1.001 {
		return nil
	}
	return new(min(1, rounded(k[0], 3)))
}

// prove fails a table that plays badly, if it holds proof of a fault.
func (c *Checker) prove(r *Report, table Table) {
	w, moved := c.world, false
	// Rewards of one's own and high starting values go past the level's bounds, but not this far.
	bound := 1000 * (1 + math.Abs(training.Optimism(w, r.Gamma)) + math.Abs(*cmp.Or(c.stated.Initial, new(0.0))))
	if r.True != nil {
		bound += 1000 * math.Abs(r.True.Lowest)
	}
	for _, state := range w.Reachable() {
		for action, value := range table.Rows[state] {
			holds := func() string { return EntryName(w.View, state, action) + " holds " + number(value, 4) }
			outcomes := w.AppendOutcomes(nil, state, action)
			if moved = moved || value != 0; len(outcomes) == 0 || value < 0 && barred(w, state, action) || math.IsInf(value, -1) && r.Q.Max(state) > -huge {
				continue
			}
			last, leak := outcomes[0], r.Gamma*r.Q.Max(outcomes[0].Next)
			switch {
			case !(math.Abs(value) <= bound):
				r.fail(ImpossibleValues, holds()+": the values have run away. Usually the “− old Q” is missing from the update, or a sign is flipped.")
			case len(outcomes) == 1 && last.Terminated && last.Reward != 0 && math.Abs(leak) > 0.01*math.Abs(last.Reward) && math.Abs(value-last.Reward-leak) < 1e-3*math.Abs(leak):
				r.fail(TerminalRows, fmt.Sprintf("%s, which is its reward plus γ times the row of %s, where games end. When a move ends the game, the target is the reward alone.", holds(), w.StateLabel(last.Next)))
			default:
				continue
			}
			return
		}
	}
	switch otherGamma := c.otherGamma(r, table); {
	case table.Integers:
		r.fail(Integers, "The array's type is integer, so each update was rounded away."+floatsFix)
	case otherGamma != "":
		r.fail(OtherGamma, otherGamma)
	case !moved:
		r.note("Every value is 0, so no reward has reached the table.")
	}
}

// otherGamma says so if a table has settled at another γ than was stated.
func (c *Checker) otherGamma(r *Report, table Table) string {
	stated := cmp.Or(c.stated.Gamma, table.Gamma)
	if stated == nil || r.Fit == nil || *r.Fit == 1 || math.Abs(*r.Fit-*stated) <= 0.02 {
		return ""
	}
	return fmt.Sprintf("Its values have settled at γ = %s, not %s. Check what the update multiplies the next value by.", words.Setting(*r.Fit), words.Setting(*stated))
}
