package world

import (
	"errors"

	"github.com/qmaze/qmaze/learner"
)

// Game is one player's game in a world, with its own dice. It is a
// [learner.Env].
type Game struct {
	Position
	// Last is the latest move, and Direction the way that it really went.
	Last      learner.Move
	Direction int

	world    *World
	landings [][Actions]landing
	pays     [256]float64 // by tile
	limit    int
	// A 32-bit roll veers one way below the first bound, and the other way from
	// the second.
	bounds [2]int64
}

// Position is all that changes as a game goes on.
type Position struct {
	State int `json:"state"`
	// Moves and Return are this game's so far.
	Moves  int          `json:"moves"`
	Return float64      `json:"return"`
	Dice   learner.Rand `json:"dice"`
}

// NewGame begins a game.
func (w *World) NewGame(dice learner.Rand) *Game {
	veers := w.Veers(Left)
	g := &Game{Position: Position{Dice: dice}, world: w, landings: w.landings, limit: w.StepLimit()}
	for tile := range g.pays {
		g.pays[tile] = w.Pays(Tile(tile))
	}
	g.bounds = [2]int64{int64(veers[0].Chance * (1 << 32)), int64((1 - veers[2].Chance) * (1 << 32))}
	g.Reset()
	return g
}

// Resume takes up a game from a position, if the rules allow it.
func (g *Game) Resume(p Position) error {
	if p.State < 0 || p.State >= len(g.world.Tiles) || !g.world.Tiles[p.State].Standable() || p.Moves < 0 || p.Moves >= g.limit {
		return errors.New("the game's position is not possible on this level")
	}
	g.Position = p
	return nil
}

// Reset begins the next game.
func (g *Game) Reset() int {
	g.State, g.Moves, g.Return = g.anyStart(), 0, 0
	return g.State
}

func (g *Game) anyStart() int { return g.world.starts[g.Dice.IntN(len(g.world.starts))] }

// Step makes a move.
func (g *Game) Step(action int) *learner.Move {
	// Each shift gives -1 if the roll is below the bound. A branch here would
	// be mispredicted on most moves on ice.
	roll := int64(g.Dice.Uint64() >> 32)
	g.Direction = (action + 1 + int((roll-g.bounds[0])>>63+(roll-g.bounds[1])>>63)) & (Actions - 1)

	move, l := &g.Last, &g.landings[g.State][g.Direction]
	reward := g.pays[l.tile]
	move.State, move.Action, move.Reward, move.Terminated = g.State, action, reward, l.terminates
	g.Moves++
	g.Return += reward
	move.Truncated = g.Moves >= g.limit && !l.terminates
	if g.State = int(l.cell); l.tile == Cliff {
		g.State = g.anyStart()
	}
	move.Next = g.State
	return move
}
