package assets

import "slices"

// slotMachine leaves its window blank, for a number.
func (p *painter) slotMachine(pulled bool) {
	const edge paint = 0x2a1420
	knob, lamp := 24.0, paint(0xffd25e)
	if pulled {
		knob, lamp = 74, white
	}
	p.fill(black.faded(0.25), oval(46, 96, 40, 3.5))
	p.fill(0x9aa6c4, line(4, 80, 56, 91, 56, 91, knob))
	p.shade(0xff8a80, 0xc4233c, disc(91, knob, 7))
	p.fill(edge, box(6, 6, 78, 90, 15))
	p.shade(0xe8505f, 0x9c1c3a, box(8, 8, 74, 86, 13))
	for x := 21.0; x < 70; x += 12 {
		p.fill(lamp, disc(x, 17, 3.4))
	}
	p.shade(0xffe79c, 0xe8961a, box(11, 25, 68, 38, 7))
	p.shade(white, 0xe3e8f4, box(14, 28, 62, 32, 5))
	p.fill(edge, box(22, 76, 46, 12, 4))
	p.fill(0xffd25e, box(36, 67, 18, 4, 2), oval(38, 85, 6, 2.4), oval(49, 84, 6, 2.4))
}

// gameSymbol returns the shape of a suit, or of a chalk mark.
func gameSymbol(sprite Sprite) shape {
	stem := poly(50, 55, 63, 95, 37, 95)
	switch sprite {
	case Spade:
		return slices.Concat(pair(disc(30, 58, 21)), poly(50, 4, 85, 43.5, 50, 66, 15, 43.5), stem)
	case Heart:
		return slices.Concat(pair(disc(29, 33, 23)), poly(50, 28, 89, 47.5, 50, 94, 11, 47.5))
	case Club:
		return slices.Concat(pair(disc(28, 57, 20)), disc(50, 26, 20), disc(50, 50, 12), stem)
	case Diamond:
		return poly(50, 3, 86, 50, 50, 97, 14, 50)
	case ChalkCross:
		return slices.Concat(line(11, 15, 12, 48, 47, 87, 86), line(11, 84, 13, 52, 50, 13, 88))
	default: // ChalkNought, whose ends overlap as a hand would leave them
		return slices.Concat(arc(50, 50, 37, 39, -80, 190), arc(49, 49, 36, 42, 196, 292)).stroked(11)
	}
}
