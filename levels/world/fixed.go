package world

// Fixed is the Mechanics of a game with no map, whose Layout no rule changes.
type Fixed struct {
	Name   string
	Layout Layout
}

// ID implements [Mechanics].
func (f Fixed) ID() string { return f.Name }

// Slips implements [Mechanics].
func (Fixed) Slips() bool { return false }

// Lay implements [Mechanics].
func (f Fixed) Lay(Rules) Layout { return f.Layout }

// Check implements [Mechanics].
func (Fixed) Check(Rules) error { return nil }

// Named is a [Layout] with no map, whose states have names.
type Named interface{ StateName(state int) string }

// Keyed is a [Layout] whose states a program knows as tuples. A state's number is its
// tuple's place in an array of this shape.
type Keyed interface{ Shape() []int }

// Seeded is [Mechanics] that each run draws afresh.
type Seeded interface{ For(seed uint64) Mechanics }

// For returns the world as a run with some seed has it. Most are the same for all.
func (w *World) For(seed uint64) *World {
	if !w.Seeded() {
		return w
	}
	return New(w.Rules.For(seed))
}

// For is the same for the rules alone.
func (r Rules) For(seed uint64) Rules {
	if seeded, ok := r.Mechanics.(Seeded); ok {
		r.Mechanics = seeded.For(seed)
	}
	return r
}

// Seeded reports whether each run has a world of its own.
func (r Rules) Seeded() bool {
	_, seeded := r.Mechanics.(Seeded)
	return seeded
}

// Partnered is [Mechanics] with a second player, whose replies are part of the world.
type Partnered interface {
	// Partners lists the ways that it can play. The first may make any reply.
	Partners() []string
}

// Partners returns the values that Partner may have, or nil.
func (r Rules) Partners() []string {
	if m, ok := r.Mechanics.(Partnered); ok {
		return m.Partners()
	}
	return nil
}

// ForHuman returns the world in which a person's games are played. There a person
// may be the partner, and so any reply must be possible.
func (w *World) ForHuman() *World {
	rules := w.Rules
	if partners := rules.Partners(); partners != nil && rules.Partner != partners[0] {
		rules.Partner = partners[0]
		return New(rules)
	}
	return w
}
