package say

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/message"
)

// Marks are what a language writes between the digits of a number.
type Marks struct {
	// Decimal comes before the fraction.
	Decimal string
	// Group comes between the thousands. It is "" if the language has none.
	Group string
}

var englishMarks = Marks{Decimal: ".", Group: ","}

// NumberMarks returns the marks of the language in use.
func NumberMarks() Marks {
	if catalogue := inUse(); catalogue != nil {
		return catalogue.marks
	}
	return englishMarks
}

// Grouped writes a whole number with its thousands marked: 10,000.
func Grouped(count int) string {
	if catalogue := inUse(); catalogue != nil {
		return catalogue.printer.Sprint(count)
	}
	if count < 0 {
		return englishPrinter().Sprint(count)
	}
	return string(appendWithCommas(nil, count))
}

// appendWithCommas writes a count that is not negative, as English does.
func appendWithCommas(to []byte, count int) []byte {
	if count < 1000 {
		return strconv.AppendInt(to, int64(count), 10)
	}
	to = appendWithCommas(to, count/1000)
	return append(to, ',', lastDigit(count/100), lastDigit(count/10), lastDigit(count))
}

func lastDigit(n int) byte { return '0' + byte(n%10) }

// marksOf reads a language's marks off a sample, as the library does not give them out.
func marksOf(printer *message.Printer) Marks {
	between := strings.FieldsFunc(printer.Sprintf("%.1f", 1234567.5), unicode.IsDigit)
	marks := Marks{Decimal: between[len(between)-1]}
	if len(between) > 1 {
		marks.Group = between[0]
	}
	return marks
}
