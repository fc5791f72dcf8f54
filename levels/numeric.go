package levels

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/levels/world"
)

// The maps of Berkeley's CS188 write an exit as the number that it pays, and
// floor as " " or _.

const (
	number   = `[-+−]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`
	cellEdge = `\s,;|\[\]()` + quotes
)

// isNumeric reports whether a text has a number, and a start, as cells by themselves.
func isNumeric(text string) bool {
	has := func(cell string) bool {
		return regexp.MustCompile(`[` + cellEdge + `]` + cell + `[` + cellEdge + `]`).MatchString(" " + text + " ")
	}
	return has(number) && has(`[Ss]`)
}

// parseNumeric writes each cell as one letter where it stands, so that parseMap
// reads the layout and its errors keep their places.
func parseNumeric(text string) (*mapReader, error) {
	text = strings.ReplaceAll(text, "\u00a0", " ")
	opening, skipped := linesOpening, `"""|'''`
	if isList(text) {
		opening, skipped = listOpening, `dtype=[^\s)]+|shape=\([\d, ]*\)`
		if strings.ContainsAny(text, quotes) {
			skipped += `|#.*`
		}
	}
	done := len(regexp.MustCompile(opening).FindString(text))
	tokens := regexp.MustCompile(`(` + skipped + `)|[` + quotes + `][^\n` + quotes + `]*[` + quotes + `]|[^` + cellEdge + `]+`)

	exits := exitLetters{legend: world.Legend{}, isNumber: regexp.MustCompile(`^` + number + `$`)}
	var plain strings.Builder
	plain.WriteString(text[:done])
	for {
		at := tokens.FindStringSubmatchIndex(text[done:])
		if at == nil {
			break
		}
		token, letter := text[done+at[0]:done+at[1]], " "
		if at[2] < 0 {
			tile, fault := exits.tile(strings.TrimSpace(strings.Trim(token, quotes)))
			if fault != "" {
				return nil, placeOf(text, done+at[0]).errorf("%.20q %s", strings.Trim(token, quotes), fault)
			}
			letter = tile
		}
		plain.WriteString(text[done:done+at[0]] + letter + strings.Repeat(" ", utf8.RuneCountInString(token)-1))
		done += at[1]
	}
	return parseMap(plain.String()+text[done:], exits.legend)
}

// exitLetters gives each different number a letter.
type exitLetters struct {
	legend   world.Legend
	isNumber *regexp.Regexp
}

// tile returns a cell as a letter, or else what is wrong with it.
func (e exitLetters) tile(cell string) (letter, fault string) {
	switch {
	case cell == "" || cell == "_":
		return string(world.Floor), ""
	case len(cell) == 1 && strings.ContainsAny(cell, "SFHGC#.sfhgc"):
		return cell, ""
	case !e.isNumber.MatchString(cell):
		return "", `is not a tile; a map with numbers holds only those, S, # and " " or _ for floor`
	}
	reward, _ := strconv.ParseFloat(strings.Replace(cell, "−", "-", 1), 64) // too large a one is infinite
	meaning := world.Meaning{Kind: world.KindGoal, Reward: &reward}
	switch {
	case reward == 0:
		return "", "could be floor or an exit; write _ for floor, a number above 0 for a goal, or one below 0 for a hole"
	case math.Abs(reward) > world.MaxReward:
		return "", "is too large; a reward must be within ±" + strconv.Itoa(world.MaxReward)
	case reward < 0:
		meaning.Kind = world.KindHole
	}
	for known, m := range e.legend {
		if m.Equal(meaning) {
			return string(known), ""
		}
	}
	free, ok := e.legend.FreeLetter()
	if !ok {
		return "", "is one more than the limit of " + strconv.Itoa(len(e.legend)) + " different numbers"
	}
	e.legend[free] = meaning
	return string(free), ""
}
