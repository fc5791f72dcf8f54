// Package scene describes what is on screen, apart from the level, as one value. A shared
// link holds that value, and it is saved for a restart. So its JSON keys must not change.
package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Scene is what is on screen. It shows the level's own bot, unless it has a Lesson, a
// Puzzle, an Experiment or Planning.
type Scene struct {
	// Mode is what the player is doing, such as "play", "watch" or "edit".
	Mode string `json:"mode"`
	// Present is whether the screen is in large type, for a projector.
	Present bool `json:"present,omitempty"`
	// View names the way that the bot's Q-table is drawn on the map, or is "" for the mode's default.
	View string `json:"view,omitempty"`

	// Lesson is the ID of a built-in lesson, or the whole file of any other.
	Lesson string `json:"lesson,omitempty"`
	// Step is the step of that lesson (one page of it), counted from 0.
	Step int `json:"step,omitempty"`
	// Past records what the player did in its earlier steps, which is replayed to get
	// there. It is ignored in a link.
	Past string `json:"past,omitempty"`

	// Puzzle is the ID of a built-in puzzle, or the whole file of any other.
	Puzzle string `json:"puzzle,omitempty"`
	// Placing is the player's answer to that puzzle so far, such as the tiles put on its map.
	Placing *puzzle.Placing `json:"placing,omitempty"`

	Experiment *Experiment `json:"trial,omitempty"`
	Planning   *Planning   `json:"planning,omitempty"`
}

// Planning shows a method that is given the level's rules and does not have to learn
// them, such as value iteration.
type Planning struct {
	// Method is the method's name, as it is on screen.
	Method string  `json:"method"`
	Gamma  float64 `json:"gamma"`
	// SuccessRate is the chance that a step does not slip. It replaces the level's.
	SuccessRate float64 `json:"success_rate"`
	// Map is which of the level's maps is solved, counted from 0.
	Map int `json:"map,omitempty"`
	// Sweeps is how many sweeps over the states have been made so far.
	Sweeps int `json:"sweeps,omitempty"`
}

// Experiment shows several bots that learn side by side: a "crowd" of bots that differ only
// in their seeds, a "pair" that differ in one setting, or a crowd of such pairs. For example,
// Size 30 with a Pair is 60 bots. These fields determine every step that they take.
type Experiment struct {
	// Plan is the bots' agent and settings. Its Episodes is 0 if no length was chosen.
	training.Plan
	// Seed is the first bot's. The others count up from it.
	Seed uint64 `json:"seed,string"`
	// Size is the number of seeds, and is one of Sizes.
	Size int `json:"size"`
	// Pair, if not nil, adds a second bot for each seed, and says how it differs.
	Pair *training.Contrast `json:"pair,omitempty"`
	// SuccessRate is the chance that a step does not slip. The experiment has its own, so
	// that changing it does not disturb the level's bot.
	SuccessRate float64 `json:"success_rate"`
	// PlayedEpisodes is how many episodes the bots have played so far.
	PlayedEpisodes int `json:"games,omitempty"`
}

// Sizes returns the numbers of seeds that an Experiment can have.
func Sizes() []int { return []int{1, 30, 300} }

// defaultEpisodes is as long as most of the figures in Sutton and Barto's book.
const defaultEpisodes = 1000

// Length returns the number of episodes in the whole experiment.
func (e Experiment) Length() int {
	if e.Episodes > 0 {
		return e.Episodes
	}
	return defaultEpisodes
}

// Check reports what is wrong with an Experiment that came from a link or a file.
func (e Experiment) Check() error {
	if !slices.Contains(Sizes(), e.Size) {
		return fmt.Errorf("a crowd has one of the sizes %v, not %d", Sizes(), e.Size)
	}
	if e.Size == 1 && e.Pair == nil {
		return errors.New("a crowd of one needs a second bot beside it")
	}
	if e.PlayedEpisodes < 0 || e.PlayedEpisodes > levels.MaxEpisodes {
		return fmt.Errorf("a crowd plays from 0 to %d games, not %d", levels.MaxEpisodes, e.PlayedEpisodes)
	}
	if err := e.Plan.Check(); err != nil {
		return err
	}
	if e.Pair == nil {
		return nil
	}
	if _, err := e.Pair.Plans(e.Plan); err != nil {
		return fmt.Errorf("its second bot is wrong: %w", err)
	}
	return nil
}
