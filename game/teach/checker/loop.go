package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
)

// The findings on a program's loop.
const (
	WrongRules   = "wrong-rules"
	StateStuck   = "state-stuck"
	WrongEntry   = "wrong-entry"
	NoUpdate     = "no-update"
	LastMoveLost = "last-move-lost"
	TableAnew    = "table-anew"
	EpsilonTest  = "epsilon-reversed"
	UnusedAction = "unused-action"
	stuckText    = "The state does not advance: each update goes to the state that the game began in. End the loop's body with state = next_state."
	lastMoveText = "The move that ends a game is never learned from, and that is where the reward is. Update first, and break after."
	noUpdateText = "This move paid, and its value did not change. Check that the update comes before any break and before state = next_state, that the table holds floats and is made only once, and that the result is stored in it."
	anewText     = "The table is made anew for each game, so nothing is remembered. Make it once, before the loop over games."
)

// checkAdvance finds a log whose state stays behind, after most moves that lead elsewhere.
func (r *Replay) checkAdvance() {
	var left, stuck []int
	for i, m := range r.Moves[:min(len(r.Moves)-1, 1000)] {
		if m.Next != m.State && !m.Terminated {
			if left = append(left, i); r.Moves[i+1].State == m.State {
				stuck = append(stuck, i+1)
			}
		}
	}
	if len(stuck) >= fewestMoves && 2*len(stuck) > len(left) {
		r.fault(stuck[0], StateStuck, stuckText)
	}
}

// changes is what moved in a table: entries by their own moves, and others, as sighted.
type changes struct {
	// own and other count them, and away those of either in states where no game began.
	own, other, away int
	// wiped counts the others that went back to their first value, and games those with an own one.
	wiped, games int
	// untried has, for each other one whose move had never been made, the move before it.
	untried []int
}

// findChanges also marks the games in which a watched table stood still.
func (r *Replay) findChanges() (c changes) {
	began, left, tried := make([]bool, r.states), make([]bool, r.states), r.newTable(0)
	q, first := r.newTable(math.NaN()), r.newTable(math.NaN())
	for _, m := range r.Moves {
		began[m.State], left[m.State] = began[m.State] || m.First, true
	}
	sightings, game, before := r.Sightings, 0, 0
	for i, m := range r.Moves {
		for ; len(sightings) > 0 && sightings[0].Before <= i; sightings = sightings[1:] {
			s := sightings[0]
			if math.IsNaN(q[s.State][s.Action]) {
				first[s.State][s.Action] = s.Q
			} else if left[s.State] { // some set the row of a game's end by hand
				c.other, c.away, c.wiped = c.other+1, c.away+count(!began[s.State]), c.wiped+count(s.Q == first[s.State][s.Action])
				if tried[s.State][s.Action] == 0 {
					c.untried = append(c.untried, max(0, i-1))
				}
			}
			q[s.State][s.Action] = s.Q
		}
		old := &q[m.State][m.Action]
		if *old != m.Q && (m.Q != 0 || !math.IsNaN(*old)) {
			c.own, c.away = c.own+1, c.away+count(!began[m.State])
		}
		*old, tried[m.State][m.Action] = m.Q, 1
		if i+1 == len(r.Moves) || r.Moves[i+1].First {
			for c.games += count(c.own > before); game <= i; game++ {
				r.Moves[game].idle = r.watched && c.own == before
			}
			before = c.own
		}
	}
	return c
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// firstPaid returns the first move whose reward is not in its entry already, or −1.
func (r *Replay) firstPaid() int {
	return slices.IndexFunc(r.Moves, func(m Move) bool { return m.Reward != 0 && m.Reward != m.Q })
}

// checkEntries looks at which entries change.
func (r *Replay) checkEntries() {
	c := r.findChanges()
	paid := r.firstPaid()
	second := 1 + slices.IndexFunc(r.Moves[1:], func(m Move) bool { return m.First })
	switch {
	case c.wiped >= fewestMoves && 2*c.wiped > max(c.other, c.games):
		r.fail(TableAnew, anewText)
	case c.other > 0 && c.away == 0:
		r.fail(StateStuck, stuckText)
	case len(c.untried) > 0:
		r.fault(c.untried[0], WrongEntry, "By this move, an entry has changed whose move was never made. Update only Q[state, action], with the state from before the move, and see that no two states share a row.")
	case c.own+c.other == 0 && paid >= 0:
		r.fault(paid, NoUpdate, noUpdateText)
	case r.watched && c.games == 1 && !r.Moves[0].idle && second > 0 && slices.ContainsFunc(r.Moves[second:], func(m Move) bool { return m.Reward != 0 && m.Q == 0 }):
		r.fault(second, TableAnew, "The table changes only in the first game. If you make a new one for each game, make it once instead, before the loop.")
	case c.other > 0:
		r.others = float64(c.other) / float64(c.own)
		r.note("Entries change that belong to other moves, as they do with planning or traces.")
	}
}

// checkEnds finds a log in which no game ends, though they break off at all sorts of lengths.
func (r *Replay) checkEnds() {
	if len(r.cutLengths()) < fewestMoves*2 || r.watched || slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Terminated }) {
		return
	}
	r.fault(slices.IndexFunc(r.Moves, func(m Move) bool { return m.Truncated }), LastMoveLost, "No game ends in this log: each breaks off a move early. "+lastMoveText)
}

