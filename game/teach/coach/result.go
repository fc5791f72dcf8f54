package coach

import (
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// This file puts a score into words for the player, who says game for episode and move for step.
//
// Every result is written out for every subject, because a verb cannot be translated apart from
// its subject. A statement is a whole sentence but for its full stop, so that two can be compared.

// resultKind is what there is to tell of a score.
type resultKind int

const (
	// onlyScores is for an endless level, which needs no goal.
	onlyScores resultKind = iota
	// winsSome is for a level with luck in it. With no luck, all episodes end in one of the other ways.
	winsSome
	winsSomeAndScores
	winsAlways
	winsAlwaysAndScores
	falls
	fallsAndScores
	loses
	losesAndScores
	neverEnds
	neverEndsAndScores
)

// result is a score, ready to be put into words.
type result struct {
	kind resultKind
	// wins is the win rate: "74%".
	wins string
	// moves is an episode's length: "7 moves".
	moves string
	// score is the return: "98.0".
	score string
}

func resultOf(w *world.World, score exact.Score) result {
	return result{
		kind:  kindOfResult(w, score),
		wins:  words.Percent(score.WinRate),
		moves: wholeStepsText(score.Moves),
		score: ScorePhrase(w.Rules, score.Return),
	}
}

func kindOfResult(w *world.World, score exact.Score) resultKind {
	if w.Endless {
		return onlyScores
	}
	plain, withScore := kindsOfEnding(w, score)
	// Where a sure win pays nothing on the way, "wins in 7 moves" says it all.
	lengthTellsReturn := plain == winsAlways && !paysOnTheWay(w)
	if JudgedByScore(w) && !lengthTellsReturn {
		return withScore
	}
	return plain
}

// kindsOfEnding says how a policy's episodes end, without their return and with it.
func kindsOfEnding(w *world.World, score exact.Score) (plain, withScore resultKind) {
	switch {
	case !w.Deterministic():
		return winsSome, winsSomeAndScores
	case score.WinRate == 1:
		return winsAlways, winsAlwaysAndScores
	case score.EndRate == 1 && w.HasKind(world.KindHole):
		return falls, fallsAndScores
	case score.EndRate == 1:
		return loses, losesAndScores
	default:
		return neverEnds, neverEndsAndScores
	}
}

// wholeStepsText words a number of steps, to the nearest one: "7 moves".
func wholeStepsText(steps float64) string { return say.Moves(int(steps + 0.5)) }

// ofGreedyPolicy is the statement for a bot. It comes first in its line.
func (r result) ofGreedyPolicy() string {
	switch r.kind {
	case winsSome:
		return say.Text("Without exploring it wins %s", r.wins)
	case winsSomeAndScores:
		return say.Text("Without exploring it wins %s and scores %s", r.wins, r.score)
	case winsAlways:
		return say.Text("Without exploring it wins in %s", r.moves)
	case winsAlwaysAndScores:
		return say.Text("Without exploring it wins in %s and scores %s", r.moves, r.score)
	case falls:
		return say.Text("Without exploring it falls in after %s", r.moves)
	case fallsAndScores:
		return say.Text("Without exploring it falls in after %s and scores %s", r.moves, r.score)
	case loses:
		return say.Text("Without exploring it loses after %s", r.moves)
	case losesAndScores:
		return say.Text("Without exploring it loses after %s and scores %s", r.moves, r.score)
	case neverEnds:
		return say.Text("Without exploring it never finishes")
	case neverEndsAndScores:
		return say.Text("Without exploring it never finishes and scores %s", r.score)
	default:
		return say.Text("Without exploring it scores %s", r.score)
	}
}

// ofPerfectPlay is the statement for perfect play. It comes after another.
func (r result) ofPerfectPlay() string {
	switch r.kind {
	case winsSome:
		return say.Text("perfect play wins %s", r.wins)
	case winsSomeAndScores:
		return say.Text("perfect play wins %s and scores %s", r.wins, r.score)
	case winsAlways:
		return say.Text("perfect play wins in %s", r.moves)
	case winsAlwaysAndScores:
		return say.Text("perfect play wins in %s and scores %s", r.moves, r.score)
	case falls:
		return say.Text("perfect play falls in after %s", r.moves)
	case fallsAndScores:
		return say.Text("perfect play falls in after %s and scores %s", r.moves, r.score)
	case loses:
		return say.Text("perfect play loses after %s", r.moves)
	case losesAndScores:
		return say.Text("perfect play loses after %s and scores %s", r.moves, r.score)
	case neverEnds:
		return say.Text("perfect play never finishes")
	case neverEndsAndScores:
		return say.Text("perfect play never finishes and scores %s", r.score)
	default:
		return say.Text("perfect play scores %s", r.score)
	}
}

// ofTrueValues is the statement for the true values' greedy policy. It comes after another.
func (r result) ofTrueValues() string {
	switch r.kind {
	case winsSome:
		return say.Text("following the true values wins %s", r.wins)
	case winsSomeAndScores:
		return say.Text("following the true values wins %s and scores %s", r.wins, r.score)
	case winsAlways:
		return say.Text("following the true values wins in %s", r.moves)
	case winsAlwaysAndScores:
		return say.Text("following the true values wins in %s and scores %s", r.moves, r.score)
	case falls:
		return say.Text("following the true values falls in after %s", r.moves)
	case fallsAndScores:
		return say.Text("following the true values falls in after %s and scores %s", r.moves, r.score)
	case loses:
		return say.Text("following the true values loses after %s", r.moves)
	case losesAndScores:
		return say.Text("following the true values loses after %s and scores %s", r.moves, r.score)
	case neverEnds:
		return say.Text("following the true values never finishes")
	case neverEndsAndScores:
		return say.Text("following the true values never finishes and scores %s", r.score)
	default:
		return say.Text("following the true values scores %s", r.score)
	}
}

// perfectPlaySentence is the sentence for perfect play on its own.
func (r result) perfectPlaySentence() string {
	switch r.kind {
	case winsSome:
		return say.Text("Perfect play wins %s.", r.wins)
	case winsSomeAndScores:
		return say.Text("Perfect play wins %s and scores %s.", r.wins, r.score)
	case winsAlways:
		return say.Text("Perfect play wins in %s.", r.moves)
	case winsAlwaysAndScores:
		return say.Text("Perfect play wins in %s and scores %s.", r.moves, r.score)
	case falls:
		return say.Text("Perfect play falls in after %s.", r.moves)
	case fallsAndScores:
		return say.Text("Perfect play falls in after %s and scores %s.", r.moves, r.score)
	case loses:
		return say.Text("Perfect play loses after %s.", r.moves)
	case losesAndScores:
		return say.Text("Perfect play loses after %s and scores %s.", r.moves, r.score)
	case neverEnds:
		return say.Text("Perfect play never finishes.")
	case neverEndsAndScores:
		return say.Text("Perfect play never finishes and scores %s.", r.score)
	default:
		return say.Text("Perfect play scores %s.", r.score)
	}
}
