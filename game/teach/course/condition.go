package course

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// comparison is two facts or numbers, and the signs of their difference that pass.
type comparison struct {
	left, right string
	signs       []int
}

var signs = map[string][]int{"<": {-1}, "<=": {-1, 0}, "==": {0}, "!=": {-1, 1}, ">=": {0, 1}, ">": {1}}

// parseCondition reads comparisons joined by "and". None at all always holds.
func parseCondition(text string) (all []comparison, err error) {
	for part := range slices.Chunk(strings.Fields(text), 4) {
		if len(part) < 3 || signs[part[1]] == nil || len(part) == 4 && part[3] != "and" || strings.HasSuffix(strings.TrimSpace(text), " and") {
			return nil, fmt.Errorf("%.60q is no condition; write one such as \"wins >= 1 and moves < 10\", with spaces", text)
		}
		all = append(all, comparison{part[0], part[2], signs[part[1]]})
	}
	return all, nil
}

// factsOf lists the facts that some conditions ask about.
func factsOf(conditions ...string) (names []string) {
	for _, text := range conditions {
		all, _ := parseCondition(text)
		for _, c := range all {
			names = append(names, c.left, c.right)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool {
		_, err := strconv.ParseFloat(name, 64)
		return err == nil
	})
}

// rounding is a difference that counts as none.
const rounding = 1e-9

// sheet is the facts that have been worked out.
type sheet map[string]float64

func (s sheet) holds(condition string) bool {
	value := func(word string) float64 {
		if number, err := strconv.ParseFloat(word, 64); err == nil {
			return number
		}
		return s[word]
	}
	all, _ := parseCondition(condition)
	return !slices.ContainsFunc(all, func(c comparison) bool {
		sign, gap := 0, value(c.left)-value(c.right)
		if gap > rounding {
			sign = 1
		} else if gap < -rounding {
			sign = -1
		}
		return !slices.Contains(c.signs, sign)
	})
}

var blank = regexp.MustCompile(`\{(\w+)\}`)

func blanksIn(texts []string) (names []string) {
	for _, match := range blank.FindAllStringSubmatch(strings.Join(texts, " "), -1) {
		names = append(names, match[1])
	}
	return names
}

// fill puts each fact in its blank.
func (s sheet) fill(text string) string {
	return strings.Join(strings.Fields(blank.ReplaceAllStringFunc(text, func(match string) string {
		name := strings.Trim(match, "{}")
		f, _ := factNamed(strings.TrimPrefix(name, before))
		if value, known := s[name]; known {
			return f.write(value)
		}
		return "?"
	})), " ")
}
