package stage

import (
	"time"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
)

// Review is a moment of the story, played again by a copy of the bot. The bot itself waits.
type Review struct {
	*Stage
	moment story.Moment
	// replay makes the copy, as it was a few moves before the moment.
	replay *job.Job[*training.Run]
	motion view.Motion
	// stepped is whether the player has taken over, so that it no longer walks up to the moment by itself.
	stepped bool
}

func (n *Narrator) review(moment story.Moment) {
	n.CloseReview()
	n.Playback.Halt()
	from := max(n.Teller.First, moment.First())
	n.Review = &Review{Stage: n.Stage, moment: moment, replay: n.Teller.Replay(from)}
}

// CloseReview goes back to now.
func (n *Narrator) CloseReview() {
	if n.Review != nil {
		n.Review.replay.Cancel()
		n.Review = nil
	}
}

// Run returns the copy, or nil until it has been made.
func (r *Review) Run() *training.Run {
	if !r.replay.Done() {
		return nil
	}
	return r.replay.Result
}

func (r *Review) advance(seconds float64, deadline time.Time) {
	if !r.replay.Done() {
		r.replay.Advance(deadline)
		return
	}
	r.motion.Advance(seconds)
	run := r.Run()
	if run != nil && !r.stepped && run.Steps() < r.moment.Step && !r.motion.Busy() {
		r.move()
	}
}

func (r *Review) move() {
	run := r.Run()
	run.Step()
	r.motion.Begin(run.Last(), run.World, r.moment.WalkSeconds())
	r.motion.Lingers = true
	r.Play(r.Board.Sound(run.World, run.Last()))
}

// caption waits for the moment's own move, as those before it may be of another game.
func (r *Review) caption() story.Caption {
	if run := r.Run(); run == nil || run.Steps() < r.moment.Step {
		return story.Caption{Title: say.Text("Looking back…"), Line: say.Text("These are the moves that led up to it.")}
	}
	return r.moment.Caption()
}

// step makes the copy's next move.
func (r *Review) step() {
	if r.Run() != nil {
		r.stepped = true
		r.move()
		r.Announce(panels.LessonText(r.Work.SightOf(r.Run())))
	}
}

// Look draws the copy through a lens, once that has been made.
func (r *Review) Look(c *ui.Context, area ui.Rect, lens *Lens) {
	run := r.Run()
	sight := r.Work.SightOf(run)
	lens.Hold(sight.Description, r.motion.Deciding(run.Bot.State))
	lens.Look(c, area, sight, func(m *view.Moment) {
		m.Players = []view.Player{RobotIn(run.Bot, &r.motion)}
		MarkUpdate(m)
		if run.Steps() == r.moment.Step {
			markMoment(m, r.moment)
		}
	})
}

// Reviewing reports whether an earlier moment is on the board.
func (n *Narrator) Reviewing() bool { return n.Review != nil && n.Review.Run() != nil }

// ReviewCard is the copy's last update.
func (n *Narrator) ReviewCard(c *ui.Context, inside *ui.Rect) {
	if !n.Reviewing() { // a control that was laid out earlier in this pass has closed it
		return
	}
	run := n.Review.Run()
	row := inside.CutTop(panels.Slim(c))
	if c.PressRight(&row, 110, ui.Button{Title: say.Key("Back to now")}) {
		n.Later(n.CloseReview)
	}
	c.Label(row, say.Text("LOOKING BACK · Step goes on from here"), ui.Heading())
	panels.LastUpdate(c, inside, n.Work.SightOf(run))
}
