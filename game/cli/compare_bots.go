//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file turns the flags of `game compare` into the bots to train. For example,
//
//	--agents q,sarsa --alpha 0.1,0.5
//
// gives four bots, from "q α=0.1" to "sarsa α=0.5", and a plot has a line for each. Adding
// --x alpha makes it a parameter study: α goes along the plot's axis, and the bots that differ
// only in α form one series, which is drawn as one line.

const (
	// maxLines is as many as a plot can tell apart: seven colours in four kinds of dash.
	maxLines = 28
	// maxCombinations bounds a parameter study, whose every line joins many combinations.
	maxCombinations = 10_000
)

// combination is one agent with one value from each list of settings.
type combination struct {
	// recipe holds the agent and those values. What it leaves out comes from the level's own
	// recipe, Level.Bot, or else from the defaults.
	recipe levels.Recipe
	// name, unless it is empty, is shown in place of the agent's.
	name string
	// suffix follows the name, and has the settings that set it apart: " α=0.1 ε=0.2".
	suffix string
	// seriesSuffix is the suffix without the setting that --x studies.
	seriesSuffix string
	// world is the level's, with the senses that the bot has.
	world *world.World
}

// bots returns the bots that `game compare` is to train: one for each combination.
func (c *compareCmd) bots(level levels.Level) ([]compare.Bot, error) {
	specs := c.botSpecs()
	hasCustom := slices.ContainsFunc(specs, func(spec botSpec) bool { return spec.agent == "custom" })
	if c.Rule != "" && !hasCustom {
		return nil, errors.New("--rule is for the agent custom; add that to --agents")
	}
	if len(specs) == 0 {
		specs = []botSpec{{agent: ""}} // whichever the level's recipe names
	} else {
		// The level's recipe, if it names an agent, applies only to that agent. With the name
		// taken out it applies to them all, so they are compared at the same settings.
		level.Bot.Agent = ""
	}

	bases, err := c.baseCombinations(level)
	if err != nil {
		return nil, err
	}
	var combinations []combination
	for _, spec := range specs {
		ofSpec, err := c.combinations(bases, spec, maxCombinations-len(combinations))
		if err != nil {
			return nil, err
		}
		combinations = append(combinations, ofSpec...)
	}
	if err := c.checkLines(combinations); err != nil {
		return nil, err
	}

	var bots []compare.Bot
	names := map[string]bool{}
	for _, combination := range combinations {
		plan, err := training.PlanOn(combination.world, level.Bot, combination.recipe)
		if err != nil {
			return nil, err
		}
		if err := c.checkAgent(plan.Agent); err != nil {
			return nil, err
		}
		name := cmp.Or(combination.name, plan.Agent)
		bot := compare.Bot{Name: name + combination.suffix, Series: name + combination.seriesSuffix, Plan: plan}
		bot.Senses = combination.world.Senses
		if combination.name != "" && names[bot.Name] {
			return nil, fmt.Errorf("--bot: two bots are called %.40q; give each a name of its own", bot.Name)
		}
		names[bot.Name] = true
		bots = append(bots, bot)
	}
	return bots, nil
}

// baseCombinations returns one combination for each choice of senses, with no agent or settings yet.
func (c *compareCmd) baseCombinations(level levels.Level) ([]combination, error) {
	if !c.comparesSenses() {
		return []combination{{world: world.New(level.Rules)}}, nil
	}
	if len(c.Senses) > maxLines {
		return nil, fmt.Errorf("--senses is given %d times; the limit is %d", len(c.Senses), maxLines)
	}
	var bases []combination
	for _, picks := range c.Senses {
		sensing, err := withSenses(level, picks)
		if err != nil {
			return nil, err
		}
		label := " " + sensesInForce(sensing.Rules)
		if slices.ContainsFunc(bases, func(base combination) bool { return base.suffix == label }) {
			return nil, fmt.Errorf("--senses%s is given twice", label)
		}
		bases = append(bases, combination{world: world.New(sensing.Rules), suffix: label, seriesSuffix: label})
	}
	return bases, nil
}

