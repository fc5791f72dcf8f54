package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// Trace is a log of a Q-learning program's updates, each of which changes an entry: the
// value of one action in one state. It comes about in one of two ways. The program's author
// may print a line after each update, such as
//
//	state,action,reward,next_state,terminated,q
//	14,2,1,15,true,0.5
//
// Or the Python package's Watch may look at the table after each move. Such a "watched"
// trace also has Sightings, and marks where each episode begins.
type Trace struct {
	// Moves has at least one.
	Moves []Move
	// Sightings are in order of time.
	Sightings []Sighting
	// Places is the most decimal places that any value was printed with. With Digits it
	// bounds the rounding in the log, which one value cannot show: 0.5 may be exact.
	Places int
	// Digits is the most significant digits that any value was printed with.
	Digits int
}

// Move is one step of the author's program, and the update that followed.
type Move struct {
	// Line is where the move is in the file.
	Line int

	State  int
	Action int
	Reward float64
	// Next is the state that the move led to.
	Next int
	// Terminated is whether the move ended the episode by the rules of the game.
	Terminated bool
	// Truncated is whether the episode was cut short after it, as by a step limit.
	Truncated bool
	// First is whether the move began an episode.
	First bool

	// Q is the value of State and Action after the update.
	Q float64

	// frozen is whether a watched table stood still throughout this move's episode,
	// as it does when a program tests what it has learned.
	frozen bool
}

// Sighting is a value that Watch saw in an entry other than that of the move just
// made. It is the entry's initial value, or a change that no move of its own explains.
type Sighting struct {
	// Before is the index in Trace.Moves of the move that came next.
	Before int
	State  int
	Action int
	Q      float64
}

// Replay is the result of checking a trace.
type Replay struct {
	// Trace is a copy, with the actions in the level's order and every episode's
	// beginning and end marked.
	Trace
	Judgement
	// Rule is the update rule that explains every move, or nil if none was found.
	Rule *Rule
	// Right is the rule to compare it with: Q-learning with the stated α and γ, or
	// else with those that the author's rule seems to have.
	Right Rule
	// FirstWrong is the first wrong move, counted from 1, or 0 if no one move is to blame.
	FirstWrong int
	// RightQ is the value that this move's update should have given, or NaN if not known.
	RightQ float64
	// ActionOrder has the level's action for each of the author's numbers, or is nil if they are the same.
	ActionOrder []int

	// worlds are the level's maps, or nil if no level was named.
	worlds []*world.World
	// states and actions are the size of the author's table.
	states, actions int
	// stated is the settings that the author says the program has.
	stated Stated
	// pause is called during slow work, to let a frame be drawn or to give up. It may be nil.
	pause exact.Pause
	// watched is whether Watch wrote the trace.
	watched bool
	// manyUpdatesPerMove is whether other entries often change beside the move's own,
	// as they do with planning or eligibility traces.
	manyUpdatesPerMove bool
}

// Check works out the trace's update rule, and judges that rule and the loop round it.
// The worlds are the maps of the level that it was made on, or nil if that is not known.
func (t *Trace) Check(worlds []*world.World, stated Stated, pause exact.Pause) *Replay {
	r := newReplay(*t, worlds, stated, pause)
	// The first failure ends the checking, as each stage trusts what those before it
	// have established.
	stages := []func(){
		r.checkTableSize,
		r.adoptActionOrder,
		r.markEpisodes,
		r.checkStateAdvances,
		r.checkMovesArePossible,
		r.checkChangedEntries,
		r.checkUpdateRule,
		r.checkEpisodesEnd,
		r.checkExploration,
	}
	for _, stage := range stages {
		stage()
		if r.Verdict == Fail {
			break
		}
	}
	// This runs even after a failure, to warn that the verdict may be about a table no longer in
	// use.
	r.checkTableStillInUse()
	return r
}

// newReplay begins a check, on a copy of the trace that it is free to change.
func newReplay(trace Trace, worlds []*world.World, stated Stated, pause exact.Pause) *Replay {
	trace.Moves = slices.Clone(trace.Moves)
	trace.Sightings = slices.Clone(trace.Sightings)
	return &Replay{
		Trace:     trace,
		Judgement: Judgement{Verdict: Pass},
		RightQ:    math.NaN(),
		worlds:    worlds,
		stated:    stated,
		pause:     pause,
		watched:   trace.Moves[0].First, // a printed log does not mark first moves
	}
}

// failAt fails the trace, and blames the move at an index of Moves.
func (r *Replay) failAt(index int, id, text string) {
	r.FirstWrong = index + 1
	r.fail(id, text)
}

// movesPerPause is how many moves a long loop handles between calls of pause: well
// under a frame's worth.
const movesPerPause = 1024

// stoppedAt is called with each index of a long loop over the moves. Now and then it
// lets the caller draw a frame, and it reports whether the caller has given up the check.
func (r *Replay) stoppedAt(index int) bool {
	if r.pause == nil || index%movesPerPause != 0 {
		return false
	}
	return !r.pause()
}

// firstMoves returns up to so many moves from the start of the trace.
func (t *Trace) firstMoves(count int) []Move {
	return t.Moves[:min(count, len(t.Moves))]
}
