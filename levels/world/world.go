// Package world is what every kind of level has in common: the [Rules] that its
// file states, and the [World] that they make, which is a game to play and a
// [Description] to show. Each kind brings its own [Mechanics], and only those know what
// a state is.
package world

import (
	"sync"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// World is a set of rules, worked out for playing and for showing. It never
// changes, so goroutines may share it.
type World struct {
	// Tabulated lists the outcomes of every action in every state. In a world with no Model it
	// is an [mdp.Unknown], and HasModel is false.
	*mdp.Tabulated
	// Description says how the states and actions look.
	Description
	// summary is worked out on first use, because that visits every reachable state.
	summary func() summary
	// longestEpisode is worked out on first use too.
	longestEpisode func() int
}

// New returns the world of some rules, on their first map.
func New(rules Rules) *World {
	description := Describe(rules)
	w := &World{Tabulated: tabulate(description.layout), Description: description}
	w.summary = sync.OnceValue(w.summarise)
	w.longestEpisode = sync.OnceValue(func() int { return w.LongestEpisode(w.StepLimit()) })
	return w
}

// tabulate writes out a layout's Model, or else returns what stands in for one.
func tabulate(layout Layout) *mdp.Tabulated {
	if modelled, ok := layout.(Modelled); ok {
		return mdp.Tabulate(modelled.Model())
	}
	var anyDice learner.Rand
	example := layout.(mdp.Simulator).Begin(&anyDice)
	return mdp.Unknown(StateCount(layout.Parts()), len(layout.Actions()), example.State())
}

// EpisodeLength returns how many steps an episode can last in practice. That is the step
// limit, unless the rules end every episode well before it.
func (w *World) EpisodeLength() int {
	if w.HasMap() {
		return w.StepLimit() // a player can walk to and fro for as long as it is allowed
	}
	return w.longestEpisode()
}

// NewGame begins an episode (a Game), whose start and outcomes are drawn from random.
func (w *World) NewGame(random learner.Rand) *mdp.Game {
	// A world that has both is simulated, as a simulation may hold more that is worth drawing.
	simulator, simulated := w.layout.(mdp.Simulator)
	if !simulated {
		return mdp.NewGame(w, w.StepLimit(), random)
	}
	states, actions := w.Size()
	return mdp.NewSimulatedGame(simulator, states, actions, w.StepLimit(), random)
}
