package screens

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// learn is a chapter or a puzzle of dials: one stage, and one thing to think about.
type learn struct {
	base
	player
	// shownRun is the run that the walker is of, and said what was last announced.
	shownRun *training.Run
	said     string
	// crowd acts out the cast whose first bot is lead, as of some beat.
	crowd *board.Crowd
	lead  *training.Run
	beat  int
	// sinceChange is the seconds since the step or its phase changed.
	sinceChange float64
	stage       [2]int
	// typed is a sum's answer so far, and guess where a guess's slider stands.
	typed string
	guess *float64
	// cursor is where the arrow keys have taken a coin.
	cursor  int
	builder panels.RuleBuilder
}

func newLearn(b base) *learn {
	return &learn{base: b, builder: panels.RuleBuilder{Inputs: []learner.Input{learner.InReward, learner.InBest, learner.InOld}}}
}

func (l *learn) study(command func(*course.Session)) { l.shell.Later(func() { l.ws.Study(command) }) }

func (l *learn) Advance(seconds float64, deadline time.Time) {
	l.clock, l.sinceChange = l.clock+seconds, l.sinceChange+seconds
	l.ws.AdvanceLesson(seconds, deadline)
	p := l.ws.Lesson()
	l.sync(p)
	if l.crowd != nil {
		l.crowd.Advance(seconds)
	}
	if !p.AwaitsMoves() {
		l.queue = nil
	}
	shell := l.shell
	if p.Display() == course.Dark {
		l.shell = unspoken{shell}
	}
	step, moved := l.advance(&l.base, seconds, func(action int) training.PlayedMove {
		l.ws.Study(func(p *course.Session) { p.Move(action) })
		return p.Run.Last()
	})
	if l.shell = shell; moved {
		if p.Display() == course.Dark {
			l.shell.Announce(senses(step, p.Run.Human.State))
		}
	}
	if _, bubble := l.speech(p); !p.Busy() && !p.Watching() && bubble.Title+bubble.Line != l.said {
		l.said = bubble.Title + bubble.Line
		l.shell.Announce(bubble.Title + " " + bubble.Line)
	}
}

// sync follows the lesson to its present bots, and acts out their latest moves.
func (l *learn) sync(p *course.Session) {
	if l.shownRun != p.Run {
		l.shownRun, l.player = p.Run, player{}
	}
	if stage := [2]int{p.StepIndex, int(p.Phase)}; stage != l.stage {
		l.stage, l.sinceChange, l.guess = stage, 0, nil
	}
	cast, actor := trainingBots(p), p.Run
	if len(cast) > 0 {
		actor = cast[0]
	}
	if len(cast) < 2 {
		l.crowd = nil
	} else if l.crowd == nil || l.lead != actor {
		l.crowd, l.lead = board.NewCrowd([][]*training.Run{cast}), actor
	}
	if l.crowd != nil {
		l.crowd.Follow(p.Playback.Watched)
	}
	beaten := p.Playback.MovesShown > 0 && p.Playback.MovesShown != l.beat
	l.beat = p.Playback.MovesShown
	switch {
	case l.crowd != nil && beaten:
		l.crowd.Begin(p.Playback.MoveSeconds())
	case l.crowd != nil && p.Playback.MovesShown == 0:
		l.crowd.Skip()
	case beaten:
		step := actor.Last()
		if p.Playback.Watched != nil {
			step = p.Playback.Watched.Episodes[0].Last
		}
		l.walker.Begin(step, actor.World, p.Playback.MoveSeconds()*0.6)
		if p.Playback.MoveSeconds() > 0.1 && step.Over() {
			l.shell.Play(l.walker.Sound())
		}
	}
}

// unspoken is a shell that keeps the map from a screen reader too.
type unspoken struct{ Shell }

func (unspoken) Announce(string) {}

func senses(step training.PlayedMove, state int) string {
	text := "Reward " + words.Signed(step.Reward) + "."
	if step.Over() {
		text += " The game ended, and a new one begins."
	}
	return fmt.Sprintf("%s State %d.", text, state)
}

// speech is the bot's face, and what it says now.
func (l *learn) speech(p *course.Session) (panels.Face, panels.Bubble) {
	face := panels.Face{Sprite: assets.Robot, Since: l.sinceChange, Clock: l.clock, Still: l.still()}
	verdict, good := p.Verdict()
	bubble := panels.Bubble{Title: verdict, Line: p.Speech()}
	switch {
	case !p.Opened() && p.Err == nil:
		return face, panels.Bubble{Line: "One moment…"}
	case good || p.Ended() && verdict == "":
		face.Sprite = assets.RobotHappy
	case p.Missed:
		face.Sprite = assets.RobotHurt
	case verdict == "" && p.Predicted() && p.AwaitsMoves():
		bubble.Title = "Now make the moves, and see."
	case verdict == "" && p.SolverStoodIn && p.Phase != course.Concluded:
		bubble.Title = "I played the earlier steps for you."
	}
	if p.Hinted() && p.Phase != course.Concluded && !p.Watching() {
		bubble.Title = strings.TrimSpace(verdict + " Hint: " + p.Fill(p.Step().Hint))
	}
	return face, bubble
}

func (l *learn) Layout(c *ui.Context, f Frame) {
	p := l.ws.Lesson()
	l.sync(p)
	s := l.arrange(c, f, p)
	l.onwardKeys(c, p)
	first := len(c.Controls)
	if p.Display() == course.Dark {
		l.layoutDark(c, s.board, p)
	} else {
		l.layoutBoard(c, s.board, p)
	}
	face, bubble := l.speech(p)
	bubble.Size = s.textSize
	c.Scroll(fmt.Sprint("Learn", p.StepIndex, p.Phase), s.speech, func(area *ui.Rect) { panels.SayBeside(c, area, s.faceSize, face, bubble) })
	l.readouts(c, s, p)
	l.task(c, s.task, p)
	task := slices.Clone(c.Controls[first:])
	l.navigation(c, s.nav, p)
	l.keys(c, p, task)
}

func trainingBots(p *course.Session) []*training.Run {
	if p.BotsPlay() {
		return p.Playback.Bots
	}
	return nil
}
