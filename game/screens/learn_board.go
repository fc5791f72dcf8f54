package screens

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// layoutDark shows only what a bot is told.
func (l *learn) layoutDark(c *ui.Context, area ui.Rect, p *course.Session) {
	r := ui.Around(area.Centre(), min(area.W, 560), min(area.H, 440))
	size, last := min(r.H/5, r.W/4), p.Run.Last()
	c.InTheDark(func() {
		c.Round(r, 18, ui.Panel)
		c.Write(r.At(0.5, 0.12), "You are now at", ui.Note().Sized(size*0.3).At(ui.Middle))
		c.Write(r.At(0.5, 0.33), fmt.Sprint(p.Run.Human.State), ui.Title().Sized(size*1.3).At(ui.Middle))
		if last.By != training.Human || !p.Begun() {
			return
		}
		color := ui.Muted
		if last.Reward > 0 {
			color = ui.Gold
		} else if last.Reward < 0 {
			color = ui.Orange
		}
		line := p.Run.World.ActionNames()[last.Action] + " paid " + words.Signed(last.Reward)
		c.Write(r.At(0.5, 0.63), line, ui.Title().Sized(size*0.5).In(color).At(ui.Middle))
		if last.Over() {
			c.Write(r.At(0.5, 0.82), "That game ended. You are back at the start.", ui.Body().Sized(min(size*0.28, r.W/22)).At(ui.Middle))
		}
	})
	if grip := c.Area("Board", area); p.AwaitsMoves() {
		// With no cells to tap, only keys and swipes move.
		l.listen(c, board.Fit(&c.Canvas, l.ws.Sight().Map, ui.Rect{X: -99, Y: -99, W: 9, H: 9}), grip, p.Run.World.CellOf(p.Run.Human.State))
	}
}

func (l *learn) layoutBoard(c *ui.Context, area ui.Rect, p *course.Session) {
	sight, figure := l.ws.Sight(), l.figure(p)
	layer := sight.Description.LayerOf(l.walker.State(figure.State))
	view, shown := map[string]board.View{course.Values: board.Values, course.Worth: board.StateValues, course.Arrows: board.Arrows}[p.Display()]
	if !shown {
		view = board.Nothing
	}
	if p.ShowsNotes() && sight.Table != nil {
		sight.Table = &training.Snapshot{Q: p.Notes}
	}
	overlay := board.NewOverlay(view, sight, layer)
	overlay.Route, overlay.Handwritten = p.Route, p.ShowsNotes()

	b := l.camera.Fit(&c.Canvas, sight.Map, area)
	l.shown = b
	b.Layer = layer
	b.Large = l.ws.Presenting() || p.ShowsNotes()
	b.DrawWith(overlay, func() { l.drawFigures(b, p, &overlay, figure) })
	b.Within(func() { l.drawMarks(b, p, figure) })
	l.cellChoices(c, b, p)

	grip := c.Area("Board", area)
	if p.AwaitsMoves() {
		l.listen(c, b, grip, sight.Description.CellOf(figure.State))
	} else if dials := p.Step().Dials; len(dials) > 0 && dials[0].Name == course.Coin && p.Phase == course.Acting {
		l.placeCoin(c, b, grip)
	}
}

// figure is whoever is on the board alone: the player, a bot or a friend.
func (l *learn) figure(p *course.Session) board.Figure {
	figure, step := human(&l.base, p.Run.Human.State), p.Step()
	if step.Walk != "" || step.Train > 0 || len(step.Dials) > 0 {
		figure.Sprite = assets.Robot
	}
	if cast := trainingBots(p); len(cast) > 0 {
		figure.State = cast[0].Bot.State
	}
	if p.SendsFriend() {
		figure.Tint, figure.State = 0x8fffb0, p.Run.World.Starts()[0]
	}
	if p.Playback.Watched != nil {
		// A friend stays where the game ends. A bot goes back to the start.
		if episode := p.Playback.Watched.Episodes[0]; p.SendsFriend() || !episode.Over() {
			figure.State = episode.State
		}
	}
	return figure
}

// glows reports whether the floor shows where a crowd has good notes.
func (l *learn) glows(p *course.Session) bool {
	values, _ := p.StartValues()
	_, passing := p.Run.World.BestRewards()
	return l.crowd != nil && p.Display() == course.Map && p.Run.Mind.Settings.Initial <= 0 && passing >= 0 && values == nil
}

