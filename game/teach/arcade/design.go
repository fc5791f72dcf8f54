package arcade

import (
	"maps"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// Design is all that a player chooses about a bot. Links and records hold it.
type Design struct {
	Senses world.Picks `json:"senses" toml:"senses"`
	// Moves is how long each bot practises.
	Moves int `json:"moves" toml:"moves"`
	// Dials has the value of each of the challenge's dials, by name.
	Dials map[string]float64 `json:"dials,omitempty" toml:"dials"`
}

// Equal reports whether two designs make the same bot. The order of the senses only numbers the
// rows, so it does not count.
func (d Design) Equal(other Design) bool {
	if d.Moves != other.Moves || len(d.Senses) != len(other.Senses) {
		return false
	}
	for _, pick := range d.Senses {
		if !slices.Contains(other.Senses, pick) {
			return false
		}
	}
	return maps.Equal(d.Dials, other.Dials)
}

// Clone returns a copy that shares nothing.
func (d Design) Clone() Design {
	return Design{Senses: slices.Clone(d.Senses), Moves: d.Moves, Dials: maps.Clone(d.Dials)}
}

// Dial is a number that the player may set: a parameter of the learner, such as gamma, or one of
// the world's options, such as what an apple pays.
type Dial struct {
	Name string `toml:"name"`
	// Title is in English, and goes through say.Known to be shown.
	Title string    `toml:"title"`
	Stops []float64 `toml:"stops"`
}
