package panels

import (
	"strings"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// MethodTitle names a method of planning.
func MethodTitle(method exact.Method) string { return say.Known(MethodName(method)) }

// MethodName is MethodTitle in English.
func MethodName(method exact.Method) string {
	switch method {
	case exact.PolicyEvaluation:
		return say.Key("Policy evaluation")
	case exact.ValueIteration:
		return say.Key("Value iteration")
	default:
		return say.Key("Policy iteration")
	}
}

func methodHeading(method exact.Method) string {
	switch method {
	case exact.PolicyEvaluation:
		return say.Text("POLICY EVALUATION")
	case exact.ValueIteration:
		return say.Text("VALUE ITERATION")
	default:
		return say.Text("POLICY ITERATION")
	}
}

// BackupText is a backup's conclusion, or what the step did if it was none.
func BackupText(w *world.World, s *exact.Sweeper, state int) string {
	switch {
	case !w.HasModel():
		return say.Text("Planning needs all the rules, and this world can only be played.")
	case state != exact.NoState:
		return backupConclusion(w, s, state)
	case s.Sweeps == 0 && w.HasMap():
		return say.Text("Every value starts at 0. A backup works one cell's value out from where its moves lead, " +
			"and a sweep does so for every cell, reading only the sweep before.")
	case s.Sweeps == 0:
		return say.Text("Every value starts at 0. A backup works one state's value out from where its moves lead, " +
			"and a sweep does so for every state, reading only the sweep before.")
	case s.Done && w.HasMap():
		return say.Text("No cell has a better move than the policy's, so the policy is the best there is.")
	case s.Done:
		return say.Text("No state has a better move than the policy's, so the policy is the best there is.")
	default:
		return say.Plural(s.Improved,
			"The policy has been made greedy, which changed it in %d state. Next it is evaluated again.",
			"The policy has been made greedy, which changed it in %d states. Next it is evaluated again.")
	}
}

func backupConclusion(w *world.World, s *exact.Sweeper, state int) string {
	name := valueName(w, state)
	value := fine(s.Backup(state))
	isToCome := s.Backup(state) != s.V[state]
	switch {
	case s.Method == exact.PolicyEvaluation && isToCome:
		return say.Text("When its turn comes, %s = the mean of these = %s", name, value)
	case s.Method == exact.PolicyEvaluation:
		return say.Text("%s = the mean of these = %s", name, value)
	case s.Method == exact.ValueIteration && isToCome:
		return say.Text("When its turn comes, %s = the largest of these = %s", name, value)
	case s.Method == exact.ValueIteration:
		return say.Text("%s = the largest of these = %s", name, value)
	case isToCome:
		return say.Text("When its turn comes, %s = the mean over the policy's moves = %s", name, value)
	default:
		return say.Text("%s = the mean over the policy's moves = %s", name, value)
	}
}

// valueName writes V of a state. A name such as "(1, 2)" has its brackets already.
func valueName(w *world.World, state int) string {
	if !NamesStates(w) {
		return say.Text("V(this board)")
	}
	name := w.StateName(state)
	if strings.HasPrefix(name, "(") {
		return "V" + name
	}
	return "V(" + name + ")"
}

// NamesStates reports whether a world's states have names that can stand in a sentence. Where two
// sides play, a state is a whole board, whose name is only a code for its squares.
func NamesStates(w *world.World) bool { return w.Partners() == nil }

// leastChangeShown is the smallest change that is given in digits. Values are shown to three
// decimal places, so a smaller one moves nothing on screen.
const leastChangeShown = 0.0001

// SweepLine says how far a method has come.
func SweepLine(s *exact.Sweeper) string {
	switch {
	case s.CutShort:
		return say.Plural(s.Sweeps,
			"It had not settled after %d sweep, so these are the exact values that it was heading for.",
			"It had not settled after %d sweeps, so these are the exact values that it was heading for.")
	case s.Sweeps == 0:
		return say.Text("No whole sweep yet.")
	case s.Settled:
		return say.Join(say.Plural(s.Sweeps, "Settled after %d sweep.", "Settled after %d sweeps."), policyLine(s))
	case s.LargestChange > 0 && s.LargestChange < leastChangeShown:
		return say.Join(say.Text("Sweep %d: largest change under %s.", s.Sweeps, words.Number(leastChangeShown)), policyLine(s))
	default:
		return say.Join(say.Text("Sweep %d: largest change %s.", s.Sweeps, words.Number(s.LargestChange)), policyLine(s))
	}
}

// policyLine says when the policy last changed. Policy evaluation's own never does, so there
// it speaks of the one that is greedy on the values.
func policyLine(s *exact.Sweeper) string {
	evaluates := s.Method == exact.PolicyEvaluation
	switch {
	case evaluates && s.PolicyChanged == 0:
		return say.Text("The greedy policy has not changed.")
	case evaluates:
		return say.Text("The greedy policy last changed at sweep %d.", s.PolicyChanged)
	case s.PolicyChanged == 0:
		return say.Text("The policy has not changed.")
	default:
		return say.Text("The policy last changed at sweep %d.", s.PolicyChanged)
	}
}
