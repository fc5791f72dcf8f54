//go:build !js

package cli

import (
	"bufio"
	"fmt"
	"os"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// stdout is standard output, buffered. It remembers its first error, which the Flush at
// the program's exit reports. So no other write needs checking: a failed one is never
// hidden, and never stops files from being saved.
var stdout = bufio.NewWriter(os.Stdout)

// printf prints to standard output.
func printf(format string, args ...any) { fmt.Fprintf(stdout, format, args...) }

// warnf prints one line to standard error, with nothing in it that could steer a terminal.
func warnf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	fmt.Fprintln(os.Stderr, commandName()+":", words.OneLine(message))
}

func printError(err error) { warnf("%v", err) }

// describe returns a level's name, size and step limit, in a line. A level with a map is a grid,
// whose success rate is the chance that a step goes where it was meant to.
func describe(level levels.Level) string {
	stepLimit := english.Plural(level.StepLimit(), "move")
	if !level.HasMap() {
		states, actions := world.Describe(level.Rules).Counts()
		name := level.Name
		if level.HasSenses() {
			name += ", sensing " + sensesInForce(level.Rules)
		}
		return fmt.Sprintf("%s: %s, %s, at most %s a game",
			name, english.Plural(states, "state"), english.Plural(actions, "action"), stepLimit)
	}
	return fmt.Sprintf("%s: %d×%d, success rate %s, at most %s a game",
		level.Name, level.Rows, level.Cols, words.Number(level.SuccessRate), stepLimit)
}

// printMapInForce says which map the figures are for, on a level whose map changes
// during a run. Map i+1 is the one that level.Changes[i] brings in.
func printMapInForce(level levels.Level, index int) {
	switch {
	case index > world.FirstMap:
		printf("This is the map from move %s on.\n\n", words.Count(level.Changes[index-1].AfterMoves))
	case level.MapCount() > 1:
		printf("This is the first map. It changes after %s.\n\n", english.Plural(level.Changes[0].AfterMoves, "move"))
	}
}
