package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/pytext"
)

// A bare map is a map that is not in a level file. Only its tiles are read, and they are
// played on firm ice, where no step slips. But the file may be a program, or its settings,
// which says that the ice slips:
//
//	env = gym.make("FrozenLake-v1", desc=["SF", "FG"], is_slippery=True)
//
// Solving that as firm would answer another question than was asked, so it is refused. What a
// program really does cannot be known without running it, so the success rate (the chance of
// not slipping) is never taken from it: the user must state that.

// SlipperyError is the error for a bare map whose file says that the ice slips, or may.
type SlipperyError struct {
	// Cause says where the file does so, and how. It gives no fix.
	Cause string
	// SuccessRate is the chance that the file states, or 0 if it states none.
	SuccessRate float64
}

// Error gives the fix for a user of the window. The command line has a flag to offer in its place.
func (e *SlipperyError) Error() string {
	return e.Cause + "; open a file with just the map in it, and set Slipperiness in Edit"
}

// gymnasiumLake matches the ID of one of Gymnasium's lakes, or the name of their class.
var gymnasiumLake = regexp.MustCompile(`^(?:FrozenLake\w*-v\d+|(?:\w+\.)*FrozenLakeEnv)$`)

// checkIceIsFirm returns a [SlipperyError] if the text round a bare map says that its ice slips. It
// follows Gymnasium: is_slippery decides, and is true unless it is stated.
func checkIceIsFirm(text string) error {
	tokens := tokenise(text)
	switches := findSettings(text, tokens, "is_slippery", "slippery")
	rateSetting, rate := statedSuccessRate(findSettings(text, tokens, "success_rate"))
	refuse := func(offset int, finding string) error {
		cause := fmt.Sprintf("%v: %s, but only the map is read from this file", positionOf(text, offset), finding)
		return &SlipperyError{Cause: cause, SuccessRate: rate}
	}

	falseVariables := map[string]bool{}
	for _, setting := range switches {
		if isTrue(setting.value) {
			return refuse(setting.offset, fmt.Sprintf("%.40s=%s makes the ice slip", setting.name, setting.value))
		}
		// Only a plain assignment makes a variable false. Inside brackets the name is an argument,
		// or has a default that a caller may override.
		if isFalse(setting.value) && !isInBrackets(tokens, setting.offset) {
			falseVariables[setting.name] = true
		}
	}
	for _, setting := range switches {
		// is_slippery=SLIPPERY is firm too, if SLIPPERY = False is found elsewhere.
		if !isFalse(setting.value) && !falseVariables[setting.value] {
			return refuse(setting.offset, fmt.Sprintf("%.40s may make the ice slip", setting.name))
		}
	}
	// Any switch is false by now, and Gymnasium then ignores the success rate. So a rate counts
	// only where there is no switch. It is 0 if none is stated.
	if len(switches) == 0 && rate > 0 {
		return refuse(rateSetting.offset, fmt.Sprintf("%.40s=%.40s makes the ice slip", rateSetting.name, rateSetting.value))
	}
	// A file may make several lakes, such as one to train on and one to test on. With more lakes
	// than switches, one of them has Gymnasium's default, and slips.
	if lakes := findLakes(tokens); len(lakes) > len(switches) {
		last := lakes[len(lakes)-1]
		return refuse(last.At, fmt.Sprintf("each %.40s slips unless it is given is_slippery=False", last.Text))
	}
	return nil
}

// findLakes returns the tokens that make one of Gymnasium's lakes: each of their IDs, and
// each call of their class. An import of the class makes none.
func findLakes(tokens []pytext.Token) []pytext.Token {
	var lakes []pytext.Token
	for i, token := range tokens {
		isImport := strings.HasSuffix(token.Text, "Env") && !startsWith(tokens[i+1:], "(")
		if gymnasiumLake.MatchString(token.Text) && !isImport {
			lakes = append(lakes, token)
		}
	}
	return lakes
}

// isInBrackets reports whether a round bracket is still open at an offset in the text.
func isInBrackets(tokens []pytext.Token, offset int) bool {
	open := 0
	for _, token := range tokens {
		if token.At >= offset {
			break
		}
		switch token.Text {
		case "(":
			open++
		case ")":
			open--
		}
	}
	return open > 0
}

// isTrue reports whether a value is "true" as Python, JSON or YAML writes it.
func isTrue(value string) bool {
	return slices.Contains([]string{"true", "1", "yes", "on"}, strings.ToLower(value))
}

// isFalse reports whether a value is "false" as Python, JSON or YAML writes it.
func isFalse(value string) bool {
	return slices.Contains([]string{"false", "0", "no", "off", "none", "null"}, strings.ToLower(value))
}

// statedSuccessRate returns the first setting whose value is a chance above 0 and below 1, and that
// chance. If there is none, the chance is 0. Any other value is more likely a program's count of its
// own wins, as in success_rate = 0 or success_rate = wins / episodes.
func statedSuccessRate(settings []setting) (setting, float64) {
	for _, setting := range settings {
		rate, ok := parseFraction(setting.value)
		if ok && rate > 0 && rate < 1 {
			return setting, rate
		}
	}
	return setting{}, 0
}

// parseFraction reads a number such as "0.8" or "1/3".
func parseFraction(text string) (float64, bool) {
	top, bottom, divided := strings.Cut(text, "/")
	if !divided {
		bottom = "1"
	}
	numerator, err := strconv.ParseFloat(top, 64)
	if err != nil {
		return 0, false
	}
	denominator, err := strconv.ParseFloat(bottom, 64)
	if err != nil {
		return 0, false
	}
	return numerator / denominator, true
}
