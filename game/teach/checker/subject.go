package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// huge stands in for a value that is not finite, or too large to add up.
const huge = 1e100

// subject is a table under examination, and what it shows of how it was made.
type subject struct {
	*Checker
	Table
	q *learner.Table
	// rounding is how far a value may have moved in being printed.
	rounding float64
	whole    bool
	// The values began from startLow to startHigh.
	startLow, startHigh float64
	scratch             []exact.Outcome
}

func (c *Checker) newSubject(table Table) *subject {
	states, actions := c.world.Size()
	s := &subject{Checker: c, Table: table, whole: true, q: learner.NewTable(states, actions, 0)}
	var idle []float64
	places := 0
	for state, row := range table.Rows {
		for action, value := range row {
			if !c.world.Legal(state, action) {
				s.q.Set(state, action, math.Inf(-1))
				continue
			}
			if math.IsNaN(value) {
				value = huge // which argmax picks, as NumPy's picks a NaN
			}
			value = max(-huge, min(value, huge))
			s.q.Set(state, action, value)
			s.whole = s.whole && value == math.Trunc(value)
			for places < mostPlaces && !hasPlaces(value, places) {
				places++
			}
			if !c.world.Playable(state) {
				idle = append(idle, value)
			}
		}
	}
	if places > 0 && places < mostPlaces {
		s.rounding = math.Pow10(-places) / 2
	}
	s.findStart(idle)
	return s
}

// mostPlaces is more decimal places than a print-out has.
const mostPlaces = 10

func hasPlaces(value float64, places int) bool {
	scaled := value * math.Pow10(places)
	return math.Abs(scaled-math.Round(scaled)) <= 1e-12*math.Abs(scaled)
}

// findStart reads the starting values from the rows that no move is made from.
func (s *subject) findStart(idle []float64) {
	switch {
	case s.stated.Initial != nil:
		s.startLow, s.startHigh = *s.stated.Initial, *s.stated.Initial
	case len(idle) > 0:
		// Of a random start these are only a sample, which falls short of each end
		// by about one gap between its values. Ten gaps leave ample room.
		low, high := slices.Min(idle), slices.Max(idle)
		room := 10 * (high - low) / float64(len(idle))
		s.startLow, s.startHigh = low-room, high+room
	}
}

// slack is how far rounding and float32 can put a value from another.
func (s *subject) slack(value float64) float64 { return 2*s.rounding + 1e-5*math.Abs(value) }

// outcomes is good until the next call.
func (s *subject) outcomes(state, action int) []exact.Outcome {
	s.scratch = s.world.AppendOutcomes(s.scratch[:0], state, action)
	return s.scratch
}

// after is the table's value of where an outcome leads.
func (s *subject) after(o exact.Outcome) float64 {
	if o.Terminated {
		return 0
	}
	return s.q.Max(o.Next)
}

// target is the means of the two terms that a move's value settles on: reward + γ × next.
func (s *subject) target(state, action int) (reward, next float64) {
	for _, o := range s.outcomes(state, action) {
		reward, next = reward+o.Chance*o.Reward, next+o.Chance*s.after(o)
	}
	return reward, next
}

// entry is one value of the table.
type entry struct {
	state, action int
	value         float64
}

// entries yields the moves that some game can make.
func (s *subject) entries(yield func(entry) bool) {
	for i, state := range s.world.Reachable() {
		if i%256 == 255 && s.pause != nil && !s.pause() {
			return
		}
		for action, value := range s.q.Row(state) {
			if s.world.Legal(state, action) && !yield(entry{state, action, value}) {
				return
			}
		}
	}
}

func (s *subject) first(holds func(entry) bool) (entry, bool) {
	for e := range s.entries {
		if holds(e) {
			return e, true
		}
	}
	return entry{}, false
}
