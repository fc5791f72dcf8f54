package checker

import (
	"errors"
	"fmt"
	"iter"
	"math"
)

// This file gathers the lines of a trace into stretches, which are short enough to hold in memory.

// Stretch is some moves in a row, and what was seen of the table meanwhile.
type Stretch struct {
	// Offset is how many moves of the trace came before these.
	Offset int
	// Moves has at least one.
	Moves []Move
	// Sightings are in order of time.
	Sightings []Sighting
	// start is the table before the first of these moves, with NaN for a value that had not been
	// seen by then. It lacks the rows and columns of states and actions that were met only later.
	start [][]float64
}

// Move is one step of the author's program, and the update that followed. Its fields are those
// of a [Line], with the states and the action numbered.
type Move struct {
	// Line is where the move is in the file.
	Line int

	State, Action, Next int
	Reward              float64
	Q                   float64

	Terminated, Truncated, First bool
	// frozen is whether a watched table stood still throughout this move's episode,
	// as it does when a program tests what it has learned.
	frozen bool
}

// Sighting is a value that Watch saw in an entry other than that of the move just
// made. It is the entry's initial value, or a change that no move of its own explains.
type Sighting struct {
	// Before is how many moves of the whole trace had been made.
	Before int
	State  int
	Action int
	Q      float64
}

// stretchLines is how many lines make a stretch, which then goes on to the end of its episode, or
// to twice this length. That takes some tens of megabytes to check.
const stretchLines = 200_000

// ErrNoMoves is returned for a trace that has no move to check.
var ErrNoMoves = errors.New("the trace has a header, but no moves")

// stretches yields the lines of a trace as stretches, and counts its moves and episodes.
func (r *Replay) stretches(lines iter.Seq2[Line, error]) iter.Seq2[Stretch, error] {
	return func(yield func(Stretch, error) bool) {
		var stretch Stretch
		var previous Move
		lastDigits := 0
		for line, err := range lines {
			if r.stoppedAt(line.Number) {
				return
			}
			if err != nil {
				yield(Stretch{}, err)
				return
			}
			move, err := r.numbered(line)
			if err != nil {
				yield(Stretch{}, &LineError{Line: line.Number, Err: err})
				return
			}
			if !line.IsMove {
				stretch.Sightings = append(stretch.Sightings, Sighting{Before: r.MoveCount, State: move.State, Action: move.Action, Q: move.Q})
				continue
			}

			if r.MoveCount == 0 {
				r.watched = move.First // a printed log does not mark first moves
			}
			beginsEpisode := r.MoveCount == 0 || !continues(previous, move)
			if stretch.isFull(beginsEpisode) {
				// Only this line shows that the episode before it was cut short.
				stretch.Moves[len(stretch.Moves)-1].Truncated = beginsEpisode && !previous.Terminated
				if !yield(stretch, nil) {
					return
				}
				stretch = Stretch{Offset: r.MoveCount}
			}
			stretch.Moves = append(stretch.Moves, move)
			previous = move
			lastDigits = line.Digits
			r.MoveCount++
			if beginsEpisode {
				r.GameCount++
			}
		}
		if r.MoveCount == 0 {
			yield(Stretch{}, ErrNoMoves)
			return
		}
		// A program that was stopped may have left its last number half written, so that is no evidence.
		if !r.watched && r.printed.digits > float32Digits && lastDigits <= float32Digits {
			stretch.Moves[len(stretch.Moves)-1].Truncated = true
		}
		yield(stretch, nil)
	}
}

// LineError says that a line names what the table or the level cannot have.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// continues reports whether a move is in the same episode as the one before it.
func continues(previous, move Move) bool {
	return !previous.Terminated && !previous.Truncated && !move.First && move.State == previous.Next
}

// isFull reports whether the next move belongs in a new stretch.
func (s *Stretch) isFull(beginsEpisode bool) bool {
	lines := len(s.Moves) + len(s.Sightings)
	isLongEnough := lines >= 2*stretchLines || (lines >= stretchLines && beginsEpisode)
	return isLongEnough && len(s.Moves) > 0
}

// endsEpisode reports whether the move at an index is the last of its episode in the stretch.
func (s *Stretch) endsEpisode(index int) bool {
	return index+1 == len(s.Moves) || s.Moves[index+1].First
}

// firstMoves returns up to so many moves from the start of the stretch.
func (s *Stretch) firstMoves(count int) []Move {
	return s.Moves[:min(count, len(s.Moves))]
}

// numbered returns a line as a move, and notes how finely its value is printed.
func (r *Replay) numbered(line Line) (Move, error) {
	r.printed.places = max(r.printed.places, line.Places)
	r.printed.digits = max(r.printed.digits, line.Digits)
	if line.Digits > float32Digits && float64(float32(line.Q)) != line.Q {
		r.printed.beyondFloat32 = true
	}
	move := Move{
		Line:       line.Number,
		Reward:     line.Reward,
		Q:          line.Q,
		Terminated: line.Terminated,
		Truncated:  line.Truncated,
		First:      line.First,
	}
	var err error
	move.State, err = r.stateNames.number(line.State)
	if err != nil {
		return Move{}, err
	}
	move.Action, err = r.actionNames.number(line.Action)
	if err != nil {
		return Move{}, err
	}
	if line.IsMove {
		move.Next, err = r.stateNames.number(line.Next)
	}
	if err == nil && len(r.stateNames.names)*len(r.actionNames.names) > maxEntries {
		err = errTooManyEntries
	}
	return move, err
}

// precision is the most decimal places, and the most significant digits, that any value was printed
// with. They bound the rounding in a log, which one value cannot show: 0.5 may be exact.
type precision struct {
	places, digits int
	// beyondFloat32 is whether any value has more digits than a float32 holds.
	beyondFloat32 bool
}

// float32Digits are enough to write any float32 exactly.
const float32Digits = 9

// sharpness returns how much less rounding there really is than an update's tolerance allows for.
// That is little if the table may be of float32.
func (p precision) sharpness() float64 {
	if p.beyondFloat32 {
		return 0x1p-20 // which leaves float64 nine of its 29 further bits to lose
	}
	return 1
}

// coarsestPrinting is assumed at the least, so that a few short exact numbers, such as 0.1, do not
// pass for coarse rounding.
var coarsestPrinting = precision{places: 2, digits: 3}

// errorIn returns how far printing may have moved a value: half a unit in the last
// place. The author may have fixed the decimal places or the significant digits, so it
// takes whichever is coarser for this value.
func (p precision) errorIn(value float64) float64 {
	lastPlace := math.Pow10(-p.places)
	if p.digits > float32Digits {
		return lastPlace // rounding to so many digits is within float32Error, in updates
	}
	const tiny = 1e-300 // 0 has no logarithm
	exponent := int(math.Floor(math.Log10(math.Abs(value) + tiny)))
	lastDigit := math.Pow10(exponent + 1 - p.digits)
	return max(lastPlace, lastDigit) / 2
}
