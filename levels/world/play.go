package world

// This file is what a [Layout] may add about how a person plays it.

// Pace is how a world goes on by itself.
type Pace struct {
	StepsPerSecond float64
	// Idle is the action that is taken when the player does nothing.
	Idle int
	// Holds is whether a key counts at every step for as long as it is held. Otherwise it counts once.
	Holds bool
	// StarScores are the scores that earn a person one, two and three stars. With all 0 there are no stars.
	StarScores [3]float64
}

// StepSeconds returns how long a step takes.
func (p Pace) StepSeconds() float64 { return 1 / p.StepsPerSecond }

// Steered is implemented by an [Episode] that a person plays with the four directions.
type Steered interface {
	// Steer returns the action for a direction that is pressed, or for Nowhere if none is. With ok
	// false there is no step to take, and the world waits.
	Steer(direction int) (action int, ok bool)
}

// RealTime is implemented by a [Layout], or a [Game], that does not wait for a person to choose.
type RealTime interface {
	Pace() Pace
}

// Pace returns how the world goes on by itself. realTime is false if it waits for each action.
func (d Description) Pace() (pace Pace, realTime bool) { return paceOf(d.layout) }

func paceOf(layout Layout) (pace Pace, realTime bool) {
	paced, realTime := layout.(RealTime)
	if sensed := sensedOf(layout); sensed != nil {
		paced, realTime = sensed.game.(RealTime)
	}
	if !realTime {
		return Pace{}, false
	}
	return paced.Pace(), true
}

// PlayedInRounds is implemented by a [Layout] whose episodes are too short for a person to be
// rated on just one.
type PlayedInRounds interface {
	EpisodesPerRound() int
}

// EpisodesPerRound returns how many of a person's episodes are rated together.
func (d Description) EpisodesPerRound() int {
	layout, ok := d.layout.(PlayedInRounds)
	if !ok {
		return 1
	}
	return layout.EpisodesPerRound()
}

// Reply is one way for the second player to answer an action.
type Reply struct {
	// Action is the second player's own, numbered as the first player's are.
	Action int
	// Next is the state that it leaves.
	Next int
	// Value is the second player's final reward, if both play perfectly from then on.
	Value float64
}

// TwoSided is implemented by a [Layout] in which a person can take the second player's side. It
// must be [Modelled].
type TwoSided interface {
	// Replies lists every legal reply to a legal action.
	Replies(state, action int) []Reply
}

// Replies lists every legal reply to a legal action. There are none if the action ends the
// episode, or if the world has no second player.
func (d Description) Replies(state, action int) []Reply {
	layout, ok := d.layout.(TwoSided)
	if !ok {
		return nil
	}
	return layout.Replies(state, action)
}

// WinsAtOnce reports whether an action is legal, and is sure to end the episode in a win.
func (w *World) WinsAtOnce(state, action int) bool {
	outcomes := w.AppendUnexpanded(nil, state, action)
	for _, outcome := range outcomes {
		if !outcome.Won {
			return false
		}
	}
	return len(outcomes) > 0
}
