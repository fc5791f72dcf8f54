package game

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/modes/arcade"
	"github.com/qmaze/qmaze/game/modes/challenge"
	"github.com/qmaze/qmaze/game/modes/crowd"
	"github.com/qmaze/qmaze/game/modes/edit"
	"github.com/qmaze/qmaze/game/modes/learn"
	"github.com/qmaze/qmaze/game/modes/planning"
	"github.com/qmaze/qmaze/game/modes/play"
	"github.com/qmaze/qmaze/game/modes/puzzles"
	"github.com/qmaze/qmaze/game/modes/race"
	"github.com/qmaze/qmaze/game/modes/solve"
	"github.com/qmaze/qmaze/game/modes/watch"
	"github.com/qmaze/qmaze/levels"
)

// kinds lists every mode. The digit keys go to the first seven, in this order.
var kinds = []modes.Kind{
	play.Kind(),
	watch.Kind(),
	race.Kind(),
	edit.Kind(),
	learn.Kind(),
	puzzles.Kind(),
	arcade.Kind(),

	// These are reached from the ones above.
	crowd.Kind(),
	planning.Kind(),
	solve.Kind(),
	challenge.Kind(),
}

// entrances are the modes that open with no more said than their names.
var entrances = kinds[:7]

// kindOf returns the mode that a scene names, among some.
func kindOf(id string, among []modes.Kind) (modes.Kind, error) {
	var ids []string
	for _, kind := range among {
		if kind.ID == id {
			return kind, nil
		}
		ids = append(ids, kind.ID)
	}
	return modes.Kind{}, fmt.Errorf("unknown mode %.20q; choose from %s", id, strings.Join(ids, ", "))
}

// checkScene returns why a scene cannot be shown on a level, or nil.
func checkScene(s scene.Scene, level levels.Level) error {
	kind, err := kindOf(s.Mode, kinds)
	if err != nil {
		return fmt.Errorf("it has an %w", err)
	}
	if kind.Check == nil {
		return nil
	}
	return kind.Check(level, s)
}
