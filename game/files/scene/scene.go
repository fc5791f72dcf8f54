// Package scene is the one value that says what is on screen, on some level. A link
// holds it, and the store keeps it for a reload.
package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Scene shows the level's own bot, unless it has a Lesson, a Puzzle, a Trial or Planning.
type Scene struct {
	Mode string `json:"mode"`
	// Present is whether it is in large type, for a projector.
	Present bool `json:"present,omitempty"`
	// View is what the board shows of a table, or "" for the mode's usual.
	View string `json:"view,omitempty"`
	// Lesson is a built-in lesson's ID or another's text. Steps count from 0.
	Lesson string `json:"lesson,omitempty"`
	Step   int    `json:"step,omitempty"`
	// Past is what the player did in the steps before. A link leaves it out.
	Past string `json:"past,omitempty"`
	// Puzzle is a campaign puzzle's ID or another's text, and Placing the pieces on it.
	Puzzle     string          `json:"puzzle,omitempty"`
	Placing    *puzzle.Placing `json:"placing,omitempty"`
	Experiment *Experiment     `json:"trial,omitempty"`
	Planning   *Planning       `json:"planning,omitempty"`
}

// Sizes are the numbers of bots that a side of a Trial can have.
func Sizes() []int { return []int{1, 30, 300} }

// Experiment is a crowd, a pair, or a pair of crowds. It fixes every move that they make.
type Experiment struct {
	training.Plan
	Seed uint64 `json:"seed,string"`
	Size int    `json:"size"`
	// Pair, if set, puts a second bot beside each of the Plan's.
	Pair *training.Contrast `json:"pair,omitempty"`
	// SuccessRate is its own ice, so that the level's bot keeps the one that it has.
	SuccessRate float64 `json:"success_rate"`
	// PlayedEpisodes is how far it has come.
	PlayedEpisodes int `json:"games,omitempty"`
}

// usualGames is as long as most of the book's figures.
const usualGames = 1000

// Length is the games of a whole run.
func (t Experiment) Length() int {
	if t.Episodes > 0 {
		return t.Episodes
	}
	return usualGames
}

// Planning is a method that is given the rules.
type Planning struct {
	// Method is its name on screen.
	Method      string  `json:"method"`
	Gamma       float64 `json:"gamma"`
	SuccessRate float64 `json:"success_rate"`
	// Map is which of the level's maps it is on, from 0.
	Map int `json:"map,omitempty"`
	// Sweeps is how far it has come.
	Sweeps int `json:"sweeps,omitempty"`
}

// Check finds what is wrong with a Trial that came from elsewhere.
func (t Experiment) Check() error {
	if !slices.Contains(Sizes(), t.Size) {
		return fmt.Errorf("a crowd has one of the sizes %v, not %d", Sizes(), t.Size)
	}
	if t.Size == 1 && t.Pair == nil {
		return errors.New("a crowd of one needs a second bot beside it")
	}
	if t.PlayedEpisodes < 0 || t.PlayedEpisodes > levels.MaxEpisodes {
		return fmt.Errorf("a crowd plays from 0 to %d games, not %d", levels.MaxEpisodes, t.PlayedEpisodes)
	}
	if err := t.Plan.Check(); err != nil || t.Pair == nil {
		return err
	}
	if _, err := t.Pair.Plans(t.Plan); err != nil {
		return fmt.Errorf("its second bot is wrong: %w", err)
	}
	return nil
}
