// Package scene describes what is on screen, apart from the level and its bot, as one value.
// Every mode opens from a Scene and writes itself into one. A link holds that value, and so
// does the store, so its JSON keys and the identifiers in it must not change.
package scene

import (
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/levels/world"
)

// The modes, as a Scene names them.
const (
	Play     = "play"
	Watch    = "watch"
	Crowd    = "crowd"
	Planning = "planning"
	Race     = "race"
	Edit     = "edit"
	Learn    = "learn"
	// Puzzles is the list, and Puzzle is one of them in hand.
	Puzzles = "puzzles"
	Puzzle  = "puzzle"
	// Arcade is the list, and Challenge is one of its challenges in hand.
	Arcade    = "arcade"
	Challenge = "challenge"
)

// Scene is what is on screen. Each mode uses only its own fields.
type Scene struct {
	// Mode is what the player is doing.
	Mode string `json:"mode"`
	// Present is whether the screen is in large type, for a projector.
	Present bool `json:"present,omitempty"`
	// Overlay is the way that a table is drawn on the board, or "" for the mode's usual one.
	Overlay string `json:"view,omitempty"`
	// SensesOnly is whether a person plays with only what the bot senses.
	SensesOnly bool `json:"senses_only,omitempty"`

	// Lesson is the ID of a built-in lesson, or the whole file of any other.
	Lesson string `json:"lesson,omitempty"`
	// Step is the step of that lesson (one page of it), counted from 0.
	Step int `json:"step,omitempty"`
	// Past records what the player has done in the lesson, which is replayed to get there.
	Past string `json:"past,omitempty"`

	// Puzzle is the ID of a built-in puzzle, or the whole file of any other.
	Puzzle string `json:"puzzle,omitempty"`
	// Placing is the player's answer to that puzzle so far, such as the tiles put on its map.
	Placing *puzzle.Placing `json:"placing,omitempty"`
	// DraftOf is the ID of the level that the player is making the puzzle from, or "".
	DraftOf string `json:"draft_of,omitempty"`

	// GivenName is the name that the game gave a level in the editor, until its author chose one.
	GivenName string `json:"given_name,omitempty"`

	Experiment *Experiment `json:"trial,omitempty"`
	Planning   *Plan       `json:"planning,omitempty"`
	Round      *Round      `json:"round,omitempty"`
	Match      *Match      `json:"match,omitempty"`
	Attempt    *Attempt    `json:"challenge,omitempty"`
}

// Shareable returns the scene without the player's own moves and answers. Whoever opens a
// link gives their own.
func (s Scene) Shareable() Scene {
	s.Past = ""
	s.Placing = nil
	s.DraftOf = ""
	s.GivenName = ""
	s.Round = nil
	s.Match = nil
	s.Attempt = s.Attempt.shareable()
	return s
}

// AtItsStart returns the scene as it was before its bots had played, or its method had swept.
func (s Scene) AtItsStart() Scene {
	if s.Experiment != nil {
		s.Experiment = new(*s.Experiment)
		s.Experiment.Stretches = nil
		s.Experiment.PlayedEpisodes = 0
	}
	if s.Planning != nil {
		s.Planning = new(*s.Planning)
		s.Planning.Sweeps = 0
		s.Planning.Steps = 0
	}
	return s
}

// WithWorkOf returns a link's scene with the games that the player has under way in another.
func (s Scene) WithWorkOf(kept Scene) Scene {
	s.Round = kept.Round
	s.Match = kept.Match
	return s
}

// Plan shows a method that is given the level's rules and does not have to learn them, such
// as value iteration.
type Plan struct {
	// Method is PolicyEvaluation, ValueIteration or PolicyIteration.
	Method string  `json:"method"`
	Gamma  float64 `json:"gamma"`
	// SuccessRate is the chance that a step does not slip. It replaces the level's.
	SuccessRate float64 `json:"success_rate"`
	// Partner is as in an Experiment. Seed draws a world that depends on one, such as a bandit's
	// machines. With nil it is the level's bot's.
	Partner string  `json:"partner,omitempty"`
	Seed    *uint64 `json:"seed,omitempty,string"`
	// Senses are as in an Experiment.
	Senses world.Picks `json:"senses,omitzero"`
	// Map is which of the level's maps is solved, counted from 0.
	Map int `json:"map,omitempty"`
	// Sweeps is how many whole sweeps over the states have been made.
	Sweeps int `json:"sweeps,omitempty"`
	// Steps is how many have followed the last of those. A step backs up one state, or
	// improves the policy.
	Steps int `json:"steps,omitempty"`
}

// The planning methods, as a Plan names them.
const (
	PolicyEvaluation = "evaluation"
	ValueIteration   = "value"
	PolicyIteration  = "policy"
)

// Round is a person's games in Play that are rated together.
type Round struct {
	// Level is a fingerprint of the level that they were played on.
	Level string `json:"level"`
	// Seed draws the world, where each round has another, as a bandit's machines are.
	Seed  uint64 `json:"seed,string"`
	Moves []Move `json:"moves"`
	// BotSteps is how many steps of its own the level's bot had taken at the last of them.
	BotSteps int `json:"bot_moves"`
	// Offered is the bot's move that the person is to reply to, where they are its partner.
	Offered *int `json:"offered,omitempty"`
	// Waiting is whether the end of a game is still on show.
	Waiting bool `json:"waiting,omitempty"`
}

// Move is one move of a Round.
type Move struct {
	State  int `json:"s"`
	Action int `json:"a"`
	// Direction is the action that took effect, which after a slip is another.
	Direction  int     `json:"d"`
	Reward     float64 `json:"r"`
	Next       int     `json:"n"`
	Terminated bool    `json:"terminated,omitempty"`
	Truncated  bool    `json:"truncated,omitempty"`
	Won        bool    `json:"won,omitempty"`
}

// Match is a race against a rival bot. It holds no table: the same events train the same rival.
type Match struct {
	// Level is a fingerprint of the level that it is run on.
	Level string `json:"level"`
	// Seed is the rival's.
	Seed uint64 `json:"seed,string"`
	// HeadStart is how much the rival trained before the first round, from 0 to 3.
	HeadStart int `json:"head_start,omitempty"`
	// Events has a character for each thing that has happened, in order. Package race defines them.
	Events string `json:"events,omitempty"`
}
