package course

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// setup is what a new bot is made from.
type setup struct {
	level levels.Level
	agent string
	// rule is the term that the player has built.
	rule string
	// values are what steps and dials have set, and coin is what a placed one pays.
	values map[string]float64
	coin   float64
}

// enter returns the setup that a step leaves.
func (s setup) enter(l *Lesson, step Step) (setup, error) {
	if step.Level != "" {
		level, ok := levels.Builtin(step.Level)
		if text, own := l.Levels[step.Level]; own {
			var err error
			if level, err = levels.Read(step.Level+".toml", strings.NewReader(text)); err != nil {
				return s, fmt.Errorf("in [levels], %w", err)
			}
		} else if !ok {
			return s, fmt.Errorf("the level %.30q is neither built in nor under [levels]", step.Level)
		}
		if !level.HasMap() {
			return s, fmt.Errorf("the level %.30q has no map, which a lesson needs", step.Level)
		}
		if states := len(level.Tiles) * world.NewView(level.Rules).Layers(); states > maxStates {
			return s, fmt.Errorf("its level has %d states; the limit in a lesson is %d", states, maxStates)
		}
		s = setup{level: level}
	}
	if s.agent = cmp.Or(step.Agent, s.agent); step.Build != "" {
		s.agent, s.rule = "custom", cmp.Or(s.rule, "0")
	}
	for _, d := range step.Dials {
		if d.Name == Coin && len(d.Stops) > 0 {
			s.coin = d.Stops[0]
		}
	}
	s = s.with(step.Set)
	_, _, err := s.plan()
	return s, err
}

func (s setup) with(values map[string]float64) setup {
	s.values = with(s.values, values)
	return s
}

func with(values, others map[string]float64) map[string]float64 {
	all := map[string]float64{}
	maps.Copy(all, values)
	maps.Copy(all, others)
	return all
}

// plan returns the level and the settings, with every value in its place.
func (s setup) plan() (levels.Level, training.Plan, error) {
	level, recipe := s.level, levels.Recipe{Values: levels.Values{}}
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		if _, isParameter := learner.ParameterNamed(name); isParameter {
			recipe.Values[name] = s.values[name]
		} else if err := s.apply(&level.Rules, name, s.values[name]); err != nil {
			return level, training.Plan{}, err
		}
	}
	if err := level.Check(); err != nil {
		return level, training.Plan{}, err
	}
	plan, err := training.PlanFor(level, recipe)
	plan = plan.With(levels.Recipe{Agent: s.agent}) // on the very same settings
	plan.Settings.Rule = cmp.Or(s.rule, plan.Settings.Rule)
	return level, plan, cmp.Or(err, plan.Check())
}

func (s setup) apply(r *world.Rules, name string, value float64) (err error) {
	for _, reward := range world.RewardKeys() {
		if reward.Key == name {
			*reward.Of(&r.Rewards) = value
			return nil
		}
	}
	switch letter, isTile := tileNamed(name); {
	case name == "slip":
		r.SuccessRate = 1 - value
	case name == Coin:
		if !bare(*r, int(value)) {
			return errors.New("a coin needs a cell of bare floor")
		}
		*r, err = grid.Paint(*r, 0, int(value), world.KindCoin, &s.coin)
	case isTile && slices.Contains(r.Legend.Letters(), letter):
		meaning := r.Legend[letter]
		meaning.Reward = &value
		r.Legend = r.Legend.With(letter, meaning)
	default:
		return fmt.Errorf("it cannot set %.30q; choose one of the bot's settings, slip, goal, hole, step, cliff, coin, or tile_x for a tile x of the level", name)
	}
	return err
}

func bare(r world.Rules, cell int) bool {
	return cell >= 0 && cell < len(r.Tiles) && r.Tiles[cell] == world.Floor
}

// tileNamed reads a name such as tile_x.
func tileNamed(name string) (world.Tile, bool) {
	letter, ok := strings.CutPrefix(name, "tile_")
	if !ok || len(letter) != 1 {
		return 0, false
	}
	return world.Tile(letter[0]), true
}

// begin returns one bot from a seed, or a crowd, whose seeds are always the same.
func (s setup) begin(seed uint64, crowded bool) ([]*training.Run, error) {
	level, plan, err := s.plan()
	if err != nil {
		return nil, err
	}
	if !crowded {
		run, wrong := training.New(level, plan, seed)
		return []*training.Run{run}, wrong
	}
	crowd, err := training.NewCrowd(level, plan, 1, bots)
	return crowd.Bots(), err
}

// checkAgainst finds what in a step does not suit the level.
func (s setup) checkAgainst(step Step) error {
	for _, d := range step.Dials {
		if d.Label == "" || len(d.Stops) == 0 || len(d.Stops) > maxStops || !slices.IsSorted(d.Stops) || d.Name != Coin && len(d.Stops) < 2 {
			return fmt.Errorf("the dial %.20q needs a label, and from 2 to %d stops in rising order", d.Name, maxStops)
		}
		for _, stop := range d.Stops {
			if _, _, err := s.with(map[string]float64{d.Name: stop}).plan(); err != nil && d.Name != Coin {
				return fmt.Errorf("with %.20s at %v, %w", d.Name, stop, err)
			}
		}
	}
	for _, c := range step.Choices {
		if c.At == nil {
			continue
		}
		if _, onMap := s.level.At(c.At[0], c.At[1]); !onMap {
			return fmt.Errorf("the choice %.20q is at a cell that is not on the map", c.Say)
		}
	}
	s.rule = cmp.Or(step.Build, s.rule)
	if _, _, err := s.with(step.Answer).plan(); err != nil {
		return fmt.Errorf("with its answer, %w", err)
	}
	return nil
}
