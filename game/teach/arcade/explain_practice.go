package arcade

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
)

// This file has the checks that compare the bots with each other, and with themselves after less practice or more.

// fewestForgetful is the fewest bots whose lapses are more than a stroke of bad luck.
const fewestForgetful = 3

// fewestLucky is the fewest bots whose success makes a split crowd: a fifth of it.
const fewestLucky = CrowdSize / 5

// A few bots are enough to show what more practice would do, and they cost less than the try itself.
const (
	longerBots = 6
	mostLonger = 4 // times the design's moves
)

// longerPractice returns the longest stop that it is fair to advise, or the design's own if there is
// none. No advice may lead away from the star for little practice.
func (q *inquiry) longerPractice() int {
	moves := q.result.Design.Moves
	most := min(float64(mostLonger*moves), q.challenge.limitOf(MovesAtMost))
	for _, stop := range q.challenge.MoveStops {
		if float64(stop) <= most {
			moves = max(moves, stop)
		}
	}
	return moves
}

// tooLittlePractice trains a few of the bots again for longer, if the challenge allows that, and
// finds that they then get to the target.
func (q *inquiry) tooLittlePractice() (*Finding, error) {
	moves := q.longerPractice()
	if moves == q.result.Design.Moves {
		return nil, nil
	}
	before, after := 0.0, 0.0
	for i := range longerBots {
		score, err := trainAndScore(q.crowd.NewBot(q.result.Bots[i].Seed), moves, q.pause)
		if err != nil {
			return nil, err
		}
		before += q.result.Scores[i] / longerBots
		after += score.Mean / longerBots
	}
	// Those few may be the lucky ones, so their gain must be enough for the whole crowd too.
	if before >= q.target || after < q.target || q.result.Score+after-before < q.target {
		return nil, nil
	}
	line := say.Text("As a test, %d of us went on to %d moves, and their mean rose from %s to %s.",
		longerBots, moves, q.phrase(before), q.phrase(after))
	return &Finding{Kind: StillImproving, Title: say.Text("We needed more practice."), Line: line}, nil
}

// stillImproving finds a rise in the score that is past its margin of error, and that would get
// to the target in as much practice again. A slower one is not what holds the bots back.
// It is no help to a player who has no more practice to give.
func (q *inquiry) stillImproving() (*Finding, error) {
	if q.longerPractice() == q.result.Design.Moves {
		return nil, nil
	}
	var gains []float64
	for _, report := range q.reports {
		gains = append(gains, report.final().Mean-report.halfway().Mean)
	}
	gain := training.EstimateOf(gains)
	projected := q.result.Score + 2*gain.Mean
	if gain.Mean <= gain.Margin || projected < q.target {
		return nil, nil
	}
	halfway := q.mean(func(r report) float64 { return r.halfway().Mean })
	line := say.Text("Halfway through our practice we averaged %s, and now %s. More practice may get us there.",
		q.phrase(halfway), q.phrase(q.result.Score))
	return &Finding{Kind: StillImproving, Title: say.Text("Still getting better."), Line: line}, nil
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
	line := say.Text("At some point %d of us were good enough, and %d of those have lost the knack since. At this α, new moves overwrite what we knew.", learned, forgot)
	return &Finding{Kind: Forgetful, Title: say.Text("We learn it, and lose it."), Line: line}, nil
}

// splitCrowd finds that a fair part of the crowd gets to the target, though its mean does not.
func (q *inquiry) splitCrowd() (*Finding, error) {
	var short []float64
	for _, score := range q.result.Scores {
		if score < q.target {
			short = append(short, score)
		}
	}
	reached := CrowdSize - len(short)
	if reached < fewestLucky {
		return nil, nil
	}
	line := say.Text("%d of the %d of us reach the goal, and the rest average %s. A better design would leave less to luck.",
		reached, CrowdSize, q.phrase(meanOf(short)))
	return &Finding{Kind: FellShort, Title: say.Text("Only some of us get it."), Line: line}, nil
}
