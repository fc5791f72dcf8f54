// Package practice is what lessons and puzzles share. A [Playback] has bots practise in fast
// forward and then play one episode in view. [Help] is how much the player was told.
package practice

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
)

// Phase is how far a Playback has come.
type Phase int

// The phases, in order.
const (
	// Ready waits for Begin.
	Ready Phase = iota
	// Training has the bots practise in fast forward. A plan with neither Episodes nor Moves
	// leaves it out.
	Training
	// Demonstrating has them make moves slowly enough to be followed.
	Demonstrating
	// Over has the bots where their last moves left them.
	Over
)

// Plan says what a Playback plays. With only Episodes set, the demonstration is a test
// episode, in which each bot follows its own table and neither explores nor learns.
type Plan struct {
	// Episodes is how many each bot trains for. It may be 0.
	Episodes int
	// Moves, if set, is how many each bot trains for instead. It suits a world whose episodes
	// grow longer as a bot improves.
	Moves int
	// KeepsTraining, if set, is asked once those are over. If it reports true, the
	// demonstration is one more episode of training.
	KeepsTraining func() bool
	// Table, if set, plays the test episode in place of the first bot's own table.
	Table *learner.Table
	// Script, if set, has the demonstration's moves. Each function makes one with the first bot.
	Script []func()
}

// Playback is some bots' training and the demonstration that follows it, kept in time with
// the clock. The pace never changes what the bots do. Read its fields, and change them only
// through its methods.
type Playback struct {
	Plan  Plan
	Phase Phase
	// Sides has the bots in groups, each of which is drawn in its own colour.
	Sides [][]*training.Run
	// Bots has the same bots in one list.
	Bots []*training.Run
	// Watched has the episodes of the demonstration. It is nil before that, and for a Script.
	Watched *training.CrowdEpisodes
	// MovesShown counts the moves of the demonstration so far. When it rises, the window has
	// MoveSeconds to act out the latest.
	MovesShown int
	// TrainedTable is a copy of the first bot's table from just before a demonstration in
	// which it goes on learning. It is nil for any other demonstration.
	TrainedTable *learner.Table

	// clock is the seconds since the present phase began.
	clock float64
	// nextMoveAt is the time on the clock at which the latest move has been seen.
	nextMoveAt float64
	// skipping is whether the rest is to go at full speed.
	skipping bool
}

// New returns a playback that is Ready. There must be at least one bot.
func New(plan Plan, sides ...[]*training.Run) *Playback {
	return &Playback{Plan: plan, Sides: sides, Bots: slices.Concat(sides...)}
}

// Begin starts a playback that is Ready, and does nothing to any other.
func (p *Playback) Begin() {
	if p.Phase != Ready {
		return
	}
	p.Phase = Training
	if p.Plan.Episodes == 0 && p.Plan.Moves == 0 {
		p.beginDemonstration()
	}
}

// UnderWay reports whether it has begun, and is not yet Over.
func (p *Playback) UnderWay() bool { return p.Phase == Training || p.Phase == Demonstrating }

// Skip has the rest of a playback that is under way go as fast as the deadlines allow.
func (p *Playback) Skip() { p.skipping = p.UnderWay() }

// Advance lets some seconds pass, and catches up with the clock as far as the deadline
// allows. However slow the machine, it makes some progress if any is due. It reports
// whether anything may have changed.
func (p *Playback) Advance(seconds float64, deadline time.Time) bool {
	if !p.UnderWay() {
		return false
	}
	p.clock += seconds
	for p.UnderWay() && p.stepIsDue() {
		p.step()
		if !time.Now().Before(deadline) {
			break
		}
	}
	return true
}

// Finish plays whatever is left, out of sight, and begins first if need be. It calls pause,
// which may be nil, often. Its only error is [job.ErrStopped].
func (p *Playback) Finish(pause job.Pause) error {
	p.Begin()
	for p.UnderWay() {
		p.step()
		if pause != nil && !pause() {
			return job.ErrStopped
		}
	}
	return nil
}

// MeanEpisodes returns how many of the plan's Episodes a bot has had, on average.
func (p *Playback) MeanEpisodes() float64 { return training.MeanEpisodes(p.Bots, p.Plan.Episodes) }

// MovesTrained returns how many of the plan's Moves each bot has had.
func (p *Playback) MovesTrained() int { return min(p.Bots[0].Steps(), p.Plan.Moves) }

// Testing reports whether the demonstration has begun, and is of test episodes.
func (p *Playback) Testing() bool { return p.Watched != nil && p.TrainedTable == nil }

// LastMove returns the first bot's latest move, which is what to act out if it is alone.
func (p *Playback) LastMove() training.PlayedMove {
	if p.Watched != nil {
		return p.Watched.Episodes[0].Last
	}
	return p.Bots[0].Last()
}

// step does the next piece of work: a slice of the training, a move, or the ending.
func (p *Playback) step() {
	switch {
	case p.Phase == Training && p.Plan.Moves > 0:
		p.trainSliceOfMoves()
	case p.Phase == Training:
		p.trainSlice()
	case p.allMovesMade():
		p.Phase = Over
	default:
		p.showMove()
	}
}

func (p *Playback) trainSlice() {
	moves := 1 + p.Plan.Episodes/episodesPerExtraMove
	trained := training.TrainEach(p.Bots, moves, p.Plan.Episodes)
	if trained {
		p.beginDemonstration()
	}
}

func (p *Playback) trainSliceOfMoves() {
	total := min(p.MovesTrained()+1+p.Plan.Moves/slicesOfMoves, p.Plan.Moves)
	for _, bot := range p.Bots {
		bot.TrainUpTo(total, func() bool { return false }, nil)
	}
	if total < p.Plan.Moves {
		return
	}
	for _, bot := range p.Bots {
		bot.Abandon() // the last move may have fallen in the middle of an episode
	}
	p.beginDemonstration()
}

func (p *Playback) beginDemonstration() {
	p.Phase = Demonstrating
	p.clock = 0
	first := p.Bots[0]
	switch {
	case p.Plan.Script != nil:
	case p.Plan.Table != nil:
		p.Watched = training.NewTestOfTable(first, p.Plan.Table)
	case p.Plan.KeepsTraining != nil && p.Plan.KeepsTraining():
		p.TrainedTable = first.Mind.Q.Clone()
		p.Watched = training.NewTrainingEpisodes(p.Bots)
	case first.Level.HasSenses(): // its View draws many bots on one course
		p.Watched = training.NewSharedTestEpisodes(p.Bots, first.Seed)
	default:
		p.Watched = training.NewTestEpisodes(p.Bots)
	}
}

func (p *Playback) showMove() {
	if p.Watched != nil {
		p.Watched.Step()
	} else {
		p.Plan.Script[p.MovesShown]()
	}
	p.MovesShown++
	p.nextMoveAt += p.secondsBetweenMoves()
}

func (p *Playback) allMovesMade() bool {
	if p.Watched != nil {
		return p.Watched.Over()
	}
	return p.MovesShown == len(p.Plan.Script)
}
