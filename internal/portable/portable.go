// Package portable has sines that come out the same, to the last bit, on every processor and in
// every browser. Those of package math may not, as a compiler is free to fuse their products
// and sums.
package portable

import "math"

// terms is enough of Taylor's series that the next is lost in rounding, for angles within ±45°.
const terms = 8

// SinCos returns the sine and the cosine of an angle of a few turns at most, in radians.
func SinCos(angle float64) (sin, cos float64) {
	const quarterTurn = math.Pi / 2
	if math.Abs(angle) <= quarterTurn/2 {
		return series(angle)
	}
	quarters := math.Round(angle / quarterTurn)
	sin, cos = series(angle - float64(quarters*quarterTurn))
	for range int(quarters) & 3 { // which counts −1 as 3
		sin, cos = cos, -sin
	}
	return sin, cos
}

// series sums both of Taylor's series from the smallest term up, by Horner's rule.
func series(x float64) (sin, cos float64) {
	square := x * x
	for n := terms; n >= 0; n-- {
		cos = inverseFactorials[2*n] - float64(square*cos)
		sin = inverseFactorials[2*n+1] - float64(square*sin)
	}
	return float64(x * sin), cos
}

// inverseFactorials has 1 / n! at n.
var inverseFactorials = func() (list [2*terms + 2]float64) {
	list[0] = 1
	for n := 1; n < len(list); n++ {
		list[n] = list[n-1] / float64(n)
	}
	return list
}()
