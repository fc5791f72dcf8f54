package mdp

import (
	"errors"
	"math"

	"github.com/qmaze/qmaze/learner"
)

// Game plays a [Model] or a [Simulator]: it keeps one player's position, and rolls dice to
// decide how each move turns out. It is a [learner.Env].
type Game struct {
	Position
	// Last is the latest move.
	Last learner.Move
	// Direction is the action that took effect in that move. After a slip it is not
	// the one that was chosen.
	Direction int
	// Won is whether that move won the game.
	Won bool
	// Simulation is the episode in progress, for reading only. It is nil if a Model is played.
	Simulation Simulation
	// LastSimulation is the episode that the latest move was made in, as that move left it. It
	// outlasts a Reset, so that an ending can be drawn.
	LastSimulation Simulation

	// model has only its sizes if there is a simulator.
	model     Tabulated
	stepLimit int
	// simulator is nil if a Model is played.
	simulator Simulator
}

// Position is all that changes as an episode goes on.
type Position struct {
	State int `json:"state"`
	// Steps counts the moves made in this episode.
	Steps int `json:"moves"`
	// Return is the sum of their rewards, with no discount.
	Return float64 `json:"return"`
	// Dice decide whatever is left to chance.
	Dice learner.Rand `json:"dice"`
	// Replay stands for all else that a Simulation holds. It is empty if there is a Model.
	Replay Replay `json:"replay,omitzero"`
}

var errImpossiblePosition = errors.New("the game's position is not possible on this level")

// NewGame begins a game whose episodes are cut short after so many steps.
func NewGame(model Model, stepLimit int, dice learner.Rand) *Game {
	g := &Game{Position: Position{Dice: dice}, model: *Tabulate(model), stepLimit: stepLimit}
	g.Reset()
	return g
}

// Resume takes up an episode from a position, if the rules allow it.
func (g *Game) Resume(p Position) error {
	if p.Steps < 0 || p.Steps >= g.stepLimit || p.State < 0 || p.State >= g.model.states {
		return errImpossiblePosition
	}
	if g.simulator != nil {
		return g.resumeSimulation(p)
	}
	if !g.model.Playable(p.State) {
		return errImpossiblePosition
	}
	g.Position = p
	return nil
}

// Reset begins the next episode, and returns its first state.
func (g *Game) Reset() int {
	if g.simulator != nil {
		g.ResetTo(g.Dice.Uint64())
		return g.State
	}
	g.State = g.model.starts.draw(&g.Dice)
	g.Steps = 0
	g.Return = 0
	return g.State
}

// Step takes an action, which must be legal.
func (g *Game) Step(action int) *learner.Move {
	if g.simulator != nil {
		return g.stepSimulation(action)
	}
	state := g.State
	// One roll of 32 bits picks among the action's outcomes; packed.go says how.
	span := &g.model.spans[state*g.model.actions+action]
	roll := g.Dice.Uint64() >> 32
	index := span.pickAmongThree(roll)
	// The quick pick holds only for one to three outcomes. With none, the action is not legal,
	// and pickAmongAny panics.
	if span.count == 0 || span.count > 3 {
		index = g.model.pickAmongAny(span, roll)
	}
	outcome := &g.model.outcomes[index]
	next := int(outcome.next)
	reward := outcome.reward
	terminated := outcome.terminated
	if outcome.rollsAgain {
		next, reward = g.rollAgain(index)
	}

	steps := g.Steps + 1
	g.State = next
	g.Steps = steps
	g.Return += reward
	g.Direction = action + int(outcome.slip)
	g.Won = outcome.won

	move := &g.Last
	move.State = state
	move.Action = action
	move.Reward = reward
	move.Next = next
	move.First = steps == 1
	move.Terminated = terminated
	move.Truncated = steps >= g.stepLimit && !terminated
	return move
}

// rollAgain settles an outcome that leaves more to chance: its next state, or noise in
// its reward.
func (g *Game) rollAgain(index int32) (next int, reward float64) {
	outcome := g.model.unpack(index)
	next = outcome.Next
	if outcome.Among != nil {
		next = outcome.Among.draw(&g.Dice)
	}
	reward = outcome.Reward
	if outcome.Noise != 0 {
		reward += float64(outcome.Noise * Normal(&g.Dice))
	}
	return next, reward
}

// ForceNext throws rolls away until the next Step with an action will lead to a chosen
// state, which must be possible. That lets a person play the world's part, as the
// opponent in tic-tac-toe. It needs a Model.
func (g *Game) ForceNext(action, next int) {
	for {
		rehearsal := *g // with a copy of the dice, so the real Step will roll the same
		if rehearsal.Step(action).Next == next {
			return
		}
		g.Dice.Uint64()
	}
}

// Normal draws from the normal distribution N(0, 1), by the ratio of uniforms (Kinderman
// & Monahan, 1977). Logarithms differ slightly between platforms, but here one only
// accepts or rejects a number, so every platform gets the same bits.
func Normal(dice *learner.Rand) float64 {
	const width = 1.7155277699214135 // 2 √(2 / e)
	for {
		u := 1 - dice.Float64()
		x := width * (dice.Float64() - 0.5) / u
		if x*x <= -4*math.Log(u) {
			return x
		}
	}
}
