package learner

// Episodes holds what a rule recalls of a game in progress, once for the agent's
// own game and once for a guest's, so that the two never mix.
type Episodes[T any] struct {
	Own   T `json:"own"`
	Guest T `json:"guest"`
}

// Of returns the one that a move belongs to.
func (e *Episodes[T]) Of(move *Move) *T {
	if move.Guest {
		return &e.Guest
	}
	return &e.Own
}
