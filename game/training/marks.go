package training

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Mark is a checkpoint: a run's totals and its ε after some episode. A learning curve is
// drawn through a run's marks, and their snapshots let a player go back in time.
type Mark struct {
	Totals
	Epsilon float64 `json:"epsilon"`
	// Snapshot is nil where a large level has no room for one. Snapshots are not saved, so
	// it is also nil in the past of a bot that was loaded.
	Snapshot *Snapshot `json:"-"`
}

// Snapshot is a copy of the bot's table, and its counts of how often it has tried each
// action in each state, at some moment.
type Snapshot struct {
	Q      *learner.Table
	Visits []int
}

func snapshotOf(mind *learner.Mind) *Snapshot {
	return &Snapshot{Q: mind.Q.Clone(), Visits: slices.Clone(mind.Visits)}
}

// markAfter returns the next episode that gets a mark. They are round numbers, 35 for each
// factor of ten: 1, 2, … 20, 22, … 50, 55, … 100, 110, … 200, 220, …
func markAfter(episodes int) int {
	unit := 1
	for episodes >= 100*unit {
		unit *= 10
	}
	gap := 5 * unit
	if episodes < 20*unit {
		gap = unit
	} else if episodes < 50*unit {
		gap = 2 * unit
	}
	return (episodes/gap + 1) * gap
}

// keepsSnapshot reports whether the mark after some episode keeps the table too. The more
// states a level has, the fewer do. With the most states that a level may have, one snapshot
// is 22 MB.
func keepsSnapshot(episode, states int) bool {
	const smallLevel = 32 * 32
	const largestMap = world.MaxSide * world.MaxSide // coins and keys give more states than this
	switch {
	case states <= smallLevel:
		return true
	case states <= largestMap: // 1, 2, 5, 10, 20, 50, …
		leading := divideOut(episode, 10)
		return leading == 1 || leading == 2 || leading == 5
	default: // 100, 10,000, 1,000,000, …
		return episode > 1 && divideOut(episode, 100) == 1
	}
}

// divideOut divides a number above 0 by a factor, as often as that goes exactly.
func divideOut(number, factor int) int {
	for number%factor == 0 {
		number /= factor
	}
	return number
}

// Point is one point of a learning curve: the means over the episodes that led up to it.
type Point struct {
	// Episodes is how many had been finished by then.
	Episodes int
	WinRate  float64
	Return   float64
	Steps    float64
	// Score is in the world's own count, or is the Return if it keeps none.
	Score float64
	// Epsilon is ε at that moment.
	Epsilon float64
}

// Curve returns a point for each mark, and one for now. Each is a mean over the episodes
// since the mark before. If that gives fewer than window episodes, it reaches back to
// earlier marks until it has enough.
func (r *Run) Curve(window int) []Point {
	marks := r.History.Marks
	if r.Episodes() > marks[len(marks)-1].Episodes {
		now := Mark{Totals: r.History.Totals, Epsilon: r.Mind.Epsilon}
		marks = append(slices.Clone(marks), now)
	}
	points := make([]Point, 0, len(marks))
	for i := 1; i < len(marks); i++ {
		points = append(points, r.pointAt(marks, i, window))
	}
	return points
}

// pointAt returns the point at one of some marks of episodes in the run's world, after the first.
func (r *Run) pointAt(marks []Mark, index, window int) Point {
	end := marks[index]
	from := index - 1
	for from > 0 && end.Episodes-marks[from].Episodes < window {
		from--
	}
	begin := marks[from]
	episodes := float64(end.Episodes - begin.Episodes)
	score := end.Return - begin.Return
	if _, keepsScore := r.Bot.Simulation.(mdp.Scored); keepsScore {
		score = end.Score - begin.Score
	}
	return Point{
		Episodes: end.Episodes,
		WinRate:  float64(end.Wins-begin.Wins) / episodes,
		Return:   (end.Return - begin.Return) / episodes,
		Steps:    float64(end.Steps-begin.Steps) / episodes,
		Score:    score / episodes,
		Epsilon:  end.Epsilon,
	}
}
