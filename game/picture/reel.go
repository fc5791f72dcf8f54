package picture

import (
	"bytes"
	"image"
	"image/gif"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/job"
)

const (
	// LargestFilm is a size in bytes that every film stays under, so that it can be posted or mailed.
	LargestFilm = 3_000_000
	// FilmSignature is a comment near the start of every film, by which it is known as this program's.
	FilmSignature = "Drawn by Q-Maze"

	// paletteFrames is how many frames the colours are chosen from.
	paletteFrames = 16
)

// reel holds the frames of a film as they are drawn, and then makes a GIF of them.
type reel struct {
	pen    filmPen
	bounds image.Rectangle
	frames []frame
	// drawn are the stamps of the latest drawing.
	drawn []stamp
}

type frame struct {
	stamps []stamp
	// delay is how long it shows, in hundredths of a second.
	delay int
}

func newReel(size ui.Point) *reel {
	r := &reel{}
	sheet := newRaster(size, 1, func(s stamp) { r.drawn = append(r.drawn, s) })
	r.pen = newFilmPen(sheet)
	r.bounds = sheet.clip
	return r
}

// shoot adds a frame, which shows for some hundredths of a second. If it looks like the frame
// before, that is held for longer instead.
func (r *reel) shoot(delay int, draw func(filmPen)) {
	r.drawn = append(r.drawn[:0], stamp{area: r.bounds, color: ui.Night})
	draw(r.pen)
	isNew := len(r.frames) == 0 || !slices.Equal(r.drawn, r.frames[len(r.frames)-1].stamps)
	if isNew {
		r.frames = append(r.frames, frame{stamps: slices.Clone(r.drawn)})
	}
	r.hold(delay)
}

// hold shows the last frame for some more hundredths of a second.
func (r *reel) hold(delay int) { r.frames[len(r.frames)-1].delay += delay }

// encode returns a GIF of under so many bytes. If it must, it leaves out frames. It tells progress
// what share of the frames it has done, and gives up if that returns false.
func (r *reel) encode(limit int, progress func(share float64) bool) ([]byte, error) {
	colors, err := r.choosePalette(func() bool { return progress(0) })
	if err != nil {
		return nil, err
	}
	for frames := r.frames; ; {
		file, err := r.encodeFrames(frames, colors, progress)
		if err != nil || len(file) < limit {
			return file, err
		}
		// Frames that are further apart differ more, so it aims well under the limit.
		const aim = 0.8
		frames = thinned(frames, aim*float64(limit)/float64(len(file)))
	}
}

// thinned keeps about a share of some frames, and always the last. Those that are shown for
// longest stay, and the film is as long as it was.
func thinned(frames []frame, share float64) []frame {
	last := len(frames) - 1
	shortest := slices.MinFunc(frames[:last], func(a, b frame) int { return a.delay - b.delay }).delay
	var kept []frame
	waited := 0
	for i, f := range frames {
		waited += f.delay
		if float64(waited)*share >= float64(shortest) || i == last {
			kept = append(kept, frame{stamps: f.stamps, delay: waited})
			waited = 0
		}
	}
	return kept
}

func (r *reel) choosePalette(pause job.Pause) (*palette, error) {
	screen := newProjector(r.bounds)
	counts := histogram{}
	for i := range paletteFrames {
		screen.paint(r.frames[i*(len(r.frames)-1)/(paletteFrames-1)].stamps)
		counts.add(screen.pixels)
		if !pause() {
			return nil, job.ErrStopped
		}
	}
	return counts.palette(math.MaxUint8), nil
}

// These are parts of a GIF file.
const (
	// gifHeaderSize covers 13 bytes of signature and size, and a palette of 256 colours.
	gifHeaderSize = 13 + 3*256
	gifComment    = "\x21\xfe" + string(rune(len(FilmSignature))) + FilmSignature + "\x00"
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifEnd        = "\x3b"
)

// encodeFrames encodes each frame as a GIF of its own, and joins them. To encode them all in one
// call, it would have to hold every frame's pixels, and could not pause.
func (r *reel) encodeFrames(frames []frame, colors *palette, progress func(share float64) bool) ([]byte, error) {
	screen := newProjector(r.bounds)
	var file []byte
	var single bytes.Buffer
	for i, f := range frames {
		single.Reset()
		err := gif.EncodeAll(&single, &gif.GIF{
			Image:    []*image.Paletted{screen.difference(f.stamps, colors)},
			Delay:    []int{f.delay},
			Disposal: []byte{gif.DisposalNone},
			Config:   image.Config{ColorModel: colors.colors, Width: r.bounds.Dx(), Height: r.bounds.Dy()},
		})
		if err != nil {
			return nil, err
		}
		header := single.Next(gifHeaderSize)
		if i == 0 {
			file = append(file, header...)
			file = append(file, gifLoop+gifComment...)
		}
		file = append(file, single.Next(single.Len()-len(gifEnd))...)
		if !progress(float64(i+1) / float64(len(frames))) {
			return nil, job.ErrStopped
		}
	}
	return append(file, gifEnd...), nil
}
