package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/english"
)

// This file checks how a program explores. Its trace gives the table before each move (step), and
// so shows whether the action was the worst one there. From how often it was, we estimate ε at the
// start and at the end of training. Counting only the worst action tells a choice at random from
// one by softmax, which favours the second best. And it counts only if a better action has been
// tried no more often, as confidence bounds would then never take it.
//
// A program that tests "random() > ε" in place of "random() < ε" explores with the chance 1 − ε.
// Where ε falls, that shows as an estimate that rises. Where it does not, nothing tells the mistake
// from a high ε that was meant.

// decision is a move made in a state where some actions looked worse than others.
type decision struct {
	// tookWorst is whether the action taken had the lowest value.
	tookWorst bool
	// worstShare is the share of the actions that had that value, and so the chance that a
	// random action would have.
	worstShare float64
}

// decisions returns the stretch's moves of training at which exploring could be seen.
func (r *Replay) decisions() []decision {
	var decisions []decision
	tries := r.grown(r.tries, 0) // which is wound back to the start of the stretch
	for _, move := range r.Moves {
		tries[move.State][move.Action]--
	}
	trainingMoves := r.trainingMoves()
	for i, q := range r.tableBeforeEachMove(r.Right.initial, keepTable) {
		if i >= trainingMoves {
			break // the rest only test what was learned
		}
		move := r.Moves[i]
		if d := r.decisionAt(move, q[move.State], tries[move.State]); d.worstShare > 0 {
			decisions = append(decisions, d)
		}
		tries[move.State][move.Action]++
	}
	return decisions
}

// decisionAt is given the values and the tries so far of the actions in a move's state.
func (r *Replay) decisionAt(move Move, values, tries []float64) decision {
	// The program may have masked an action that it never takes in a state, so only
	// those that it does take count as its options.
	options := make([]int, 0, usualActions)
	lowest := math.Inf(1)
	for action, value := range values {
		if r.tries[move.State][action] > 0 {
			options = append(options, action)
			lowest = min(lowest, value)
		}
	}
	isWorst := func(action int) bool {
		beats := func(other int) bool { return values[other] > lowest && tries[other] <= tries[action] }
		return values[action] == lowest && slices.ContainsFunc(options, beats)
	}
	return decision{
		tookWorst:  isWorst(move.Action),
		worstShare: float64(countFunc(options, isWorst)) / float64(len(options)),
	}
}

// choiceCount sums up some decisions.
type choiceCount struct {
	decisions int
	// tookWorst counts those that took a worst action, and worstIfRandom is how many would have,
	// on average, had all been random.
	tookWorst, worstIfRandom float64
}

func (c *choiceCount) addDecision(d decision) {
	c.decisions++
	c.worstIfRandom += d.worstShare
	if d.tookWorst {
		c.tookWorst++
	}
}

func total(counts []choiceCount) choiceCount {
	var all choiceCount
	for _, c := range counts {
		all.decisions += c.decisions
		all.tookWorst += c.tookWorst
		all.worstIfRandom += c.worstIfRandom
	}
	return all
}

// epsilon returns the chance of a random action that explains the decisions, and how far from the
// truth chance could put that. The estimate passes 1 if the worst actions are preferred.
func (c choiceCount) epsilon() (estimate, margin float64) {
	// The count of rare events has a variance of at most its mean. One is added so that a count of
	// 0 does not seem certain. Chance goes past three standard errors about once in 700 times.
	const standardErrors = 3
	return c.tookWorst / c.worstIfRandom, standardErrors * math.Sqrt(c.tookWorst+1) / c.worstIfRandom
}

// choiceTally counts the decisions of a whole run in blocks, in bounded memory.
type choiceTally struct {
	blocks []choiceCount
	// doublings is how many times the blocks have been joined in pairs.
	doublings int
	// explored counts, for each action, the times that it was taken though another looked better.
	// passedOver counts those when it was not a best action, and one no better was taken.
	explored, passedOver map[int]int
}

func (t *choiceTally) add(d decision) {
	const (
		firstBlockSize = 50 // decisions
		maxBlocks      = 1024
	)
	if len(t.blocks) == 0 || t.blocks[len(t.blocks)-1].decisions == firstBlockSize<<t.doublings {
		if len(t.blocks) == maxBlocks {
			t.joinPairs()
		}
		t.blocks = append(t.blocks, choiceCount{})
	}
	t.blocks[len(t.blocks)-1].addDecision(d)
}

