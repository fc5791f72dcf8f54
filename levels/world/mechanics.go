package world

// Mechanics is one kind of world, such as a map of tiles, the taxi or blackjack. It
// turns a level's [Rules] into states and actions.
type Mechanics interface {
	// ID identifies the kind. Two Mechanics with one ID behave alike under the same Rules.
	ID() string
	// Slips reports whether this kind obeys [Rules.SuccessRate], so that a step can go astray.
	Slips() bool
	// NewLayout works out the states and actions. It must accept rules that Check refuses,
	// because the editor shows levels that are not finished.
	NewLayout(Rules) Layout
	// Check returns an error if the rules cannot be played on their first map.
	Check(Rules) error
}

// Fixed is the [Mechanics] of a world that has no map and that no level file can vary,
// such as the gambler's problem.
type Fixed struct {
	// Name serves as the ID.
	Name string
	// Layout is the same whatever the Rules.
	Layout Layout
}

// ID implements [Mechanics].
func (f Fixed) ID() string { return f.Name }

// Slips implements [Mechanics].
func (Fixed) Slips() bool { return false }

// NewLayout implements [Mechanics].
func (f Fixed) NewLayout(Rules) Layout { return f.Layout }

// Check implements [Mechanics].
func (f Fixed) Check(Rules) error { return checkLayout(f.Layout) }

// Seeded is implemented by [Mechanics] that are drawn at random for each training run, as the
// bandit's machines are.
type Seeded interface {
	// ForSeed returns the Mechanics that a run with this seed plays.
	ForSeed(seed uint64) Mechanics
}

// Seeded reports whether the world depends on the run's seed.
func (r Rules) Seeded() bool {
	_, seeded := r.Mechanics.(Seeded)
	return seeded
}

// ForSeed returns the rules that a run with this seed plays. Unless they are [Seeded], they
// come back unchanged.
func (r Rules) ForSeed(seed uint64) Rules {
	if seeded, ok := r.Mechanics.(Seeded); ok {
		r.Mechanics = seeded.ForSeed(seed)
	}
	return r
}

// ForSeed returns the world that a run with this seed plays. Unless it is [Seeded], that is
// w itself.
func (w *World) ForSeed(seed uint64) *World {
	if !w.Seeded() {
		return w
	}
	return New(w.Rules.ForSeed(seed))
}

// Partnered is implemented by [Mechanics] with a second player, such as tic-tac-toe. To
// the agent, that player's replies are part of the world.
type Partnered interface {
	// Partners names the ways in which the second player can play. The first must give
	// every legal reply some chance; see [World.ForHuman].
	Partners() []string
}

// Partners returns the values that [Rules.Partner] may have, or nil if there is no second
// player.
func (r Rules) Partners() []string {
	if partnered, ok := r.Mechanics.(Partnered); ok {
		return partnered.Partners()
	}
	return nil
}

// ForHuman returns the world in which a person's episodes are played. A person may take
// the second player's side and make any legal reply, so this world has the first of the
// Partners, under which every legal reply is a possible outcome.
func (w *World) ForHuman() *World {
	partners := w.Partners()
	if partners == nil || w.Partner == partners[0] {
		return w
	}
	rules := w.Rules
	rules.Partner = partners[0]
	return New(rules)
}
