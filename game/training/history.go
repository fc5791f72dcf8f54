package training

import (
	"errors"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// RecentEpisodes is how many of the latest episodes RecentWins covers.
const RecentEpisodes = 100

// Totals are sums over the bot's finished episodes. Saved files use the player's words:
// games for episodes, and moves for steps.
type Totals struct {
	Episodes int     `json:"games"`
	Wins     int     `json:"wins"`
	Steps    int     `json:"moves"`
	Return   float64 `json:"return"`
	// Score sums the world's own count, such as apples. It stays 0 in a world that keeps none.
	Score float64 `json:"score,omitempty"`
}

// History is a run's past. It stays small however long the run, as it keeps a [Mark], a
// checkpoint of its totals, after fewer and fewer of the episodes.
type History struct {
	Totals
	// OtherSteps counts the bot's steps in episodes that were given up.
	OtherSteps int `json:"other_moves,omitempty"`
	// OtherReturn is what those steps paid.
	OtherReturn float64 `json:"other_return,omitempty"`
	// Marks are in order. The first is from before any episode.
	Marks []Mark `json:"marks"`
	// Changes lists when the map changed, each time as the episodes finished by then.
	Changes []int `json:"changes,omitempty"`
	// Tunings lists in the same way when a setting changed.
	Tunings []int `json:"tunings,omitempty"`
	// Imported is whether the run began with a table from elsewhere.
	Imported bool `json:"imported,omitempty"`
	// Recent says which of the latest episodes were won. Episode k, from 0, is at
	// k mod RecentEpisodes.
	Recent [RecentEpisodes]bool `json:"recent"`

	// nextMark is the episode after which the next mark is due.
	nextMark int
	// noSnapshots is whether marks are kept without a copy of the table, to save memory.
	noSnapshots bool
}

// begin makes the first mark.
func (h *History) begin(mind *learner.Mind) {
	h.Marks = []Mark{{Epsilon: mind.Epsilon, Snapshot: snapshotOf(mind)}}
	h.nextMark = markAfter(0)
}

// add counts an episode that has just ended, and makes a mark if one is due.
func (h *History) add(game *mdp.Game, mind *learner.Mind) {
	h.Recent[h.Episodes%RecentEpisodes] = game.Won
	h.Episodes++
	h.Steps += game.Steps
	h.Return += game.Return
	if scored, ok := game.Simulation.(mdp.Scored); ok {
		h.Score += scored.Score()
	}
	if game.Won {
		h.Wins++
	}
	if h.Episodes < h.nextMark {
		return
	}
	mark := Mark{Totals: h.Totals, Epsilon: mind.Epsilon}
	// A snapshot is a copy of the table. The more states a level has, the fewer marks keep one.
	if !h.noSnapshots && keepsSnapshot(h.Episodes, mind.Q.States()) {
		mark.Snapshot = snapshotOf(mind)
	}
	h.Marks = append(h.Marks, mark)
	h.nextMark = markAfter(h.Episodes)
}

// RecentWins returns the wins among the latest episodes, and how many episodes those are.
func (h *History) RecentWins() (wins, episodes int) {
	for _, won := range h.Recent {
		if won {
			wins++
		}
	}
	return wins, min(h.Episodes, RecentEpisodes)
}

// maxEvents is the most Changes, or Tunings, that are kept: as many as a chart can tell apart.
const maxEvents = 100

// withNow returns Changes or Tunings with the present episode added, unless it is there. The
// oldest makes way if the list is full. It adds to a copy, as a cloned run shares the list.
func (h *History) withNow(events []int) []int {
	if slices.Contains(events, h.Episodes) {
		return events
	}
	if len(events) == maxEvents {
		events = events[1:]
	}
	return append(slices.Clone(events), h.Episodes)
}

func (h *History) dropSnapshots() {
	for i := range h.Marks {
		h.Marks[i].Snapshot = nil
	}
}

// keepNoSnapshots drops the past tables, and keeps none from now on.
func (h *History) keepNoSnapshots() {
	h.dropSnapshots()
	h.noSnapshots = true
}

// maxMarks is more than the longest run can have.
const maxMarks = 1000

// resume checks a history that came from a file, and readies it for more episodes.
func (h *History) resume() error {
	previous := Totals{Episodes: -1} // so that the first mark, at 0 episodes, comes after it
	for _, mark := range h.Marks {
		if mark.Episodes == previous.Episodes || !mark.follows(previous) {
			return errors.New("the history runs backwards")
		}
		previous = mark.Totals
	}
	marksFit := len(h.Marks) > 0 && len(h.Marks) <= maxMarks && h.Marks[0].Totals == Totals{}
	totalsFit := h.follows(previous) && h.Wins <= h.Episodes && h.Episodes <= h.Steps
	stepsFit := h.OtherSteps >= 0 && max(h.Steps, h.OtherSteps) <= learner.MaxCount
	eventsFit := max(len(h.Changes), len(h.Tunings)) <= maxEvents
	addsUp := marksFit && totalsFit && stepsFit && eventsFit
	if !addsUp {
		return errors.New("the history's totals do not add up")
	}
	h.nextMark = markAfter(h.Episodes)
	return nil
}

// follows reports whether no count has fallen since some earlier totals.
func (t Totals) follows(earlier Totals) bool {
	return t.Episodes >= earlier.Episodes && t.Wins >= earlier.Wins && t.Steps >= earlier.Steps
}
