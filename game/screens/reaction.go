package screens

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// reactionSeconds is long enough to read a short line.
const reactionSeconds = 3

// reaction is what the bot makes of the latest move that was worth a word.
type reaction struct {
	line   string
	sprite assets.Sprite
	// at is the screen's clock when it happened.
	at float64
}

// notice reacts to the last move in sight, if there is anything to say of it.
func (r *reaction) notice(s workspace.Sight, clock float64) {
	step, u, w := s.Last, s.Update, s.World
	if step.By == training.Nobody || s.RanAway {
		return
	}
	// A surprise is a value that has moved by half of its size, and visibly.
	surprise := u.Waiting == 0 && math.Abs(u.New-u.Old) >= max(math.Abs(u.New), math.Abs(u.Old))/2 && words.Value(u.New) != words.Value(u.Old)
	sprite, line := assets.Robot, ""
	state, action := u.Entry(&step.Move)
	news := func(than string) string {
		if s.Kind.Predicts {
			return fmt.Sprintf("%s is %s than I thought: %s, not %s.", panels.Capital(w.StateName(state)), than, words.Value(u.New), words.Value(u.Old))
		}
		return fmt.Sprintf("%s at %s is %s than I thought: %s, not %s.", w.ActionNames()[action], w.StateName(state), than, words.Value(u.New), words.Value(u.Old))
	}
	switch paid := words.Signed(step.Reward); {
	case step.Won && !w.Endless:
		sprite, line = assets.RobotHappy, "Made it!"
	case step.Fell(w):
		sprite, line = assets.RobotHurt, "Ouch! That paid "+paid+"."
	case step.Truncated:
		line = "Out of moves. Once more from the start."
	case w.Look(w.CellOf(step.Next), 0).Kind == world.KindPortal:
		line = "A portal! The next move, whichever it is, jumps to the ring of the same colour."
	case step.Slipped():
		line = "Whoa, a slip! That was meant to be " + w.ActionNames()[step.Action] + "."
	case surprise && u.New > u.Old:
		sprite, line = assets.RobotHappy, "Oh! "+news("better")
	case surprise && step.By != training.Human:
		line = "Hm. " + news("worse")
	default:
		return
	}
	// A line is not cut short by a smaller event.
	if sprite != assets.Robot || clock-r.at > reactionSeconds/2 || r.line == "" {
		*r = reaction{line, sprite, clock}
	}
}

// restingFace is the bot's while it has nothing to react to.
func (b *base) restingFace() panels.Face {
	return panels.Face{Sprite: assets.Robot, Since: math.Inf(1), Clock: b.clock, Still: b.still()}
}

// speak returns the bot's face and its line: the reaction's while that lasts, and
// otherwise a resting one.
func (r *reaction) speak(b *base, resting string) (panels.Face, string) {
	face := b.restingFace()
	if r.line == "" || b.clock-r.at > reactionSeconds {
		return face, resting
	}
	face.Sprite, face.Since = r.sprite, b.clock-r.at
	return face, r.line
}
