//go:build !js

package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is the flag --senses, and the list of what it may name. In a world with senses, such as
// the snake's, a state is the tuple of those that are picked.

// senseChoices has the senses that were picked each time that --senses was given.
type senseChoices []world.Picks

// Decode is called by kong each time that the flag is given.
func (s *senseChoices) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("list", &text); err != nil {
		return err
	}
	if strings.HasPrefix(text, "-") { // which is the next flag
		return fmt.Errorf("it needs a list such as angle:6,spin:6, and got %.40q", text)
	}
	picks, err := world.ParsePicks(text)
	if keyErr, ok := errors.AsType[*world.KeyError](err); ok {
		return errors.New("it " + keyErr.Cause) // kong puts the flag's name before it
	}
	*s = append(*s, picks)
	return err
}

// applyTo returns the level with the senses that the flag picks, if it is given.
func (s senseChoices) applyTo(level levels.Level) (levels.Level, error) {
	switch len(s) {
	case 0:
		return level, nil
	case 1:
		return withSenses(level, s[0])
	default:
		return levels.Level{}, fmt.Errorf("--senses is given more than once; join one bot's senses with commas, or set several bots against each other with %s compare", commandName())
	}
}

// withSenses is [levels.Level.WithSenses], with errors that name the flag and not a file's key.
func withSenses(level levels.Level, picks world.Picks) (levels.Level, error) {
	level, err := level.WithSenses(picks)
	if keyErr, ok := errors.AsType[*world.KeyError](err); ok {
		return levels.Level{}, errors.New("--senses " + keyErr.Cause)
	}
	return level, err
}

// sensesInForce returns a level's senses as --senses takes them, with the bins of every range.
func sensesInForce(rules world.Rules) string {
	var picks world.Picks
	for _, sensor := range world.Describe(rules).Sensors() {
		pick := world.Pick{Name: sensor.Name}
		if sensor.IsRange() {
			pick.Bins = sensor.Values
		}
		picks = append(picks, pick)
	}
	return picks.String()
}

// printSensesAndOptions lists all that a world's bot could sense, and all that its level could vary.
// The lines are TOML's comments, so that they can stand above the level's file.
func printSensesAndOptions(level levels.Level) {
	const gap = 2
	table := tabwriter.NewWriter(stdout, 0, 0, gap, ' ', 0)
	fmt.Fprintln(table, "# Senses, for --senses or the key senses. NAME:N cuts a range into N equal bins.")
	for _, sense := range level.SenseList() {
		fmt.Fprintf(table, "#   %s\t%s\t%s\n", sense.Name, valuesOf(sense), sense.About)
	}
	fmt.Fprintf(table, "# A table has a row for each combination, and at most %s.\n", words.Count(world.MaxStates))
	if len(level.OptionList()) > 0 {
		fmt.Fprintln(table, "#\n# Options, for a table [options]:")
	}
	for _, option := range level.OptionList() {
		fmt.Fprintf(table, "#   %s = %v\tfrom %.7g to %.7g\t%s\n", option.Name, level.Option(option.Name), option.Min, option.Max, option.Title)
	}
	fmt.Fprintln(table)
	_ = table.Flush() // stdout remembers any error
}

// valuesOf says how many values a sense has, or what its range is.
func valuesOf(sense world.Sense) string {
	if sense.IsRange() {
		return fmt.Sprintf("%.6g to %.6g, in %d bins", sense.Low, sense.High, sense.Bins)
	}
	return english.Plural(sense.Size, "value")
}
