package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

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

	// Partner is whom the bots play against, in a world that has a choice. With "" it is the level's.
	Partner string `json:"partner,omitempty"`
	// Senses are what the bots' states are made of, in a world that has senses. With nil they are the level's.
	Senses world.Picks `json:"senses,omitzero"`

	// Stretches are all that the bots have done, in order.
	Stretches []Stretch `json:"stretches,omitempty"`
	// PlayedEpisodes is how many episodes every bot has finished. Any that the Stretches do
	// not account for are played after them.
	PlayedEpisodes int `json:"games,omitempty"`
	// Followed is the bot whose table is on show, or nil.
	Followed *Member `json:"followed,omitempty"`
}

// Stretch is some steps that an experiment's bots took together, or one move that a person
// taught them.
type Stretch struct {
	Steps int `json:"moves,omitempty"`
	// Episodes is how many a bot stopped at, to wait for the others. It is 0 if none waited.
	Episodes int `json:"games,omitempty"`
	// Taught is the person's action, or nil.
	Taught *int `json:"taught,omitempty"`
}

// Member is one bot of an experiment.
type Member struct {
	// Side is 0, or 1 for the second of a pair.
	Side int `json:"side"`
	// Index counts the seeds from 0.
	Index int `json:"index"`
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

// ExperimentOf returns a bot's own settings as a crowd of one, for others to be made from.
func ExperimentOf(run *training.Run) Experiment {
	level := run.Level
	return Experiment{Plan: run.Plan(), Seed: run.Seed, Size: 1, SuccessRate: level.SuccessRate, Partner: level.Partner, Senses: level.Senses}
}

// Anew returns the scene of new bots with these settings, which play as many episodes as
// the old ones had.
func (e Experiment) Anew() Scene {
	e.Stretches = nil
	e.Followed = nil
	return Scene{Mode: Crowd, Experiment: &e}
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
	if err := e.checkPast(); err != nil {
		return err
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

// checkPast checks the Stretches, and the bot that is Followed.
func (e Experiment) checkPast() error {
	canBeTaught := e.Size == 1 && e.Pair.SameEpisodes
	for i, stretch := range e.Stretches {
		if stretch.Steps < 0 || stretch.Episodes < 0 || stretch.Taught != nil && !canBeTaught {
			return fmt.Errorf("part %d of the crowd's past cannot have happened", i+1)
		}
	}
	lastSide := 0
	if e.Pair != nil {
		lastSide = 1
	}
	bot := e.Followed
	if bot != nil && (e.Size == 1 || bot.Side < 0 || bot.Side > lastSide || bot.Index < 0 || bot.Index >= e.Size) {
		return errors.New("it follows a bot that is not in the crowd")
	}
	return nil
}
