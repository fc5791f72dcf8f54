package levels

import (
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/pytext"
)

// This file finds the settings in a program or a configuration file that a map came in, so
// that slippery.go can tell whether its author meant the ice to slip. It goes by the text
// alone, and runs nothing.

// setting is a name that is given a value in Python, JSON or YAML, in any of these ways:
//
//	is_slippery=True
//	is_slippery: bool = True
//	options["is_slippery"] = True
//	"is_slippery": true
//	is_slippery: true
type setting struct {
	// offset is where the name is in the text, in bytes.
	offset int
	// name is as it is written.
	name string
	// value has no quotes or spaces. Of a longer expression it is the part before any bracket.
	value string
}

// tokenise splits a text into Python's tokens, which leave out the comments.
func tokenise(text string) []pytext.Token {
	var tokens []pytext.Token
	scanner := pytext.Scanner{Text: text}
	for token := scanner.Next(); token.Kind != pytext.End; token = scanner.Next() {
		tokens = append(tokens, token)
	}
	return tokens
}

// findSettings returns each setting of any of some names, given a text and its tokens.
func findSettings(text string, tokens []pytext.Token, names ...string) []setting {
	var wanted []string
	for _, name := range names {
		wanted = append(wanted, plainName(name))
	}
	var settings []setting
	for i, token := range tokens {
		if !slices.Contains(wanted, plainName(token.Text)) {
			continue
		}
		if value, isSet := valueAfter(text, token, tokens[i+1:]); isSet {
			settings = append(settings, setting{offset: token.At, name: token.Text, value: value})
		}
	}
	return settings
}

var withoutWordBreaks = strings.NewReplacer("_", "", "-", "")

// plainName gives one form to the ways of writing a name, such as IS_SLIPPERY, isSlippery and
// self.is_slippery.
func plainName(name string) string {
	name = name[strings.LastIndexAny(name, ".;")+1:]
	return withoutWordBreaks.Replace(strings.ToLower(name))
}

// valueAfter returns the value that the tokens after a name give it. It reports false if the name is
// only being used there, as in "if is_slippery:".
func valueAfter(text string, name pytext.Token, after []pytext.Token) (value string, isSet bool) {
	quoted := name.Kind == pytext.String
	switch {
	case startsWith(after, "=", "="), startsWith(after, "]", "=", "="):
		return "", false // a comparison
	case startsWith(after, "="):
		return firstValue(text, after[1:]), true
	case quoted && startsWith(after, "]", "="):
		return firstValue(text, after[2:]), true
	case startsWith(after, ":", "bool", "="), startsWith(after, ":", "float", "="):
		return firstValue(text, after[3:]), true
	case quoted && startsWith(after, ":"):
		return firstValue(text, after[1:]), true
	case startsWith(after, ":"):
		// This is YAML if a constant follows. Otherwise the colon is Python's, as after an "if".
		value = firstValue(text, after[1:])
		return value, isTrue(value) || isFalse(value) || isNumber(value)
	default:
		return "", false
	}
}

// startsWith reports whether the first tokens have these texts.
func startsWith(tokens []pytext.Token, texts ...string) bool {
	if len(tokens) < len(texts) {
		return false
	}
	for i, text := range texts {
		if tokens[i].Text != text {
			return false
		}
	}
	return true
}

// firstValue joins the first tokens, as far as a bracket, a comma, a semicolon or the end of their line.
func firstValue(text string, tokens []pytext.Token) string {
	var joined strings.Builder
	for i, token := range tokens {
		onNextLine := i > 0 && strings.Contains(text[tokens[i-1].At:token.At], "\n")
		if token.Kind == pytext.Sign || onNextLine { // a Sign is a bracket, a comma, a colon or =
			break
		}
		joined.WriteString(token.Text)
	}
	value, _, _ := strings.Cut(joined.String(), ";")
	return value
}
