package workspace

import (
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// The pair's commands raise the revision but do not call changed: the player's
// own bot is as it was, and the pair is not stored.

// Pair returns the two bots that are side by side, or nil.
func (w *Workspace) Pair() *training.Pair { return w.pair }

// Shared returns the run that a link replays: the pair's first, or else the bot.
func (w *Workspace) Shared() *training.Run {
	if w.pair != nil {
		return w.pair.Runs[0]
	}
	return w.run
}

// SetPair starts two new bots in Watch. They last until the level or the mode changes.
func (w *Workspace) SetPair(first training.Plan, contrast training.Contrast, seed uint64) {
	w.pair = must(training.NewPair(w.level, first, contrast, seed))
	w.SetMode(Watch)
}

// OpenPair sets the bot's agent against another, on the bot's settings and seed.
func (w *Workspace) OpenPair() {
	w.SetPair(w.run.Plan(), training.Contrast{Agent: OtherAgent(w.run.Kind.Name)}, w.run.Seed)
}

// OtherAgent is the agent that another is set against until the player picks one.
func OtherAgent(name string) string {
	if name == "q" {
		return "sarsa"
	}
	return "q"
}

// OpenCliffPair sets Q-learning against SARSA on The Cliff, with the level's own
// settings. The seed is fixed so that a whole class sees the same two routes.
func (w *Workspace) OpenCliffPair() {
	w.Open("cliff", Watch)
	w.SetPair(must(training.PlanFor(w.level, levels.Recipe{Agent: "q"})), training.Contrast{Agent: "sarsa"}, 1)
}

// ClosePair goes back to the player's own bot.
func (w *Workspace) ClosePair() {
	w.pair = nil
	w.revision++
}

// TrainPair is Train for the pair.
func (w *Workspace) TrainPair(moves, games int, deadline time.Time) (reached bool) {
	const stride = 64 // moves between looks at the clock
	w.revision++
	for made := 1; made <= moves; made++ {
		if games > 0 && w.pair.Games() >= games {
			return true
		}
		w.pair.Step()
		if made%stride == 0 && time.Now().After(deadline) {
			break
		}
	}
	return false
}

// TeachPair makes the player's move, for a pair that shares its games.
func (w *Workspace) TeachPair(action int) training.Step {
	w.pair.Play(action)
	w.revision++
	return w.pair.Runs[0].Last()
}

// PairSight is Sight for one of the pair, which may be on another of the level's
// maps than the other. In fog it has no table.
func (w *Workspace) PairSight(side int) Sight {
	run := w.pair.Runs[side]
	if w.Fogged() {
		return Sight{Map: w.Map(w.run.MapIndex()), Kind: run.Kind}
	}
	level := w.level
	level.Grid = run.World.Grid
	return Sight{
		Map: Map{Level: level, Scene: run.World.View}, World: run.World, Kind: run.Kind, Settings: run.Mind.Settings,
		Table: &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}, Last: run.Last(), Update: run.Mind.Last,
	}
}
