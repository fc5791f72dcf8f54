package course

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
)

// Playback is the part of a lesson's step that is only watched. Bots may first train in
// fast forward (the phase Training). Then they make moves that are slow enough to follow
// (the phase Demonstrating). This file keeps both in time with the clock.
//
// A "crowd" is many bots on the board at once. A "fact" is a named number that the lesson
// measures, and s.factsAtClose names those that the step's closing words and tests need.

const (
	// trainingSeconds is about how long the training takes on screen.
	trainingSeconds = 3
	// episodesPerExtraMove makes longer training go in larger slices, so that it still fits
	// in that time. In a slice each bot makes one move, and one more for every so many
	// episodes that it is to train for.
	episodesPerExtraMove = 30
	// slowMoveSeconds is how long each of the first moves of a demonstration takes.
	slowMoveSeconds = 0.28
	// slowMoves is how many moves are that slow: enough to cross a lesson's map.
	slowMoves = 16
	// speedUpPerSecond is how many times over the count of moves grows in each second after
	// that, so that even a long episode ends soon.
	speedUpPerSecond = 3
	// movesToSeeStuck is enough moves for the player to see that a crowd is getting nowhere.
	movesToSeeStuck = 6
	// lingerSeconds lets the last move be seen before the result is told.
	lingerSeconds = 0.6
)

// attempt is the part of a Session that belongs to one try at a step's task.
type attempt struct {
	// Bots are those that were begun for this try: the session's Run, or a crowd.
	Bots []*training.Run
	// Watched has the episodes of the demonstration. It is nil before that, and if the bot
	// only follows the step's Walk, a scripted list of moves.
	Watched *training.CrowdEpisodes
	// MovesShown counts the moves of the demonstration so far.
	MovesShown int
	// Route is the cells that the optimal policy passes, in a step where the player changes
	// settings and the solver, not a trained bot, shows what comes of them.
	Route []int
	// Missed is whether the try fell short of the step's Goal, or got its Sum wrong.
	Missed bool

	// clock is the seconds since the present phase of playback began.
	clock float64
	// playbackOver is whether the last move has been made.
	playbackOver bool
	// concludeAt is the time on the clock at which to tell the result. It is set once
	// playbackOver is.
	concludeAt float64
	// skipping is whether the rest of the playback is to go at full speed.
	skipping bool
	// trainedTable is a copy of the bot's table from the end of its training.
	trainedTable *learner.Table
	// tableChanged is whether the demonstration, if the bot learned in it, changed that table.
	tableChanged bool
	// ruleEffect says in words what a rule that the player built has done.
	ruleEffect string
}

// Watching reports whether playback is under way.
func (s *Session) Watching() bool { return s.idleIn(Training) || s.idleIn(Demonstrating) }

// ShowsCrowd reports whether the step has a crowd on the board. It does if it can, and
// any of its facts is about a crowd.
func (s *Session) ShowsCrowd() bool {
	if !s.Step().mayShowCrowd() {
		return false
	}
	return slices.ContainsFunc(s.factsAtClose, func(name string) bool {
		f, _ := factNamed(name)
		return f.aboutCrowd
	})
}

// SendsFriend reports whether the step tests the player's notes, a Q-table filled in by
// hand. A "friend" then plays an episode, always taking the move with the highest note.
func (s *Session) SendsFriend() bool {
	notesAreFinished := s.ShowsNotes() && !s.Step().Notes
	return notesAreFinished && slices.Contains(s.factsAtClose, "notes_win")
}

// TrainingBots returns the bots that train in this step, or nil if none does.
func (s *Session) TrainingBots() []*training.Run {
	if s.hasTraining() {
		return s.Bots
	}
	return nil
}

func (s *Session) hasTraining() bool { return s.Step().Train > 0 || s.ShowsCrowd() }

// TrainingEpisodes returns how many episodes each bot trains for.
func (s *Session) TrainingEpisodes() int {
	for _, name := range s.factsAtClose {
		// These facts are means over episodes of training, so they need at least one.
		if strings.HasPrefix(name, "usual_") {
			return max(1, s.Step().Train)
		}
	}
	return s.Step().Train
}

// DemonstratesGreedily reports whether the trained bots go on to play a test episode, by
// their best moves. Otherwise they play one more episode of training.
func (s *Session) DemonstratesGreedily() bool {
	step := s.Step()
	switch {
	case step.Explore:
		return false
	case step.Build != "":
		return false // the player is to see whether the rule still changes the table
	case s.Run.Mind.Epsilon >= 1:
		return false // a bot that only moves at random is to be seen doing so
	default:
		return true
	}
}

