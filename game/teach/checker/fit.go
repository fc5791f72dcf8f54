package checker

import (
	"math"
	"slices"
	"strconv"
)

// equation asks that some coefficients, times x, come to y within a slack.
type equation struct {
	x        [3]float64
	y, slack float64
}

func (e equation) holds(k [3]float64) bool {
	return math.Abs(k[0]*e.x[0]+k[1]*e.x[1]+k[2]*e.x[2]-e.y) <= e.slack
}

// squares is a least-squares problem, kept as a triangle by Givens rotations.
type squares [3][4]float64

func (s *squares) add(e equation) {
	row := [4]float64{e.x[0] / e.slack, e.x[1] / e.slack, e.x[2] / e.slack, e.y / e.slack}
	for i := range s {
		if row[i] == 0 {
			continue
		}
		length := math.Hypot(s[i][i], row[i])
		cos, sin := s[i][i]/length, row[i]/length
		for j := i; j < len(row); j++ {
			s[i][j], row[j] = cos*s[i][j]+sin*row[j], cos*row[j]-sin*s[i][j]
		}
	}
}

// known reports whether the equations fix a coefficient to within a few hundredths.
func (s *squares) known(i int) bool { return math.Abs(s[i][i]) > 20 }

func (s *squares) solve() (k [3]float64) {
	for i := len(k) - 1; i >= 0; i-- {
		if math.Abs(s[i][i]) < 1e-3 {
			continue // nothing tells, so it stays 0
		}
		k[i] = s[i][3]
		for j := i + 1; j < len(k); j++ {
			k[i] -= s[i][j] * k[j]
		}
		k[i] /= s[i][i]
	}
	return k
}

// fit finds the coefficients that meet the longest run of equations from the first, and
// returns its length.
func fit(equations []equation) (k [3]float64, lasts int, s squares) {
	for i, e := range equations {
		if s.add(e); e.holds(k) {
			continue
		}
		mended := s.solve()
		if slices.ContainsFunc(equations[:i+1], func(e equation) bool { return !e.holds(mended) }) {
			return k, i, s
		}
		k = mended
	}
	if closest := s.solve(); !slices.ContainsFunc(equations, func(e equation) bool { return !e.holds(closest) }) {
		k = closest
	}
	return k, len(equations), s
}

// falls returns how many updates from the first agree with some ratio that is at most 1,
// and never rises within a group. It gives the highest that the ratio has been too.
func falls(updates []update, groups int, ratio func(update) (top, bottom float64, group int)) (lasts int, highest float64) {
	drop := make([]float64, groups) // below 1
	for i, u := range updates {
		top, bottom, group := ratio(u)
		if bottom < 0 {
			top, bottom = -top, -bottom
		}
		// A ratio of exactly 0 is an update that was left out.
		if top == 0 && u.change == 0 && bottom > 1e5*u.slack || !(top >= -u.slack && top <= (1-drop[group])*bottom+u.slack) {
			return i, highest
		}
		if bottom > 0 {
			drop[group] = max(drop[group], 1-(top+u.slack)/bottom)
		}
		if bottom > 1000*u.slack {
			highest = max(highest, top/bottom)
		}
	}
	return len(updates), highest
}

// rounded keeps so many significant digits.
func rounded(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return x
}

// gammas are those that are tried where no sum gives γ, likeliest first.
func gammas(stated *float64) []float64 {
	all := []float64{0.9, 0.95, 0.99, 1, 0.995, 0.999, 0.9995, 0.9999}
	if stated != nil {
		all = slices.Insert(all, 0, *stated)
	}
	for hundredths := 98; hundredths >= 10; hundredths-- {
		all = append(all, float64(hundredths)/100)
	}
	for thousandths := 998; thousandths > 800; thousandths-- {
		all = append(all, float64(thousandths)/1000)
	}
	return all
}
