package exact

import (
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
)

// Route is one game of perfect play.
type Route struct {
	// Score is perfect play's over all games.
	Score Score
	// States run from the first start to where the game ends or stops.
	States []int
	// Won and Terminated say how this game ends.
	Won, Terminated bool
}

// maxRecords bounds the memory that finding a route takes.
const maxRecords = 1 << 21

// timetable is a policy for each number of moves left: the one for the most, and
// the changes that led up to it.
type timetable struct {
	policy  []int32
	changes []revision
}

// revision is a state's action with fewer than so many moves left.
type revision struct{ left, state, was int32 }

// windBack makes the policy that for fewer moves left.
func (t *timetable) windBack(left int) {
	for len(t.changes) > 0 && int(t.changes[len(t.changes)-1].left) > left {
		last := t.changes[len(t.changes)-1]
		t.policy[last.state], t.changes = last.was, t.changes[:len(t.changes)-1]
	}
}

// PerfectRoute returns the likeliest of perfect play's games that win. If none
// does it is the likeliest that ends, or else one that goes on longest.
func PerfectRoute(model Model, maxSteps int, pause Pause) (Route, error) {
	n := newInduction(model, pause)
	t := &timetable{policy: make([]int32, n.states)}
	n.chose = func(state, action int) {
		t.changes = append(t.changes, revision{int32(n.left + 1), int32(state), t.policy[state]})
		t.policy[state] = int32(action)
		if len(t.changes) > maxRecords {
			n.err = ErrTooLong
		}
	}
	n.growTo(maxSteps)
	if n.err != nil {
		return Route{}, n.err
	}
	route := t.likeliest(n.Tabulated, maxSteps, &n.pacer)
	route.Score = n.startScore()
	return route, n.err
}

// waypoint is the last state of a path, and the waypoint before it.
type waypoint struct {
	state, before int
	chance        float64
}

// likeliest is Viterbi's search. It drops a path that comes to a state less
// surely than an earlier one did, and so all dawdling on ice.
func (t *timetable) likeliest(model *mdp.Tabulated, maxSteps int, pace *pacer) Route {
	start := model.Starts()[0]
	points := []waypoint{{start, -1, 1}}
	latest := map[int]int{start: 0} // by state, its likeliest waypoint
	var won, lost waypoint
	var outcomes []Outcome
	for left, from := maxSteps, 0; left > 0 && from < len(points) && pace.err == nil; left-- {
		t.windBack(left)
		to := len(points)
		for ; from < to && pace.spend(64); from++ {
			at := points[from]
			outcomes = model.AppendUnexpanded(outcomes[:0], at.state, int(t.policy[at.state]))
			for _, o := range outcomes {
				next := waypoint{o.Next, from, at.chance * o.Chance}
				rival, seen := latest[next.state]
				switch {
				case o.Won && next.chance > won.chance:
					won = next
				case o.Terminated && !o.Won && next.chance > lost.chance:
					lost = next
				case o.Terminated || next.chance == 0 || seen && next.chance < points[rival].chance:
				case seen && rival >= to:
					points[rival] = next
				default:
					latest[next.state], points = len(points), append(points, next)
				}
			}
		}
		if len(points) > maxRecords {
			pace.err = ErrTooLong
		}
	}

	route, last := Route{Won: won.chance > 0, Terminated: won.chance+lost.chance > 0}, points[len(points)-1]
	if route.Won {
		last = won
	} else if route.Terminated {
		last = lost
	}
	for ; last.before >= 0; last = points[last.before] {
		route.States = append(route.States, last.state)
	}
	route.States = append(route.States, start)
	slices.Reverse(route.States)
	return route
}
