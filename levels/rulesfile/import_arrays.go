package rulesfile

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
)

// This file reads a game as pymdptoolbox has it. P[action][state][next] is a chance. R is
// R[state][action], R[state] or R[action][state][next]. A row of P that is all 0 is an illegal action.

// arrayNamed returns the value under a name, in either case.
func arrayNamed(arrays pyvalue.Dict, name string) any {
	if value := arrays.Get(name); value != nil {
		return value
	}
	return arrays.Get(strings.ToLower(name))
}

// holdsArrays reports whether a dict has P and R. A Q-table may have actions of those names, but
// has only numbers under them.
func holdsArrays(arrays pyvalue.Dict) bool {
	p := arrayNamed(arrays, "P")
	if p == nil || arrayNamed(arrays, "R") == nil {
		return false
	}
	_, isDamaged := p.(error)
	items := pyvalue.Items(p)
	return isDamaged || len(items) > 0 && !isNumber(items[0])
}

// findUnnamedArrays takes P and R from numpy.savez(file, P, R), or from a pickle of the pair, in
// either order. It goes by their shapes and by P's chances, as a Q-table may be saved beside
// another array too. If either could be P, the first is.
func findUnnamedArrays(value any) (p, r pyvalue.Array, ok bool) {
	pair, _ := value.(pyvalue.List)
	if arrays, isDict := value.(pyvalue.Dict); isDict {
		pair = pyvalue.List{arrays.Get("arr_0"), arrays.Get("arr_1")} // NumPy's own names for them
	}
	if len(pair) != 2 {
		return p, r, false
	}
	first, _ := pyvalue.Resolve(pair[0]).(pyvalue.Array)
	second, _ := pyvalue.Resolve(pair[1]).(pyvalue.Array)
	if couldBeGame(first, second) {
		return first, second, true
	}
	return second, first, couldBeGame(second, first)
}

// couldBeGame reports whether two arrays have the shapes of P and R, and P's rows are chances.
func couldBeGame(p, r pyvalue.Array) bool {
	const roughly = 0.05 // so that chances which were rounded get an error that says so
	if checkShapeOfP(p) != nil || len(p.Values) == 0 {
		return false
	}
	actions, states := p.Shape[0], p.Shape[1]
	if _, err := rewardsIn(r, states, actions); err != nil {
		return false
	}
	hasMove := false
	for row := range slices.Chunk(p.Values, states) {
		sum := 0.0
		for _, chance := range row {
			sum += chance
		}
		isMove := math.Abs(sum-1) < roughly
		if slices.Min(row) < 0 || !isMove && sum != 0 {
			return false
		}
		hasMove = hasMove || isMove
	}
	return hasMove
}

func listNamedArrays(arrays pyvalue.Dict) (*listing, error) {
	p, err := pyvalue.ToArray(arrayNamed(arrays, "P"))
	if err != nil {
		return nil, fmt.Errorf("in P: %w", err)
	}
	r, err := pyvalue.ToArray(arrayNamed(arrays, "R"))
	if err != nil {
		return nil, fmt.Errorf("in R: %w", err)
	}
	return listArrays(p, r)
}

func listArrays(p, r pyvalue.Array) (*listing, error) {
	if err := checkShapeOfP(p); err != nil {
		return nil, err
	}
	actions, states := p.Shape[0], p.Shape[1]
	rewardOf, err := rewardsIn(r, states, actions)
	if err != nil {
		return nil, err
	}

	l := &listing{}
	for state := range states {
		l.states.add(strconv.Itoa(state))
	}
	for action := range actions {
		l.actions.add(strconv.Itoa(action))
	}
	for i, chance := range p.Values {
		if chance == 0 {
			continue
		}
		action := i / (states * states)
		state := i / states % states
		next := i % states
		err := l.add(listedOutcome{
			state:  strconv.Itoa(state),
			action: strconv.Itoa(action),
			next:   strconv.Itoa(next),
			chance: chance,
			reward: rewardOf(state, action, next),
		})
		if err != nil {
			return nil, fmt.Errorf("at P[%d][%d][%d]: %w", action, state, next, err)
		}
	}
	return l, nil
}

func checkShapeOfP(p pyvalue.Array) error {
	const axes = 3
	if len(p.Shape) == axes && p.Shape[1] == p.Shape[2] {
		return nil
	}
	advice := ""
	if len(p.Shape) == axes && p.Shape[0] == p.Shape[2] {
		advice = "; save P.transpose(1, 0, 2)"
	}
	return fmt.Errorf("the shape of P is %s; it must be (actions, states, states)%s", p.ShapeText(), advice)
}

// rewardsIn returns the function that looks a reward up in R, whichever of its shapes that has.
func rewardsIn(r pyvalue.Array, states, actions int) (func(state, action, next int) float64, error) {
	switch {
	case r.HasShape(states, actions):
		return func(state, action, _ int) float64 { return r.Values[state*actions+action] }, nil
	case r.HasShape(states):
		return func(state, _, _ int) float64 { return r.Values[state] }, nil
	case r.HasShape(actions, states, states):
		return func(state, action, next int) float64 { return r.Values[(action*states+state)*states+next] }, nil
	}
	return nil, fmt.Errorf("the shape of R is %s; with this P it must be (%[2]d, %[3]d), (%[2]d) or (%[3]d, %[2]d, %[2]d)", r.ShapeText(), states, actions)
}
