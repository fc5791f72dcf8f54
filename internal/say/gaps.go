package say

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Gaps says how a text writes each of its arguments. It maps an argument's number, from 1,
// to its verb, such as 's' or 'd'.
type Gaps map[int]byte

// gapPattern matches %%, or a gap such as %s, %.2f or %[2]d. It captures the number in
// brackets and the verb. It leaves out fmt's space flag, so that "50% slip" has no gap.
var gapPattern = regexp.MustCompile(`%%|%[-+#]?[\d.]*(?:\[(\d+)\])?([a-z])`)

// GapsOf finds the gaps in a text.
func GapsOf(text string) Gaps {
	gaps := Gaps{}
	argument := 0
	for _, match := range gapPattern.FindAllStringSubmatch(text, -1) {
		stated, verb := match[1], match[2]
		if verb == "" {
			continue // a percent sign
		}
		argument++
		if stated != "" {
			argument, _ = strconv.Atoi(stated) // it is all digits
		}
		gaps[argument] = verb[0]
	}
	return gaps
}

// HasLoosePercent reports whether a text has a % that begins no gap and is not doubled.
// Only a text for [Known] may have one.
func HasLoosePercent(text string) bool {
	return strings.Contains(gapPattern.ReplaceAllString(text, ""), "%")
}

// Blank matches a place that is filled by its name, such as {wins} in a lesson's text. It captures the name.
var Blank = regexp.MustCompile(`\{(\w+)\}`)

// blanksAgree reports whether a translation has the blanks of its English, in any order and any number of times.
func blanksAgree(english, translated string) bool {
	return slices.Equal(blanksOf(english), blanksOf(translated))
}

func blanksOf(text string) []string {
	blanks := Blank.FindAllString(text, -1)
	slices.Sort(blanks)
	return slices.Compact(blanks)
}
