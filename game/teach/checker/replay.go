package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// The findings on a trace.
const (
	NoGamma      = "no-gamma"
	NoMinusOld   = "no-minus-old"
	TerminalKept = "terminal-kept"
	SameAction   = "same-action"
	AlphaSwapped = "alpha-swapped"
	WrongRules   = "wrong-rules"
)

// mistakes are the wrong updates that a trace is replayed with.
var mistakes = []Finding{
	{NoGamma, "That is the update with γ left out. Multiply the next state's best value by γ."},
	{NoMinusOld, "That is the update with no “− old Q”. Add α × (target − old Q), not α × target."},
	{TerminalKept, "That is the update with the γ term kept after the game has ended. When terminated is true, the target is the reward alone."},
	{SameAction, "That is the update with the next state's value for the same action. Take its best value: Q[next_state].max()."},
	{AlphaSwapped, "That is the update with α and 1 − α swapped. The old value keeps 1 − α, and the target gets α."},
}

// Settings are what a trace was made with.
type Settings struct{ Alpha, Gamma, Initial float64 }

// Update is the right numbers for one move.
type Update struct{ Old, Next, New float64 }

// Replay is the verdict on a trace.
type Replay struct {
	*Trace
	Settings
	World *world.World
	// FirstWrong counts from 1. It is 0 if every move is right.
	FirstWrong int
	// Updates go as far as the first wrong move, or the one before if it breaks the rules.
	Updates []Update
	// Findings are the mistakes that would give that move, which may be none.
	Findings []Finding
}

// Replay checks each update in turn, and stops at the first wrong one.
func (t *Trace) Replay(w *world.World, settings Settings, pause exact.Pause) *Replay {
	r := &Replay{Trace: t, Settings: settings, World: w}
	right := r.follow("", pause, func(u Update) { r.Updates = append(r.Updates, u) })
	if right == len(t.Moves) {
		return r
	}
	r.FirstWrong = right + 1
	if len(r.Updates) == right {
		r.Findings = []Finding{{WrongRules, breach(w, t.Moves[right])}}
		return r
	}
	// Several mistakes may give one number. The rest of the trace tells them apart.
	longest := r.FirstWrong
	for _, mistake := range mistakes {
		lasts := r.follow(mistake.ID, pause, func(Update) {})
		if lasts > longest {
			longest, r.Findings = lasts, nil
		}
		if lasts == longest {
			r.Findings = append(r.Findings, mistake)
		}
	}
	return r
}

// follow replays the trace with a mistake, or "" for none, and returns how many
// moves agree. It keeps its own values, so printed rounding never adds up.
func (r *Replay) follow(mistake string, pause exact.Pause, each func(Update)) int {
	const float32Error = 0x1p-22 // of an update's few operations
	states, actions := r.World.Size()
	// drift bounds how far a table of float32 may have strayed from q.
	q, drift := learner.NewTable(states, actions, r.Initial), learner.NewTable(states, actions, 0)
	for entry := range states * actions {
		if !r.World.Legal(entry/actions, entry%actions) {
			q.Set(entry/actions, entry%actions, math.Inf(-1)) // the best next value is among the legal moves
		}
	}
	for i, m := range r.Moves {
		if breach(r.World, m) != "" || i%256 == 255 && pause != nil && !pause() {
			return i
		}
		old, next, nextDrift := q.At(m.State, m.Action), q.Max(m.Next), drift.Max(m.Next)
		keep, alpha, gamma := 1-r.Alpha, r.Alpha, r.Gamma
		switch mistake {
		case NoGamma:
			gamma = 1
		case NoMinusOld:
			keep = 1
		case SameAction:
			next = q.At(m.Next, m.Action)
		case AlphaSwapped:
			keep, alpha = alpha, keep
		}
		if m.Terminated && mistake != TerminalKept {
			next, nextDrift = 0, 0
		}
		value := keep*old + alpha*(m.Reward+gamma*next)
		stray := keep*drift.At(m.State, m.Action) + alpha*gamma*nextDrift + float32Error*(math.Abs(old)+alpha*(math.Abs(m.Reward)+math.Abs(next)))
		each(Update{old, next, value})
		const leastFloat32 = 0x1p-126
		if math.IsInf(m.Q, 0) || !(math.Abs(m.Q-value) <= r.rounding(m.Q)+stray+leastFloat32) {
			return i
		}
		q.Set(m.State, m.Action, value)
		drift.Set(m.State, m.Action, stray)
	}
	return len(r.Moves)
}

