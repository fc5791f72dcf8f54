package puzzle

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// The limits on a puzzle, within which a try takes a few seconds at most.
const (
	maxFileSize = 1 << 16
	maxSide     = 16
	maxStates   = 4096
	maxMoves    = 200
	maxWords    = 40
	maxStops    = 10
	// MaxGames is the most practice.
	MaxGames = 500
	// MaxPieces is the most of one kind.
	MaxPieces = 4
)

// Is reports whether a file is a puzzle, and not a level or a lesson.
func Is(data []byte) bool {
	text, _ := levels.ReadText(bytes.NewReader(data), levels.MaxFileSize)
	return regexp.MustCompile(`(?m)^\s*(\[\s*pieces\s*\]|(pieces|games)\s*=)`).MatchString(plainSpaces(text))
}

// Read reads a puzzle and checks it. Errors begin with the file's name.
func Read(fileName string, r io.Reader) (*Puzzle, error) {
	text, err := levels.ReadText(r, maxFileSize)
	var p *Puzzle
	if err == nil {
		p, err = decode(text)
	}
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	return p, nil
}

// plainSpaces undoes what copying from a web page does to them.
func plainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

func decode(text string) (p *Puzzle, err error) {
	p = &Puzzle{}
	if err = toml.NewDecoder(strings.NewReader(plainSpaces(text))).DisallowUnknownFields().Decode(p); err != nil {
		return nil, levels.ExplainTOML(err, func(key []string) (where, keys string) {
			tables := map[string]string{"pieces": levels.KeysOf[Stock](), "dial": levels.KeysOf[Dial](), "others": levels.KeysOf[Others](), "answer": levels.KeysOf[Placing]()}
			if len(key) > 1 && tables[key[0]] != "" {
				return "the keys of " + key[0], tables[key[0]]
			}
			return "a puzzle's keys", levels.KeysOf[Puzzle]()
		})
	}
	p.Nudge, p.Then = words.OneLine(p.Nudge), words.OneLine(p.Then)
	p.Level, err = levels.Read("Puzzle.toml", strings.NewReader(p.LevelText))
	return p, err
}

// Draft returns a puzzle on a level, which its author has yet to solve.
func Draft(level levels.Level, games int, stock Stock, dial *Dial) (*Puzzle, error) {
	level.Bot, level.Fog = levels.Recipe{}, false
	level.MaxSteps = min(level.StepLimit(), maxMoves)
	p := &Puzzle{Games: games, LevelText: level.Text(), Stock: stock, Dial: dial, Level: level}
	return p, p.check()
}

// Text returns the puzzle's file.
func (p *Puzzle) Text() string {
	text, err := toml.Marshal(p)
	if err != nil {
		panic(err) // it has only numbers and text
	}
	return string(text)
}

func (p *Puzzle) check() error {
	level := p.Level
	switch {
	case !grid.Editable(level.Rules) || level.Endless || level.Fog || !level.Has(world.Goal):
		return errors.New("a puzzle's level needs a map with no fog, and a goal G for the bots' home")
	case max(level.Rows, level.Cols) > maxSide || level.StepLimit() > maxMoves:
		return fmt.Errorf("a puzzle's level is at most %d×%d, with a max_steps of at most %d", maxSide, maxSide, maxMoves)
	case p.Games < 1 || p.Games > MaxGames:
		return fmt.Errorf("games must be from 1 to %d, not %d", MaxGames, p.Games)
	case max(len(strings.Fields(p.Nudge)), len(strings.Fields(p.Then))) > maxWords:
		return fmt.Errorf("nudge and then have at most %d words each", maxWords)
	case cmp.Or(level.Bot.NamedAgent(), "q") != "q":
		return errors.New("a puzzle's bots are Q-learners, so its level may name no other agent")
	}
	if err := cmp.Or(p.checkStock(), p.checkBots()); err != nil || p.Answer == nil {
		return err
	}
	if _, err := p.Place(*p.Answer); err != nil {
		return fmt.Errorf("answer: %w", err)
	}
	return nil
}

func (p *Puzzle) checkStock() error {
	for _, kind := range Kinds() {
		if n := *p.Stock.Of(kind); n < 0 || n > MaxPieces {
			return fmt.Errorf("pieces: %s must be from 0 to %d, not %d", kind, MaxPieces, n)
		}
	}
	switch states, _ := world.New(p.Level.OnMap(0)).Size(); {
	case p.Stock == Stock{} && p.Dial == nil:
		return errors.New("a puzzle needs at least one piece")
	case states<<p.Stock.Treat > maxStates:
		return fmt.Errorf("each treat, coin or key doubles the states, and a puzzle has at most %s", words.Count(maxStates))
	case p.Stock.Walk < 0 || p.Stock.Walk > p.Level.StepLimit():
		return errors.New("pieces: walk must be from 0 to the level's max_steps")
	case p.Stock.Walk > 0 && (p.Level.Slippery() || len(p.Level.Find(world.Start)) > 1):
		return errors.New("pieces: a walk needs firm ground and one start")
	default:
		return nil
	}
}

func (p *Puzzle) checkBots() error {
	if o := p.Others; o != nil {
		if len(o.Home) != 1 || !p.Level.Has(p.HomeOf(1)) || p.Level.Meaning(p.HomeOf(1)).Kind != world.KindGoal || !(o.Gamma >= 0 && o.Gamma <= 1) {
			return errors.New("others: home must be the letter of a goal on the map, and gamma from 0 to 1")
		}
	}
	if d := p.Dial; d != nil {
		if d.Name != "gamma" && d.Name != "epsilon" || len(d.Stops) < 2 || len(d.Stops) > maxStops || !slices.IsSorted(d.Stops) || len(slices.Compact(slices.Clone(d.Stops))) < len(d.Stops) || !(d.Stops[0] >= 0 && d.Stops[len(d.Stops)-1] <= 1) {
			return fmt.Errorf("dial: name must be gamma or epsilon, and stops from 2 to %d rising numbers from 0 to 1", maxStops)
		}
	}
	return p.Plan(Placing{}).Check()
}
