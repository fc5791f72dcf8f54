package cabinet

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/levels/world"
)

// Stage is all that an Art needs for one drawing of its game.
type Stage struct {
	view.Pen
	Moment *view.Moment
	// Area is what the scene fills.
	Area ui.Rect
	Layout
	// Daylight is whether the theme is the light one. The Pen's is always the dark.
	Daylight bool
	// IsIcon is whether it is a small picture for a list, which has no words.
	IsIcon bool
	// Clock is the seconds that drive idle motion. It stands at 0 in a Still moment.
	Clock float64

	// Players are drawn in full, the first lowest. With no crowd there is at least one.
	Players []Figure
	// Lead is the first of them, whose senses and score are shown. It is nil if there is only a crowd.
	Lead *Figure
	// Crowd is all its bots. The one that is followed is also the Lead.
	Crowd []Figure
	// SameCourse is whether the crowd has the same dice.
	SameCourse bool
	// Readings are what the Lead senses. There are none if senses are hidden.
	Readings Readings

	base *view.Base
}

// Blindfold is all that an Art is given to draw the senses alone.
type Blindfold struct {
	view.Pen
	// Area is the whole stage, and Play the part that nothing covers.
	Area, Play ui.Rect
	Rules      world.Rules
	Readings   Readings
	// Human is whether a person is playing.
	Human bool
}

// Head returns the head of whoever is playing.
func (b *Blindfold) Head() assets.Sprite { return headOf(b.Human) }

// Reading is one sense as the bot has it.
type Reading struct {
	*world.Sensor
	// Bin is its value, from 0 to Values − 1.
	Bin int
}

// Span returns where the present bin of a range begins and ends. An outer bin also takes in all
// that is beyond it, so that end is moved out to a limit.
func (r Reading) Span(lowest, highest float64) (low, high float64) {
	low = r.Edge(r.Bin)
	high = r.Edge(r.Bin + 1)
	if r.Bin == 0 {
		low = min(low, lowest)
	}
	if r.Bin == r.Values-1 {
		high = max(high, highest)
	}
	return low, high
}

// Middle returns the middle of the present bin of a range.
func (r Reading) Middle() float64 { return (r.Edge(r.Bin) + r.Edge(r.Bin+1)) / 2 }

// Readings are all of a bot's senses.
type Readings []Reading

// Of returns the reading of a sense, by its index in the world's list, if the bot has it.
func (r Readings) Of(sense int) (reading Reading, ok bool) {
	for _, reading := range r {
		if reading.Index == sense {
			return reading, true
		}
	}
	return Reading{}, false
}

func readingsOf(d world.Description, episode world.Episode) Readings {
	var readings Readings
	sensors := d.Sensors()
	for i := range sensors {
		readings = append(readings, Reading{Sensor: &sensors[i], Bin: sensors[i].Value(episode)})
	}
	return readings
}

// newStage finds the figures of a moment. It leaves the areas to be filled in.
func (c *Cabinet) newStage(pen view.Pen, m *view.Moment) *Stage {
	s := &Stage{Pen: pen, Moment: m, Daylight: pen.IsLight(), base: &c.Base}
	if !m.Still {
		s.Clock = m.Clock
	}
	for _, player := range m.Players {
		s.Players = append(s.Players, c.figureOfPlayer(m, player))
	}
	if m.Crowd != nil {
		c.addCrowd(s)
	}
	if len(s.Players) == 0 && len(s.Crowd) == 0 {
		nobody := c.figureOf(m, &view.Motion{}, nil)
		nobody.State = view.None
		s.Players = []Figure{nobody}
	}
	if len(s.Players) > 0 {
		s.Lead = &s.Players[0]
	}
	if s.Lead != nil && m.Senses != view.SensesHidden {
		s.Readings = readingsOf(m.Description, s.Lead.Episode)
	}
	return s
}

func (c *Cabinet) addCrowd(s *Stage) {
	m := s.Moment
	actors := m.Crowd.Actors()
	c.figures = c.figures[:0]
	for i := range actors {
		f := c.figureOfActor(m, &actors[i])
		c.figures = append(c.figures, f)
		if f.Bot != m.Followed {
			continue
		}
		if len(s.Players) == 0 {
			s.Players = []Figure{f}
		}
		s.Players[0].Bot = f.Bot
	}
	s.Crowd = c.figures
	s.SameCourse = m.Crowd.SameLuck()
}

// Seat notes where a bot of the crowd is drawn, so that a tap within some reach picks it.
func (s *Stage) Seat(f *Figure, at ui.Point, reach float64) {
	if f.Bot != nil {
		s.base.SeatBot(f.Bot, at, reach)
	}
}

// IsFollowed reports whether a bot of the crowd is also drawn as the Lead.
func (s *Stage) IsFollowed(f *Figure) bool { return s.Lead != nil && f.Bot == s.Lead.Bot }

// Best returns the Lead or, if there is only a crowd, its bot with the highest score. Of those
// that tie, it takes one that is still playing.
func (s *Stage) Best() *Figure {
	if s.Lead != nil {
		return s.Lead
	}
	best := &s.Crowd[0]
	for i := range s.Crowd {
		f := &s.Crowd[i]
		lead := f.Episode.Score() - best.Episode.Score()
		if lead > 0 || lead == 0 && best.Ended && !f.Ended {
			best = f
		}
	}
	return best
}
