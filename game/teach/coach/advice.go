package coach

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Trouble is something that keeps a bot from playing well.
type Trouble int

// The troubles: first the level's, then γ's, and then the bot's own.
const (
	Healthy Trouble = iota
	OutOfMoves
	FallingPays
	NeverFinishes
	NoLimit
	WrongGamma
	NoClock
	NoReplays
	NoReward
	GammaOne
	ShortMemory
	WrongAlpha
	WorsePath
	OwnExploring
	Loops
	NeedsPlanning
	Unfinished
	FallsShort
	OwnRule
	RanAway
)

// Advice is one plain line about a trouble, and its fix. The window's button and
// the terminal's flags both come from the same few fields.
type Advice struct {
	Trouble Trouble
	Line    string
	// Fix words the fix for a button. It is "" where there is none.
	Fix string

	// Recipe is the settings to state.
	Recipe levels.Recipe
	// NewTable is whether they need a new table.
	NewTable bool
	// FullRun, if above 0, asks for the default length in place of a stated one. It
	// is about that many games, for a command whose --episodes can only be restated.
	FullRun int
	// MaxSteps, Rewards and Legend are the level's new ones, or nil.
	MaxSteps *int
	Rewards  *world.Rewards
	Legend   world.Legend
	// edit words those last two as a change to the level's file.
	edit string
}

// Level returns a level with the fix made.
func (a Advice) Level(level levels.Level) levels.Level {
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
	level, plan := a.Level(run.Level), run.Plan().With(a.Recipe)
	if err := level.Check(); err != nil {
		return nil, err
	}
	if a.FullRun > 0 {
		plan.Episodes = 0
	}
	// Another γ has other values, and an α that has fallen could not learn them.
	fallen := plan.Settings.Gamma != run.Mind.Settings.Gamma && plan.Settings.AlphaHold > 0 && !run.Kind.Counts
	if a.NewTable || fallen {
		return training.New(level, plan, run.Seed)
	}
	run.SetLevel(level)
	err := run.Tune(plan)
	if _, restated := a.Recipe.Values["epsilon"]; restated {
		run.Mind.RestartEpsilon()
	}
	return run, err
}

// Flags returns the fix as flags to add to the command that made the run. Those
// cannot change a level's rewards; see Try.
func (a Advice) Flags() (flags []string) {
	if a.Recipe.Agent != "" {
		flags = append(flags, "--agent", a.Recipe.Agent)
	}
	for _, p := range learner.Parameters() {
		if value, stated := a.Recipe.Values[p.Name]; stated {
			flags = append(flags, "--"+strings.ReplaceAll(p.Name, "_", "-"), strconv.FormatFloat(value, 'f', -1, 64))
		}
	}
	if a.Recipe.Episodes != nil {
		flags = append(flags, "--episodes", strconv.Itoa(*a.Recipe.Episodes))
	}
	if a.FullRun > 0 {
		flags = append(flags, "--until-converged", "--episodes", strconv.Itoa(a.FullRun))
	}
	if a.MaxSteps != nil {
		flags = append(flags, "--max-steps", strconv.Itoa(*a.MaxSteps))
	}
	return flags
}

// TerminalText words the advice for a terminal.
func (a Advice) TerminalText() string {
	switch {
	case a.Fix == "":
		return a.Line
	case a.edit != "":
		return fmt.Sprintf("%s Try %s in the level's file.", a.Line, a.edit)
	default:
		return fmt.Sprintf("%s Try %s.", a.Line, strings.Join(a.Flags(), " "))
	}
}

// Brief is a trouble in the bot's own few words.
func (t Trouble) Brief() string {
	return [...]string{
		Healthy:       "",
		OutOfMoves:    "I run out of moves before I can get there.",
		FallingPays:   "With these rewards, falling in pays better than winning.",
		NeverFinishes: "With these rewards, it pays me never to finish.",
		NoLimit:       "My values can grow for ever here.",
		WrongGamma:    "With this γ, I weigh now against later in the wrong way.",
		NoClock:       "I cannot see the clock, and here it matters.",
		NoReplays:     "I learn only by replaying, and I get no replays.",
		NoReward:      "I have never found a reward, so I have nothing to learn from.",
		GammaOne:      "With γ at 1, I am in no hurry to get anywhere.",
		ShortMemory:   "I remember too few tries to judge this ice.",
		WrongAlpha:    "My α does not suit this place.",
		WorsePath:     "I have found a way, but not the best one.",
		OwnExploring:  "My own random moves keep me from the best way.",
		Loops:         "Left to myself, I walk in circles.",
		NeedsPlanning: "A bot that plans would do better here than I do.",
		Unfinished:    "I am not there yet. Give me more games!",
		FallsShort:    "I have done all that I can, and I still fall short.",
		OwnRule:       "With your rule, I have not found the best way.",
		RanAway:       "My values ran away, so I have stopped.",
	}[t]
}
