package mdp

import (
	"errors"
	"math"

	"github.com/qmaze/qmaze/learner"
)

// Game is one player's game, with its own dice. It is a [learner.Env].
type Game struct {
	Position
	// Last is the latest move, and Direction the action that took effect in it.
	Last      learner.Move
	Direction int
	// Won is whether that move won the game.
	Won bool

	table Tabulated
	limit int
}

// Position is all that changes as a game goes on.
type Position struct {
	State int `json:"state"`
	// Steps and Return are this game's so far.
	Steps  int          `json:"moves"`
	Return float64      `json:"return"`
	Dice   learner.Rand `json:"dice"`
}

// NewGame begins a game that is cut short after so many moves.
func NewGame(model Model, limit int, dice learner.Rand) *Game {
	g := &Game{Position: Position{Dice: dice}, table: *Tabulate(model), limit: limit}
	g.Reset()
	return g
}

// Resume takes up a game from a position, if the rules allow it.
func (g *Game) Resume(p Position) error {
	if p.State < 0 || p.State >= len(g.table.playable) || !g.table.playable[p.State] || p.Steps < 0 || p.Steps >= g.limit {
		return errors.New("the game's position is not possible on this level")
	}
	g.Position = p
	return nil
}

// Reset begins the next game.
func (g *Game) Reset() int {
	g.State, g.Steps, g.Return = g.table.starts.draw(&g.Dice), 0, 0
	return g.State
}

// Step makes a move, which must be legal.
func (g *Game) Step(action int) *learner.Move {
	t := &g.table
	m, roll := &t.moves[g.State*t.actions+action], int64(g.Dice.Uint64()>>32)
	// Each shift gives −1 if the roll is past the bound. A branch here would be
	// mispredicted on most moves on ice.
	at := int(m.first) - int((int64(m.low)-roll)>>63+(int64(m.high)-roll)>>63)
	if uint32(m.count-1) > 2 {
		at = t.search(m, float64(roll)/(1<<32))
	}

	move, b, moves := &g.Last, &t.branches[at], g.Steps+1
	next, reward, terminated := int(b.next), b.reward, b.terminated
	move.State, g.State, move.Next = g.State, next, next
	move.Action, g.Direction = action, action+int(b.slip)
	move.Reward, g.Return = reward, g.Return+reward
	move.First, g.Steps = moves == 1, moves
	move.Terminated, move.Truncated = terminated, moves >= g.limit && !terminated
	g.Won = b.won
	if b.rollsAgain {
		g.rollAgain(at)
	}
	return move
}

// ForceNext turns the dice until an action's next Step leads to a state, which it must be able
// to. That is how a person takes the world's part.
func (g *Game) ForceNext(action, next int) {
	for try := *g; try.Step(action).Next != next; try = *g {
		g.Dice.Uint64()
	}
}

// search finds the branch that a roll from 0 to 1 takes, among any number.
func (t *Tabulated) search(m *move, roll float64) int {
	if m.count == 0 {
		panic("mdp: that action is not legal in this state")
	}
	at := m.first
	for ; at < m.first+m.count-1 && roll >= t.branches[at].chance; at++ {
		roll -= t.branches[at].chance
	}
	return int(at)
}

// rollAgain draws the last move's lottery, and its reward's noise.
func (g *Game) rollAgain(at int) {
	o := g.table.outcome(int32(at))
	if o.Among != nil {
		g.State = o.Among.draw(&g.Dice)
		g.Last.Next = g.State
	}
	if o.Noise != 0 {
		noise := float64(o.Noise * Normal(&g.Dice))
		g.Last.Reward, g.Return = g.Last.Reward+noise, g.Return+noise
	}
}

// Normal draws from N(0, 1) by the ratio of uniforms (Kinderman & Monahan, 1977).
// The logarithm only accepts or rejects, so every platform gets the same bits.
func Normal(dice *learner.Rand) float64 {
	const width = 1.7155277699214135 // 2 √(2 / e)
	for {
		u := 1 - dice.Float64()
		if x := width * (dice.Float64() - 0.5) / u; x*x <= -4*math.Log(u) {
			return x
		}
	}
}
