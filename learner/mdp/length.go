package mdp

const (
	// practicallyNever is a chance too small to plan for: one episode in a million.
	practicallyNever = 1e-6
	// maxLengthWork is the most outcomes that LongestEpisode looks at, which keeps it to
	// some hundredths of a second.
	maxLengthWork = 20_000_000
)

// LongestEpisode returns how many steps an episode can last in practice: after so many,
// even a player who tries to drag it out has practically never managed to. It returns the
// step limit if that is fewer, or if the answer cannot be worked out soon or at all.
func (t *Tabulated) LongestEpisode(stepLimit int) int {
	if !t.HasModel() {
		return stepLimit
	}
	// lasts has, for each state, the best chance that play from there is still going after
	// so many steps. It is worked out for 0 steps, then for 1, and so on.
	states, _ := t.Size()
	lasts := make([]float64, states)
	for _, state := range t.Reachable() {
		lasts[state] = 1
	}
	lastsLonger := make([]float64, states)

	mostSteps := min(stepLimit, maxLengthWork/len(t.outcomes))
	for steps := 1; steps <= mostSteps; steps++ {
		highest := 0.0
		for _, state := range t.Reachable() {
			lastsLonger[state] = t.bestChanceToLast(state, lasts)
			highest = max(highest, lastsLonger[state])
		}
		if highest < practicallyNever {
			return steps
		}
		lasts, lastsLonger = lastsLonger, lasts
	}
	return stepLimit
}

// bestChanceToLast returns the highest chance, over a state's actions, that the episode lasts k
// + 1 more steps. lasts has each state's chance of lasting k.
func (t *Tabulated) bestChanceToLast(state int, lasts []float64) float64 {
	best := 0.0
	for action := range t.actions {
		s := t.spanOf(state, action)
		chance := 0.0
		for _, outcome := range t.outcomes[s.first : s.first+s.count] {
			_, drawn := outcome.lottery()
			switch {
			case outcome.terminated:
			case drawn: // a lottery picks among many states, so assume the worst: that it lasts
				chance += outcome.chance
			default:
				chance += float64(outcome.chance * lasts[outcome.next])
			}
		}
		best = max(best, chance)
	}
	return best
}
