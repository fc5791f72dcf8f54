package crawler

import (
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ModelOver implements [world.FullyKnown]. The two joints are all that there is to know.
func (g game) ModelOver(parts []world.Part) mdp.Model {
	if len(parts) < len(senses) {
		return nil
	}
	return model{game: g, elbowFirst: parts[0].Name == senses[SenseElbow].Name}
}

// model is the crawler's [mdp.Model].
type model struct {
	game game
	// elbowFirst is whether the elbow is the more significant part of a state.
	elbowFirst bool
}

func (model) Size() (stateCount, actionCount int) { return Stops * Stops, len(actions) }

func (model) Starts() []int { return []int{0} }

func (m model) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	joints := m.jointsOf(state)
	next := m.stateOf(joints.After(action))
	return append(to, mdp.Outcome{Chance: 1, Next: next, Reward: m.game.reward(joints, action)})
}

func (m model) jointsOf(state int) Joints {
	if m.elbowFirst {
		return Joints{Elbow: state / Stops, Shoulder: state % Stops}
	}
	return Joints{Shoulder: state / Stops, Elbow: state % Stops}
}

func (m model) stateOf(joints Joints) int {
	if m.elbowFirst {
		return joints.Elbow*Stops + joints.Shoulder
	}
	return joints.Shoulder*Stops + joints.Elbow
}
