package assets

type mood int

const (
	calm mood = iota
	happy
	hurt
)

// eyes gives both characters the same three expressions.
func eyes(m mood, x, y, r float64) shape {
	switch m {
	case happy:
		return pair(arc(x, y+r*0.6, r*1.1, r*1.3, 180, 360).stroked(r * 0.8))
	case hurt:
		return pair(line(r*0.75, x-r, y-r, x+r, y, x-r, y+r))
	default:
		return pair(oval(x, y, r*0.9, r*1.4))
	}
}

// arms hang from the shoulders, or fly up when something has happened.
func arms(m mood, width float64) (sleeves, hands shape) {
	hand := point{28, 79}
	if m != calm {
		hand = point{15, 57}
	}
	return pair(line(width, 37, 70, hand.x, hand.y)), pair(disc(hand.x, hand.y, 4.6))
}

const (
	robotEdge paint = 0x18233f
	humanHair paint = 0x53301f
)

func (p *painter) robot(m mood) {
	p.fill(black.faded(0.3), oval(50, 93, 23, 4.5))
	sleeves, hands := arms(m, 5)
	p.fill(0x8594bd, sleeves, pair(box(38, 82, 9, 11, 3.5)))
	p.fill(0xdfe7f8, hands)
	p.fill(robotEdge, box(32.5, 62, 35, 25.5, 10))
	p.shade(0xb7c3e2, 0xf0f4ff, box(34, 63, 32, 23, 9))
	p.fill(0x2db5e8, disc(50, 76.5, 4.2))
	p.fill(white.faded(0.8), disc(48.8, 75.3, 1.3))
	p.robotHead(m)
}

func (p *painter) robotHead(m mood) {
	const glow paint = 0x7df3ff
	p.fill(0x8594bd, line(3, 50, 12, 50, 22))
	p.fill(paint(0xffd25e).faded(0.25), disc(50, 10, 9))
	p.shade(0xffe9a3, 0xffb92e, disc(50, 10, 5.6))
	p.shade(0x55c8f5, 0x2383c4, pair(box(12.5, 35, 10, 18, 4.5)))
	p.fill(robotEdge, box(17.5, 18.5, 65, 50, 19.5))
	p.shade(white, 0xd3dcf2, box(19, 20, 62, 47, 18))
	p.shade(0x101a33, 0x22335f, box(25.5, 28, 49, 32, 13))
	p.fill(white.faded(0.1), box(30, 30.5, 40, 7, 3.5))
	p.fill(glow, eyes(m, 40, 42, 4.3))
	if m == hurt {
		p.fill(glow, ring(50, 53, 3.2, 1.6))
	} else {
		p.fill(glow, arc(50, 50, 5, 4, 25, 155).stroked(2))
	}
}

func (p *painter) human(m mood) {
	p.fill(black.faded(0.3), oval(50, 93, 22, 4.5))
	sleeves, hands := arms(m, 8.5)
	p.fill(0x34406b, pair(box(39, 80, 9, 11, 2)))
	p.fill(humanHair, pair(box(36, 88, 12.5, 6, 3)))
	p.fill(0xd63f5e, sleeves)
	p.fill(0xffd25e, hands)
	p.shade(0xff6b81, 0xd63f5e, box(34, 61, 32, 24, 9))
	p.fill(0x9c2743, line(1.4, 50, 68, 50, 84))
	p.humanHead(m)
	p.shade(0xffe08a, 0xf5b32f, box(35, 63, 30, 6.5, 3.2), box(55, 65, 7, 14, 2.5))
}

func (p *painter) humanHead(m mood) {
	const edge, skin paint = 0x2b1a24, 0xf2b88c
	p.fill(edge, oval(50, 42, 26.5, 24))
	p.fill(humanHair, oval(50, 41, 25.5, 22.5))
	p.shade(0xffd2ad, skin, oval(50, 46, 21.5, 19), pair(disc(27.5, 47, 4)))
	p.fill(humanHair, poly(28, 30, 72, 30, 71, 41, 63, 35, 55, 39, 52, 35, 41, 39, 37, 35, 29, 42))
	p.shade(0xff7d90, 0xd63f5e, arc(50, 30, 25, 20, 180, 360).filled())
	p.shade(white, 0xdfe3f0, box(22.5, 25, 55, 9, 4.5), disc(50, 8.5, 6))
	p.fill(paint(0xff6b81).faded(0.45), pair(oval(35.5, 53.5, 4, 2.6)))
	p.fill(edge, eyes(m, 41, 46.5, 2.9))
	switch m {
	case happy:
		p.fill(0x8c2a36, arc(50, 53.5, 6, 6.5, 0, 180).filled())
	case hurt:
		p.fill(0x8c2a36, oval(50, 57, 3.2, 4))
	default:
		p.fill(0x8c2a36, arc(50, 53, 5, 4.2, 25, 155).stroked(1.8))
	}
}
