// Package words writes numbers and names the same way wherever people read them.
package words

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Count writes a whole number with commas: 10,000.
func Count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return minus(text)
}

// Short writes a count in a few characters, rounding down: 950, 1.2k, 30M.
func Short(n int) string {
	for i, unit := range []int{1e9, 1e6, 1e3} {
		if n >= 10*unit {
			return strconv.Itoa(n/unit) + "GMk"[i:i+1]
		} else if n >= unit {
			return Number(float64(n*10/unit)/10) + "GMk"[i:i+1]
		}
	}
	return strconv.Itoa(n)
}

// Plural writes "1 game" or "2 games".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

// Percent writes a chance. It never rounds a small one to 0%, or a near
// certainty to 100%.
func Percent(chance float64) string {
	percent := 100 * chance
	switch {
	case percent > 0 && percent < 0.001:
		return "under 0.001%"
	case percent > 0 && percent < 9.5:
		return strconv.FormatFloat(percent, 'g', 2, 64) + "%"
	case percent > 99.9 && percent < 100-1e-9:
		return "over 99.9%"
	case percent > 99 && percent < 100-1e-9:
		return Fixed(percent, 1) + "%"
	default:
		return Fixed(percent, 0) + "%"
	}
}

// Number writes a setting or a reward with no needless digits: 0.9, −100.
func Number(x float64) string {
	if math.Abs(x) >= 1e4 && math.Abs(x) < 1e7 {
		return Fixed(x, 0)
	}
	if x > 1e-9 && x < 1e-4 {
		return Fixed(x, 1-int(math.Floor(math.Log10(x)))) // two digits, and no exponent
	}
	if x > 0.999 && x < 1 {
		return strconv.FormatFloat(x, 'g', 1-int(math.Floor(math.Log10(1-x))), 64) // a γ must not read as 1
	}
	return minus(strconv.FormatFloat(x, 'g', 4, 64))
}

// Setting writes a setting with enough digits to type it again: 0.9975, 0.00001.
func Setting(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 8, 64), 64)
	return minus(strconv.FormatFloat(rounded, 'f', -1, 64))
}

// Signed is Number with a plus where one is due: +1, 0, −1.
func Signed(x float64) string {
	if x > 0 {
		return "+" + Number(x)
	}
	return Number(x)
}

// Fixed writes a number to so many decimal places.
func Fixed(x float64, places int) string {
	if math.Abs(x) >= 1e7 {
		return minus(strconv.FormatFloat(x, 'e', 1, 64))
	}
	// The nudge rounds two values alike that differ only by rounding, at a half.
	text := strconv.FormatFloat(x*(1+1e-12), 'f', places, 64)
	if strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	return minus(text)
}

// Places is how many decimal places keep a value of this size to three digits.
func Places(x float64) int {
	switch x = math.Abs(x); {
	case x >= 99.95:
		return 0
	case x >= 9.995:
		return 1
	default:
		return 2
	}
}

// Value writes a Q-value in three digits: 0.53, −13.0, −113.
func Value(x float64) string { return Fixed(x, Places(x)) }

func minus(text string) string { return strings.ReplaceAll(text, "-", "−") }

// ParseNumber reads a number as it is typed, or as this package writes it.
func ParseNumber(text string) (float64, error) {
	plain := strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	if grouped.MatchString(plain) {
		plain = strings.ReplaceAll(plain, ",", "")
	}
	plain = strings.Replace(plain, ",", ".", 1) // a decimal comma
	x, err := strconv.ParseFloat(plain, 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, fmt.Errorf("%.20q is not a number such as 5 or −0.5", text)
	}
	return x, nil
}

// grouped matches thousands with commas, and not a decimal comma such as 0,5.
var grouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+$`)

// OneLine makes text safe to show anywhere: control characters, which could
// steer a terminal or break an SVG, become spaces.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == 0xFFFE || r == 0xFFFF
	}), " ")
}
