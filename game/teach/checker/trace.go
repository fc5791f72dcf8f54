package checker

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Move is one update in a trace.
type Move struct {
	Line, State, Action, Next int
	// Q is the entry's value after the update.
	Reward, Q             float64
	Terminated, Truncated bool
	// First marks a game's first move.
	First bool
	// Idle marks the moves of a game in which a watched table never changed, as in a test.
	idle bool
}

// Sighting is a value that an entry was seen to hold, before so many moves.
type Sighting struct {
	Before, State, Action int
	Q                     float64
}

// Trace is a log of updates. One that was written by watching a program has Sightings,
// and its own marks of First.
type Trace struct {
	Moves     []Move
	Sightings []Sighting
	// Places and Digits are the most decimal places, and the most significant digits, that
	// any q was printed with. One number cannot tell: 0.5 may be exact.
	Places, Digits int
}

// Replay is the verdict on a trace.
type Replay struct {
	// Trace has the level's order of actions, and every game's ends marked.
	Trace
	Judgement
	// Rule is the one that explains every update, or nil.
	Rule *Rule
	// Right is Q-learning with the α and γ that were stated, or else those of the Rule.
	Right Rule
	// FirstWrong counts from 1, and is 0 if no one move is to blame. RightQ is what its
	// update should have given, or NaN.
	FirstWrong int
	RightQ     float64

	// worlds are the level's maps, or nil for a game that is not known.
	worlds          []*world.World
	states, actions int
	stated          Stated
	pause           exact.Pause
	watched         bool
	// others is the changes that were sighted, for each that a move made itself.
	others float64
}

// Check reads the rule off a trace, and judges that and the loop round it.
func (t *Trace) Check(worlds []*world.World, stated Stated, pause exact.Pause) *Replay {
	r := &Replay{Trace: *t, RightQ: math.NaN(), worlds: worlds, stated: stated, pause: pause, watched: t.Moves[0].First}
	r.Moves, r.Verdict = slices.Clone(t.Moves), Pass
	if r.measure(); r.Verdict == Pass {
		r.findOrder()
		r.markGames()
	}
	// Each of these would mislead those after it.
	for _, check := range []func(){r.checkAdvance, r.checkRules, r.checkEntries, r.checkRule, r.checkEnds, r.checkChoices} {
		if r.Verdict != Fail {
			check()
		}
	}
	r.checkStale()
	return r
}

func (r *Replay) fault(move int, id, text string) {
	r.FirstWrong = move + 1
	r.fail(id, text)
}

// measure finds the table's size, which every move must keep to.
func (r *Replay) measure() {
	r.states, r.actions = world.MaxStates, 1000
	if r.worlds != nil {
		r.states, r.actions = r.worlds[0].Size()
	}
	states, actions := 0, 0
	for i, m := range r.Moves {
		states, actions = max(states, m.State+1, m.Next+1), max(actions, m.Action+1)
		switch {
		case min(m.State, m.Next) < 0 || states > r.states:
			r.fault(i, WrongRules, fmt.Sprintf("It goes from state %d to %d, and the states are 0 to %d. Check that it is the same level.", m.State, m.Next, r.states-1))
			return
		case m.Action < 0 || actions > r.actions || states*actions > world.MaxStates*world.Actions:
			r.fault(i, WrongRules, fmt.Sprintf("Its action is %d, and the actions are 0 to %d.", m.Action, r.actions-1))
			return
		}
	}
	if r.worlds == nil {
		r.states, r.actions = states, actions
	}
	r.Sightings = slices.DeleteFunc(slices.Clone(r.Sightings), func(s Sighting) bool {
		return s.State < 0 || s.State >= r.states || s.Action < 0 || s.Action >= r.actions
	})
}

// outcome finds how some map of the level gives a move, with a meaning for its action. It
// prefers one with the same reward.
func (r *Replay) outcome(m Move, action int) (found exact.Outcome, ok bool) {
	var room [4]exact.Outcome
	for _, w := range r.worlds {
		for _, o := range w.AppendOutcomes(room[:0], m.State, action) {
			if w.Playable(m.State) && o.Next == m.Next && (!ok || pays(o, m.Reward)) {
				found, ok = o, true
			}
		}
	}
	return found, ok
}

