package stage

import (
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// This file turns what a person presses into the action for each step. A press is a direction in a
// world that is [world.Steered], and in any other the action itself.

// steeringStyle is what suits a world. It follows from how many actions that has, and whether keys are held.
type steeringStyle int

const (
	// oneButton is for a world with one thing to do, besides nothing.
	oneButton steeringStyle = iota
	// twoSides is left or right, for as long as either is held.
	twoSides
	// fourSides is the same for all four directions.
	fourSides
	// turns are four directions, each of which counts once.
	turns
	// byAction has a key and a button for each action, in a world that is not steered.
	byAction
)

// longestWait is how many steps a press may wait for its own. A turn right round takes two, and any
// later it would act long after it was meant.
const longestWait = 3

// nothing stands for no press.
const nothing = world.Nowhere

type steering struct {
	live    LiveGame
	pace    world.Pace
	steered bool
	style   steeringStyle
	// presses have yet to count. Each gets a step of its own, however short it was.
	presses []waitingPress
	// steps counts those that have been asked for.
	steps int
}

// waitingPress is a press, and the last step that it may count at.
type waitingPress struct{ press, lastStep int }

func newSteering(live LiveGame, pace world.Pace) steering {
	s := steering{live: live, pace: pace}
	_, s.steered = world.EpisodeOf(live.Game.Simulation).(world.Steered)
	twoActions := len(live.World.Actions()) == 2
	switch {
	case twoActions && !pace.Holds:
		s.style = oneButton
	case !s.steered:
		s.style = byAction
	case twoActions:
		s.style = twoSides
	case pace.Holds:
		s.style = fourSides
	default:
		s.style = turns
	}
	return s
}

// directions lists those that do something, as a keyboard has them.
func (s *steering) directions() []int {
	if s.style == twoSides {
		return []int{world.Left, world.Right}
	}
	return arrowOrder
}

// buttonAction is what the one button does.
func (s *steering) buttonAction() int { return 1 - s.pace.Idle }

// buttonPress is the press that the one button stands for.
func (s *steering) buttonPress() int {
	if s.steered {
		return world.Up
	}
	return s.buttonAction()
}

func (s *steering) clear() { s.presses = nil }

func (s *steering) add(press int) {
	counts := press != nothing && (!s.steered || slices.Contains(s.directions(), press))
	if counts {
		s.presses = append(s.presses, waitingPress{press: press, lastStep: s.steps + longestWait})
	}
}

// next returns the action for a step: that of the oldest press that does something, or else of the
// one that is held. With ok false the world waits.
func (s *steering) next(held int, headingHidden bool) (action int, ok bool) {
	s.steps++
	s.presses = slices.DeleteFunc(s.presses, func(p waitingPress) bool { return p.lastStep < s.steps })
	idle, goesOn := s.actionFor(nothing, headingHidden)
	for len(s.presses) > 0 {
		action, ok := s.actionFor(s.presses[0].press, headingHidden)
		s.presses = s.presses[1:]
		if ok && (s.pace.Holds || action != idle) {
			return action, true
		}
	}
	if s.pace.Holds && held != nothing {
		action, ok := s.actionFor(held, headingHidden)
		if ok {
			return action, true
		}
	}
	return idle, goesOn
}

func (s *steering) actionFor(press int, headingHidden bool) (action int, ok bool) {
	switch {
	case !s.steered && press == nothing:
		return s.pace.Idle, s.live.World.Legal(s.live.Game.State, s.pace.Idle)
	case !s.steered:
		return press, s.live.World.Legal(s.live.Game.State, press)
	case headingHidden && s.style == turns:
		return s.ownTurn(press), true
	default:
		return world.EpisodeOf(s.live.Game.Simulation).(world.Steered).Steer(press)
	}
}

// ownTurn is for a player who cannot see which way they face. Left is then the world's first
// action, and right its last.
func (s *steering) ownTurn(direction int) (action int) {
	switch direction {
	case world.Left:
		return 0
	case world.Right:
		return len(s.live.World.Actions()) - 1
	default:
		return s.pace.Idle
	}
}
