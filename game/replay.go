package game

import (
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/modes/check"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// Replay is another program's run, and the trace that it was read from.
type Replay struct {
	Source recording.Source
	Run    *recording.Recording
}

// showReplay plays the run that the window was opened on, in front of its level.
func (g *Game) showReplay() {
	source := g.replay.Source
	switch {
	case source.Level != nil:
		g.work.OpenLevelFile(*source.Level)
	case g.work.Unplayable() != nil: // which would hold the window in the editor
		first, _ := levels.Builtin(levels.First())
		g.work.OpenLevel(first)
	}
	behind := g.sceneOf(scene.Play)
	g.uncover()
	g.replaceMode(check.Kind(), func() modes.Mode { return check.OpenReplay(g.stage, source, g.replay.Run, behind) })
}

// replayItems lead back to that run, if there is one. It may have taken long to train.
func (g *Game) replayItems() []item {
	if g.replay == nil {
		return nil
	}
	return []item{{label: say.Key("Your run"), note: say.Text("Replay your own program's run again."), do: g.showReplay}}
}
