package course

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// A crowd is many bots that differ only in their random seeds. A lesson's crowd always has
// the same seeds, so that whether the player meets a goal owes nothing to luck.
const (
	crowdSize      = 30
	crowdFirstSeed = 1
)

// emptyRule is the update rule that a player begins building from. It learns nothing.
const emptyRule = "0"

// setup is all that new bots are made from. It carries over from one step of a lesson to
// the next, until a step names a level. Its methods return changed copies.
type setup struct {
	// level is as its file has it, before the values are applied.
	level levels.Level
	// agent names the learning algorithm, or is "" for the level's own.
	agent string
	// rule is the update rule that the player has built, or "".
	rule string
	// values are what the lesson's steps have set, and the player by turning dials. They are
	// settings of the bot, such as "gamma", and changes to the level, such as "slip".
	values map[string]float64
	// coinReward is what a coin pays, if the player places one.
	coinReward float64
}

// forStep returns the setup that a step is played on, given that of the step before.
func (s setup) forStep(lesson *Lesson, step Step) (setup, error) {
	if step.Level != "" {
		level, err := lesson.playableLevel(step.Level)
		if err != nil {
			return s, err
		}
		s = setup{level: level}
	}
	if step.Agent != "" {
		s.agent = step.Agent
	}
	if step.Build != "" {
		s.agent = "custom" // the one that learns by whatever rule it is given
		if s.rule == "" {
			s.rule = emptyRule
		}
	}
	for _, dial := range step.Dials {
		if dial.Name == Coin && len(dial.Stops) > 0 {
			s.coinReward = dial.Stops[0] // this dial lists a reward, and not values to choose from
		}
	}
	s = s.withValues(step.Set)
	return s, s.check()
}

// playableLevel finds a level by name, and checks that a lesson can use it.
func (l *Lesson) playableLevel(name string) (levels.Level, error) {
	level, err := l.levelNamed(name)
	if err != nil {
		return level, err
	}
	return level, checkSize(level)
}

func checkSize(level levels.Level) error {
	w := world.New(level.OnMap(world.FirstMap))
	states, actions := w.Size()
	if w.HasModel() && states > maxStates {
		return fmt.Errorf("its level has %d states; the limit in a lesson is %d", states, maxStates)
	}
	if states*actions > maxTableSize {
		return fmt.Errorf("its level's table has %d values; the limit in a lesson is %d", states*actions, maxTableSize)
	}
	return nil
}

// levelNamed looks among the lesson's own levels, and then among the built-in ones.
func (l *Lesson) levelNamed(name string) (levels.Level, error) {
	if text, isOwn := l.Levels[name]; isOwn {
		fileName := name + ".toml"
		if rulesfile.Is(text) {
			fileName = name + ".json"
		}
		level, err := levels.ReadAny(fileName, strings.NewReader(text))
		if err != nil {
			return level, fmt.Errorf("in [levels], %w", err)
		}
		return level, nil
	}
	level, isBuiltin := levels.Builtin(name)
	if !isBuiltin {
		return level, fmt.Errorf("the level %.30q is neither built in nor under [levels]", name)
	}
	return level, nil
}

// withValues returns the setup with some more values set.
func (s setup) withValues(values map[string]float64) setup {
	s.values = merged(s.values, values)
	return s
}

// withChoices returns the setup with the dials and the rule that were chosen in a step.
func (s setup) withChoices(chosen StepRecord) setup {
	if chosen.Rule != "" {
		s.rule = chosen.Rule
	}
	return s.withValues(chosen.Dials)
}

// merged returns a new map with the values of both. Where both have a name, the later wins.
func merged(earlier, later map[string]float64) map[string]float64 {
	both := map[string]float64{}
	maps.Copy(both, earlier)
	maps.Copy(both, later)
	return both
}

// check returns the reason why no bot can be made from the setup, or nil.
func (s setup) check() error {
	level, _, err := s.levelAndPlan()
	if err != nil || !level.HasSenses() {
		return err
	}
	return checkSize(level) // an option may have given a sense more values
}

// newBot returns a single untrained bot. A training.Run is one bot with its level.
func (s setup) newBot(seed uint64) (*training.Run, error) {
	level, plan, err := s.levelAndPlan()
	if err != nil {
		return nil, err
	}
	return training.New(level, plan, seed)
}

