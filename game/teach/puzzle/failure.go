package puzzle

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// This file explains why the player's try at a puzzle failed. After training, each bot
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
	// putOffByPenalty is a bot that knows a way to a prize, but finds it too costly.
	putOffByPenalty
	// knowsNoWay is a bot that reached home in training, but cannot do so again.
	knowsNoWay
	neverFoundHome
)

// failure is what went wrong for a bot. Bots with equal failures are reported together.
type failure struct {
	side  int
	cause cause
	// place names the prize for tookOtherPrize, and the penalty for putOffByPenalty.
	place string
}

// Failure says, in the bots' own words, what became of the largest group of those that
// did not get home. It is "" if all did. The tests must be over.
func (a *Attempt) Failure() string {
	bots := map[failure]int{}
	neverSawHome := map[failure]int{}
	var commonest failure
	for side, sideBots := range a.Sides {
		for _, bot := range sideBots {
			if a.isHome(side, bot) {
				continue
			}
			sawHome := hasSteppedTowards(bot, a.puzzle.HomeOf(side))
			f := failureOf(a.Watched.Of(bot), sawHome)
			f.side = side
			bots[f]++
			if !sawHome {
				neverSawHome[f]++
			}
			if bots[f] > bots[commonest] {
				commonest = f
			}
		}
	}
	if len(bots) == 0 {
		return ""
	}
	group := a.groupName(commonest.side, bots[commonest])
	return commonest.describe(group, bots[commonest], neverSawHome[commonest])
}

// groupName is what so many of one side's bots call themselves, to fill a gap in a sentence.
func (a *Attempt) groupName(side, bots int) string {
	switch {
	case len(a.Sides) == 1:
		return say.Text("%d of us", bots)
	case side == 0:
		return say.Text("%d of us blue bots", bots)
	default:
		return say.Text("%d of us orange bots", bots)
	}
}

// describe says what became of a group of bots. It is given how many they are, and how many
// of them never saw their home in training.
func (f failure) describe(group string, bots, neverSawHome int) string {
	switch f.cause {
	case tookOtherPrize:
		return f.describePrize(group, bots, neverSawHome)
	case fellIn:
		return say.Text("%s fell in.", group)
	case stayedBySnack:
		return say.Text("%s stayed by a snack, as it pays every time.", group)
	case putOffByPenalty:
		return say.Text("%s will not cross %s: it stings more than the far prize is worth from there.", group, f.place)
	case knowsNoWay:
		return say.Text("%s have seen home, but have not learned a way there that works.", group)
	default: // neverFoundHome
		return say.Text("%s never once found home, in all our practice.", group)
	}
}

// describePrize says whether bots that took another prize chose it, or knew no better.
func (f failure) describePrize(group string, bots, neverSawHome int) string {
	switch neverSawHome {
	case 0:
		return say.Text("%s took the prize at %s, which we think is better than our home.", group, f.place)
	case bots:
		return say.Text("%s took the prize at %s, and have never seen our home.", group, f.place)
	default:
		return say.Text("%s took the prize at %s, and %d of those never saw our home.", group, f.place, neverSawHome)
	}
}

// failureOf works out why a test episode did not end at home.
func failureOf(test *training.BotEpisode, sawHome bool) failure {
	w := test.Bot.World
	switch {
	case test.Last.Won: // it reached a goal, and that was not its home
		return failure{cause: tookOtherPrize, place: w.StateName(test.State)}
	case test.Last.Terminated:
		return failure{cause: fellIn}
	case endedSnacking(test):
		return failure{cause: stayedBySnack}
	case !sawHome:
		return failure{cause: neverFoundHome}
	}
	if state, found := penaltyInTheWay(test.Bot); found {
		return failure{cause: putOffByPenalty, place: w.StateName(state)}
	}
	return failure{cause: knowsNoWay}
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
