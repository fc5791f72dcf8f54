package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// This file finds the agent, and the settings, with which a replay reproduces a trace. It tries
// each likely γ, and each n. The α is read off the first values that change.

// guess is an agent that a program may be.
type guess struct {
	// kind is one of [learner.Kinds].
	kind     string
	settings learner.Settings
	// cutEndsEpisode is whether nothing is counted on beyond a step limit.
	cutEndsEpisode bool
}

// wholeEpisode is the longest n that n-step SARSA takes. In episodes no longer than that, it makes
// the agent every-visit Monte Carlo.
const wholeEpisode = 1000

func (g guess) waitsForEnd() bool { return g.kind == monteCarloName || g.settings.N == wholeEpisode }

func (g guess) countsOnNextAction() bool { return g.kind == nStepSarsaName && !g.waitsForEnd() }

// averages reports whether each value is the running mean of its targets.
func (g guess) averages() bool { return g.settings.AlphaHold == 1 }

// withAlpha returns the guess with a constant α.
func (g guess) withAlpha(alpha float64) guess {
	g.settings.Alpha = alpha
	return g
}

// averaging returns the guess with an α of 1/n on an entry's nth update.
func (g guess) averaging() guess {
	g.settings.Alpha = 1
	g.settings.AlphaHold = 1
	return g
}

// isBandit reports whether nothing that follows a move can matter to its value. Either each
// episode has one move, or there is one state, or the author has stated a γ of 0.
func (r *Replay) isBandit() bool {
	goesOn := func(move Move) bool { return !move.Terminated }
	leavesState := func(move Move) bool { return move.Next != r.Moves[0].State }
	statesNoFuture := r.stated.Gamma != nil && *r.stated.Gamma == 0
	return statesNoFuture || !slices.ContainsFunc(r.Moves, goesOn) || !slices.ContainsFunc(r.Moves, leavesState)
}

// guesses lists the agents to try, each with no α yet. The stated agent comes first.
func (r *Replay) guesses() []guess {
	initial := statedOr(r.stated.Initial, 0)
	if r.isBandit() {
		return []guess{{kind: qName, settings: learner.Settings{Initial: initial}}}
	}
	var monteCarlo, nStep []guess
	for _, gamma := range likelyGammas(r.stated.Gamma, twoPlaces) {
		add := func(list *[]guess, kind string, n int, cutEndsEpisode bool) {
			settings := learner.Settings{Gamma: gamma, N: n, Initial: initial}
			*list = append(*list, guess{kind: kind, settings: settings, cutEndsEpisode: cutEndsEpisode})
		}
		if gamma == 0 {
			continue // which waits for nothing
		}
		add(&monteCarlo, monteCarloName, 1, true)
		add(&monteCarlo, monteCarloName, 1, false)
		add(&monteCarlo, nStepSarsaName, wholeEpisode, true)
		for _, n := range []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 20, 32} {
			add(&nStep, nStepSarsaName, n, false)
		}
	}
	if r.stated.Agent == nStepSarsaName {
		return slices.Concat(nStep, monteCarlo)
	}
	return slices.Concat(monteCarlo, nStep)
}

// recogniseByReplay looks for an agent that reproduces the stretch in hand, and adopts its rule.
func (r *Replay) recogniseByReplay() (found bool) {
	// A table that began before this stretch has a past that no agent of ours has seen.
	isUntried := func(c indirectChange) bool { return c.untried }
	if r.Offset > 0 || slices.ContainsFunc(r.changes.indirect, isUntried) {
		return false
	}
	// A rule that waits for rewards shows as indirect changes, if the trace can have those.
	waitsForNothing := len(r.changes.indirect) == 0 && (r.watched || r.statedOneStepAgent() != "")
	if waitsForNothing && !r.isBandit() {
		return false
	}
	from := r.firstEventfulEpisode()
	firstChanges := r.firstChanges()
	for _, g := range r.guesses() {
		if !g.countsOnNextAction() && r.tryGuess(g.averaging(), 0) { // its counts begin with the first move
			return true
		}
		for _, alpha := range r.alphasFor(g, from, firstChanges) {
			if r.tryGuess(g.withAlpha(alpha), from) {
				return true
			}
		}
	}
	return false
}

