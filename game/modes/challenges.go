package modes

import (
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/workspace"
)

// This file is what the Arcade's list shares with the mode that has a challenge in hand.

// ChallengeScene opens a challenge as the player left it.
func ChallengeScene(c *arcade.Challenge) scene.Scene {
	return scene.Scene{Mode: scene.Challenge, Attempt: &scene.Attempt{ID: c.ID}}
}

// ChallengeKey is what the player's work on a challenge is kept under.
func ChallengeKey(c *arcade.Challenge) workspace.SceneKey {
	return workspace.SceneKey{Name: "arcade-" + c.ID}
}

// KeptAttempt returns that work, which is empty if there is none.
func KeptAttempt(work *workspace.Workspace, c *arcade.Challenge) scene.Attempt {
	kept, _ := work.Scenes.Get(ChallengeKey(c))
	if kept.Attempt == nil {
		return scene.Attempt{ID: c.ID}
	}
	return *kept.Attempt
}

// ChallengePrize returns a challenge's stars.
func ChallengePrize(work *workspace.Workspace, c *arcade.Challenge) stage.Prize {
	return stage.Prize{Library: &work.Library, Record: ChallengeKey(c).Name}
}
