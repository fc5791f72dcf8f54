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

// usual is the mean over a crowd that has had the step's practice.
type usual struct{ learned, finish, won, earned, err float64 }

// usual judges the crowd that has been watched. Only where none has is one trained unseen.
func (m *measure) usual() *usual {
	if m.mean != nil {
		return m.mean
	}
	m.mean = &usual{}
	crowd := m.Bots
	if m.Parade == nil || len(crowd) < bots {
		crowd, m.err = m.setup.begin(0, true)
	}
	var truth *coach.TrueValues
	for _, bot := range crowd {
		if !bot.TrainUntil(bot.HasPlayed(max(1, m.Step().Train)), m.pause) {
			m.err = exact.ErrStopped
		}
		if m.err == nil && (truth == nil || truth.World != bot.World) {
			truth = m.truth(bot)
		}
		if m.err == nil {
			m.err = m.mean.add(bot, truth, m.pause)
		}
	}
	return m.mean
}

func (u *usual) add(bot *training.Run, truth *coach.TrueValues, pause exact.Pause) error {
	score, err := coach.ScoreOf(bot.World, bot.Mind.Q, pause)
	if truth.Learned(bot.Mind.Q, score) {
		u.learned += 1.0 / bots
	}
	start := bot.World.Starts()[0]
	u.finish, u.won, u.earned = u.finish+score.WinRate/bots, u.won+float64(bot.History.Wins)/float64(bot.Episodes())/bots, u.earned+lately(bot)/bots
	u.err += math.Abs(bot.Mind.Q.At(start, truth.Policy[start])-truth.Q.Max(start)) / bots
	return err
}

// lately is the mean score of about the second half of a run's games.
func lately(run *training.Run) float64 {
	curve := run.Curve(max(1, run.Episodes()/2))
	return curve[len(curve)-1].Return
}
