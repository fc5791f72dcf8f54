package levels

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SpellingError is the error for a file that could not be read as a map, but looks like one in
// characters of its own. It could be read with a [Spelling], which says what each stands for.
type SpellingError struct {
	// Letters are the different characters in the file, in the order that they first appear.
	Letters []rune
	// Rows and Cols are the size that the map would have.
	Rows, Cols int
	// Cause is why it could not be read as it is.
	Cause error
}

func (e *SpellingError) Error() string {
	const advice = `Say which is which with --legend: "%=# P=S .=G" would read % as a wall, P as the start and . as the goal`
	letters := strings.Split(string(e.Letters), "")
	return fmt.Sprintf("%v. This map's characters are %s. %s", e.Cause, strings.Join(letters, " "), advice)
}

func (e *SpellingError) Unwrap() error { return e.Cause }

// maxMazeChars is more different characters than a maze uses, and fewer than prose does.
const maxMazeChars = 12

// offerSpelling wraps the reason why a text could not be read in a [SpellingError], if the text is
// a grid of a few different characters. Otherwise it returns the reason as it is.
func offerSpelling(text string, reason error) error {
	rows, isGrid := gridRows(withListAsLines(text))
	if !isGrid || len(rows) < 2 {
		return reason
	}
	offer := &SpellingError{Rows: len(rows), Cause: reason}
	for _, row := range rows {
		offer.Cols = max(offer.Cols, utf8.RuneCountInString(row))
		for _, char := range row {
			if isSpace(char) || slices.Contains(offer.Letters, char) {
				continue
			}
			if unicode.IsControl(char) || len(offer.Letters) == maxMazeChars {
				return reason
			}
			offer.Letters = append(offer.Letters, char)
		}
	}
	if len(offer.Letters) < 2 {
		return reason
	}
	return offer
}

// withListAsLines rewrites a list of lists with a line for each inner list, and drops the text round
// it. A text with no list is returned as it is.
func withListAsLines(text string) string {
	first := strings.Index(text, "[")
	last := strings.LastIndex(text, "]")
	if first < 0 || last < first {
		return text
	}
	oneLine := strings.Join(strings.Fields(text[first:last]), " ")
	return strings.ReplaceAll(oneLine, "]", "\n")
}

// gridRows returns a text's rows, with one character for each cell, and whether they make a grid.
func gridRows(text string) (rows []string, isGrid bool) {
	var lines []string
	for line := range strings.Lines(text) {
		if len(splitCells(line)) > 0 {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	if len(lines) == 0 {
		return nil, false
	}

	// The cells may have separators between them, as in "0, 1, 0".
	hasLongCell := slices.ContainsFunc(splitCells(text), func(cell string) bool { return !isOneChar(cell) })
	if !hasLongCell {
		for _, line := range lines {
			rows = append(rows, strings.Join(splitCells(line), ""))
		}
		return rows, sameLength(rows)
	}

	// Otherwise each character is a cell. A space in the first line suggests words or numbers.
	if strings.ContainsAny(strings.Join(lines, ""), cellSeparators) {
		return nil, false
	}
	isRectangle := sameLength(lines) && !strings.Contains(lines[0], " ")
	return lines, isRectangle || looksLikeOpenMaze(lines)
}

func sameLength(rows []string) bool {
	length := utf8.RuneCountInString(rows[0])
	return !slices.ContainsFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) != length })
}

// looksLikeOpenMaze reports whether some lines seem to be a maze with spaces for floor, and with
// characters that are not ours. Most of such a maze, spaces aside, is one character: its wall.
func looksLikeOpenMaze(lines []string) bool {
	text := strings.Join(lines, "")
	counts := map[rune]int{}
	total := 0
	hasForeignChar := false
	for _, char := range text {
		if isSpace(char) {
			continue
		}
		counts[char]++
		total++
		if !strings.ContainsRune(standardLetters, char) {
			hasForeignChar = true
		}
	}
	if !hasForeignChar || !strings.ContainsFunc(text, isSpace) {
		return false
	}
	// The wall shows in the first line, unless that is a title.
	return strings.ContainsFunc(lines[0], func(char rune) bool {
		return counts[char] > total/2 && mayBeWall(char)
	})
}

// mayBeWall rules out the characters that fill other kinds of file: the digits of a table, and the
// floor of a map.
func mayBeWall(char rune) bool { return !unicode.IsDigit(char) && !strings.ContainsRune("Ff._", char) }
