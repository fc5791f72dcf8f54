package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/qmaze/qmaze/game/tables/npy"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// worldFlags change a level's rules.
type worldFlags struct {
	SuccessRate *float64 `placeholder:"P" help:"The chance that a move goes as intended. Gymnasium's slippery ice is 0.3333333333333333."`
	MaxSteps    *int     `placeholder:"N" help:"The most moves in a game."`
}

func (f worldFlags) open(name string) (levels.Level, error) {
	level, err := levels.Open(name)
	if err != nil {
		return level, err
	}
	return level.Vary(f.SuccessRate, f.MaxSteps)
}

// botFlags choose a bot: a new one, or one from a file.
type botFlags struct {
	Load         string   `placeholder:"FILE" help:"Start from a saved bot, or from a NumPy table (.npy)."`
	Seed         *uint64  `placeholder:"N" help:"Fixes the run. Left out, one is picked and shown."`
	Agent        *string  `placeholder:"NAME" help:"q, sarsa, expected-sarsa, double-q, q-lambda, dyna-q or sweeping."`
	Untuned      bool     `help:"Ignore the level's [bot] recipe."`
	Alpha        *float64 `placeholder:"A" help:"The learning rate α. It stays constant and there is no practice, unless --alpha-hold or --practice is given too."`
	AlphaHold    *float64 `placeholder:"H" help:"Let α fall with an entry's visits, after about H of them, once a slip is seen."`
	Gamma        *float64 `placeholder:"G" help:"The discount γ."`
	Epsilon      *float64 `placeholder:"E" help:"The chance of a random move in the first game."`
	EpsilonMin   *float64 `placeholder:"E" help:"What ε decays towards."`
	EpsilonDecay *float64 `placeholder:"D" help:"ε's excess over its minimum shrinks by exp(−D) a game."`
	Initial      *float64 `placeholder:"Q" help:"The value that every entry starts with."`
	Lambda       *float64 `placeholder:"L" help:"How slowly q-lambda's traces fade."`
	Planning     *int     `placeholder:"N" help:"The replays a move of dyna-q and sweeping."`
	Practice     *int     `placeholder:"N" help:"The practice moves for each move of a game, once a slip is seen. 0 plays only games."`
}

func (f botFlags) recipe() levels.Recipe {
	return levels.Recipe{
		Agent: f.Agent, Alpha: f.Alpha, AlphaHold: f.AlphaHold, Gamma: f.Gamma, Initial: f.Initial, Lambda: f.Lambda, Planning: f.Planning,
		Epsilon: f.Epsilon, EpsilonMin: f.EpsilonMin, EpsilonDecay: f.EpsilonDecay, Practice: f.Practice,
	}
}

func ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

func (f botFlags) loadsTable() bool { return ending(f.Load) == ".npy" }

// start returns the run that the flags describe.
func (f botFlags) start(levelName string, rules worldFlags) (*training.Run, error) {
	if ending(f.Load) == ".csv" {
		return nil, fmt.Errorf("%s: --load takes a saved bot or a .npy table; in Python, use numpy.save", f.Load)
	}
	if f.Load != "" && !f.loadsTable() {
		return f.resume(levelName, rules)
	}
	if levelName == "" {
		return nil, errors.New("name a level: a built-in one (see game levels), or a file")
	}
	level, err := rules.open(levelName)
	if err != nil {
		return nil, err
	}
	if f.Untuned {
		level.Bot = levels.Recipe{}
	}
	run, err := training.Begin(level, f.recipe(), training.PickSeed(f.Seed))
	if err != nil || f.Load == "" {
		return run, err
	}

	file, err := os.Open(f.Load)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := npy.Decode(file, level.Grid)
	if err == nil {
		err = run.SetTable(rows)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Load, err)
	}
	return run, nil
}

// resume loads a saved bot. Flags may change its settings, but not what it is.
func (f botFlags) resume(levelName string, rules worldFlags) (*training.Run, error) {
	file, err := os.Open(f.Load)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	run, err := training.Load(f.Load, file)
	if err != nil {
		return nil, err
	}

	level, err := run.Level.Vary(rules.SuccessRate, rules.MaxSteps)
	if levelName != "" {
		level, err = rules.open(levelName)
	}
	plan := run.Plan().With(f.recipe())
	switch saved := run.Level; {
	case err != nil:
		return nil, err
	case !level.Equal(saved.Rules) && levelName == "":
		return nil, fmt.Errorf("%s: this bot keeps its own level, and --success-rate and --max-steps cannot change it", f.Load)
	case !level.Equal(saved.Rules):
		return nil, fmt.Errorf("%s: this bot was saved for another level (%q, %d×%d, success rate %.4g, at most %d moves); leave the level out to use that one",
			f.Load, saved.Name, saved.Rows, saved.Cols, saved.SuccessRate, saved.StepLimit())
	case plan.Agent != run.Kind.Name:
		return nil, fmt.Errorf("%s: this bot's agent is %s, and --agent cannot change it", f.Load, run.Kind.Name)
	case f.Seed != nil && *f.Seed != run.Seed:
		return nil, fmt.Errorf("%s: this bot goes on with its own seed, %d; leave --seed out", f.Load, run.Seed)
	case f.Untuned || plan.Settings.Initial != run.Mind.Settings.Initial:
		return nil, fmt.Errorf("%s: this bot has its table already, so --untuned and --initial do not apply", f.Load)
	}
	if err := plan.Check(); err != nil {
		return nil, err
	}
	if run.SetPractice(plan.Practice); plan.Settings != run.Mind.Settings {
		return run, run.Tune(plan.Settings)
	}
	return run, nil
}
