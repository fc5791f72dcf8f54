package puzzle

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
)

// stalledAfter is how many steps of a test with nobody getting anywhere are enough to
// see what the bots are doing: three times to and fro.
const stalledAfter = 6

// Attempt tries out a placing: the pieces that the player has put on a puzzle's map. The
// bots train, and then each plays one test episode, in which it follows its table and
// neither explores nor learns. It succeeds if it gets "home", to the goal that it is meant for.
type Attempt struct {
	// Bots has every bot. A training.Run is one bot with its table and its copy of the level.
	Bots []*training.Run
	// Sides has the same bots in groups. There is one group, unless the puzzle has a
	// SecondSide: half of the bots with another γ and another home.
	Sides [][]*training.Run
	// Tests are the bots' test episodes. It is nil until the training is over.
	Tests *training.CrowdEpisodes

	puzzle *Puzzle
}

// Begin returns an attempt whose bots have studied any walk, but have not yet trained.
// The seed is that of the first bot of each side.
func (p *Puzzle) Begin(placing Placing, seed uint64) (*Attempt, error) {
	level, err := p.Place(placing)
	if err != nil {
		return nil, err
	}
	plans := []training.Plan{p.Plan(placing)}
	if p.SecondSide != nil {
		plans = append(plans, withSetting(plans[0], "gamma", p.SecondSide.Gamma))
	}
	a := &Attempt{puzzle: p}
	for _, plan := range plans {
		crowd, err := training.NewCrowd(level, plan, seed, CrowdSize/len(plans))
		if err != nil {
			return nil, err
		}
		a.Sides = append(a.Sides, crowd.Bots())
	}
	a.Bots = slices.Concat(a.Sides...)
	for _, bot := range a.Bots {
		studyWalk(bot, placing.Walk)
	}
	return a, nil
}

// studyWalk has a bot learn from the player's walk: a route from the start, with a letter
// for each move (step). Q-learning carries a reward back by one move each time, so the bot
// goes over the walk as many times as it has moves.
func studyWalk(bot *training.Run, walk string) {
	cells, _ := FollowWalk(bot.World, walk)
	moves := len(cells) - 1 // fewer than the walk's letters if it ends the episode early
	for range moves {
		for _, letter := range []byte(walk[:moves]) {
			bot.PlayHuman(bot.World.ActionOfLetter(letter)) // it learns as from a move of its own
		}
		bot.Human.Reset() // back to the start
	}
}

// Train lets each bot take up to so many steps, and reports whether the training is
// over. Once it is, the Tests are ready to be stepped.
func (a *Attempt) Train(steps int) bool {
	trained := training.TrainEach(a.Bots, steps, a.puzzle.Episodes)
	if trained && a.Tests == nil {
		a.Tests = training.NewTestEpisodes(a.Bots)
	}
	return trained
}

// MeanEpisodes returns how many episodes of training a bot has had, on average.
func (a *Attempt) MeanEpisodes() float64 {
	return training.MeanEpisodes(a.Bots, a.puzzle.Episodes)
}

// Stalled reports whether the tests have become dull to watch, because every bot that
// is left is standing still or going round in circles.
func (a *Attempt) Stalled() bool {
	return a.Tests != nil && a.Tests.IdleSteps >= stalledAfter
}

// Finish does what is left of the training and the tests, and returns how many bots
// got home.
func (a *Attempt) Finish() int {
	a.Train(math.MaxInt)
	for !a.Tests.Over() {
		a.Tests.Step()
	}
	return a.BotsHome()
}

// BotsHome returns how many bots have got home in their tests so far.
func (a *Attempt) BotsHome() int {
	if a.Tests == nil {
		return 0
	}
	home := 0
	for side, bots := range a.Sides {
		for _, bot := range bots {
			if a.isHome(side, bot) {
				home++
			}
		}
	}
	return home
}

func (a *Attempt) isHome(side int, bot *training.Run) bool {
	test := a.Tests.Of(bot)
	return test.Over() && bot.World.Tiles[test.Cell()] == a.puzzle.HomeOf(side)
}

// isSolvedBy reports whether a placing gets enough bots home.
func (p *Puzzle) isSolvedBy(placing Placing) bool {
	attempt, err := p.Begin(placing, Seed)
	if err != nil {
		return false
	}
	return attempt.Finish() >= HomeToPass
}

// AcceptsAsAnswer reports whether a placing is fit to be the puzzle's Answer. It must
// solve the puzzle, and the puzzle must not solve itself with no pieces at all.
func (p *Puzzle) AcceptsAsAnswer(placing Placing) bool {
	return p.isSolvedBy(placing) && !p.isSolvedBy(Placing{})
}