func pays(o exact.Outcome, reward float64) bool {
	return o.Noise > 0 || math.Abs(o.Reward-reward) <= 1e-6*math.Abs(o.Reward)
}

// findOrder gives each action the meaning that the most of its first moves allow.
func (r *Replay) findOrder() {
	if r.worlds == nil {
		return
	}
	order := bestOrder(r.actions, func(column, action int) (misfits float64) {
		for _, m := range r.Moves[:min(len(r.Moves), 2000)] {
			if m.Action != column {
				continue
			}
			if _, ok := r.outcome(m, action); !ok {
				misfits++
			}
		}
		return misfits
	})
	if order == nil || len(r.Moves) < fewestMoves*r.actions || slices.ContainsFunc(r.Moves, func(m Move) bool { _, ok := r.outcome(m, order[m.Action]); return !ok }) {
		return
	}
	for i := range r.Moves {
		r.Moves[i].Action = order[r.Moves[i].Action]
	}
	for i := range r.Sightings {
		r.Sightings[i].Action = order[r.Sightings[i].Action]
	}
	r.note(orderNote(r.worlds[0], order))
}

// breaksOff reports whether a move's game ends there, though the rules let it go on.
func (r *Replay) breaksOff(i int) bool {
	m := r.Moves[i]
	if o, known := r.outcome(m, m.Action); m.Terminated {
		return known && !o.Terminated
	}
	return i+1 < len(r.Moves) && (r.Moves[i+1].State != m.Next || r.Moves[i+1].First)
}

// cutLengths counts the games that break off, by their length.
func (r *Replay) cutLengths() map[int]int {
	counts, length := map[int]int{}, 0
	for i, m := range r.Moves {
		if length++; r.breaksOff(i) {
			counts[length], length = counts[length]+1, 0
		} else if m.Terminated {
			length = 0
		}
	}
	return counts
}

// markGames finds where each game begins, and which a step limit cut short. That is the
// commonest length of those that break off, as a program may have a limit of its own.
func (r *Replay) markGames() {
	const shortestLimit = 10
	limit, cuts := math.MaxInt, r.cutLengths()
	if r.worlds != nil && !r.watched {
		limit = r.worlds[0].StepLimit()
	}
	for length, count := range cuts {
		if length >= shortestLimit && cmp.Or(count-cuts[limit], limit-length) > 0 {
			limit = length
		}
	}
	length := 0
	for i := range r.Moves {
		m := &r.Moves[i]
		m.First = m.First || length == 0 && !r.watched
		if length++; m.Terminated && r.breaksOff(i) && length == limit {
			m.Terminated, m.Truncated = false, true
		}
		if m.Truncated = m.Truncated || !m.Terminated && (r.breaksOff(i) || length == limit && !r.watched); m.Truncated || m.Terminated {
			length = 0
		}
	}
}

// checkRules finds the first move that the level cannot give. Other rewards are the
// author's own, if each move always gets the same.
func (r *Replay) checkRules() {
	own := map[[3]int]float64{}
	for i, m := range r.Moves {
		if i > 0 && r.watched && r.Moves[i-1].Terminated && !m.First {
			r.fault(i, WrongRules, "The game had ended, and this move was made with no env.reset(). Stop a game when it is terminated.")
			return
		}
		if r.worlds == nil || i%1024 == 0 && !r.goOn() {
			continue
		}
		if why := r.breach(m); why != "" {
			r.fault(i, WrongRules, why)
			r.suggestLevel()
			return
		}
		o, _ := r.outcome(m, m.Action)
		key := [3]int{m.State, m.Action, m.Next}
		if pays(o, m.Reward) || m.Truncated {
			continue
		} else if before, met := own[key]; met && before != m.Reward || math.IsNaN(m.Reward) {
			r.fault(i, WrongRules, fmt.Sprintf("%s pays %s on reaching state %d, not %s. Rewards of your own would be the same each time.", r.entryName(m), number(o.Reward, 8), m.Next, number(m.Reward, 8)))
			return
		} else if len(own) == 0 {
			r.note(fmt.Sprintf("It has rewards of its own: %s pays %s, where the level pays %s.", r.entryName(m), number(m.Reward, 6), number(o.Reward, 6)))
		}
		own[key] = m.Reward
	}
}

