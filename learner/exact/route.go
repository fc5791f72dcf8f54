package exact

import (
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
)

// This file picks one episode, here called a game, to show as an example of perfect play: the
// play with the highest mean return within the step limit.
//
// The budget aborts a computation that is cancelled or takes too long. Each number passed to
// spend estimates a cost, in looks at one move.

// Route is one game of perfect play.
type Route struct {
	// Score is the mean over all of perfect play's games, and not that of this one.
	Score Score
	// States run from the first start to where the game ends or stops.
	States []int
	// Won is whether this game is won.
	Won bool
	// Terminated is whether it ends, won or lost, within the step limit.
	Terminated bool
}

// maxRecords is the most changes of policy, and the most waypoints, that are kept. It
// bounds the memory that finding a route takes.
const maxRecords = 1 << 21

// PerfectRoute returns the likeliest of perfect play's games that win. If none
// does it is the likeliest that ends, or else one that goes on longest.
func PerfectRoute(model Model, maxSteps int, pause Pause) (Route, error) {
	if err := mdp.CheckModel(model); err != nil {
		return Route{}, err
	}
	n := newInduction(model, maxSteps, pause)
	policy := &timedPolicy{actions: make([]int32, n.states)}
	n.onChange = func(state, action int) {
		policy.change(state, action, n.stepsLeft+1) // the step being added is not counted yet
		if len(policy.changes) > maxRecords {
			n.budget.abort(ErrTooLong)
		}
	}
	n.growTo(maxSteps)
	if n.budget.aborted() {
		return Route{}, n.budget.err
	}
	// The policy was found from the last step back to the first. Now play it forwards.
	search := newRouteSearch(n.model, n.budget)
	search.run(policy, maxSteps)
	route := search.route()
	route.Score = n.startScore()
	return route, n.budget.err
}

// timedPolicy is a policy that depends on the steps left. It holds the actions for one
// number of steps, and the changes that led up to them from fewer.
type timedPolicy struct {
	// actions are by state.
	actions []int32
	// changes are in the order of their stepsLeft.
	changes []policyChange
}

// policyChange records that with fewer than stepsLeft, a state's action was oldAction.
type policyChange struct {
	stepsLeft int32
	state     int32
	oldAction int32
}

// change sets a state's action for so many steps left, and for more.
func (p *timedPolicy) change(state, action, stepsLeft int) {
	record := policyChange{stepsLeft: int32(stepsLeft), state: int32(state), oldAction: p.actions[state]}
	p.changes = append(p.changes, record)
	p.actions[state] = int32(action)
}

// rewindTo undoes changes until the actions are those for so many steps left.
func (p *timedPolicy) rewindTo(stepsLeft int) {
	for len(p.changes) > 0 {
		last := p.changes[len(p.changes)-1]
		if int(last.stepsLeft) <= stepsLeft {
			return
		}
		p.actions[last.state] = last.oldAction
		p.changes = p.changes[:len(p.changes)-1]
	}
}

// waypoint is the last state of a path from the start.
type waypoint struct {
	state int
	// previous is the index of the waypoint before it, or −1 at the start.
	previous int
	// chance is that of the whole path.
	chance float64
}

// routeSearch is Viterbi's algorithm for the likeliest path: of the paths that come to a state,
// only the likeliest need be followed further. A path is dropped if an earlier one came to the
// same state with a higher chance. That rules out paths that slip about and come back.
type routeSearch struct {
	model  *mdp.Tabulated
	budget *workBudget
	// waypoints are in the order of their paths' lengths.
	waypoints []waypoint
	// firstNew is the index of the first waypoint that the step in hand has added.
	firstNew int
	// likeliestAt has, by state, the index of its likeliest waypoint.
	likeliestAt map[int]int
	// won is the end of the likeliest path that wins. Its chance is 0 if none does.
	won waypoint
	// lost is the end of the likeliest path that ends with no win. Its chance is 0 if none does.
	lost waypoint
}

func newRouteSearch(model *mdp.Tabulated, budget *workBudget) *routeSearch {
	start := model.Starts()[0]
	return &routeSearch{
		model:       model,
		budget:      budget,
		waypoints:   []waypoint{{state: start, previous: -1, chance: 1}},
		likeliestAt: map[int]int{start: 0},
	}
}

// run extends every path by one step of the policy at a time.
func (s *routeSearch) run(policy *timedPolicy, maxSteps int) {
	const costPerWaypoint = 64
	var outcomes []Outcome
	for stepsLeft := maxSteps; stepsLeft > 0; stepsLeft-- {
		first := s.firstNew
		s.firstNew = len(s.waypoints)
		if first == s.firstNew || s.budget.aborted() { // the last step left no path to extend
			return
		}
		policy.rewindTo(stepsLeft)
		for i := range s.budget.spendOnEach(s.firstNew-first, costPerWaypoint) {
			state := s.waypoints[first+i].state
			outcomes = s.model.AppendUnexpanded(outcomes[:0], state, int(policy.actions[state]))
			for _, outcome := range outcomes {
				s.extend(first+i, outcome)
			}
		}
		if len(s.waypoints) > maxRecords {
			s.budget.abort(ErrTooLong)
		}
	}
}

// extend follows one outcome from the waypoint with some index.
func (s *routeSearch) extend(index int, outcome Outcome) {
	next := waypoint{state: outcome.Next, previous: index, chance: s.waypoints[index].chance * outcome.Chance}
	if outcome.Terminated {
		ending := &s.lost
		if outcome.Won {
			ending = &s.won
		}
		if next.chance > ending.chance {
			*ending = next
		}
		return
	}

	rival, hasRival := s.likeliestAt[next.state]
	isBeaten := hasRival && next.chance < s.waypoints[rival].chance
	if isBeaten || next.chance == 0 {
		return
	}
	if hasRival && rival >= s.firstNew {
		s.waypoints[rival] = next // the rival is of this same step, so no path goes on from it yet
		return
	}
	s.likeliestAt[next.state] = len(s.waypoints)
	s.waypoints = append(s.waypoints, next)
}

// route traces the best of the paths found back to the start.
func (s *routeSearch) route() Route {
	var route Route
	point := s.waypoints[len(s.waypoints)-1] // the end of a longest path, in case none ends the game
	switch {
	case s.won.chance > 0:
		route = Route{Won: true, Terminated: true}
		point = s.won
	case s.lost.chance > 0:
		route = Route{Terminated: true}
		point = s.lost
	}
	route.States = []int{point.state}
	for point.previous >= 0 {
		point = s.waypoints[point.previous]
		route.States = append(route.States, point.state)
	}
	slices.Reverse(route.States)
	return route
}
