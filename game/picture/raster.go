package picture

import (
	"image"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

// raster is a sheet of pixels. It turns all that is drawn on it into stamps.
type raster struct {
	// scale is the pixels in a layout unit.
	scale float64
	// clip is the part that may be painted.
	clip image.Rectangle
	// take is handed each stamp, the lowest first.
	take   func(stamp)
	images *images
}

func newRaster(size ui.Point, scale float64, take func(stamp)) *raster {
	s := &raster{scale: scale, take: take, images: newImages()}
	s.clip = s.pixelsOf(ui.Rect{W: size.X, H: size.Y})
	return s
}

func (s *raster) pixels(units float64) int { return int(math.Round(units * s.scale)) }

func (s *raster) pixelsOf(r ui.Rect) image.Rectangle {
	return image.Rect(s.pixels(r.X), s.pixels(r.Y), s.pixels(r.Right()), s.pixels(r.Bottom()))
}

func (s *raster) add(st stamp) {
	st.area = st.area.Intersect(s.clip)
	if !st.area.Empty() && opacityOf(st.color) > 0 {
		s.take(st)
	}
}

// place stamps the whole of an image, with its origin at a pixel.
func (s *raster) place(picture *image.RGBA, origin image.Point, tint ui.Color) {
	s.add(stamp{area: picture.Rect.Add(origin), image: picture, origin: origin, color: tint})
}

// box is strips of whole pixels and the quarters of a circle, which is many times as quick as a polygon.
func (s *raster) box(r ui.Rect, radius, edge float64, color ui.Color) {
	fill := func(left, top, right, bottom int) {
		s.add(stamp{area: image.Rect(left, top, right, bottom), color: color})
	}
	outer := s.pixelsOf(r)
	width := 0
	if edge > 0 {
		width = max(1, s.pixels(edge))
	}
	corner := min(max(s.pixels(radius), width), outer.Dx()/2, outer.Dy()/2)
	inner := image.Rectangle{Min: outer.Min.Add(image.Pt(corner, corner)), Max: outer.Max.Sub(image.Pt(corner, corner))}
	if width == 0 {
		fill(inner.Min.X, outer.Min.Y, inner.Max.X, inner.Min.Y)
		fill(outer.Min.X, inner.Min.Y, outer.Max.X, inner.Max.Y)
		fill(inner.Min.X, inner.Max.Y, inner.Max.X, outer.Max.Y)
	} else {
		fill(inner.Min.X, outer.Min.Y, inner.Max.X, outer.Min.Y+width)
		fill(inner.Min.X, outer.Max.Y-width, inner.Max.X, outer.Max.Y)
		fill(outer.Min.X, inner.Min.Y, outer.Min.X+width, inner.Max.Y)
		fill(outer.Max.X-width, inner.Min.Y, outer.Max.X, inner.Max.Y)
	}
	if corner > 0 {
		s.drawCorners(outer, ring{radius: corner, edge: width}, color)
	}
}

func (s *raster) drawCorners(outer image.Rectangle, corner ring, color ui.Color) {
	circle := s.images.ring(corner)
	quarter := image.Rect(0, 0, corner.radius, corner.radius).Add(outer.Min)
	for _, side := range [...]image.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		area := quarter.Add(image.Pt(side.X*(outer.Dx()-corner.radius), side.Y*(outer.Dy()-corner.radius)))
		s.add(stamp{area: area, image: circle, origin: area.Min.Sub(side.Mul(corner.radius)), color: color})
	}
}

func (s *raster) polygon(color ui.Color, points ...ui.Point) {
	origin := image.Pt(s.pixels(points[0].X), s.pixels(points[0].Y))
	corners := make([]image.Point, len(points))
	for i, p := range points {
		corners[i] = image.Pt(s.pixels(p.X*subpixels), s.pixels(p.Y*subpixels)).Sub(origin.Mul(subpixels))
	}
	s.place(s.images.polygon(outlineOf(corners)), origin, color)
}

// ridge is a small polygon for each slope, over a strip of whole pixels. One polygon for all of it
// would be a large new image in each frame of a film.
func (s *raster) ridge(points []ui.Point, bottom float64, color ui.Color) {
	snapped := func(units float64) float64 { return float64(s.pixels(units)) / s.scale }
	for i := 1; i < len(points); i++ {
		from := ui.Point{X: snapped(points[i-1].X), Y: points[i-1].Y}
		to := ui.Point{X: snapped(points[i].X), Y: points[i].Y}
		foot := min(snapped(bottom), snapped(max(from.Y, to.Y))+1/s.scale)
		s.polygon(color, from, to, ui.Point{X: to.X, Y: foot}, ui.Point{X: from.X, Y: foot})
		s.add(stamp{area: s.pixelsOf(ui.Rect{X: from.X, Y: foot, W: to.X - from.X, H: bottom - foot}), color: color})
	}
}

// gradient is bands of one colour each, so thin that they cannot be told apart.
func (s *raster) gradient(r ui.Rect, top, bottom ui.Color) {
	const mostBands = 64
	area := s.pixelsOf(r)
	bands := min(mostBands, area.Dy())
	for i := range bands {
		band := area
		band.Min.Y = area.Min.Y + area.Dy()*i/bands
		band.Max.Y = area.Min.Y + area.Dy()*(i+1)/bands
		s.add(stamp{area: band, color: top.Towards(bottom, (float64(i)+0.5)/float64(bands))})
	}
}

func (s *raster) within(r ui.Rect, draw func()) {
	outer := s.clip
	s.clip = outer.Intersect(s.pixelsOf(r))
	draw()
	s.clip = outer
}

func (s *raster) write(at ui.Point, text string, width float64, style ui.Style) {
	face := typeface{size: s.pixels(style.Size), bold: style.Bold}
	x := math.Round((at.X - width*float64(style.Align)) * s.scale)
	for _, letter := range text {
		whole := math.Floor(x)
		drawn := s.images.glyph(glyph{typeface: face, letter: letter, shift: int((x - whole) * subpixels)})
		s.place(drawn.image, image.Pt(int(whole), s.pixels(at.Y)), style.Color)
		x += drawn.advance
	}
}

func (s *raster) sprite(r ui.Rect, sprite assets.Sprite, tint ui.Color) {
	s.place(s.images.sprite(figure{sprite: sprite, size: s.pixels(r.W)}), s.pixelsOf(r).Min, tint)
}

func (s *raster) posed(r ui.Rect, sprite assets.Sprite, pose ui.Pose, tint ui.Color) {
	picture := s.images.posed(posedFigure{figure: figure{sprite: sprite, size: s.pixels(r.W)}, pose: pose})
	s.place(picture, s.pixelsOf(ui.Around(r.Centre(), r.W, r.W)).Min, tint)
}
