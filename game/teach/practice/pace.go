package practice

// This file says when a Playback's next piece of work is due.

const (
	// trainingSeconds is about how long the training takes on screen.
	trainingSeconds = 3
	// episodesPerExtraMove makes longer training go in larger slices, so that it still fits
	// in that time. In a slice each bot makes one move, and one more for every so many
	// episodes that it is to train for.
	episodesPerExtraMove = 30
	// slicesOfMoves is about how many a plan's Moves are cut into: several for each frame.
	slicesOfMoves = 1000

	// slowMoveSeconds is how long each of the first moves of a demonstration takes.
	slowMoveSeconds = 0.25
	// slowMoves is how many moves are that slow: enough to cross a small map.
	slowMoves = 16
	// ownPaceSeconds is how long a world that moves in real time is shown at its own pace instead.
	ownPaceSeconds = 6
	// stalledAfter is how many moves with nobody getting anywhere are enough to see what the
	// bots are doing: three times to and fro.
	stalledAfter = 6
	// stalledMoveSeconds gets through a usual step limit, of up to 200 moves, within a second.
	stalledMoveSeconds = 0.005
	// lingerSeconds lets the last move be seen before the result is told.
	lingerSeconds = 0.5
	// animatedShare is the part of the time between two moves in which the first is acted
	// out, so that it ends before the next begins.
	animatedShare = 0.9
)

func (p *Playback) stepIsDue() bool {
	switch {
	case p.skipping:
		return true
	case p.Phase == Training && p.Plan.Moves > 0:
		movesDue := float64(p.Plan.Moves) * p.clock / trainingSeconds
		return float64(p.MovesTrained()) <= movesDue
	case p.Phase == Training:
		episodesDue := float64(p.Plan.Episodes) * p.clock / trainingSeconds
		return p.MeanEpisodes() <= episodesDue
	case p.allMovesMade():
		return p.clock > p.nextMoveAt+lingerSeconds
	default:
		return p.clock > p.nextMoveAt
	}
}

// MoveSeconds returns how long the window has to act out the latest move.
func (p *Playback) MoveSeconds() float64 { return animatedShare * p.secondsBetweenMoves() }

// secondsBetweenMoves is the time from the latest move to the next. After the slow moves it
// falls with the square of their count, so all the rest together take no longer than the
// slow ones did, however many there are.
func (p *Playback) secondsBetweenMoves() float64 {
	slow, seconds := p.slowStart()
	if float64(p.MovesShown) > slow {
		slowShare := slow / float64(p.MovesShown)
		seconds *= slowShare * slowShare
	}
	if p.Stalled() {
		return min(seconds, stalledMoveSeconds)
	}
	return seconds
}

// slowStart returns how many moves of a demonstration are slow, and how long each of those takes.
func (p *Playback) slowStart() (moves, seconds float64) {
	pace, realTime := p.Bots[0].World.Pace()
	if !realTime {
		return slowMoves, slowMoveSeconds
	}
	return ownPaceSeconds * pace.StepsPerSecond, pace.StepSeconds()
}

// Stalled reports whether a test has become dull to watch, because every bot that is left
// is standing still or going round in circles. It then goes in fast forward. Bots that still
// explore never stall, since their wandering is what there is to see.
func (p *Playback) Stalled() bool {
	if !p.Testing() || p.Watched.IdleSteps < stalledAfter {
		return false
	}
	if p.Bots[0].Level.HasSenses() {
		return false // a state that comes round again may be quite another moment of the game
	}
	// Where luck has a part, a bot may be getting somewhere by waiting for it, as on ice.
	return p.Bots[0].World.Deterministic() || p.MovesShown >= slowMoves
}
