package checker

import (
	"math"
	"slices"
	"strconv"
)

// roundToDigits rounds a number to so many significant digits.
func roundToDigits(x float64, digits int) float64 {
	text := strconv.FormatFloat(x, 'g', digits, 64)
	rounded, _ := strconv.ParseFloat(text, 64) // it can read whatever FormatFloat writes
	return rounded
}

// within reports whether x is no further than a limit from 0. NaN is within no limit.
func within(x, limit float64) bool {
	return math.Abs(x) <= limit
}

// formatNumber writes a number to so many significant digits, with a proper minus
// sign. NaN is written as Python prints it.
func formatNumber(x float64, digits int) string {
	switch {
	case math.IsNaN(x):
		return "nan"
	case math.IsInf(x, 1):
		return "infinity"
	case math.IsInf(x, -1):
		return "−infinity"
	case math.Signbit(x):
		return "−" + strconv.FormatFloat(-x, 'g', digits, 64)
	default:
		return strconv.FormatFloat(x, 'g', digits, 64)
	}
}

// filledTable returns a table of rows × columns that holds one value throughout.
func filledTable(rows, columns int, value float64) [][]float64 {
	values := slices.Repeat([]float64{value}, rows*columns)
	return slices.Collect(slices.Chunk(values, columns))
}

func sum(values []float64) float64 {
	total := 0.0
	for _, value := range values {
		total += value
	}
	return total
}

func mean(values []float64) float64 { return sum(values) / float64(len(values)) }

// countFunc returns how many items pass a test.
func countFunc[T any](items []T, passes func(T) bool) int {
	count := 0
	for _, item := range items {
		if passes(item) {
			count++
		}
	}
	return count
}