// suggestLevel names the first of Gymnasium's levels that gives all of a trace's first moves.
func (r *Replay) suggestLevel() {
	for _, name := range []string{"lake", "lake-slippery", "lake8", "lake8-slippery", "cliff", "taxi"} {
		level, _ := levels.Builtin(name)
		other := Replay{Trace: Trace{Moves: slices.Clone(r.Moves[:min(len(r.Moves), 2000)])}, worlds: Worlds(level), Judgement: Judgement{Verdict: Pass}}
		if other.measure(); other.Verdict != Pass || len(other.Moves) < fewestMoves*other.actions {
			continue
		}
		if other.findOrder(); !slices.ContainsFunc(other.Moves, func(m Move) bool { _, ok := other.outcome(m, m.Action); return !ok }) {
			if !level.Equal(r.worlds[0].Rules) {
				r.note(fmt.Sprintf("Its moves fit the level %s (%s). If it was made there, check it there.", level.Name, name))
			}
			return
		}
	}
}

func (r *Replay) goOn() bool { return r.pause == nil || r.pause() }

// breach says why the level cannot give a move, or is "" if it can.
func (r *Replay) breach(m Move) string {
	w := r.worlds[0]
	switch o, possible := r.outcome(m, m.Action); {
	case !slices.ContainsFunc(r.worlds, func(w *world.World) bool { return w.Playable(m.State) }):
		return fmt.Sprintf("No move is made from %s. Reset when a game ends, and log the state from before the move.", w.StateLabel(m.State))
	case !w.Legal(m.State, m.Action):
		return r.entryName(m) + " is not legal."
	case !possible:
		return fmt.Sprintf("%s cannot lead to %s. Check the map, and whether it is slippery.", r.entryName(m), w.StateLabel(m.Next))
	case m.Terminated && !o.Terminated:
		return fmt.Sprintf("%s does not end the game in state %d. Running out of moves is truncated, not terminated.", r.entryName(m), m.Next)
	case o.Terminated && !m.Terminated:
		return fmt.Sprintf("%s ends the game in state %d, but terminated is false.", r.entryName(m), m.Next)
	default:
		return ""
	}
}

func (r *Replay) entryName(m Move) string {
	if r.worlds == nil || !r.Fits(m) {
		return fmt.Sprintf("Action %d in state %d", m.Action, m.State)
	}
	return EntryName(r.worlds[0].View, m.State, m.Action)
}

// Fits reports whether a move's states and action are in the table.
func (r *Replay) Fits(m Move) bool {
	return min(m.State, m.Next, m.Action) >= 0 && max(m.State, m.Next) < r.states && m.Action < r.actions
}

// Summary says in a sentence how the trace stands.
func (r *Replay) Summary() string {
	switch moves := words.Plural(len(r.Moves), "move"); {
	case r.Verdict == Pass:
		return r.Rule.Title() + " explains every update, in " + moves + "."
	case r.Verdict == Unclear:
		return "Its rule cannot be told from its " + moves + "."
	case r.FirstWrong == 0:
		return "Its loop has a fault."
	case r.watched:
		return "Move " + words.Count(r.FirstWrong) + " is the first wrong one."
	default:
		return fmt.Sprintf("Move %s, on line %s, is the first wrong one.", words.Count(r.FirstWrong), words.Count(r.Moves[r.FirstWrong-1].Line))
	}
}

// Explain describes a move, counted from 1.
func (r *Replay) Explain(move int) string {
	m, ends, right := r.Moves[move-1], "", ""
	if m.Terminated {
		ends = ", which ends the game"
	}
	if move == r.FirstWrong && !math.IsNaN(r.RightQ) {
		right = ", and should be " + number(r.RightQ, 8)
	}
	return strings.TrimSpace(fmt.Sprintf("%s pays %s and leads to state %d%s. Your value for it is then %s%s.", r.entryName(m), number(m.Reward, 6), m.Next, ends, number(m.Q, 8), right))
}
