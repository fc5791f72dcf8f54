package coach

import (
	"math"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file says how a bot stands against perfect play, which is the best that any play can do
// within the step limit.

// StandingText says how a greedy policy's score compares with
// perfect play's.
func (y *Yardsticks) StandingText(score exact.Score) string {
	bot := resultOf(y.World, score).ofGreedyPolicy()
	switch {
	case !y.World.HasModel():
		return say.Join(say.Text("%s.", bot), y.PerfectPlayText())
	case y.PerfectErr != nil:
		return say.Text("%s; perfect play is not known.", bot)
	case y.Perfect == nil:
		return say.Text("%s.", bot) // perfect play is still being worked out
	case y.isBestPossible(score):
		return say.Text("%s: the best possible.", bot)
	default:
		return say.Text("%s; %s.", bot, resultOf(y.World, y.Perfect.Score).ofPerfectPlay())
	}
}

// isBestPossible reports whether a score is a success that equals perfect play's, on
// a level with no luck in it. Where luck plays a part, the player is always shown both scores.
func (y *Yardsticks) isBestPossible(score exact.Score) bool {
	succeeds := score.WinRate == 1 || y.World.Endless
	return y.World.Deterministic() && succeeds && score.Compare(y.Perfect.Score) == 0
}

// PerfectPlayText says in one sentence how well the level can be played.
func (y *Yardsticks) PerfectPlayText() string {
	if !y.World.HasModel() {
		return say.Text("This world has no perfect play to compare with.")
	}
	if y.PerfectErr != nil {
		return say.Text("Perfect play is not known: %s.", say.Known(y.PerfectErr.Error()))
	}
	if y.Perfect == nil {
		return say.Text("Working out perfect play…")
	}
	perfect := resultOf(y.World, y.Perfect.Score)
	length := meanStepsText(y.Perfect.Moves)
	lengthKnown := y.Perfect.Moves != 0 // it is left at 0 on a large slippery level, to save time
	switch {
	case lengthKnown && perfect.kind == winsSome:
		return say.Text("Perfect play wins %s, and a game takes %s on average.", perfect.wins, length)
	case lengthKnown && perfect.kind == winsSomeAndScores:
		return say.Text("Perfect play wins %s and scores %s, and a game takes %s on average.", perfect.wins, perfect.score, length)
	default:
		return perfect.perfectPlaySentence()
	}
}

// meanStepsText words a mean length of episode. A short one keeps a decimal place,
// unless that digit would be 0.
func meanStepsText(steps float64) string {
	nearlyWhole := math.Abs(steps-math.Round(steps)) < 0.05
	if steps < 10 && !nearlyWhole {
		return say.Text("%s moves", words.Fixed(steps, 1))
	}
	return wholeStepsText(steps)
}