func (t *choiceTally) joinPairs() {
	var joined []choiceCount
	for pair := range slices.Chunk(t.blocks, 2) {
		joined = append(joined, total(pair))
	}
	t.blocks = joined
	t.doublings++
}

// tallyChoices adds the stretch's decisions to those of the run.
func (r *Replay) tallyChoices() {
	if r.changes.resets >= minEvidence {
		r.rules.beganAgain = true
	}
	for _, d := range r.decisions() {
		r.choices.add(d)
	}
	if r.worlds == nil {
		return // it is not known which actions there are
	}
	for i, q := range r.tableBeforeEachMove(r.Right.initial, keepTable) {
		move := r.Moves[i]
		row := q[move.State]
		best := r.bestOfUseful(q, move.State)
		explores := row[move.Action] < best
		if !explores {
			continue
		}
		r.choices.explored[move.Action]++
		for action, value := range row {
			isNoWorse := value < best && value >= row[move.Action]
			if isNoWorse && action != move.Action && !r.isIdle(move.State, action) {
				r.choices.passedOver[action]++
			}
		}
	}
}

// stretchEpsilon estimates ε over the stretch in hand.
func (r *Replay) stretchEpsilon() (estimate, margin float64) {
	var count choiceCount
	for _, d := range r.decisions() {
		count.addDecision(d)
	}
	return count.epsilon()
}

// checkExploration looks for a program that explores when it should exploit, or that never
// draws one of the actions.
func (r *Replay) checkExploration() {
	const (
		// parts is how many the run is cut into. ε often falls in the first tenth.
		parts = 10
		// mostlyRandom is an ε that nobody ends on, unless they never meant to exploit.
		mostlyRandom = 0.7
		// clearRise is more than a cycle of ε, or a change in the table's gaps, adds to a mean.
		clearRise = 0.25

		fix = " Explore if random() < ε, and otherwise take the argmax."
	)
	blocks := r.choices.blocks
	// Unless one rule explains the table, the program may be choosing by another, as Double Q does.
	if r.Rule == nil || len(blocks) < parts {
		return
	}
	part := len(blocks) / parts
	early, earlyMargin := total(blocks[:part]).epsilon()
	late, lateMargin := total(blocks[len(blocks)-part:]).epsilon()
	lateHalf, lateHalfMargin := total(blocks[len(blocks)/2:]).epsilon()
	rises := min(late, lateHalf) > mostlyRandom && lateHalf-lateHalfMargin > early+earlyMargin+clearRise
	unusedAction, hasUnusedAction := r.findUnusedAction()

	switch {
	case lateHalf-lateHalfMargin > 1+clearRise:
		r.objectToChoices(EpsilonReversed, "It takes its worst move far more often than chance would. Look for argmin, or a minus sign, where it chooses."+fix)
	case rises && r.rules.beganAgain:
		r.note("Its later runs explore more than its first.")
	case rises:
		text := fmt.Sprintf("It explores more as it goes on: %s of its first choices, and %s of its last. The test of ε may be reversed.",
			english.Percent(min(1, early)), english.Percent(min(1, late)))
		r.objectToChoices(EpsilonReversed, text+fix)
	case hasUnusedAction:
		text := fmt.Sprintf("It explores, but never with action %d. Check the range that random actions are drawn from.",
			r.authorsNumber(unusedAction))
		r.objectToChoices(UnusedAction, text)
	case min(late, lateHalf) > mostlyRandom && early-earlyMargin < late+lateMargin:
		r.note(fmt.Sprintf("About %s of its choices are random, from first to last. Q-learning learns even so. "+
			"Unless you meant that, see that ε falls, and that its test is not reversed.", english.Percent(min(1, lateHalf))))
	}
}

// objectToChoices fails a program's way of choosing actions only if an agent was stated. Otherwise
// it may be meant, as a correct update can learn from any way of choosing.
func (r *Replay) objectToChoices(id, text string) {
	if r.stated.Agent == "" {
		r.doubt(text)
		return
	}
	r.fail(id, text)
}

// findUnusedAction returns the first action that exploring never draws, though it has often drawn
// others that looked no better. Softmax and confidence bounds would have preferred it to those.
func (r *Replay) findUnusedAction() (action int, found bool) {
	// An action that was chosen just before an update may seem to explore, so a few are allowed.
	const passesForEachStray = 100
	for action := range r.actions {
		if r.choices.passedOver[action] >= passesForEachStray*(r.choices.explored[action]+1) {
			return action, true
		}
	}
	return 0, false
}
