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

// way is where a policy leads from the first start, if every move goes as is likeliest.
type way struct {
	cells []int
	// prize is what the move that ends it pays, and won is 1 if that wins. edge
	// counts the cells after the start that are beside a hole or a cliff.
	prize, won, edge float64
}

func likeliest(w *world.World, state, action int) exact.Outcome {
	return slices.MaxFunc(w.AppendOutcomes(nil, state, action), func(a, b exact.Outcome) int { return cmp.Compare(a.Chance, b.Chance) })
}

func follow(w *world.World, policy []int) way {
	state, met := w.Starts()[0], map[int]bool{}
	route := way{cells: []int{w.CellOf(state)}}
	for state != exact.Restart && !met[state] {
		if len(met) > 0 && besideDanger(w, w.CellOf(state)) {
			route.edge++
		}
		met[state], route.cells = true, append(route.cells, w.Landing(state, policy[state]))
		o := likeliest(w, state, policy[state])
		if state = o.Next; o.Terminated {
			if route.prize = o.Reward; o.Won {
				route.won = 1
			}
			break
		}
	}
	return route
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
			m.solution = &solution{follow(t.World, t.Policy), t.Q.Max(t.World.Starts()[0]), t.Score}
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
	var truth *coach.TrueValues
	for seed := range uint64(bots) {
		games := max(1, m.Step().Train)
		m.BotsTried++
		run, err := m.setup.begin(1 + seed)
		if err == nil && !run.Finish(run.Reached(games), m.pause) {
			err = exact.ErrStopped
		}
		if m.err = cmp.Or(m.err, err); m.err == nil && (truth == nil || !truth.World.Equal(run.World.Rules)) {
			truth = m.truth(run)
		}
		if m.err != nil {
			break
		}
		score, err := coach.ScoreOf(run.World, run.Mind.Q, m.pause)
		m.err = err
		start := run.World.Starts()[0]
		if truth.Learned(score) {
			m.mean.learned += 1.0 / bots
		}
		m.mean.finish += score.WinRate / bots
		m.mean.won += float64(run.History.Wins) / float64(games) / bots
		m.mean.earned += lately(run) / bots
		m.mean.err += math.Abs(run.Mind.Q.At(start, truth.Policy[start])-truth.Q.Max(start)) / bots
	}
	return m.mean
}

// lately is the mean score of about the second half of a run's games.
func lately(run *training.Run) float64 {
	curve := run.Curve(max(1, run.Games()/2))
	return curve[len(curve)-1].Return
}
