// Package checker judges Q-learning that was done elsewhere: a finished table,
// or a trace of its updates. It never trains.
package checker

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// Finding is one thing that is amiss, with its evidence and the usual fix.
type Finding struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Bug is false for a finding that correct code also gives, if it has seen too little.
func (f Finding) Bug() bool { return f.ID != AllZero && f.ID != Unexplored }

// Stated is what the author says of the training. Either may be nil.
type Stated struct{ Gamma, Initial *float64 }

// Table is a Q-table to check, and what reading its file showed.
type Table struct {
	Rows [][]float64
	Note string
	// Reordered is whether its columns were put in our order, and Integers whether
	// its type holds only whole numbers.
	Reordered, Integers bool
}

// Choice is a state in which the table's move is not a best one.
type Choice struct {
	State  int `json:"state"`
	Chosen int `json:"chosen"`
	Best   int `json:"best"`
	// Cost is the true value that the move gives up.
	Cost float64 `json:"cost"`
}

// Report is the verdict on one table.
type Report struct {
	// Q is the table, with a huge number for each value that is not finite.
	Q *learner.Table
	// Note is what was recognised in it, or "".
	Note string
	// Score is its greedy policy's, or nil if that would take too long.
	Score *exact.Score
	// Fit is the γ that the values point to, or nil if they point to none.
	Fit *Fit
	// Yardsticks are at the stated γ, or else the one that fits, or else the
	// level's default. What follows is unset without their true values.
	*coach.Yardsticks
	// MaxError is the largest gap to the true values, at ErrorState and
	// ErrorAction. It is nil if a value is not finite.
	MaxError                *float64
	ErrorState, ErrorAction int
	// Wrong has the costliest first.
	Wrong    []Choice
	Findings []Finding
}

// Checker checks tables for one world, and solves it once for each γ. Check may
// be called from many goroutines.
type Checker struct {
	world   *world.World
	stated  Stated
	pause   exact.Pause
	perfect func() (*coach.PerfectPlay, error)
	other   func() *Checker // for the same map on other ice
	truths  sync.Map        // of functions like perfect, by γ
}

// New returns a checker that has solved nothing yet.
func New(w *world.World, stated Stated, pause exact.Pause) *Checker {
	perfect := sync.OnceValues(func() (*coach.PerfectPlay, error) { return coach.FindPerfectPlay(w, pause) })
	other := sync.OnceValue(func() *Checker { return New(withOtherIce(w.Rules), stated, pause) })
	return &Checker{world: w, stated: stated, pause: pause, perfect: perfect, other: other}
}

// Perfect returns perfect play, or nil if that would take too long.
func (c *Checker) Perfect() *coach.PerfectPlay {
	perfect, _ := c.perfect()
	return perfect
}

func (c *Checker) truth(gamma float64) (*coach.TrueValues, error) {
	find := sync.OnceValues(func() (*coach.TrueValues, error) { return coach.FindTrueValues(c.world, gamma, c.pause) })
	kept, _ := c.truths.LoadOrStore(gamma, find)
	return kept.(func() (*coach.TrueValues, error))()
}

func (c *Checker) score(q *learner.Table) *exact.Score {
	score, err := coach.ScoreOf(c.world, q, c.pause)
	if err != nil {
		return nil
	}
	return &score
}

// Check judges a table, which must have the world's size.
func (c *Checker) Check(table Table) Report {
	s := c.newSubject(table)
	r := Report{Q: s.q, Score: c.score(s.q), Note: table.Note}
	if table.Reordered {
		r.Findings, r.Note = []Finding{{ActionOrder, table.Note + " It is scored in that order, so nothing needs fixing."}}, ""
	}
	if finding, mended := s.actionOrder(r.Score); mended != nil {
		r.Findings = append(r.Findings, finding)
		table.Rows = mended
		s = c.newSubject(table) // or each other test would blame the order again
	}
	r.Fit = s.fitGamma()

	gamma := training.DefaultGamma(c.world.Rules)
	if c.stated.Gamma != nil {
		gamma = *c.stated.Gamma
	} else if r.Fit != nil {
		if _, noLimit := c.truth(r.Fit.Gamma); noLimit == nil {
			gamma = r.Fit.Gamma
		}
	}
	r.Yardsticks = &coach.Yardsticks{World: c.world, Gamma: gamma}
	r.True, r.TrueErr = c.truth(gamma)
	r.Perfect, r.PerfectErr = c.perfect()
	if r.True != nil {
		r.compare()
	}
	r.Findings = append(r.Findings, s.findings(&r)...)
	if len(r.Findings) == 0 {
		r.Note = strings.TrimSpace(r.Note + " " + c.otherIce(&r, table))
	}
	return r
}

// compare sets the table against the true values, wherever a game can come.
func (r *Report) compare() {
	worst := -1.0
	for _, state := range r.World.Reachable() {
		for action, value := range r.Q.Row(state) {
			if gap := math.Abs(value - r.True.Q.At(state, action)); r.World.Legal(state, action) && gap > worst {
				worst, r.ErrorState, r.ErrorAction = gap, state, action
			}
		}
		if chosen := r.Q.Best(state); !r.True.Optimal(state, chosen) {
			r.Wrong = append(r.Wrong, Choice{state, chosen, r.True.Policy[state], r.True.Q.Max(state) - r.True.Q.At(state, chosen)})
		}
	}
	slices.SortStableFunc(r.Wrong, func(a, b Choice) int { return cmp.Compare(b.Cost, a.Cost) })
	if worst < huge/2 {
		r.MaxError = &worst
	}
}
