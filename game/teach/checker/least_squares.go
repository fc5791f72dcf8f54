package checker

import "math"

// This file lets the checker recover the settings of somebody's Q-learning from the values
// that it logged. Each logged update gives one linear equation,
//
//	change = α × (reward − old value) + αγ × next value + w × an extra term
//
// whose three unknowns are α, αγ and w. The weight w is 0 in Q-learning, but not in
// Expected SARSA or in some mistaken rules. The log's numbers are rounded, so each equation
// has a tolerance, and the unknowns are fitted by least squares. The first equation that
// spoils the fit points to the first update that broke the rule.
//
// The same method finds the γ of a finished table, with γ as the only unknown.

// unknownCount is the number of unknowns. A problem with fewer leaves some terms at 0.
const unknownCount = 3

// vector has a number for each unknown.
type vector [unknownCount]float64

// equation asks that the sum of each term times its unknown come to a result.
type equation struct {
	terms  vector
	result float64
	// tolerance is how far the sum may be from the result. It is above 0.
	tolerance float64
}

// alwaysTrue is 0 = 0. It holds the place of an equation that says nothing.
var alwaysTrue = equation{tolerance: 1}

// holds reports whether the given values of the unknowns meet the equation, to within
// its tolerance.
func (e equation) holds(unknowns vector) bool {
	sum := unknowns[0]*e.terms[0] + unknowns[1]*e.terms[1] + unknowns[2]*e.terms[2]
	return within(sum-e.result, e.tolerance)
}

// minus subtracts one equation from another. Their errors may add up.
func (e equation) minus(other equation) equation {
	for i := range e.terms {
		e.terms[i] -= other.terms[i]
	}
	e.result -= other.result
	e.tolerance += other.tolerance
	return e
}

func allHold(equations []equation, unknowns vector) bool {
	for _, e := range equations {
		if !e.holds(unknowns) {
			return false
		}
	}
	return true
}

// solution is the answer to the first so many of a list of equations.
type solution struct {
	unknowns vector
	// met is how many equations the unknowns meet, counted from the first.
	met int
	// determined says of each unknown whether the equations pin it down, to within about 0.05.
	// It counts the first equation that was not met, as well as those that were.
	determined [unknownCount]bool
}

// solveLongestPrefix takes in equations one by one, and fits the unknowns again whenever
// they miss the newest. It stops when the new fit misses any equation so far. That is
// strong evidence of a contradiction, but no proof: least squares makes the sum of the
// squared errors small, and other values might keep each error just within its tolerance.
func solveLongestPrefix(equations []equation) solution {
	var system leastSquares
	var unknowns vector
	for i, e := range equations {
		system.add(e)
		if e.holds(unknowns) {
			continue
		}
		revised := system.solve()
		if !allHold(equations[:i+1], revised) {
			return solution{unknowns: unknowns, met: i, determined: system.determined()}
		}
		unknowns = revised
	}
	// The unknowns were last revised some equations ago, and the rest may sharpen them.
	sharpest := system.solve()
	if allHold(equations, sharpest) {
		unknowns = sharpest
	}
	return solution{unknowns: unknowns, met: len(equations), determined: system.determined()}
}

// leastSquares holds any number of equations as just three with the same least-squares
// solution. Each row is an equation's terms and then its result. The rows form an upper
// triangle: the R of a QR decomposition.
// That is, row i has no terms before the ith, so the last row gives the last unknown, the
// row above then gives the one before it, and so on.
//
// See https://en.wikipedia.org/wiki/QR_decomposition, under "Using Givens rotations".
type leastSquares [unknownCount][unknownCount + 1]float64

// resultColumn is where a row of leastSquares has its result.
const resultColumn = unknownCount

// add takes in one more equation, divided by its tolerance so that exact ones count for
// more. It is then mixed with each row of the triangle in turn by a Givens rotation: the
// two rows are turned like the x and y of a point, by the angle that brings one more of
// the new row's terms to 0. Turning keeps lengths, and so keeps the sum of squared errors.
func (s *leastSquares) add(e equation) {
	var row [unknownCount + 1]float64
	for i, term := range e.terms {
		row[i] = term / e.tolerance
	}
	row[resultColumn] = e.result / e.tolerance

	for i := range s {
		if row[i] == 0 {
			continue
		}
		length := math.Hypot(s[i][i], row[i])
		cos := s[i][i] / length
		sin := row[i] / length
		for j := i; j < len(row); j++ {
			upper := s[i][j]
			lower := row[j]
			s[i][j] = cos*upper + sin*lower
			row[j] = cos*lower - sin*upper
		}
	}
}

// precision returns 1 over the uncertainty of unknown i: how far the tolerances leave it
// free to move, if the unknowns after it are held still.
func (s *leastSquares) precision(i int) float64 { return math.Abs(s[i][i]) }

// determined says of each unknown whether its uncertainty is below 0.05, which is small
// beside the range of 0 to 1 that α and γ lie in.
func (s *leastSquares) determined() [unknownCount]bool {
	const enoughPrecision = 20 // 1 / 0.05
	var determined [unknownCount]bool
	for i := range determined {
		determined[i] = s.precision(i) > enoughPrecision
	}
	return determined
}

// solve finds the unknowns from the last row up. One about which the equations say next
// to nothing is left at 0.
func (s *leastSquares) solve() vector {
	const noPrecision = 1e-3
	var unknowns vector
	for i := unknownCount - 1; i >= 0; i-- {
		if s.precision(i) < noPrecision {
			continue
		}
		rest := s[i][resultColumn]
		for j := i + 1; j < unknownCount; j++ {
			rest -= s[i][j] * unknowns[j]
		}
		unknowns[i] = rest / s[i][i]
	}
	return unknowns
}
