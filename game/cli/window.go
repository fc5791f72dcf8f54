//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
)

// windowCmd is `game` with no command, which opens the window.
type windowCmd struct {
	Level   string   `arg:"" optional:"" help:"A built-in name, a file, a lesson, or a shared link in quotes."`
	Mode    string   `enum:",play,watch,race,edit,learn,puzzles,arcade" default:"" placeholder:"MODE" help:"play, watch, race, edit, learn, puzzles or arcade."`
	Site    string   `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"Where your browser build is, for the links that Share makes."`
	Present bool     `help:"Open in large type, for a projector: in Watch and paused, unless --mode is play."`
	Lang    string   `placeholder:"TAG" help:"The window's language, such as es or pt-BR. Left out, it is the one last chosen, or else the system's."`
	Trace   fileName `placeholder:"FILE" help:"Replay the run in a log of updates, as ${program} check reads it. LEVEL may be left out."`
	worldFlags
	botFlags
}

func (c *windowCmd) Run() error {
	language, err := c.language()
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	options.Language = language
	ctx, stopCatchingSignals := untilInterrupted()
	defer stopCatchingSignals()
	err = game.Run(ctx, withProgram(options), c.Site)
	if err == nil || ebiten.Monitor() != nil {
		return err
	}
	instead := fmt.Sprintf("use `%s train %s` here, or `go run ./web` for the browser build", commandName(), levels.First())
	if c.Trace != "" {
		instead = fmt.Sprintf("`%s check [LEVEL] FILE --picture run.gif` writes a film instead", commandName())
	}
	return fmt.Errorf("there is no display to open a window on; %s (%w)", instead, err)
}

// language returns the tag of the language that --lang asks for, or "" if it is not given.
func (c *windowCmd) language() (string, error) {
	if c.Lang == "" {
		return "", nil
	}
	tag, err := languages.Match(c.Lang)
	if err != nil {
		return "", fmt.Errorf("--lang: %w", err)
	}
	return tag, nil
}

// options turns the command line into what the window opens on.
func (c *windowCmd) options() (game.Options, error) {
	if c.Trace != "" {
		return c.openReplay()
	}
	options, err := c.openSubject()
	if err != nil {
		return game.Options{}, err
	}
	if err := c.checkSubject(options); err != nil {
		return game.Options{}, err
	}

	bringsOwnMode := options.Link != "" || options.Lesson != nil || options.Puzzle != nil
	options.Seed = c.Seed
	options.Present = c.Present
	if c.Mode != "" {
		options.Mode = c.Mode
	} else if c.Present && !bringsOwnMode {
		options.Mode = "watch"
	}
	return options, nil
}

// openSubject opens the subject, which is whatever the command line names: a puzzle, a lesson,
// a shared link, a bot or a level. If it names nothing, the options are empty, and the window
// opens where it was left.
func (c *windowCmd) openSubject() (game.Options, error) {
	content := readSmallFile(c.Level)
	isLink := link.Is(c.Level)
	isName := c.Level != "" && !isLink
	levelName := cmp.Or(c.Level, levels.First())     // flags may describe a bot, and name no level
	describesBot := c.Untuned || !c.recipe().Empty() // the recipe is the flags' agent and settings
	changesRules := c.anyGiven()

	var options game.Options
	var err error
	switch {
	case puzzle.Is(content):
		options.Puzzle, err = puzzle.Read(c.Level, bytes.NewReader(content))
	case c.Mode == "puzzles" && isName:
		return openBuiltinPuzzle(c.Level)
	case c.Mode == "arcade" && isName:
		return openChallenge(c.Level)
	case course.Is(content):
		options.Lesson, err = course.Read(c.Level, bytes.NewReader(content))
	case c.Mode == "learn" && isName:
		return openBuiltinLesson(c.Level)
	case isLink:
		options.Link = c.Level
		_, err = link.Parse(c.Level) // so that a broken link is reported here, in the terminal
	case c.Load != "":
		options.Run, err = c.start(c.Level, c.worldFlags)
		options.Mode = "watch"
		options.Paused = c.Mode == "" // to show the table as it was loaded
	case describesBot || changesRules:
		options.Run, err = c.start(levelName, c.worldFlags)
	case c.Level != "" || c.Seed != nil:
		options.Level, err = c.openLevelOrDraft(levelName, content)
	}
	return options, err
}

// openBuiltinPuzzle opens a puzzle by its name. Those that are solved by changing a bot's
// settings, such as γ, are written as lessons, so the name may be a lesson's.
func openBuiltinPuzzle(name string) (game.Options, error) {
	options := game.Options{Puzzle: puzzle.Named(name), Lesson: course.Named(name)}
	if options.Puzzle == nil && options.Lesson == nil {
		example := puzzle.All()[0].ID
		return game.Options{}, fmt.Errorf("%.80q is no puzzle; give a puzzle's file or its name, such as %s", name, example)
	}
	return options, nil
}

// openChallenge opens one of the Arcade's by its name.
func openChallenge(name string) (game.Options, error) {
	challenge := arcade.Find(name)
	if challenge != nil {
		return game.Options{Challenge: challenge}, nil
	}
	var names []string
	for _, known := range arcade.All() {
		names = append(names, known.ID)
	}
	return game.Options{}, fmt.Errorf("%.80q is no challenge; leave it out, or give one of %s", name, strings.Join(names, ", "))
}

func openBuiltinLesson(name string) (game.Options, error) {
	lesson := course.Named(name)
	if lesson == nil {
		return game.Options{}, fmt.Errorf("%.80q is no lesson; give a lesson's file, or one of %s", name, course.IDs())
	}
	return game.Options{Lesson: lesson}, nil
}

// openLevelOrDraft opens a level. It also takes a draft: a level that cannot be won yet,
// which the window opens in its editor. The content is that of the file, if it is one.
func (c *windowCmd) openLevelOrDraft(name string, content []byte) (*levels.Level, error) {
	level, levelErr := c.open(name)
	if levelErr == nil {
		return &level, nil
	}
	var noLegend levels.Spelling // a draft is read in our own characters, whatever --legend says
	draft, err := noLegend.ReadDraft(name, bytes.NewReader(content))
	if err != nil {
		return nil, levelErr // it is no draft either, and the first error says more
	}
	return &draft, nil
}

// checkSubject refuses a level that is too large for the window, and a --legend or --senses that
// would be ignored, as a puzzle, a lesson, a challenge or a link has a whole level inside it.
func (c *windowCmd) checkSubject(options game.Options) error {
	switch {
	case options.Puzzle != nil:
		return c.refuseLegendAndSenses("a puzzle")
	case options.Lesson != nil:
		return c.refuseLegendAndSenses("a lesson")
	case options.Challenge != nil:
		return c.refuseLegendAndSenses("a challenge")
	case options.Link != "":
		return c.refuseLegendAndSenses("a link")
	case options.Run != nil:
		return workspace.CheckSize(options.Run.Level)
	case options.Level != nil:
		return workspace.CheckSize(*options.Level)
	default:
		return nil
	}
}

// readSmallFile returns the content of a file that is small enough to be a lesson or a
// level. For any other name it returns nil, and leaves the error to whatever opens it next.
func readSmallFile(name string) []byte {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > levels.MaxFileSize {
		return nil
	}
	content, err := os.ReadFile(name)
	if err != nil {
		return nil
	}
	return content
}
