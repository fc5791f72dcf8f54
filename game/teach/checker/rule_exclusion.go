package checker

import (
	"math"
	"slices"
)

// This file proves that a trace which no known rule explains is not the agent that a teacher has
// stated. It looks at updates that should be
//
//	change = α × (reward + γ × next − old)
//
// A correct program has much freedom in that sum. Its α may follow any schedule, and it may learn
// from rewards that the trace does not hold. So each freedom is tried in turn, with every γ, and
// the proof is that many updates contradict them all.

// looseUpdate is an update whose next value is known only to lie between two bounds.
type looseUpdate struct {
	update
	nextLow, nextHigh float64
	// rounding is what tolerance would be, if it allowed for float32 only in a table that may be of it.
	rounding float64
	// transition numbers its state, action, next state and reward together, from 0.
	transition int
}

// isMeasurable reports whether the change is known to three digits.
func (u looseUpdate) isMeasurable() bool { return math.Abs(u.change) > measurable*u.tolerance }

// freedom counts the updates that contradict one way of being correct, at some γ. It may stop once
// it has counted more than are allowed.
type freedom func(updates []looseUpdate, gamma float64, allowed int) (contradictions int)

const (
	// gammaStep is the spacing of the values of γ that are tried. The bounds allow for those between.
	gammaStep = 0.001
	// lowestGamma is the lowest that anybody means. Below it, the next value has been left out.
	lowestGamma = 0.1
)

// isProvedNotStatedAgent is for an agent with one update a move. It looks at the updates from the
// move at an index on.
func (r *Replay) isProvedNotStatedAgent(from int) bool {
	if r.statedOneStepAgent() == "" {
		return false
	}
	isEvidence := func(index int) bool { return index >= from }
	// Each indirect change may hide an update that we did not see.
	return r.contradictEveryFreedom(r.looseUpdates(statedOr(r.stated.Initial, math.NaN()), isEvidence), len(r.changes.indirect))
}

// lastMovesRuleOutStatedAgent is for Monte Carlo and n-step SARSA. However they treat the other
// moves, the one that terminates an episode has only its reward for a target.
func (r *Replay) lastMovesRuleOutStatedAgent() bool {
	if !r.watched || (r.stated.Agent != monteCarloName && r.stated.Agent != nStepSarsaName) {
		return false
	}
	// A program may learn from several episodes at once, so a last move that changes nothing is no
	// evidence. Nor is one that was made earlier in its episode too, as both updates show as one.
	isEvidence := func(index int) bool {
		last := r.Moves[index]
		if _, changed := slices.BinarySearch(r.changes.direct, index); !changed || !last.Terminated {
			return false
		}
		for i := index; i > 0 && !r.Moves[i].First; i-- {
			if r.Moves[i-1].State == last.State && r.Moves[i-1].Action == last.Action {
				return false
			}
		}
		return true
	}
	lastMoves := countFunc(r.Moves[:r.trainingMoves()], func(move Move) bool { return move.Terminated && move.Q != move.Reward })
	updates := r.looseUpdates(statedOr(r.stated.Initial, math.NaN()), isEvidence)
	learnsFromEachEpisode := 2*len(updates) > lastMoves
	return learnsFromEachEpisode && r.contradictEveryFreedom(updates, minEvidence)
}

// contradictEveryFreedom reports whether more than so many of some updates do so, at every γ.
func (r *Replay) contradictEveryFreedom(updates []looseUpdate, excused int) bool {
	// Watch sees only the environment's rewards. Unless it is a level, a state may be a bin, and the
	// program's own reward may depend on what the bin hides, such as a car's exact speed.
	if r.watched && r.worlds == nil {
		return false
	}
	// An α may fall so low that it changes nothing, and then the rest is no evidence.
	for len(updates) > 0 && within(updates[len(updates)-1].change, updates[len(updates)-1].tolerance) {
		updates = updates[:len(updates)-1]
	}
	// A few strays are allowed too, such as the first updates after a new table is made.
	const strayShare = 0.02
	changes := countFunc(updates, func(u looseUpdate) bool { return u.change != 0 })
	allowed := excused + int(strayShare*float64(changes))
	if allowed >= len(updates) {
		return false
	}

	isExplained := func(f freedom, gammas []float64) bool {
		return slices.ContainsFunc(gammas, func(gamma float64) bool {
			return r.stoppedAt(0) || f(updates, gamma, allowed) <= allowed
		})
	}
	if isExplained(anyAlpha, everyGamma()) || isExplained(fallingAlphaAndOwnRewards, everyGamma()) {
		return false
	}
	// A printed log is meant to have the rewards that were learned from.
	return !r.watched || !isExplained(r.changingRewards, popularGammas)
}

