package training

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// Parade is some bots that each play one game, in step, to be watched.
type Parade struct {
	Bots []*Run
	// Games are theirs, in the same order.
	Games []Outing

	move func(*Run)
}

// Outing is one bot's game, as far as it has gone.
type Outing struct {
	Last  PlayedMove
	Score float64
	Fell  bool
	// Passed has the cells that its moves have led to.
	Passed map[int]bool
}

// NewParade lines up bots that are between games. Each makes its moves in some way.
func NewParade(bots []*Run, move func(*Run)) *Parade {
	p := &Parade{Bots: bots, move: move}
	for range bots {
		p.Games = append(p.Games, Outing{Passed: map[int]bool{}})
	}
	return p
}

// Step makes the next move of each game that is not over, and reports whether all are.
func (p *Parade) Step() (over bool) {
	over = true
	for i, bot := range p.Bots {
		if g := &p.Games[i]; !g.Last.Over() {
			w := bot.World
			p.move(bot)
			g.Last = lastMoveOf(bot.Bot, Exploited)
			g.Score, g.Fell, g.Passed[w.Landing(g.Last.State, g.Last.Direction)] = g.Score+g.Last.Reward, g.Fell || g.Last.Fell(w), true
			over = over && g.Last.Over()
		}
	}
	return over
}

// Stuck reports whether every game that is not over stood still at its last move.
func (p *Parade) Stuck() bool {
	return !slices.ContainsFunc(p.Games, func(g Outing) bool { return !g.Last.Over() && g.Last.State != g.Last.Next })
}

// Of returns one bot's game.
func (p *Parade) Of(bot *Run) Outing { return p.Games[slices.Index(p.Bots, bot)] }

// Passed returns the share of the bots that have come to a cell.
func (p *Parade) Passed(cell int) (share float64) {
	for _, g := range p.Games {
		if g.Passed[cell] {
			share += 1 / float64(len(p.Games))
		}
	}
	return share
}

// End returns the cell where a bot's game ended, if it has.
func (p *Parade) End(bot *Run) (cell int, ended bool) {
	last := p.Of(bot).Last
	return bot.World.CellOf(last.Next), last.Over()
}

// Obeying returns a stand-in for the bot, which takes a table's best moves on dice of
// its own, and learns nothing.
func (r *Run) Obeying(q *learner.Table) *Run {
	mind := *r.Mind
	other := &Run{Level: r.Level, World: r.World, Seed: r.Seed, Kind: r.Kind, Mind: &mind, agent: obedient{q, &mind}, nextChange: math.MaxInt}
	other.Bot = r.Demo(q).Game
	other.History.begin(&mind)
	return other
}

type obedient struct {
	q    *learner.Table
	mind *learner.Mind
}

func (o obedient) Act(state int) (int, bool) { return o.q.Best(state), false }
func (obedient) Learn(*learner.Move)         {}
func (o obedient) Mind() *learner.Mind       { return o.mind }

// Practise lets each bot make up to so many moves, and reports whether all have had
// some games.
func Practise(bots []*Run, moves, games int) (done bool) {
	done = true
	for _, bot := range bots {
		done = bot.Train(moves, bot.HasPlayed(games)) && done
	}
	return done
}

// Practised returns how many of so many games a bot has had, on average.
func Practised(bots []*Run, games int) (had float64) {
	for _, bot := range bots {
		had += float64(min(bot.Episodes(), games))
	}
	return had / float64(len(bots))
}

// Hope returns the share of some bots that expect a reward from a cell, with whatever
// they may hold there.
func Hope(bots []*Run, cell int) float64 {
	hopeful := 0
	for _, bot := range bots {
		for layer := range bot.World.Layers() {
			if bot.Mind.Q.Max(bot.World.StateAt(cell, layer)) > 0 {
				hopeful++
				break
			}
		}
	}
	return float64(hopeful) / float64(len(bots))
}
