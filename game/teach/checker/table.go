package checker

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file scores a finished Q-table from somebody's program, by two yardsticks. The "true
// values" are Q* at some γ. "Perfect play" is the best mean return that any way of playing
// gets within the level's step limit.
//
// A table passes if its greedy policy plays nearly as well as either, whatever the numbers
// in it, unless one is +Inf. One that plays badly fails only if table_proof.go finds proof
// of a mistake, and is otherwise Unclear.

// Table is a Q-table to check, and what reading its file showed.
type Table struct {
	// Rows has a row for each state, with a value for each action.
	Rows [][]float64
	// Notes are remarks made while reading the file, which are passed on in the Report.
	Notes []string
	// Integers is whether the file's type of number holds only whole ones.
	Integers bool
	// Order is what the file says about which action each column is.
	Order ActionOrder
	// Gamma is the γ that the file says it was trained with, or nil.
	Gamma *float64
	// Level names the built-in level that the file says it was trained on, or is "".
	Level string
}

// ActionOrder is how sure it is that a table's columns are in the level's order of actions.
type ActionOrder int

const (
	// OrderAssumed is for a file that does not say.
	OrderAssumed ActionOrder = iota
	// OrderNamed is for one that names the level's actions, or whose owner vouches for their order.
	OrderNamed
	// OrderInDoubt is for one with names that are not the level's.
	OrderInDoubt
)

// Choice is a state in which the table's greedy action is not an optimal one.
type Choice struct {
	State int `json:"state"`
	// Chosen is the table's action.
	Chosen int `json:"chosen"`
	// Best is an optimal action.
	Best int `json:"best"`
	// Cost is the true value that the table's action gives up.
	Cost float64 `json:"cost"`
}

// Report is the result of checking one table.
type Report struct {
	Judgement
	// Q is the table as it was scored: in the level's order of actions, with −Inf for
	// an illegal action, and a huge number for any other value that is not finite.
	Q *learner.Table
	// Score is that of its greedy policy, or nil if working it out would take too long.
	Score *exact.Score
	// SettledGamma is the γ at which its values meet the Bellman equation wherever its
	// greedy policy goes, or nil if there is none.
	SettledGamma *float64
	// Yardsticks hold the true values and perfect play. Their γ is the one that the table's
	// author stated, or else the file's, or else the settled one, or else the level's default.
	*coach.Yardsticks

	// The rest are set only if the true values are known.

	// MaxError is the largest difference from a true value, or nil if it is not finite.
	MaxError *float64
	// ErrorState and ErrorAction are where in the table that difference is.
	ErrorState, ErrorAction int
	// Wrong lists the wrong choices, the costliest first.
	Wrong []Choice
}

// Checker checks tables against a level's first map (a few levels change their map during
// training). It solves the map only once for each γ, so one Checker should serve a whole
// class of students. It is safe for concurrent use.
type Checker struct {
	world  *world.World
	stated Stated
	// pause is called during slow work, to let a frame be drawn or to give up. It may be nil.
	pause exact.Pause

	// perfect returns perfect play, which it works out at the first call.
	perfect func() (*coach.PerfectPlay, error)
	// lookalikes returns a checker for each level that a table may have been meant
	// for instead, by a description of that level. It makes them at the first call.
	lookalikes func() map[string]*Checker

	// mutex guards solvers.
	mutex sync.Mutex
	// solvers has, for each γ met so far, a function that solves at its first call.
	solvers map[float64]func() (*coach.TrueValues, error)
}

// New returns a checker that has solved nothing yet.
func New(level levels.Level, stated Stated, pause exact.Pause) *Checker {
	c := newChecker(level.OnMap(world.FirstMap), stated, pause)
	c.lookalikes = sync.OnceValue(func() map[string]*Checker { return c.findLookalikes(level) })
	return c
}

// newChecker returns a checker that can score tables, but has no lookalikes.
func newChecker(rules world.Rules, stated Stated, pause exact.Pause) *Checker {
	w := world.New(rules)
	return &Checker{
		world:   w,
		stated:  stated,
		pause:   pause,
		perfect: sync.OnceValues(func() (*coach.PerfectPlay, error) { return coach.FindPerfectPlay(w, pause) }),
		solvers: map[float64]func() (*coach.TrueValues, error){},
	}
}

// World returns the map that tables are checked on.
func (c *Checker) World() *world.World { return c.world }

// Perfect returns perfect play, or nil if working it out would take too long.
func (c *Checker) Perfect() *coach.PerfectPlay {
	perfect, _ := c.perfect()
	return perfect
}

// trueValues returns the true values at a γ. The solving is done outside the lock, so
// that tables at different γs do not wait for each other.
func (c *Checker) trueValues(gamma float64) (*coach.TrueValues, error) {
	c.mutex.Lock()
	solve, known := c.solvers[gamma]
	if !known {
		solve = sync.OnceValues(func() (*coach.TrueValues, error) { return coach.FindTrueValues(c.world, gamma, c.pause) })
		c.solvers[gamma] = solve
	}
	c.mutex.Unlock()
	return solve()
}

// Check judges a table, which must have the world's numbers of states and actions.
func (c *Checker) Check(table Table) Report {
	report := c.score(c.scorableTable(table.Rows, nil), table.Gamma) // nil: columns in the level's order
	if report.Verdict != Pass {
		report = c.tryOtherReadings(table, report)
	}
	report.Notes = slices.Concat(table.Notes, report.Notes)

	c.lookForNonNumbers(&report, table)
	switch report.Verdict {
	case Unclear:
		c.lookForProof(&report, table)
	case Pass:
		if text := c.describeOtherGamma(&report, table); text != "" {
			report.note(text) // it plays well, so this is only worth a remark
		}
	case Fail:
	}
	trainedOn, named := levels.Builtin(table.Level)
	if named && !trainedOn.Equal(c.world.Rules) {
		report.note("Its file says that it was trained on the level " + table.Level + ".")
	}
	if report.Verdict == Unclear {
		c.suggestLevels(&report, table)
	}
	return report
}

