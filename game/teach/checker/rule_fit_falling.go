package checker

import "math"

// This file recognises a program's logged updates as those of a rule whose α or ε falls
// during training, by a schedule that we do not know. "The rate" is whichever of the two
// falls. (ε enters an update only in Expected SARSA.)
//
// Given γ, each update shows what the rate was at that moment: α, for one, is the change
// in the value divided by the TD error. The rule holds if that rate is always between 0
// and 1, and never rises. No equation gives γ here, so likely values are tried in turn.

// fitFalling finds the α and γ of a candidate rule, whose form is fallingAlpha or
// fallingEpsilon. It takes the first γ that explains all the updates, or else the γ that
// explains the most.
func (r *Replay) fitFalling(candidate Rule, updates []update) fittedRule {
	constantAlpha := 0.0
	if candidate.form == fallingEpsilon {
		constantAlpha = r.alphaOfExpectedSarsa(updates)
	}

	rule := candidate
	mostExplained := 0
	for _, gamma := range likelyGammas(r.stated.Gamma) {
		rateOf := func(u update) impliedRate {
			if candidate.form == fallingEpsilon {
				return impliedEpsilon(u, constantAlpha, gamma)
			}
			return r.impliedAlpha(u, gamma)
		}
		explained, highestRate := followFallingRate(updates, r.states*r.actions, rateOf)
		if explained > mostExplained {
			mostExplained = explained
			rule.Gamma = gamma
			rule.Alpha = constantAlpha
			if candidate.form == fallingAlpha {
				const knownDigits = 3 // see measurable, in followFallingRate
				rule.Alpha = roundToDigits(highestRate, knownDigits)
			}
		}
		if explained == len(updates) {
			break
		}
	}
	return fittedRule{
		Rule:       rule,
		explained:  r.movesExplained(updates, mostExplained),
		determined: enoughToTellGamma(updates),
	}
}

// alphaOfExpectedSarsa fits α to the updates in which the next state's mean equals its
// max. In those, ε makes no difference.
func (r *Replay) alphaOfExpectedSarsa(updates []update) float64 {
	var unaffected []update
	for _, u := range updates {
		if u.nextMean == u.next {
			unaffected = append(unaffected, u)
		}
	}
	return r.fitConstant(Rule{form: standard}, unaffected).Alpha
}

// enoughToTellGamma reports whether many updates have a next value for γ to multiply.
// A falling rate can bend to a few updates, whatever made them.
func enoughToTellGamma(updates []update) bool {
	const enough = 100
	count := 0
	for _, u := range updates {
		if u.next != 0 {
			count++
		}
	}
	return count >= enough
}

// likelyGammas lists the values of γ to try, the likeliest first: the one that the
// program's author stated, if any; the popular ones; 0.98, 0.97 and so on down to 0.1; and
// 0.998, 0.997 and so on down to 0.801.
func likelyGammas(stated *float64) []float64 {
	var gammas []float64
	if stated != nil {
		gammas = append(gammas, *stated)
	}
	gammas = append(gammas, 0.9, 0.95, 0.99, 1, 0.995, 0.999, 0.9995, 0.9999)
	for hundredths := 98; hundredths >= 10; hundredths-- {
		gammas = append(gammas, float64(hundredths)/100)
	}
	for thousandths := 998; thousandths > 800; thousandths-- {
		gammas = append(gammas, float64(thousandths)/1000)
	}
	return gammas
}

// impliedRate is the α or ε that one update shows, as the fraction effect / fullEffect.
// It is left undivided because both parts may be 0, or mostly rounding.
type impliedRate struct {
	// effect is what the rate did to the update.
	effect float64
	// fullEffect is what a rate of 1 would have done.
	fullEffect float64
	// schedule says which falling rate the update used. Each pair of state and action may
	// have an α of its own, numbered state × actions + action. There is only one ε, number 0.
	schedule int
}

// impliedAlpha solves change = α × TD error for α.
func (r *Replay) impliedAlpha(u update, gamma float64) impliedRate {
	move := r.Moves[u.index]
	return impliedRate{effect: u.change, fullEffect: u.tdError(gamma), schedule: move.State*r.actions + move.Action}
}

// impliedEpsilon solves for ε. Expected SARSA's change falls short of Q-learning's by
// ε × αγ × (max − mean).
func impliedEpsilon(u update, alpha, gamma float64) impliedRate {
	if math.IsNaN(u.nextMean) {
		return impliedRate{} // 0 / 0 agrees with any rate
	}
	return impliedRate{effect: alpha*u.tdError(gamma) - u.change, fullEffect: alpha * gamma * (u.next - u.nextMean)}
}

// followFallingRate returns how many updates from the first agree with a rate that lies
// between 0 and 1 and never rises within a schedule, and the highest rate among them.
func followFallingRate(updates []update, schedules int, rateOf func(update) impliedRate) (explained int, highest float64) {
	// These are multiples of an update's tolerance: how far rounding may have moved it.
	const (
		// With a full effect this large, the rate is known to three digits.
		measurable = 1000
		// With one this large, even a rate that had fallen very low would show.
		unmissable = 1e5
	)
	// fallen is how far below 1 each schedule's rate is known to have fallen. Each update lowers
	// the ceiling for the later ones of its schedule, which is how a rise is caught.
	fallen := make([]float64, schedules)
	for i, u := range updates {
		rate := rateOf(u)
		effect := rate.effect
		fullEffect := rate.fullEffect
		// Negating both keeps their ratio, and lets the bounds on the rate be tested without
		// dividing.
		if fullEffect < 0 {
			effect = -effect
			fullEffect = -fullEffect
		}

		ceiling := 1 - fallen[rate.schedule]
		inBounds := effect >= -u.tolerance && effect <= ceiling*fullEffect+u.tolerance
		// A rate of exactly 0 is no schedule: the program left the update out.
		skipped := effect == 0 && u.change == 0 && fullEffect > unmissable*u.tolerance
		if !inBounds || skipped {
			return i, highest
		}

		if fullEffect > 0 {
			atMost := (effect + u.tolerance) / fullEffect // the highest rate that rounding allows
			fallen[rate.schedule] = max(fallen[rate.schedule], 1-atMost)
		}
		if fullEffect > measurable*u.tolerance {
			highest = max(highest, effect/fullEffect)
		}
	}
	return len(updates), highest
}
