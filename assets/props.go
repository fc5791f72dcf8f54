package assets

import (
	"math"
	"slices"
)

// This file has the things on the stages of the pole and the crawler.

func (p *painter) prop(sprite Sprite) {
	switch sprite {
	case Wheel:
		p.wheel()
	case Lighthouse:
		p.lighthouse()
	case Sailboat:
		p.sailboat()
	default:
		p.cactus()
	}
}

// wheel has spokes, so that it can be seen to turn.
func (p *painter) wheel() {
	const spokes = 5
	p.fill(0x141a2e, disc(50, 50, 48))
	p.fill(0x39446a, disc(50, 50, 36))
	p.fill(0xdfe7f8, ring(50, 50, 37, 6))
	for i := range spokes {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / spokes)
		p.fill(0xdfe7f8, line(7, 50, 50, 50+32*sin, 50-32*cos))
	}
	p.shade(0xffe9a3, 0xffb92e, disc(50, 50, 12))
}

// lighthouse has its lamp at (50, 19).
func (p *painter) lighthouse() {
	band := func(top, bottom float64) shape {
		halfWidth := func(y float64) float64 { return 6.5 + (y-28)*0.085 }
		return poly(50-halfWidth(top), top, 50+halfWidth(top), top, 50+halfWidth(bottom), bottom, 50-halfWidth(bottom), bottom)
	}
	p.shade(white, 0xdde3f2, band(28, 90))
	p.fill(0xe2505c, band(38, 49), band(61, 73))
	p.fill(black.faded(0.13), poly(53, 28, 56.5, 28, 61.8, 90, 55, 90))
	p.fill(0x2a3352, box(47.5, 79, 5, 11, 2.4), box(48.5, 52, 3, 5, 1.4), box(40, 25, 20, 3.5, 1.2))
	p.fill(0xffe79c, box(44.5, 14, 11, 11, 1))
	p.fill(0x2a3352, line(1, 44.5, 14, 44.5, 25), line(1, 55.5, 14, 55.5, 25), line(1, 50, 3, 50, 8))
	p.fill(0xe2505c, poly(41.5, 14.5, 50, 6, 58.5, 14.5))
	p.shade(0x77809f, 0x434b6b, poly(14, 100, 22, 93, 31, 91, 36, 87, 62, 87, 70, 92, 79, 93, 88, 100))
}

func (p *painter) sailboat() {
	p.fill(0x4a3a3a, line(2, 52, 8, 52, 84))
	p.shade(white, 0xdde3f2, poly(49, 12, 49, 78, 14, 78))
	p.shade(0xffd9a0, 0xffa562, poly(55, 20, 86, 78, 55, 78))
	p.fill(0xe2505c, poly(52, 5, 64, 9, 52, 13))
	p.shade(0xe2505c, 0x9c2743, poly(8, 83, 94, 83, 81, 98, 19, 98))
	p.fill(white, poly(10, 85, 92, 85, 90, 87.5, 12, 87.5))
}

func (p *painter) cactus() {
	left := slices.Concat(points(28, 34), arc(38, 54, 10, 10, 180, 90), points(48, 64))
	right := slices.Concat(points(72, 22), arc(62, 40, 10, 10, 0, 90), points(52, 50))
	p.fill(white, box(42, 4, 16, 110, 8), left.stroked(11), right.stroked(11))
}
