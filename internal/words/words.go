// Package words writes numbers and names the same way wherever people read them. Numbers
// follow the language that package say has in use, so none of them belongs in a file or a link.
// Package english has them for text that is not translated.
package words

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/internal/say"
)

// Count writes a whole number with commas: 10,000.
func Count(n int) string {
	return withMinusSign(say.Grouped(n))
}

// units are those of Short, the largest first.
var units = []struct {
	size   int
	suffix string
}{{1e9, "G"}, {1e6, "M"}, {1e3, "k"}}

// Short writes a count in a few characters, rounding down: 950, 1.2k, 30M.
func Short(n int) string {
	for _, unit := range units {
		if n >= 10*unit.size { // two digits or more need no decimal place
			return strconv.Itoa(n/unit.size) + unit.suffix
		}
		if n >= unit.size {
			tenths := n * 10 / unit.size
			return Number(float64(tenths)/10) + unit.suffix
		}
	}
	return strconv.Itoa(n)
}

// Percent writes a chance between 0 and 1 as a percentage. It never rounds a small one
// to 0%, or a near certainty to 100%.
func Percent(chance float64) string {
	const roundingError = 1e-9 // a sum of chances that should be 1 may miss it by this
	percent := 100 * chance
	possible := percent > 0
	uncertain := percent < 100-roundingError
	switch {
	case possible && percent < 0.001:
		return say.Text("under %s", percentage(typeset("0.001")))
	case possible && percent < 9.5: // whatever would round to one digit gets two
		return percentage(typeset(significant(percent, 2)))
	case uncertain && percent > 99.9:
		return say.Text("over %s", percentage(typeset("99.9")))
	case uncertain && percent > 99:
		return percentage(Fixed(percent, 1))
	default:
		return percentage(Fixed(percent, 0))
	}
}

// percentage adds the percent sign, before which some languages put a space.
func percentage(number string) string { return say.Text("%s%%", number) }

// Number writes a setting or a reward with no needless digits: 0.9, −100. It gives four
// significant digits, except where that would need an exponent or would mislead.
func Number(x float64) string {
	size := math.Abs(x)
	switch {
	case size >= 1e4 && size < tooLongToWrite:
		return Fixed(x, 0) // 25000, not 2.5e+04
	case size > 1e-9 && size < 1e-4:
		return Fixed(x, placesForTwoDigits(size)) // 0.000097, not 9.7e-05
	case x > 0.999 && x < 1:
		return typeset(significant(x, placesForTwoDigits(1-x))) // a γ of 0.99995 must not read as 1
	default:
		return typeset(significant(x, 4))
	}
}

// Rounded drops the digits of a measurement that nobody would say aloud, such as those of a mean
// score or of a noisy reward. It keeps two decimal places, or two digits of a smaller number:
// 1.11, −0.043. Number or Signed then writes it.
func Rounded(x float64) float64 {
	const negligible = 1e-9 // what arithmetic leaves of a 0
	size := math.Abs(x)
	if size < negligible {
		return 0
	}
	places := 2
	if size < 1 {
		places = placesForTwoDigits(size)
	}
	unit := math.Pow10(places)
	return math.Round(x*unit) / unit
}

// placesForTwoDigits returns the decimal places that show two digits of a small number.
func placesForTwoDigits(x float64) int {
	return 1 - int(math.Floor(math.Log10(x)))
}

// significant writes a number to at most so many significant digits.
func significant(x float64, digits int) string {
	return strconv.FormatFloat(x, 'g', digits, 64)
}

// Setting writes a learning parameter, such as γ, with enough digits to type it again, and
// no exponent: 0.9975, 0.00001. Eight digits keep all that anybody types, and drop the noise
// of arithmetic.
func Setting(x float64) string {
	rounded, _ := strconv.ParseFloat(significant(x, 8), 64) // it can read whatever FormatFloat writes
	return typeset(strconv.FormatFloat(rounded, 'f', -1, 64))
}

// Signed is Number with a plus before a positive number: +1, 0, −1.
func Signed(x float64) string {
	if x > 0 {
		return "+" + Number(x)
	}
	return Number(x)
}

// tooLongToWrite is the size from which a number is written with an exponent.
const tooLongToWrite = 1e7

// Fixed writes a number to so many decimal places.
func Fixed(x float64, places int) string {
	if math.IsNaN(x) {
		return say.Text("n/a") // such as the true value of a state whose rewards have no limit
	}
	if math.Abs(x) >= tooLongToWrite {
		return typeset(strconv.FormatFloat(x, 'e', 1, 64))
	}
	// Two ways to work out 0.125 may land on either side of it, and so round differently.
	// A nudge away from 0 makes both 0.13.
	const nudge = 1 + 1e-12
	text := strconv.FormatFloat(x*nudge, 'f', places, 64)
	roundsToZero := strings.Trim(text, "-0.") == ""
	if roundsToZero {
		text = strings.TrimPrefix(text, "-")
	}
	return typeset(text)
}

// Places returns how many decimal places show a value in three digits, once it is rounded.
// The bounds lie just under 100 and 10 because 99.95 rounds to 100.0, and 9.995 to 10.00.
func Places(x float64) int {
	size := math.Abs(x)
	switch {
	case size >= 99.95:
		return 0
	case size >= 9.995:
		return 1
	default:
		return 2
	}
}

// Value writes a Q-value in three digits: 0.53, −13.0, −113.
func Value(x float64) string { return Fixed(x, Places(x)) }

// Apart writes two values as Value does, or with more places if they would then look the same.
func Apart(x, y float64) (xText, yText string) {
	const mostPlaces = 6
	xText = Value(x)
	yText = Value(y)
	for places := Places(x) + 1; xText == yText && places <= mostPlaces; places++ {
		xText = Fixed(x, places)
		yText = Fixed(y, places)
	}
	return xText, yText
}

// typeset gives a number from strconv its minus sign, and the language's decimal mark.
func typeset(number string) string {
	return WithDecimalMark(withMinusSign(number))
}

// WithDecimalMark gives the language's decimal mark to some English numbers, such as "0.1…0.2".
func WithDecimalMark(numbers string) string {
	return strings.ReplaceAll(numbers, ".", say.NumberMarks().Decimal)
}

// withMinusSign replaces hyphens with the typographic minus.
func withMinusSign(text string) string { return strings.ReplaceAll(text, "-", "−") }

// OneLine makes a user's text fit to show on one line of a terminal or a plot. Each run of
// spaces and unsafe characters becomes one space, and any at either end is dropped.
func OneLine(text string) string { return Flowed(strings.ReplaceAll(text, noBreakSpace, " ")) }

const noBreakSpace = "\u00a0"

// Flowed is OneLine for a text that will be wrapped, so it keeps its no-break spaces.
func Flowed(text string) string {
	isGap := func(char rune) bool { return unicode.IsSpace(char) && string(char) != noBreakSpace || isUnsafe(char) }
	return strings.Join(strings.FieldsFunc(text, isGap), " ")
}

// isUnsafe reports whether a character could steer a terminal, reverse the direction of
// the text round it, or make an SVG invalid.
func isUnsafe(char rune) bool {
	forbiddenInXML := char == 0xFFFE || char == 0xFFFF
	return forbiddenInXML || unicode.In(char, unicode.Cc, unicode.Bidi_Control)
}
