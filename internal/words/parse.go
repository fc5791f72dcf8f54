package words

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/say"
)

// The marks that some language puts between thousands: a comma, a point, or a kind of space.
const groupMarks = ",. \u00a0\u202f"

// groupedNumber matches the start of a number whose thousands may be marked, such as 1,500 or
// 1.500,25, and not 0,125. It captures the mark.
var groupedNumber = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([` + groupMarks + `])\d{3}\b`)

// ParseNumber reads a finite number as it is typed. A lone point is a decimal mark in every language.
// So is a lone comma, except in a number such as 1,500 where the language marks thousands with one.
func ParseNumber(text string) (float64, error) {
	return parse(text, func(mark string) bool { return mark == "," && say.NumberMarks().Group == "," })
}

// ParseCount is ParseNumber for a field that takes no fraction, where 1.500 and 1,500 are both 1500.
func ParseCount(text string) (float64, error) {
	return parse(text, func(string) bool { return true })
}

// parse reads a number. marksThousands settles what a lone comma or point before three digits is.
func parse(text string, marksThousands func(mark string) bool) (float64, error) {
	plain := strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	if match := groupedNumber.FindStringSubmatch(plain); match != nil {
		mark := match[1]
		couldBeDecimal := (mark == "," || mark == ".") && strings.Count(plain, ",")+strings.Count(plain, ".") == 1
		if isGroupedBy(mark, plain) && (!couldBeDecimal || marksThousands(mark)) {
			plain = strings.ReplaceAll(plain, mark, "")
		}
	}
	x, err := strconv.ParseFloat(strings.Replace(plain, ",", ".", 1), 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, errors.New(say.Text("%s is not a number such as 5 or %s", quotedStart(text), Number(-0.5)))
	}
	return x, nil
}

// isGroupedBy reports whether a number has one mark before each three digits of its whole part,
// and nowhere else. So 1,500.25 is grouped by commas, and 1,500,25 is not.
func isGroupedBy(mark, number string) bool {
	decimalMarks := strings.ReplaceAll(".,", mark, "")
	pattern := `^[-+]?\d+(` + regexp.QuoteMeta(mark) + `\d{3})+([` + decimalMarks + `]\d*)?$`
	return regexp.MustCompile(pattern).MatchString(number)
}

// quotedStart quotes as much of a typed text as a message has room for.
func quotedStart(text string) string {
	const most = 20
	characters := []rune(text)
	return strconv.Quote(string(characters[:min(len(characters), most)]))
}
