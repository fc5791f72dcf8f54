package snake

import (
	"cmp"

	"github.com/qmaze/qmaze/levels/world"
)

// The senses, in the order of their list.
const (
	SenseAhead = iota
	SenseSides
	SenseSmell
	SenseTail
	SenseCompass
	SenseHeading
	SenseCell
	SenseApple
	SenseRoom
)

// The nine ways in which one cell can lie from another, as the snake sees them and as a map does.
var (
	bearings = []string{
		"ahead left", "ahead", "ahead right",
		"left", "here", "right",
		"behind left", "behind", "behind right",
	}
	compassPoints = []string{
		"north-west", "north", "north-east",
		"west", "here", "east",
		"south-west", "south", "south-east",
	}
)

func (g *game) Senses() []world.Sense {
	cells := g.size * g.size
	return []world.Sense{
		SenseAhead: {
			Name: "ahead", Title: "Blocked ahead", Size: 2, Labels: []string{"clear", "blocked"},
			About: "Whether the cell in front of it is blocked.",
		},
		SenseSides: {
			Name: "sides", Title: "Blocked sides", Size: 4,
			Labels: []string{"both clear", "right blocked", "left blocked", "both blocked"},
			About:  "Whether the cells to its left and its right are blocked.",
		},
		SenseSmell: {
			Name: "smell", Title: "Smell", Size: len(bearings), Labels: bearings,
			About: "Whether the apple is ahead of it or behind, and to its left or its right.",
		},
		SenseTail: {
			Name: "tail", Title: "Its tail", Size: len(bearings), Labels: bearings,
			About: "Whether the tip of its tail is ahead of it or behind, and to its left or its right.",
		},
		SenseCompass: {
			Name: "compass", Title: "Compass", Size: len(compassPoints), Labels: compassPoints,
			About: "Whether the apple is north of it or south, and east or west.",
		},
		SenseHeading: {
			Name: "heading", Title: "Heading", Size: world.Directions,
			Labels: []string{world.Left: "west", world.Down: "south", world.Right: "east", world.Up: "north"},
			About:  "Which way it is facing.",
		},
		SenseCell:  {Name: "cell", Title: "Its cell", Size: cells, About: "Which cell its head is on."},
		SenseApple: {Name: "apple", Title: "Apple's cell", Size: cells, About: "Which cell the apple is on."},
		SenseRoom: {
			Name: "room", Title: "Room", Size: 8,
			Labels: []string{"nowhere", "right", "ahead", "ahead or right", "left", "left or right", "left or ahead", "every way"},
			About:  "Which moves lead to its tail, or to as many free cells as it is long.",
		},
	}
}

// Read implements [world.Episode].
func (e *Episode) Read(sense int) float64 { return float64(e.value(sense)) }

func (e *Episode) value(sense int) int {
	switch sense {
	case SenseAhead:
		return bit(e.crashes(GoOn))
	case SenseSides:
		return 2*bit(e.crashes(TurnLeft)) + bit(e.crashes(TurnRight))
	case SenseSmell:
		return e.bearing(e.Apple, e.Heading)
	case SenseTail:
		return e.bearing(e.Tail(), e.Heading)
	case SenseCompass:
		return e.bearing(e.Apple, world.Up) // north is ahead, for whoever faces up the screen
	case SenseHeading:
		return e.Heading
	case SenseCell:
		return e.index(e.Head())
	case SenseApple:
		return e.index(e.Apple)
	default:
		return 4*bit(e.HasRoom(TurnLeft)) + 2*bit(e.HasRoom(GoOn)) + bit(e.HasRoom(TurnRight))
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// CellAfter returns the cell that an action would take the head to.
func (e *Episode) CellAfter(action int) Cell { return e.Head().Towards(e.HeadingAfter(action)) }

func (e *Episode) crashes(action int) bool { return e.Blocked(e.CellAfter(action)) }

// bearing returns which of nine ways a cell lies from the head, for somebody who faces a direction.
func (e *Episode) bearing(cell Cell, facing int) int {
	down := cell.Row - e.Head().Row
	across := cell.Col - e.Head().Col
	facingDown, facingAcross := world.Offset(facing)
	ahead := down*facingDown + across*facingAcross
	right := down*facingAcross - across*facingDown
	row := 1 - cmp.Compare(ahead, 0)
	col := 1 + cmp.Compare(right, 0)
	return 3*row + col
}

// search is the scratch space of HasRoom, which is kept only to save allocating it.
type search struct {
	found []Cell
	seen  []bool
}

// HasRoom reports whether an action leads to the tail, or to as many free cells as the snake is
// long. It spreads out over the free cells until it knows.
func (e *Episode) HasRoom(action int) bool {
	first := e.CellAfter(action)
	if e.Blocked(first) {
		return false
	}
	s := &e.search
	s.seen = append(s.seen[:0], e.taken...)
	s.seen[e.index(first)] = true
	s.found = append(s.found[:0], first)
	tail := e.Tail()
	for i := 0; i < len(s.found); i++ { // the list grows as it is read
		if s.found[i] == tail || len(s.found) >= len(e.Body) {
			return true
		}
		for direction := range world.Directions {
			next := s.found[i].Towards(direction)
			if next == tail {
				return true
			}
			if e.onField(next) && !s.seen[e.index(next)] {
				s.seen[e.index(next)] = true
				s.found = append(s.found, next)
			}
		}
	}
	return false
}