func (l *learn) drawFigures(b board.Board, p *course.Session, overlay *board.Overlay, figure board.Figure) {
	if l.crowd != nil {
		for cell := range b.Level.Tiles {
			if !b.Description.Look(cell, world.NothingHeld).Standable || overlay.View != board.Nothing {
				continue
			}
			if l.glows(p) {
				b.Glow(cell, training.ShareExpectingReward(p.Playback.Bots, cell))
			}
			if p.Playback.Watched != nil { // a trail, by how many have passed
				size := b.Cell(cell).W * 0.3 * math.Sqrt(p.Playback.Watched.ShareThrough(cell))
				b.Sprite(assets.Disc, ui.Around(b.Cell(cell).Centre(), size, size), board.CrowdColor(0).Faded(0.45))
			}
		}
		b.Crowd(l.crowd, nil, 1, l.still())
		return
	}
	if last, stray := p.Run.Last(), p.MisleadingNote(); stray != nil {
		b.LightEntry(stray.State, stray.Action, ui.White)
	} else if overlay.View == board.Values && last.By == training.Human && !p.SendsFriend() {
		b.LightEntry(last.State, last.Action, ui.Gold)
	}
	if overlay.Handwritten { // which leaves most of a cell bare
		figure.Size, figure.Quiet = 0.46, true
	} else {
		figure = b.Beside(overlay, figure)
	}
	b.Walker(&l.walker, figure)
}

// drawMarks paints over all else: the states' numbers, or the dark that a friend walks in.
func (l *learn) drawMarks(b board.Board, p *course.Session, figure board.Figure) {
	for cell := range b.Level.Tiles {
		r := b.Cell(cell)
		if p.Display() == course.States && b.Description.Look(cell, world.NothingHeld).Kind != world.KindWall {
			b.Write(r.At(0.06, 0.15), fmt.Sprint(b.Description.StateAt(cell, b.Layer)), ui.Title().Sized(r.W*0.22))
		}
		if p.SendsFriend() && p.Playback.Phase == practice.Demonstrating && cell != b.Description.CellOf(l.walker.State(figure.State)) {
			b.Sprite(assets.Slab, r, ui.Night.Faded(0.85))
		}
	}
}

// cellChoices marks the cells that can be guessed, and then the one that was.
func (l *learn) cellChoices(c *ui.Context, b board.Board, p *course.Session) {
	for i := 0; i < len(p.Step().Choices) && p.Step().ChoicesAreCells(); i++ {
		choice := p.Step().Choices[i]
		cell, _ := b.Level.CellAt(choice.At[0], choice.At[1])
		r := b.Cell(cell)
		if p.Phase != course.Asking {
			if p.Picked(i) {
				b.Within(func() { b.Sign(cell, "guess", ui.Gold) })
			}
			continue
		}
		if c.Control("Guess: "+p.Fill(choice.Say), ui.Around(r.Centre(), max(r.W, panels.FingerRow), max(r.H, panels.FingerRow))).Tapped && l.settled() {
			l.study(func(p *course.Session) { p.Pick(i) })
		}
		b.Within(func() {
			size := max(18, r.W*0.3)
			disc := ui.Around(r.At(0.5, 0).Plus(0, size*0.55), size, size)
			b.LightCell(cell, ui.Gold)
			b.Sprite(assets.Disc, disc, ui.Gold)
			b.Write(disc.Centre(), "?", ui.Title().Sized(size*0.7).In(ui.OnGold).At(ui.Middle))
		})
	}
}

func (l *learn) placeCoin(c *ui.Context, b board.Board, grip ui.Grip) {
	cell, picked := b.CellAt(c.Pointer)
	picked = picked && grip.Tapped
	if direction, ok := moveKey(c); ok {
		cell, picked = b.Level.Neighbour(l.cursor, direction)
	}
	if picked {
		l.cursor = cell
		l.study(func(p *course.Session) { p.SetDial(course.Coin, float64(cell)) })
	}
	if b.Level.HasKind(world.KindCoin) || l.cursor > 0 {
		b.Within(func() { b.LightCell(l.cursor, ui.White) })
	}
}
