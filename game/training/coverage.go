package training

// FewTries is the most moves from a row that count as hardly trying it. At the usual α of 0.1 a
// value needs about ten tries to come most of the way to its target.
const FewTries = 10

// Coverage is how much of a table has been tried.
type Coverage struct {
	Rows int
	// Tried counts the rows that a move has been learned from.
	Tried int
	// Hardly counts those among them with no more than [FewTries] moves.
	Hardly int
}

// Untried returns how many rows no move has been learned from.
func (c Coverage) Untried() int { return c.Rows - c.Tried }

// Coverage counts the rows that the bot has tried. It reads the whole table.
func (r *Run) Coverage() Coverage {
	now := Snapshot{Q: r.Mind.Q, Visits: r.Mind.Visits}
	return now.Coverage()
}

// Coverage counts the rows that had been tried. It reads the whole table.
func (s *Snapshot) Coverage() Coverage {
	coverage := Coverage{Rows: s.Q.States()}
	actions := s.Q.Actions()
	for first := 0; first < len(s.Visits); first += actions {
		tries := 0
		for _, visits := range s.Visits[first : first+actions] {
			tries += visits
		}
		if tries == 0 {
			continue
		}
		coverage.Tried++
		if tries <= FewTries {
			coverage.Hardly++
		}
	}
	return coverage
}
