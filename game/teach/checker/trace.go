package checker

import (
	"iter"
	"math"

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// A trace is a log of a learning program's updates, each of which changes an entry: the value of
// one action in one state. It comes about in one of two ways. The program's author may print a
// line after each update, such as
//
//	state,action,reward,next_state,terminated,q
//	14,2,1,15,true,0.5
//
// Or the Python package's Watch may look at the table after each move. Such a "watched" trace also
// has sightings, and marks where each episode begins.
//
// A trace may be of any length, so it is checked one stretch at a time. Only the table, the rule
// and some counts are carried from one stretch to the next.

// Replay is the result of checking a trace.
type Replay struct {
	// Stretch is the part of the trace to show: the one that has FirstWrong, or else the first.
	// During the check it is the one in hand. Its actions are in the level's order, and each
	// episode's beginning and end are marked.
	Stretch
	Judgement
	// MoveCount and GameCount are the moves and the episodes of the whole trace.
	MoveCount, GameCount int
	// Rule is the update rule that was found, or nil if none was.
	Rule *Rule
	// Right is the rule to compare it with: a correct one with the stated α and γ, or else with
	// those that the author's rule seems to have.
	Right Rule
	// FirstWrong is the first wrong move, counted from 1, or 0 if no one move is to blame. Unless
	// the verdict is Fail, it is only the first move that differs from Q-learning.
	FirstWrong int
	// RightQ is the value that this move's update should have given, or NaN if not known.
	RightQ float64
	// ActionOrder has the level's action for each of the author's numbers, or is nil if they are the same.
	ActionOrder []int

	// worlds are the level's maps, or nil if no level was named.
	worlds []*world.World
	// stated is what the author, or a teacher, says that the program is.
	stated Stated
	// pause is called during slow work, to let a frame be drawn or to give up. It may be nil.
	pause exact.Pause
	// gaveUp is whether pause has said to stop.
	gaveUp bool
	// watched is whether Watch wrote the trace.
	watched bool

	// stateNames and actionNames number what the author wrote.
	stateNames, actionNames *numbering
	// states and actions are the size of the author's table, as far as it has been seen.
	states, actions int
	// tries counts each entry's moves, up to the end of the stretch in hand.
	tries [][]float64
	// idle is isIdle's memory, with a row for each state that it has been asked about.
	idle [][]bool
	// masksIdleActions is whether the program never takes an action that does nothing.
	masksIdleActions bool
	// hasOwnRewards is whether the trace has rewards that the level does not pay.
	hasOwnRewards bool
	// printed is how finely the trace's values are printed.
	printed precision

	// changes are those of the stretch in hand.
	changes entryChanges
	// loopChecked is whether the loop has been judged, on the first stretch with a change.
	loopChecked bool
	// rules is how far the search for the update rule has come.
	rules ruleSearch
	// choices counts how often the program explored.
	choices choiceTally
	// stillness is about the moves since the table last changed.
	stillness stillness
}

// CheckTrace works out a trace's update rule, and judges that rule and the loop round it. The
// worlds are the maps of the level that it was made on, or nil if that is not known. It reads the
// lines to their end, and returns any error among them.
func CheckTrace(lines iter.Seq2[Line, error], worlds []*world.World, stated Stated, pause exact.Pause) (*Replay, error) {
	r := newReplay(worlds, stated, pause)
	var shown Stretch
	for stretch, err := range r.stretches(lines) {
		if err != nil {
			return nil, err
		}
		if r.Verdict == Fail {
			continue // a mistake has been proved, so the rest is only counted
		}
		hadFirstWrong := r.FirstWrong
		r.checkStretch(stretch)
		if stretch.Offset == 0 || r.FirstWrong != hadFirstWrong {
			shown = r.Stretch
		}
	}
	if r.gaveUp {
		return nil, job.ErrStopped
	}
	r.runStages(r.checkTableStillInUse, r.checkRuleWasFound, r.checkExploration)
	r.Stretch = shown
	return r, nil
}

func newReplay(worlds []*world.World, stated Stated, pause exact.Pause) *Replay {
	r := &Replay{
		Judgement: Judgement{Verdict: Pass},
		RightQ:    math.NaN(),
		worlds:    worlds,
		stated:    stated,
		pause:     pause,
		choices:   choiceTally{explored: map[int]int{}, passedOver: map[int]int{}},
		printed:   coarsestPrinting,
	}
	r.stateNames, r.actionNames = newNumberings(worlds)
	return r
}

// checkStretch takes the next stretch in hand, and checks it.
func (r *Replay) checkStretch(stretch Stretch) {
	stretch.start = r.tableAtEnd()
	r.Stretch = stretch
	r.runStages(
		r.checkTableSize,
		r.adoptActionOrder,
		r.markEpisodes,
		r.checkStateAdvances,
		r.checkMovesArePossible,
		r.countChanges,
		r.checkLoop,
		r.checkUpdateRule,
		r.tallyChoices,
		r.tallyStillness,
	)
}

// runStages stops at the first failure, as each stage trusts what those before it have established.
func (r *Replay) runStages(stages ...func()) {
	for _, stage := range stages {
		if r.Verdict == Fail || r.gaveUp {
			return
		}
		stage()
	}
}

// failAt fails the trace, and blames the move at an index of Moves.
func (r *Replay) failAt(index int, id, text string) {
	r.fail(id, text)
	r.blame(index)
}

// blame makes the move at an index of Moves the first wrong one.
func (r *Replay) blame(index int) {
	r.FirstWrong = r.Offset + index + 1 // it counts from 1
	r.RightQ = math.NaN()
}

// doubt withholds a pass, and says why.
func (r *Replay) doubt(note string) {
	if r.Verdict == Pass {
		r.Verdict = Unclear
	}
	r.note(note)
}

// movesPerPause is how many moves a long loop handles between calls of pause: well
// under a frame's worth.
const movesPerPause = 1024

// stoppedAt is called with each index of a long loop over the moves. Now and then it
// lets the caller draw a frame, and it reports whether the caller has given up the check.
func (r *Replay) stoppedAt(index int) bool {
	if r.pause != nil && index%movesPerPause == 0 && !r.gaveUp {
		r.gaveUp = !r.pause()
	}
	return r.gaveUp
}
