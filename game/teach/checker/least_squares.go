package checker

import "math"

// This file solves many linear equations in three unknowns, each to within its own
// tolerance, and finds the first equation that contradicts those before it.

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

// holds reports whether some values of the unknowns meet the equation.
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
	// determined says of each unknown whether the equations fix it to a few hundredths.
	determined [unknownCount]bool
}

// solveLongestPrefix takes in equations one by one, and stops at the first that cannot
// be met together with all those before it.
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
type leastSquares [unknownCount][unknownCount + 1]float64

// resultColumn is where a row of leastSquares has its result.
const resultColumn = unknownCount

// add takes in one more equation, weighted by how exact it is. A Givens rotation with
// each row of the triangle in turn brings one more of the new row's terms to 0.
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

// precision returns 1 over the uncertainty of an unknown, given those after it.
func (s *leastSquares) precision(i int) float64 { return math.Abs(s[i][i]) }

// determined says of each unknown whether its uncertainty is below 1/20.
func (s *leastSquares) determined() [unknownCount]bool {
	const enoughPrecision = 20
	var determined [unknownCount]bool
	for i := range determined {
		determined[i] = s.precision(i) > enoughPrecision
	}
	return determined
}

// solve finds the unknowns by back substitution. One about which the equations say next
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
