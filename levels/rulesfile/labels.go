package rulesfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
)

// labels gathers what a file calls its states, or its actions.
type labels struct {
	// inOrder has each once, in the order that they first appear.
	inOrder []string
	isKnown map[string]bool
}

func (l *labels) add(label string) {
	if l.isKnown == nil {
		l.isKnown = map[string]bool{}
	}
	if !l.isKnown[label] {
		l.isKnown[label] = true
		l.inOrder = append(l.inOrder, label)
	}
}

// numbering gives each label its number in the game.
type numbering struct {
	numberOf map[string]int
	count    int
	// names is nil if every label is its own number.
	names []string
}

// label returns what the file calls a number.
func (n numbering) label(number int) string {
	if n.names == nil {
		return strconv.Itoa(number)
	}
	return n.names[number]
}

// number numbers the labels. Whole numbers from 0 stand for themselves. Any other labels are
// names: whole numbers in rising order, and the rest as they first appear. The noun is for errors.
func (l *labels) number(noun string, limit int) (numbering, error) {
	n := numbering{numberOf: map[string]int{}, count: len(l.inOrder), names: slices.Clone(l.inOrder)}
	for _, label := range l.inOrder {
		if number, err := strconv.Atoi(label); err == nil {
			n.numberOf[label] = number
		}
	}
	allAreNumbers := len(n.numberOf) == n.count
	if allAreNumbers {
		slices.SortFunc(n.names, func(a, b string) int { return cmp.Compare(n.numberOf[a], n.numberOf[b]) })
		highest := n.numberOf[n.names[n.count-1]]
		if n.names[0] == "0" && highest < limit {
			return numbering{numberOf: n.numberOf, count: highest + 1}, nil
		}
	}
	if n.count > limit {
		return numbering{}, fmt.Errorf("it has %s; the limit is %s", english.Plural(n.count, noun), english.Count(limit))
	}
	for number, name := range n.names {
		if utf8.RuneCountInString(name) > maxNameLength || name != words.OneLine(name) {
			return numbering{}, fmt.Errorf("the %s %.40q needs a plainer name, of at most %d characters on one line", noun, name, maxNameLength)
		}
		n.numberOf[name] = number
		n.names[number] = strings.Clone(name) // or it would keep the whole file in memory
	}
	return n, nil
}
