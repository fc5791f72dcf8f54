package arcade

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
)

// This file has the checks that compare the bots with themselves, earlier in their practice.

const (
	// worthwhileGain is the least share of the target that the second half of practice must have
	// added. Any slower, and the target is many times the practice away.
	worthwhileGain = 0.1
	// fewestForgetful is the fewest bots whose lapses are more than a stroke of bad luck.
	fewestForgetful = 3
)

// stillImproving finds a rise in the score that is past its margin of error.
func (q *inquiry) stillImproving() (*Finding, error) {
	var gains []float64
	for _, report := range q.reports {
		gains = append(gains, report.final().Mean-report.halfway().Mean)
	}
	gain := training.EstimateOf(gains)
	if gain.Mean <= gain.Margin || gain.Mean < worthwhileGain*q.target {
		return nil, nil
	}
	halfway := q.mean(func(r report) float64 { return r.halfway().Mean })
	line := say.Text("Halfway through our practice we averaged %s, and now %s. It ended while we were still learning.",
		q.phrase(halfway), q.phrase(q.result.Score))
	return &Finding{Kind: StillImproving, Title: say.Text("Still getting better"), Line: line}, nil
}

// forgetful finds bots that reached the target at some checkpoint, most of which now get under half of it.
func (q *inquiry) forgetful() (*Finding, error) {
	goodEnough := func(score training.Score) bool { return score.Mean >= q.target }
	learned := 0
	forgot := 0
	for _, report := range q.reports {
		if !slices.ContainsFunc(report.scores[:], goodEnough) {
			continue
		}
		learned++
		if report.final().Mean < q.target/2 {
			forgot++
		}
	}
	if !q.challenge.hasDial("alpha") || forgot < fewestForgetful || forgot <= learned/2 {
		return nil, nil
	}
	line := say.Text("At some point %d of us were good enough, and %d of those have lost the knack since. New moves overwrite what we knew.", learned, forgot)
	return &Finding{Kind: Forgetful, Title: say.Text("We learn it, and lose it"), Line: line}, nil
}
