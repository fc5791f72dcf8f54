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

const (
	// reactionSeconds is long enough to read a short line.
	reactionSeconds = 3
	// glanceSeconds is the least that a line must last to be more than a flicker.
	glanceSeconds = 0.5
)

// Reaction is what the bot makes of the latest move that was worth a word.
type Reaction struct {
	remark
	// at is the stage's clock when the remark was made.
	at float64
	// hurriedUntil is the clock before which another move counts as coming too quickly for words.
	hurriedUntil float64
}

// remark is a line, and the face that goes with it.
type remark struct {
	line   string
	sprite assets.Sprite
	// namesItsMove is whether the line says which move it is about. Any other is about the move
	// on show, and so is untrue once there has been another.
	namesItsMove bool
}

// Notice reacts to the last move in sight, if there is anything to say of it. Call it for
// every move that is shown.
func (r *Reaction) Notice(s workspace.Sight, clock float64) {
	hurried := s.Last.By != training.Human && clock < r.hurriedUntil
	r.hurriedUntil = clock + glanceSeconds
	if !r.namesItsMove {
		r.remark = remark{}
	}
	if s.Last.By == training.Nobody || s.RanAway {
		return
	}

	next := remarkOnEnding(s)
	if next.line == "" && !hurried {
		next = remarkOnStep(s)
	}
	if next.line == "" {
		next = remarkOnUpdate(s)
	}
	// News is not cut short by smaller news.
	isSmallNews := next.namesItsMove && next.sprite == assets.Robot
	isBeingRead := r.line != "" && clock-r.at <= reactionSeconds/2
	if next.line == "" || isSmallNews && isBeingRead {
		return
	}
	r.remark = next
	r.at = clock
}

// remarkOnEnding is for a win, a fall or the last move allowed, each of which the board holds
// for a moment.
func remarkOnEnding(s workspace.Sight) remark {
	switch move := s.Last; {
	case move.Won && !s.World.Endless:
		return remark{sprite: assets.RobotHappy, line: say.Text("Made it!")}
	case move.Fell(s.World):
		return remark{sprite: assets.RobotHurt, line: say.Text("Ouch! That paid %s.", words.Signed(move.Reward))}
	case move.Truncated:
		return remark{sprite: assets.Robot, line: say.Text("Out of moves. Once more from the start.")}
	default:
		return remark{}
	}
}

// remarkOnStep is for a move that did not lead where it seemed to.
func remarkOnStep(s workspace.Sight) remark {
	move := s.Last
	w := s.World
	chosen := w.ActionPhrase(move.Action)
	line := ""
	switch {
	case w.Look(w.CellOf(move.Next), world.NothingHeld).Kind == world.KindPortal:
		line = say.Text("A portal! The next move, whichever it is, jumps to the ring of the same colour.")
	case !move.Slipped():
	case move.Next == move.State:
		line = say.Text("Whoa, a slip! %s turned into %s, where the way is blocked.", chosen, w.ActionPhrase(move.Direction))
	case move.By == training.Human:
		line = say.Text("Whoa, a slip! You chose %s, and slid %s.", chosen, w.ActionPhrase(move.Direction))
	default:
		line = say.Text("Whoa, a slip! I chose %s, and slid %s.", chosen, w.ActionPhrase(move.Direction))
	}
	return remark{sprite: assets.Robot, line: line}
}

// remarkOnUpdate is for a value that has changed by much.
func remarkOnUpdate(s workspace.Sight) remark {
	switch {
	case !surprised(s.Update) || !panels.NamesStates(s.World):
		return remark{}
	case s.Update.New > s.Update.Old:
		return remark{sprite: assets.RobotHappy, line: news(s), namesItsMove: true}
	case s.Last.By != training.Human:
		return remark{sprite: assets.Robot, line: news(s), namesItsMove: true}
	default:
		return remark{}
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

// CheeringFace is that of a bot that hops for joy, again and again.
func (s *Stage) CheeringFace() panels.Face {
	const hopEvery = 1.5 // seconds
	face := s.RestingFace()
	face.Sprite = assets.RobotHappy
	face.Since = math.Mod(s.Clock, hopEvery)
	return face
}

// Speak returns the bot's face and its line: the reaction's while that lasts, and otherwise a
// resting one.
func (r *Reaction) Speak(s *Stage, resting string) (panels.Face, string) {
	face := s.RestingFace()
	if s.Playback.Blurred() {
		r.remark = remark{} // moves are going by unseen
	}
	if r.line == "" || s.Clock-r.at > reactionSeconds {
		return face, resting
	}
	face.Sprite = r.sprite
	face.Since = s.Clock - r.at
	return face, r.line
}
