//go:build !js

package cli

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// botFlags choose a bot: a new one, or one from a file. A bot is an agent (a learning
// algorithm, such as Q-learning) with its settings and its Q-table. The commands `game` and
// `game train` share these flags, which the library kong reads from the tags.
type botFlags struct {
	Load     fileName                 `placeholder:"FILE" help:"Start from a saved bot, or from a table: .npy, CSV, JSON, a pickle or a print-out."`
	Seed     *uint64                  `placeholder:"N" help:"Fixes the run. Left out, one is picked and shown."`
	Agent    string                   `placeholder:"NAME" help:"One of ${agents}."`
	Rule     string                   `placeholder:"TERM" help:"Your own rule, Q ← Q + α × TERM, for the agent custom. Q-learning's is 'r + gamma*best - old'."`
	Policy   string                   `enum:",random" default:"" placeholder:"random" help:"Have td or monte-carlo predict the values of random play."`
	Untuned  bool                     `help:"Ignore the level's [bot] recipe."`
	Settings parameterFlags[*float64] `embed:""`
}

// recipe returns the agent and the settings that the flags state, with no defaults filled in.
// Such a partial choice is called a recipe. A level's file may have one too, under [bot].
func (f botFlags) recipe() levels.Recipe {
	recipe := levels.Recipe{
		Agent:  agentForPolicy(f.Policy, f.Agent),
		Rule:   f.Rule,
		Values: levels.Values{},
	}
	for _, parameter := range learner.Parameters() {
		if value := f.Settings.value(parameter); value != nil {
			recipe.Values[parameter.Name] = *value
		}
	}
	return recipe
}

// warnOfUnused says which of the flags that were given make no difference to an agent.
func (f botFlags) warnOfUnused(kind learner.Kind) {
	if f.Rule != "" && !kind.HasRule {
		warnf("--rule makes no difference to the agent %s", kind.Name)
	}
	for _, parameter := range learner.Parameters() {
		given := f.Settings.value(parameter) != nil
		if given && !parameter.UsedBy(kind) {
			warnf("--%s makes no difference to the agent %s", flagName(parameter), kind.Name)
		}
	}
}

// agentForPolicy returns the agent that is meant by --policy and --agent together. With a
// policy the task is to predict its values, so the default agent is TD, and Monte Carlo
// means the form of it that learns state values.
func agentForPolicy(policy, agent string) string {
	switch {
	case policy == "":
		return agent
	case agent == "":
		return "td"
	case agent == "monte-carlo":
		return "monte-carlo-v"
	default:
		return agent
	}
}

// checkPredicts refuses --policy for an agent that does not predict a policy's values.
func checkPredicts(policy, agent string) error {
	if policy == "" || predicts(agent) {
		return nil
	}
	return fmt.Errorf("--policy is for the agents td and monte-carlo; %s learns a policy of its own", agent)
}

// predicts reports whether an agent exists, and learns the values of the random policy.
func predicts(agent string) bool {
	kind, err := learner.KindNamed(agent)
	return err == nil && kind.Predicts
}

// maxMoves is the most that --moves may ask for: hours of training.
const maxMoves = 1_000_000_000_000

// checkMoves refuses a --moves (a number of steps) that is below least or above maxMoves, or
// is given beside --episodes. A flag that was left out is nil.
func checkMoves(moves, episodes *int, least int) error {
	switch {
	case moves == nil:
		return nil
	case episodes != nil:
		return errors.New("--moves and --episodes both give the run's length; choose one")
	case *moves < least || *moves > maxMoves:
		return fmt.Errorf("--moves is %d; it must be from %d to %d", *moves, least, maxMoves)
	}
	return nil
}
