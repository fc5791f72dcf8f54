package main

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// levelKind is a sort of level that a player might paint in the editor.
type levelKind struct {
	name  string
	tiles []world.Kind
	// finish makes a painted level one of this sort.
	finish func(*levels.Level, *learner.Rand)
}

func pick[T any](dice *learner.Rand, from ...T) T { return from[dice.IntN(len(from))] }

func levelKinds() []levelKind {
	all := []world.Kind{world.KindWall, world.KindHole, world.KindCoin, world.KindPortal, world.KindFloor, world.KindCliff, world.KindGoal}
	ice := func(l *levels.Level, dice *learner.Rand) { l.SuccessRate = pick(dice, 0.9, 0.8, 0.6) }
	tight := func(l *levels.Level, dice *learner.Rand) {
		fewest := world.New(l.Rules).FewestSteps()
		l.MaxSteps = fewest + dice.IntN(fewest+1)
	}
	return []levelKind{
		{"every tile", all, func(*levels.Level, *learner.Rand) {}},
		{"every tile, on ice", all, ice},
		{"keys and doors", []world.Kind{world.KindWall, world.KindKey, world.KindDoor, world.KindHole}, func(*levels.Level, *learner.Rand) {}},
		{"endless", []world.Kind{world.KindWall, world.KindPortal, world.KindFloor, world.KindFloor}, func(l *levels.Level, dice *learner.Rand) {
			l.Endless, l.Grid, l.SuccessRate = true, l.With(len(l.Tiles)-1, world.Floor), pick(dice, 1, 0.9)
			l.Rules, _ = grid.Paint(l.Rules, 0, 1+dice.IntN(len(l.Tiles)-1), world.KindFloor, new(pick(dice, 1.0, 5))) // letters are plenty
		}},
		{"a tight step limit", all, tight},
		{"a tight step limit, on ice", all, func(l *levels.Level, dice *learner.Rand) { tight(l, dice); ice(l, dice) }},
	}
}

// level paints maps of 4 to 8 cells a side until one can be played.
func (k levelKind) level(seed uint64) (levels.Level, error) {
	dice := new(learner.NewRand(seed, 0))
	for {
		level, err := levels.RandomLake(4+dice.IntN(5), 4+dice.IntN(5), 0, seed)
		level.Rewards = world.Rewards{Goal: pick(dice, 1.0, 10), Hole: pick(dice, 0.0, -1, -10), Step: pick(dice, 0, -0.01, -0.1), Cliff: -1}
		for stroke := 0; stroke < len(level.Tiles)/4 && err == nil; stroke++ {
			cell, kind := 1+dice.IntN(len(level.Tiles)-2), pick(dice, k.tiles...)
			reward := map[world.Kind]*float64{world.KindCoin: new(pick(dice, 0.1, 0.5)), world.KindFloor: new(pick(dice, -3, -0.5)), world.KindGoal: new(pick(dice, 0.5, 2))}[kind]
			if level.Rules, err = grid.Paint(level.Rules, 0, cell, kind, reward); kind == world.KindPortal && err == nil {
				level.Rules, err = grid.SetTarget(level.Rules, 0, cell, dice.IntN(len(level.Tiles)))
			}
		}
		if err != nil {
			return level, err
		}
		if level.Check() == nil {
			if k.finish(&level, dice); level.Check() == nil {
				return level, nil
			}
		}
	}
}

type kindsCmd struct {
	Each int    `default:"50" help:"Levels of each kind."`
	Only string `help:"Only the kinds with this in their name."`
}

func (c kindsCmd) Run() error {
	printHeader([]string{"kind of level", fmt.Sprint("learned, of ", c.Each), "slowest run, seconds"})
	for _, k := range levelKinds() {
		if !strings.Contains(k.name, c.Only) {
			continue
		}
		near, slowest, err := tryMany(c.Each, "", k.level)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %.1f |\n", k.name, near, slowest)
	}
	return nil
}
