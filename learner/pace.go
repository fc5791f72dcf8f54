package learner

import (
	"errors"
	"math"
	"slices"
)

// Pace is a falling α, fixed entry by entry for one stage of training.
type Pace struct {
	// Shares are the entries' shares of Settings.Alpha.
	Shares []float64 `json:"shares"`
	// Visits is how the counts stood when the stage began.
	Visits []int `json:"visits"`
}

const (
	// topShare still averages a few outcomes.
	topShare = 0.3
	// idleUse keeps the share of an unused entry finite.
	idleUse = 0.02
)

// SetPace begins a stage. Until the next, an entry that had the mean number of
// visits in the last stage learns at about the share safe of α, or gamble if
// NoteEnding has marked it. With four times the visits it learns at half that,
// so a busy entry takes a longer average and a quiet one still keeps up.
//
// Each gets at least the share held of what Settings.AlphaHold would give it,
// but never more than 0.3 of α.
func (m *Mind) SetPace(safe, gamble, held float64) {
	if m.Settings.AlphaHold == 0 {
		return // α is constant
	}
	if m.pace.Shares == nil {
		m.pace = Pace{make([]float64, len(m.Visits)), make([]int, len(m.Visits))}
	}
	moves := 1
	for entry, visits := range m.Visits {
		moves += visits - m.pace.Visits[entry]
	}
	for entry, visits := range m.Visits {
		share := safe
		if m.gambles[entry] {
			share = gamble
		}
		use := float64(visits-m.pace.Visits[entry]) * float64(len(m.Visits)) / float64(moves)
		m.pace.Shares[entry] = min(topShare, max(share/math.Sqrt(use+idleUse), held*m.heldShare(entry)))
	}
	copy(m.pace.Visits, m.Visits)
}

// DropPace lets α fall with visits again.
func (m *Mind) DropPace() { m.pace = Pace{} }

// NoteEnding marks the move just learned from as a gamble, if it ended the game
// for less than its entry promised. A gamble's outcomes lie far apart, so it
// needs a much longer average than the moves that only pass values along.
func (m *Mind) NoteEnding(move *Move) {
	if move.Terminated && move.Reward < m.Last.Old {
		m.gambles[move.State*m.Q.actions+move.Action] = true
	}
}

func (p Pace) clone() Pace { return Pace{slices.Clone(p.Shares), slices.Clone(p.Visits)} }

// check reports why a pace could not belong to a mind with these counts.
func (p Pace) check(visits []int) error {
	if p.Shares == nil && p.Visits == nil {
		return nil
	}
	if len(p.Shares) != len(visits) || len(p.Visits) != len(visits) {
		return errors.New("the pace is not the size of the table")
	}
	for entry, share := range p.Shares {
		if !(share >= 0 && share <= 1) || p.Visits[entry] < 0 || p.Visits[entry] > visits[entry] {
			return errors.New("the pace is out of range")
		}
	}
	return nil
}
