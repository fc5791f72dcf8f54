package puzzle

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

// maxFileSize is far more than the largest map and the longest words need.
const maxFileSize = 64 << 10

// puzzleKey matches a line that begins a table or a key which only puzzles have.
var puzzleKey = regexp.MustCompile(`(?m)^\s*(\[\s*pieces\s*\]|(pieces|games)\s*=)`)

// Is reports whether a file is meant as a puzzle, and not as a level or a lesson.
func Is(data []byte) bool {
	text, _ := levels.ReadText(bytes.NewReader(data), levels.MaxFileSize) // what is not text is no puzzle
	return puzzleKey.MatchString(withPlainSpaces(text))
}

// Read reads a puzzle's file and checks it. Errors begin with the file's name.
func Read(fileName string, r io.Reader) (*Puzzle, error) {
	p, err := read(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	return p, nil
}

func read(r io.Reader) (*Puzzle, error) {
	text, err := levels.ReadText(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	p, err := decode(text)
	if err != nil {
		return nil, err
	}
	return p, p.check()
}

// withPlainSpaces replaces the no-break spaces that text copied from a web page has,
// and that TOML does not allow.
func withPlainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

// decode turns a file's text into a puzzle, without checking that it can be played.
func decode(text string) (*Puzzle, error) {
	p := &Puzzle{}
	decoder := toml.NewDecoder(strings.NewReader(withPlainSpaces(text)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(p); err != nil {
		return nil, levels.ExplainTOML(err, keysBeside)
	}
	p.Nudge = words.OneLine(p.Nudge)
	p.Closing = words.OneLine(p.Closing)

	level, err := levels.Read("Puzzle.toml", strings.NewReader(p.LevelText))
	if err != nil {
		return nil, err
	}
	p.Level = level
	return p, nil
}

// keysBeside helps to report an unknown key, which is given as a path such as
// ["dial", "steps"]. It names the table that the key is in, and lists the keys allowed there.
func keysBeside(path []string) (table, keys string) {
	if len(path) > 1 {
		switch path[0] {
		case "pieces":
			return "the keys of pieces", levels.KeysOf[Stock]()
		case "dial":
			return "the keys of dial", levels.KeysOf[Dial]()
		case "others":
			return "the keys of others", levels.KeysOf[SecondSide]()
		case "answer":
			return "the keys of answer", levels.KeysOf[Placing]()
		}
	}
	return "a puzzle's keys", levels.KeysOf[Puzzle]()
}

// Draft makes a level into a puzzle, which has no Answer until its author solves it.
// The level loses its recipe and its fog, and its step limit is cut to a puzzle's.
func Draft(level levels.Level, episodes int, stock Stock, dial *Dial) (*Puzzle, error) {
	level.Bot = levels.Recipe{}
	level.Fog = false
	level.MaxSteps = min(level.StepLimit(), maxStepLimit)
	p := &Puzzle{
		Episodes:  episodes,
		LevelText: level.Text(),
		Stock:     stock,
		Dial:      dial,
		Level:     level,
	}
	return p, p.check()
}

// Text returns the puzzle's file.
func (p *Puzzle) Text() string {
	text, err := toml.Marshal(p)
	if err != nil {
		panic(err) // a puzzle has only numbers and text, which can always be written
	}
	return string(text)
}
