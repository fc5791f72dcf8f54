// Package assets makes the game's art, fonts and sounds. Art is drawn from
// shapes at whatever size is asked for, so it is sharp on any screen.
package assets

import "image"

// Sprite names a square picture.
type Sprite int

// The sprites. Each character has three in a row: calm, happy and hurt.
const (
	Robot Sprite = iota
	RobotHappy
	RobotHurt
	Human
	HumanHappy
	HumanHurt
	AppIcon

	Flagstone
	Bricks
	Pit
	Gem
	Chasm
	Fog

	Ice
	IceCracked
	IceDrifted
	Frost
	Fir
	IceHole
	Gift

	// The rest are white, to be tinted.
	Slab
	Facets
	StartRing
	Gust
	Arrow
	Star
	Play
	Pause
	Back
	Undo
	Redo
	Cross
	Disc

	// Sprites is how many there are.
	Sprites
)

// Draw returns a sprite, size pixels a side.
func Draw(sprite Sprite, size int) *image.RGBA {
	p := newPainter(size)
	switch {
	case sprite <= RobotHurt:
		p.robot(mood(sprite - Robot))
	case sprite <= HumanHurt:
		p.human(mood(sprite - Human))
	case sprite == AppIcon:
		p.shade(0x2f7fc1, 0x1b3568, box(0, 0, 100, 100, 22))
		p.robot(happy)
	case sprite < Ice:
		p.mazeTile(sprite)
	case sprite < Slab:
		p.iceTile(sprite)
	default:
		p.fill(white, symbol(sprite))
	}
	return p.image
}

// Ring returns a white circle, size pixels across and thickness pixels thick.
func Ring(size, thickness int) *image.RGBA {
	p := newPainter(size)
	p.fill(white, ring(50, 50, 50, 100*float64(thickness)/float64(size)))
	return p.image
}
