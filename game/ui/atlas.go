package ui

import (
	"image"
	"image/draw"

	"github.com/qmaze/qmaze/assets"
)

const (
	atlasSize = 2048
	// maxSprite is the largest that art is drawn; beyond, it is stretched.
	maxSprite = 384
)

// atlas packs every glyph and sprite into one texture, each drawn once for the
// size at hand, so that a screen takes only a few draw calls.
type atlas struct {
	pieces  []piece
	sprites map[spriteKey]image.Rectangle
	faces   map[faceKey]*face
	shelves []image.Rectangle // the room left in each row of pieces
	bottom  int
	full    bool
	solid   image.Rectangle
}

type piece struct {
	at     image.Rectangle
	pixels []byte
}

type spriteKey struct {
	sprite     assets.Sprite
	size, ring int
}

func newAtlas() *atlas {
	a := &atlas{sprites: map[spriteKey]image.Rectangle{}, faces: map[faceKey]*face{}}
	block := image.NewRGBA(image.Rect(0, 0, 4, 4))
	draw.Draw(block, block.Rect, image.White, image.Point{}, draw.Src)
	a.solid = a.add(block).Inset(1)
	return a
}

// add finds room for a picture. With none left it marks the atlas full, and
// the canvas starts a new one.
func (a *atlas) add(picture *image.RGBA) image.Rectangle {
	size := picture.Rect.Size()
	shelf := a.shelfFor(size)
	if shelf == nil {
		a.full = true
		return image.Rectangle{}
	}
	at := image.Rectangle{shelf.Min, shelf.Min.Add(size)}
	shelf.Min.X += size.X + 1
	a.pieces = append(a.pieces, piece{at, picture.Pix})
	return at
}

// shelfFor returns a row with room for a picture, or nil. It starts a new one if it must.
func (a *atlas) shelfFor(size image.Point) *image.Rectangle {
	for i, shelf := range a.shelves {
		fits := size.X < shelf.Dx() && size.Y < shelf.Dy()
		wasteful := shelf.Dy() >= 2*size.Y+8
		if fits && !wasteful {
			return &a.shelves[i]
		}
	}
	const mostSlack = 12
	height := size.Y + min(size.Y/4, mostSlack) + 1 // so that a slightly taller picture can share it
	if a.bottom+height > atlasSize || size.X >= atlasSize {
		return nil
	}
	a.shelves = append(a.shelves, image.Rect(0, a.bottom, atlasSize, a.bottom+height))
	a.bottom += height
	return &a.shelves[len(a.shelves)-1]
}

func (a *atlas) sprite(key spriteKey) image.Rectangle {
	key.size = Clamp(key.size, 1, maxSprite)
	at, ok := a.sprites[key]
	if !ok {
		if key.ring > 0 {
			at = a.add(assets.Ring(key.size, key.ring))
		} else {
			at = a.add(assets.Draw(key.sprite, key.size))
		}
		a.sprites[key] = at
	}
	return at
}
