package puzzle

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels/world"
)

// This file works out why the player's try at a puzzle failed. After training, each bot
// plays one greedy test episode, which should end at "home": the goal that the bot is meant
// for. Any other goal is a "prize". In some puzzles the bots form two "sides", numbered 0
// and 1, with a home each.

// cause is why a bot's test episode did not end at home.
type cause int

const (
	tookOtherPrize cause = iota
	// fellIn is a bot whose episode ended in a hole.
	fellIn
	// stayedBySnack is a bot that kept going back to a cell that pays at every visit.
	stayedBySnack
	// wallClosed is a bot that learned a way through a cell that has since become a wall.
	wallClosed
	// putOffByPenalty is a bot that knows a way to a prize, but finds it too costly.
	putOffByPenalty
	// shunsPenalty is a bot that avoids a penalty on its way home, and knows of nothing beyond it.
	shunsPenalty
	// gapTooLong is a bot for which no value has spread back from one reward to the one before.
	gapTooLong
	// knowsNoWay is a bot that reached home in training, but cannot do so again.
	knowsNoWay
	neverFoundHome
)

// failure is what went wrong for a bot. Bots with equal failures are reported together.
type failure struct {
	side  int
	cause cause
	// cell is the prize, the wall or the penalty, or where the gap begins.
	cell int
	// gapEnd is the cell where the gap ends, and gapMoves its length.
	gapEnd, gapMoves int
}

// Report is what became of one bot in its test episode, and why.
type Report struct {
	Bot *training.Run
	// Home is whether it got there. If it did, only Cells is set besides.
	Home bool
	// Cells are those that it went through, from its start.
	Cells []int
	// Choice is the move that undid it.
	Choice training.PlayedMove
	// Gap is the cells of a stretch with no reward that was too long for it, or nil.
	Gap []int

	failure failure
	// sawHome is whether it ever got there in training.
	sawHome bool
	// choiceInWords says what the Choice was, and why the bot made it.
	choiceInWords string
}

// Reports returns one for each of the Bots, in their order. The tests must be over.
func (a *Attempt) Reports() []Report {
	var reports []Report
	for side, bots := range a.Sides {
		for _, bot := range bots {
			reports = append(reports, a.reportOn(side, bot))
		}
	}
	return reports
}

func (a *Attempt) reportOn(side int, bot *training.Run) Report {
	w := bot.World
	moves := testMoves(bot)
	r := Report{Bot: bot, Home: a.IsHome(side, bot), Cells: []int{w.CellOf(moves[0].State)}}
	for _, move := range moves {
		r.Cells = append(r.Cells, w.CellOf(move.Next))
	}
	if r.Home {
		return r
	}
	home := a.puzzle.HomeOf(side)
	way := newWayHome(w, home)
	r.Choice = undoing(bot, moves, way)
	r.choiceInWords = describeChoice(bot, r.Choice, way)
	r.sawHome = hasSteppedTowards(bot, home)

	gap := way.toNextReward(afterLastReward(moves))
	r.failure = failureOf(a.Watched.Of(bot), gap, r.sawHome)
	r.failure.side = side
	if r.failure.cause == gapTooLong {
		r.Gap = []int{r.failure.cell}
		for _, s := range gap {
			r.Gap = append(r.Gap, w.CellOf(s.next))
		}
	}
	return r
}

// ClosedWall returns the cell of the wall that closed across the bot's way, if that is why it failed.
func (r Report) ClosedWall() (cell int, closed bool) {
	return r.failure.cell, r.failure.cause == wallClosed
}

// testMoves plays a bot's test episode again. The table and the dice are the same, and so are the moves.
func testMoves(bot *training.Run) []training.PlayedMove {
	var moves []training.PlayedMove
	test := bot.TestEpisode(bot.Mind.Q)
	for !test.Over() {
		test.Step()
		moves = append(moves, test.Last)
	}
	return moves
}

// afterLastReward returns the state that the last move to pay led to, or else the start.
func afterLastReward(moves []training.PlayedMove) int {
	for _, move := range slices.Backward(moves) {
		if move.Reward > 0 && !move.Terminated {
			return move.Next
		}
	}
	return moves[0].State
}