// picks counts some choices that were not a best move, and how many chance alone would give.
type picks struct{ others, byChance float64 }

// epsilon is the chance of a random move that gives so many, and its standard error.
func (p picks) epsilon() (value, err float64) {
	value = p.others / p.byChance
	return value, math.Sqrt(max(value*(1-0.7*value), 0.01) / p.byChance)
}

// checkChoices compares how often the first and the last of its choices are not the best.
func (r *Replay) checkChoices() {
	// With fewer choices than this, a chance is not known to within a tenth.
	const fewestChoices = 300
	var all []picks
	used, others := make([]int, r.actions), 0
	// A move that is never made in a state may be one that the program rules out.
	made := r.newTable(0)
	for _, m := range r.Moves {
		made[m.State][m.Action] = 1
	}
	trained := r.trained()
	for i, q := range r.tables(r.Right.initial, false) {
		m, best, worse, open := r.Moves[i], math.Inf(-1), 0, 0
		row := q[m.State]
		for action, value := range row {
			if made[m.State][action] > 0 {
				best, open = max(best, value), open+1
			}
		}
		for action, value := range row {
			worse += count(made[m.State][action] > 0 && value < best)
		}
		if used[m.Action]++; i < trained && worse > 0 {
			all, others = append(all, picks{float64(count(row[m.Action] < best)), float64(worse) / float64(open)}), others+count(row[m.Action] < best)
		}
	}
	if len(all) < fewestChoices {
		return
	}
	var thirds [3]picks
	for i, p := range all {
		third := &thirds[3*i/len(all)]
		third.others, third.byChance = third.others+p.others, third.byChance+p.byChance
	}
	early, earlyErr := thirds[0].epsilon()
	late, lateErr := thirds[2].epsilon()
	const fix = " Explore if random() < ε, and otherwise take the argmax."
	switch noise, unused := 3*math.Hypot(earlyErr, lateErr), slices.Index(used, 0); {
	case late > 1+noise:
		r.fail(EpsilonTest, "It avoids its best move more often than chance would."+fix)
	case late > 0.5 && late > early+noise+0.1:
		r.fail(EpsilonTest, fmt.Sprintf("It explores more as it goes on: %s of its first choices, and %s of its last. The test of ε may be reversed.", words.Percent(early), words.Percent(min(1, late)))+fix)
	// A steady ε of 0.8 to 0.95 is what the usual 0.2 to 0.05 become.
	case late > 0.75 && max(early, late) < 0.97 && early-late < noise && max(early, late)+noise < 1:
		r.fail(EpsilonTest, fmt.Sprintf("About %s of its choices are random, from first to last. Unless you meant that, the test of ε is reversed.", words.Percent(late))+fix)
	case unused >= 0 && r.worlds != nil && others > fewestChoices && r.worlds[0].Legal(r.Moves[0].State, unused):
		r.fail(UnusedAction, fmt.Sprintf("It explores, but never once takes action %d. Check the range that random actions are drawn from.", unused))
	case late > 0.9:
		r.note("Its moves are random to the last. Q-learning learns even so, but if you meant ε to fall, it does not.")
	}
}

// trained returns how many moves come before the last games, in which a watched table stood still.
func (r *Replay) trained() int {
	moves := len(r.Moves)
	for moves > 0 && r.Moves[moves-1].idle {
		moves--
	}
	return moves
}

// checkStale finds a program that has gone on with another table. Unlike a test, its last
// games explore, and unlike settled values, they had something to teach.
func (r *Replay) checkStale() {
	const fewestLost = 100
	trained, lost := r.trained(), 0
	if trained == 0 || trained == len(r.Moves) || r.Rule == nil {
		return
	}
	for i, q := range r.tables(r.Right.initial, false) {
		m := r.Moves[i]
		old, target := q[m.State][m.Action], m.Reward+r.Right.Gamma*slices.Max(q[m.Next])*float64(count(!m.Terminated))
		lost += count(i >= trained && old < slices.Max(q[m.State]) && math.Abs(target-old) > 0.01*math.Abs(target))
	}
	if lost >= fewestLost {
		if r.Verdict == Pass {
			r.Verdict = Unclear
		}
		r.note("The watched table has not changed in its last " + words.Plural(len(r.Moves)-trained, "move") + ", and all of this is about the moves before. If you have made a new table, make a new Watch for it.")
	}
}
