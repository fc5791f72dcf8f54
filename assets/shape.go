package assets

import (
	"math"
	"slices"
)

// Shapes are laid out on a square 100 units a side, with y downwards.
type (
	point   struct{ x, y float64 }
	outline []point
	// shape is the union of its clockwise outlines, less its anticlockwise ones.
	shape []outline
)

func points(xy ...float64) (o outline) {
	for pair := range slices.Chunk(xy, 2) {
		o = append(o, point{pair[0], pair[1]})
	}
	return o
}

func poly(xy ...float64) shape { return points(xy...).filled() }

func (o outline) filled() shape {
	area := 0.0
	for i, a := range o {
		b := o[(i+1)%len(o)]
		area += a.x*b.y - b.x*a.y
	}
	if area < 0 {
		slices.Reverse(o)
	}
	return shape{o}
}

// arc runs between two angles, in degrees clockwise from the right.
func arc(x, y, rx, ry, from, to float64) (o outline) {
	steps := int(math.Abs(to-from)/6) + 1
	for i := range steps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/float64(steps)) * math.Pi / 180)
		o = append(o, point{x + rx*cos, y + ry*sin})
	}
	return o
}

func oval(x, y, rx, ry float64) shape { return arc(x, y, rx, ry, 0, 360).filled() }

func disc(x, y, r float64) shape { return oval(x, y, r, r) }

func ring(x, y, r, thickness float64) shape {
	return append(disc(x, y, r), arc(x, y, r-thickness, r-thickness, 360, 0))
}

func box(x, y, w, h, r float64) shape {
	return slices.Concat(
		arc(x+w-r, y+h-r, r, r, 0, 90), arc(x+r, y+h-r, r, r, 90, 180),
		arc(x+r, y+r, r, r, 180, 270), arc(x+w-r, y+r, r, r, 270, 360),
	).filled()
}

// burst joins points at the given distances around a centre, from the top.
func burst(x, y, squash float64, radii ...float64) shape {
	var o outline
	for i, r := range radii {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(radii)))
		o = append(o, point{x + r*sin, y - squash*r*cos})
	}
	return o.filled()
}

func sparkle(x, y, r float64) shape { return burst(x, y, 1, slices.Repeat([]float64{r, r / 3}, 4)...) }

func line(width float64, xy ...float64) shape { return points(xy...).stroked(width) }

func (o outline) stroked(width float64) (s shape) {
	for i, b := range o {
		s = append(s, disc(b.x, b.y, width/2)...)
		if i > 0 {
			a := o[i-1]
			scale := width / 2 / math.Hypot(b.x-a.x, b.y-a.y)
			dx, dy := (b.y-a.y)*scale, (a.x-b.x)*scale
			s = append(s, poly(a.x+dx, a.y+dy, b.x+dx, b.y+dy, b.x-dx, b.y-dy, a.x-dx, a.y-dy)...)
		}
	}
	return s
}

// mirrored returns the shape flipped left to right.
func (s shape) mirrored() (flipped shape) {
	for _, o := range s {
		o = slices.Clone(o)
		for i := range o {
			o[i].x = 100 - o[i].x
		}
		slices.Reverse(o)
		flipped = append(flipped, o)
	}
	return flipped
}

// pair returns the shape and its mirror image: two eyes, two arms.
func pair(s shape) shape { return slices.Concat(s, s.mirrored()) }

// hollow returns a one-outline shape as a hole to cut from another.
func (s shape) hollow() outline {
	slices.Reverse(s[0])
	return s[0]
}
