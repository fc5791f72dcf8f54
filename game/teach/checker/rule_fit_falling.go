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
	trial := candidate
	if candidate.form == fallingEpsilon {
		trial.Alpha = r.alphaOfExpectedSarsa(updates)
	}
	schedules := r.schedulesOf(candidate.form, updates)

	rule := candidate
	mostExplained := 0
	for _, gamma := range likelyGammas(r.stated.Gamma, threePlaces) {
		trial.Gamma = gamma
		explained, highestRate := followFallingRate(trial, updates, schedules)
		if explained > mostExplained {
			mostExplained = explained
			rule = trial
			if candidate.form == fallingAlpha {
				const knownDigits = 3 // see measurable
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
		determined: enoughToTellGamma(updates[:mostExplained]),
	}
}

// schedulesOf says which falling rate each update used, by numbers that count from 0 in the order
// of first use. Each entry may have an α of its own, but there is only one ε.
func (r *Replay) schedulesOf(f form, updates []update) []int {
	schedules := make([]int, len(updates))
	if f == fallingEpsilon {
		return schedules
	}
	numbers := map[entry]int{}
	for i, u := range updates {
		e := entry{r.Moves[u.index].State, r.Moves[u.index].Action}
		if _, known := numbers[e]; !known {
			numbers[e] = len(numbers)
		}
		schedules[i] = numbers[e]
	}
	return schedules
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

// enoughToTellGamma reports whether many changes have a next value for γ to multiply.
// A falling rate can bend to a few updates, whatever made them.
func enoughToTellGamma(updates []update) bool {
	const enough = 100
	count := 0
	for _, u := range updates {
		if u.next != 0 && u.change != 0 {
			count++
		}
	}
	return count >= enough
}

// popularGammas are the values of γ that most programs have.
var popularGammas = []float64{0.9, 0.95, 0.99, 1, 0.995, 0.999, 0.9995, 0.9999, 0.98, 0.97, 0.8, 0.85}

// fineness is how many decimal places a γ is looked for with.
type fineness int

const (
	twoPlaces fineness = iota
	threePlaces
)

// likelyGammas lists the values of γ to try, the likeliest first: the one that the program's
// author stated, if any; the popular ones; the 0 of a next value that never counts; all with two places; and then, if asked for, 0.998,
// 0.997 and so on down to 0.801.
func likelyGammas(stated *float64, places fineness) []float64 {
	var gammas []float64
	if stated != nil {
		gammas = append(gammas, *stated)
	}
	gammas = append(gammas, popularGammas...)
	gammas = append(gammas, 0)
	for hundredths := 96; hundredths > 0; hundredths-- {
		gammas = append(gammas, float64(hundredths)/100)
	}
	for thousandths := 998; thousandths > 800 && places == threePlaces; thousandths-- {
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
}

// impliedRateOf solves an update for the rate that falls in a rule.
func impliedRateOf(u update, rule Rule) impliedRate {
	if rule.form == fallingEpsilon {
		return impliedEpsilon(u, rule.Alpha, rule.Gamma)
	}
	return impliedRate{effect: u.change, fullEffect: u.tdError(rule.Gamma)} // as change = α × TD error
}

// impliedEpsilon solves for ε. Expected SARSA's change falls short of Q-learning's by
// ε × αγ × (max − mean).
func impliedEpsilon(u update, alpha, gamma float64) impliedRate {
	if math.IsNaN(u.nextMean) {
		return impliedRate{} // 0 / 0 agrees with any rate
	}
	return impliedRate{effect: alpha*u.tdError(gamma) - u.change, fullEffect: alpha * gamma * (u.next - u.nextMean)}
}

// These are multiples of an update's tolerance: how far rounding may have moved it.
const (
	// With a full effect this large, the rate is known to three digits.
	measurable = 1000
	// With one this large, even a rate that had fallen very low would show.
	unmissable = 1e5
)

// followFallingRate returns how many updates from the first agree with a rate that lies
// between 0 and 1 and never rises within a schedule, and the highest rate among them.
func followFallingRate(rule Rule, updates []update, schedules []int) (explained int, highest float64) {
	// fallen is how far below 1 each schedule's rate is known to have fallen. Each update lowers
	// the ceiling for the later ones of its schedule, which is how a rise is caught.
	var fallen []float64
	for i, u := range updates {
		schedule := schedules[i]
		if schedule == len(fallen) {
			fallen = append(fallen, 0)
		}
		rate := impliedRateOf(u, rule)
		effect := rate.effect
		fullEffect := rate.fullEffect
		// Negating both keeps their ratio, and lets the bounds on the rate be tested without
		// dividing.
		if fullEffect < 0 {
			effect = -effect
			fullEffect = -fullEffect
		}

		ceiling := 1 - fallen[schedule]
		inBounds := effect >= -u.tolerance && effect <= ceiling*fullEffect+u.tolerance
		// A rate of exactly 0 is no schedule: the program left the update out.
		skipped := effect == 0 && u.change == 0 && fullEffect > unmissable*u.tolerance
		if !inBounds || skipped {
			return i, highest
		}

		if fullEffect > 0 {
			atMost := (effect + u.tolerance) / fullEffect // the highest rate that rounding allows
			fallen[schedule] = max(fallen[schedule], 1-atMost)
		}
		if fullEffect > measurable*u.tolerance {
			highest = max(highest, effect/fullEffect)
		}
	}
	return len(updates), highest
}

// alphaOfEachUpdate returns the α of each update that shows it well, by its move's index.
func (r *Replay) alphaOfEachUpdate(rule Rule) map[int]float64 {
	alphas := map[int]float64{}
	for _, u := range r.updates(rule.inputs, len(r.Moves)) {
		tdError := u.tdError(rule.Gamma)
		if math.Abs(tdError) > measurable*u.tolerance {
			alphas[u.index] = u.change / tdError
		}
	}
	return alphas
}
