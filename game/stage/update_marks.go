package stage

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/learner"
)

const (
	// mostMarked is more of an update's parts than anybody can tell apart.
	mostMarked = 500
	// faintestTrace is the least that is worth a mark.
	faintestTrace = 0.01
)

// MarkUpdate marks the entry that the last move changed, the one that it counted on, and the
// others that had a part in it.
func MarkUpdate(m *view.Moment) {
	move := m.Last
	update := m.Update
	if move.By == training.Nobody || m.Overlay == view.Nothing {
		return
	}
	mark := func(state, action int, color ui.Color) {
		m.Mark(view.Mark{Kind: view.OutlineEntry, State: state, Action: action, Color: color})
	}

	for _, part := range update.Others[max(0, len(update.Others)-mostMarked):] {
		visible := part.Weight == 0 || part.Weight >= faintestTrace // a replay has no weight
		if visible && m.World.Playable(part.State) {
			mark(part.State, part.Action, panels.PartColor.Faded(0.4+0.6*part.Weight))
		}
	}
	learnedNothing := update.Waiting > 0 || update.Planned && update.Span.Moves == 0
	if learnedNothing {
		mark(move.State, move.Action, panels.PartColor)
		return
	}
	if bonus := update.Bonus; bonus.Tau > 0 {
		mark(bonus.State, bonus.Action, panels.BonusColor)
	}
	if !move.Terminated && !update.Planned {
		for action := range m.Table.Q.Actions() {
			// With no one next action, as in Expected SARSA, it counted on them all.
			if action == update.NextAction || update.NextAction == learner.NoAction {
				mark(move.Next, action, panels.NextColor)
			}
		}
	}
	state, action := update.Entry(&move.Move)
	mark(state, action, ui.Gold)
}
