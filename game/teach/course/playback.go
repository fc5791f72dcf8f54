package course

import (
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file decides what a step of a lesson has for the player to watch. Package practice
// plays it.
//
// A "crowd" is many bots on the board at once. A "fact" is a named number that the lesson
// measures, and s.factsAtClose names those that the step's closing words and tests need.

// attempt is the part of a Session that belongs to one try at a step's task.
type attempt struct {
	// Playback has the bots on the board: the session's Run, or a crowd. It is never nil, and
	// is a new one for each try. It stays Ready in a step with nothing to watch.
	Playback *practice.Playback
	// Route is the cells that the optimal policy passes, in a step where the player changes
	// settings and the solver, not a trained bot, shows what comes of them. It needs a map.
	Route []int
	// Missed is whether the try fell short of the step's Goal or Until, or got its Sum wrong.
	Missed bool

	// tableChanged is whether the demonstration, if the bot learned in it, changed its table.
	tableChanged bool
	// ruleEffect says in words what a rule that the player built has done.
	ruleEffect string
}

// Watching reports whether the Playback is under way.
func (s *Session) Watching() bool { return s.idleIn(Watching) }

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

// BotsPlay reports whether the bots play episodes of their own in this step. Otherwise the
// figure on the board is where the player's moves, or the step's Walk, have left it.
func (s *Session) BotsPlay() bool { return s.Step().Trains() || s.ShowsCrowd() }

// newPlayback returns what the step has to be watched, for some bots.
func (s *Session) newPlayback(bots []*training.Run) *practice.Playback {
	var plan practice.Plan
	switch {
	case s.BotsPlay():
		plan.Episodes = s.trainingEpisodes()
		plan.Moves = s.Step().TrainMoves
		plan.KeepsTraining = s.demonstratesTraining
	case s.SendsFriend():
		plan.Table = s.Notes
	default:
		for _, letter := range []byte(s.Step().Walk) {
			action := s.Run.World.ActionOfLetter(letter)
			plan.Script = append(plan.Script, func() { s.makeMove(action) })
		}
	}
	return practice.New(plan, bots)
}

// trainingEpisodes returns how many episodes each bot trains for.
func (s *Session) trainingEpisodes() int {
	if s.Step().TrainMoves > 0 {
		return 0
	}
	for _, name := range s.factsAtClose {
		// These facts are means over episodes of training, so they need at least one.
		if strings.HasPrefix(name, "usual_") {
			return max(1, s.Step().Train)
		}
	}
	return s.Step().Train
}

// demonstratesTraining reports whether the trained bots go on to play one more episode of
// training. Otherwise they play a test episode, by their best moves.
func (s *Session) demonstratesTraining() bool {
	step := s.Step()
	buildsRule := step.Build != ""          // the player is to see whether it still changes the table
	onlyExplores := s.Run.Mind.Epsilon >= 1 // such a bot is to be seen moving at random
	return step.Explore || buildsRule || onlyExplores
}

// startPlayback begins whatever the step has to be watched, and reports whether it has
// anything.
func (s *Session) startPlayback() bool {
	if !s.BotsPlay() && !s.SendsFriend() && s.Step().Walk == "" {
		return false
	}
	if s.BotsPlay() {
		s.replaceBots()
	}
	s.Phase = Watching
	s.Playback.Begin()
	return true
}

// concludePlayback concludes the step once its Playback is over.
func (s *Session) concludePlayback(pause exact.Pause) error {
	trained := s.Playback.TrainedTable // nil unless the bot learned in the demonstration
	s.tableChanged = trained != nil && visiblyDiffer(trained, s.Run.Mind.Q)
	return s.concludeStep(pause)
}
