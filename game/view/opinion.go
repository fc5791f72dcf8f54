package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// Opinion is what one table, one plan or one side of a crowd makes of a world. A View that
// draws Opinions can show all three, and the true values too.
type Opinion interface {
	// Key returns its name and its colour.
	Key() Key
	// Worth returns the value of a state.
	Worth(state int) float64
	// MoveValue returns the value of a legal action.
	MoveValue(state, action int) float64
	// Support returns how far an action is its choice, from 0 to 1. For a crowd that is the share
	// of its bots that prefer the action. For any other it is 1 for each best action, and else 0.
	Support(state, action int) float64
}

// Polls reports whether the Opinions are those of a crowd.
func (m *Moment) Polls() bool { return m.Plan == nil && m.Table == nil && m.Crowd != nil }

// Opinions returns that of the plan or the table, or else one for each side of the crowd.
// With none of those, it returns nil.
func (m *Moment) Opinions() []Opinion {
	switch {
	case m.Plan != nil:
		return []Opinion{planOpinion{m}}
	case m.Table != nil:
		return []Opinion{tableOpinion{m}}
	case m.Crowd == nil:
		return nil
	}
	var sides []Opinion
	for side := range m.Crowd.sides {
		sides = append(sides, crowdOpinion{crowd: m.Crowd, side: side})
	}
	return sides
}

// TrueOpinion returns the true values, if they are in sight.
func (m *Moment) TrueOpinion() (truth Opinion, ok bool) {
	if m.Truth == nil {
		return nil, false
	}
	return trueOpinion{m}, true
}

// Choice returns the first action that has the most support in a state, and that support.
// It is None if no action has any.
func Choice(o Opinion, w *world.World, state int) (choice int, support float64) {
	if crowd, ok := o.(crowdOpinion); ok {
		return crowd.vote(w, state)
	}
	_, actions := w.Size()
	choice = None
	for action := range actions {
		if own := o.Support(state, action); own > support {
			choice = action
			support = own
		}
	}
	return choice, support
}

type tableOpinion struct{ m *Moment }

func (o tableOpinion) Key() Key {
	return Key{Color: ui.Blue, Text: cmp.Or(o.m.Whose, say.Text("its values"))}
}

func (o tableOpinion) Worth(state int) float64 { return o.m.Table.Q.Max(state) }

func (o tableOpinion) MoveValue(state, action int) float64 { return o.m.Table.Q.At(state, action) }

func (o tableOpinion) Support(state, action int) float64 {
	q := o.m.Table.Q
	if o.m.Predicts() {
		return 0
	}
	// The only legal move is the choice, though the table prefers it to nothing.
	forced := action == q.Best(state) && legalMoves(o.m.World, state) == 1 && !o.m.untouched(state, action)
	return allOrNothing(forced || o.m.prefers(state, action))
}

func legalMoves(w *world.World, state int) int {
	_, actions := w.Size()
	count := 0
	for action := range actions {
		if w.Legal(state, action) {
			count++
		}
	}
	return count
}

type planOpinion struct{ m *Moment }

func (planOpinion) Key() Key { return Key{Color: ui.Blue, Text: say.Text("values")} }

func (o planOpinion) Worth(state int) float64 { return o.m.Plan.V[state] }

func (o planOpinion) MoveValue(state, action int) float64 {
	return o.m.Plan.MoveValue(state, action, o.m.Plan.V)
}

func (o planOpinion) Support(state, action int) float64 {
	return allOrNothing(o.m.HasArrow(state, action))
}

type trueOpinion struct{ m *Moment }

func (trueOpinion) Key() Key { return Key{Color: ui.Gold, Text: say.Text("true values")} }

func (o trueOpinion) Worth(state int) float64 { return o.m.Truth.Q.Max(state) }

func (o trueOpinion) MoveValue(state, action int) float64 { return o.m.Truth.Q.At(state, action) }

func (o trueOpinion) Support(state, action int) float64 {
	return allOrNothing(!o.m.Predicts() && o.m.Truth.Optimal(state, action))
}

func allOrNothing(chosen bool) float64 {
	if chosen {
		return 1
	}
	return 0
}

type crowdOpinion struct {
	crowd *Crowd
	side  int
}

func (o crowdOpinion) Key() Key {
	name := say.Known(o.crowd.actors[o.side].Run.Kind.Title)
	if o.crowd.Names != nil {
		name = o.crowd.Names[o.side]
	}
	return Key{Color: CrowdColor(o.side), Text: name}
}

// mean returns the mean of some measure of the side's tables.
func (o crowdOpinion) mean(measure func(q *learner.Table) float64) float64 {
	actors := o.crowd.actors
	sum := 0.0
	for i := o.side; i < len(actors); i += o.crowd.sides {
		sum += measure(actors[i].Run.Mind.Q)
	}
	return sum / float64(len(actors)/o.crowd.sides)
}

func (o crowdOpinion) Worth(state int) float64 {
	return o.mean(func(q *learner.Table) float64 { return q.Max(state) })
}

func (o crowdOpinion) MoveValue(state, action int) float64 {
	return o.mean(func(q *learner.Table) float64 { return q.At(state, action) })
}

func (o crowdOpinion) Support(state, action int) float64 {
	forced := legalMoves(o.crowd.actors[0].Run.World, state) == 1
	return o.mean(func(q *learner.Table) float64 {
		return allOrNothing(q.Best(state) == action && (forced || q.Prefers(state)))
	})
}

// vote is Choice for a crowd. It asks each bot once, and not once for each action.
func (o crowdOpinion) vote(w *world.World, state int) (choice int, support float64) {
	c := o.crowd
	_, actions := w.Size()
	firstLegal := 0
	for firstLegal < actions && !w.Legal(state, firstLegal) {
		firstLegal++
	}
	if legalMoves(w, state) == 1 {
		return firstLegal, 1
	}
	c.votes = slices.Grow(c.votes[:0], actions)[:actions]
	clear(c.votes)
	for i := o.side; i < len(c.actors); i += c.sides {
		q := c.actors[i].Run.Mind.Q
		// A tie goes to the first, so a later best is a preference. That saves reading most rows.
		beatsTheFirst := q.Best(state) > firstLegal && !math.IsNaN(q.Max(state))
		if beatsTheFirst || q.Prefers(state) {
			c.votes[q.Best(state)]++
		}
	}
	most := slices.Max(c.votes)
	if most == 0 {
		return None, 0
	}
	return slices.Index(c.votes, most), float64(most) / float64(len(c.actors)/c.sides)
}
