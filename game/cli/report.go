//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// report is the outcome of train.
type report struct {
	run          *training.Run
	asJSON       bool
	byMoves      bool
	seconds      float64
	ended, limit string
	checkpoints  int
	yardsticks   *coach.Yardsticks
	// score is the greedy policy's, or nil if that would take too long.
	score *exact.Score
}

// checkpoint prints the table at once, as many large ones would fill the memory.
func (r *report) checkpoint() {
	q := r.run.Mind.Q
	r.checkpoints++
	if !r.asJSON {
		printf("After %s:\n\n", words.Plural(r.run.Episodes(), "game"))
		r.printTable(nil)
		_ = stdout.Flush() // the error keeps until the end
		return
	}
	before := ","
	if r.checkpoints == 1 {
		before = `{"checkpoints":[`
	}
	printf("%s%s", before, toJSON(map[string]any{"episodes": r.run.Episodes(), "q": jsonRows(q.Rows())}))
}

func (r *report) print() {
	if r.asJSON {
		r.printJSON()
		return
	}
	run := r.run
	printf("%s\n\n", describe(run.Level))
	printMapInForce(run.Level, run.MapIndex())
	r.printTable(r.yardsticks.True)

	printf("Agent     %s, seed %d\n", run.Kind.Title, run.Seed)
	if agent, why := training.DefaultAgent(run.World); agent == run.Kind.Name && why != "" {
		printf("          %s\n", why)
	}
	printf("Settings  %s\n", settingsLine(run.Plan()))
	printf("Trained   %s, %s, %.2f s%s\n", words.Plural(run.Episodes(), "game"), words.Plural(run.Steps(), "move"), r.seconds, map[string]string{
		endedConverged:   "; converged: the values stopped changing",
		endedByCap:       "; not converged: it stopped at the cap of " + r.limit,
		endedRanAway:     "; stopped: its values ran away",
		endedInterrupted: "; interrupted",
	}[r.ended])
	if r.byMoves {
		printf("Reward    %s in all\n", words.Value(run.TotalReward()))
	}
	printf("\n")
	if run.Kind.Predicts {
		printf("%s\n", r.yardsticks.PredictionText(run.Mind.Q))
		return
	}
	printScores(r.yardsticks, scoreRow{"Its table", r.score})
	if r.score != nil {
		printf("%s\n", r.yardsticks.StandingText(*r.score))
	}
	if advice := r.advice(); advice != "" {
		printf("%s\n", advice)
	}
}

func (r *report) printTable(truth *coach.TrueValues) {
	if run := r.run; run.Kind.Predicts {
		printPredictions(run.World, run.Mind.Q, truth)
	} else {
		printTable(run.World, run.Mind.Q, run.Mind.Q.Greedy())
	}
}

func (r *report) advice() string {
	advice := r.yardsticks.Flaw()
	if r.score != nil {
		advice = r.yardsticks.Advise(r.run, *r.score, r.ended != endedInterrupted)
	}
	if r.byMoves && slices.Contains(advice.Flags(), "--episodes") {
		return advice.TerminalText() + " Leave out --moves."
	}
	return advice.TerminalText()
}

// settingsLine gives every setting that the plan's agent uses.
func settingsLine(plan training.Plan) string {
	var parts []string
	kind, _ := learner.KindNamed(plan.Agent)
	for _, p := range kind.Parameters() {
		parts = append(parts, fmt.Sprint(p.Symbol, " ", words.Setting(p.Of(plan.Settings))))
	}
	if kind.HasRule {
		parts = append(parts, "rule "+words.OneLine(cmp.Or(plan.Settings.Rule, learner.QTerm)))
	}
	return strings.Join(parts, ", ")
}

func (r *report) printJSON() {
	run := r.run
	out := tableJSON(run.Level, run.Mind.Q, r.score, r.yardsticks)
	out["agent"], out["settings"], out["seed"], out["advice"] = run.Kind.Name, run.Mind.Settings, run.Seed, r.advice()
	out["episodes"], out["steps"], out["seconds"], out["ended"] = run.Episodes(), run.Steps(), r.seconds, r.ended
	out["total_reward"] = run.TotalReward()
	out["v"] = stateValues(run.Mind.Q)
	if truth := r.yardsticks.True; truth != nil {
		out["rms_error"] = truth.RMS(run.Mind.Q)
	}
	if run.Kind.Predicts { // it has no policy of its own to score
		for _, key := range []string{"win_rate", "return", "moves", "optimal_win_rate", "optimal_return"} {
			out[key] = nil
		}
	}
	text := toJSON(out)
	if r.checkpoints > 0 {
		text = "]," + strings.TrimPrefix(text, "{")
	}
	printf("%s\n", text)
}
