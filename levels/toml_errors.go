package levels

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/internal/words"
)

// ExplainTOML rewords an error from the TOML decoder for a file's author, with its line and column. It
// serves lessons and puzzles as well as levels.
//
// For an unknown key it calls keysBeside with the key's path, such as ["rewards", "gaol"]. That must
// return a phrase such as "the keys under [rewards]", and the keys that are allowed there.
func ExplainTOML(err error, keysBeside func(path []string) (table, keys string)) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		table, keys := keysBeside(first.Key())
		return decoderPosition(first).errorf("unknown key %.40q; %s are %s", strings.Join(first.Key(), "."), table, keys)
	}
	// The decoder may quote the file at any length, so its message is cut short.
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		return decoderPosition(decodeErr).errorf("%.200s", words.OneLine(decoderCause(decodeErr)))
	}
	return fmt.Errorf("%.200s", words.OneLine(err.Error()))
}

func decoderPosition(err *toml.DecodeError) position {
	line, column := err.Position()
	return position{line: line, column: column}
}

// wrongType matches the decoder's message for a value of the wrong type. It captures the TOML type that
// was found, and the Go type that was wanted.
var wrongType = regexp.MustCompile(`^cannot decode TOML (.+) into .* of type \**(\S+)$`)

// goTypesInWords says what to write in a file to get each Go type.
var goTypesInWords = map[string]string{
	"string":    "text in quotes",
	"float64":   "a number",
	"int":       "a whole number",
	"bool":      "true or false",
	"[]int":     "a list of whole numbers",
	"[]float64": "a list of numbers",
}

// decoderCause returns what the decoder found wrong. For a value of the wrong type its message names
// our Go structs, which mean nothing to a file's author. The library has no error type for that case,
// so the message is all that there is to go by.
func decoderCause(err *toml.DecodeError) string {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	match := wrongType.FindStringSubmatch(cause)
	if match == nil {
		return cause
	}
	wanted, known := goTypesInWords[match[2]]
	if !known {
		wanted = "a [table]"
	}
	return fmt.Sprintf("this value is a TOML %s; it must be %s", match[1], wanted)
}

// KeysOf lists the TOML keys of a struct's fields, with commas between them.
func KeysOf[T any]() string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if key != "-" {
			keys = append(keys, key)
		}
	}
	return strings.Join(keys, ", ")
}
