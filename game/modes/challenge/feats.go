package challenge

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// This file replays records: the player's own best game, and one that a friend has sent. A link
// holds no score, so it cannot claim one that its replay does not make.

var errImpossibleGame = errors.New("its moves do not make a game of this challenge")

// replay plays a recorded game in a world, and reports whether its last move ended it.
func replay(w *world.World, recorded mdp.Replay) (game *mdp.Game, over bool, err error) {
	game = w.NewGame(learner.NewRand(recorded.Seed, 0))
	game.ResetTo(recorded.Seed)
	for _, action := range recorded.Actions {
		if over || action < 0 || action >= len(w.Actions()) {
			return nil, false, errImpossibleGame
		}
		over = game.Step(action).Over()
	}
	return game, over, nil
}

// scoreOf returns the score of a whole recorded game.
func scoreOf(challenge *arcade.Challenge, recorded mdp.Replay) (float64, error) {
	game, over, err := replay(world.New(challenge.Level.Rules), recorded)
	if err != nil || !over {
		return 0, errImpossibleGame
	}
	return game.Score(), nil
}

// checkFeat returns why a record cannot be replayed, or nil.
func checkFeat(challenge *arcade.Challenge, feat *scene.Feat) error {
	var err error
	switch {
	case feat.Design != nil:
		err = challenge.Check(*feat.Design)
	case feat.Game != nil:
		_, err = scoreOf(challenge, *feat.Game)
	default:
		err = errImpossibleGame
	}
	if err != nil {
		return fmt.Errorf("its record cannot be replayed: %w", err)
	}
	return nil
}

// replayable returns a kept record if it can be replayed, and otherwise nil. Only a design may still lack its score.
func replayable(challenge *arcade.Challenge, feat *scene.Feat) *scene.Feat {
	if feat == nil || feat.Design == nil && feat.Score == nil || checkFeat(challenge, feat) != nil {
		return nil
	}
	return feat
}

// receive replays a record that has passed checkFeat.
func (m *mode) receive(feat scene.Feat) {
	m.stopTraining()
	m.beginDesigning()
	if feat.Design != nil {
		m.sent = &scene.Feat{Design: feat.Design}
		m.enqueue(*feat.Design, received)
		return
	}
	score, _ := scoreOf(m.challenge, *feat.Game) // checkFeat has played it
	m.sent = &scene.Feat{Game: feat.Game, Score: &score}
	m.beginSentShow(show{solo: newReplay(m.sight, feat.Game)})
}

func (m *mode) scoreSentDesign(result *arcade.Result) {
	m.sent = &scene.Feat{Design: &result.Design, Score: &result.Score}
}

func (m *mode) beginSentShow(sent show) {
	sent.isSent = true
	m.putOnShow(sent)
	m.retrain()
	m.Announce(say.Text("The record to beat is %s.", m.phrase(*m.sent.Score)))
}
