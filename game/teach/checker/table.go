package checker

import (
	"cmp"
	"maps"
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

// Table is a Q-table to check, and what reading its file showed.
type Table struct {
	Rows  [][]float64
	Notes []string
	// Integers is whether its type holds only whole numbers.
	Integers bool
	// Gamma and Level, a built-in one's name, are what the file says that it was trained with.
	Gamma *float64
	Level string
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
	Judgement
	// Q is the table as it is scored, with a huge number for each value that is not finite.
	Q *learner.Table
	// Score is its greedy policy's, or nil if that would take too long.
	Score *exact.Score
	// Fit is the γ at which its values have settled, or nil.
	Fit *float64
	// Yardsticks are at the stated γ, or else the one that fits, or else the
	// level's default. What follows is unset without their true values.
	*coach.Yardsticks
	// MaxError is the largest gap to the true values, at ErrorState and
	// ErrorAction. It is nil if a value is not finite.
	MaxError                *float64
	ErrorState, ErrorAction int
	// Wrong has the costliest first.
	Wrong []Choice
}

// Checker checks tables for a level's first map, and solves it once for each γ. Check
// may be called from many goroutines.
type Checker struct {
	world   *world.World
	stated  Stated
	pause   exact.Pause
	perfect func() (*coach.PerfectPlay, error)
	// others are for the levels that a table may have been meant for, by their description.
	others func() map[string]*Checker
	truths sync.Map // of functions like perfect, by γ
}

// Worlds returns each of a level's maps.
func Worlds(level levels.Level) (worlds []*world.World) {
	for index := range level.Maps() {
		worlds = append(worlds, world.New(level.OnMap(index)))
	}
	return worlds
}

// New returns a checker that has solved nothing yet.
func New(level levels.Level, stated Stated, pause exact.Pause) *Checker {
	c := newChecker(level.OnMap(0), stated, pause)
	c.others = sync.OnceValue(func() map[string]*Checker { return c.neighbours(level) })
	return c
}

func newChecker(rules world.Rules, stated Stated, pause exact.Pause) *Checker {
	w := world.New(rules)
	return &Checker{world: w, stated: stated, pause: pause, perfect: sync.OnceValues(func() (*coach.PerfectPlay, error) { return coach.FindPerfectPlay(w, pause) })}
}

// World returns the map that tables are checked on.
func (c *Checker) World() *world.World { return c.world }

// neighbours are the same map on Gymnasium's other ice, its last map, and the built-in
// levels with a table of the same shape.
func (c *Checker) neighbours(level levels.Level) map[string]*Checker {
	all, rules := map[string]*Checker{}, level.OnMap(0)
	if level.Maps() > 1 {
		all["this level's last map"] = newChecker(level.OnMap(level.Maps()-1), c.stated, c.pause)
	}
	if rules.SuccessRate = 1; level.Slippery() {
		all["this map with no slipping (is_slippery=False)"] = newChecker(rules, c.stated, c.pause)
	} else if rules.SuccessRate = 1.0 / 3; level.Mechanics.Slips() {
		all["this map when two moves in three slip (is_slippery=True)"] = newChecker(rules, c.stated, c.pause)
	}
	states, actions := c.world.Size()
	for _, name := range levels.BuiltinNames() {
		other, _ := levels.Builtin(name)
		if view := world.NewView(other.Rules); len(other.Tiles)*view.Layers() == states && len(view.Actions()) == actions && !other.Grid.Equal(level.Grid) && level.HasMap() {
			all["the level "+name] = newChecker(other.OnMap(0), c.stated, c.pause)
		}
	}
	return all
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

// huge stands in for a value that is not finite, or too large to add up.
const huge = 1e100

func (c *Checker) newTable(rows [][]float64, order []int) *learner.Table {
	q := learner.NewTable(len(rows), len(rows[0]), 0)
	for state, row := range rows {
		for column, value := range row {
			action := column
			if order != nil {
				action = order[column]
			}
			if math.IsNaN(value) {
				value = huge // which argmax picks, as NumPy's picks a NaN
			}
			if value = max(-huge, min(value, huge)); !c.world.Legal(state, action) {
				value = math.Inf(-1)
			}
			q.Set(state, action, value)
		}
	}
	return q
}

// Check judges a table, which must have the world's size.
func (c *Checker) Check(table Table) Report {
	r := c.judge(table, c.newTable(table.Rows, nil))
	if r.Verdict != Pass {
		r = c.reread(table, r)
	}
	r.Notes = slices.Concat(table.Notes, r.Notes)
	if r.Verdict != Pass {
		c.prove(&r, table)
	} else if text := c.otherGamma(&r, table); text != "" {
		r.note(text)
	}
	if level, ok := levels.Builtin(table.Level); ok && !level.Equal(c.world.Rules) {
		r.note("Its file says that it was trained on the level " + table.Level + ".")
	}
	if r.Verdict == Unclear {
		c.suggest(&r, table)
	}
	return r
}

// judge scores one reading of a table.
func (c *Checker) judge(table Table, q *learner.Table) Report {
	r := Report{Q: q, Score: c.score(q), Fit: c.settledGamma(q), Judgement: Judgement{Verdict: Unclear}}
	gamma := cmp.Or(c.stated.Gamma, table.Gamma, r.Fit, new(training.DefaultGamma(c.world.Rules)))
	r.Yardsticks = &coach.Yardsticks{World: c.world, Gamma: *gamma}
	r.True, r.TrueErr = c.truth(*gamma)
	r.Perfect, r.PerfectErr = c.perfect()
	if r.True != nil {
		r.compare()
	}
	// At some γ the true values themselves never win, and to match those proves nothing.
	nearTruth := r.Score != nil && r.True != nil && coach.Near(c.world, *r.Score, r.True.Score) && (r.True.Score.WinRate > 0 || coach.ByScore(c.world))
	if learned := q.Prefers(c.world.Starts()[0]) || slices.ContainsFunc(c.world.Reachable(), q.Prefers); learned && (nearTruth || r.Score != nil && r.Perfect != nil && coach.Near(c.world, *r.Score, r.Perfect.Score)) {
		r.Verdict = Pass
	}
	return r
}

// reread tries a table that plays badly with an action mask, and in another order.
func (c *Checker) reread(table Table, r Report) Report {
	if q := c.masked(r.Q); q != nil {
		if other := c.judge(table, q); other.Score != nil && r.Score != nil && other.Score.Return > r.Score.Return {
			other.note("The moves that do nothing were never tried, so it is scored with an action mask that rules them out.")
			return other
		}
	}
	order := bestOrder(r.Q.Actions(), func(column, action int) (gap float64) {
		for _, state := range c.world.Reachable() {
			reward, next := c.target(r.Q, state, action)
			gap += math.Abs(r.Q.At(state, column) - reward - r.Gamma*next)
		}
		return gap
	})
	if order != nil {
		if other := c.judge(table, c.newTable(table.Rows, order)); other.Verdict == Pass {
			other.note(orderNote(c.world, order))
			return other
		}
	}
	return r
}

// masked bars the moves that do nothing, if they all hold one value and the rest do not.
func (c *Checker) masked(q *learner.Table) *learner.Table {
	masked, values := q.Clone(), map[bool]map[float64]bool{false: {}, true: {}}
	for _, state := range c.world.Reachable() {
		for action, value := range q.Row(state) {
			bar := barred(c.world, state, action)
			if values[bar][value] = true; bar {
				masked.Set(state, action, -huge)
			}
		}
	}
	if len(values[true]) != 1 || len(values[false]) < 2 {
		return nil
	}
	return masked
}

// suggest says where else a table that plays badly would do well.
func (c *Checker) suggest(r *Report, table Table) {
	others := c.others()
	for _, name := range slices.Sorted(maps.Keys(others)) {
		other := others[name]
		// A half-trained table often wins on firm ground, but its values do not fit there.
		if there := other.judge(table, other.newTable(table.Rows, nil)); there.Verdict == Pass && (there.Fit != nil || other.world.Slippery()) {
			r.note("It plays well on " + name + ". If it was trained there, check it there.")
		}
	}
}

// compare sets the table against the true values, wherever a game can come.
func (r *Report) compare() {
	worst := -1.0
	for _, state := range r.World.Reachable() {
		for action, value := range r.Q.Row(state) {
			if gap := math.Abs(value - r.True.Q.At(state, action)); r.World.Legal(state, action) && !(value == -huge && barred(r.World, state, action)) && gap > worst {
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
