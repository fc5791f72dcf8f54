package assets

// corner is the radius of every tile's corners.
const corner = 7

func slab() shape { return box(0, 0, 100, 100, corner) }

func (p *painter) mazeTile(sprite Sprite) {
	switch sprite {
	case Flagstone:
		p.shade(0x323e63, 0x242d4a, slab())
		p.shade(0x2b3657, 0x283250, box(3, 3, 94, 94, 5))
		p.fill(white.faded(0.05), oval(24, 76, 5, 2.5), oval(33, 81, 2.5, 1.4), oval(76, 24, 3.5, 1.8))
		p.fill(black.faded(0.14), line(1.1, 97, 66, 87, 70, 83, 79), line(1.1, 22, 3, 25, 11, 20, 17))
	case Bricks:
		p.fill(0x343d59, slab())
		for i, b := range [][3]float64{{3, 3, 45}, {52, 3, 45}, {3, 35.5, 21}, {28, 35.5, 44}, {76, 35.5, 21}, {3, 68, 45}, {52, 68, 45}} {
			tone := paint(i*5%3) * 0x050506
			p.shade(0x8290b8+tone, 0x434d6e, box(b[0], b[1], b[2], 29, 4))
			p.shade(0x65729a+tone, 0x56628a+tone, box(b[0], b[1]+2, b[2], 24.5, 4))
		}
		p.fill(paint(0x5fa877).faded(0.8), oval(13, 94, 8, 3), oval(21, 95, 5, 2), oval(84, 33, 6, 2))
	case Pit:
		p.shade(0x3a2b31, 0x33262b, slab())
		p.fill(paint(0xff8a4c).faded(0.45), line(1.4, 17, 30, 11, 24, 10, 15), line(1.4, 84, 70, 90, 78, 88, 87), line(1.4, 72, 20, 78, 11))
		p.shade(0xffa067, 0xd4601f, oval(50, 51, 41, 36))
		p.shade(0x6b2c12, 0x1a0b08, oval(50, 52, 37.5, 32.5))
		p.shade(0x120809, 0x030306, oval(50, 57, 34, 27))
	case Gem:
		p.shade(0x45432b, 0x37361f, slab())
		p.halo(0xffd25e)
		p.shade(0xffc53d, 0xe8961a, poly(22, 33, 78, 33, 50, 70))
		p.shade(0xffe79c, 0xffd25e, poly(34, 16, 66, 16, 78, 33, 22, 33))
		p.fill(0xfff6d1, poly(50, 16, 61, 33, 39, 33))
		p.shade(0xffeaa6, 0xffc53d, poly(39, 33, 61, 33, 50, 70))
		p.fill(white, sparkle(76, 17, 8), sparkle(22, 53, 5))
	case Chasm:
		p.shade(0x2b1c2b, 0x06050b, slab())
		p.shade(0x6a4437, 0x1c1216, poly(0, 8, 100, 8, 100, 40, 88, 60, 77, 38, 62, 70, 48, 41, 33, 62, 21, 37, 9, 56, 0, 40))
		p.shade(0x94603f, 0x4b2e26, poly(0, 7, 100, 7, 100, 22, 86, 36, 73, 21, 60, 42, 46, 23, 33, 35, 20, 20, 9, 32, 0, 22))
		p.shade(0xffa067, 0xd4601f, box(0, 0, 100, 11, 5))
	case PayingStone:
		p.mazeTile(Flagstone)
		p.chequers(0xdfe7f8, 0.22)
	default: // Fog
		p.shade(0x161c2e, 0x121726, slab())
		p.shade(0x2b3450, 0x171d30, disc(34, 56, 15), disc(52, 46, 20), disc(69, 57, 14), box(30, 55, 42, 16, 6))
	}
}

// chequers edge a floor that has a reward of its own, and leave room for the number.
func (p *painter) chequers(c paint, opacity float64) {
	const squares, side = 8, 11.0
	for row := range squares {
		for col := range squares {
			if (row+col)%2 == 0 && (row < 2 || row >= squares-2) {
				p.fill(c.faded(opacity), box(6+side*float64(col), 6+side*float64(row), side, side, 1))
			}
		}
	}
}

