package levels

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// parseBareMap reads a file that gives only a map, and makes a level of it with FrozenLake's
// rewards, on ice that does not slip. docs/reference/level-files.md lists the ways in which it may be written.
// The simplest is a line for each row, with S for the start, F for floor, H for a hole and G
// for the goal:
//
//	SFF
//	FHG
//
// It tries the text as tiles, then as a map with numbers for its exits, and then as a program
// with a map somewhere in it. A spelling is the user's list of what other characters stand
// for.
func parseBareMap(text, name string, options MapOptions) (Level, error) {
	spelling := options.Spelling
	text = withoutSizeLine(text)

	parsed, err := parseTiles(text, nil, spelling) // a bare map defines no tiles of its own
	if err != nil && looksLikeTOML(text) {
		return Level{}, fmt.Errorf("%w (if this is a full level, its name must end in .toml)", err)
	}
	if err != nil {
		parsed, err = retryWithNumbers(text, spelling, err)
	}
	if err != nil {
		parsed, err = searchForMap(text, spelling, err)
	}
	if err != nil {
		return Level{}, offerSpelling(text, err) // suggests --legend if the text looks like a grid
	}
	if len(spelling) > 0 && !parsed.usedSpelling {
		return Level{}, errors.New("--legend names none of this map's characters; correct it, or leave it out")
	}

	level := Level{
		Name:  name,
		Theme: themeOf(spelling.translate(parsed.text)),
		Rules: grid.NewRules(parsed.grid),
	}
	level.Legend = parsed.exits // a letter for each numbered exit, or nil if the map has no numbers
	if err := level.Check(); err != nil {
		return Level{}, explainUnplayable(level, text, spelling, err)
	}
	// A program round the map may say is_slippery=True. Playing that as firm would mislead.
	if !options.SuccessRateGiven {
		if err := checkIceIsFirm(text); err != nil {
			return Level{}, err
		}
	}
	return level, nil
}

// looksLikeTOML reports whether a text seems to be a full level, in a file with the wrong ending.
func looksLikeTOML(text string) bool {
	return findKey(text, "map").found() && strings.Contains(text, `"""`)
}

// explainUnplayable adds advice to the reason why a bare map cannot be played. If it has no
// start or no goal, its author may have used other characters for them.
func explainUnplayable(level Level, text string, spelling Spelling, reason error) error {
	if level.Has(world.Start) && level.HasKind(world.KindGoal) {
		return reason
	}
	if len(spelling) > 0 {
		return fmt.Errorf("%w; if it has no character for that, write S and G into the file", reason)
	}
	return offerSpelling(text, reason)
}

// sizeLine matches a first line of two numbers, such as "5 7" or "5x7".
var sizeLine = regexp.MustCompile(`^\s*(\d+)[ \t,;x×]+(\d+)[ \t]*\n`)

// withoutSizeLine blanks a first line that gives the map's size, as many maze files have. The
// line itself stays, so that errors have the right line numbers.
func withoutSizeLine(text string) string {
	match := sizeLine.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	rest := text[len(match[0]):]
	rows := strings.Split(strings.TrimSpace(rest), "\n")

	rowCount := strconv.Itoa(len(rows))
	givesRowCount := rowCount == match[1] || rowCount == match[2]
	// In a map of digits that is two cells wide, the two numbers are the first row.
	mayBeRow := len(splitCells(rows[0])) == 2 && !strings.Contains(rows[0], "#")
	if !givesRowCount || mayBeRow {
		return text
	}
	return strings.Repeat("\n", strings.Count(match[0], "\n")) + rest
}
