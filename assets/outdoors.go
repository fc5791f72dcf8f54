package assets

// This file has the things of Snake's lawn and of Flap's sky.

func (p *painter) apple() {
	p.fill(black.faded(0.22), oval(52, 88, 28, 7))
	p.fill(0x5a3418, line(5, 50, 34, 49, 22, 44, 13))
	p.fill(0x7d1426, pair(oval(38, 57, 25.5, 31.5)))
	p.shade(0xff5c62, 0xd41f3c, pair(oval(38, 57, 23, 29)))
	p.fill(0x1d5c2a, poly(49, 27, 53, 13, 64, 6, 77, 7, 73, 19, 62, 27))
	p.shade(0x8fe36a, 0x3fa845, poly(52, 24.5, 55, 14.5, 65, 8.5, 74, 9, 71, 17.5, 61, 24.5))
	p.fill(white.faded(0.7), arc(40, 56, 17, 19, 195, 245).stroked(5))
}

func (p *painter) rock() {
	p.fill(black.faded(0.25), oval(52, 84, 45, 12))
	p.fill(0x2f3648, poly(5, 70, 12, 36, 33, 11, 63, 8, 87, 30, 96, 68, 82, 89, 22, 90))
	p.shade(0x97a1b8, 0x646e88, poly(9, 69, 15.5, 37.5, 35, 14.5, 62, 12, 83.5, 32, 92, 67.5, 80, 85.5, 24, 86.5))
	p.shade(0xd0d7e6, 0xaab3c8, poly(15.5, 37.5, 35, 14.5, 62, 12, 72, 36, 52, 53, 27, 52))
	p.fill(black.faded(0.16), poly(72, 36, 83.5, 32, 92, 67.5, 80, 85.5, 58, 86, 52, 53))
}

// wing points left from the middle of its square, so that it beats when the square is leant.
func (p *painter) wing() {
	feathers := func(width float64) []shape {
		return []shape{line(width, 50, 50, 30, 36, 10, 33), line(width, 48, 52, 16, 46), line(width, 48, 54, 26, 57)}
	}
	p.fill(robotEdge, feathers(16)...)
	p.shade(white, 0xbfd4f5, feathers(11)...)
}
