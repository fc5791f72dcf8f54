//go:build !js

package cli

import (
	"context"
	"math"
	"time"

	"github.com/qmaze/qmaze/game/training"
)

// Training pauses every few hundred steps, to ask whether it should go on. pausesPerCheck is how
// many pauses pass between two checks for Ctrl-C, which also move the progress bar. To check at
// every pause would slow training.
const pausesPerCheck = 64

// trainer trains one run (a bot on its level) for as long as the flags of `game train` ask.
// The flags and messages say "game" for episode, and "move" for step.
type trainer struct {
	flags *trainCmd
	run   *training.Run
	// firstEpisode is how many episodes the run had before: some, if it was loaded.
	firstEpisode int
	// firstStep is how many steps the run had before.
	firstStep int
	// stepBudget is the most steps that --until-converged takes, if no length is given.
	// On a level whose map changes, the run's usual budget begins at the last change.
	stepBudget int

	bar    progressBar
	curve  *curveRecorder
	report *trainReport
}

func newTrainer(flags *trainCmd, run *training.Run) *trainer {
	return &trainer{
		flags:        flags,
		run:          run,
		firstEpisode: run.Episodes(),
		firstStep:    run.Steps(),
		stepBudget:   run.StepsToLastChange() + run.StepBudget(),
		bar:          newProgressBar("training"),
		curve:        newCurveRecorder(run),
		report:       &trainReport{run: run, asJSON: flags.JSON, bySteps: flags.Moves != nil},
	}
}

// train trains to the end, or until the context ends. It prints each checkpoint on the
// way, and returns a report that still lacks the scores, and why it stopped.
func (t *trainer) train(ctx context.Context) *trainReport {
	defer t.bar.clear()
	finished := t.trainThroughCheckpoints(ctx)
	if finished && !t.onlyScores() {
		finished = t.trainUntil(ctx, t.hasTrainedEnough)
	}
	t.report.interrupted = !finished
	return t.report
}

// onlyScores reports whether there is no training to do. A table from elsewhere is only
// scored, unless training is asked for.
func (t *trainer) onlyScores() bool {
	flags := t.flags
	if flags.Episodes != nil {
		return *flags.Episodes == 0
	}
	trainingAsked := flags.Moves != nil || flags.UntilConverged
	return flags.loadsTable() && !trainingAsked
}

// trainThroughCheckpoints trains to each episode that --checkpoints lists, and prints the table
// there. It returns false if it is interrupted.
func (t *trainer) trainThroughCheckpoints(ctx context.Context) bool {
	for _, checkpoint := range t.flags.Checkpoints {
		if ctx.Err() != nil {
			return false
		}
		if checkpoint > t.run.Episodes() {
			finished := t.trainUntil(ctx, t.run.HasPlayed(checkpoint))
			if !finished {
				return false
			}
		}
		t.bar.clear()
		if t.run.Episodes() < checkpoint {
			warnf("--checkpoints: the moves ran out before game %d", checkpoint)
			return true
		}
		t.report.printCheckpoint()
	}
	return true
}

// trainUntil trains until done holds, which is asked after each episode, or until the
// steps of --moves run out. It returns false if it is interrupted first.
func (t *trainer) trainUntil(ctx context.Context, done func() bool) bool {
	lastStep := math.MaxInt
	if t.flags.Moves != nil {
		lastStep = t.firstStep + *t.flags.Moves
	}
	afterEpisode := done
	if t.flags.Curve != "" {
		afterEpisode = func() bool {
			t.curve.record()
			return done()
		}
	}
	pauses := 0
	keepGoing := func() bool {
		pauses++
		if pauses%pausesPerCheck != 0 {
			return true
		}
		t.bar.set(t.progress())
		return ctx.Err() == nil
	}

	start := time.Now()
	finished := t.run.TrainUpTo(lastStep, afterEpisode, keepGoing)
	t.report.seconds += time.Since(start).Seconds()
	return finished
}

// hasTrainedEnough also holds once the values have "run away": a user's own update rule has made
// them grow without limit, and the bot learns no more.
func (t *trainer) hasTrainedEnough() bool { return t.progress() >= 1 || t.run.Mind.RanAway }

// progress returns how far the run has come towards its end, from 0 to 1.
func (t *trainer) progress() float64 {
	flags := t.flags
	episodes := float64(t.run.Episodes() - t.firstEpisode)
	steps := float64(t.run.Steps() - t.firstStep)
	switch {
	case flags.UntilConverged && t.run.Settled(): // its values have stood still for a long time
		return 1
	case flags.Episodes != nil:
		return episodes / float64(*flags.Episodes)
	case flags.Moves != nil:
		return steps / float64(max(1, *flags.Moves))
	case flags.UntilConverged:
		return steps / float64(t.stepBudget)
	default: // no flag gives a length, so the run goes by its own
		return t.run.Progress()
	}
}
