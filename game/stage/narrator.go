package stage

import (
	"cmp"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// hurryTime is how much more of a frame a story may take than training at a speed does.
const hurryTime = 9 * time.Millisecond

// Narrator runs some bots at the story's pace, unless the player has chosen a speed.
type Narrator struct {
	*Stage
	// Teller is nil while there is no story.
	Teller *story.Teller
	// Review is an earlier moment that the player has gone back to, or nil.
	Review *Review

	// Reword, if set, turns the first bot's caption into that of all the bots on show.
	Reword func(story.Caption) story.Caption

	// of is what the story is of, and steps is where the first bot was when it was last looked at.
	of    storySubject
	steps int
	// ranOn is whether the player has let the bots train on, after the story's end.
	ranOn bool
	// said is the last caption, and saidAt is when it came.
	said   story.Caption
	saidAt float64
}

// storySubject is all that a story's outline depends on.
type storySubject struct {
	run         *training.Run
	plan        training.Plan
	successRate float64
	partner     string
	tunings     int
	intervened  bool
	// taught is the games and the moves that a person has played for it.
	taught [2]int
}

func storySubjectOf(run *training.Run) storySubject {
	return storySubject{
		run:         run,
		plan:        run.Plan(),
		successRate: run.Level.SuccessRate,
		partner:     run.Level.Partner,
		tunings:     len(run.History.Tunings),
		intervened:  run.Intervened(),
		taught:      [2]int{run.HumanEpisodes, run.Human.Steps},
	}
}

// NewNarrator returns one with no story yet, and sets the playback to the speed that the player chose.
func (s *Stage) NewNarrator() *Narrator {
	s.Playback.Speed = DefaultSpeed
	if chosen := s.Work.Settings().Speed; slices.Contains(speeds, chosen) {
		s.Playback.Speed = chosen
	}
	return &Narrator{Stage: s}
}

// On reports whether the pace is the story's. A story would give a foggy map away.
func (n *Narrator) On() bool {
	return n.Work.Settings().Speed == 0 && !n.ranOn && !n.Work.Fog.Hides()
}

// Is reports whether the story is on show, and at some beat.
func (n *Narrator) Is(beat story.Beat) bool {
	return n.On() && n.Teller != nil && n.Teller.Beat == beat
}

// chooseSpeed leaves the story for a speed or, with 0, goes back to it. That is remembered.
func (n *Narrator) chooseSpeed(speed float64) {
	n.Work.ChangeSettings(func(s *store.Settings) { s.Speed = speed })
	n.Playback.Speed = cmp.Or(speed, DefaultSpeed)
	n.ranOn = false
	n.CloseReview()
}

// Follow begins a new story if the bots, their settings or their level have changed. begin
// returns their cast, and the first one's origin.
func (n *Narrator) Follow(lead *training.Run, begin func() (story.Cast, story.Origin)) {
	subject := storySubjectOf(lead)
	if subject.run != n.of.run {
		n.ranOn = false
	}
	switch {
	case !n.On():
		n.Stop()
	case n.Teller == nil || subject != n.of:
		n.Stop()
		n.Teller = story.Tell(begin())
	case lead.Steps() != n.steps || n.Is(story.Hurrying) && !n.Playback.Going():
		n.Teller.TakeUp() // the player has stepped, jumped or paused
	}
	n.of = subject
	n.steps = lead.Steps()
}

// Stop drops the story.
func (n *Narrator) Stop() {
	n.CloseReview()
	if n.Teller != nil {
		n.Teller.Cancel()
		n.Teller = nil
	}
}

// Tells reports whether it is the story, and not the playback, that moves the bots on.
func (n *Narrator) Tells() bool { return n.On() && n.Teller != nil && !n.Playback.Jumping() }

// Advance lets the story go on if it is running, and reports whether the Teller has a new move to act out.
func (n *Narrator) Advance(seconds float64, deadline time.Time) (moved bool) {
	t := n.Teller
	deadline = deadline.Add(hurryTime)
	switch {
	case n.Review != nil:
		n.Review.advance(seconds, deadline)
	case !n.Playback.Going() || n.Work.Saver.Writing():
		t.Rest(deadline)
	default:
		moved = t.Advance(seconds, deadline)
		n.steps = t.Lead().Steps()
		if t.Beat == story.Over {
			n.Playback.Halt()
		}
	}
	caption := n.Caption()
	if caption != n.said {
		n.said = caption
		n.saidAt = n.Clock
		n.Announce(say.Join(caption.Title, caption.Line))
	}
	return moved
}

// Glide is the seconds that the Teller's move is acted out in: all or most of those until the next.
func (n *Narrator) Glide() float64 {
	if n.flows() {
		return n.Teller.MoveSeconds
	}
	return shareInMotion * n.Teller.MoveSeconds
}

// ActOut begins to show the Teller's move.
func (n *Narrator) ActOut(motion *view.Motion) {
	t := n.Teller
	motion.Begin(t.Move, t.Lead().World, n.Glide())
	motion.Advance(t.Late)
	motion.Lingers = t.Beat == story.Holding || t.Beat == story.Finale
	if t.Beat != story.Hurrying {
		n.Play(n.Board.Sound(t.Lead().World, t.Move))
	}
}

// Caption returns what the bot says now.
func (n *Narrator) Caption() story.Caption {
	switch {
	case n.Review != nil:
		return n.Review.caption()
	case n.Reword != nil && !n.Teller.Behind():
		return n.Reword(n.Teller.Caption())
	default:
		return n.Teller.Caption()
	}
}

// Mark points out on the board what the story is speaking of.
func (n *Narrator) Mark(m *view.Moment) {
	if moment, ok := n.Teller.Held(); ok {
		markMoment(m, moment)
	} else if n.Is(story.Over) {
		markRoute(m)
	}
}

// ShowsUpdate reports whether the last step is the one to look at.
func (n *Narrator) ShowsUpdate() bool {
	if !n.Tells() {
		return true
	}
	moment, held := n.Teller.Held()
	return n.Is(story.Walking) || held && moment.Kind != story.KnowsTheWay
}

func markMoment(m *view.Moment, moment story.Moment) {
	switch moment.Kind {
	case story.KnowsTheWay:
		markRoute(m)
	case story.MapChanges, story.Record:
	default:
		m.Mark(view.Mark{Kind: view.Highlight, State: moment.Move.State, Color: ui.Gold})
		if !moment.Predicts {
			m.Mark(view.Mark{Kind: view.Pointer, State: moment.Move.State, Action: moment.Move.Action, Color: ui.Gold})
		}
	}
}

// markRoute frames the table's way from the start, where there is one start and that way wins.
func markRoute(m *view.Moment) {
	w := m.World
	if m.Table == nil || !w.HasModel() || !Travels(w) || len(w.Starts()) != 1 {
		return
	}
	if route := coach.GreedyRoute(w, m.Table.Q, w.Starts()[0]); route.Last.Won {
		for _, cell := range route.Cells { // a line would cross the numbers
			m.Mark(view.Mark{Kind: view.Highlight, State: w.StateAt(cell, m.Layer), Color: ui.Gold})
		}
	}
}

// Layout shows the caption and, once the story is over, a row of what to do next. A phone has the strip
// here too, as its bar has no room.
func (n *Narrator) Layout(c *ui.Context, area *ui.Rect, next func(*ui.Context, ui.Rect)) {
	over := n.Is(story.Over) && n.Review == nil
	if !n.Frame.Wide() && !over {
		n.Strip(c, area.CutTop(StripHeight))
	}
	n.speak(c, area)
	if !over {
		return
	}
	next(c, area.CutTop(c.Row))
	if !n.Frame.Wide() {
		n.Strip(c, area.CutTop(StripHeight))
	}
}

// speak shows the bot and the caption. It keeps some height, so that nothing below moves as the words change.
func (n *Narrator) speak(c *ui.Context, area *ui.Rect) {
	caption := n.Caption()
	size, height, textSize := 84.0, 100.0, 16.0
	if !n.Frame.Wide() {
		size = 52
		height = 84
		textSize = 14
	}
	face := n.RestingFace()
	face.Since = n.Clock - n.saidAt
	face.Sprite = n.mood()
	bottom := area.Y + height + ui.Gap
	panels.SayBeside(c, area, size, face, panels.Bubble{Title: caption.Title, Line: caption.Line, Size: textSize})
	area.Y = max(area.Y, bottom)
}

func (n *Narrator) mood() assets.Sprite {
	moment, held := n.Teller.Held()
	over := n.Is(story.Over)
	switch {
	case over && n.Teller.Ending.Advice.Trouble != coach.Healthy:
		return assets.RobotHurt
	case held && (moment.Kind == story.Blunder || moment.Kind == story.MapChanges):
		return assets.RobotHurt
	case held || over:
		return assets.RobotHappy
	default:
		return assets.Robot
	}
}