// botSpecs returns the agents that the flags name: those of --agents, and then those of --bot.
func (c *compareCmd) botSpecs() []botSpec {
	var specs []botSpec
	for _, agent := range c.Agents {
		specs = append(specs, botSpec{agent: strings.TrimSpace(agent)})
	}
	specs = append(specs, c.Bot...)
	if len(specs) == 0 && c.Rule != "" { // the user's own update rule, against Q-learning
		return []botSpec{{agent: "custom"}, {agent: "q"}}
	}
	return specs
}

// combinations returns one agent with each of the bases and every combination of its settings' values, unless
// those are more than a limit. A list in the spec, as in --bot q:alpha=0.1,0.5, takes the
// place of the one that --alpha gives to all.
func (c *compareCmd) combinations(bases []combination, spec botSpec, limit int) ([]combination, error) {
	recipe := levels.Recipe{Agent: agentForPolicy(c.Policy, spec.agent), Rule: c.Rule, Episodes: c.Episodes}
	all := slices.Clone(bases)
	for i := range all {
		all[i].recipe = recipe
		all[i].name = spec.name
	}
	for _, parameter := range learner.Parameters() {
		values, isOwn := spec.settings[parameter.Name]
		if !isOwn {
			values = c.Settings.value(parameter)
		}
		if len(values) == 0 {
			continue
		}
		if len(all)*len(values) > limit {
			return nil, fmt.Errorf("that is more than the limit of %d combinations", maxCombinations)
		}
		setsApart := isOwn || len(values) > 1
		var extended []combination
		for _, partial := range all {
			for _, value := range values {
				extended = append(extended, c.withSetting(partial, parameter, value, setsApart))
			}
		}
		all = extended
	}
	return all, nil
}

// withSetting returns a combination with one more setting. The setting goes into the bot's name
// only if setsApart says that other bots may have another value of it.
func (c *compareCmd) withSetting(base combination, parameter learner.Parameter, value float64, setsApart bool) combination {
	extended := base
	extended.recipe = base.recipe.With(levels.Recipe{Values: levels.Values{parameter.Name: value}})
	if !setsApart {
		return extended
	}
	label := fmt.Sprintf(" %s=%v", parameter.Symbol, value)
	extended.suffix += label
	studied := c.studied()
	if studied == nil || studied.Name != parameter.Name {
		extended.seriesSuffix += label
	}
	return extended
}

// studied returns the setting that --x names, or nil.
func (c *compareCmd) studied() *learner.Parameter {
	parameter, known := parameterOfFlag(c.X)
	if !known {
		return nil
	}
	return &parameter
}

// checkLines refuses a plot of too many lines, and a study whose lines have one point each.
func (c *compareCmd) checkLines(combinations []combination) error {
	lines := map[string]bool{}
	for _, combination := range combinations {
		name := cmp.Or(combination.name, combination.recipe.Agent)
		lines[name+combination.seriesSuffix] = true
	}
	// With as many lines as combinations, no line has a second point.
	nothingToStudy := c.studied() == nil || len(lines) == len(combinations)
	if c.X != "" && nothingToStudy {
		return fmt.Errorf("--x %.30s: name a setting that is given a list, as in --x alpha --alpha 0.1,0.5,1", c.X)
	}
	if len(lines) > maxLines {
		return fmt.Errorf("that is more than the limit of %d combinations; --x puts one setting along the plot's axis, where it does not count", maxLines)
	}
	return nil
}

// checkAgent refuses an agent that does not suit --policy or --metric.
func (c *compareCmd) checkAgent(agent string) error {
	if err := checkPredicts(c.Policy, agent); err != nil {
		return err
	}
	if predicts(agent) && c.metric().JudgesActions() {
		return fmt.Errorf("--metric %s: the agent %s only ever moves at random; measure its error", c.Metric, agent)
	}
	return nil
}
