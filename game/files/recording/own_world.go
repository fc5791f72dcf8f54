package recording

import (
	"cmp"
	"maps"
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// ownWorldID is the ID of the Mechanics of every world that is made from a trace.
const ownWorldID = "trace"

// ownWorld is the [world.Layout] of a trace that has no level. It has the program's own names, and
// its Model is what the trace saw happen, with each chance as often as it did. It is for drawing only.
type ownWorld struct {
	parts   []world.Part
	actions []world.Action
	// stateNames has each state that was seen, as the program wrote it.
	stateNames map[int]string
	starts     []int
	outcomes   map[pair][]mdp.Outcome
}

func (w *ownWorld) Parts() []world.Part         { return w.parts }
func (w *ownWorld) Actions() []world.Action     { return w.actions }
func (w *ownWorld) StateName(state int) string  { return w.stateNames[state] }
func (w *ownWorld) Model() mdp.Model            { return w }
func (w *ownWorld) Size() (states, actions int) { return world.StateCount(w.parts), len(w.actions) }
func (w *ownWorld) Starts() []int               { return w.starts }

func (w *ownWorld) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	return append(to, w.outcomes[pair{state: state, action: action}]...)
}

// ownLevel makes a level of a trace itself.
func (s *survey) ownLevel(name string) (levels.Level, numbering) {
	w, numbers := s.uprightWorld()
	rules := world.Rules{Mechanics: world.Fixed{Name: ownWorldID, Layout: w}, SuccessRate: 1, MaxSteps: world.MaxStepLimit}
	return levels.Level{Name: levels.CleanName(name), Theme: levels.ThemeMaze, Rules: rules}, numbers
}

// uprightWorld lays a trace's states out in the first way in which no action's arrow belies its name.
// If there is none, the actions get no arrows.
func (s *survey) uprightWorld() (*ownWorld, numbering) {
	for _, way := range orientations {
		w, numbers := s.ownWorld(way)
		travelling := w.travellingActions()
		if !slices.ContainsFunc(travelling, beliesItsName) {
			w.actions = travelling
			return w, numbers
		}
	}
	return s.ownWorld(orientation{})
}

func (s *survey) ownWorld(way orientation) (*ownWorld, numbering) {
	w := &ownWorld{outcomes: map[pair][]mdp.Outcome{}}
	var numbers numbering
	w.actions, numbers.actions = actionsOf(s.actions.list)
	numbers.states = w.numberStates(s.states.list, way)
	for _, start := range slices.Sorted(maps.Keys(s.starts)) {
		w.starts = append(w.starts, numbers.states[start])
	}
	w.addOutcomes(s.transitions, numbers)
	return w, numbers
}

func (w *ownWorld) addOutcomes(transitions map[transition]*tally, numbers numbering) {
	tries := map[pair]int{}
	for taken, seen := range transitions {
		tries[taken.pair] += seen.count
	}
	for taken, seen := range transitions {
		entry := pair{state: numbers.states[taken.state], action: numbers.actions[taken.action]}
		w.outcomes[entry] = append(w.outcomes[entry], mdp.Outcome{
			Chance:     float64(seen.count) / float64(tries[taken.pair]),
			Next:       numbers.states[taken.next],
			Reward:     seen.reward / float64(seen.count),
			Terminated: taken.terminated,
			Won:        taken.terminated && seen.reward > 0,
		})
	}
	for _, outcomes := range w.outcomes {
		slices.SortFunc(outcomes, likeliestFirst)
	}
}

// likeliestFirst leaves no ties, so that the order does not depend on that of a map.
func likeliestFirst(a, b mdp.Outcome) int {
	byEnding := -1
	if a.Terminated {
		byEnding = 1
	}
	return cmp.Or(cmp.Compare(b.Chance, a.Chance), a.Next-b.Next, byEnding)
}
