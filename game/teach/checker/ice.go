package checker

import (
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/levels/world"
)

// otherIce notes a table that plays badly here, and well on the same map with
// Gymnasium's other kind of ice. That is no bug, but more training would not help.
func (c *Checker) otherIce(r *Report, table Table) string {
	if !c.world.Mechanics.Slips() || r.Score == nil || r.Perfect == nil || coach.Near(c.world, *r.Score, r.Perfect.Score) {
		return ""
	}
	other := c.other()
	score, perfect := other.score(r.Q), other.Perfect()
	if score == nil || perfect == nil || !coach.Near(other.world, *score, perfect.Score) || score.WinRate <= r.Score.WinRate {
		return ""
	}
	if !c.world.Slippery() {
		return "It plays well on this map when two moves in three slip, and here none does. If it was trained with is_slippery=True, check it on the slippery level."
	}
	// Half-trained on ice, a table often has a way that wins on firm ground, but not its values.
	if fit := other.newSubject(table).fitGamma(); fit != nil && fit.Settled {
		return "Its values fit this map with no slipping. If it was trained with is_slippery=False, check it on the firm level."
	}
	return ""
}

func withOtherIce(rules world.Rules) *world.World {
	if rules.Slippery() {
		rules.SuccessRate = 1
	} else {
		rules.SuccessRate = 1.0 / 3
	}
	return world.New(rules)
}
