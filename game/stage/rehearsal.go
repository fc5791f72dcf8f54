package stage

import (
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Rehearsal shows the bots of a lesson or a puzzle as they practise, and then play one game in view.
type Rehearsal struct {
	playback *practice.Playback
	// crowd acts out many bots, and motion acts out one that is alone.
	crowd  *view.Crowd
	motion view.Motion
	// movesShown is how many of the playback's moves have been begun.
	movesShown int
}

// Follow keeps up with a playback, and begins to act out its latest moves.
func (r *Rehearsal) Follow(playback *practice.Playback, board *Board) {
	if playback != r.playback {
		*r = Rehearsal{playback: playback, movesShown: playback.MovesShown}
		if len(playback.Bots) > 1 {
			r.crowd = view.NewCrowd(playback.Sides)
		}
	}
	moved := playback.MovesShown != r.movesShown
	r.movesShown = playback.MovesShown
	if r.crowd != nil {
		r.crowd.Follow(playback.Watched)
		r.crowd.Finished = playback.Phase == practice.Over && playback.Watched != nil
	}

	seconds := playback.MoveSeconds()
	switch {
	case r.crowd != nil && moved:
		r.crowd.Begin(seconds)
	case r.crowd != nil && playback.Phase == practice.Training:
		r.crowd.Skip()
	case moved:
		const shareInMotion, audibleSeconds = 0.6, 0.1
		w := playback.Bots[0].World
		move := playback.LastMove()
		r.motion.Begin(move, w, seconds*shareInMotion)
		if seconds > audibleSeconds && move.Over() {
			board.stage.Play(board.Sound(w, move))
		}
	}
}

// Advance lets time pass.
func (r *Rehearsal) Advance(seconds float64) {
	r.motion.Advance(seconds)
	if r.crowd != nil {
		r.crowd.Advance(seconds)
	}
}

// IsCrowd reports whether there are many bots.
func (r *Rehearsal) IsCrowd() bool { return r.crowd != nil }

// AddCrowd puts them on the board. With glow, the floor lights up as more of them learn that a
// reward lies ahead.
func (r *Rehearsal) AddCrowd(m *view.Moment, glow bool) {
	m.Crowd = r.crowd
	if !glow {
		return
	}
	for cell := range m.Level.Tiles {
		share := training.ShareExpectingReward(r.playback.Bots, cell)
		if share > 0 && m.Description.Look(cell, world.NothingHeld).Standable {
			m.Mark(view.Mark{Kind: view.Glow, State: m.Description.StateAt(cell, m.Layer), Amount: share})
		}
	}
}

// CanGlow reports whether a glow would mean anything. It does not if the bots hope for a reward
// from the start.
func (r *Rehearsal) CanGlow() bool { return r.playback.Bots[0].Mind.Settings.Initial <= 0 }

// Bot returns the figure of a bot that is alone, resting where a game stands.
func (r *Rehearsal) Bot(game *mdp.Game) view.Player { return RobotIn(game, &r.motion) }
