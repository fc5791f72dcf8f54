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
	// Won is whether that move reached a goal.
	Won bool

	model Model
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
func (m *Model) NewGame(dice learner.Rand) *Game {
	veers := m.Veers(0)
	g := &Game{Position: Position{Dice: dice}, model: *m}
	g.bounds = [2]int64{int64(veers[0].Chance * (1 << 32)), int64((1 - veers[2].Chance) * (1 << 32))}
	g.Reset()
	return g
}

// Resume takes up a game from a position, if the rules allow it.
func (g *Game) Resume(p Position) error {
	if p.State < 0 || p.State >= len(g.model.playable) || !g.model.playable[p.State] || p.Moves < 0 || p.Moves >= g.model.limit {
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

func (g *Game) anyStart() int { return g.model.starts[g.Dice.IntN(len(g.model.starts))] }

// Step makes a move.
func (g *Game) Step(action int) *learner.Move {
	// Each shift gives -1 if the roll is below the bound. A branch here would
	// be mispredicted on most moves on ice.
	m, roll := &g.model, int64(g.Dice.Uint64()>>32)
	direction := turned(action, int(1+(roll-g.bounds[0])>>63+(roll-g.bounds[1])>>63))

	move, l := &g.Last, &m.landings[g.State*m.actions+direction]
	next, moves := int(l.next), g.Moves+1
	move.State, move.Action, move.Reward, move.Next = g.State, action, l.reward, next
	move.First, move.Terminated, move.Truncated = moves == 1, l.terminates, moves >= m.limit && !l.terminates
	g.State, g.Moves, g.Return, g.Direction, g.Won = next, moves, g.Return+l.reward, direction, l.wins
	if l.restarts {
		g.State = m.layerStart(next) + g.anyStart()
		move.Next = g.State
	}
	return move
}