func (p *painter) halo(c paint) {
	for r := 22.0; r < 44; r += 3 {
		p.fill(c.faded(0.04), disc(50, 43, r))
	}
}

func (p *painter) iceTile(sprite Sprite) {
	if sprite != Frost {
		p.shade(0xd9f3ff, 0x86c3e8, slab())
		p.shade(0xb9e5fa, 0x98d0f0, box(2.5, 2.5, 95, 95, 5))
	}
	glints := []shape{line(3.5, 12, 30, 30, 12), line(1.8, 14, 39, 39, 14), line(1.8, 73, 89, 89, 73)}
	switch sprite {
	case Ice:
		p.fill(white.faded(0.5), glints...)
	case Frost:
		flake := line(7, 50, 14, 50, 86)
		p.fill(paint(0xd9f3ff).faded(0.3), flake, pair(line(7, 19, 32, 81, 68)), ring(50, 50, 22, 6))
	case IceCracked:
		p.fill(white.faded(0.65), line(1.3, 97, 34, 78, 42, 68, 60, 50, 66, 42, 80), line(1, 78, 42, 70, 26), line(1, 68, 60, 78, 74))
		p.fill(white.faded(0.4), glints[0], ring(22, 70, 3, 1), ring(29, 62, 1.8, 0.8))
	case IceDrifted:
		p.shade(white, 0xe1f2fc, oval(28, 88, 21, 7), oval(47, 91, 15, 4.5))
		p.fill(white.faded(0.6), glints[1], sparkle(72, 30, 7), sparkle(82, 45, 3.5))
	case Fir:
		p.shade(white, 0xd5e8f7, slab())
		p.fill(paint(0x9fbfdc).faded(0.6), oval(50, 89, 30, 5))
		p.fill(0x6b4630, box(45, 76, 10, 14, 2))
		for tier := range 3 {
			top, half := 42-17*float64(tier), 34-8*float64(tier)
			p.shade(0x2f9070, 0x175a4c, poly(50, top, 50+half, top+37, 50-half, top+37))
			p.fill(white, poly(50, top-1, 50+half*0.52, top+19, 54, top+15, 49, top+21, 45, top+15, 50-half*0.52, top+19))
		}
	case IceHole:
		p.fill(white.faded(0.8), line(1.3, 20, 24, 9, 11), line(1.3, 82, 30, 94, 22), line(1.3, 76, 78, 87, 92), line(1.3, 18, 70, 6, 78))
		p.fill(white, burst(50, 51, 0.92, 44, 39, 45, 40, 44, 39, 45, 41, 43, 39, 45, 40, 44, 40))
		p.fill(0x5fa6d6, burst(50, 51, 0.92, 39, 34, 40, 36, 39, 34, 40, 36, 38, 34, 40, 35, 39, 35))
		p.shade(0x061a38, 0x0f4179, burst(50, 54, 0.86, 37, 33, 39, 36, 39, 34, 39, 35, 38, 34, 40, 35, 38, 34))
		p.fill(paint(0x7cc4f0).faded(0.5), arc(40, 68, 11, 4, 20, 160).stroked(1.5), arc(61, 33, 8, 3, 20, 160).stroked(1.5))
		p.fill(0xe6f6ff, poly(66, 66, 75, 62, 77, 68, 70, 72))
	case Gift:
		p.halo(0xfff3b8)
		p.fill(paint(0x3f7fae).faded(0.35), oval(50, 70, 27, 4.5))
		p.shade(0xc9304f, 0xf0526f, box(28, 37, 44, 33, 3))
		p.shade(0xff7d90, 0xf0526f, box(24, 28, 52, 12, 3))
		p.shade(0xffe79c, 0xf5b32f, box(45, 28, 10, 42, 1), pair(arc(40, 20, 8.5, 6, 0, 360).stroked(4)), disc(50, 25, 5))
		p.fill(white, sparkle(82, 20, 7), sparkle(16, 50, 5))
	case PayingIce:
		p.chequers(0x1b3568, 0.3)
	default:
	}
}
