package cli

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/view/sketch"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/own"
)

// Program is the whole game, with a user's own world, agents, or both. docs/go.md is the tutorial.
type Program struct {
	// Name is what its help and its messages call it. Its store has that name too, and is no other
	// program's. It is of small letters, digits and hyphens.
	Name string
	// World, if not nil, is the first level.
	World *own.World
	// View, if not nil, draws the World. Otherwise that is shown as its table.
	View *sketch.View
	// Agents are listed among the bots. Each needs only a Name and Make.
	Agents []learner.Kind
}

// running is the user's program that this is. In Q-Maze itself it is the zero Program.
var running Program

// Main opens the window or, on a desktop, runs the command that the program was started with.
func (p Program) Main() {
	running = p
	if err := p.Install(stopProgram); err != nil {
		stopProgram(err)
	}
	Main("")
}

// programName matches a name that is fit for a folder on every system.
var programName = regexp.MustCompile(`^[a-z0-9-]{1,60}$`)

// Install adds all that the program brings to the game's lists. Main calls it, so only a test
// need do so. A mistake that shows only in the middle of a game is given to stop,
// which must not return.
func (p Program) Install(stop func(error)) error {
	if !programName.MatchString(p.Name) {
		return fmt.Errorf("the Program needs a Name of up to 60 small letters, digits and hyphens, unlike %q", p.Name)
	}
	if p.World != nil {
		if err := addWorld(*p.World, stop); err != nil {
			return err
		}
	}
	if p.View != nil {
		if err := p.addView(); err != nil {
			return err
		}
	}
	for _, kind := range p.Agents {
		if err := addAgent(kind, stop); err != nil {
			return err
		}
	}
	return nil
}

func addWorld(w own.World, stop func(error)) error {
	rules, err := w.Rules(stop)
	if err != nil {
		return err
	}
	level := levels.Level{Name: w.Heading(), Hint: w.Hint, Theme: levels.ThemeMaze, Rules: rules}
	level.Bot.Values = w.Settings
	if w.Episodes != 0 {
		level.Bot.Episodes = &w.Episodes
	}
	if err := levels.Add(level); err != nil {
		return fmt.Errorf("the world %q: %w", w.Name, err)
	}
	return nil
}

func (p Program) addView() error {
	if p.World == nil {
		return errors.New("the Program has a View, but no World for it to draw")
	}
	if err := p.View.Check(); err != nil {
		return err
	}
	views.Register(p.World.Name, p.View.New)
	return nil
}

// withProgram adds the program that is running to what the window opens on.
func withProgram(options game.Options) game.Options {
	options.Program = running.Name
	if running.World == nil && len(running.Agents) > 0 {
		options.Challenger = running.Agents[0].Name
	}
	return options
}
