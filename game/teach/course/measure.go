package course

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// bots is how many seeds judge a setup. They are always the same ones, so a
// verdict owes nothing to the player's luck.
const bots = 30

// measure works facts out, each slow part once.
type measure struct {
	*Play
	pause exact.Pause
	err   error

	solution *solution
	mean     *usual
}

// measure adds some facts to the step's sheet.
func (p *Play) measure(names []string, pause exact.Pause) (*measure, error) {
	m := &measure{Play: p, pause: pause}
	for _, name := range names {
		if f, ok := factNamed(name); ok {
			if value := f.of(m); m.err == nil {
				p.sheet[name] = value
			}
		}
	}
	return m, m.err
}

// handOn lists the facts of this step that the next one looks back at.
func (p *Play) handOn() (names []string) {
	if p.Index+1 < len(p.Lesson.Steps) {
		next := p.Lesson.Steps[p.Index+1]
		for _, name := range slices.Concat(next.openingFacts(), next.closingFacts()) {
			if plain, earlier := strings.CutPrefix(name, before); earlier {
				names = append(names, plain)
			}
		}
	}
	return names
}

// way is where a policy leads from the first start, if no move slips.
type way struct {
	cells []int
	// prize is what the move that ends it pays, and won is 1 if that wins. edge
	// counts the cells after the start that are beside a hole or a cliff.
	prize, won, edge float64
}

func wayOf(w *world.World, policy []int) way {
	route := coach.Follow(w, w.Starts()[0], func(state int) int { return policy[state] })
	found := way{cells: route.Cells}
	for _, state := range route.States[1:] {
		if besideDanger(w, w.CellOf(state)) {
			found.edge++
		}
	}
	if route.Last.Terminated {
		found.prize = route.Last.Reward
	}
	if route.Last.Won {
		found.won = 1
	}
	return found
}

func besideDanger(w *world.World, cell int) bool {
	for direction := range world.Actions {
		if next, ok := w.Neighbour(cell, direction); ok && slices.Contains([]world.Kind{world.KindHole, world.KindCliff}, w.Look(next, 0).Kind) {
			return true
		}
	}
	return false
}

// solution is what the true values choose.
type solution struct {
	way
	start float64
	score exact.Score
}

func (m *measure) solved() *solution {
	if m.solution == nil {
		m.solution = &solution{}
		if t := m.truth(m.Run); t != nil {
			m.solution = &solution{wayOf(t.World, t.Policy), t.Q.Max(t.World.Starts()[0]), t.Score}
		}
	}
	return m.solution
}

func (m *measure) truth(run *training.Run) *coach.TrueValues {
	truth, err := coach.FindTrueValues(run.World, run.Mind.Settings.Gamma, m.pause)
	m.err = cmp.Or(m.err, err)
	return truth
}

func (m *measure) perfect() (score exact.Score) {
	perfect, err := coach.FindPerfectPlay(m.Run.World, m.pause)
	if m.err = cmp.Or(m.err, err); err == nil {
		score = perfect.Score
	}
	return score
}

// usual is the mean over many new bots, each trained for the step's games.
type usual struct{ learned, finish, won, earned, err float64 }

func (m *measure) usual() *usual {
	if m.mean != nil {
		return m.mean
	}
	m.mean = &usual{}
	crowd, err := m.setup.crowd(bots)
	var each []usual
	if err == nil {
		each, err = training.Measure(crowd, m.pause, m.trial(max(1, m.Step().Train)))
	}
	m.err = cmp.Or(m.err, err)
	for _, u := range each {
		*m.mean = usual{m.mean.learned + u.learned/bots, m.mean.finish + u.finish/bots, m.mean.won + u.won/bots, m.mean.earned + u.earned/bots, m.mean.err + u.err/bots}
	}
	return m.mean
}

// trial returns the work of training one bot for so many games, and judging it.
// It needs the measure's pause, as the bots must take turns.
func (m *measure) trial(games int) func(*training.Run) (usual, error) {
	var truth *coach.TrueValues
	return func(run *training.Run) (u usual, err error) {
		if m.BotsTried++; !run.Finish(run.Reached(games), m.pause) {
			return u, exact.ErrStopped
		}
		if truth == nil || truth.World != run.World {
			if truth = m.truth(run); truth == nil {
				return u, m.err
			}
		}
		score, err := coach.ScoreOf(run.World, run.Mind.Q, m.pause)
		if truth.Learned(run.Mind.Q, score) {
			u.learned = 1
		}
		start := run.World.Starts()[0]
		u.finish, u.won, u.earned = score.WinRate, float64(run.History.Wins)/float64(games), lately(run)
		u.err = math.Abs(run.Mind.Q.At(start, truth.Policy[start]) - truth.Q.Max(start))
		return u, err
	}
}

// lately is the mean score of about the second half of a run's games.
func lately(run *training.Run) float64 {
	curve := run.Curve(max(1, run.Games()/2))
	return curve[len(curve)-1].Return
}
