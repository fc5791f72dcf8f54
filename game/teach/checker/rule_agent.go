package checker

import (
	"math"

	"github.com/qmaze/qmaze/learner"
)

// This file compares a sound rule that was found in a trace with the agent that a teacher has
// stated. Two agents can make the very same updates, as Q-learning and SARSA do when no move
// explores. So a trace fails only if it has many updates that the stated agent would not have made.

// The names, among [learner.Kinds], of the agents that a trace can be recognised as.
const (
	qName             = "q"
	sarsaName         = "sarsa"
	expectedSarsaName = "expected-sarsa"
	monteCarloName    = "monte-carlo"
	nStepSarsaName    = "n-step-sarsa"
)

// enoughToTellAgents is how many changes a rule must explain before it rules another agent out.
const enoughToTellAgents = 100

// titleOf returns an agent's name as a sentence has it.
func titleOf(name string) string {
	kind, _ := learner.KindNamed(name) // the callers' names have been checked
	return kind.Title
}

// statedOneStepAgent returns the agent whose update the stated one makes, if that changes just one
// entry of one table. Otherwise, or if none was stated, it returns "".
func (r *Replay) statedOneStepAgent() string {
	switch r.stated.Agent {
	case qName, "ucb": // which differs only in how it explores
		return qName
	case sarsaName, expectedSarsaName:
		return r.stated.Agent
	default:
		return ""
	}
}

// preferStatedAgent returns a rule of the stated agent that explains the moves in hand too, if
// there is one. Otherwise it returns the rule that was found.
func (r *Replay) preferStatedAgent(found fittedRule) fittedRule {
	stated := r.statedOneStepAgent()
	if stated == "" || found.Agent() == stated || !found.isSound() {
		return found
	}
	for _, candidate := range r.candidates(found.Initial()) {
		if candidate.hasMistake() || candidate.form == freeWeights || candidate.family() != stated {
			continue
		}
		fitted := r.fit(candidate)
		// Expected SARSA that gives the mean no weight is only Q-learning by another name.
		hasNoMean := candidate.form.usesMean() && found.Agent() == qName
		if fitted.explained == len(r.Moves) && fitted.determined && fitted.isSound() && !hasNoMean {
			return fitted
		}
	}
	return found
}

// checkStatedAgent is called when sound rules explain the whole stretch in hand.
func (r *Replay) checkStatedAgent() {
	stated := r.stated.Agent
	found := r.Rule.Agent()
	isSame := stated == "" || found == stated || found == r.statedOneStepAgent()
	if isSame || r.Rule.isForBandit() { // where nothing follows a move, the agents all come to one rule
		return
	}
	if stated == nStepSarsaName && found == sarsaName {
		r.note("Its n is 1, which makes it plain SARSA.")
		return
	}
	if !r.rulesOutStatedAgent() {
		if r.Verdict == Pass {
			r.doubt("Its updates are " + titleOf(found) + "'s. They neither show that it is " + titleOf(stated) + ", nor rule that out.")
		}
		return
	}
	r.fail(OtherAgent, "This is "+titleOf(found)+", and "+titleOf(stated)+" was set. "+howAgentDiffers(stated))
	if r.rules.replayer == nil {
		r.findFirstWrongUpdate()
	}
}

// rulesOutStatedAgent reports whether the stated agent could not have made the updates of the rule
// that was found.
func (r *Replay) rulesOutStatedAgent() bool {
	// With fewer digits, the small difference that ε makes may be lost in rounding.
	const enoughDigits = 6
	kind, _ := learner.KindNamed(r.stated.Agent) // it has been checked
	isOneStep := r.statedOneStepAgent() != ""
	switch {
	case r.rules.evidence < enoughToTellAgents || kind.HasRule || kind.Predicts:
		return false
	case r.rules.replayer != nil:
		// With an n as long as a game, n-step SARSA is Monte Carlo, and so are traces that never fade.
		return isOneStep || kind.WholeEpisodes
	case isOneStep && r.Rule.alphaFalls() && r.mayBeSoundWithAnyAlpha(r.Rule.initial):
		return false // a falling α can bend one agent's updates to look like another's
	case kind.OnPolicy && r.Rule.Agent() == qName && !kind.WholeEpisodes:
		return r.movesOffTheBest() >= manyTimes && r.printed.digits >= enoughDigits
	case isOneStep:
		return true
	default: // such an agent changes more than one entry a move, or has a second table
		return len(r.changes.indirect) == 0 && !r.logsMovesOutOfTurn()
	}
}

// movesOffTheBest counts the updates after which the next action was not a best one.
func (r *Replay) movesOffTheBest() int {
	count := 0
	for i, q := range r.tableBeforeEachMove(r.Rule.initial, keepTable) {
		if r.Moves[i].Terminated || r.Moves[i].frozen {
			continue
		}
		shortfall := r.nextValueAt(i, q, r.Rule.next) - r.nextValueAt(i, q, nextChosen)
		// A move that comes back to its state may itself change which action is best there.
		if shortfall > 0 && !math.IsInf(shortfall, 0) && r.Moves[i].Next != r.Moves[i].State {
			count++
		}
	}
	return count
}

// howAgentDiffers says what an agent does that a program of another kind lacks.
func howAgentDiffers(name string) string {
	kind, _ := learner.KindNamed(name) // it has been checked
	return kind.Title + ": " + kind.Idea
}
