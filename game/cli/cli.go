//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// commandName is what help and messages call the program.
func commandName() string { return cmp.Or(running.Name, "game") }

// description is the sentence or two at the top of --help.
func description() string {
	const aboutLevels = "LEVEL is a built-in name, a .toml level, a bare map or any finite game as a file of rules."
	var brought []string
	if running.World != nil {
		brought = append(brought, "the level "+running.World.Name)
	}
	for _, kind := range running.Agents {
		brought = append(brought, "the agent "+kind.Name)
	}
	if len(brought) == 0 {
		return "Q-Maze: play a maze or a frozen lake, and watch a bot learn it. " + aboutLevels
	}
	return fmt.Sprintf("%s is Q-Maze with %s. %s", running.Name, strings.Join(brought, " and "), aboutLevels)
}

// withoutPauses is the nil Pause, which lets a long computation run straight through. The window
// passes one that stops to draw a frame, but a command has no frames to draw.
var withoutPauses exact.Pause

// commands is the whole command line. The library kong reads it from the tags of this
// struct and of the commands' own, fills in the chosen command, and calls its Run method.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window   windowCmd   `cmd:"" default:"withargs" help:"Open the game. This is the default command."`
	Train    trainCmd    `cmd:"" help:"Train a bot, and score it."`
	Solve    solveCmd    `cmd:"" help:"Print the true values, and how perfect play does."`
	Check    checkCmd    `cmd:"" help:"Score your own Q-tables and name their bugs, or replay a trace of updates."`
	Compare  compareCmd  `cmd:"" help:"Compare agents, settings or senses over many seeds."`
	Generate generateCmd `cmd:"" help:"Print a random map that can be won."`
	Levels   levelsCmd   `cmd:"" help:"List the built-in levels, or describe one."`
	Rules    rulesCmd    `cmd:"" help:"Print a level's rules as JSON, for the Python package."`
}

// Main runs the command that the program was started with, and then exits. The
// version is what --version prints; if it is empty, the module's own is used.
func Main(version string) {
	signal.Ignore(brokenPipe) // otherwise a closed pipe would end the program before it has saved
	err := runCommand(os.Args[1:], version)
	exit(err)
}

func runCommand(args []string, version string) error {
	parser, err := newParser(version)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see %s --help)", err, commandName())
	}
	return command.Run()
}

func newParser(version string) (*kong.Kong, error) {
	var c commands
	// The flags for α, γ and so on are made at run time. Compare takes a list for each.
	c.Window.Settings = newParameterFlags[*float64]()
	c.Train.Settings = newParameterFlags[*float64]()
	c.Compare.Settings = newParameterFlags[numberList]()
	return kong.New(&c,
		kong.Name(commandName()),
		kong.Description(description()),
		kong.Vars{
			"version": cmp.Or(running.Name, "Q-Maze") + " " + cmp.Or(version, moduleVersion()),
			"program": commandName(),
			"agents":  learner.KindNames(),
		},
		kong.Writers(stdout, os.Stderr),
		kong.Exit(func(int) { exit(nil) }), // called after --help and --version
		kong.KindMapper(reflect.Int, kong.MapperFunc(decodeInt)),
		kong.KindMapper(reflect.Uint64, kong.MapperFunc(decodeUint)),
		kong.WithHyphenPrefixedParameters(true), // so that --initial -1 works
	)
}

func moduleVersion() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "(unknown)"
	}
	return info.Main.Version
}

// errAlreadyPrinted is returned by a command that has failed, and has said why itself.
var errAlreadyPrinted = errors.New("the error has been printed already")

// stopping is held by the goroutine that ends the program, as several may meet one mistake.
var stopping sync.Mutex

// stopProgram prints a mistake in a user's program, and ends it. Any goroutine may call it.
func stopProgram(err error) {
	stopping.Lock()
	printError(err)
	os.Exit(1)
}

// exit flushes standard output, prints any error, and ends the program.
func exit(err error) {
	flushErr := stdout.Flush()
	if err != nil && !errors.Is(err, errAlreadyPrinted) {
		printError(err)
	}
	if flushErr != nil {
		printError(cannotWrite("to standard output", flushErr))
	}
	if err != nil || flushErr != nil {
		os.Exit(1)
	}
	os.Exit(0)
}
