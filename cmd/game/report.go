package main

import (
	"fmt"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// report is the outcome of train.
type report struct {
	run          *training.Run
	seconds      float64
	ended, limit string
	checkpoints  []checkpoint
	score        exact.Score
	// truth is nil if the solver gave up.
	truth *coach.Truth
}

type checkpoint struct {
	games int
	q     *learner.Table
}

func (r *report) print() {
	run := r.run
	for _, c := range r.checkpoints {
		fmt.Printf("After %s:\n\n", words.Plural(c.games, "game"))
		printTable(run.Level, c.q, c.q.Greedy())
	}
	fmt.Printf("%s\n\n", describe(run.Level))
	printTable(run.Level, run.Mind.Q, run.Mind.Q.Greedy())

	fmt.Printf("Agent     %s, seed %d\n", run.Kind.Title, run.Seed)
	fmt.Printf("Settings  %s\n", settingsLine(run))
	moves := words.Plural(run.Moves(), "move")
	if run.PracticeMoves() > 0 {
		moves += fmt.Sprintf(" (%s of them practice)", words.Count(run.PracticeMoves()))
	}
	fmt.Printf("Trained   %s, %s, %.2f s%s\n", words.Plural(run.Games(), "game"), moves, r.seconds, map[string]string{
		endedConverged:   "; converged: the values stopped changing",
		endedByCap:       "; not converged: it stopped at the cap of " + r.limit,
		endedInterrupted: "; interrupted",
	}[r.ended])
	if r.truth == nil {
		fmt.Printf("Win rate  %.4f (exact, greedy); the optimal one is unknown: %v\n", r.score.WinRate, exact.ErrUnsettled)
		return
	}
	fmt.Printf("Win rate  %.4f (exact, greedy); optimal %.4f\n\n%s\n", r.score.WinRate, r.truth.Score.WinRate, r.truth.Standing(r.score))
	if advice := r.advice(); advice != "" {
		fmt.Println(advice)
	}
}

// advice says what to try, where the run or even perfect play falls short.
func (r *report) advice() string {
	advice, short := coach.Advise(r.run, r.score, r.truth), ""
	if !r.truth.Matches(r.score) {
		short = "That is short of optimal. "
	}
	switch {
	case advice.Trouble != coach.Healthy:
		return short + advice.Line + " Try " + advice.Try + "."
	case short == "":
		return ""
	case r.run.Kind.OnPolicy:
		return short + "This agent allows for its own exploring, so try a lower --epsilon, or --agent q."
	case r.run.Kind.Plans:
		return short + "Try more --episodes."
	default:
		return short + "Try more --episodes, another --seed, or --agent dyna-q, which is slower but learns more from each move."
	}
}

func settingsLine(run *training.Run) string {
	s := run.Mind.Settings
	line := "α " + words.Number(s.Alpha)
	if s.AlphaHold > 0 {
		line += fmt.Sprintf(" (falling once a slip is seen, hold %v)", s.AlphaHold)
	}
	line += fmt.Sprintf(", γ %v, ε %v", s.Gamma, s.Epsilon)
	if s.Epsilon != s.EpsilonMin && s.EpsilonDecay > 0 {
		line += fmt.Sprintf(" to %v at decay %v", s.EpsilonMin, s.EpsilonDecay)
	}
	if run.Kind.Name == "q-lambda" {
		line += fmt.Sprintf(", λ %v", s.Lambda)
	}
	if run.Kind.Plans {
		line += fmt.Sprintf(", %d replays a move", s.Planning)
	}
	line += ", values start at " + words.Number(s.Initial)
	if run.NeedsPractice() {
		line += fmt.Sprintf("\nPractice  %s for each move of a game, from move %s on, starting in cells that it has stood on",
			words.Plural(run.Plan().Practice, "move"), words.Count(run.WarmUpMoves()))
	}
	return line
}

func (r *report) printJSON() error {
	run := r.run
	out := tableJSON(run.Level, run.Mind.Settings.Gamma, run.Mind.Q, r.score)
	out["agent"], out["settings"], out["seed"] = run.Kind.Name, run.Mind.Settings, run.Seed
	out["episodes"], out["steps"], out["seconds"], out["ended"] = run.Games(), run.Moves(), r.seconds, r.ended
	out["practice"], out["practice_steps"] = run.Plan().Practice, run.PracticeMoves()
	if out["optimal_win_rate"], out["optimal_return"] = nil, nil; r.truth != nil {
		out["optimal_win_rate"], out["optimal_return"], out["advice"] = r.truth.Score.WinRate, r.truth.Score.Return, r.advice()
	}
	var checkpoints []any
	for _, c := range r.checkpoints {
		checkpoints = append(checkpoints, map[string]any{"episodes": c.games, "q": c.q.Rows()})
		out["checkpoints"] = checkpoints
	}
	return printJSON(out)
}
