//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// predictor returns the agent that a name stands for, once a policy is given to evaluate.
func predictor(policy, agent string) string {
	if policy == "" {
		return agent
	}
	return cmp.Or(map[string]string{"": "td", "monte-carlo": "monte-carlo-v"}[agent], agent)
}

func checkPredicts(policy, agent string) error {
	if kind, _ := learner.KindNamed(agent); policy != "" && !kind.Predicts {
		return fmt.Errorf("--policy is for the agents td and monte-carlo; %s learns a policy of its own", agent)
	}
	return nil
}

// maxMoves is the most that --moves may ask for: hours of training.
const maxMoves = 1_000_000_000_000

// checkMoves refuses a length in moves that is out of range, or is not the only length.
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

// botFlags choose a bot: a new one, or one from a file.
type botFlags struct {
	Load     fileName                 `placeholder:"FILE" help:"Start from a saved bot, or from a table: .npy, CSV, JSON, a pickle or a print-out."`
	Seed     *uint64                  `placeholder:"N" help:"Fixes the run. Left out, one is picked and shown."`
	Agent    string                   `placeholder:"NAME" help:"One of ${agents}."`
	Rule     string                   `placeholder:"TERM" help:"Your own rule, Q ← Q + α × TERM, for the agent custom. Q-learning's is 'r + gamma*best - old'."`
	Policy   string                   `enum:",random" default:"" placeholder:"random" help:"Have td or monte-carlo predict the values of random play."`
	Untuned  bool                     `help:"Ignore the level's [bot] recipe."`
	Settings parameterFlags[*float64] `embed:""`
}

func (f botFlags) recipe() levels.Recipe {
	recipe := levels.Recipe{Agent: predictor(f.Policy, f.Agent), Rule: f.Rule, Values: levels.Values{}}
	for i, p := range learner.Parameters() {
		if value := f.Settings.value(i); value != nil {
			recipe.Values[p.Name] = *value
		}
	}
	return recipe
}

// noteUnused says which of the flags make no difference to an agent.
func (f botFlags) noteUnused(kind learner.Kind) {
	if f.Rule != "" && !kind.HasRule {
		fmt.Fprintf(os.Stderr, "game: --rule makes no difference to the agent %s\n", kind.Name)
	}
	for i, p := range learner.Parameters() {
		if f.Settings.value(i) != nil && !p.UsedBy(kind) {
			fmt.Fprintf(os.Stderr, "game: --%s makes no difference to the agent %s\n", flagName(p), kind.Name)
		}
	}
}
