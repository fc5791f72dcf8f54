package compare

import (
	"fmt"

	"github.com/qmaze/qmaze/internal/words"
)

// A plot is meant for a lecturer's slide, so its axes use the words of Sutton & Barto
// (episode, step, return), where the rest of the game says game, move and score.

// oneStepEpisodes reports whether an episode is a single step, as on the bandit. The book
// then speaks of steps and rewards, and not of episodes and returns.
func (c *Comparison) oneStepEpisodes() bool { return c.Level.StepLimit() == 1 }

// timeUnit returns what a run's length is counted in.
func (c *Comparison) timeUnit() string {
	if c.BySteps() || c.oneStepEpisodes() {
		return "steps"
	}
	return "episodes"
}

// xLabel names the horizontal axis, and says so if the curves are smoothed.
func (c *Comparison) xLabel() string {
	if c.Studied != nil { // the axis shows the values of a setting, and not time
		return c.Studied.Title
	}
	width := c.pointWidth()
	switch {
	case width == 1:
		return c.timeUnit()
	case c.plotsMeans():
		return fmt.Sprintf("%s (smoothed: each point is the mean of %s)", c.timeUnit(), words.Count(width))
	default:
		return fmt.Sprintf("%s (one point in every %s)", c.timeUnit(), words.Count(width))
	}
}

// plotsMeans reports whether a point of the plot is a mean over the stretch of the run since
// the point before. An error or a running total is not: it is read off at the stretch's end.
func (c *Comparison) plotsMeans() bool {
	if c.BySteps() {
		return c.Metric.JudgesActions() || c.Metric == Score
	}
	return c.Metric != Error
}

// plotsShare reports whether the plotted metric lies between 0 and 1, and is shown in per cent.
func (c *Comparison) plotsShare() bool {
	winRate := c.Metric == Wins && !c.BySteps()
	return winRate || c.Metric.JudgesActions()
}

// yLabel names the vertical axis. In a parameter study, which plots results against a
// setting such as α, it also says which episodes were averaged.
func (c *Comparison) yLabel() string {
	label := c.metricLabel()
	if c.Studied == nil || c.BySteps() || !c.plotsMeans() {
		return label
	}
	return fmt.Sprintf("%s,\nover %s %s–%s", label, c.timeUnit(), words.Count(c.FirstSummarised()), words.Count(c.Episodes))
}

func (c *Comparison) metricLabel() string {
	switch c.Metric {
	case Return:
		return c.returnLabel()
	case Wins:
		return "episodes won"
	case Steps:
		return "steps per episode"
	case Score:
		unit, _ := c.Level.Unit()
		return unit.Name + " per episode"
	case Error:
		return "RMS error"
	case Optimal:
		return "optimal actions"
	default: // Suboptimal
		return "suboptimal actions"
	}
}

func (c *Comparison) returnLabel() string {
	switch {
	case c.BySteps():
		return "total reward"
	case c.oneStepEpisodes():
		return "average reward"
	default:
		return "return (sum of rewards)"
	}
}
