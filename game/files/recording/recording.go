// Package recording makes a trace fit to be played back. A trace is another program's log of its
// moves, and of what each did to its Q-table. It may be of any length, so a [Recording] of a long
// one keeps only some of its episodes, and the table as it stood at each of their moves.
//
// The trace is read more than once. survey.go finds what is in it, and so which world it is of
// (level.go, or else own_world.go) and which episodes to keep (keep.go). record.go then keeps them.
package recording

import (
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Recording is a run by another program.
type Recording struct {
	// Level is the one that it was played on. With OwnWorld, it was made from the trace itself.
	Level    levels.Level
	World    *world.World
	OwnWorld bool
	// Report is the checker's, on the whole trace.
	Report *checker.Replay

	// Moves and Episodes count those of the whole run.
	Moves, Episodes int
	// Steps are the moves that have been kept, in order. The run's first and last are among them.
	Steps []Step
	// Clips divide the Steps.
	Clips []Clip
	// Curve sums up every move of the run.
	Curve Curve
	// Initial is the value of an entry that the trace has yet to mention.
	Initial float64
}

// Step is one move, and what became of the table.
type Step struct {
	training.PlayedMove
	// Number counts the run's moves, and Episode its episodes, from 1. InEpisode counts that episode's moves.
	Number, Episode, InEpisode int
	// Return is the sum of the episode's rewards so far.
	Return float64
	// Q is the value of its State and Action after the update.
	Q float64
	// Changes are the entries that differ from how they were after the Step before. They include
	// all that was done by any moves between the two that have not been kept.
	Changes []Entry
}

// Entry is how one action in one state stands.
type Entry struct {
	State, Action int
	Q             float64
	// Visits is how often the action has been taken there.
	Visits int
}

// Clip is a whole episode, or else longestClip moves of a longer one. It is Steps[From:To].
type Clip struct{ From, To int }

// Whole reports whether every move has been kept.
func (r *Recording) Whole() bool { return len(r.Steps) == r.Moves }

// KeptEpisodes returns how many episodes have a Clip.
func (r *Recording) KeptEpisodes() int {
	count := 0
	latest := 0
	for _, clip := range r.Clips {
		if episode := r.Steps[clip.From].Episode; episode != latest {
			latest = episode
			count++
		}
	}
	return count
}
