package course

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// This file reads a lesson's file, which is TOML. docs/reference/lesson.md has every key. A short one:
//
//	title = "First steps"
//
//	[[step]]
//	level = "lake"
//	say = "Walk to the gem."
//	hint = "Keep away from the holes."
//	until = "wins >= 1"
//	then = "That took {moved} moves."

const (
	// maxFileSize leaves room for a lesson's own levels.
	maxFileSize = 1 << 20
	// maxKeys is far more than a real lesson has. It keeps a file of nothing but keys
	// from holding up the TOML decoder.
	maxKeys = 3000
)

// stepHeading matches the line [[step]]. It allows [[steps]] and capitals too, so that a
// lesson with that typo gets a lesson's error message, and not a level's.
var stepHeading = regexp.MustCompile(`(?mi)^\s*\[\[\s*steps?\s*\]\]`)

// Is reports whether a file is meant as a lesson, and not as a level.
func Is(data []byte) bool {
	text, _ := levels.ReadText(bytes.NewReader(data), maxFileSize) // what is not text is no lesson
	return stepHeading.MatchString(text)
}

// Read reads a lesson's file and checks it. Errors begin with the file's name.
func Read(fileName string, r io.Reader) (*Lesson, error) {
	lesson, err := read(r)
	if err != nil {
		return nil, words.InFile(fileName, err)
	}
	return lesson, nil
}

func read(r io.Reader) (*Lesson, error) {
	text, err := levels.ReadText(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	lesson, err := decode(text)
	if err != nil {
		return nil, err
	}
	return lesson, lesson.check()
}

// decode turns a file's text into a lesson, without checking that it can be played.
func decode(text string) (*Lesson, error) {
	if hasTooManyKeys(text) {
		return nil, fmt.Errorf("the file has more than %d keys", maxKeys)
	}
	// Text copied from a web page has no-break spaces, which TOML does not allow.
	text = strings.ReplaceAll(text, "\u00a0", " ")

	lesson := &Lesson{Text: text}
	decoder := toml.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(lesson); err != nil {
		return nil, levels.ExplainTOML(err, allowedKeys)
	}
	lesson.Title = words.OneLine(lesson.Title)
	lesson.About = words.OneLine(lesson.About)
	return lesson, nil
}

// stringOrComment matches each of TOML's four kinds of string, and a comment. One that is
// never closed goes on as far as it could.
var stringOrComment = regexp.MustCompile(strings.Join([]string{
	`(?s:'''.*?(?:'{3,5}|\z))`,
	`(?s:"""(?:\\.|.)*?(?:"{3,5}|\z))`,
	`'[^'\n]*'?`,
	`"(?:\\.|[^"\\\n])*"?`,
	`#.*`,
}, "|"))

func hasTooManyKeys(text string) bool {
	// Every key has an = or, if it heads a table, a [.
	mayHaveTooMany := func(text string) bool { return strings.Count(text, "=")+strings.Count(text, "[") > maxKeys }
	// Those in strings do not count, and a file of rules under [levels] has thousands.
	return mayHaveTooMany(text) && mayHaveTooMany(stringOrComment.ReplaceAllString(text, ""))
}

// allowedKeys supplies the error message for an unknown key with what could have been
// written instead. Given the path ["step", "guess", "form"], it returns the phrase "a
// guess's keys", and a list of those keys.
func allowedKeys(path []string) (table, keys string) {
	switch {
	case len(path) < 2:
		return "a lesson's keys", levels.KeysOf[Lesson]()
	case len(path) == 2:
		return "a step's keys", levels.KeysOf[Step]()
	case path[1] == "choices":
		return "a choice's keys", levels.KeysOf[Choice]()
	case path[1] == "guess":
		return "a guess's keys", levels.KeysOf[Guess]()
	default: // "dials", the only other table in a step whose keys are fixed
		return "a dial's keys", levels.KeysOf[Dial]()
	}
}
