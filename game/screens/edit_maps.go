package screens

import (
	"fmt"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// mapsRow adds later maps, and chooses the one to paint.
func (e *edit) mapsRow(c *ui.Context, inside *ui.Rect) {
	level, index := e.shown.Level, e.mapIndex
	when := "From the start"
	if index > 0 {
		when = "After " + words.Plural(level.Changes[index-1].AfterMoves, "move")
	}
	buttons := c.Share(inside.CutTop(c.Row), "Map 1 of 1", "After 1,000 moves", "Add", "Remove")
	if c.Press(buttons[0], ui.Button{Name: "Next map", Label: fmt.Sprintf("Map %d of %d", index+1, level.MapCount()), Disabled: level.MapCount() == 1}) {
		e.mapIndex, e.linking = (index+1)%level.MapCount(), none
	}
	if c.Press(buttons[1], ui.Button{Name: "Change time", Label: when, Disabled: index == 0}) {
		e.askTime(level.Changes[index-1].AfterMoves, func(r world.Rules, moves int) (world.Rules, error) { return grid.RetimeChange(r, index, moves) })
	}
	if c.Press(buttons[2], ui.Button{Name: "Add a map", Label: "Add", Disabled: len(level.Changes) == world.MaxChanges}) {
		last := 0
		if len(level.Changes) > 0 {
			last = level.Changes[len(level.Changes)-1].AfterMoves
		}
		e.askTime(last+1000, grid.AddChange)
	}
	if c.Press(buttons[3], ui.Button{Name: "Remove map", Label: "Remove", Disabled: index == 0}) {
		e.linking = none
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.RemoveChange(r, index), nil })
	}
}

// askTime asks when a map takes over, and goes on to paint that map.
func (e *edit) askTime(moves int, set func(world.Rules, int) (world.Rules, error)) {
	rules := e.shown.Level.Rules
	e.askCount("After how many of the bot's moves does this map take over?", moves, world.MaxAfterMoves, func(moves int) error {
		changed, err := set(rules, moves)
		if err != nil {
			return fmt.Errorf("another map takes over after %s already", words.Plural(moves, "move"))
		}
		e.changeRules(func(r world.Rules) (world.Rules, error) { return set(r, moves) })
		e.send(func() { e.mapIndex, e.linking = changed.MapAfter(moves), none })
		return nil
	})
}
