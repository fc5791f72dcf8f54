package cabinet

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

const (
	// plateColor is the ground of whatever floats over a scene. A little of that shows through.
	plateColor  ui.Color = 0x22_121725
	plateRadius          = 10
	// crowdLineShare is how high the line about a crowd is, as a share of the score's.
	crowdLineShare = 0.5
)

// drawScore paints the score of the Lead, or the best of a crowd, and how many of that are left.
func (c *Cabinet) drawScore(s *Stage, blind bool) {
	m := s.Moment
	if len(m.Players) == 0 && len(s.Crowd) == 0 && m.Paper || s.Score.H <= 0 {
		return
	}
	unit, _ := m.Description.Unit()
	score := unit.Phrase(s.Best().Episode.Score())
	if s.Lead == nil {
		score = say.Text("Best: %s", score)
	}
	note := ""
	height := s.Score.H
	if len(s.Crowd) > 0 && !blind {
		note = c.crowdNote(s)
		height /= 1 + crowdLineShare
	}
	padding := height * 0.28
	room := s.Score.W - 2*padding
	scoreStyle, fits := view.Fitted(s.Pen, score, view.Centred(math.Floor(height*0.62)).Strong(), room)
	if !fits {
		return
	}
	noteStyle, _ := view.Fitted(s.Pen, note, view.Centred(math.Floor(max(10, height*0.3))), room)
	plate := s.Score
	plate.W = min(room, max(s.Width(score, scoreStyle), s.Width(note, noteStyle))) + 2*padding
	plate.X += (s.Score.W - plate.W) * float64(s.ScoreAlign)
	s.Round(plate, plateRadius, plateColor)
	s.Write(plate.At(0.5, 0).Plus(0, height/2), score, scoreStyle)
	if note != "" {
		view.WriteIfFits(s.Pen, plate.At(0.5, 0).Plus(0, height*1.12), note, noteStyle, room)
	}
}

func (c *Cabinet) crowdNote(s *Stage) string {
	if !s.Moment.Crowd.PlaysOnce() {
		return say.Plural(len(s.Crowd), "%d bot in training", "%d bots in training")
	}
	going := 0
	for i := range s.Crowd {
		if !s.Crowd[i].Failed {
			going++
		}
	}
	return c.art.StillGoing(going, len(s.Crowd))
}
