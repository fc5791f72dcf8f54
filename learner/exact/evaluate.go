package exact

import "slices"

// Score is how a policy does, averaged exactly over every way a game can go.
type Score struct {
	// WinRate is the chance of a win within the step limit.
	WinRate float64
	// EndRate is the chance that the game ends, won or lost, within the limit.
	EndRate float64
	// Return is the mean score: the sum of a game's rewards, undiscounted.
	Return float64
	// Moves is the mean length of a game.
	Moves float64
}

// negligible is a chance too small to show in any score. Dropping it keeps
// long games cheap.
const negligible = 1e-30

// fewOutcomes is the most that are kept for a state, which bounds the memory.
const fewOutcomes = 4

// crowd is the chance of being in each state, for the few that have one.
type crowd struct {
	chance []float64
	states []int
}

func (c *crowd) add(state int, chance float64) {
	if chance < negligible {
		return
	}
	if c.chance[state] == 0 {
		c.states = append(c.states, state)
	}
	c.chance[state] += chance
}

func (c *crowd) spread(states []int, chance float64) {
	for i := 0; i < len(states) && chance > 0; i++ {
		c.add(states[i], chance/float64(len(states)))
	}
}

// Evaluate scores a policy, which gives an action for each state, by following
// the chance of being in each state from move to move.
func Evaluate(model Model, policy []int, maxSteps int, pause Pause) (Score, error) {
	states, _ := model.Size()
	now, next := &crowd{chance: make([]float64, states)}, &crowd{chance: make([]float64, states)}
	now.spread(model.Starts(), 1)
	outcomes := make([][]Outcome, states)
	var scratch []Outcome
	pace := pacer{pause: pause}

	var score Score
	for step := 0; step < maxSteps && len(now.states) > 0; step++ {
		playing, restarting := 0.0, 0.0
		for _, state := range now.states {
			ways := outcomes[state]
			if ways == nil {
				scratch = model.AppendOutcomes(scratch[:0], state, policy[state])
				ways = scratch
				if len(ways) <= fewOutcomes {
					outcomes[state] = slices.Clone(ways)
				}
			}
			for _, o := range ways {
				chance := now.chance[state] * o.Chance
				score.Return += chance * o.Reward
				switch {
				case o.Terminated:
					score.EndRate += chance
					if o.Won {
						score.WinRate += chance
					}
				case o.Next == Restart:
					restarting += chance
				default:
					next.add(o.Next, chance)
				}
			}
			playing += now.chance[state]
			now.chance[state] = 0
			if !pace.spend(4 + 4*len(ways)) {
				return Score{}, pace.err
			}
		}
		score.Moves += playing
		if playing < 1e-17*score.WinRate {
			break // what is left cannot move the last digit
		}
		next.spread(model.Starts(), restarting)
		now.states = now.states[:0]
		now, next = next, now
	}
	score.WinRate, score.EndRate = min(score.WinRate, 1), min(score.EndRate, 1)
	return score, nil
}
