package learner

import (
	"errors"
	"math"
)

// savedModel is a planning agent's model as a saved bot holds it, with a row of five
// numbers for each outcome. Named keys would treble a large bot's size.
type savedModel [][5]float64

// The columns of a savedModel.
const (
	entryColumn      = iota // state × actions + action
	nextColumn              // the next state
	terminatedColumn        // 1 if the episode ended, or else 0
	rewardColumn
	weightColumn
)

// save lists the states in the order of their first visits, which load keeps.
func (m *model) save() savedModel {
	saved := make(savedModel, 0, m.size)
	for _, state := range m.visited {
		for action := range m.actions {
			for _, o := range m.outcomesOf(state, action) {
				row := [5]float64{
					entryColumn:  float64(state*m.actions + action),
					nextColumn:   float64(o.next),
					rewardColumn: o.reward,
					weightColumn: o.weight,
				}
				if o.terminated {
					row[terminatedColumn] = 1
				}
				saved = append(saved, row)
			}
		}
	}
	return saved
}

// load fills an empty model from a file's rows.
func (m *model) load(saved savedModel) error {
	for _, row := range saved {
		if !m.isPossible(row) {
			return errors.New("the model holds a move that cannot have happened")
		}
		entry := int(row[entryColumn])
		outcomes := append(m.outcomes[entry], outcome{ //nolint:gocritic // setOutcomes stores it
			next:       int32(row[nextColumn]),
			terminated: row[terminatedColumn] == 1,
			reward:     row[rewardColumn],
			weight:     row[weightColumn],
		})
		m.setOutcomes(entry/m.actions, entry%m.actions, outcomes)
	}
	return nil
}

// isPossible reports whether this model could have saved a row.
func (m *model) isPossible(row [5]float64) bool {
	entries := len(m.outcomes)
	states := entries / m.actions
	inTable := isIndex(row[entryColumn], entries) && isIndex(row[nextColumn], states)
	weightFits := row[weightColumn] >= faintWeight && row[weightColumn] <= MaxCount
	return inTable && weightFits && math.Abs(row[rewardColumn]) <= maxSavedReward
}

// isIndex reports whether a number is a whole one from 0 to length − 1.
func isIndex(number float64, length int) bool {
	return number == math.Trunc(number) && number >= 0 && number < float64(length)
}
