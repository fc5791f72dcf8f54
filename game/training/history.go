package training

import (
	"errors"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// RecentEpisodes is how far back RecentWins looks.
const RecentEpisodes = 100

// maxCount is more moves than any run makes, and far from overflowing.
const maxCount = 1 << 50

// Totals are sums over the bot's finished games.
type Totals struct {
	Episodes int     `json:"games"`
	Wins     int     `json:"wins"`
	Steps    int     `json:"moves"`
	Return   float64 `json:"return"`
}

// Mark is how a run stood after some game.
type Mark struct {
	Totals
	Epsilon float64 `json:"epsilon"`
	// Snapshot is nil where a large level has no room for one, and in the past
	// of a loaded run.
	Snapshot *Snapshot `json:"-"`
}

// Snapshot is the bot's table at some moment.
type Snapshot struct {
	Q      *learner.Table
	Visits []int
}

// History is a run's past. Marks thin out as the games mount, 35 to each
// factor of ten, so it stays small however long the run.
type History struct {
	Totals
	// OtherSteps are the bot's moves that belong to no finished game.
	OtherSteps int `json:"other_moves,omitempty"`
	// OtherReturn is what those moves paid.
	OtherReturn float64 `json:"other_return,omitempty"`
	Marks       []Mark  `json:"marks"`
	// Changes are the numbers of games after which the level changed.
	Changes []int `json:"changes,omitempty"`
	// Tunings are those after which a setting did.
	Tunings []int `json:"tunings,omitempty"`
	// Imported is whether the run began with a table from elsewhere.
	Imported bool `json:"imported,omitempty"`
	// Recent is a ring of the latest results, at game number mod RecentGames.
	Recent [RecentEpisodes]bool `json:"recent"`

	nextMark    int
	noSnapshots bool
}

func (h *History) begin(mind *learner.Mind) {
	h.Marks = []Mark{{Epsilon: mind.Epsilon, Snapshot: snapshot(mind)}}
	h.nextMark = markAfter(0)
}

func (h *History) add(game *mdp.Game, mind *learner.Mind) {
	h.Recent[h.Episodes%RecentEpisodes] = game.Won
	h.Episodes++
	h.Steps += game.Steps
	h.Return += game.Return
	if game.Won {
		h.Wins++
	}
	if h.Episodes < h.nextMark {
		return
	}
	h.nextMark = markAfter(h.Episodes)
	mark := Mark{Totals: h.Totals, Epsilon: mind.Epsilon}
	if !h.noSnapshots && hasRoom(h.Episodes, mind.Q.States()) {
		mark.Snapshot = snapshot(mind)
	}
	h.Marks = append(h.Marks, mark)
}

// maxChanges is as many as a chart can tell apart.
const maxChanges = 100

// noted returns a list of games with the present one in it.
func (h *History) noted(games []int) []int {
	if slices.Contains(games, h.Episodes) {
		return games
	}
	return append(slices.Clone(games[max(0, len(games)+1-maxChanges):]), h.Episodes)
}

func snapshot(mind *learner.Mind) *Snapshot {
	return &Snapshot{mind.Q.Clone(), slices.Clone(mind.Visits)}
}

// markAfter gives 1, 2, … 20, 22, … 50, 55, … 100, 110, … 200, 220, …
func markAfter(games int) int {
	for unit := 1; ; unit *= 10 {
		for _, span := range [...]struct{ below, step int }{{20, 1}, {50, 2}, {100, 5}} {
			if step := span.step * unit; games < span.below*unit {
				return (games/step + 1) * step
			}
		}
	}
}

// hasRoom keeps every snapshot of a small level, and on a large one those at
// games 1, 2, 5, 10, 20, 50, … Where coins and keys multiply the states of a large
// map, a snapshot is up to 22 MB, and it keeps those at 100, 10,000, …
func hasRoom(games, states int) bool {
	if states > world.MaxSide*world.MaxSide {
		return games == 100 || games%100 == 0 && hasRoom(games/100, states)
	}
	for games%10 == 0 {
		games /= 10
	}
	return states <= 32*32 || games == 1 || games == 2 || games == 5
}

// RecentWins returns the wins among the latest games, and how many games those are.
func (h *History) RecentWins() (wins, games int) {
	for _, won := range h.Recent {
		if won {
			wins++
		}
	}
	return wins, min(h.Episodes, RecentEpisodes)
}

// resume checks a history that came from a file, and readies it for more games.
func (h *History) resume() error {
	before := Totals{Episodes: -1}
	for _, mark := range h.Marks {
		if mark.Episodes <= before.Episodes || mark.Wins < before.Wins || mark.Steps < before.Steps {
			return errors.New("the history runs backwards")
		}
		before = mark.Totals
	}
	if len(h.Marks) == 0 || len(h.Marks) > 1000 || h.Marks[0].Totals != (Totals{}) ||
		h.Episodes < before.Episodes || h.Wins < before.Wins || h.Steps < before.Steps || h.Wins > h.Episodes || h.Steps < h.Episodes || h.Steps > maxCount ||
		h.OtherSteps < 0 || h.OtherSteps > maxCount || max(len(h.Changes), len(h.Tunings)) > maxChanges {
		return errors.New("the history's totals do not add up")
	}
	h.nextMark = markAfter(h.Episodes)
	return nil
}

// Point is the mean of the games that led up to a mark.
type Point struct {
	Episodes                        int
	WinRate, Return, Steps, Epsilon float64
}

// Curve returns a point for each mark, and one for now. Each is the mean since
// the mark before, or since an earlier one that makes it at least window games.
func (r *Run) Curve(window int) []Point {
	h := &r.History
	marks := h.Marks
	if h.Episodes > marks[len(marks)-1].Episodes {
		marks = append(slices.Clip(marks), Mark{Totals: h.Totals, Epsilon: r.Mind.Epsilon})
	}
	points := make([]Point, 0, len(marks))
	for i := 1; i < len(marks); i++ {
		points = append(points, pointAt(marks, i, window))
	}
	return points
}

func pointAt(marks []Mark, i, window int) Point {
	to, from := marks[i], i-1
	for from > 0 && to.Episodes-marks[from].Episodes < window {
		from--
	}
	before := marks[from]
	games := float64(to.Episodes - before.Episodes)
	return Point{
		to.Episodes, float64(to.Wins-before.Wins) / games, (to.Return - before.Return) / games,
		float64(to.Steps-before.Steps) / games, to.Epsilon,
	}
}

func (h *History) dropSnapshots() {
	for i := range h.Marks {
		h.Marks[i].Snapshot = nil
	}
}

func (h *History) keepNoSnapshots() {
	h.dropSnapshots()
	h.noSnapshots = true
}
