package puzzle

import (
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
)

// Attempt tries out a placing: the pieces that the player has put on a puzzle's map. The
// bots train, and then each plays one test episode, in which it follows its table and
// neither explores nor learns. It succeeds if it gets "home", to the goal that it is meant for.
type Attempt struct {
	// Playback trains and tests the bots. It has one side, unless the puzzle has a
	// SecondSide: half of the bots with another γ and another home.
	*practice.Playback

	puzzle *Puzzle
}

// NewAttempt returns an attempt whose bots have studied any walk, and are ready to train.
// The seed is that of the first bot of each side.
func (p *Puzzle) NewAttempt(placing Placing, seed uint64) (*Attempt, error) {
	level, err := p.Place(placing)
	if err != nil {
		return nil, err
	}
	plans := []training.Plan{p.Plan(placing)}
	if p.SecondSide != nil {
		plans = append(plans, withSetting(plans[0], "gamma", p.SecondSide.Gamma))
	}
	var sides [][]*training.Run
	for _, plan := range plans {
		crowd, err := training.NewCrowd(level, plan, seed, CrowdSize/len(plans))
		if err != nil {
			return nil, err
		}
		sides = append(sides, crowd.Bots())
	}
	a := &Attempt{Playback: practice.New(practice.Plan{Episodes: p.Episodes}, sides...), puzzle: p}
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

// FinalBotsHome does what is left of the training and the tests out of sight, and returns
// how many bots got home.
func (a *Attempt) FinalBotsHome() int {
	_ = a.Finish(nil) // with no pause, nothing can stop it
	return a.BotsHome()
}

// BotsHome returns how many bots have got home in their tests so far.
func (a *Attempt) BotsHome() int {
	if a.Watched == nil {
		return 0
	}
	home := 0
	for side, bots := range a.Sides {
		for _, bot := range bots {
			if a.IsHome(side, bot) {
				home++
			}
		}
	}
	return home
}

// IsHome reports whether a bot of one side has ended its test at home.
func (a *Attempt) IsHome(side int, bot *training.Run) bool {
	if a.Watched == nil {
		return false
	}
	test := a.Watched.Of(bot)
	return test.Over() && bot.World.Tiles[test.Cell()] == a.puzzle.HomeOf(side)
}

// isSolvedBy reports whether a placing gets enough bots home.
func (p *Puzzle) isSolvedBy(placing Placing) bool {
	attempt, err := p.NewAttempt(placing, Seed)
	if err != nil {
		return false
	}
	return attempt.FinalBotsHome() >= HomeToPass
}

// AcceptsAsAnswer reports whether a placing is fit to be the puzzle's Answer. It must
// solve the puzzle, and the puzzle must not solve itself with no pieces at all.
func (p *Puzzle) AcceptsAsAnswer(placing Placing) bool {
	return p.isSolvedBy(placing) && !p.isSolvedBy(Placing{})
}
