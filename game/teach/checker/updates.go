package checker

import (
	"iter"
	"math"
	"slices"
)

// next is a value that an update might count on.
type next int

const (
	best next = iota
	// allowed is the best among moves that do something, as Taxi's action_mask has them.
	allowed
	chosen
	worst
	same
	// own is the best of the state that the move was made from.
	own
	// index is the best action's number.
	index
	floored
	// total is the sum of the row.
	total
)

// reading is one way to take a trace: what its table began as, and what its updates use.
type reading struct {
	// initial is NaN for values that are not known until they are logged.
	initial float64
	next    next
	// kept counts on a next value after the game's end, and late on the reward before.
	kept, late bool
	// anew wipes the table for each game, and lost skips a game's last move.
	anew, lost bool
}

// update is the numbers of one move under a reading.
type update struct {
	move                    int
	reward, next, mean, old float64
	change                  float64
	// slack is twice as far as printing and float32 can put change from its exact value,
	// which leaves room for the error of a fit.
	slack float64
}

func (r *Replay) newTable(value float64) [][]float64 {
	return slices.Collect(slices.Chunk(slices.Repeat([]float64{value}, r.states*r.actions), r.actions))
}

// tables yields each move's index, with the author's table as it was before that move.
func (r *Replay) tables(initial float64, anew bool) iter.Seq2[int, [][]float64] {
	return func(yield func(int, [][]float64) bool) {
		q, sightings, game := r.newTable(initial), r.Sightings, 0
		for i, m := range r.Moves {
			for ; anew && m.First && game < i; game++ {
				q[r.Moves[game].State][r.Moves[game].Action] = initial
			}
			for ; len(sightings) > 0 && sightings[0].Before <= i; sightings = sightings[1:] {
				q[sightings[0].State][sightings[0].Action] = sightings[0].Q
			}
			if i%4096 == 0 && !r.goOn() || !yield(i, q) {
				return
			}
			q[m.State][m.Action] = m.Q
		}
	}
}

// TableAfter returns the author's table after so many moves, as far as it is known.
func (r *Replay) TableAfter(moves int) [][]float64 {
	q := r.newTable(r.Right.Initial())
	for _, s := range r.Sightings {
		if s.Before < moves && r.Fits(Move{State: s.State, Action: s.Action}) {
			q[s.State][s.Action] = s.Q
		}
	}
	for _, m := range r.Moves[:moves] {
		if r.Fits(m) {
			q[m.State][m.Action] = m.Q
		}
	}
	return q
}

// updates returns up to so many that tell something. It leaves out a move that a step limit
// cuts short, as programs differ on whether that ends the game, and neither is a fault.
func (r *Replay) updates(how reading, most int) (all []update) {
	for i, q := range r.tables(how.initial, how.anew) {
		m := r.Moves[i]
		u := update{move: i, reward: m.Reward, old: q[m.State][m.Action]}
		if how.late {
			u.reward = 0
			if !m.First {
				u.reward = r.Moves[i-1].Reward
			}
		}
		if !m.Terminated || how.kept {
			u.next, u.mean = r.nextValue(how.next, i, q), meanOf(q[m.Next])
		}
		if u.change = m.Q - u.old; how.lost && m.Terminated {
			u.reward = u.old
		}
		size := math.Abs(u.old) + math.Abs(u.next) + math.Abs(u.reward) + math.Abs(m.Q)
		const float32Error, leastFloat32 = 0x1p-21, 0x1p-126
		u.slack = 2*(r.rounding(m.Q)+r.rounding(u.old)+r.rounding(u.next)) + float32Error*size + leastFloat32
		if size > 1e30 && m.Q == m.Q && len(all) >= fewestMoves || len(all) == most { // values that have run away tell no more
			break
		}
		if size != 0 && !m.idle && !m.Truncated && !math.IsNaN(u.old+u.next) {
			all = append(all, u)
		}
	}
	return all
}

// rounding is how far printing may have moved a value.
func (t *Trace) rounding(q float64) float64 {
	if t.Digits > 9 {
		return math.Pow10(-t.Places) // float32's allowance is wider
	}
	return max(math.Pow10(-t.Places), math.Pow10(int(math.Floor(math.Log10(math.Abs(q)+1e-300)))+1-t.Digits)) / 2
}

func meanOf(row []float64) (sum float64) {
	for _, value := range row {
		sum += value
	}
	return sum / float64(len(row))
}

func (r *Replay) nextValue(kind next, i int, q [][]float64) float64 {
	m := r.Moves[i]
	switch row := q[m.Next]; kind {
	case allowed:
		top := math.Inf(-1)
		for action, value := range row {
			if r.worlds == nil || !barred(r.worlds[0], m.Next, action) {
				top = max(top, value)
			}
		}
		return top
	case chosen:
		if m.Terminated {
			return slices.Max(row) // which move it drew there is not logged
		} else if i+1 == len(r.Moves) || r.Moves[i+1].First {
			return math.NaN()
		}
		return row[r.Moves[i+1].Action]
	case worst:
		return slices.Min(row)
	case same:
		return row[m.Action]
	case own:
		return slices.Max(q[m.State])
	case index:
		return float64(slices.Index(row, slices.Max(row))) + 0*slices.Max(row) // and NaN if the row is not known
	case floored:
		return max(0, slices.Max(row))
	case total:
		return meanOf(row) * float64(len(row))
	default:
		return slices.Max(row)
	}
}
