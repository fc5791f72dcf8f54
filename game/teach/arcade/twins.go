package arcade

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// This file looks for twins: two moments that share a row, where no one move will do for both.

const (
	// searchSteps is the budget of one search, which is about a tenth of a second in the terminal.
	searchSteps = 1_500_000
	// earlySteps is how much of each episode is searched for a twin. Later moments cost more to replay.
	earlySteps = 200
	// mostCandidates is how many moments of one row are tried, before the search moves on to another.
	mostCandidates = 150
	// enoughPairs is how many are found before the clearest of them is chosen.
	enoughPairs = 6
)

// need is a moment, and the actions that will do there.
type need struct {
	moment
	actions actionSet
}

// conflicts reports whether two moments share a row, though no action will do for both.
func (n need) conflicts(other need) bool {
	bothProved := n.actions != 0 && other.actions != 0
	return bothProved && n.state() == other.state() && n.actions&other.actions == 0
}

func (n need) twin() Twin {
	return Twin{Simulation: n.replay(), State: n.state(), Action: bits.TrailingZeros(uint(n.actions))}
}

// twinSearch is one search through a crowd's test games.
type twinSearch struct {
	lookahead
	// episodes has the shortest first, as those are the quickest to replay.
	episodes []*episode
	// needs are the moments that have been found to need some actions and not others.
	needs []need
	pairs [][2]need
}

func (q *inquiry) newTwinSearch() *twinSearch {
	s := &twinSearch{lookahead: lookahead{actions: q.result.Typical.Mind.Q.Actions(), stepsLeft: searchSteps, pause: q.pause}}
	for _, report := range q.reports {
		s.episodes = append(s.episodes, report.episode)
	}
	slices.SortStableFunc(s.episodes, func(a, b *episode) int { return cmp.Compare(len(a.states), len(b.states)) })
	return s
}

func (s *twinSearch) finished() bool { return s.exhausted() || len(s.pairs) >= enoughPairs }

// add keeps a need, and pairs it with the first that it conflicts with.
func (s *twinSearch) add(n need) {
	if n.actions == 0 || bits.OnesCount(uint(n.actions)) == s.actions {
		return
	}
	other := slices.IndexFunc(s.needs, n.conflicts)
	if other >= 0 {
		s.pairs = append(s.pairs, [2]need{s.needs[other], n})
	}
	s.needs = append(s.needs, n)
}

// findScoring looks for twins in which different moves score.
func (s *twinSearch) findScoring() {
	for step := range earlySteps {
		for _, e := range s.episodes {
			if s.finished() {
				return
			}
			if step < len(e.states) {
				m := moment{episode: e, step: step}
				s.add(need{moment: m, actions: s.scoring(m)})
			}
		}
	}
}

// findSurviving looks for twins in which different moves are fatal. One of the two is the moment
// at which a game was really lost.
func (s *twinSearch) findSurviving() {
	searchedRows := map[int]bool{}
	for _, e := range s.episodes {
		if s.finished() {
			return
		}
		mistake, found := s.lastChance(e)
		if !found {
			continue
		}
		s.add(mistake)
		if !searchedRows[mistake.state()] {
			searchedRows[mistake.state()] = true
			s.searchRow(mistake)
		}
	}
}

// lastChance finds the last moment at which another move would have saved a lost game.
func (s *twinSearch) lastChance(e *episode) (mistake need, found bool) {
	if !e.lost {
		return need{}, false
	}
	last := len(e.states) - 1
	for step := last; step >= 0 && step > last-horizon; step-- {
		m := moment{episode: e, step: step}
		actions := s.surviving(m)
		if actions != 0 {
			return need{moment: m, actions: actions}, !actions.has(e.actions[step])
		}
	}
	return need{}, false
}

// searchRow tries moments that share a mistake's row, until one conflicts with it.
func (s *twinSearch) searchRow(mistake need) {
	var candidates []moment
	for _, e := range s.episodes {
		for step, state := range e.states[:min(len(e.states), earlySteps)] {
			if state == mistake.state() {
				candidates = append(candidates, moment{episode: e, step: step})
			}
		}
	}
	stride := len(candidates)/mostCandidates + 1
	for i := 0; i < len(candidates) && !s.finished(); i += stride {
		n := need{moment: candidates[i], actions: s.surviving(candidates[i])}
		if n.conflicts(mistake) {
			s.pairs = append(s.pairs, [2]need{mistake, n})
			return
		}
	}
}

// clearest returns the pair that has been found whose moments differ most.
func (s *twinSearch) clearest(senses []world.Sense) (twins [2]Twin, found bool) {
	most := -1.0
	for _, pair := range s.pairs {
		these := [2]Twin{pair[0].twin(), pair[1].twin()}
		gap := difference(these, senses)
		if gap > most {
			most = gap
			twins = these
		}
	}
	return twins, len(s.pairs) > 0
}

// difference adds up how far apart two moments are in each of a world's senses, from 0 to 1 a sense.
func difference(twins [2]Twin, senses []world.Sense) float64 {
	first := world.EpisodeOf(twins[0].Simulation)
	second := world.EpisodeOf(twins[1].Simulation)
	sum := 0.0
	for i, sense := range senses {
		apart := math.Abs(first.Read(i) - second.Read(i))
		if sense.IsRange() {
			apart /= sense.High - sense.Low
		}
		sum += min(apart, 1)
	}
	return sum
}