// newCrowd returns a crowd of untrained bots.
func (s setup) newCrowd() ([]*training.Run, error) {
	level, plan, err := s.levelAndPlan()
	if err != nil {
		return nil, err
	}
	crowd, err := training.NewCrowd(level, plan, crowdFirstSeed, crowdSize)
	if err != nil {
		return nil, err
	}
	return crowd.Bots(), nil
}

// levelAndPlan applies each of the values, either to the bot's settings or to the level.
// The plan is the bot's algorithm with all its settings, defaults included.
func (s setup) levelAndPlan() (levels.Level, training.Plan, error) {
	level := s.level
	settings := levels.Values{}
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		if _, isSetting := learner.ParameterNamed(name); isSetting {
			settings[name] = s.values[name]
			continue
		}
		if err := s.changeRules(&level.Rules, name, s.values[name]); err != nil {
			return level, training.Plan{}, err
		}
	}
	if err := level.Check(); err != nil {
		return level, training.Plan{}, err
	}
	plan, err := training.PlanFor(level, levels.Recipe{Values: settings})
	if err != nil {
		return level, plan, err
	}
	// The agent is put in only now, so that it brings no defaults of its own. Two agents
	// that a lesson compares then have the very same settings.
	plan = plan.With(levels.Recipe{Agent: s.agent})
	if s.rule != "" {
		plan.Settings.Rule = s.rule
	}
	return level, plan, plan.Check()
}

// changeRules applies one value that is not a setting of the bot.
func (s setup) changeRules(rules *world.Rules, name string, value float64) error {
	if !rules.HasMap() && changesMap(name) {
		return fmt.Errorf("setting %.30s needs a map, and the level %.30q has none", name, s.level.Name)
	}
	if option, ok := optionNamed(name); ok {
		rules.Options = merged(rules.Options, world.Options{option: value})
		return nil // the level's Check refuses one that its world lacks
	}
	if reward, ok := rewardNamed(name); ok {
		*reward(&rules.Rewards) = value
		return nil
	}
	if name == "slip" {
		rules.SuccessRate = 1 - value
		return nil
	}
	if name == Coin {
		return placeCoin(rules, int(value), s.coinReward) // the value is the coin's cell
	}
	tile, isTile := tileNamed(name)
	// The Legend has the tiles that the level's file defines for itself.
	if isTile && slices.Contains(rules.Legend.Letters(), tile) {
		meaning := rules.Legend[tile]
		meaning.Reward = &value
		rules.Legend = rules.Legend.With(tile, meaning)
		return nil
	}
	return fmt.Errorf("it cannot set %.30q; choose one of the bot's settings, slip, goal, hole, step, cliff, coin, tile_x for a tile x of the level, or option_x for an option x of its world", name)
}

// changesMap reports whether a name that can be set is that of something on a map.
func changesMap(name string) bool {
	_, isReward := rewardNamed(name)
	_, isTile := tileNamed(name)
	return isReward || isTile || name == "slip" || name == Coin
}

func placeCoin(rules *world.Rules, cell int, reward float64) error {
	onMap := cell >= 0 && cell < len(rules.Tiles)
	if !onMap || rules.Tiles[cell] != world.Floor {
		return errors.New("a coin needs a cell of bare floor")
	}
	painted, err := grid.Paint(*rules, world.FirstMap, cell, world.KindCoin, &reward)
	if err != nil {
		return err
	}
	*rules = painted
	return nil
}

// rewardNamed reads a name such as goal or hole. The function that it returns points to
// that one of a level's rewards.
func rewardNamed(name string) (func(*world.Rewards) *float64, bool) {
	for _, reward := range world.RewardKeys() {
		if reward.Key == name {
			return reward.Field, true
		}
	}
	return nil, false
}

// optionNamed reads a name such as option_rocks, which stands for that key under a level's [options].
func optionNamed(name string) (option string, ok bool) { return strings.CutPrefix(name, "option_") }

func hasOption(rules world.Rules, name string) bool {
	return slices.ContainsFunc(rules.OptionList(), func(option world.Option) bool { return option.Name == name })
}

// tileNamed reads a name such as tile_x, which stands for what the tile x pays.
func tileNamed(name string) (world.Tile, bool) {
	letter, hasPrefix := strings.CutPrefix(name, "tile_")
	if !hasPrefix || len(letter) != 1 {
		return 0, false
	}
	return world.Tile(letter[0]), true
}
