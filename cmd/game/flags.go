package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// worldFlags change a level's rules.
type worldFlags struct {
	SuccessRate *float64 `placeholder:"P" help:"The chance that a move goes as intended. Gymnasium's slippery ice is 0.3333333333333333."`
	MaxSteps    *int     `placeholder:"N" help:"The most moves in a game."`
	Partner     string   `placeholder:"WHO" help:"How the second player of tic-tac-toe plays: random or perfect."`
	Legend      string   `placeholder:"PAIRS" help:"What a map's own characters stand for, such as '%=# P=S .=G'."`
}

func (f worldFlags) open(name string) (levels.Level, error) {
	spelling, err := levels.ParseSpelling(f.Legend)
	if err != nil {
		return levels.Level{}, fmt.Errorf("--legend: %w", err)
	}
	level, err := spelling.Open(name)
	if err != nil {
		if info, missing := os.Stat(name); missing == nil && info.Mode().IsRegular() {
			if _, notBot := loadBot(name); notBot == nil {
				err = fmt.Errorf("%s is a saved bot, not a level; to go on with it, use: game train --load %[1]s", name)
			}
		}
		return level, err
	}
	return f.vary(level)
}

func (f worldFlags) vary(level levels.Level) (levels.Level, error) {
	level.Partner = cmp.Or(f.Partner, level.Partner)
	return level.Vary(f.SuccessRate, f.MaxSteps)
}

// seededFlags are for a command that has no run of its own.
type seededFlags struct {
	worldFlags
	Seed uint64 `placeholder:"N" help:"On the bandit, the seed of the run whose machines are meant; otherwise 0."`
}

func (f seededFlags) open(name string) (levels.Level, error) {
	level, err := f.worldFlags.open(name)
	if err == nil && level.Seeded() {
		level.Rules, level.Name = level.For(f.Seed), fmt.Sprintf("%s of --seed %d", level.Name, f.Seed)
	}
	return level, err
}

// predictor returns the agent that a name stands for, once a policy is given to evaluate.
func predictor(policy, agent string) string {
	if policy == "" {
		return agent
	}
	return cmp.Or(map[string]string{"": "td", "monte-carlo": "monte-carlo-v"}[agent], agent)
}

func checkPredicts(policy, agent string) error {
	if kind, _ := learner.KindNamed(agent); policy != "" && !kind.Predicts {
		return fmt.Errorf("--policy is for the agents td and monte-carlo; %s learns a policy of its own", agent)
	}
	return nil
}

// maxMoves is the most that --moves may ask for: hours of training.
const maxMoves = 1_000_000_000_000

// checkMoves refuses a length in moves that is out of range, or is not the only length.
func checkMoves(moves, episodes *int, least int) error {
	switch {
	case moves == nil:
		return nil
	case episodes != nil:
		return errors.New("--moves and --episodes both give the run's length; choose one")
	case *moves < least || *moves > maxMoves:
		return fmt.Errorf("--moves is %d; it must be from %d to %d", *moves, least, maxMoves)
	}
	return nil
}

// botFlags choose a bot: a new one, or one from a file.
type botFlags struct {
	Load     fileName                 `placeholder:"FILE" help:"Start from a saved bot, or from a table: .npy, CSV, JSON, a pickle or a print-out."`
	Seed     *uint64                  `placeholder:"N" help:"Fixes the run. Left out, one is picked and shown."`
	Agent    string                   `placeholder:"NAME" help:"One of ${agents}."`
	Rule     string                   `placeholder:"TERM" help:"Your own rule, Q ← Q + α × TERM, for the agent custom. Q-learning's is 'r + gamma*best - old'."`
	Policy   string                   `enum:",random" default:"" placeholder:"random" help:"Have td or monte-carlo predict the values of random play."`
	Untuned  bool                     `help:"Ignore the level's [bot] recipe."`
	Settings parameterFlags[*float64] `embed:""`
}

