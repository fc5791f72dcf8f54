package cabinet

import (
	"cmp"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Figure is a player, or a bot of a crowd, at one instant.
type Figure struct {
	// Episode is its game as it is after its latest step. It is never nil.
	Episode world.Episode
	// State is its row of the table.
	State int
	// Action is that of its latest step, or view.None before the first.
	Action int
	// Share is how much of that step has been acted out. It goes from 0 to 1 at an even pace.
	Share float64
	// Rested is the seconds since the step was acted out. In a Still moment it is long ago.
	Rested float64
	// Ended is whether that step ended the game, and Failed whether it did so by a crash or a fall.
	Ended, Failed bool
	// Won is whether it ended the game in a win.
	Won bool

	// Human is whether it is a person.
	Human bool
	// Tint is white, unless it has a colour to be told apart by.
	Tint ui.Color
	// Bot is its run, if it is one of a crowd.
	Bot *training.Run
}

// Between returns what a number is at this instant, given what it was before and after the step.
func (f *Figure) Between(before, after float64) float64 { return before + (after-before)*f.Share }

// Hurt reports whether it has failed, and that has been acted out.
func (f *Figure) Hurt() bool { return f.Failed && f.Share == 1 }

// Sprite returns its whole body, in the mood that it is in.
func (f *Figure) Sprite() assets.Sprite {
	if f.Human {
		return assets.Human + f.mood()
	}
	return assets.Robot + f.mood()
}

// Head returns only its head, in the mood that it is in.
func (f *Figure) Head() assets.Sprite { return headOf(f.Human) + f.mood() }

func headOf(human bool) assets.Sprite {
	if human {
		return assets.HumanHead
	}
	return assets.RobotHead
}

// mood returns how far a character's sprite is from its calm one.
func (f *Figure) mood() assets.Sprite {
	switch {
	case f.Hurt():
		return assets.RobotHurt - assets.Robot
	case f.Ended && !f.Failed:
		return assets.RobotHappy - assets.Robot
	default:
		return 0
	}
}

// longAgo is more seconds than any effect lasts.
const longAgo = 60

// figureOf returns a figure in the episode of its latest move while that is on show, and otherwise
// in the one that it rests in.
func (c *Cabinet) figureOf(m *view.Moment, motion *view.Motion, resting mdp.Simulation) Figure {
	move := motion.Move
	simulation := resting
	onShow := motion.Busy() || motion.ShowsEnd()
	if move.Simulation != nil && (onShow || resting == nil) {
		simulation = move.Simulation
	}
	f := Figure{Episode: world.EpisodeOf(simulation), Action: view.None, Share: 1, Rested: longAgo, Tint: ui.White}
	if f.Episode == nil {
		f.Episode = c.sample.of(m.Description)
		return f
	}
	if move.By == training.Nobody || move.Simulation != nil && move.Simulation != simulation {
		return f // it has yet to move in this episode
	}
	f.Action = move.Action
	f.Ended = move.Over()
	f.Won = move.Won
	f.Failed = move.Terminated && !move.Won
	switch {
	case m.Still:
	case motion.Age < motion.Glide:
		f.Share = motion.Age / motion.Glide
		f.Rested = 0
	default:
		f.Rested = motion.Age - motion.Glide
	}
	return f
}

func (c *Cabinet) figureOfPlayer(m *view.Moment, player view.Player) Figure {
	f := c.figureOf(m, player.Motion, player.Simulation)
	f.State = player.Motion.Deciding(player.State)
	f.Human = player.Sprite == assets.Human
	f.Tint = cmp.Or(player.Tint, ui.White)
	return f
}

func (c *Cabinet) figureOfActor(m *view.Moment, actor *view.Actor) Figure {
	motion := actor.Motion()
	f := c.figureOf(m, &motion, actor.Simulation())
	f.State = actor.State()
	f.Bot = actor.Run
	if m.Crowd.Sides() > 1 {
		f.Tint = view.CrowdColor(actor.Side)
	}
	return f
}

// sample is the episode that is drawn where nobody is playing one, as in a picture of a table.
type sample struct {
	episode world.Episode
	// firstPart tells which description it is of, as each has parts of its own.
	firstPart *world.Part
}

func (s *sample) of(d world.Description) world.Episode {
	const seed = 1
	if s.firstPart != &d.Parts()[0] {
		s.firstPart = &d.Parts()[0]
		dice := learner.NewRand(seed, 0)
		s.episode = world.EpisodeOf(d.Mechanics.NewLayout(d.Rules).(mdp.Simulator).Begin(&dice))
	}
	return s.episode
}
