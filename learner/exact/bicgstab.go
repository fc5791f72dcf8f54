package exact

import (
	"math"
	"slices"
)

// This file solves the linear equations for a policy's values by an iterative method. It
// serves value iteration (iteration.go) where Gaussian elimination would be too much work.
//
// A game here is the whole MDP, and a sweep updates each state's value once. Values are by node:
// the states, and then the pools, which are made-up nodes that stand for a random draw among
// many others.

const (
	// maxBiCGSTABRounds is twice what a game needs if every state soon leads to every other.
	// Where states are many steps apart, as on a map, the method is no better than sweeps, so it
	// gives up.
	maxBiCGSTABRounds = 40
	// solvedResidual is the largest error in any equation, as a share of the largest
	// value, at which they count as solved. It is about one rounding error.
	solvedResidual = 2e-16
)

// evaluateByBiCGSTAB returns the values of an iteration's policy, by node, or nil if it does
// not find them. It is for games in which every state soon leads to every other, and there it
// needs only tens of rounds, however near γ is to 1.
//
// A sweep with a fixed policy turns the values x into Gx + b. The policy's values are
// those that a sweep leaves alone, so they solve (I − G)x = b. The method is van der
// Vorst's stabilised biconjugate gradients (1992), with the letters of his paper.
func evaluateByBiCGSTAB(s *iteration) []float64 {
	system := newPolicySystem(s)
	x := slices.Clone(s.value)
	r := system.residual(x)
	firstR := slices.Clone(r) // the paper's r̂₀
	p := slices.Clone(r)
	v := make([]float64, len(x))
	t := make([]float64, len(x))
	rho := dot(firstR, r)

	isSolved := func() bool {
		limit := solvedResidual * largestSize(x)
		// If x has overflowed then so has the limit, and any residual would pass.
		return largestSize(r) <= limit && !math.IsInf(limit, 0)
	}
	// The loop ends early if the budget runs out.
	for range s.budget.spendOnEach(maxBiCGSTABRounds, 2*len(x)) {
		if isSolved() {
			return x
		}
		// First a step along the search direction p, as in biconjugate gradients.
		system.multiply(v, p)
		alpha := rho / dot(firstR, v)
		addScaled(x, alpha, p)
		addScaled(r, -alpha, v)
		if isSolved() {
			return x
		}

		// Then a step along the residual r, of the length that leaves the least residual.
		system.multiply(t, r)
		omega := dot(t, r) / dot(t, t)
		addScaled(x, omega, r)
		addScaled(r, -omega, t)

		// The next direction is the new residual, and a share of the last direction.
		nextRho := dot(firstR, r)
		beta := nextRho / rho * alpha / omega
		if math.IsNaN(beta) {
			return nil // a divisor was 0, which the method cannot get past
		}
		rho = nextRho
		for i := range p {
			p[i] = r[i] + beta*(p[i]-omega*v[i])
		}
	}
	return nil
}

// policySystem is the equations for a policy's values.
type policySystem struct {
	*iteration
	// chosen has the policy's move for each state, in the order of a sweep. Where the policy makes
	// no move, it has one that pays that state's fixed value and leads nowhere.
	chosen []move
}

func newPolicySystem(s *iteration) policySystem {
	chosen := make([]move, len(s.order))
	for i := range s.budget.spendOnEach(len(s.order), 1) {
		state := s.order[i]
		if entry := s.policy[state]; entry == noEntry {
			chosen[i].reward = s.valueWithNoMove(state)
		} else {
			chosen[i] = s.moves[entry]
		}
	}
	return policySystem{s, chosen}
}

// residual returns what a sweep with the policy would add to x, which is b − (I − G)x.
func (ps policySystem) residual(x []float64) []float64 {
	change := slices.Clone(x)
	ps.sweepPolicy(change, withRewards)
	addScaled(change, -1, x)
	return change
}

// multiply sets product to (I − G)x. Gx is a sweep with no rewards.
func (ps policySystem) multiply(product, x []float64) {
	copy(product, x)
	ps.sweepPolicy(product, withoutRewards)
	for i := range product {
		product[i] = x[i] - product[i]
	}
}

// The two scales that sweepPolicy is given.
const (
	withRewards    = 1
	withoutRewards = 0
)

// sweepPolicy updates some values in place, with each reward multiplied by a scale.
func (ps policySystem) sweepPolicy(value []float64, rewardScale float64) {
	for i := range ps.budget.spendOnEach(len(ps.order), 1) {
		m := &ps.chosen[i]
		value[ps.order[i]] = rewardScale*m.reward + ps.gamma*m.future(value)
	}
	ps.fillPools(value) // each pool takes the mean of the values that it leads to
}

func dot(a, b []float64) float64 {
	sum := 0.0
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// addScaled adds scale × b to a.
func addScaled(a []float64, scale float64, b []float64) {
	for i := range a {
		a[i] += scale * b[i]
	}
}

// largestSize returns the largest absolute value, or NaN if there is a NaN.
func largestSize(values []float64) float64 {
	largest := 0.0
	for _, value := range values {
		largest = max(largest, math.Abs(value))
	}
	return largest
}
