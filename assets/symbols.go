package assets

import "slices"

// symbol returns the shape of a one-colour sprite.
func symbol(sprite Sprite) shape {
	rounded := func(width float64, xy ...float64) shape {
		return slices.Concat(poly(xy...), line(width, append(xy, xy[:2]...)...))
	}
	switch sprite {
	case Slab:
		return slab()
	case Facets:
		// Hairlines between the four triangles hide their stepped edges.
		const e, g = 2.3, 0.9
		return append(slab(),
			poly(e, e+g, e+g, e, 100-e, 100-e-g, 100-e-g, 100-e).hollow(),
			poly(100-e, e+g, 100-e-g, e, 50, 50-g, 50+g, 50).hollow(),
			poly(e, 100-e-g, e+g, 100-e, 50, 50+g, 50-g, 50).hollow())
	case StartRing:
		var dashes shape
		for angle := 0.0; angle < 360; angle += 36 {
			dashes = append(dashes, arc(50, 50, 34, 34, angle, angle+20).stroked(3)...)
		}
		return dashes
	case Gust:
		return slices.Concat(
			append(points(42, 92), arc(28, 26, 14, 14, 0, -250)...).stroked(6),
			append(points(60, 84), arc(71, 44, 11, 11, 180, 420)...).stroked(6))
	case Arrow: // pointing up
		return slices.Concat(rounded(8, 50, 8, 84, 48, 16, 48), box(38, 46, 24, 50, 4))
	case Star:
		return burst(50, 53, 1, slices.Repeat([]float64{50, 24}, 5)...)
	case Play:
		return rounded(12, 26, 16, 84, 50, 26, 84)
	case Pause:
		return pair(box(20, 12, 22, 76, 5))
	case Back:
		return line(14, 64, 14, 28, 50, 64, 86)
	case Undo:
		return slices.Concat(slices.Concat(points(20, 34), arc(60, 59, 26, 25, -90, 90), points(36, 84)).stroked(11), rounded(6, 6, 34, 34, 12, 34, 56))
	case Redo:
		return symbol(Undo).mirrored()
	case Cross:
		return pair(line(14, 18, 18, 82, 82))
	case Globe:
		outline := arc(50, 50, 42, 42, 0, 360).stroked(8)
		meridians := arc(50, 50, 18, 42, 0, 360).stroked(7)
		return slices.Concat(outline, meridians, line(7, 8, 50, 92, 50))
	case Tail: // of a speech bubble, pointing up
		return poly(50, 30, 100, 100, 0, 100)
	default:
		return disc(50, 50, 50)
	}
}
