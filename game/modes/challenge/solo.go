package challenge

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// endingSeconds is how long the end of a game stays on show before the next begins.
const endingSeconds = 1.4

// solo is one figure that plays game after game at the world's own pace, for the player to watch.
// It replays a person's game, or follows a bot's table, or else moves at random.
type solo struct {
	sight    workspace.Sight
	recorded *mdp.Replay
	table    *learner.Table

	game   *mdp.Game
	dice   learner.Rand
	motion view.Motion
}

// The streams of random numbers of a solo, which is the same every time.
const (
	gameStream = iota
	moveStream
)

// newWanderer returns a bot that has learned nothing.
func newWanderer(sight workspace.Sight) *solo {
	return &solo{
		sight: sight,
		game:  sight.World.NewGame(learner.NewRand(0, gameStream)),
		dice:  learner.NewRand(0, moveStream),
	}
}

// newReplay returns a person, who plays one whole game again and again.
func newReplay(sight workspace.Sight, recorded *mdp.Replay) *solo {
	s := newWanderer(sight)
	s.recorded = recorded
	s.restart()
	return s
}

// newGraduate returns a trained bot, which always makes its best move.
func newGraduate(bot *training.Run) *solo {
	s := newWanderer(sightOfBot(bot))
	s.table = bot.Mind.Q
	return s
}

// catchUp takes over another's game where it stands, if both make the same moves. So the picture
// does not jump when only the senses change.
func (s *solo) catchUp(other *solo) {
	if other == nil || s.table != nil || other.table != nil || s.recorded != other.recorded {
		return
	}
	s.game.ResetTo(other.game.Replay.Seed)
	for _, action := range other.game.Replay.Actions {
		s.take(action)
	}
	s.game.Dice = other.game.Dice
	s.dice = other.dice
	s.motion.Age = other.motion.Age
}

func (s *solo) restart() {
	s.motion = view.Motion{}
	if s.recorded != nil {
		s.game.ResetTo(s.recorded.Seed)
	} else {
		s.game.Reset()
	}
}

func (s *solo) choose() (action int) {
	switch {
	case s.recorded != nil:
		return s.recorded.Actions[s.game.Steps]
	case s.table != nil:
		return s.table.Best(s.game.State)
	default:
		return s.dice.IntN(len(s.sight.Description.Actions()))
	}
}

// take makes a move, and begins to act it out.
func (s *solo) take(action int) {
	s.game.Step(action)
	move := training.LastMoveOf(s.game, training.Exploited)
	s.motion.Begin(move, s.sight.World, stepSeconds(s.sight.World))
	if move.Over() {
		s.motion.Finale = endingSeconds
	}
}

// stepSeconds is how long a step takes at a world's own pace.
func stepSeconds(w *world.World) float64 {
	pace, _ := w.Pace()
	return pace.StepSeconds()
}

func (s *solo) advance(seconds float64) {
	s.motion.Advance(seconds)
	for !s.motion.Busy() {
		late := s.motion.Age - s.motion.Glide - s.motion.Finale
		if s.motion.Move.Over() {
			s.restart()
		}
		s.take(s.choose())
		s.motion.Advance(late)
	}
}

func (s *solo) moment() *view.Moment {
	overlay := view.Nothing
	if s.table != nil {
		overlay = view.Values
	}
	player := stage.RobotIn(s.game, &s.motion)
	if s.recorded != nil {
		player.Sprite = assets.Human
	}
	moment := view.NewMoment(s.sight, overlay, 0)
	moment.Players = []view.Player{player}
	return moment
}
