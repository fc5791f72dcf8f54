package say

import (
	"slices"
	"strings"
)

// Join puts whole sentences in a row, and skips the empty ones.
func Join(sentences ...string) string {
	isEmpty := func(sentence string) bool { return sentence == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(sentences), isEmpty), " ")
}

// Or lists names, to fill a gap in a sentence: "a, b or c".
func Or(names ...string) string {
	if len(names) < 2 {
		return commaList(names)
	}
	last := len(names) - 1
	return Text("%s or %s", commaList(names[:last]), names[last])
}

// And lists names, to fill a gap in a sentence: "a, b and c".
func And(names ...string) string {
	if len(names) < 2 {
		return commaList(names)
	}
	last := len(names) - 1
	return Text("%s and %s", commaList(names[:last]), names[last])
}

func commaList(names []string) string { return strings.Join(names, ", ") }
