// Package puzzle is a game about rewards. The player never moves a bot, but places a few
// pieces on a map, such as a treat or a wall. A crowd of Q-learners then trains there,
// and the puzzle is solved if enough of them have learned to go to the goal, their home.
//
// docs/reference/puzzles.md describes the game and a puzzle's file.
package puzzle

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// CrowdSize is how many bots every puzzle has.
	CrowdSize = 30
	// HomeToPass is how many of them must get home. It is four in five, so that a few
	// unlucky bots do not spoil a sound idea.
	HomeToPass = 24
	// HomeForStar is how many must get home to earn a further star: nine in ten.
	HomeForStar = 27
	// Seed is the first bot's random seed. It is fixed, so that the same pieces in the same
	// cells always give the same result.
	Seed = 1
)

// Puzzle is a level, and the pieces that the player may place on it.
//
// The order of the fields is that of the keys in [Puzzle.Text]. A stored puzzle is
// known by that text, so the order must not change.
type Puzzle struct {
	// Episodes is how many episodes each bot trains for.
	Episodes int `toml:"games"`
	// Nudge is the first hint.
	Nudge string `toml:"nudge,omitempty"`
	// Closing is what the bots say once the puzzle is solved.
	Closing string `toml:"then,omitempty"`
	// LevelText is a level file. Its tile G is home.
	LevelText string `toml:"level,multiline"`
	// Stock is how many pieces of each kind the player is given.
	Stock Stock `toml:"pieces"`
	// Dial is a setting that the player may change, or nil.
	Dial *Dial `toml:"dial,omitempty"`
	// SecondSide makes half of the bots different, or is nil.
	SecondSide *SecondSide `toml:"others,omitempty"`
	// Answer is the author's solution: where the pieces go. It is nil in a draft, which is a
	// new puzzle that its author has not solved yet.
	Answer *Placing `toml:"answer,omitempty"`

	// ID names a built-in puzzle, and is "" for any other.
	ID string `toml:"-"`
	// Level is LevelText, once it has been read.
	Level levels.Level `toml:"-"`
	// AnswerFails marks an Answer that does not get the bots home, or whose puzzle they solve
	// with no pieces at all. An Answer that passed when it was stored may not pass in a later
	// release. It stays in the puzzle's file, but is no use for hints or stars.
	AnswerFails bool `toml:"-"`
}

// Stock is how many there are of each piece. A scolding costs 1 at every visit, a snack
// pays 1 at every visit, and a treat pays 1 once in each episode.
type Stock struct {
	Scolding int `toml:"scolding,omitempty"`
	Treat    int `toml:"treat,omitempty"`
	Snack    int `toml:"snack,omitempty"`
	Wall     int `toml:"wall,omitempty"`
	// Walk is the most moves in a route that the player may show the bots before they
	// train, or 0 if the puzzle allows none.
	Walk int `toml:"walk,omitempty"`
}

// Of points to the count of one kind of piece. It is nil if there is no such kind.
func (s *Stock) Of(kind Kind) *int {
	switch kind {
	case Scolding:
		return &s.Scolding
	case Treat:
		return &s.Treat
	case Snack:
		return &s.Snack
	case Wall:
		return &s.Wall
	default:
		return nil
	}
}

// Dial is the one setting of the bots that the player may change.
type Dial struct {
	// Name is "gamma" or "epsilon".
	Name string `toml:"name"`
	// Stops are the values that it can be set to, in rising order.
	Stops []float64 `toml:"stops"`
}

// SecondSide splits the crowd in two. Side 0 is as usual. Side 1 has a discount and a
// home of its own, and one placing of the pieces must get both sides to their homes.
type SecondSide struct {
	// Gamma is the discount γ of side 1.
	Gamma float64 `toml:"gamma"`
	// Home is the letter of the goal that side 1 must reach.
	Home string `toml:"home"`
}

// HomeOf returns the tile that one side's bots must reach.
func (p *Puzzle) HomeOf(side int) world.Tile {
	if side > 0 {
		return world.Tile(p.SecondSide.Home[0])
	}
	return world.Goal
}

// WorkingAnswer returns the Answer, or nil if there is none or it fails.
func (p *Puzzle) WorkingAnswer() *Placing {
	if p.AnswerFails {
		return nil
	}
	return p.Answer
}

// Plan returns how the bots learn: by plain Q-learning from a table of zeros, except
// where the level's [bot] table or the player's dial says otherwise.
func (p *Puzzle) Plan(placing Placing) training.Plan {
	usual := levels.Values{"alpha": 0.9, "gamma": 0.9, "epsilon": 0.1, "initial": 0}
	plan := training.Plan{Agent: "q"}
	plan = plan.With(levels.Recipe{Values: usual})
	plan = plan.With(p.Level.Bot)
	if placing.DialValue != nil {
		plan = withSetting(plan, p.Dial.Name, *placing.DialValue)
	}
	return plan
}

func withSetting(plan training.Plan, name string, value float64) training.Plan {
	return plan.With(levels.Recipe{Values: levels.Values{name: value}})
}
