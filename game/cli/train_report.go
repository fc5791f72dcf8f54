//go:build !js

package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// trainReport is what `game train` prints about a run, which is one bot's training on a level.
// The text says "game" for episode, and "move" for step.
type trainReport struct {
	run    *training.Run
	asJSON bool
	// bySteps is whether the run's length was given in steps, with --moves.
	bySteps bool
	// seconds is the time spent on training alone.
	seconds float64
	// interrupted is whether Ctrl-C or another signal ended the training.
	interrupted bool
	stop        stopReason
	// checkpointsPrinted counts the tables that were printed during training.
	checkpointsPrinted int
	// yardsticks are the true values and perfect play, which the bot is set against.
	yardsticks *coach.Yardsticks
	// score is the exact win rate and return of the greedy policy, or nil if they would take
	// too long to work out, or there is no Model.
	score *exact.Score
	// tested is how that policy did in test games, or nil where none are played.
	tested *training.Score
}

// checkpointJSON is one entry of the list "checkpoints".
type checkpointJSON struct {
	Episodes int      `json:"episodes"`
	Q        jsonRows `json:"q"`
}

// printCheckpoint prints the table as it now is. That is not left to the end, as many
// large tables would fill the memory. So with --json the first checkpoint opens the
// object and its list, and printJSON closes the list and adds the other keys.
func (r *trainReport) printCheckpoint() {
	r.checkpointsPrinted++
	if !r.asJSON {
		printf("After %s:\n\n", english.Plural(r.run.Episodes(), "game"))
		r.printTable(nil)  // the true values are still being worked out
		_ = stdout.Flush() // stdout remembers any error
		return
	}
	if r.checkpointsPrinted == 1 {
		printf(`{"checkpoints":[`)
	} else {
		printf(",")
	}
	checkpoint := checkpointJSON{Episodes: r.run.Episodes(), Q: r.run.Mind.Q.Rows()}
	printf("%s", encodeJSON(checkpoint))
}

// print prints the summary of a finished run.
func (r *trainReport) print() {
	if r.asJSON {
		r.printJSON()
		return
	}
	run := r.run
	printf("%s\n\n", describe(run.Level))
	printMapInForce(run.Level, run.MapIndex())
	r.printTable(r.yardsticks.True)
	r.printTraining()
	if run.Kind.Predicts { // it learns the values of random play, and has no policy to score
		printf("%s\n", r.yardsticks.PredictionText(run.Mind.Q))
		return
	}
	if r.tested != nil {
		printf("Score     %s\n\n", testedScoreText(run.Level.Rules, *r.tested))
	}
	printScores(r.yardsticks, scoreRow{name: "Its table", score: r.score})
	if r.score != nil {
		printf("%s\n", r.yardsticks.StandingText(*r.score))
	}
	if advice := r.advice(); advice != "" {
		printf("%s\n", advice)
	}
}

// printTable prints what the bot has learned. A bot that predicts has the true values
// printed beside its own, unless they are nil.
func (r *trainReport) printTable(truth *coach.TrueValues) {
	q := r.run.Mind.Q
	if r.run.Kind.Predicts {
		printPredictions(r.run.World, q, truth)
		return
	}
	// With no Model nothing says which states can be reached, and most of a large table's never are.
	hasManyUnreached := !r.run.World.HasModel() && q.States() > maxPrintedStates
	if hasManyUnreached && r.run.Steps() > 0 {
		printf("The rows that were tried most:\n")
		printStateRows(r.run.World, q, q.Greedy(), mostTriedStates(r.run.Mind))
		return
	}
	printTable(r.run.World, q, q.Greedy())
}

// printTraining prints the agent, its settings, and how long it trained.
func (r *trainReport) printTraining() {
	run := r.run
	printf("Agent     %s, seed %d\n", run.Kind.Title, run.Seed)
	// Where there is a special reason for the level's default agent, give it.
	defaultAgent, reason := training.DefaultAgent(run.World)
	if defaultAgent == run.Kind.Name && reason != "" {
		printf("          %s\n", reason)
	}
	printf("Settings  %s\n", settingsLine(run.Plan()))
	printf("Trained   %s, %s, %.2f s%s\n",
		english.Plural(run.Episodes(), "game"), english.Plural(run.Steps(), "move"), r.seconds, r.stop.remark)
	if r.bySteps {
		printf("Reward    %s in all\n", words.Value(run.TotalReward()))
	}
	if run.Level.HasSenses() {
		coverage := run.Coverage()
		printf("Rows      %s of %s tried; %s of those no more than %d times\n",
			words.Count(coverage.Tried), words.Count(coverage.Rows), words.Count(coverage.Hardly), training.FewTries)
	}
	printf("\n")
}

// settingsLine lists every setting that the plan's agent uses: "α 0.1, γ 0.99, …".
func settingsLine(plan training.Plan) string {
	kind, _ := learner.KindNamed(plan.Agent) // a plan's agent always exists
	var settings []string
	for _, parameter := range kind.Parameters() {
		settings = append(settings, parameter.Symbol+" "+words.Setting(parameter.Of(plan.Settings)))
	}
	if kind.HasRule { // the user writes its update rule, which is Q-learning's if left out
		rule := cmp.Or(plan.Settings.Rule, learner.QTerm)
		settings = append(settings, "rule "+words.OneLine(rule))
	}
	return strings.Join(settings, ", ")
}

// advice returns what package coach suggests for a better result, such as other flags, or ""
// if it has nothing to say.
func (r *trainReport) advice() string {
	advice := r.yardsticks.Flaw() // a fault of the level or of γ, which needs no score to find
	if r.score != nil {
		finished := !r.interrupted
		advice = r.yardsticks.Advise(r.run, *r.score, finished)
	}
	text := advice.TerminalText()
	if r.bySteps && slices.Contains(advice.Flags(), "--episodes") {
		text += " Leave out --moves." // as the two flags cannot be given together
	}
	return text
}

func (r *trainReport) printJSON() {
	run := r.run
	object := tableJSON(run.Level, run.Mind.Q, r.score, r.yardsticks)
	object["agent"] = run.Kind.Name
	object["settings"] = run.Mind.Settings
	object["seed"] = run.Seed
	object["episodes"] = run.Episodes()
	object["steps"] = run.Steps()
	object["total_reward"] = run.TotalReward()
	object["seconds"] = r.seconds
	object["ended"] = r.stop.code
	object["advice"] = r.advice()
	object["rows_tried"] = run.Coverage().Tried
	addTestedScore(object, r.tested)
	object["v"] = stateValues(run.Mind.Q)
	if r.yardsticks.True != nil {
		object["rms_error"] = r.yardsticks.True.RMS(run.Mind.Q)
	}
	if run.Kind.Predicts { // it has no policy of its own to score
		for _, key := range []string{"win_rate", "return", "moves", "optimal_win_rate", "optimal_return"} {
			object[key] = nil
		}
	}

	if r.checkpointsPrinted == 0 {
		printJSON(object)
		return
	}
	// The checkpoints have opened the object already, and their list is still open.
	otherKeys := strings.TrimPrefix(encodeJSON(object), "{")
	printf("],%s\n", otherKeys)
}