// startPlayback begins whatever the step has to be watched, and reports whether it has
// anything.
func (s *Session) startPlayback() bool {
	switch {
	case s.hasTraining():
		s.replaceBots()
		s.Phase = Training
	case s.SendsFriend():
		s.Watched = training.NewTestOfTable(s.Run, s.Notes)
		s.Phase = Demonstrating
	case s.Step().Walk != "":
		s.Phase = Demonstrating
	default:
		return false
	}
	return true
}

// advancePlayback lets some seconds pass, and catches up with the clock as far as the
// deadline allows. However slow the machine, it always makes some progress.
func (s *Session) advancePlayback(seconds float64, deadline time.Time) {
	s.clock += seconds
	for s.playbackIsBehind() {
		s.stepPlayback()
		if !time.Now().Before(deadline) {
			break
		}
	}
	doneLingering := s.skipping || s.clock > s.concludeAt
	if s.playbackOver && doneLingering {
		s.startWork(s.concludeStep)
	}
}

func (s *Session) playbackIsBehind() bool {
	switch {
	case s.playbackOver:
		return false
	case s.skipping:
		return true
	case s.Phase == Training:
		episodes := s.TrainingEpisodes()
		episodesDue := float64(episodes) * s.clock / trainingSeconds
		return training.MeanEpisodes(s.Bots, episodes) <= episodesDue
	default:
		return float64(s.MovesShown) < movesDue(s.clock)
	}
}

// movesDue returns how many moves a demonstration should have made after some seconds.
func movesDue(seconds float64) float64 {
	secondsOfHurry := seconds - slowMoveSeconds*slowMoves
	if secondsOfHurry <= 0 {
		return seconds / slowMoveSeconds
	}
	return slowMoves * math.Pow(speedUpPerSecond, secondsOfHurry)
}

// MoveSeconds returns how long the window has to animate the latest move.
func (s *Session) MoveSeconds() float64 {
	const (
		lookAhead = 0.1 // the seconds over which the present speed is measured
		share     = 0.9 // of the time between two moves, so that one ends before the next
	)
	movesPerSecond := (movesDue(s.clock+lookAhead) - movesDue(s.clock)) / lookAhead
	return min(slowMoveSeconds, share/movesPerSecond)
}

// stepPlayback does one slice of the training, or one move of the demonstration.
func (s *Session) stepPlayback() {
	if s.Phase == Training {
		episodes := s.TrainingEpisodes()
		trained := training.TrainEach(s.Bots, 1+episodes/episodesPerExtraMove, episodes) // so many moves each, up to so many episodes
		if trained {
			s.startDemonstration()
		}
		return
	}
	var over bool
	if s.Watched != nil { // it is nil for a scripted Walk
		over = s.stepWatchedEpisodes()
	} else {
		over = s.stepWalk()
	}
	s.MovesShown++
	if over {
		s.endDemonstration()
	}
}

// startDemonstration follows the training.
func (s *Session) startDemonstration() {
	if s.DemonstratesGreedily() {
		s.Watched = training.NewTestEpisodes(s.Bots)
	} else {
		s.Watched = training.NewTrainingEpisodes(s.Bots)
	}
	s.trainedTable = s.Run.Mind.Q.Clone()
	s.Phase = Demonstrating
	s.clock = 0
}

// stepWatchedEpisodes has each bot make a move, and reports whether all have finished.
func (s *Session) stepWatchedEpisodes() bool {
	s.Watched.Step()
	if s.Watched.Over() {
		return true
	}
	if s.MovesShown >= movesToSeeStuck && s.crowdIsStuckForGood() {
		s.skipping = true
	}
	return false
}

// crowdIsStuckForGood reports whether a crowd stands still with nothing to change that:
// its bots do not explore or learn, and the ground does not slip.
func (s *Session) crowdIsStuckForGood() bool {
	nothingCanChange := s.DemonstratesGreedily() && !s.Run.Level.Slippery()
	return s.ShowsCrowd() && nothingCanChange && s.Watched.StandingStill()
}

// stepWalk makes the next move of the step's Walk, and reports whether that was the last.
func (s *Session) stepWalk() bool {
	walk := s.Step().Walk
	s.makeMove(s.Run.World.ActionOfLetter(walk[s.MovesShown]))
	return s.MovesShown == len(walk)-1
}

func (s *Session) endDemonstration() {
	s.playbackOver = true
	// Even a demonstration of one move is given the time to animate it.
	s.concludeAt = max(s.clock, slowMoveSeconds) + lingerSeconds
	s.tableChanged = s.trainedTable != nil && visiblyDiffer(s.trainedTable, s.Run.Mind.Q) // nil if nothing trained
}
