package assets

import "slices"

func (p *painter) thing(sprite Sprite) {
	switch sprite {
	case Coin:
		p.fill(black.faded(0.25), oval(50, 70, 19, 3.5))
		p.fill(0x8a5410, disc(50, 41, 25.5))
		p.shade(0xffe79c, 0xe8961a, disc(50, 41, 23.5))
		p.shade(0xe8a526, 0xffd25e, disc(50, 41, 17.5))
		p.fill(0xfff6d1, burst(50, 42, 1, slices.Repeat([]float64{12.5, 5.5}, 5)...))
		p.fill(white, sparkle(76, 18, 7))
	case Road:
		p.shade(0x3b4152, 0x2e3342, slab())
		p.fill(white.faded(0.14), pair(line(2.5, 3, 50, 12, 50)), line(2.5, 50, 3, 50, 12), line(2.5, 50, 88, 50, 97))
		p.fill(black.faded(0.14), oval(26, 74, 4, 2), oval(73, 27, 3, 1.5))
	case Taxi, TaxiOccupied:
		p.taxi(sprite == TaxiOccupied)
	default: // Passenger
		p.fill(black.faded(0.3), oval(50, 90, 17, 3.5))
		p.fill(0x34406b, pair(box(40, 70, 8.5, 20, 3)))
		p.fill(0x8e62d9, line(7, 60, 52, 72, 42, 75, 27), line(7, 39, 53, 33, 68))
		p.shade(0xb28cf5, 0x8e62d9, box(37, 46, 26, 29, 8))
		p.fill(0xffd2ad, disc(75.5, 24, 5), disc(32.5, 70, 4))
		p.face(50, 32, 15)
	}
}

// face is the passenger's.
func (p *painter) face(x, y, r float64) {
	p.fill(0x53301f, disc(x, y-r*0.12, r*1.08))
	p.shade(0xffd2ad, 0xf2b88c, oval(x, y+r*0.15, r*0.92, r*0.85))
	p.fill(0x2b1a24, disc(x-r*0.35, y+r*0.05, r*0.13), disc(x+r*0.35, y+r*0.05, r*0.13), arc(x, y+r*0.35, r*0.3, r*0.25, 25, 155).stroked(r*0.11))
}

// taxi is seen from the front, so that it suits every direction. Its lamp is lit
// while it is free.
func (p *painter) taxi(occupied bool) {
	const edge paint = 0x2b2110
	p.fill(black.faded(0.3), oval(50, 90, 38, 4.5))
	p.fill(0x14161f, pair(box(16, 72, 15, 18, 4)))
	p.fill(edge, box(37, 8, 26, 14, 4), box(20, 18, 60, 44, 14), box(9, 48, 82, 33, 11))
	p.fill(map[bool]paint{false: 0xfff6d1, true: 0x6b6350}[occupied], box(39, 10, 22, 9, 3))
	p.shade(0xffe27a, 0xf0a91e, box(22, 20, 56, 42, 12), box(11, 50, 78, 29, 9))
	p.shade(0x22335f, 0x3f7fae, box(27, 25, 46, 25, 8))
	if occupied {
		p.face(50, 38.5, 11.5)
	} else {
		p.fill(white.faded(0.3), line(3, 35, 43, 45, 31), line(1.6, 44, 44, 54, 32))
	}
	for i := range 6 {
		p.fill(edge, box(35+5*float64(i), 58+5*float64(i%2), 5, 5, 0.3))
	}
	p.fill(white, pair(disc(23, 63, 6)))
	p.fill(0xb7c3e2, box(13, 74, 74, 6, 3))
}

// pairedThing has a dark edge, which keeps any tint clear on ice.
func (p *painter) pairedThing(sprite Sprite) {
	const edge, dim paint = 0x20222b, 0xb4b4b4
	arch := func(inset float64) shape {
		return slices.Concat(arc(50, 44, 42-inset, 40-inset, 180, 360), points(92-inset, 97, 8+inset, 97)).filled()
	}
	switch sprite {
	case Key:
		key := func(width float64) shape {
			return slices.Concat(arc(28, 42, 13, 13, 0, 360).stroked(width), line(width, 42, 42, 84, 42, 84, 56), line(width, 69, 42, 69, 53))
		}
		p.fill(black.faded(0.25), oval(50, 70, 30, 3.5))
		p.fill(edge, key(13))
		p.shade(white, dim, key(8))
	case Door:
		p.fill(edge, arch(-2.5))
		p.shade(white, dim, arch(0))
		p.fill(edge, arch(8))
		p.shade(0xd8d8d8, 0x9a9a9a, arch(10))
		p.fill(black.faded(0.25), pair(line(1.5, 35, 19, 35, 96)))
		p.fill(edge, disc(50, 50, 8), poly(47, 52, 53, 52, 57, 73, 43, 73))
	case DoorOpen:
		p.fill(edge, append(arch(-2.5), arch(10).hollow()))
		p.shade(white, dim, append(arch(0), arch(8).hollow()))
		p.fill(edge, poly(17, 34, 33, 41, 33, 89, 17, 97))
		p.shade(0xd8d8d8, 0x9a9a9a, poly(18.5, 37, 31, 42.5, 31, 87.5, 18.5, 94))
	case Portal:
		p.fill(edge, disc(50, 48, 40))
		p.shade(white, dim, ring(50, 48, 37.5, 6))
		for angle := 0.0; angle < 360; angle += 120 {
			var arm outline
			for turn := 0.0; turn <= 200; turn += 10 {
				arm = append(arm, arc(50, 48, 3+turn*0.15, 3+turn*0.15, angle+turn, angle+turn)[0])
			}
			p.shade(white, dim, arm.stroked(4.5))
		}
	case PortalTarget:
		marks := func(width float64) (s shape) {
			for angle := 20.0; angle < 360; angle += 90 {
				s = append(s, arc(50, 50, 40, 40, angle, angle+50).stroked(width)...)
			}
			return s
		}
		p.fill(edge, marks(8))
		p.fill(white, marks(4.5))
	case Stand:
		p.fill(white.faded(0.3), box(6, 6, 88, 88, 8))
		p.fill(white, append(box(6, 6, 88, 88, 8), box(10, 10, 80, 80, 5).hollow()))
	default: // Destination
		p.fill(black.faded(0.3), oval(34, 84, 14, 3.5))
		p.fill(edge, line(9, 34, 16, 34, 82), poly(34, 12, 86, 33, 34, 56))
		p.shade(white, dim, line(4.5, 34, 16, 34, 82), poly(36, 15.5, 79, 33, 36, 52))
	}
}
