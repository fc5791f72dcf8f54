package coach

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Advice explains why a bot plays badly and, where the coach has one, describes a fix. The
// window makes the fix with Apply, and the terminal prints it with TerminalText.
// The zero Advice says that nothing is wrong.
type Advice struct {
	Trouble Trouble
	// Line explains the trouble to the player.
	Line string
	// Fix is the label of the button that makes the fix, if the advice HasFix.
	Fix string

	// Recipe holds the agent, settings and number of episodes that the fix changes.
	Recipe levels.Recipe
	// NewTable is whether training has to start again from nothing.
	NewTable bool
	// FullRunEpisodes, if above 0, asks for training until the run stops by itself. It is
	// an estimate of the episodes that this takes, because the terminal needs a
	// number with which to override an earlier --episodes.
	FullRunEpisodes int

	// MaxSteps is the level's new step limit, or nil to leave it.
	MaxSteps *int
	// Rewards are the level's new rewards, or nil to leave them.
	Rewards *world.Rewards
	// Legend redefines the letters that the level adds to the standard tiles, or is nil to leave
	// them.
	Legend world.Legend
	// fileEdit tells how to write Rewards and Legend into the level's file, as no
	// flag can change them.
	fileEdit string
}

// settingsAdvice returns advice whose fix is to change some settings of the running bot.
func settingsAdvice(trouble Trouble, line, fix string, values levels.Values) Advice {
	return Advice{Trouble: trouble, Line: line, Fix: fix, Recipe: levels.Recipe{Values: values}}
}

// gammaAdvice returns advice whose fix is to change γ.
func gammaAdvice(trouble Trouble, line string, gamma float64) Advice {
	return settingsAdvice(trouble, line, say.Text("Set γ to %s", words.Number(gamma)), levels.Values{"gamma": gamma})
}

// HasFix reports whether Apply would change anything.
func (a Advice) HasFix() bool {
	changesBot := a.Recipe.Agent != "" || len(a.Recipe.Values) > 0 || a.NewTable
	changesLength := a.Recipe.Episodes != nil || a.FullRunEpisodes > 0
	changesLevel := a.MaxSteps != nil || a.Rewards != nil || a.Legend != nil
	return changesBot || changesLength || changesLevel
}

// FixedLevel returns a copy of a level with the fix made.
func (a Advice) FixedLevel(level levels.Level) levels.Level {
	if a.MaxSteps != nil {
		level.MaxSteps = *a.MaxSteps
	}
	if a.Rewards != nil {
		level.Rewards = *a.Rewards
	}
	if a.Legend != nil {
		level.Legend = a.Legend
	}
	return level
}

// Apply makes the fix. It returns the same run, or a new one where the fix
// needs a new table.
func (a Advice) Apply(run *training.Run) (*training.Run, error) {
	level := a.FixedLevel(run.Level)
	if err := level.Check(); err != nil {
		return nil, err
	}
	plan := run.Plan().With(a.Recipe)
	if a.FullRunEpisodes > 0 {
		plan.Episodes = 0 // the run chooses its own length
	}

	// Another γ has other values to learn. An α that has been falling is by now too
	// small to learn them, so that bot starts again too.
	gammaChanges := plan.Settings.Gamma != run.Mind.Settings.Gamma
	// An AlphaHold above 0 makes α decay. An agent that averages counts has no α.
	alphaFalls := plan.Settings.AlphaHold > 0 && !run.Kind.AveragesCounts
	if a.NewTable || (gammaChanges && alphaFalls) {
		return training.New(level, plan, run.Seed)
	}

	run.SetLevel(level)
	err := run.Tune(plan)
	if _, changesEpsilon := a.Recipe.Values["epsilon"]; changesEpsilon {
		run.Mind.RestartEpsilon() // Tune leaves a decayed ε as it is if the setting is the same as before
	}
	return run, err
}

// Flags returns the fix as flags to add to the command that made the run. It
// leaves out a change of rewards, for which there are no flags.
func (a Advice) Flags() []string {
	var flags []string
	if a.Recipe.Agent != "" {
		flags = append(flags, "--agent", a.Recipe.Agent)
	}
	for _, parameter := range learner.Parameters() {
		if value, stated := a.Recipe.Values[parameter.Name]; stated {
			flag := "--" + strings.ReplaceAll(parameter.Name, "_", "-")
			flags = append(flags, flag, strconv.FormatFloat(value, 'f', -1, 64))
		}
	}
	if a.Recipe.Episodes != nil {
		flags = append(flags, "--episodes", strconv.Itoa(*a.Recipe.Episodes))
	}
	if a.FullRunEpisodes > 0 {
		flags = append(flags, "--until-converged", "--episodes", strconv.Itoa(a.FullRunEpisodes))
	}
	if a.MaxSteps != nil {
		flags = append(flags, "--max-steps", strconv.Itoa(*a.MaxSteps))
	}
	return flags
}

// TerminalText returns Line, followed by the flags or the edit that make the fix.
func (a Advice) TerminalText() string {
	switch {
	case !a.HasFix():
		return a.Line
	case a.fileEdit != "":
		return fmt.Sprintf("%s Try %s in the level's file.", a.Line, a.fileEdit)
	default:
		return fmt.Sprintf("%s Try %s.", a.Line, strings.Join(a.Flags(), " "))
	}
}
