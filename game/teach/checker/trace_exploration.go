package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
)

// This file checks how a Q-learning program explores. Its log of updates, the trace, gives
// the table before each move (step), and so shows whether the action was a greedy one. From
// how often it was not, we estimate ε in the first and in the last third of training.
//
// A program that tests "random() > ε" in place of "random() < ε" explores with the chance
// 1 − ε. That shows as an estimate that rises, or that stays near 0.9.

// minDecisions is the fewest decisions that are judged. With fewer than a hundred in
// each third, ε is not known to within a tenth.
const minDecisions = 300

// decision is a move made in a state where some actions looked worse than others.
type decision struct {
	// tookWorse is whether the action taken was one of the worse ones.
	tookWorse bool
	// worseShare is the share of the actions that were worse, and so the chance that a
	// random action would have been.
	worseShare float64
}

// checkExploration fails a program that explores when it should exploit, or that never
// draws one of the actions.
func (r *Replay) checkExploration() {
	const (
		// A rise in ε counts if it is this much more than noise explains, and ends with
		// most actions random.
		clearRise    = 0.1
		mostlyRandom = 0.5
		// Reversing a usual ε of 0.2 to 0.05 gives 0.8 to 0.95. These bounds have a margin.
		lowestReversed  = 0.75
		highestReversed = 0.97
		// Above this, the program is in effect playing at random.
		allButRandom = 0.9

		fix = " Explore if random() < ε, and otherwise take the argmax."
	)
	decisions := r.decisions()
	if len(decisions) < minDecisions {
		return
	}
	var thirds [3][]decision
	for i, d := range decisions {
		third := 3 * i / len(decisions)
		thirds[third] = append(thirds[third], d)
	}
	early, earlyError := estimateEpsilon(thirds[0])
	late, lateError := estimateEpsilon(thirds[2])
	// Chance gives a difference of three standard errors about once in 700 traces.
	noise := 3 * math.Hypot(earlyError, lateError)

	rises := late > mostlyRandom && late > early+noise+clearRise
	highest := max(early, late)
	steady := early-late < noise
	// To play wholly at random is a fair choice for Q-learning, so the estimate must be clearly
	// below 1 before it is blamed.
	looksReversed := late > lowestReversed && highest < highestReversed && highest+noise < 1
	unusedAction, hasUnusedAction := r.findUnusedAction(decisions)

	switch {
	case late > 1+noise: // the estimate passes 1 if worse actions are preferred
		r.fail(EpsilonReversed, "It avoids its best move more often than chance would."+fix)
	case rises:
		text := fmt.Sprintf("It explores more as it goes on: %s of its first choices, and %s of its last. The test of ε may be reversed.",
			words.Percent(early), words.Percent(min(1, late)))
		r.fail(EpsilonReversed, text+fix)
	case steady && looksReversed:
		text := fmt.Sprintf("About %s of its choices are random, from first to last. Unless you meant that, the test of ε is reversed.",
			words.Percent(late))
		r.fail(EpsilonReversed, text+fix)
	case hasUnusedAction:
		text := fmt.Sprintf("It explores, but never once takes action %d. Check the range that random actions are drawn from.", unusedAction)
		r.fail(UnusedAction, text)
	case late > allButRandom:
		r.note("Its moves are random to the last. Q-learning learns even so, but if you meant ε to fall, it does not.")
	}
}

// decisions returns the moves of training at which exploring could be seen.
func (r *Replay) decisions() []decision {
	// The program may have masked an action that it never takes in a state, so only
	// those that it does take count as its options.
	tries := r.newTable(0)
	for _, move := range r.Moves {
		tries[move.State][move.Action]++
	}

	var decisions []decision
	var options []float64
	trainingMoves := r.trainingMoves()
	const resetEachEpisode = false
	for i, q := range r.tableBeforeEachMove(r.Right.initial, resetEachEpisode) {
		if i >= trainingMoves {
			break // the rest only test what was learned
		}
		move := r.Moves[i]
		options = options[:0]
		for action, value := range q[move.State] {
			if tries[move.State][action] > 0 {
				options = append(options, value)
			}
		}
		best := slices.Max(options)
		worse := 0
		for _, value := range options {
			if value < best {
				worse++
			}
		}
		if worse > 0 {
			decisions = append(decisions, decision{
				tookWorse:  q[move.State][move.Action] < best,
				worseShare: float64(worse) / float64(len(options)),
			})
		}
	}
	return decisions
}

// estimateEpsilon returns the chance of a random action that explains some decisions:
// the worse actions that were taken, over those that wholly random play would take.
func estimateEpsilon(decisions []decision) (epsilon, standardError float64) {
	const (
		// usualWorseShare is about that of a state with one best action of three or four.
		usualWorseShare = 0.7
		// minVariance keeps an estimate of 0 from seeming certain.
		minVariance = 0.01
	)
	worseIfRandom := 0.0
	for _, d := range decisions {
		worseIfRandom += d.worseShare
	}
	epsilon = float64(countWorse(decisions)) / worseIfRandom
	// Each decision is a coin that comes up "worse" with the chance p = ε × worseShare, and has
	// the variance p × (1 − p). Summed, those come to about variance × worseIfRandom. The
	// estimate divides the count by worseIfRandom, which divides its variance by the square of
	// that.
	variance := max(epsilon*(1-usualWorseShare*epsilon), minVariance)
	return epsilon, math.Sqrt(variance / worseIfRandom)
}

// countWorse counts the decisions in which a worse action was taken.
func countWorse(decisions []decision) int {
	count := 0
	for _, d := range decisions {
		if d.tookWorse {
			count++
		}
	}
	return count
}

// findUnusedAction returns the first action that is never taken, if it is legal at the
// start and the program has explored too often to have missed it by chance.
// With no level named (r.worlds is nil) it finds none, as the actions are then unknown.
func (r *Replay) findUnusedAction(decisions []decision) (action int, found bool) {
	if r.worlds == nil || countWorse(decisions) <= minDecisions {
		return 0, false
	}
	used := make([]bool, r.actions)
	for _, move := range r.Moves {
		used[move.Action] = true
	}
	action = slices.Index(used, false)
	return action, action >= 0 && r.worlds[0].Legal(r.Moves[0].State, action)
}
