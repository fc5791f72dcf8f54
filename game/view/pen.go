package view

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

// Pen is what a View draws with: the screen, which is a [ui.Canvas], an SVG or a PNG.
// The Canvas documents each method.
type Pen interface {
	Fill(r ui.Rect, color ui.Color)
	Round(r ui.Rect, radius float64, color ui.Color)
	Border(r ui.Rect, radius, width float64, color ui.Color)
	Line(a, b ui.Point, width float64, color ui.Color)
	Stroke(a, b ui.Point, width float64, color ui.Color)
	Polygon(color ui.Color, points ...ui.Point)
	Ridge(points []ui.Point, bottom float64, color ui.Color)
	Gradient(r ui.Rect, top, bottom ui.Color)
	Facets(r ui.Rect, colors [4]ui.Color)

	Sprite(sprite assets.Sprite, r ui.Rect, tint ui.Color)
	Turned(sprite assets.Sprite, r ui.Rect, quarters int, tint ui.Color)
	Posed(sprite assets.Sprite, r ui.Rect, pose ui.Pose, tint ui.Color)

	Write(at ui.Point, text string, s ui.Style)
	Label(r ui.Rect, text string, s ui.Style)
	Width(text string, s ui.Style) float64

	Mix(from, to ui.Color, share float64) ui.Color
	IsLight() bool
	InTheDark(draw func())
	Clip(r ui.Rect, draw func())
	PixelsPerUnit() float64
}

var _ Pen = (*ui.Canvas)(nil)
