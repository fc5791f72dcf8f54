package say

import (
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var englishPrinter = sync.OnceValue(func() *message.Printer { return message.NewPrinter(language.English) })

// fillEnglish fills the gaps of a text when no catalogue is in use. A frame has hundreds of
// texts, and the library takes several times as long as fmt.Sprintf. So the usual gaps, a string
// in %s and a count in %d, are filled here, and the library gets any text that has another kind.
func fillEnglish(english string, gaps []any) string {
	if !strings.Contains(english, "%") {
		return english
	}
	const usualLength = 128
	filled := make([]byte, 0, usualLength)
	rest := english
	used := 0
	for {
		before, after, found := strings.Cut(rest, "%")
		filled = append(filled, before...)
		if !found {
			break
		}
		var gap any
		if used < len(gaps) {
			gap = gaps[used]
		}
		text, isText := gap.(string)
		count, isCount := gap.(int)
		switch {
		case strings.HasPrefix(after, "%"):
			filled = append(filled, '%')
		case strings.HasPrefix(after, "s") && isText:
			filled = append(filled, text...)
			used++
		case strings.HasPrefix(after, "d") && isCount && count >= 0:
			filled = appendWithCommas(filled, count)
			used++
		default:
			return fill(englishPrinter(), english, gaps)
		}
		rest = after[1:]
	}
	if used < len(gaps) {
		return fill(englishPrinter(), english, gaps) // which points out the gaps left over
	}
	return string(filled)
}