// huge stands in for a value that is not finite, or is too large to add up safely.
const huge = 1e100

// untried stands in for NaN. It is the lowest value, so its move is never chosen, as in NumPy's nanargmax.
const untried = -2 * huge

// scorableTable turns the author's rows into a table that has the same greedy policy,
// and is safe to compute with. The order gives our action for each of the author's
// columns, and is nil if they are the same.
func (c *Checker) scorableTable(rows [][]float64, order []int) *learner.Table {
	q := learner.NewTable(len(rows), len(rows[0]), 0)
	for state, row := range rows {
		for column, value := range row {
			action := column
			if order != nil {
				action = order[column]
			}
			switch {
			case !c.world.Legal(state, action):
				value = math.Inf(-1)
			case math.IsNaN(value):
				value = untried
			default:
				value = max(-huge, min(value, huge))
			}
			q.Set(state, action, value)
		}
	}
	return q
}

// Drawable returns Q with none of its stand-ins: −Inf where an action is masked, and NaN for any
// other value that is not finite.
func (r *Report) Drawable() *learner.Table {
	q := r.Q.Clone()
	for state := range q.States() {
		for action, value := range r.Q.Row(state) {
			switch {
			case value == -huge && r.Q.Max(state) > -huge:
				q.Set(state, action, math.Inf(-1))
			case math.Abs(value) == huge || value == untried:
				q.Set(state, action, math.NaN())
			}
		}
	}
	return q
}

// score reports on a table as Pass or Unclear. The γ that its file names may be nil.
func (c *Checker) score(q *learner.Table, fileGamma *float64) Report {
	report := Report{Judgement: Judgement{Verdict: Unclear}, Q: q, SettledGamma: c.settledGamma(q)}
	if score, err := coach.ScoreOf(c.world, q, c.pause); err == nil {
		report.Score = &score
	}

	knownGamma := cmp.Or(c.stated.Gamma, fileGamma, report.SettledGamma) // the first that is not nil
	gamma := statedOr(knownGamma, training.DefaultGamma(c.world.Rules))
	report.Yardsticks = &coach.Yardsticks{World: c.world, Gamma: gamma}
	report.True, report.TrueErr = c.trueValues(gamma)
	report.Perfect, report.PerfectErr = c.perfect()
	if report.True != nil {
		report.findMaxError()
		report.findWrongChoices()
	}
	if report.playsWell() && report.hasLearned() {
		report.Verdict = Pass
	}
	return report
}

// playsWell reports whether the table's score is near the true values' or perfect play's.
func (r *Report) playsWell() bool {
	if r.Score == nil || r.alwaysLoses() {
		return false
	}
	if r.Perfect != nil && coach.Near(r.World, *r.Score, r.Perfect.Score) {
		return true
	}
	if r.True == nil { // Q* could not be found
		return false
	}
	// At some γ the true values themselves never win, and to match those proves nothing,
	// unless the level is about its return and not about winning.
	worthMatching := r.True.Score.WinRate > 0 || coach.JudgedByScore(r.World)
	return worthMatching && coach.Near(r.World, *r.Score, r.True.Score)
}

// alwaysLoses reports whether the table never wins, on a level where it should. That is any level
// with a goal, but for one whose best score comes of never going there.
func (r *Report) alwaysLoses() bool {
	if r.Score.WinRate > 0 || r.World.Endless {
		return false
	}
	bestNeverWins := r.Perfect != nil && r.Perfect.WinRate == 0
	return !bestNeverWins || !coach.JudgedByScore(r.World)
}

// hasLearned reports whether the table prefers any action anywhere. A blank table can
// play well by luck, if the first action happens to be the right one.
func (r *Report) hasLearned() bool {
	return r.Q.Prefers(r.World.Starts()[0]) || slices.ContainsFunc(r.World.Reachable(), r.Q.Prefers)
}

// findMaxError finds the entry that is furthest from its true value, of those that an
// episode can reach. It skips an action that has no effect and holds −huge, which is how
// an action mask rules one out, and an action that was never tried.
func (r *Report) findMaxError() {
	maxError := -1.0 // below any real error
	for _, state := range r.World.Reachable() {
		for action, value := range r.Q.Row(state) {
			masked := value == -huge && doesNothing(r.World, state, action)
			if masked || value == untried || !r.World.Legal(state, action) {
				continue
			}
			valueError := math.Abs(value - r.True.Q.At(state, action))
			if valueError > maxError {
				maxError = valueError
				r.ErrorState = state
				r.ErrorAction = action
			}
		}
	}
	if maxError >= 0 && maxError < huge/2 { // anything larger comes from a value that huge stands in for
		r.MaxError = &maxError
	}
}

// findWrongChoices lists the reachable states whose greedy action is not optimal.
func (r *Report) findWrongChoices() {
	for _, state := range r.World.Reachable() {
		chosen := r.Q.Best(state)
		if r.True.Optimal(state, chosen) {
			continue
		}
		cost := r.True.Q.Max(state) - r.True.Q.At(state, chosen)
		r.Wrong = append(r.Wrong, Choice{State: state, Chosen: chosen, Best: r.True.Policy[state], Cost: cost})
	}
	slices.SortStableFunc(r.Wrong, func(a, b Choice) int { return cmp.Compare(b.Cost, a.Cost) })
}
