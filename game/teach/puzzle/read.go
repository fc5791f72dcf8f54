package puzzle

import (
	"bytes"
	"io"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// This file reads and writes a puzzle's file, which is TOML. The comments in this sample
// name the type that each table is read into:
//
//	games = 100                                   # episodes of training
//	pieces = { scolding = 1 }                     # Stock: what the player may place
//	dial = { name = "gamma", stops = [0.5, 0.9] } # Dial: a setting that the player may change
//	others = { gamma = 0.5, home = "G" }          # SecondSide: half of the bots get this γ and goal
//	level = '''
//	map = "S....G"
//	'''
//	[answer]                                      # Placing: the author's solution
//	pieces = [{ kind = "scolding", at = [0, 1] }]
//
// dial, others and answer may be left out. docs/reference/puzzles.md has every key.

// maxFileSize is the most bytes in a puzzle's file. It is far more than a real one needs,
// with its small map and its few sentences of hints.
const maxFileSize = 64 << 10

// puzzleKey matches a line that begins a table or a key which only puzzles have.
var puzzleKey = regexp.MustCompile(`(?m)^\s*(\[\s*pieces\s*\]|(pieces|games)\s*=)`)

// Is reports whether a file is meant as a puzzle, and not as a level or a lesson.
func Is(data []byte) bool {
	// This reads up to a level's size limit, which is the larger. An oversized puzzle is then
	// still recognised, and Read says that it is too large. An error leaves no text to match.
	text, _ := levels.ReadText(bytes.NewReader(data), levels.MaxFileSize)
	return puzzleKey.MatchString(withPlainSpaces(text))
}

// Read reads a puzzle's file and checks it. Errors begin with the file's name.
func Read(fileName string, r io.Reader) (*Puzzle, error) {
	p, err := read(r)
	if err != nil {
		return nil, words.InFile(fileName, err)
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
		return nil, levels.ExplainTOML(err, allowedKeys)
	}
	p.Nudge = words.OneLine(p.Nudge)
	p.Closing = words.OneLine(p.Closing)

	// The level has no file of its own, but its reader needs a file's name. The ending says
	// that the text is TOML, and the rest names a level that does not name itself.
	const levelFileName = "Puzzle.toml"
	level, err := levels.Read(levelFileName, strings.NewReader(p.LevelText))
	if err != nil {
		return nil, err
	}
	p.Level = level
	return p, nil
}

// allowedKeys supplies the error message for an unknown key with what could have been
// written instead. Given the path ["dial", "steps"], it returns the phrase "the keys of
// dial", and a list of those keys.
func allowedKeys(path []string) (table, keys string) {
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
// The level loses its own training settings (Bot) and the fog that hides its map, and its
// step limit is cut to the most that a puzzle allows. The dial may be nil.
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
