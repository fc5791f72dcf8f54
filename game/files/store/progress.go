package store

// This file keeps what a player has achieved on each level: stars, a best score, and the cells
// found under fog. All only grow, so the work of two windows that share a storage merges with no
// conflict. A change waits in s.pending, by the level's ID, until Flush writes it.

// starsRecord is the stored form of a level's stars.
type starsRecord struct {
	Stars int `json:"stars"`
}

// Stars returns the most stars earned on a level.
func (s *Store) Stars(id string) int {
	record, _ := readJSON[starsRecord](s, starsKey(id)) // one that cannot be read shows no stars
	return max(record.Stars, s.pending.Stars[id])
}

// AwardStars records stars, unless more have been earned already.
func (s *Store) AwardStars(id string, stars int) {
	s.pending.Stars[id] = max(stars, s.pending.Stars[id])
}

func (s *Store) flushStars() error {
	return flushEach(s.pending.Stars, func(id string, stars int) error {
		return changeJSON(s, starsKey(id), func(record *starsRecord) {
			record.Stars = max(record.Stars, stars)
		})
	})
}

// bestRecord is the stored form of a best score. Score is nil until there is one.
type bestRecord struct {
	Score *float64 `json:"score"`
}

func (r *bestRecord) raise(score float64) {
	if r.Score == nil || score > *r.Score {
		r.Score = &score
	}
}

// BestScore returns a person's best score in a game. With ok false they have none.
func (s *Store) BestScore(id string) (score float64, ok bool) {
	record, _ := readJSON[bestRecord](s, bestKey(id)) // one that cannot be read shows no score
	if pending, ok := s.pending.BestScores[id]; ok {
		record.raise(pending)
	}
	if record.Score == nil {
		return 0, false
	}
	return *record.Score, true
}

// RecordScore records a score, unless there is a better one already.
func (s *Store) RecordScore(id string, score float64) {
	pending, ok := s.pending.BestScores[id]
	if !ok || score > pending {
		s.pending.BestScores[id] = score
	}
}

func (s *Store) flushBestScores() error {
	return flushEach(s.pending.BestScores, func(id string, score float64) error {
		return changeJSON(s, bestKey(id), func(record *bestRecord) { record.raise(score) })
	})
}

// Fog is what the player has seen of a map that begins hidden.
type Fog struct {
	// Seen lists the cells that have been found, in ascending order.
	Seen []int `json:"seen"`
	// Revealed is whether the whole map has ever been shown.
	Revealed bool `json:"revealed"`
	// Lifted is whether the whole map is shown now.
	Lifted bool `json:"lifted"`
}

// merge takes in a later record. What has been seen stays seen. Only Lifted can go back, and
// there the later record wins.
func (f *Fog) merge(later Fog) {
	f.Seen = sortedUnique(f.Seen, later.Seen)
	f.Revealed = f.Revealed || later.Revealed
	f.Lifted = later.Lifted
}

// Fog returns what has been seen of a level.
func (s *Store) Fog(id string) Fog {
	fog, _ := readJSON[Fog](s, fogKey(id)) // one that cannot be read shows nothing as seen
	if pending, ok := s.pending.Fog[id]; ok {
		fog.merge(pending)
	}
	return fog
}

// PutFog adds to what has been seen of a level.
func (s *Store) PutFog(id string, fog Fog) {
	pending := s.pending.Fog[id]
	pending.merge(fog)
	s.pending.Fog[id] = pending
}

func (s *Store) flushFog() error {
	return flushEach(s.pending.Fog, func(id string, pending Fog) error {
		return changeJSON(s, fogKey(id), func(stored *Fog) { stored.merge(pending) })
	})
}
