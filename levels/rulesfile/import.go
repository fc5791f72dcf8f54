package rulesfile

import (
	"errors"
	"regexp"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// People have finite games in three other forms than our own file of rules:
//
//   - a bare P: Gymnasium's table of transitions by itself, as JSON or a pickle (import_p.go);
//   - a CSV with a line for each outcome (import_csv.go);
//   - arrays P and R, as pymdptoolbox has them (import_arrays.go).
//
// Each is read into a listing of outcomes, which listing.go makes into rules.

// ErrNoGame is for a file that has none of those forms.
var ErrNoGame = errors.New("it holds no game")

// Assumed is what was taken for the things that a game's file does not state.
type Assumed struct {
	// Start is the name or number of the state that every game begins in.
	Start string
	// StepLimit is 0 if the user has since stated one.
	StepLimit int
	// EndingsStated is whether the file says which moves end a game.
	EndingsStated bool
	// Endings counts the states that were taken to end a game, if the file does not say.
	Endings int
}

// Sentences tells the file's owner what was taken.
func (a Assumed) Sentences() string {
	sentences := []string{say.Text("It states no start, so games begin in state %s.", a.Start)}
	if a.StepLimit > 0 {
		sentences = append(sentences, say.Text("It states no limit, so a game has at most %d moves.", a.StepLimit))
	}
	switch {
	case a.EndingsStated:
	case a.Endings == 0:
		sentences = append(sentences, say.Text("It states no endings, so no move ends a game."))
	default:
		sentences = append(sentences, say.Plural(a.Endings,
			"It states no endings, so a game ends in the %d state that has no way out and pays nothing.",
			"It states no endings, so a game ends in the %d states that have no way out and pay nothing."))
	}
	return say.Join(sentences...)
}

// Foreign is a game in one of the three forms, which has been recognised but not yet checked.
type Foreign struct {
	// list reads its outcomes.
	list func() (*listing, error)
}

// Rules returns the game's rules, and what was taken for those that its file does not state.
func (f Foreign) Rules() (world.Rules, Assumed, error) {
	listed, err := f.list()
	if err != nil {
		return world.Rules{}, Assumed{}, err
	}
	return listed.rules()
}

// FindInValue finds the game in a value of package pyvalue, or returns [ErrNoGame].
func FindInValue(value any) (Foreign, error) {
	value = pyvalue.Resolve(value)
	if arrays, ok := value.(pyvalue.Dict); ok && holdsArrays(arrays) {
		return Foreign{list: func() (*listing, error) { return listNamedArrays(arrays) }}, nil
	}
	if p, r, ok := findUnnamedArrays(value); ok {
		return Foreign{list: func() (*listing, error) { return listArrays(p, r) }}, nil
	}
	if isBareP(value) {
		return Foreign{list: func() (*listing, error) { return listBareP(value) }}, nil
	}
	return Foreign{}, ErrNoGame
}

// barePOpening matches the start of Gymnasium's P as json.dump writes it.
var barePOpening = regexp.MustCompile(`^\s*\{\s*"0"\s*:\s*\{\s*"0"\s*:\s*\[`)

// FindInText finds the game in JSON or CSV, or returns [ErrNoGame].
func FindInText(text string) (Foreign, error) {
	if IsCSV(text) {
		return Foreign{list: func() (*listing, error) { return listCSV(text) }}, nil
	}
	opensWithBracket := strings.IndexAny(strings.TrimSpace(text), "[{") == 0
	if !opensWithBracket {
		return Foreign{}, ErrNoGame
	}
	value, err := pyvalue.NewParser(text).Value()
	switch {
	case err == nil:
		return FindInValue(value)
	case barePOpening.MatchString(text): // json.dump leaves half a file when it meets a NumPy number
		return Foreign{list: func() (*listing, error) { return nil, err }}, nil
	default:
		return Foreign{}, ErrNoGame
	}
}
