// Package arcade is the Arcade's campaign. In each [Challenge] the player makes a [Design]: what a
// bot senses, how long it practises, and a few dials. A [Trial] trains a crowd of such bots by
// plain Q-learning, and its [Result] has their score, the stars, and a [Finding] that explains it.
package arcade

import (
	"maps"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Challenge is one task. Its words are in English, and go through say.Known to be shown.
type Challenge struct {
	ID, Title string
	// Brief is the task, Hint a nudge, and Moral the idea, which is told after a win.
	Brief, Hint, Moral string
	// Level is the form of the world, with the opening design's senses. Its Bot has the settings
	// that no dial changes.
	Level levels.Level
	// Free is whether it is a world's free play. Record is then the house's, which is there to be
	// beaten. It is what the Answer scores, and a test holds it to that.
	Free   bool
	Record float64

	// Senses are those on offer. There are none if the opening design's are fixed.
	Senses []world.Sense
	// BinStops are the numbers of bins that a range may be cut into, and MoveStops the lengths of
	// practice. A single stop leaves no choice.
	BinStops, MoveStops []int
	Dials               []Dial
	// MostRows is the largest table allowed.
	MostRows int

	// Goals has one for each star. The first is the score that passes.
	Goals [3]Goal
	// Opening is the design that the player starts from, and Answer one that earns every star.
	Opening, Answer Design
}

// GoalKind is what a goal measures.
type GoalKind int

// The kinds of goal.
const (
	ScoreAtLeast GoalKind = iota
	RowsAtMost
	MovesAtMost
)

// Goal is what earns a star.
type Goal struct {
	Kind  GoalKind
	Limit float64
}

// Rows returns the size of a design's table. It is a float64 because a design that Check refuses
// may have more rows than an int can hold.
func (c *Challenge) Rows(d Design) float64 { return world.Rows(c.Level.SenseList(), d.Senses) }

// Earned returns which goals a design meets with a score. Without the first it meets none. The score
// counts as the player reads it, which is rounded.
func (c *Challenge) Earned(d Design, score float64) [3]bool {
	var earned [3]bool
	score = world.RoundScore(score)
	if score < c.Goals[0].Limit {
		return earned
	}
	for i, goal := range c.Goals {
		switch goal.Kind {
		case ScoreAtLeast:
			earned[i] = score >= goal.Limit
		case RowsAtMost:
			earned[i] = c.Rows(d) <= goal.Limit
		case MovesAtMost:
			earned[i] = float64(d.Moves) <= goal.Limit
		}
	}
	return earned
}

// limitOf returns the limit of the goal of some kind, or +Inf if there is no such goal.
func (c *Challenge) limitOf(kind GoalKind) float64 {
	for _, goal := range c.Goals {
		if goal.Kind == kind {
			return goal.Limit
		}
	}
	return math.Inf(1)
}

// LevelFor returns the level that a design's bots play. Its Bot has their settings.
func (c *Challenge) LevelFor(d Design) levels.Level {
	level := c.Level
	level.Senses = append(world.Picks{}, d.Senses...)
	level.Options = world.Options{}
	maps.Copy(level.Options, c.Level.Options)
	level.Bot.Values = maps.Clone(c.Level.Bot.Values)
	for name, value := range d.Dials {
		if c.hasOption(name) {
			level.Options[name] = value
		} else {
			level.Bot.Values[name] = value
		}
	}
	return level
}

func (c *Challenge) hasOption(name string) bool {
	named := func(option world.Option) bool { return option.Name == name }
	return slices.ContainsFunc(c.Level.OptionList(), named)
}

// hasDial reports whether the player may set a parameter or an option.
func (c *Challenge) hasDial(name string) bool {
	return slices.ContainsFunc(c.Dials, func(dial Dial) bool { return dial.Name == name })
}

// PlanFor returns how a design's bots learn: by Q-learning from a table of zeros, with an α and
// an ε that stay as they are.
func (c *Challenge) PlanFor(d Design) training.Plan {
	plan := training.Plan{Agent: "q"}
	for _, parameter := range learner.Parameters() {
		parameter.Set(&plan.Settings, parameter.Usual)
	}
	return plan.With(c.LevelFor(d).Bot)
}
