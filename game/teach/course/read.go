package course

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The limits on a lesson.
const (
	maxFileSize = 1 << 20
	maxKeys     = 3000
	maxSteps    = 30
	maxWords    = 60
	maxChoices  = 3
	maxCells    = 6
	maxGuesses  = 200
	maxWalk     = 200
	maxDials    = 3
	maxStops    = 20
	maxGames    = 10_000
	maxStates   = 4096
)

// Is reports whether a file is a lesson, and not a level.
func Is(data []byte) bool {
	text, _ := levels.ReadText(bytes.NewReader(data), maxFileSize)
	return regexp.MustCompile(`(?mi)^\s*\[\[\s*steps?\s*\]\]`).MatchString(text)
}

// Read reads a lesson and checks it. Errors begin with the file's name.
func Read(fileName string, r io.Reader) (*Lesson, error) {
	text, err := levels.ReadText(r, maxFileSize)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	lesson, err := decode(text)
	if err == nil {
		err = lesson.check()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	return lesson, nil
}

func decode(text string) (*Lesson, error) {
	if strings.Count(text, "=")+strings.Count(text, "[") > maxKeys {
		return nil, fmt.Errorf("the file has more than %d keys", maxKeys)
	}
	l := &Lesson{Text: strings.ReplaceAll(text, "\u00a0", " ")}
	if err := toml.NewDecoder(strings.NewReader(l.Text)).DisallowUnknownFields().Decode(l); err != nil {
		return nil, levels.ExplainTOML(err, func(key []string) (where, keys string) {
			switch {
			case len(key) < 2:
				return "a lesson's keys", levels.KeysOf[Lesson]()
			case len(key) > 2 && key[1] == "choices":
				return "a choice's keys", levels.KeysOf[Choice]()
			case len(key) > 2 && key[1] == "guess":
				return "a guess's keys", levels.KeysOf[Guess]()
			case len(key) > 2:
				return "a dial's keys", levels.KeysOf[Dial]()
			default:
				return "a step's keys", levels.KeysOf[Step]()
			}
		})
	}
	l.Title, l.About = words.OneLine(l.Title), words.OneLine(l.About)
	return l, nil
}

func (l *Lesson) check() error {
	switch {
	case l.Title == "" || len([]rune(l.Title)) > levels.MaxName:
		return fmt.Errorf("a lesson needs a title of up to %d characters", levels.MaxName)
	case len(l.Steps) == 0 || len(l.Steps) > maxSteps:
		return fmt.Errorf("a lesson has from 1 to %d of [[step]], and this has %d", maxSteps, len(l.Steps))
	case l.Leads != "" && !slices.Contains(levels.BuiltinNames(), l.Leads):
		return fmt.Errorf("leads is %.30q; it must name a built-in level, such as bandit", l.Leads)
	case l.Steps[0].Level == "":
		return errors.New("step 1: the first step needs a level")
	}
	var s setup
	for i, step := range l.Steps {
		var err error
		s, err = s.enter(l, step)
		if err == nil {
			err = cmp.Or(step.checkTask(), step.checkPrediction(), step.checkWords(i), s.checkAgainst(step))
		}
		if err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return nil
}

func (s Step) checkTask() error {
	shows := []string{Dark, Fog, Map, States, Values, Worth, Arrows}
	for _, show := range []string{s.Show, s.ShowAfter} {
		if show != "" && !slices.Contains(shows, show) {
			return fmt.Errorf("it cannot show %.20q; choose from %s", show, strings.Join(shows, ", "))
		}
	}
	hasDials := len(s.Dials) > 0
	switch {
	case s.Say == "" || s.Hint == "" || s.Then == "":
		return errors.New("a step needs say, hint and then")
	case s.Train < 0 || s.Train > maxGames:
		return fmt.Errorf("train is %d; it must be from 0 to %d", s.Train, maxGames)
	case len(s.Dials) > maxDials:
		return fmt.Errorf("a step has up to %d dials", maxDials)
	case s.Notes && s.Until == "":
		return errors.New("notes needs until")
	case one(s.Until != "")+one(s.Sum != "")+one(s.Walk != "")+one(s.Train > 0 || hasDials) > 1:
		return errors.New("a step has one task: until, sum, walk, or train and dials")
	case len(s.Walk) > maxWalk || strings.Trim(s.Walk, world.DirectionLetters) != "":
		return fmt.Errorf("a walk is up to %d of the letters %s", maxWalk, world.DirectionLetters)
	case s.Build != "" && (s.Train == 0 || s.Goal == "" || hasDials):
		return errors.New("build needs train and a goal, and no dials")
	case s.Build == "" && hasDials != (s.Goal != "") || hasDials != (len(s.Answer) > 0) || (hasDials || s.Sum != "") != (s.Retry != ""):
		return errors.New("dials need a goal, an answer and a retry, and a sum needs a retry")
	}
	return nil
}

func (s Step) checkPrediction() error {
	switch g := s.Guess; {
	case len(s.Choices) == 1 || len(s.Choices) > maxChoices && !s.OnBoard() || len(s.Choices) > maxCells:
		return fmt.Errorf("a step has no choices or from 2 to %d, or %d if they are cells", maxChoices, maxCells)
	case s.Asks() && (s.Retry != "" || s.Build != "") || len(s.Choices) > 0 && g != nil:
		return errors.New("choices or a guess cannot go with each other, or with dials, a sum or build")
	case slices.ContainsFunc(s.Choices, func(c Choice) bool { return c.Say == "" || c.When == "" || c.Reply == "" || c.At != nil != s.OnBoard() }):
		return errors.New("a choice needs say, when and reply, and all or none have at")
	case g != nil && !(g.By > 0 && g.To-g.From >= g.By && g.To-g.From <= maxGuesses*g.By && !math.IsInf(g.By, 0)):
		return fmt.Errorf("a guess goes from a number to a higher one, by up to %d equal steps", maxGuesses)
	}
	return nil
}

func (s Step) checkWords(index int) error {
	for _, text := range append(s.opening(), s.closing()...) {
		if count := len(strings.Fields(text)); count > maxWords || len(text) > 10*maxWords {
			return fmt.Errorf("%.20q… is too long; the limit is %d words", text, maxWords)
		}
	}
	for _, text := range append(s.tests(), s.Until) {
		if _, err := parseCondition(text); err != nil {
			return err
		}
	}
	for _, name := range slices.Concat(s.openingFacts(), s.closingFacts()) {
		plain, earlier := strings.CutPrefix(name, before)
		if f, known := factNamed(plain); known && f.crowd && !f.slow && !earlier && (!s.mayShowCrowd() || slices.Contains(s.openingFacts(), name)) {
			return fmt.Errorf("%s is known only after a step has begun new bots and watched them", name)
		} else if !known {
			return fmt.Errorf("there is no fact %.30q; choose from %s", name, strings.Join(slices.Sorted(maps.Keys(facts)), ", "))
		} else if earlier && index == 0 {
			return fmt.Errorf("%s needs a step before it", name)
		}
	}
	for _, name := range factsOf(s.Until) {
		if f, _ := factNamed(name); f.slow {
			return fmt.Errorf("until is asked after every move, and %s takes too long to work out", name)
		}
	}
	return nil
}

// opening and closing are what is said before and after the task.
func (s Step) opening() []string {
	texts := []string{s.Say, s.Hint, s.Label}
	for _, c := range s.Choices {
		texts = append(texts, c.Say)
	}
	return texts
}

func (s Step) closing() []string {
	texts := []string{s.Then, s.Retry}
	for _, c := range s.Choices {
		texts = append(texts, c.Reply)
	}
	return texts
}

// tests are the conditions that are asked once the task is done.
func (s Step) tests() []string {
	tests := []string{s.Goal, s.Claim}
	for _, c := range s.Choices {
		tests = append(tests, c.When)
	}
	return tests
}

func (s Step) openingFacts() []string { return blanksIn(s.opening()) }

func (s Step) closingFacts() []string {
	names := append(blanksIn(s.closing()), factsOf(append(s.tests(), s.Until)...)...)
	if s.Guess != nil {
		names = append(names, cmp.Or(s.Guess.Fact, "with no name"))
	}
	return slices.DeleteFunc(append(names, s.Sum, s.Number), func(name string) bool { return name == "" })
}