// breach says why a world cannot give a move, or is "" if it can.
func breach(w *world.World, m Move) string {
	states, actions := w.Size()
	switch {
	case min(m.State, m.Next) < 0 || max(m.State, m.Next) >= states:
		return fmt.Sprintf("It goes from state %d to %d, and this level's states are 0 to %d. Check that it is the same level.", m.State, m.Next, states-1)
	case m.Action < 0 || m.Action >= actions:
		return fmt.Sprintf("Its action is %d, and this level's are 0 to %d.", m.Action, actions-1)
	case !w.Playable(m.State):
		return fmt.Sprintf("No move is made from %s. Reset when a game ends, and log the state from before the move.", w.StateLabel(m.State))
	case !w.Legal(m.State, m.Action):
		return EntryName(w.View, m.State, m.Action) + " is not legal."
	}
	var room [3]exact.Outcome
	outcomes := slices.DeleteFunc(w.AppendOutcomes(room[:0], m.State, m.Action), func(o exact.Outcome) bool { return o.Next != m.Next })
	paid := slices.IndexFunc(outcomes, func(o exact.Outcome) bool {
		return o.Noise > 0 || math.Abs(o.Reward-m.Reward) <= 1e-6*math.Abs(o.Reward)
	})
	if paid >= 0 && outcomes[paid].Terminated == m.Terminated {
		return ""
	}
	move := EntryName(w.View, m.State, m.Action)
	switch {
	case len(outcomes) == 0:
		return fmt.Sprintf("%s cannot lead to %s. Check the map, whether it is slippery, and the order of the actions.", move, w.StateLabel(m.Next))
	case paid < 0:
		return fmt.Sprintf("%s pays %s on reaching state %d, not %s. Check the level's rewards.", move, number(outcomes[0].Reward, 8), m.Next, number(m.Reward, 8))
	case m.Terminated:
		return fmt.Sprintf("%s does not end the game in state %d. Running out of moves is truncated, not terminated, and keeps the γ term.", move, m.Next)
	default:
		return fmt.Sprintf("%s ends the game in state %d, but terminated is false.", move, m.Next)
	}
}

// Verdict says in a sentence where the trace goes wrong.
func (r *Replay) Verdict() string {
	if r.FirstWrong == 0 {
		return "Every update is right, in " + words.Plural(len(r.Moves), "move") + "."
	}
	return fmt.Sprintf("Move %s, on line %s, is the first wrong one.", words.Count(r.FirstWrong), words.Count(r.Moves[r.FirstWrong-1].Line))
}

// Explain describes a move, counted from 1, that keeps the rules: the trace's
// number beside the right one, what happened, and the right update.
func (r *Replay) Explain(move int) []string {
	m, u := r.Moves[move-1], r.Updates[move-1]
	ends := ""
	if m.Terminated {
		ends = ", which ends the game"
	}
	term := func(x float64) string {
		if x < 0 {
			return "(" + number(x, 6) + ")"
		}
		return number(x, 6)
	}
	return []string{
		fmt.Sprintf("Yours is %s, and the right value is %s.", number(m.Q, 8), number(u.New, 8)),
		fmt.Sprintf("%s pays %s and leads to %s%s.", EntryName(r.World.View, m.State, m.Action), number(m.Reward, 6), r.World.StateLabel(m.Next), ends),
		fmt.Sprintf("Q ← %s + %s × (%s + %s × %s − %s)", number(u.Old, 6), term(r.Alpha), number(m.Reward, 6), term(r.Gamma), term(u.Next), term(u.Old)),
	}
}

// Unexplained is what to say of a wrong move with no findings.
const Unexplained = "None of the usual mistakes gives that number. Check α, γ and the starting value, and that the trace has every update from the first."
