package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Spelling gives one of our tiles for each character that somebody else's map uses.
type Spelling map[rune]rune

// SpelledTiles are the tiles that a character can stand for.
const SpelledTiles = "#.SGHC"

// ParseSpelling reads pairs such as "%=# P=S .=G".
func ParseSpelling(text string) (Spelling, error) {
	s := Spelling{}
	for pair := range strings.FieldsSeq(text) {
		letters := []rune(pair)
		if len(letters) != 3 || letters[1] != '=' || !strings.ContainsRune(SpelledTiles+"F", unicode.ToUpper(letters[2])) {
			return nil, fmt.Errorf("%.20q is not one of their characters, then =, and then one of ours: S, F, G, H, C or #", pair)
		}
		s[letters[0]] = unicode.ToUpper(letters[2])
	}
	return s, nil
}

func (s Spelling) ours(text string) string {
	return strings.Map(func(letter rune) rune {
		if ours, spelt := s[letter]; spelt {
			return ours
		}
		return letter
	}, text)
}

// SpellingError is a grid of characters that needs a Spelling.
type SpellingError struct {
	// Letters are all that it has, and Rows and Cols its size.
	Letters    []rune
	Rows, Cols int
	Cause      error
}

func (e *SpellingError) Error() string {
	return fmt.Sprintf("%v. This map's characters are %s. Say which is which with --legend: \"%%=# P=S .=G\" would read %% as a wall, P as the start and . as the goal",
		e.Cause, strings.Join(strings.Split(string(e.Letters), ""), " "))
}

func (e *SpellingError) Unwrap() error { return e.Cause }

// mostLetters is more than a maze's.
const mostLetters = 12

// askSpelling adds the offer of one to an error, if the text is a grid of single
// characters or digits: lines of one length, or a list of such lists.
func askSpelling(text string, cause error) error {
	if first, last := strings.Index(text, "["), strings.LastIndex(text, "]"); first >= 0 && last > first {
		text = strings.ReplaceAll(strings.Join(strings.Fields(text[first:last]), " "), "]", "\n")
	}
	e, spaced := &SpellingError{Cause: cause}, !slices.ContainsFunc(cellsOf(text), func(cell string) bool { return utf8.RuneCountInString(cell) > 1 })
	for line := range strings.Lines(text) {
		row := strings.Join(cellsOf(line), "")
		if row == "" {
			continue
		} else if !spaced {
			row = strings.TrimSuffix(line, "\n")
		}
		if e.Rows++; e.Rows > 1 && utf8.RuneCountInString(row) != e.Cols || !spaced && (e.Rows == 1 && strings.Contains(row, " ") || strings.ContainsAny(row, separators)) {
			return cause
		}
		e.Cols = utf8.RuneCountInString(row)
		for _, letter := range row {
			if letter != ' ' && len(e.Letters) <= mostLetters && !slices.Contains(e.Letters, letter) {
				e.Letters = append(e.Letters, letter)
			}
		}
	}
	if e.Rows < 2 || len(e.Letters) < 2 || len(e.Letters) > mostLetters || slices.ContainsFunc(e.Letters, unicode.IsControl) {
		return cause
	}
	return e
}

// withoutSizes blanks a first line of two numbers, if one is the count of the lines after it.
func withoutSizes(text string) string {
	sizes := regexp.MustCompile(`^\s*(\d+)[ \t,;x×]+(\d+)[ \t]*\n`).FindStringSubmatch(text)
	if sizes == nil {
		return text
	}
	rest := text[len(sizes[0]):]
	first, _, _ := strings.Cut(strings.TrimSpace(rest), "\n")
	if rows := strconv.Itoa(strings.Count(strings.TrimSpace(rest), "\n") + 1); rows != sizes[1] && rows != sizes[2] || len(cellsOf(first)) == 2 && !strings.Contains(first, "#") {
		return text
	}
	return strings.Repeat("\n", strings.Count(sizes[0], "\n")) + rest
}
