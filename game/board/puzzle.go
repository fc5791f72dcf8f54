package board

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Glow lights a cell's floor by a share from 0 to 1, in a colour that shows on it.
func (b Board) Glow(cell int, share float64) {
	color := ui.Color(0x7a5cf0)
	if b.icy() {
		color = ui.Gold
	}
	b.Sprite(assets.Slab, b.Cell(cell), color.Faded(0.7*share))
}

// Token paints a reward that is paid at every visit.
func Token(c *ui.Canvas, r ui.Rect, reward float64) {
	TokenDisc(c, r, reward)
	TokenNumber(c, r, reward)
}

// TokenDisc is the part of a token that bots may stand on.
func TokenDisc(c *ui.Canvas, r ui.Rect, reward float64) {
	c.Sprite(assets.Disc, r.Inset(r.W*0.14, r.W*0.14), ui.White)
	c.Sprite(assets.Disc, r.Inset(r.W*0.18, r.W*0.18), RewardColor(reward))
}

// TokenNumber is the part that goes over them.
func TokenNumber(c *ui.Canvas, r ui.Rect, reward float64) {
	text := words.Signed(reward)
	style := ui.Style{Size: r.W * min(0.32, 1/float64(len([]rune(text)))), Color: ui.White, Bold: true, Align: ui.Middle}
	c.Round(ui.Around(r.Centre(), min(r.W*0.6, c.Width(text, style)+4), style.Size), style.Size/2, RewardColor(reward))
	c.Label(r.Inset(r.W*0.2, 0), text, style)
}

// Piece paints one of a puzzle's pieces in a square. A wall is in some theme.
func Piece(c *ui.Canvas, r ui.Rect, kind puzzle.Kind, level levels.Level) {
	switch kind {
	case puzzle.Scolding:
		Token(c, r, -1)
	case puzzle.Snack:
		Token(c, r, 1)
	case puzzle.Treat:
		c.Sprite(assets.Coin, r, ui.White)
	case puzzle.Wall:
		c.Sprite(Ground(level, world.Look{Kind: world.KindWall}, 0), r.Inset(r.W*0.08, r.W*0.08), ui.White)
	}
}

// Sign paints a word at the top of a cell.
func (b Board) Sign(cell int, text string, color ui.Color) {
	style := ui.Style{Size: ui.Clamp(b.side*0.2, 10, 18), Color: ui.OnGold, Bold: true, Align: ui.Middle}
	pill := ui.Around(b.Cell(cell).At(0.5, 0.06), b.Width(text, style)+8, style.Size*1.25)
	b.Round(pill, pill.H/2, color)
	b.Write(pill.Centre(), text, style)
}