// mayBeSoundWithAnyAlpha reports whether the stated agent, or else Expected SARSA, could have made
// every update in hand, from a table that began at an initial value.
func (r *Replay) mayBeSoundWithAnyAlpha(initial float64) bool {
	updates := r.looseUpdates(initial, func(int) bool { return true })
	gammas := everyGamma()
	if r.stated.Gamma != nil {
		gammas = []float64{*r.stated.Gamma}
	}
	return slices.ContainsFunc(gammas, func(gamma float64) bool { return anyAlpha(updates, gamma, 0) == 0 })
}

// everyGamma lists the values of γ to try, from the highest.
func everyGamma() []float64 {
	var gammas []float64
	for steps := range int((1 - lowestGamma) / gammaStep) {
		gammas = append(gammas, 1-float64(steps)*gammaStep)
	}
	return gammas
}

// looseUpdates returns enough updates for a proof. It is told which moves' are evidence, by their indexes.
func (r *Replay) looseUpdates(initial float64, isEvidence func(index int) bool) []looseUpdate {
	const enough = 20_000
	var updates []looseUpdate
	// Outcomes that differ only in their rewards, as a won and a lost hand do, are told apart.
	type paidTransition struct {
		transition
		reward float64
	}
	transitions := map[paidTransition]int{}
	for i, q := range r.tableBeforeEachMove(initial, keepTable) {
		move := r.Moves[i]
		if !isEvidence(i) || move.frozen || move.Truncated {
			continue
		}
		u := looseUpdate{update: r.updateAt(i, q, inputs{})}
		if !move.Terminated {
			u.nextLow, u.nextHigh = r.nextValueBounds(q, move.Next)
		}
		if math.IsNaN(u.old + u.change + u.nextLow + u.nextHigh) {
			continue
		}
		u.tolerance = r.toleranceOf(u.update)
		u.rounding = u.tolerance*r.printed.sharpness() + 2*r.printed.errorIn(u.old)
		key := paidTransition{transitionOf(move), move.Reward}
		if _, known := transitions[key]; !known {
			transitions[key] = len(transitions)
		}
		u.transition = transitions[key]
		updates = append(updates, u)
		if len(updates) == enough {
			break
		}
	}
	return updates
}

// nextValueBounds returns the least and the most that the stated agent, or else Expected SARSA, could take a state to be
// worth, whatever its mask and its way of exploring.
func (r *Replay) nextValueBounds(q [][]float64, state int) (low, high float64) {
	row := r.appendAllowed(nil, q, state)
	tried := r.appendTried(nil, q, state)
	switch {
	case len(tried) == 0 || r.stated.Agent == sarsaName: // SARSA may draw its next action afresh
		return slices.Min(row), slices.Max(row)
	case r.statedOneStepAgent() != qName: // a policy favours the better actions, if any
		return min(mean(row), mean(tried)), slices.Max(row)
	default:
		return min(slices.Max(tried), r.bestOfUseful(q, state)), slices.Max(row)
	}
}

// rewardBounds returns the least and the most reward with which some α above 0 and at most 1 gives
// the update's change.
func (u looseUpdate) rewardBounds(gamma float64) (low, high float64) {
	// These are the rewards at which the target is the old value, so that nothing changes.
	low, high = u.rewardsFor(0, gamma)
	switch {
	case u.change > u.tolerance:
		return low + u.change, math.Inf(1)
	case u.change < -u.tolerance:
		return math.Inf(-1), high + u.change
	case u.change == 0:
		return low - unmissable*u.rounding, high + unmissable*u.rounding
	default:
		return math.Inf(-1), math.Inf(1) // a very low α gives so small a change
	}
}

// rewardsFor returns the least and the most reward that give a TD error, at about some γ.
func (u looseUpdate) rewardsFor(tdError, gamma float64) (low, high float64) {
	slack := u.tolerance + gammaStep/2*max(math.Abs(u.nextLow), math.Abs(u.nextHigh))
	return tdError + u.old - gamma*u.nextHigh - slack, tdError + u.old - gamma*u.nextLow + slack
}

