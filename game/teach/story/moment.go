// Package story tells a bot's training in about half a minute. It changes nothing in the run:
// it only chooses what is shown.
//
// A copy of the bot trains ahead, out of sight, and an [Outline] notes the moments that matter.
// A [Teller] then paces the real run: slow for each moment, and quick between them.
package story

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels/world"
)

// Kind is a sort of moment. A story has at most one of each, but for Record.
type Kind int

// The kinds.
const (
	// Blunder is the first fall, the first lost episode, or the first step that costs more than usual.
	Blunder Kind = iota
	// Reward is the first win, or the first step that pays more than usual.
	Reward
	// Spreading is when an action that pays nothing itself first becomes the best one in its
	// state, because it leads to a state whose best action is rewarded.
	Spreading
	// ReachesStart is when that chain of best actions first gets back to where an episode began.
	ReachesStart
	// MapChanges is when the level's map is first replaced.
	MapChanges
	// KnowsTheWay is when the greedy policy becomes good, and stays so to the end.
	KnowsTheWay
	// Record is the last step of an episode that beats all before it, in a world that keeps a score.
	Record
)

// Moment is one step of a run that is worth slowing down for.
type Moment struct {
	Kind Kind
	// Step is how many the bot has taken once it has happened, and Episode is the one that it
	// happens in, counted from 1.
	Step, Episode int
	// Move is that step, and World is the map that it is taken on.
	Move  training.PlayedMove
	World *world.World
	// Old and New are the value of the move's entry, before and after it.
	Old, New float64
	// Initial is what every entry began as.
	Initial float64
	// Predicts is whether the bot moves at random, and only learns what to expect.
	Predicts bool
	// Standing says how well the greedy policy then plays. Only KnowsTheWay has one.
	Standing string
	// Epsilon is then the chance of a random move.
	Epsilon float64
	// HasWay is whether that policy wins by a route on a map.
	HasWay bool
	// Score is a Record's, Beaten is the best before it, and Length is its episode's steps.
	Score, Beaten float64
	Length        int
}

// First returns the step from which a moment is shown slowly. Knowing the way is the work of
// no one step, so nothing leads up to it.
func (m Moment) First() int {
	if m.Kind == KnowsTheWay {
		return m.Step
	}
	return m.Step - tempoOf(m.World).leadIn
}

// WalkSeconds is how long each of the moves that lead up to it is shown for.
func (m Moment) WalkSeconds() float64 { return tempoOf(m.World).walkSeconds }

// Origin returns a new copy of a bot, as it was when its story began.
type Origin func() (*training.Run, error)

// OriginOf returns the start of a bot's story. That is before its first step if its plan and
// its seed would give the same run again. Otherwise it is where the bot now stands.
func OriginOf(run *training.Run) Origin {
	if !run.Intervened() {
		level, plan, seed := run.Level, run.Plan(), run.Seed
		return func() (*training.Run, error) { return training.New(level, plan, seed) }
	}
	return originHere(run)
}

// originHere returns the origin of a story that begins where a bot now stands.
func originHere(run *training.Run) Origin {
	kept, err := run.Clone()
	return func() (*training.Run, error) {
		if err != nil {
			return nil, err
		}
		return kept.Clone()
	}
}
