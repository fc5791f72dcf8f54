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

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

const description = "Q-Maze: play a maze or a frozen lake, and watch a bot learn it. " +
	"LEVEL is a built-in name, a .toml level, a bare map or any finite game as a file of rules."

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
		return fmt.Errorf("%w (see game --help)", err)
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
		kong.Name("game"),
		kong.Description(description),
		kong.Vars{
			"version": "Q-Maze " + cmp.Or(version, moduleVersion()),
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
