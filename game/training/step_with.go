package training

// StepWith is like Step, but the caller chooses the bot's action. The move belongs to
// the bot's own episode, and the bot learns from it.
func (r *Run) StepWith(action int) {
	r.stepBy(decided(action))
}

// stepBy makes one move of the bot's episode. It returns the action that the player
// chose, and whether that ended the episode.
func (r *Run) stepBy(who player) (action int, over bool) {
	_, over = r.play(r.Bot, who, 1)
	action = r.Bot.Last.Action
	r.afterMove(over)
	return action, over
}
