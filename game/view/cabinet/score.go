package cabinet

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// plateColor is the ground of whatever floats over a scene. A little of that shows through.
const plateColor ui.Color = 0x22_121725

const (
	plateRadius = 10
	// crowdLineShare is how high the line about a crowd is, as a share of the score's.
	crowdLineShare = 0.5
)

// drawScore paints the score of the Lead, or the best of a crowd, and how many of that are left.
func (c *Cabinet) drawScore(s *Stage, blind bool) {
	m := s.Moment
	if len(m.Players) == 0 && len(s.Crowd) == 0 && m.Paper || s.Score.H <= 0 {
		return
	}
	score := scorePhrase(m.Description.Rules, s.Best().Episode.Score())
	if s.Lead == nil {
		score = say.Text("Best: %s", score)
	}
	_, hasUnit := m.Description.Unit()
	room := s.Score
	switch {
	case s.Lead == nil && !hasUnit: // where moves cost, the best return so far is only the shortest game's
		drawPlate(s.Pen, room, s.ScoreAlign, c.crowdNote(s), "")
	case len(s.Crowd) == 0 || blind:
		drawPlate(s.Pen, room, s.ScoreAlign, score, "")
	case s.NoteBeside:
		halves := room.Split(2)
		drawPlate(s.Pen, halves[0], ui.Start, score, "")
		drawPlate(s.Pen, halves[1].Inset(0, room.H*0.12), ui.End, c.crowdNote(s), "")
	default:
		drawPlate(s.Pen, room, s.ScoreAlign, score, c.crowdNote(s))
	}
}

// drawPlate paints a text as large as some room allows, on a plate that fits it. A note goes under it.
func drawPlate(pen view.Pen, room ui.Rect, align ui.Align, text, note string) {
	height := room.H
	if note != "" {
		height /= 1 + crowdLineShare
	}
	padding := height * 0.28
	width := room.W - 2*padding
	style, fits := view.Fitted(pen, text, view.Centred(math.Floor(height*0.62)).Strong(), width)
	if !fits {
		return
	}
	noteStyle, _ := view.Fitted(pen, note, view.Centred(math.Floor(max(10, height*0.3))), width)
	plate := room
	plate.W = min(width, max(pen.Width(text, style), pen.Width(note, noteStyle))) + 2*padding
	plate.X += (room.W - plate.W) * float64(align)
	pen.Round(plate, plateRadius, plateColor)
	pen.Write(plate.At(0.5, 0).Plus(0, height/2), text, style)
	if note != "" {
		view.WriteIfFits(pen, plate.At(0.5, 0).Plus(0, height*1.12), note, noteStyle, width)
	}
}

func (c *Cabinet) crowdNote(s *Stage) string {
	if !s.Moment.Crowd.PlaysOnce() {
		return say.Plural(len(s.Crowd), "%d bot in training", "%d bots in training")
	}
	going := 0
	won := 0
	for i := range s.Crowd {
		if !s.Crowd[i].Failed {
			going++
		}
		if s.Crowd[i].Won {
			won++
		}
	}
	if _, hasUnit := s.Moment.Description.Unit(); !hasUnit && !s.Moment.Description.Endless {
		return say.Text("%d of %d have won", won, len(s.Crowd))
	}
	return c.art.StillGoing(going, len(s.Crowd))
}
