package picture

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// Colours that agree in the top binBits of red, of green and of blue share a bin, and count as one.
const (
	binBits = 6
	bins    = 1 << (3 * binBits)
)

// binOf returns the bin of the first pixel of a row.
func binOf(row []byte) int {
	const dropped = 8 - binBits
	return int(row[0]>>dropped)<<(2*binBits) | int(row[1]>>dropped)<<binBits | int(row[2]>>dropped)
}

// unchanged is the palette's see-through entry, for a pixel that stays as the frame before had it.
const unchanged = 0

// palette is the 256 colours of a GIF.
type palette struct {
	colors color.Palette
	// nearest holds the entry for each bin, or unchanged until that has been looked for.
	nearest [bins]uint8
}

// indexOf returns the entry for the first pixel of a row.
func (p *palette) indexOf(row []byte) uint8 {
	bin := binOf(row)
	if p.nearest[bin] == unchanged {
		p.nearest[bin] = uint8(1 + p.colors[1:].Index(color.RGBA{R: row[0], G: row[1], B: row[2], A: solid}))
	}
	return p.nearest[bin]
}

// histogram counts the pixels of some frames, by bin.
type histogram map[int]*shade

// shade is the first colour that was met in a bin, as red, green and blue, and the bin's count.
type shade struct {
	channels [3]float64
	count    float64
}

func (h histogram) add(frame *image.RGBA) {
	for rest := frame.Pix; len(rest) > 0; {
		bin := binOf(rest)
		if h[bin] == nil {
			h[bin] = &shade{channels: [3]float64{float64(rest[0]), float64(rest[1]), float64(rest[2])}}
		}
		counted := h[bin]
		for len(rest) > 0 && binOf(rest) == bin { // most pixels are like their neighbour
			counted.count++
			rest = rest[pixelBytes:]
		}
	}
}

// palette splits the colours into so many clusters, at most 255, always halving the one that varies most.
func (h histogram) palette(colors int) *palette {
	var shades []shade
	for _, bin := range slices.Sorted(maps.Keys(h)) {
		shades = append(shades, *h[bin])
	}
	clusters := []cluster{newCluster(shades)}
	for len(clusters) < colors {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		if len(clusters[0].shades) < 2 {
			break
		}
		low, high := clusters[0].halves()
		clusters = append(clusters[1:], low, high)
	}

	p := &palette{colors: color.Palette{unchanged: color.RGBA{}}}
	for i := range colors {
		mean := clusters[i%len(clusters)].mean
		p.colors = append(p.colors, color.RGBA{R: uint8(mean[0] + 0.5), G: uint8(mean[1] + 0.5), B: uint8(mean[2] + 0.5), A: solid})
	}
	return p
}

// weight grows more slowly than the count, so that a small bright thing keeps its colour.
func (s shade) weight() float64 { return math.Sqrt(s.count) }

// cluster is shades that share an entry of the palette.
type cluster struct {
	shades []shade
	mean   [3]float64
	// widest is the channel that varies most, and spread its weighted sum of squares.
	widest int
	spread float64
}

func newCluster(shades []shade) cluster {
	c := cluster{shades: shades}
	for channel := range c.mean {
		var weight, sum, squares float64
		for _, s := range shades {
			value := s.channels[channel]
			weight += s.weight()
			sum += s.weight() * value
			squares += s.weight() * value * value
		}
		c.mean[channel] = sum / weight
		spread := squares - sum*sum/weight
		if len(shades) > 1 && spread > c.spread {
			c.widest = channel
			c.spread = spread
		}
	}
	return c
}

// halves parts a cluster at the mean of its widest channel.
func (c cluster) halves() (low, high cluster) {
	var below, above []shade
	for _, s := range c.shades {
		if s.channels[c.widest] < c.mean[c.widest] {
			below = append(below, s)
		} else {
			above = append(above, s)
		}
	}
	return newCluster(below), newCluster(above)
}
