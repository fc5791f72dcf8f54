// Package assets makes the game's art, fonts and sounds. Art is drawn from
// shapes at whatever size is asked for, so it is sharp on any screen.
package assets

import (
	"image"
	"image/color"
)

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
	// A head is in the middle of its square, and HeadHeight of it high.
	RobotHead
	RobotHeadHappy
	RobotHeadHurt
	HumanHead
	HumanHeadHappy
	HumanHeadHurt
	AppIcon
	Apple
	Rock
	Wing
	Wheel
	Lighthouse
	Sailboat
	// Cactus is white, to be tinted.
	Cactus

	Flagstone
	Bricks
	Pit
	Gem
	Chasm
	Fog
	PayingStone

	Ice
	IceCracked
	IceDrifted
	Frost
	Fir
	IceHole
	Gift
	PayingIce

	// A coin lies on either theme's floor, and the taxi's things on its road.
	Coin
	Road
	Taxi
	TaxiOccupied
	Passenger
	SlotMachine
	SlotMachinePulled

	// These are grey, to be tinted by [PairTint]. Whoever draws one adds its
	// pair's number, so that nothing rests on colour alone.
	Key
	Door
	DoorOpen
	Portal
	PortalTarget
	Stand
	Destination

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
	Globe
	Tail
	Disc
	// Halo is a light that fades from its middle to nothing at its edge.
	Halo
	// The suits go black, red, black, red.
	Spade
	Heart
	Club
	Diamond
	ChalkCross
	ChalkNought

	// Sprites is how many there are.
	Sprites
)

// HeadHeight is the share of its square that a head takes from chin to crown.
const HeadHeight = 0.58

// Draw returns a sprite, size pixels a side.
func Draw(sprite Sprite, size int) *image.RGBA {
	p := newPainter(size)
	switch {
	case sprite <= RobotHurt:
		p.robot(mood(sprite - Robot))
	case sprite <= HumanHurt:
		p.human(mood(sprite - Human))
	case sprite <= RobotHeadHurt:
		p.closeUp(point{50, 43.5}, 50/HeadHeight)
		p.robotHead(mood(sprite - RobotHead))
	case sprite <= HumanHeadHurt:
		p.closeUp(point{50, 42}, 48/HeadHeight)
		p.humanHead(mood(sprite - HumanHead))
	case sprite == Apple:
		p.apple()
	case sprite == Rock:
		p.rock()
	case sprite == Wing:
		p.wing()
	case sprite >= Wheel && sprite <= Cactus:
		p.prop(sprite)
	case sprite == AppIcon:
		p.shade(0x2f7fc1, 0x1b3568, box(0, 0, 100, 100, 22))
		p.robot(happy)
	case sprite < Ice:
		p.mazeTile(sprite)
	case sprite < Coin:
		p.iceTile(sprite)
	case sprite == SlotMachine || sprite == SlotMachinePulled:
		p.slotMachine(sprite == SlotMachinePulled)
	case sprite == Halo:
		p.softLight()
	case sprite >= Spade:
		p.fill(white, gameSymbol(sprite))
	case sprite < Key:
		p.thing(sprite)
	case sprite < Slab:
		p.pairedThing(sprite)
	default:
		p.fill(white, symbol(sprite))
	}
	return p.image
}

// PairTint returns the colour of a pair, numbered from 1. The first four are
// those of the taxi's stands: red, green, yellow and blue.
func PairTint(pair int) color.NRGBA {
	tints := [...]paint{0xff7a6b, 0x4fd6a0, 0xffd84d, 0x62a8ff, 0xe58cf0, 0xffa94d, 0x6fe6f2, 0xc9c2b0}
	tint := tints[max(0, pair-1)%len(tints)]
	return tint.towards(tint, 0)
}

// Ring returns a white circle, size pixels across and thickness pixels thick.
func Ring(size, thickness int) *image.RGBA {
	p := newPainter(size)
	p.fill(white, ring(50, 50, 50, 100*float64(thickness)/float64(size)))
	return p.image
}