// anyAlpha is the freedom to take any α for any update, with the rewards of the trace. Each value
// must still move towards its target, and not past it.
func anyAlpha(updates []looseUpdate, gamma float64, allowed int) (contradictions int) {
	for _, u := range updates {
		low, high := u.rewardBounds(gamma)
		if u.reward < low || u.reward > high {
			contradictions++
		}
		if contradictions > allowed {
			break
		}
	}
	return contradictions
}

// fallingAlphaAndOwnRewards is the freedom to give each transition a reward of the program's own,
// with an α that never rises. Each update narrows the range in which that reward can lie.
func fallingAlphaAndOwnRewards(updates []looseUpdate, gamma float64, allowed int) (contradictions int) {
	type rewardRange struct {
		low, high float64
		// latest is the transition's last update whose α can be measured, or nil.
		latest *looseUpdate
	}
	ranges := map[int]rewardRange{}
	for i := range updates {
		u := &updates[i]
		known, isKnown := ranges[u.transition]
		low, high := u.rewardBounds(gamma)
		if isKnown {
			low = max(low, known.low)
			high = min(high, known.high)
		}
		latest := known.latest
		if u.isMeasurable() {
			if latest != nil {
				fallsFrom, fallsTo := rewardsAtWhichAlphaFalls(*latest, *u, gamma)
				low = max(low, fallsFrom)
				high = min(high, fallsTo)
			}
			latest = u
		}
		if low > high {
			contradictions++
			low, high = u.rewardBounds(gamma) // so that one odd update counts only once
		}
		if contradictions > allowed {
			break
		}
		ranges[u.transition] = rewardRange{low: low, high: high, latest: latest}
	}
	return contradictions
}

// rewardsAtWhichAlphaFalls returns the range of rewards with which the later of two updates has no
// higher an α than the earlier.
//
// Let z be the reward at which an update would change nothing. Then 1/α = (reward − z) / change,
// which is a straight line in the reward. The later update's line must not lie below the earlier's.
func rewardsAtWhichAlphaFalls(earlier, later looseUpdate, gamma float64) (low, high float64) {
	// Each line is given all the benefit of its bounds and of rounding.
	earlierLow, earlierHigh := earlier.rewardsFor(0, gamma)
	laterLow, laterHigh := later.rewardsFor(0, gamma)
	earlierChange := earlier.change + math.Copysign(earlier.tolerance, earlier.change)
	laterChange := later.change - math.Copysign(later.tolerance, later.change)
	earlierOffset := max(earlierLow/earlierChange, earlierHigh/earlierChange)
	laterOffset := min(laterLow/laterChange, laterHigh/laterChange)

	// The condition is slope × reward ≥ offset.
	slope := 1/laterChange - 1/earlierChange
	offset := laterOffset - earlierOffset
	switch {
	case slope > 0:
		return offset / slope, math.Inf(1)
	case slope < 0:
		return math.Inf(-1), offset / slope
	default:
		return math.Inf(-1), math.Inf(1)
	}
}

// changingRewards is the freedom to change rewards as training goes on, with a constant α. Each
// update then shows the reward that was learned from. A bonus for exploring never rises, and a
// penalty that somebody chose is a round number. The error of a wrong rule is neither.
func (r *Replay) changingRewards(updates []looseUpdate, gamma float64, allowed int) (contradictions int) {
	const roundTo = 1e-5 // nobody chooses a reward with more places than this
	contradictions = allowed + 1
	for _, alpha := range likelyAlphas(r.stated.Alpha) {
		rises := 0
		notRound := 0
		ceilings := map[int]float64{}
		for _, u := range updates {
			slack := u.rounding / alpha
			low := u.change/alpha + u.old - gamma*u.nextHigh - slack
			high := u.change/alpha + u.old - gamma*u.nextLow + slack
			ceiling, hasCeiling := ceilings[u.transition]
			if hasCeiling && low > ceiling {
				rises++
			}
			ceilings[u.transition] = high
			if math.Floor(high/roundTo) < math.Ceil(low/roundTo) {
				notRound++
			}
			if min(rises, notRound) > allowed {
				break
			}
		}
		contradictions = min(contradictions, rises, notRound)
	}
	return contradictions
}

// likelyAlphas lists the stated α, if any, and all that have two places or are otherwise popular.
func likelyAlphas(stated *float64) []float64 {
	alphas := []float64{statedOr(stated, 0.001), 0.005, 0.025, 0.125}
	for hundredths := 1; hundredths <= 100; hundredths++ {
		alphas = append(alphas, float64(hundredths)/100)
	}
	return alphas
}
