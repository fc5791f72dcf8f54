package mdp

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/learner"
)

// This file is how a [Game] is played where there is no [Model].

// Simulator is a game that can be played, but whose outcomes cannot be listed.
type Simulator interface {
	// Begin starts an episode. It may keep the dice, which are that episode's alone, and must
	// leave nothing to any other chance. The same dice and actions then give the same episode,
	// which is how one is copied, saved and replayed. Several goroutines may call it at once.
	Begin(dice *learner.Rand) Simulation
}

// Simulation is one episode of a [Simulator]. It may hold far more than its state tells, such
// as every cell of a snake.
type Simulation interface {
	// State returns the state that an agent sees.
	State() int
	// Step takes an action. Every action is legal.
	Step(action int) Result
}

// Scored is implemented by a [Simulation] that keeps a count of its own, such as apples eaten.
type Scored interface {
	Score() float64
}

// Score returns the episode's own count so far or, if it keeps none, its Return.
func (g *Game) Score() float64 {
	if scored, ok := g.Simulation.(Scored); ok {
		return scored.Score()
	}
	return g.Return
}

// Result is how a step of a [Simulation] turned out.
type Result struct {
	Reward float64
	// Terminated is whether it ends the episode.
	Terminated bool
	// Won is whether that ending counts as a win.
	Won bool
	// Truncated is whether it cuts the episode short, as the step limit also would.
	Truncated bool
}

// Replay is all that it takes to play a simulated episode again.
type Replay struct {
	// Seed gives the episode's dice. It is written as a string, because JavaScript would round it.
	Seed uint64 `json:"seed,string"`
	// Actions are those that have been taken. The list is for reading only.
	Actions []int `json:"actions,omitempty"`
}

// ErrReplayDiffers refuses a [Position] that its Replay does not lead to. The simulator has
// changed since, or it leaves something to other dice than its own.
var ErrReplayDiffers = errors.New("the game's moves no longer lead to its position")

// NewSimulatedGame begins a game with no Model, whose episodes are cut short after so many steps.
func NewSimulatedGame(simulator Simulator, states, actions, stepLimit int, dice learner.Rand) *Game {
	g := &Game{
		Position:  Position{Dice: dice},
		model:     Tabulated{states: states, actions: actions},
		simulator: simulator,
		stepLimit: stepLimit,
	}
	g.Reset()
	return g
}

// ResetTo begins the episode of a seed, such as that of a [Replay]. The game must be a simulated one.
func (g *Game) ResetTo(seed uint64) {
	const onlyStream = 0
	dice := learner.NewRand(seed, onlyStream)
	// The list of actions is a new one, as a copy of the Position may still hold the old.
	g.Replay = Replay{Seed: seed}
	g.Simulation = g.simulator.Begin(&dice)
	g.State = g.simulatedState()
	g.Steps = 0
	g.Return = 0
}

// stepSimulation is Step for a game with no Model.
func (g *Game) stepSimulation(action int) *learner.Move {
	state := g.State
	result := g.Simulation.Step(action)

	g.State = g.simulatedState()
	g.Steps++
	g.Return += result.Reward
	g.Replay.Actions = append(g.Replay.Actions, action)
	g.Direction = action
	g.Won = result.Won
	g.LastSimulation = g.Simulation

	move := &g.Last
	move.State = state
	move.Action = action
	move.Reward = result.Reward
	move.Next = g.State
	move.First = g.Steps == 1
	move.Terminated = result.Terminated
	move.Truncated = (result.Truncated || g.Steps >= g.stepLimit) && !result.Terminated
	return move
}

// simulatedState returns the Simulation's state. One that is out of range is a mistake in the
// simulator, which is better named here than found by a table.
func (g *Game) simulatedState() int {
	state := g.Simulation.State()
	if state < 0 || state >= g.model.states {
		panic(fmt.Sprintf("mdp: the simulation is in state %d, and the states are 0 to %d", state, g.model.states-1))
	}
	return state
}

// resumeSimulation plays a position's Replay. If that leads elsewhere, g is left as it was.
func (g *Game) resumeSimulation(p Position) error {
	if len(p.Replay.Actions) != p.Steps {
		return errImpossiblePosition
	}
	again := *g
	again.ResetTo(p.Replay.Seed)
	for _, action := range p.Replay.Actions {
		if action < 0 || action >= g.model.actions {
			return errImpossiblePosition
		}
		move := again.stepSimulation(action)
		if move.Over() {
			return ErrReplayDiffers
		}
	}
	if again.State != p.State || again.Return != p.Return {
		return ErrReplayDiffers
	}
	g.Position = again.Position
	g.Dice = p.Dice
	g.Simulation = again.Simulation
	return nil
}
