package arcade

import (
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
)

// inquiry explains one result. Each of its checks says only what it has measured, and looks only
// at what the player of this challenge can change.
type inquiry struct {
	challenge *Challenge
	result    *Result
	reports   []report
	crowd     *training.Crowd
	pause     job.Pause
	// target is the lowest of the goals' scores that the crowd has missed.
	target float64
	// ideal is nil if the world has no Model.
	ideal *ideal
	// contrast is nil until twins have been looked for.
	contrast *contrast
}

// check looks for one cause of a low score. It returns nil if the run does not show it.
type check func() (*Finding, error)

func (q *inquiry) explain() (Finding, error) {
	ideal, err := q.findIdeal()
	if err != nil {
		return Finding{}, err
	}
	q.ideal = ideal
	return q.verdict()
}

func (q *inquiry) verdict() (Finding, error) {
	switch q.result.Earned {
	case [3]bool{true, true, true}:
		return Finding{Kind: AllStars, Title: say.Text("Three stars!"), Line: q.scoreLine()}, nil
	case [3]bool{}:
		return q.explainFailure()
	default:
		return q.explainMissingStars()
	}
}

// checks returns them all, in the order in which they are tried. A cause that the run shows by
// itself comes before one that takes more training to find.
func (q *inquiry) checks() []check {
	return []check{
		q.senseless, q.shortSighted, q.wellPaid, q.tooManyRows, q.incurious, q.forgetful,
		q.tooCurious, q.unsettled, q.overhopeful, q.tooLittlePractice,
		q.tellingTwins, q.oneChange, q.anyTwins, q.stillImproving, q.splitCrowd,
	}
}

func (q *inquiry) failed() bool { return !q.result.Earned[0] }

func (q *inquiry) explainFailure() (Finding, error) {
	q.target = q.challenge.Goals[0].Limit
	finding, err := firstFinding(q.checks())
	if finding != nil {
		return *finding, nil
	}
	line := say.Join(q.scoreLine(), q.endingsLine(), say.Text("A quick search found no one change that helps much. It may take two."))
	return Finding{Kind: FellShort, Title: say.Text("Not good enough yet."), Line: line}, err
}

// explainMissingStars gives the cause of a missed score, or else lists the goals that are missed.
func (q *inquiry) explainMissingStars() (Finding, error) {
	finding := Finding{Kind: StarMissing, Title: say.Text("Passed, with more to win.")}
	for i, goal := range q.challenge.Goals {
		if q.result.Earned[i] {
			continue
		}
		if goal.Kind != ScoreAtLeast {
			finding.Line = say.Join(finding.Line, q.missingLine(goal))
			continue
		}
		q.target = goal.Limit
		finding.Line = q.missingLine(goal)
		cause, err := firstFinding(q.checks())
		if cause != nil {
			finding.Line = say.Join(finding.Line, cause.Line)
		}
		return finding, err
	}
	return finding, nil
}

func firstFinding(checks []check) (*Finding, error) {
	for _, check := range checks {
		finding, err := check()
		if finding != nil || err != nil {
			return finding, err
		}
	}
	return nil, nil
}

func (q *inquiry) missingLine(goal Goal) string {
	switch goal.Kind {
	case RowsAtMost:
		return say.Text("My table has %d rows, and a star needs %d or fewer.", q.result.Rows, int(goal.Limit))
	case MovesAtMost:
		return say.Text("I practised for %d moves, and a star needs %d or fewer.", q.result.Design.Moves, int(goal.Limit))
	default:
		return say.Text("The next star needs %s.", q.phrase(goal.Limit))
	}
}

func (q *inquiry) scoreLine() string { return say.Text("We average %s.", q.phrase(q.result.Score)) }

// endingsLine says how the test games ended, if any was lost.
func (q *inquiry) endingsLine() string {
	lost := q.countEpisodes(func(e *episode) bool { return e.lost })
	if lost == 0 {
		return ""
	}
	return say.Text("In a test game each, %d of the %d of us came to grief.", lost, CrowdSize)
}

// phrase puts a score into words, with the world's unit.
func (q *inquiry) phrase(score float64) string {
	return coach.ScorePhrase(q.challenge.Level.Rules, score)
}

// countEpisodes returns how many bots' recorded test games meet a condition.
func (q *inquiry) countEpisodes(meets func(*episode) bool) int {
	count := 0
	for _, report := range q.reports {
		if meets(report.episode) {
			count++
		}
	}
	return count
}

// mean returns the crowd's mean of some measure of a bot.
func (q *inquiry) mean(measure func(report) float64) float64 {
	sum := 0.0
	for _, report := range q.reports {
		sum += measure(report)
	}
	return sum / CrowdSize
}
