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

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window   windowCmd   `cmd:"" default:"withargs" help:"Open the game. This is the default command."`
	Train    trainCmd    `cmd:"" help:"Train a bot, and score it exactly."`
	Solve    solveCmd    `cmd:"" help:"Print the true values, and how perfect play does."`
	Check    checkCmd    `cmd:"" help:"Score your own Q-tables and name their bugs, or replay a trace of updates."`
	Compare  compareCmd  `cmd:"" help:"Compare agents or settings over many seeds."`
	Generate generateCmd `cmd:"" help:"Print a random map that can be won."`
	Levels   levelsCmd   `cmd:"" help:"List the built-in levels, or describe one."`
	Rules    rulesCmd    `cmd:"" help:"Print a level's rules as JSON, for the Python package."`
}

// Main runs the command that the program was started with, and then exits. The
// version is what --version prints; if it is empty, the module's own is used.
func Main(version string) {
	signal.Ignore(brokenPipe) // or a closed pipe would end the program before it has saved
	exit(run(os.Args[1:], version))
}

// errTold ends the program with a failure that has been printed already.
var errTold = errors.New("told")

func exit(err error) {
	unwritten := stdout.Flush()
	if err != nil && !errors.Is(err, errTold) {
		complain(err)
	}
	if unwritten != nil {
		complain(cannotWrite("to standard output", unwritten))
	}
	if err != nil || unwritten != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// complain prints one line, with nothing in it that could steer a terminal.
func complain(err error) { fmt.Fprintln(os.Stderr, "game:", words.OneLine(err.Error())) }

func newParser(version string) (*kong.Kong, error) {
	var c commands
	c.Window.Settings, c.Train.Settings, c.Compare.Settings = newParameterFlags[*float64](), newParameterFlags[*float64](), newParameterFlags[numbers]()
	return kong.New(&c,
		kong.Writers(stdout, os.Stderr), kong.Exit(func(int) { exit(nil) }), // after --help and --version
		kong.KindMapper(reflect.Int, kong.MapperFunc(decimal)), kong.KindMapper(reflect.Uint64, kong.MapperFunc(decimal)),
		kong.Name("game"),
		kong.Description("Q-Maze: play a maze or a frozen lake, and watch a bot learn it. LEVEL is a built-in name, a .toml level, a bare map or any finite game as a file of rules."),
		kong.Vars{"version": "Q-Maze " + cmp.Or(version, moduleVersion()), "agents": learner.KindNames()},
		kong.WithHyphenPrefixedParameters(true), // so that --initial -1 works
	)
}

func run(args []string, version string) error {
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

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