func (f botFlags) recipe() levels.Recipe {
	recipe := levels.Recipe{Agent: predictor(f.Policy, f.Agent), Rule: f.Rule, Values: levels.Values{}}
	for i, p := range learner.Parameters() {
		if value := f.Settings.value(i); value != nil {
			recipe.Values[p.Name] = *value
		}
	}
	return recipe
}

// noteUnused says which of the flags make no difference to an agent.
func (f botFlags) noteUnused(kind learner.Kind) {
	if f.Rule != "" && !kind.HasRule {
		fmt.Fprintf(os.Stderr, "game: --rule makes no difference to the agent %s\n", kind.Name)
	}
	for i, p := range learner.Parameters() {
		if f.Settings.value(i) != nil && !p.UsedBy(kind) {
			fmt.Fprintf(os.Stderr, "game: --%s makes no difference to the agent %s\n", flagName(p), kind.Name)
		}
	}
}

// loadsTable reports whether --load names a table, rather than a saved bot.
func (f botFlags) loadsTable() bool {
	if slices.Contains([]string{".npy", ".npz", ".csv", ".tsv"}, ending(f.Load)) {
		return true
	}
	info, err := os.Stat(string(f.Load))
	if err != nil || !info.Mode().IsRegular() { // a pipe can be read only once
		return false
	}
	file, err := os.Open(string(f.Load))
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, tables.MaxFileSize)) // loading reports any error
	return tables.IsTable(string(f.Load), head)
}

func loadBot(path string) (*training.Run, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return training.Load(path, file)
}

// start returns the run that the flags describe.
func (f botFlags) start(levelName string, rules worldFlags) (*training.Run, error) {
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
	recipe := f.recipe()
	if f.Load != "" {
		recipe.Agent = cmp.Or(recipe.NamedAgent(), level.Bot.NamedAgent(), "q") // the planner would work the table out afresh
	}
	run, err := training.Begin(level, recipe, training.PickSeed(f.Seed))
	if err = cmp.Or(err, checkPredicts(f.Policy, recipe.Agent)); err != nil || f.Load == "" {
		return run, err
	}

	file, err := os.Open(string(f.Load))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	table, err := tables.Read(string(f.Load), file, run.World)
	if err != nil {
		return nil, err
	}
	if err := run.SetTable(table.Rows); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Load, err)
	}
	for _, note := range table.Notes {
		fmt.Fprintln(os.Stderr, "game:", words.OneLine(string(f.Load)+": "+note))
	}
	return run, nil
}

// resume loads a saved bot. Flags may change its settings, but not what it is.
func (f botFlags) resume(levelName string, rules worldFlags) (*training.Run, error) {
	run, err := loadBot(string(f.Load))
	if err != nil {
		return nil, err
	}

	level, err := rules.vary(run.Level)
	if levelName != "" {
		level, err = rules.open(levelName)
	}
	plan := run.Plan().With(f.recipe())
	switch saved := run.Level; {
	case err != nil:
		return nil, err
	case !level.Equal(saved.Rules) && levelName == "":
		return nil, fmt.Errorf("%s: this bot keeps its own level, and --success-rate, --max-steps and --partner cannot change it", f.Load)
	case !level.Equal(saved.Rules):
		return nil, fmt.Errorf("%s: this bot was saved for another level (%s); leave the level out to use that one", f.Load, describe(saved))
	case plan.Agent != run.Kind.Name:
		return nil, fmt.Errorf("%s: this bot's agent is %s, and --agent or --rule cannot change it", f.Load, run.Kind.Name)
	case run.Mind.RanAway && f.Rule != "":
		return nil, fmt.Errorf("%s: this bot's values have run away, so another rule needs a new bot; leave --load out", f.Load)
	case f.Seed != nil && *f.Seed != run.Seed:
		return nil, fmt.Errorf("%s: this bot goes on with its own seed, %d; leave --seed out", f.Load, run.Seed)
	case f.Untuned || plan.Settings.Initial != run.Mind.Settings.Initial:
		return nil, fmt.Errorf("%s: this bot has its table already, so --untuned and --initial do not apply", f.Load)
	}
	return run, cmp.Or(f.recipe().Check(), run.Tune(plan))
}
