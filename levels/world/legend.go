package world

import (
	"maps"
	"slices"
	"strings"
)

// Kind is what a tile does.
type Kind uint8

// The kinds. A [Legend] may hold all but starts, walls and cliffs.
const (
	KindFloor Kind = iota
	KindStart
	KindWall
	KindCliff
	KindGoal
	KindHole
	KindCoin
	KindKey
	KindDoor
	KindPortal
)

// String returns the kind's name in a level file.
func (k Kind) String() string {
	return [...]string{"floor", "start", "wall", "cliff", "goal", "hole", "coin", "key", "door", "portal"}[k]
}

// LegendKinds lists the kinds that a level's own tiles may have.
func LegendKinds() []Kind {
	return []Kind{KindGoal, KindHole, KindFloor, KindCoin, KindKey, KindDoor, KindPortal}
}

// Pickup reports whether a tile of this kind is held once it has been entered.
func (k Kind) Pickup() bool { return k == KindCoin || k == KindKey }

// Meaning is what a letter in a map stands for.
type Meaning struct {
	Kind Kind
	// Reward is paid in place of the kind's usual one. It may be nil.
	Reward *float64
	// Key is the letter that opens a door, or 0.
	Key Tile
	// To is the row and column that a portal leads to, or nil.
	To *[2]int
}

// Equal reports whether two letters do the same.
func (m Meaning) Equal(other Meaning) bool {
	return m.Kind == other.Kind && m.Key == other.Key && same(m.Reward, other.Reward) && same(m.To, other.To)
}

func same[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }

// Legend is a level's own tiles, by letter. Copies of a level share it, so
// change it only through With.
type Legend map[Tile]Meaning

// freeLetters are all but S, F, H, G and C, in either case.
const freeLetters = "abdeijklmnopqrtuvwxyzABDEIJKLMNOPQRTUVWXYZ0123456789"

// Definable reports whether a legend may hold this letter.
func (t Tile) Definable() bool { return strings.IndexByte(freeLetters, byte(t)) >= 0 }

// Letters returns the legend's letters in order.
func (l Legend) Letters() []Tile { return slices.Sorted(maps.Keys(l)) }

// With returns a copy with one letter defined anew.
func (l Legend) With(letter Tile, meaning Meaning) Legend {
	changed := Legend{}
	maps.Copy(changed, l)
	changed[letter] = meaning
	return changed
}

// FreeLetter returns a letter that the legend lacks, if any is left.
func (l Legend) FreeLetter() (Tile, bool) {
	for _, letter := range []Tile(freeLetters) {
		if _, taken := l[letter]; !taken {
			return letter, true
		}
	}
	return 0, false
}

// standardTiles are the letters that need no legend, by kind.
var standardTiles = [...]Tile{KindFloor: Floor, KindStart: Start, KindWall: Wall, KindCliff: Cliff, KindGoal: Goal, KindHole: Hole}

// Meaning returns what any tile stands for.
func (r Rules) Meaning(tile Tile) Meaning {
	if kind := slices.Index(standardTiles[:], tile); kind >= 0 {
		return Meaning{Kind: Kind(kind)}
	}
	return r.Legend[tile]
}

// HasKind reports whether any cell of the map is of a kind.
func (r Rules) HasKind(kind Kind) bool {
	return slices.ContainsFunc(r.Tiles, func(tile Tile) bool { return r.Meaning(tile).Kind == kind })
}

// OwnRewards returns the letters on the map that state a reward of their own.
func (r Rules) OwnRewards() []Tile {
	return slices.DeleteFunc(r.Legend.Letters(), func(letter Tile) bool { return r.Legend[letter].Reward == nil || !r.Has(letter) })
}

// WithoutCoins returns the rules with plain floor for each coin. Games can go all
// the same ways, in far fewer states.
func (r Rules) WithoutCoins() Rules {
	for letter, meaning := range r.Legend {
		if meaning.Kind == KindCoin {
			r.Legend = r.Legend.With(letter, Meaning{Kind: KindFloor})
		}
	}
	return r
}

// MeaningAt returns what fills a cell of one of the maps.
func (r Rules) MeaningAt(index, cell int) Meaning { return r.Meaning(r.OnMap(index).Tiles[cell]) }
