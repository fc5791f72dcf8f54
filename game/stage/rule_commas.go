package stage

import (
	"regexp"
	"strings"
)

var (
	// takesTwo matches a term up to the bracket of a function with two arguments.
	takesTwo = regexp.MustCompile(`(max|min)\s*$`)
	// endsAnArgument matches a term up to a comma that cannot be in a number.
	endsAnArgument = regexp.MustCompile(`([\pL)]|\.\d+)\s*$`)
	// beginsAFraction matches a term from a comma that can.
	beginsAFraction = regexp.MustCompile(`^,\d`)
)

// withDecimalPoints turns the decimal commas of a typed term into points. A comma that is alone
// in max(…) or min(…) parts the arguments, so max(0,5) keeps its two, and max(0,5, r) has 0.5 and r.
func withDecimalPoints(term string) string {
	pointed := []byte(term)
	for i, char := range term {
		isDecimal := char == ',' && beginsAFraction.MatchString(term[i:]) && !endsAnArgument.Match(pointed[:i])
		if isDecimal && !isOnlySeparator(term, i) {
			pointed[i] = '.'
		}
	}
	return string(pointed)
}

// isOnlySeparator reports whether the comma at an index is the only one of a max(…) or a min(…).
func isOnlySeparator(term string, comma int) bool {
	before := withoutBrackets(term[:comma])
	opening := strings.LastIndex(before, "(")
	after, _, _ := strings.Cut(withoutBrackets(term[comma+1:]), ")")
	return opening >= 0 && takesTwo.MatchString(before[:opening]) && !strings.Contains(before[opening:]+after, ",")
}

// innermostBrackets matches a pair of brackets with none inside.
var innermostBrackets = regexp.MustCompile(`\([^()]*\)`)

// withoutBrackets takes out each pair of brackets, and what is between them.
func withoutBrackets(text string) string {
	for innermostBrackets.MatchString(text) {
		text = innermostBrackets.ReplaceAllString(text, "_")
	}
	return text
}
