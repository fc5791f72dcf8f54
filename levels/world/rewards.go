package world

// Rewards are what a step pays on a map, by the kind of cell that it enters.
type Rewards struct {
	Goal float64 `toml:"goal"`
	Hole float64 `toml:"hole"`
	// Step is for entering any cell that has no other reward.
	Step  float64 `toml:"step"`
	Cliff float64 `toml:"cliff"`
	// Bump is for a step that a wall, a shut door or the edge blocks. If it is nil, a
	// bump pays Step.
	Bump *float64 `toml:"bump,omitempty"`
}

// BumpReward returns what a blocked step pays.
func (r *Rewards) BumpReward() float64 {
	if r.Bump != nil {
		return *r.Bump
	}
	return r.Step
}

// Equal reports whether two sets of rewards pay the same.
func (r *Rewards) Equal(other Rewards) bool {
	sameEndings := r.Goal == other.Goal && r.Hole == other.Hole
	sameSteps := r.Step == other.Step && r.Cliff == other.Cliff && r.BumpReward() == other.BumpReward()
	return sameEndings && sameSteps
}

// RewardKey describes one field of [Rewards], so that code can loop over the fields.
type RewardKey struct {
	// Key is the field's name in a level file.
	Key string
	// Tile is the standard tile that pays this reward.
	Tile Tile
	// Field returns a pointer to the field.
	Field func(*Rewards) *float64
}

// RewardKeys lists the fields of [Rewards], except for the optional Bump.
func RewardKeys() []RewardKey {
	return []RewardKey{
		{Key: "goal", Tile: Goal, Field: func(r *Rewards) *float64 { return &r.Goal }},
		{Key: "hole", Tile: Hole, Field: func(r *Rewards) *float64 { return &r.Hole }},
		{Key: "step", Tile: Floor, Field: func(r *Rewards) *float64 { return &r.Step }},
		{Key: "cliff", Tile: Cliff, Field: func(r *Rewards) *float64 { return &r.Cliff }},
	}
}

// RewardOf returns the reward for entering a tile or, if it is a portal, for leaving it.
func (r Rules) RewardOf(tile Tile) float64 {
	meaning := r.Meaning(tile)
	if meaning.Reward != nil {
		return *meaning.Reward
	}
	switch meaning.Kind {
	case KindGoal:
		return r.Rewards.Goal
	case KindHole:
		return r.Rewards.Hole
	case KindCliff:
		return r.Rewards.Cliff
	default:
		return r.Rewards.Step
	}
}
