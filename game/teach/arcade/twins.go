package arcade

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// This file looks for twins: two moments that share a row, where no one move will do for both.

const (
	// searchSteps is the budget of one search, which is about a twentieth of a second in the terminal.
	searchSteps = 700_000
	// earlySteps is how much of each episode is searched for a twin. Later moments cost more to replay.
	earlySteps = 200
	// mostCandidates is how many moments of one row are tried, before the search moves on to another.
	mostCandidates = 300
	// enoughNeeds is how many moments are kept. The work of comparing them grows with its square.
	enoughNeeds = 300
)

// need is a moment, and the actions that will do there.
type need struct {
	moment
	actions actionSet
	// readings has one for each of the world's senses.
	readings []float64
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
	// senses is how many the world has.
	senses int
}

func (q *inquiry) newTwinSearch() *twinSearch {
	s := &twinSearch{lookahead: lookahead{actions: q.result.Typical.Mind.Q.Actions(), stepsLeft: searchSteps, pause: q.pause}}
	s.senses = len(q.challenge.Level.SenseList())
	for _, report := range q.reports {
		s.episodes = append(s.episodes, report.episode)
	}
	slices.SortStableFunc(s.episodes, func(a, b *episode) int { return cmp.Compare(len(a.states), len(b.states)) })
	return s
}

func (s *twinSearch) finished() bool { return s.exhausted() || len(s.needs) >= enoughNeeds }

// add keeps a need, unless every action will do there, or none.
func (s *twinSearch) add(n need) {
	if n.actions == 0 || n.actions.size() == s.actions {
		return
	}
	game := world.EpisodeOf(s.replay(n.moment, nil))
	for sense := range s.senses {
		n.readings = append(n.readings, game.Read(sense))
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

// findSurviving looks for twins in which different moves are fatal. It searches the rows in which
// games were really lost, and first those that lost the most.
func (s *twinSearch) findSurviving() {
	losses := map[int]int{}
	for _, e := range s.episodes {
		if s.stepsLeft < searchSteps/2 { // the other half is for the rows
			break
		}
		mistake, found := s.lastChance(e)
		if found {
			s.add(mistake)
			losses[mistake.state()]++
		}
	}
	rows := slices.Sorted(maps.Keys(losses))
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(losses[b], losses[a]) })
	for _, row := range rows {
		s.searchRow(row)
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

// searchRow tries an even sample of the moments that have a row.
func (s *twinSearch) searchRow(row int) {
	var candidates []moment
	for _, e := range s.episodes {
		for step, state := range e.states[:min(len(e.states), earlySteps)] {
			if state == row {
				candidates = append(candidates, moment{episode: e, step: step})
			}
		}
	}
	stride := len(candidates)/mostCandidates + 1
	for i := 0; i < len(candidates) && !s.finished(); i += stride {
		s.add(need{moment: candidates[i], actions: s.surviving(candidates[i])})
	}
}