// tryGuess replays the moves from an index on, and adopts the guess if it reproduces them.
func (r *Replay) tryGuess(g guess, from int) bool {
	const enough = unknownCount + 2 // a guess has up to three numbers to choose
	p := r.newReplayer(g)
	end := r.trainingMoves()
	if r.replay(p, from, end) < end || p.confirmed < enough {
		return false
	}
	rule := Rule{Alpha: g.settings.Alpha, Gamma: g.settings.Gamma, form: replayed, guess: g}
	rule.initial = g.settings.Initial
	r.rules.replayer = p
	finding, wrong := r.findWrongSetting(rule)
	r.adopt(fittedRule{Rule: rule, changes: p.confirmed})
	// A few updates of another agent can look like this one's with other settings, as those of
	// Q(λ) look like Monte Carlo's at a γ of γλ.
	if wrong && (p.confirmed >= enoughToTellAgents || r.stated.Agent == rule.Agent()) {
		r.fail(finding.ID, finding.Text)
	} else if wrong {
		r.doubt(finding.Text + " But there are too few updates to be sure of its rule.")
	}
	return true
}

// firstEventfulEpisode returns the index at which the first episode begins that has a reward or a
// value other than 0. Those before it teach nothing to an agent with a constant α.
func (r *Replay) firstEventfulEpisode() int {
	if r.stated.Initial != nil || slices.ContainsFunc(r.Sightings, func(s Sighting) bool { return s.Q != 0 && s.Before == 0 }) {
		return 0
	}
	index := max(0, slices.IndexFunc(r.Moves, func(move Move) bool { return move.Reward != 0 || move.Q != 0 }))
	for index > 0 && !r.Moves[index].First {
		index--
	}
	return index
}

// firstChange is the first new value that was observed in an entry.
type firstChange struct {
	observation
	initial float64
}

// firstChanges returns those of the first few entries to change.
func (r *Replay) firstChanges() []firstChange {
	const (
		enough    = 20  // for some to have had just one update by the time that they are seen
		soonAfter = 200 // moves; each guess has to play up to the last of them
	)
	var changes []firstChange
	initials := map[entry]float64{}
	note := func(o observation) {
		isListed := slices.ContainsFunc(changes, func(c firstChange) bool { return c.entry == o.entry })
		if o.value != initials[o.entry] && !isListed {
			changes = append(changes, firstChange{observation: o, initial: initials[o.entry]})
		}
	}
	tried := map[entry]bool{}
	sightings := r.Sightings
	for i := 0; i < len(r.Moves) && len(changes) < enough; i++ {
		for _, seen := range takeSightings(&sightings, r.Offset+i) {
			e := entry{seen.State, seen.Action}
			if tried[e] {
				note(observation{entry: e, value: seen.Q, index: i - 1})
			} else {
				initials[e] = seen.Q
			}
		}
		if len(changes) > 0 && r.Moves[i].First && i > changes[0].index+soonAfter {
			break
		}
		own := entry{r.Moves[i].State, r.Moves[i].Action}
		if _, wasSeen := initials[own]; !wasSeen {
			initials[own] = statedOr(r.stated.Initial, 0)
		}
		tried[own] = true
		note(observation{entry: own, value: r.Moves[i].Q, index: i})
	}
	return changes
}

// alphasFor returns each α with which a guess would give one of the first changes.
//
// An entry's first change is α times its error. So the agent plays the first moves with a tiny α,
// and the author's change over its own is the ratio of the two. Only a round α is believed.
func (r *Replay) alphasFor(g guess, from int, changes []firstChange) []float64 {
	const (
		tinyAlpha     = 1e-7
		digits        = 3
		relativeError = 1e-4
	)
	if len(changes) == 0 {
		return nil
	}
	p := r.newReplayer(g.withAlpha(tinyAlpha))
	sightings := r.Sightings
	tried := map[entry]bool{}
	var alphas []float64
	for i := from; i < len(r.Moves) && len(changes) > 0 && !r.stoppedAt(i); i++ {
		for _, seen := range takeSightings(&sightings, r.Offset+i) {
			if !tried[entry{seen.State, seen.Action}] {
				p.agent.Mind().Assign(seen.State, seen.Action, seen.Q)
			}
		}
		tried[entry{r.Moves[i].State, r.Moves[i].Action}] = true
		r.teach(p, i)
		for len(changes) > 0 && changes[0].index <= i {
			change := changes[0]
			ours := p.value(change.entry) - change.initial
			if ours == 0 && !r.watched && !r.endsEpisode(i) {
				break // a log may print a value later than the move that it belongs to
			}
			changes = changes[1:]
			ratio := tinyAlpha * (change.value - change.initial) / ours
			alpha := roundToDigits(ratio, digits)
			if isFraction(alpha) && math.Abs(ratio/alpha-1) < relativeError && !slices.Contains(alphas, alpha) {
				alphas = append(alphas, alpha)
			}
		}
	}
	return alphas
}
