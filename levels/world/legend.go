package world

import (
	"maps"
	"slices"
	"strings"
)

// Kind is what a tile does. docs/reference/level-files.md describes each kind.
type Kind uint8

// The kinds of tile.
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

var kindNames = [...]string{
	KindFloor:  "floor",
	KindStart:  "start",
	KindWall:   "wall",
	KindCliff:  "cliff",
	KindGoal:   "goal",
	KindHole:   "hole",
	KindCoin:   "coin",
	KindKey:    "key",
	KindDoor:   "door",
	KindPortal: "portal",
}

// String returns the kind's name in a level file.
func (k Kind) String() string { return kindNames[k] }

// LegendKinds lists the kinds that the tiles in a [Legend] may have: all but starts, walls and
// cliffs.
func LegendKinds() []Kind {
	return []Kind{KindGoal, KindHole, KindFloor, KindCoin, KindKey, KindDoor, KindPortal}
}

// IsPickup reports whether the player picks up a tile of this kind on entering it, and holds
// it for the rest of the episode.
func (k Kind) IsPickup() bool { return k == KindCoin || k == KindKey }

// Meaning is what a letter in a map stands for.
type Meaning struct {
	Kind Kind
	// Reward is paid in place of the kind's usual reward, unless it is nil.
	Reward *float64
	// Key is, for a door, the letter of the key that opens it. Otherwise it is 0.
	Key Tile
	// To is, for a portal, the row and column that it leads to. Otherwise it is nil.
	To *[2]int
}

// Equal reports whether two letters with these meanings would behave alike.
func (m Meaning) Equal(other Meaning) bool {
	if m.Kind != other.Kind || m.Key != other.Key {
		return false
	}
	return equalOptional(m.Reward, other.Reward) && equalOptional(m.To, other.To)
}

// equalOptional reports whether two pointers are both nil, or point to equal values.
func equalOptional[T comparable](a, b *T) bool {
	if a == nil || b == nil {
		return a == b
	}
	return *a == *b
}

// Legend holds the tiles that a level defines for itself, such as coins and doors, by
// their letters. Copies of a level share it, so change it only through With.
type Legend map[Tile]Meaning

// definableLetters are the letters and digits, except for those of the standard tiles:
// S, F, H, G and C, in either case.
const definableLetters = "abdeijklmnopqrtuvwxyzABDEIJKLMNOPQRTUVWXYZ0123456789"

// Definable reports whether a [Legend] may define this letter.
func (t Tile) Definable() bool { return strings.IndexByte(definableLetters, byte(t)) >= 0 }

// Letters returns the legend's letters in order.
func (l Legend) Letters() []Tile { return slices.Sorted(maps.Keys(l)) }

// With returns a copy in which one letter has a new meaning.
func (l Legend) With(letter Tile, meaning Meaning) Legend {
	changed := Legend{}
	maps.Copy(changed, l)
	changed[letter] = meaning
	return changed
}

// FreeLetter returns a letter that the legend has not defined yet, if any is left.
func (l Legend) FreeLetter() (Tile, bool) {
	for _, letter := range []Tile(definableLetters) {
		if _, taken := l[letter]; !taken {
			return letter, true
		}
	}
	return 0, false
}

// standardTiles are the letters that need no legend, indexed by their kinds.
var standardTiles = [...]Tile{
	KindFloor: Floor,
	KindStart: Start,
	KindWall:  Wall,
	KindCliff: Cliff,
	KindGoal:  Goal,
	KindHole:  Hole,
}

// StandardTiles returns the letters that need no legend.
func StandardTiles() []Tile { return slices.Clone(standardTiles[:]) }

// Meaning returns what a tile stands for, whether it is a standard one or the level's own. An
// undefined letter has the zero Meaning, which is plain floor.
func (r Rules) Meaning(tile Tile) Meaning {
	if kind := slices.Index(standardTiles[:], tile); kind >= 0 {
		return Meaning{Kind: Kind(kind)}
	}
	return r.Legend[tile]
}

// MeaningAt returns the meaning of the tile in a cell of one of the level's maps.
func (r Rules) MeaningAt(mapIndex, cell int) Meaning {
	return r.Meaning(r.OnMap(mapIndex).Tiles[cell])
}

// HasKind reports whether any tile on the map is of a kind.
func (r Rules) HasKind(kind Kind) bool {
	return slices.ContainsFunc(r.Tiles, func(tile Tile) bool { return r.Meaning(tile).Kind == kind })
}

// LettersWithOwnReward returns the letters that are on the map and state a reward of their own.
func (r Rules) LettersWithOwnReward() []Tile {
	var letters []Tile
	for _, letter := range r.Legend.Letters() {
		if r.Legend[letter].Reward != nil && r.Has(letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

// WithoutCoins returns the rules with plain floor in place of each coin. The same paths
// are open, but there are far fewer states to search, since each coin doubles them.
func (r Rules) WithoutCoins() Rules {
	for letter, meaning := range r.Legend {
		if meaning.Kind == KindCoin {
			r.Legend = r.Legend.With(letter, Meaning{Kind: KindFloor})
		}
	}
	return r
}
