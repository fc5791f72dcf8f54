package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// framesPerPicture gives ten pictures a second.
const framesPerPicture = 6

// reel is the pictures of an animated GIF.
type reel struct{ pictures []*image.RGBA }

// palette picks the commonest colours that are not near one already picked.
// Entry 0 is see-through.
func (r *reel) palette() color.Palette {
	counts := map[color.RGBA]int{}
	for i := 0; i < len(r.pictures); i += 8 {
		for pixel := range slices.Chunk(r.pictures[i].Pix, 4) {
			counts[color.RGBA{pixel[0], pixel[1], pixel[2], 255}]++
		}
	}
	palette := color.Palette{color.RGBA{}}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	}) {
		near := palette.Convert(c).(color.RGBA)
		gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
		// Later picks must differ more, so that rare, bright colours get in too.
		if len(palette) < 256 && gap(c.R, near.R)+gap(c.G, near.G)+gap(c.B, near.B) > 2+len(palette)/8 {
			palette = append(palette, c)
		}
	}
	return palette
}

// encode leaves see-through whatever has not changed, which keeps the file small.
func (r *reel) encode() ([]byte, error) {
	palette, nearest := r.palette(), map[[3]byte]uint8{}
	var film gif.GIF
	shown := make([]uint8, len(r.pictures[0].Pix)/4)
	for _, picture := range r.pictures {
		frame := image.NewPaletted(picture.Rect, palette)
		for i := range shown {
			pixel := [3]byte(picture.Pix[4*i:])
			index, ok := nearest[pixel]
			if !ok {
				index = uint8(1 + palette[1:].Index(color.RGBA{pixel[0], pixel[1], pixel[2], 255}))
				nearest[pixel] = index
			}
			if index != shown[i] {
				frame.Pix[i], shown[i] = index, index
			}
		}
		film.Image, film.Delay = append(film.Image, frame), append(film.Delay, 100*framesPerPicture/60)
	}
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &film)
	return out.Bytes(), err
}
