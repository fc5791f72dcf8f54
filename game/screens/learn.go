package screens

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// learn is a chapter or a puzzle: a board, and one thing to think about.
type learn struct {
	base
	player
	// shownRun is the run that the walker is of, and said what was last announced.
	shownRun *training.Run
	said     string
	// demo is a trained bot walking its way.
	demo *training.Demo
	// sinceChange is the seconds since the step or its phase changed.
	sinceChange float64
	stage       [2]int
	// typed is a sum's answer so far.
	typed string
	// cursor is where the arrow keys have taken a coin.
	cursor int
}

func (l *learn) study(command func(*course.Play)) { l.shell.Later(func() { l.ws.Study(command) }) }

func (l *learn) Advance(seconds float64, deadline time.Time) {
	l.clock, l.sinceChange = l.clock+seconds, l.sinceChange+seconds
	l.ws.AdvanceLesson(seconds, deadline)
	p := l.ws.Lesson()
	if l.shownRun != p.Run {
		l.shownRun, l.player, l.demo = p.Run, player{}, nil
	}
	if !p.Moving() {
		l.queue = nil
	}
	l.showOff(p)
	shell := l.shell
	if p.Showing() == course.Dark {
		l.shell = unspoken{shell}
	}
	step, moved := l.advance(&l.base, seconds, l.ws.Move)
	if l.shell = shell; moved {
		l.ws.Study((*course.Play).Moved)
		if p.Showing() == course.Dark {
			l.shell.Announce(senses(step, p.Run.Human.State))
		}
	}
	if stage := [2]int{p.Index, int(p.Phase)}; stage != l.stage {
		l.stage, l.sinceChange = stage, 0
	}
	if verdict, text, _ := l.words(p); !p.Busy() && verdict+text != l.said {
		l.said = verdict + text
		l.shell.Announce(verdict + " " + text)
	}
}

// showOff has a bot that has just been trained play its best, over and over.
func (l *learn) showOff(p *course.Play) {
	if p.Step().Train == 0 || p.Route == nil || l.still() {
		l.demo = nil
		return
	}
	if l.demo == nil {
		l.demo = p.Run.Demo(p.Run.Mind.Q)
	}
	if !l.walker.Busy() {
		l.walker.Begin(l.demo.Step(), p.Run.World, 0.35)
	}
}

// unspoken is a shell that keeps the map from a screen reader too.
type unspoken struct{ Shell }

func (unspoken) Announce(string) {}

func senses(step training.Step, state int) string {
	text := "Reward " + words.Signed(step.Reward) + "."
	if step.Over() {
		text += " The game ended, and a new one begins."
	}
	return fmt.Sprintf("%s State %d.", text, state)
}

func (l *learn) Layout(c *ui.Context, f Frame) {
	p := l.ws.Lesson()
	if p.Showing() == course.Dark {
		l.layoutDark(c, f, p)
	} else {
		l.layoutBoard(c, f, p)
	}
	l.layoutPanel(c, f, p)
}

// layoutDark shows only what a bot is told.
func (l *learn) layoutDark(c *ui.Context, f Frame, p *course.Play) {
	r := ui.Around(f.Board.Centre(), min(f.Board.W, 560), min(f.Board.H, 440))
	size, last := min(r.H/5, r.W/4), p.Run.Last()
	c.InTheDark(func() {
		c.Round(r, 18, ui.Panel)
		c.Write(r.At(0.5, 0.12), "You are at", ui.Note().Sized(size*0.3).At(ui.Middle))
		c.Write(r.At(0.5, 0.33), fmt.Sprint(p.Run.Human.State), ui.Title().Sized(size*1.3).At(ui.Middle))
		if last.By != training.Human {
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
	if grip := c.Area("Board", f.Board); p.Moving() {
		// With no cells to tap, only keys and swipes move.
		l.listen(c, board.Fit(&c.Canvas, l.ws.Sight().Map, ui.Rect{X: -99, Y: -99, W: 9, H: 9}), grip, p.Run.World.CellOf(p.Run.Human.State))
	}
}

func (l *learn) layoutBoard(c *ui.Context, f Frame, p *course.Play) {
	sight, at := l.ws.Sight(), p.Run.Human.State
	layer := sight.Scene.LayerOf(l.walker.State(at))
	view, shown := map[string]board.View{course.Values: board.Values, course.Worth: board.StateValues, course.Arrows: board.Arrows}[p.Showing()]
	if !shown {
		view = board.Nothing
	}
	if p.OnNotes() && sight.Table != nil {
		sight.Table = &training.Snapshot{Q: p.Notes}
	}
	overlay := board.NewOverlay(view, sight, layer)
	overlay.Route = p.Route

	b := l.camera.Fit(&c.Canvas, sight.Map, f.Board)
	l.shown, b.Layer, b.Large = b, layer, l.ws.Presenting()
	b.DrawWith(overlay, func() { l.drawWalker(b, p, &overlay) })

	grip := c.Area("Board", f.Board)
	if p.Moving() {
		l.listen(c, b, grip, sight.Scene.CellOf(at))
	} else if dials := p.Step().Dials; len(dials) > 0 && dials[0].Name == course.Coin && p.Phase == course.Acting {
		l.placeCoin(c, b, grip)
	}
}

func (l *learn) drawWalker(b board.Board, p *course.Play, overlay *board.Overlay) {
	figure, last := human(&l.base, p.Run.Human.State), p.Run.Last()
	if p.Step().Train > 0 || len(p.Step().Dials) > 0 {
		figure.Sprite, figure.State = assets.Robot, p.Run.Bot.State
	}
	if l.demo != nil {
		figure.State = l.demo.Game.State
	}
	if overlay.View == board.Values && last.By == training.Human {
		b.LightEntry(last.State, last.Action, ui.Gold)
	}
	b.Walker(&l.walker, b.Beside(overlay, figure))
}

func (l *learn) placeCoin(c *ui.Context, b board.Board, grip ui.Grip) {
	cell, picked := b.CellAt(c.Pointer)
	picked = picked && grip.Tapped
	if direction, ok := moveKey(c); ok {
		cell, picked = b.Level.Neighbour(l.cursor, direction)
	}
	if picked {
		l.cursor = cell
		l.study(func(p *course.Play) { p.Turn(course.Coin, float64(cell)) })
	}
	if b.Level.HasKind(world.KindCoin) || l.cursor > 0 {
		b.Within(func() { b.LightCell(l.cursor, ui.White) })
	}
}