// failureOf works out why a test episode did not end at home. The gap is the way from the
// last reward that the bot took to the next one on its way home.
func failureOf(test *training.BotEpisode, gap []step, sawHome bool) failure {
	bot := test.Bot
	w := bot.World
	switch {
	case test.Last.Won: // it reached a goal, and that was not its home
		return failure{cause: tookOtherPrize, cell: test.Cell()}
	case test.Last.Terminated:
		return failure{cause: fellIn}
	case endedSnacking(test):
		return failure{cause: stayedBySnack}
	}
	if cell, found := wallOnLearnedWay(bot); found {
		return failure{cause: wallClosed, cell: cell}
	}
	if state, found := penaltyInTheWay(bot); found && sawHome {
		return failure{cause: putOffByPenalty, cell: w.CellOf(state)}
	}
	if cell, found := shunnedPenalty(bot, gap); found {
		return failure{cause: shunsPenalty, cell: cell}
	}
	switch {
	case len(gap) > 1 && bot.Mind.Q.Max(gap[0].state) <= 0:
		return failure{cause: gapTooLong, cell: w.CellOf(gap[0].state), gapEnd: w.CellOf(gap[len(gap)-1].next), gapMoves: len(gap)}
	case sawHome:
		return failure{cause: knowsNoWay}
	default:
		return failure{cause: neverFoundHome}
	}
}

// wallOnLearnedWay looks for a cell that is a wall now, but from which a bot once learned
// that a move leads to a reward.
func wallOnLearnedWay(bot *training.Run) (cell int, found bool) {
	w := bot.World
	q := bot.Mind.Q
	for state := range q.States() {
		if w.Look(w.CellOf(state), w.LayerOf(state)).Kind != world.KindWall {
			continue
		}
		for action, value := range q.Row(state) {
			if value > 0 && timesTried(bot, state, action) > 0 {
				return w.CellOf(state), true
			}
		}
	}
	return 0, false
}

// shunnedPenalty looks along a route for a tile that stings, and that a bot has learned to keep off.
func shunnedPenalty(bot *training.Run, route []step) (cell int, found bool) {
	w := bot.World
	q := bot.Mind.Q
	for _, s := range route {
		tile := w.Look(w.CellOf(s.next), w.LayerOf(s.state))
		stings := tile.OwnReward && tile.Reward < 0
		if stings && q.At(s.state, s.action) < min(0, q.Max(s.state)) {
			return w.CellOf(s.next), true
		}
	}
	return 0, false
}

// penaltyInTheWay looks for a state that keeps a bot from a prize: the bot values the
// state above 0, and yet values the move into it below 0. It looks only if the bot
// expects nothing from the start, since otherwise it is not being kept from every prize.
func penaltyInTheWay(bot *training.Run) (state int, found bool) {
	w := bot.World
	q := bot.Mind.Q
	start := w.Starts()[0]
	if q.Max(start) > 0 {
		return 0, false
	}
	for from := range q.States() {
		for action, value := range q.Row(from) {
			if value >= 0 {
				continue
			}
			// This is the state that the move leads to if it neither slips nor picks anything
			// up: the next cell, in the same layer. A layer is a set of things picked up.
			into := w.StateAt(w.Landing(from, action), w.LayerOf(from))
			if q.Max(into) > 0 {
				return into, true
			}
		}
	}
	return 0, false
}

// hasSteppedTowards reports whether a bot has ever learned from a move that was aimed at
// a tile from next to it. On firm ground that is whether it has been there.
func hasSteppedTowards(bot *training.Run, tile world.Tile) bool {
	w := bot.World
	actions := bot.Mind.Q.Actions()
	// Visits counts the tries of each action in each state, at state × actions + action.
	for index, visits := range bot.Mind.Visits {
		state := index / actions
		action := index % actions
		if visits > 0 && w.Tiles[w.Landing(state, action)] == tile {
			return true
		}
	}
	return false
}

// endedSnacking reports whether an episode ended on or beside a snack that the bot had
// gone back to. A snack is any floor that pays at every visit.
func endedSnacking(test *training.BotEpisode) bool {
	w := test.Bot.World
	nearby := []int{test.Cell()}
	for direction := range world.Directions {
		if neighbour, onMap := w.Neighbour(test.Cell(), direction); onMap {
			nearby = append(nearby, neighbour)
		}
	}
	for _, cell := range nearby {
		tile := w.Look(cell, world.NothingHeld)
		isSnack := tile.Kind == world.KindFloor && tile.Reward > 0
		if isSnack && test.Landings[cell] > 1 { // it landed there more than once
			return true
		}
	}
	return false
}
