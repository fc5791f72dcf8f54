package recording

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/levels/world"
)

// chooseWorld gives a recording its level: the Source's if that has the trace's states and actions,
// and otherwise one of its own. It also returns the worlds to check the moves against, if any. A trace
// whose numbers are only too large is still checked against the level, so that its author is told.
func (src Source) chooseWorld(run *Recording, found *survey) (numbering, []*world.World) {
	numbers, worlds := src.numberOnLevel(found)
	if worlds != nil && numbers.fit(worlds[0]) {
		run.Level = *src.Level
		run.World = worlds[0]
		return numbers, worlds
	}
	name := strings.TrimSuffix(filepath.Base(src.Name), filepath.Ext(src.Name))
	run.Level, numbers = found.ownLevel(name)
	run.World = world.New(run.Level.Rules)
	run.OwnWorld = true
	return numbers, worlds
}

// numberOnLevel returns no worlds if there is no level with a Model, or if the trace has names that are not the level's.
func (src Source) numberOnLevel(found *survey) (numbering, []*world.World) {
	if src.Level == nil {
		return numbering{}, nil
	}
	worlds := checker.Worlds(*src.Level)
	states, actions, err := checker.NumbersOn(worlds[0], found.states.list, found.actions.list)
	if err != nil || !worlds[0].HasModel() {
		return numbering{}, nil
	}
	return numbering{states: states, actions: actions}, worlds
}

// fit reports whether a world's table has a place for every number.
func (n numbering) fit(w *world.World) bool {
	states, actions := w.Size()
	return min(slices.Min(n.states), slices.Min(n.actions)) >= 0 && slices.Max(n.states) < states && slices.Max(n.actions) < actions
}
