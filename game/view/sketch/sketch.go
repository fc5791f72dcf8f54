// Package sketch gives a user's own world a View, from a function or two that draw with a [Pen].
// The sky, the score, the gauges, the map of the table and a crowd's ghosts come with it.
package sketch

import (
	"errors"
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/own"
	"github.com/qmaze/qmaze/levels/world"
)

// View is how an [own.World] looks.
type View struct {
	// Left, Right, Bottom and Top are the edges of what is always in sight, in the world's own
	// units. x grows to the right, and y upwards.
	Left, Right, Bottom, Top float64
	// Scenery, which may be nil, draws what is the same in every game.
	Scenery func(pen Pen)
	// Player draws one game. In a crowd it is called for each bot.
	Player func(pen Pen, player Player)
}

// Player is a person or a bot, at an instant that may lie between two steps.
type Player struct {
	// Parts has the value of each of the world's parts. Ranges glide from step to step.
	Parts []float64
	// Game is the one that the world's Begin returned, after its latest step. It is for reading only.
	Game own.Game
	// Action is that of the latest step, or −1 before the first.
	Action int
	// Color tells a person from a bot, and the two sides of a pair apart.
	Color ui.Color
}

// Check returns an error if nothing could be drawn.
func (v View) Check() error {
	if !isLength(v.Right-v.Left) || !isLength(v.Top-v.Bottom) {
		return errors.New("the View needs finite edges, with Left below Right and Bottom below Top")
	}
	if v.Player == nil {
		return errors.New("the View needs Player, which draws one game")
	}
	return nil
}

func isLength(x float64) bool { return x > 0 && !math.IsInf(x, 1) }

// New returns a board that is drawn by the View.
func (v View) New() view.View { return &board{Cabinet: cabinet.New(art{v}), shape: v.shape()} }

// shape returns the View's width over its height.
func (v View) shape() float64 { return (v.Right - v.Left) / (v.Top - v.Bottom) }

// board is the [view.View].
type board struct {
	cabinet.Cabinet
	shape float64
}

// Size leaves some of a tall room unused, as it would only be filled with sky and ground.
func (b *board) Size(_ world.Description, room ui.Point) ui.Point {
	const gaugesAndTable = 260 // the most that they take, above the game
	room.Y = min(room.Y, room.X/b.shape+gaugesAndTable)
	return room
}

func (*board) Scene(workspace.Map) scenery.Scene { return scenery.Downs() }

// art is the [cabinet.Art].
type art struct{ View }

func (a art) Arrange(area ui.Rect, needs cabinet.Needs) cabinet.Layout {
	l := cabinet.Beside(area, needs, a.shape())
	// A prompt goes in the sky, as the ground is where the players are.
	const promptShare = 0.35
	l.Spare = l.Play
	l.Spare.H *= promptShare
	if needs.Blind { // the gauges are then all that there is to see
		const widthShare, gaugeHeight = 0.7, 52
		l.Gauges = ui.Around(area.Centre(), area.W*widthShare, min(l.Play.H, gaugeHeight*float64(needs.Gauges)))
	}
	return l
}

func (art) IsSolo()                       {}
func (art) Places(int) bool               { return false }
func (art) DrawSenses(*cabinet.Blindfold) {}

func (art) StillGoing(going, all int) string { return say.Text("%d of %d still playing", going, all) }

// ghostOpacity lets a crowd show through itself.
const ghostOpacity = 0.45

func (a art) DrawGame(s *cabinet.Stage) {
	drawSky(s)
	pen := a.newPen(s)
	if a.Scenery != nil {
		a.Scenery(pen)
	}
	lead := s.Lead
	if lead == nil {
		lead = &s.Crowd[0] // which tells the story
	}
	for i := range s.Crowd[:min(len(s.Crowd), cabinet.MostGhosts)] {
		f := &s.Crowd[i]
		if f != lead && !s.IsFollowed(f) {
			a.drawFigure(pen, f, ghostOpacity)
		}
	}
	a.drawFigure(pen, lead, 1)
}

// newPen returns a Pen that makes the View's edges as large as fits in the stage.
func (a art) newPen(s *cabinet.Stage) Pen {
	unit := min(s.Play.W/(a.Right-a.Left), s.Play.H/(a.Top-a.Bottom))
	origin := s.Play.Centre().Plus(-unit*(a.Left+a.Right)/2, unit*(a.Bottom+a.Top)/2)
	return Pen{stage: s, frame: cabinet.Frame{Origin: origin, Unit: unit}, opacity: 1}
}

func (a art) drawFigure(pen Pen, f *cabinet.Figure, opacity float64) {
	episode := f.Episode.(*own.Episode)
	player := Player{Game: episode.Game, Action: f.Action, Color: colorOf(f)}
	for i, now := range episode.Now {
		if episode.IsRange(i) {
			now = f.Between(episode.Before[i], now)
		}
		player.Parts = append(player.Parts, now)
	}
	pen.figure = f
	pen.opacity = opacity
	a.Player(pen, player)
}

func colorOf(f *cabinet.Figure) ui.Color {
	switch {
	case f.Tint != ui.White:
		return f.Tint
	case f.Human:
		return ui.Pink
	default:
		return ui.Gold
	}
}
