package edit

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	gridview "github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// paint uses the brush on some cells. One that does not drag uses the first.
func (e *edit) paint(cells ...int) {
	cell := cells[0]
	kind := world.Kind(e.brush)
	index := e.mapIndex
	there := e.shown.Level.MeaningAt(world.FirstMap, cell)
	from := e.linking
	e.linking = stage.None
	switch {
	case from == cell:
		e.linking = from // a double click
	case from != stage.None && kind == world.KindPortal:
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.SetTarget(r, index, from, cell) })
	case from != stage.None && there.Kind == world.KindKey:
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.SetKey(r, index, from, cell) })
	case e.brush == windBrush:
		e.change(func(level *levels.Level) { raiseWind(level, cell) })
	case e.brush == rewardBrush:
		e.askReward(cell, there)
	default:
		e.changeRules(func(r world.Rules) (world.Rules, error) { return fill(r, index, cells, kind) })
		if kind == world.KindPortal || kind == world.KindDoor && e.keysOnMap() > 1 {
			e.linking = cell
			e.Announce(e.brushHelp())
		}
	}
}

// raiseWind makes the wind in a cell's column stronger, and after the strongest, calm.
func raiseWind(level *levels.Level, cell int) {
	const strengths = 4
	wind := make([]int, level.Cols)
	copy(wind, level.Wind)
	_, col := level.RowCol(cell)
	wind[col] = (wind[col] + 1) % strengths
	level.Wind = wind
}

func (e *edit) keysOnMap() int {
	keys := 0
	for _, tile := range e.shown.Level.Tiles {
		if e.shown.Level.Meaning(tile).Kind == world.KindKey {
			keys++
		}
	}
	return keys
}

// fill paints cells with a kind. Only floor wipes a cell of its own kind clean.
func fill(rules world.Rules, index int, cells []int, kind world.Kind) (world.Rules, error) {
	for _, cell := range cells {
		if kind != world.KindFloor && rules.MeaningAt(index, cell).Kind == kind {
			continue
		}
		var err error
		rules, err = grid.Paint(rules, index, cell, kind, usualReward(kind))
		if err != nil {
			return rules, err
		}
	}
	return rules, nil
}

// usualReward is nil, but for a coin, which would otherwise pay what a step does.
func usualReward(kind world.Kind) *float64 {
	if kind == world.KindCoin {
		return new(1.0)
	}
	return nil
}

func (e *edit) askReward(cell int, there world.Meaning) {
	level := e.shown.Level
	index := e.mapIndex
	if _, err := grid.SetReward(level.Rules, world.FirstMap, cell, new(1.0)); err != nil {
		e.Tell(panels.Sentence(err))
		return
	}
	now := ""
	if there.Reward != nil {
		now = words.WithDecimalMark(fmt.Sprint(*there.Reward))
	}
	question := say.Text("What does this cell (%s) pay? Blank is the usual.", gridview.TileName(level, there.Kind))
	e.Ask(question, now, func(text string) error {
		reward := usualReward(there.Kind)
		if strings.TrimSpace(text) != "" {
			typed, err := words.ParseNumber(text)
			if err != nil {
				return err
			}
			reward = &typed
		}
		if _, err := grid.SetReward(level.Rules, world.FirstMap, cell, reward); err != nil {
			return err
		}
		e.stroke = false
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.SetReward(r, index, cell, reward) })
		return nil
	})
}
