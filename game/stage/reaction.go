package stage

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// reactionSeconds is long enough to read a short line.
const reactionSeconds = 3

// Reaction is what the bot makes of the latest move that was worth a word.
type Reaction struct {
	line   string
	sprite assets.Sprite
	// at is the stage's clock when it happened.
	at float64
}

// Notice reacts to the last move in sight, if there is anything to say of it.
func (r *Reaction) Notice(s workspace.Sight, clock float64) {
	if s.Last.By == training.Nobody || s.RanAway {
		return
	}
	sprite, line := reactTo(s)
	// A line is not cut short by a smaller event.
	mayInterrupt := sprite != assets.Robot || r.line == "" || clock-r.at > reactionSeconds/2
	if line != "" && mayInterrupt {
		*r = Reaction{line: line, sprite: sprite, at: clock}
	}
}

func reactTo(s workspace.Sight) (face assets.Sprite, line string) {
	move := s.Last
	w := s.World
	switch {
	case move.Won && !w.Endless:
		return assets.RobotHappy, say.Text("Made it!")
	case move.Fell(w):
		return assets.RobotHurt, say.Text("Ouch! That paid %s.", words.Signed(move.Reward))
	case move.Truncated:
		return assets.Robot, say.Text("Out of moves. Once more from the start.")
	case w.Look(w.CellOf(move.Next), world.NothingHeld).Kind == world.KindPortal:
		return assets.Robot, say.Text("A portal! The next move, whichever it is, jumps to the ring of the same colour.")
	case move.Slipped():
		return assets.Robot, say.Text("Whoa, a slip! That was meant to be %s.", w.ActionPhrase(move.Action))
	case !surprised(s.Update):
		return assets.Robot, ""
	case s.Update.New > s.Update.Old:
		return assets.RobotHappy, news(s)
	case move.By != training.Human:
		return assets.Robot, news(s)
	default:
		return assets.Robot, ""
	}
}

// surprised reports whether a value has moved by half of its size, and visibly.
func surprised(u learner.Update) bool {
	size := max(math.Abs(u.New), math.Abs(u.Old))
	return u.Waiting == 0 && math.Abs(u.New-u.Old) >= size/2 && words.Value(u.New) != words.Value(u.Old)
}

// news says which value has changed, and how.
func news(s workspace.Sight) string {
	u := s.Update
	state, action := u.Entry(&s.Last.Move)
	place := s.World.StateName(state)
	name := s.World.ActionPhrase(action)
	now := words.Value(u.New)
	before := words.Value(u.Old)
	switch rose := u.New > u.Old; {
	case s.Kind.Predicts && rose:
		return say.Text("Oh! %s is better than I thought: %s, not %s.", panels.Capital(place), now, before)
	case s.Kind.Predicts:
		return say.Text("Hm. %s is worse than I thought: %s, not %s.", panels.Capital(place), now, before)
	case rose:
		return say.Text("Oh! %s at %s is better than I thought: %s, not %s.", name, place, now, before)
	default:
		return say.Text("Hm. %s at %s is worse than I thought: %s, not %s.", name, place, now, before)
	}
}

// RestingFace is the bot's while it has nothing to react to.
func (s *Stage) RestingFace() panels.Face {
	return panels.Face{Sprite: assets.Robot, Since: math.Inf(1), Clock: s.Clock, Still: s.Still()}
}

// Speak returns the bot's face and its line: the reaction's while that lasts, and otherwise a
// resting one.
func (r *Reaction) Speak(s *Stage, resting string) (panels.Face, string) {
	face := s.RestingFace()
	if r.line == "" || s.Clock-r.at > reactionSeconds {
		return face, resting
	}
	face.Sprite = r.sprite
	face.Since = s.Clock - r.at
	return face, r.line
}
