package checker

import (
	"cmp"
	"math"
	"slices"
)

// form is the shape of a rule's sum.
type form int

const (
	// plain is α (r + γ next − old), and loose gives each of the three any weight.
	plain form = iota
	loose
	// expected mixes the mean of the next values into the best.
	expected
	// fallingAlpha is plain with an α that never rises for an entry, and fallingEpsilon
	// expected with an ε that never rises.
	fallingAlpha
	fallingEpsilon
	// ownRewards is plain with any reward for each move.
	ownRewards
)

// attempt is a rule, and how many moves from the first it explains.
type attempt struct {
	Rule
	lasts int
	// settled is whether those moves tell its γ.
	settled bool
}

// candidates lists what is tried on one start, with a steady α or a falling one. The sound
// rules come first, so a trace that shows no difference is not accused.
func candidates(initial float64, steady bool) (all []Rule) {
	add := func(f form, how reading) {
		how.initial = initial
		all = append(all, Rule{reading: how, form: f})
	}
	f, mixed := fallingAlpha, fallingEpsilon
	if steady {
		f, mixed = plain, expected
	}
	for kind := range worst {
		add(f, reading{next: kind})
	}
	add(mixed, reading{})
	for _, how := range []reading{{kept: true}, {next: chosen, kept: true}, {lost: true}, {next: chosen, lost: true}, {anew: true}, {late: true}} {
		if !math.IsNaN(initial) || !how.kept && !how.anew { // those two read starting values
			add(f, how)
		}
	}
	for kind := worst; kind <= total; kind++ {
		add(f, reading{next: kind})
	}
	for kind := best; steady && kind < worst; kind++ {
		add(loose, reading{next: kind})
	}
	return all
}

// search returns the first rule that explains every update, or else the Q-learning that
// explains the most.
func (r *Replay) search() (found attempt) {
	start, unknown := *cmp.Or(r.stated.Initial, new(0.0)), math.NaN()
	rules := slices.Concat(candidates(start, true), candidates(start, false))
	owned := func(initial float64) []Rule {
		return []Rule{{form: ownRewards, reading: reading{initial: initial}}, {form: ownRewards, reading: reading{initial: initial, next: chosen}}}
	}
	// Such a fit holds whatever the table began as, and so leads to that value if it was one.
	if a := r.try(owned(unknown)[0]); a.lasts == len(r.Moves) && a.settled && !r.watched {
		m := r.Moves[0]
		rules = append(rules, candidates(rounded((m.Q-a.Alpha*m.Reward)/(1-a.Alpha+a.Alpha*a.Gamma*float64(count(!m.Terminated))), 5), true)...)
	}
	for _, rule := range slices.Concat(rules, candidates(unknown, true), candidates(unknown, false), owned(start), owned(unknown)) {
		a := r.try(rule)
		// With little known of the table, or with more numbers to choose, too many rules fit.
		guess := math.IsNaN(rule.initial) || rule.form >= fallingAlpha || rule.mixes() && !a.inRange()
		if likely := a.settled && (a.form == loose || a.inRange()); a.lasts == len(r.Moves) && (likely || !guess) {
			return a
		}
		if rule.form == plain && rule.next == best && rule.reading == (reading{initial: start}) {
			found = a
		}
	}
	return found
}

// try fits a rule, first to a few updates, as most fail early.
func (r *Replay) try(rule Rule) (a attempt) {
	for _, most := range []int{1000, len(r.Moves)} {
		updates := r.updates(rule.reading, most)
		a = attempt{Rule: rule}
		lasts := 0
		if rule.form == fallingAlpha || rule.form == fallingEpsilon {
			lasts = r.fitFalling(&a, updates)
		} else {
			lasts = r.fitSteady(&a, updates)
		}
		if lasts < len(updates) {
			a.lasts = updates[lasts].move
			return a
		}
		if a.lasts = len(r.Moves); len(updates) < most {
			break
		}
	}
	return a
}

func (r *Replay) fitSteady(a *attempt, updates []update) int {
	equations, firsts := make([]equation, len(updates)), map[[3]int]equation{}
	for i, u := range updates {
		e := equation{[3]float64{u.reward - u.old, u.next}, u.change, u.slack}
		switch m := r.Moves[u.move]; a.form {
		case loose:
			e.x[2] = u.old
		case expected:
			e.x[2] = u.mean - u.next
		case ownRewards: // whatever a move pays drops out of the difference from its first try
			first, met := firsts[[3]int{m.State, m.Action, m.Next}]
			if !met {
				first, firsts[[3]int{m.State, m.Action, m.Next}] = e, e
			}
			e = equation{[3]float64{e.x[0] - first.x[0], e.x[1] - first.x[1]}, e.y - first.y, e.slack + first.slack}
		default:
		}
		if equations[i] = e; math.IsNaN(e.x[2]) {
			equations[i] = equation{slack: 1}
		}
	}
	k, lasts, s := fit(equations)
	if math.Abs(k[0]) < 1e-9*(math.Abs(k[1])+math.Abs(k[2])) {
		k[0] = 0
	}
	// Take the roundest α, γ and third number that do as well.
	for digits := 1; digits <= 9; digits++ {
		alpha := rounded(k[0], digits)
		a.Alpha, a.Gamma, a.third = alpha, rounded(k[1]/alpha, digits), rounded(k[2]/alpha, digits)
		if math.Abs(a.Gamma) < 1e-4 {
			a.Gamma = 0
		}
		if a.weights = [3]float64{alpha, alpha * a.Gamma, alpha * a.third}; k[0] == 0 {
			a.Gamma, a.third, a.weights = 0, 0, [3]float64{0, rounded(k[1], digits), rounded(k[2], digits)}
		}
		if !slices.ContainsFunc(equations[:lasts], func(e equation) bool { return !e.holds(a.weights) }) {
			break
		}
	}
	a.settled = s.known(0) && s.known(1)
	return lasts
}

func (r *Replay) fitFalling(a *attempt, updates []update) (longest int) {
	// With one next value to count on, the mean is the best, and gives α.
	flat := attempt{}
	r.fitSteady(&flat, slices.DeleteFunc(slices.Clone(updates), func(u update) bool { return u.mean != u.next }))
	for _, gamma := range gammas(r.stated.Gamma) {
		lasts, highest := falls(updates, r.states*r.actions, func(u update) (float64, float64, int) {
			surprise, m := u.reward+gamma*u.next-u.old, r.Moves[u.move]
			if a.form == fallingAlpha {
				return u.change, surprise, m.State*r.actions + m.Action
			} else if math.IsNaN(u.mean) {
				return 0, 0, 0
			}
			return flat.Alpha*surprise - u.change, flat.Alpha * gamma * (u.next - u.mean), 0
		})
		if lasts > longest {
			if longest, a.Alpha, a.Gamma = lasts, rounded(highest, 3), gamma; a.form == fallingEpsilon {
				a.Alpha, a.third = flat.Alpha, a.Alpha*gamma
			}
		}
		if lasts == len(updates) {
			break
		}
	}
	// A falling number bends to a few updates, whatever made them.
	const fewestUpdates = 100
	a.settled = len(slices.DeleteFunc(slices.Clone(updates), func(u update) bool { return u.next == 0 })) >= fewestUpdates
	return longest
}
