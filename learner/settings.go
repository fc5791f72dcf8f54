package learner

import "fmt"

// Settings are an agent's dials.
type Settings struct {
	// Alpha is the learning rate α: how far a value moves towards its target.
	Alpha float64 `json:"alpha"`
	// AlphaHold, if above 0, lets α fall once some move has been seen to have
	// two outcomes. On an entry's nth visit it is then α h / (h − 1 + n).
	AlphaHold float64 `json:"alpha_hold"`
	// Gamma is the discount γ: what a reward is worth one move earlier.
	Gamma float64 `json:"gamma"`
	// The chance of a random move in game g is
	// ε = EpsilonMin + (Epsilon − EpsilonMin) exp(−EpsilonDecay × g).
	Epsilon      float64 `json:"epsilon"`
	EpsilonMin   float64 `json:"epsilon_min"`
	EpsilonDecay float64 `json:"epsilon_decay"`
	// Initial is the value that every entry starts with.
	Initial float64 `json:"initial"`
	// Lambda is how slowly q-lambda's traces fade.
	Lambda float64 `json:"lambda"`
	// Planning is how many remembered moves dyna-q and sweeping replay a move.
	Planning int `json:"planning"`
}

// Check names the first setting that is out of range.
func (s Settings) Check() error {
	if !(s.Alpha > 0 && s.Alpha <= 1) {
		return fmt.Errorf("alpha is %v; it must be above 0 and at most 1", s.Alpha)
	}
	for _, dial := range []struct {
		name             string
		value, low, high float64
	}{
		{"alpha_hold", s.AlphaHold, 0, 1e9},
		{"gamma", s.Gamma, 0, 1},
		{"epsilon", s.Epsilon, 0, 1},
		{"epsilon_min", s.EpsilonMin, 0, s.Epsilon},
		{"epsilon_decay", s.EpsilonDecay, 0, 10},
		{"initial", s.Initial, -1e15, 1e15},
		{"lambda", s.Lambda, 0, 1},
		{"planning", float64(s.Planning), 0, 1000},
	} {
		if !(dial.value >= dial.low && dial.value <= dial.high) {
			return fmt.Errorf("%s is %v; it must be from %v to %v", dial.name, dial.value, dial.low, dial.high)
		}
	}
	return nil
}

// expNeg is exp(−x) for x from 0 to 10. math.Exp differs in its last bit
// between platforms, and one bit is enough to part two runs of a seed.
func expNeg(x float64) float64 {
	sum, term := 1.0, 1.0
	for n := 1.0; term > 1e-18; n++ {
		term = term * x / n
		sum += term
	}
	return 1 / sum
}
