package coach

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file has the checks of a bot's settings. Each recognises one common
// mistake, and returns the zero Advice if the run does not show it. The true values are Q*,
// and the advice uses the player's words: game for episode, and move for step or action.
//
// Several checks concern the decay of α. With an AlphaHold of h, the nth try of an action
// uses α h / (h − 1 + n). A hold of 0 keeps α constant.

const (
	// highAlpha is a learning rate at which the last three or four tries make up
	// most of a value.
	highAlpha = 0.3
	// lowEpsilon is an exploration rate at which a bot seldom strays more than a
	// step or two from its path.
	lowEpsilon = 0.1
)

// blameSettings returns the advice of the first check that finds a mistake.
func (d diagnosis) blameSettings() Advice {
	checks := []func() Advice{
		d.checkPlanningSteps,
		d.checkInitialValues,
		d.checkGammaOne,
		d.checkModelMemory,
		d.checkOnPolicyDetour,
		d.checkConstantAlpha,
		d.checkFallingAlpha,
		d.checkExplorationBonus,
		d.checkChangedMap,
		d.checkWorsePath,
	}
	for _, check := range checks {
		advice := check()
		if advice.Trouble != Healthy {
			return advice
		}
	}
	return Advice{}
}

// defaultSettings returns what the run's agent would use if only γ were stated.
func (d diagnosis) defaultSettings() learner.Settings {
	return defaultPlan(d.run, d.run.Kind.Name).Settings
}

// checkPlanningSteps finds an agent that learns only by planning, and never plans.
func (d diagnosis) checkPlanningSteps() Advice {
	if !d.run.Kind.OnlyPlans || d.run.Mind.Settings.Planning != 0 {
		return Advice{}
	}
	line := say.Text("%s learns only in its replays, and it has none.", say.Known(d.run.Kind.Title))
	planning := float64(d.defaultSettings().Planning)
	return settingsAdvice(NoReplays, line, say.Text("Give it replays"), levels.Values{"planning": planning})
}

// checkInitialValues finds a bot that has never found the goal, and that lacks the
// optimistic initial values which would have sent it looking.
func (d diagnosis) checkInitialValues() Advice {
	bestFinalReward, bestStepReward := d.world.BestRewards() // of steps that end an episode, and of repeatable ones
	goalPaysMost := bestFinalReward > bestStepReward
	if !d.neverWon() || !goalPaysMost {
		return Advice{}
	}
	if d.run.Mind.Settings.Initial >= d.defaultSettings().Initial || d.run.Optimistic() { // it was optimistic enough
		return Advice{}
	}
	line := say.Text("No reward seen yet: in %s it has never won, so there is no value to spread. "+
		"By default it expects the best of every untried move, and goes looking.", say.Games(d.run.Episodes()))
	return Advice{
		Trouble:  NoReward,
		Line:     line,
		Fix:      say.Text("Start again on the defaults"),
		Recipe:   defaultRecipe(d.run, d.run.Kind.Name),
		NewTable: true,
	}
}

// checkGammaOne finds a bot with no reason to hurry: there is no discount, and
// steps are free.
func (d diagnosis) checkGammaOne() Advice {
	_, bestStepReward := d.world.BestRewards()
	waitingIsFree := d.run.Mind.Settings.Gamma == 1 && bestStepReward == 0
	if !waitingIsFree || d.world.Endless {
		return Advice{}
	}
	canWait := d.walksInCircles() || hasIdleAction(d.world)
	if !canWait {
		return Advice{}
	}
	line := say.Text("At γ = 1 a late reward is as good as an early one, so a move that leads nowhere ties with heading for the goal.")
	return gammaAdvice(GammaOne, line, training.DefaultGamma(d.world.Rules))
}

// hasIdleAction reports whether a player can choose to stay in a state, as by walking into a wall.
func hasIdleAction(w *world.World) bool {
	_, actions := w.Size()
	for _, state := range w.Reachable() {
		for action := range actions {
			if !w.Legal(state, action) {
				continue
			}
			outcome := IntendedOutcome(w, state, action)
			if outcome.Next == state && !outcome.Terminated {
				return true
			}
		}
	}
	return false
}

// checkModelMemory finds a planning agent whose model keeps too few outcomes to
// know the odds of a random step.
func (d diagnosis) checkModelMemory() Advice {
	if !d.world.Stochastic() || !d.run.Kind.Plans {
		return Advice{}
	}
	// The default is generous, so only a memory far below it is blamed.
	const timesTooShort = 100
	memory := d.run.Mind.Settings.Memory
	defaultMemory := d.defaultSettings().Memory
	if memory >= defaultMemory/timesTooShort {
		return Advice{}
	}
	line := say.Plural(memory,
		"Its model keeps only %d outcome of a move, so it plans on the latest luck as if that were the rule.",
		"Its model keeps only %d outcomes of a move, so it plans on the latest luck as if that were the rule.")
	return settingsAdvice(ShortMemory, line, say.Text("Remember more tries"), levels.Values{"memory": float64(defaultMemory)})
}

// checkOnPolicyDetour finds an agent such as SARSA that wins often enough, but by a
// longer path, as on the cliff. It is meant to do that, so there is no fix.
func (d diagnosis) checkOnPolicyDetour() Advice {
	run := d.run
	isMonteCarlo := run.Kind.WholeEpisodes
	if !run.Kind.OnPolicy || isMonteCarlo {
		return Advice{}
	}
	// It is too early to judge, unless the run has already come to its end (is Trained).
	if run.Episodes() < minEpisodesToJudge && !run.Trained() {
		return Advice{}
	}
	mapChanged := len(run.History.Changes) > 0
	winsEnough := d.score.WinRate >= nearShare*d.trueScore.WinRate
	if mapChanged || d.world.Endless || !winsEnough {
		return Advice{}
	}
	line := say.Text("%s values its moves as it plays them, random ones included, "+
		"so it may keep to a longer and safer way than the true values do. That is its rule, and no fault.", say.Known(run.Kind.Title))
	return Advice{Trouble: OwnExploring, Line: line}
}

// checkConstantAlpha finds a constant α where the targets are noisy. To average the
// noise away, α has to fall.
func (d diagnosis) checkConstantAlpha() Advice {
	kind := d.run.Kind
	settings := d.run.Mind.Settings
	if settings.AlphaHold != 0 {
		return Advice{} // α falls
	}
	alphaIsHigh := settings.Alpha >= highAlpha
	noisyWorld := d.world.Stochastic() && !kind.AveragesCounts // an agent that counts has no α
	noisyExploring := kind.OnPolicy && alphaIsHigh
	if !noisyWorld && !noisyExploring {
		return Advice{}
	}
	// A low α is blamed only once lack of experience has been ruled out.
	experienced := d.finished && d.run.Episodes() >= minEpisodesToJudge && !d.neverWon()
	if !alphaIsHigh && !experienced {
		return Advice{}
	}
	line := say.Text("α = %s never falls, so each stroke of luck overwrites part of what it knew, and the values never settle.",
		words.Number(settings.Alpha))
	hold := training.DefaultHold(d.world, settings.Alpha)
	return settingsAdvice(WrongAlpha, line, say.Text("Let α fall"), levels.Values{"alpha_hold": hold})
}

// checkFallingAlpha finds an α that is near 0 before value has spread back from the goal.
func (d diagnosis) checkFallingAlpha() Advice {
	settings := d.run.Mind.Settings
	if d.run.Kind.AveragesCounts || settings.AlphaHold <= 0 {
		return Advice{} // there is no α, or it is constant
	}
	// After n visits α is about Alpha × AlphaHold / n, so the smaller that product, the sooner α
	// is near 0. The default is cautious, so only a product far below it is blamed.
	const timesTooFast = 10
	product := settings.Alpha * settings.AlphaHold
	defaultProduct := training.DefaultHold(d.world, 1) // at α = 1, the hold is the product
	if product >= defaultProduct/timesTooFast || !hasFarStates(d.world) {
		return Advice{}
	}
	line := say.Text("α falls too fast for this level: its first guesses set before news of the goal can reach them.")
	hold := training.DefaultHold(d.world, settings.Alpha)
	return settingsAdvice(WrongAlpha, line, say.Text("Let α fall more slowly"), levels.Values{"alpha_hold": hold})
}

// hasFarStates reports whether any state is more than a step from a start, so that
// value has some way to spread.
func hasFarStates(w *world.World) bool {
	nearestFirst := w.Reachable()
	farthest := nearestFirst[len(nearestFirst)-1]
	return w.Depth(farthest) > 1
}

// checkExplorationBonus finds a Dyna-Q+ whose bonus κ still steers its greedy policy.
func (d diagnosis) checkExplorationBonus() Advice {
	kappa := d.run.Mind.Settings.Kappa
	hasBonus := d.run.Kind.UsesKappa && kappa > 0
	if !d.finished || !hasBonus {
		return Advice{}
	}
	// A bonus no larger than the default is blamed only once the run has come to its end.
	if kappa <= d.defaultSettings().Kappa && !d.run.Trained() {
		return Advice{}
	}
	line := say.Text("Its values include the bonus for moves not tried lately, so its best moves lead off to test those.")
	return settingsAdvice(OwnExploring, line, say.Text("Take the bonus away"), levels.Values{"kappa": 0})
}

// checkChangedMap finds a bot that keeps to its old path after a shortcut has opened.
func (d diagnosis) checkChangedMap() Advice {
	mapChanged := len(d.run.History.Changes) > 0
	if !d.finished || !mapChanged {
		return Advice{}
	}
	alwaysWins := d.world.Deterministic() && d.score.WinRate == 1
	if !alwaysWins || d.run.Mind.Epsilon > lowEpsilon {
		return Advice{}
	}
	line := say.Text("The map has changed, but its old way still works, so it has no reason to look for the better one.")
	if d.run.Kind.OnPolicy {
		// Exploring at random is no fix here: it would learn the values of random play.
		return Advice{Trouble: WorsePath, Line: line}
	}
	return exploreAdvice(line)
}

// checkWorsePath finds an off-policy bot that has settled for the first path that it
// found, with neither ε nor optimistic initial values to lead it to a better one.
func (d diagnosis) checkWorsePath() Advice {
	hasPath := d.world.Deterministic() && (d.score.WinRate == 1 || d.world.Endless)
	if !hasPath || d.run.Kind.OnPolicy {
		return Advice{}
	}
	if d.run.Mind.Epsilon > lowEpsilon || d.run.Optimistic() {
		return Advice{}
	}
	if paysOnTheWay(d.world) && !Near(d.world, d.score, d.trueScore) {
		return exploreAdvice(say.Text("Stuck on a worse path: it scores %s where %s can be had, and explores too little to find out.",
			words.Value(d.score.Return), words.Value(d.trueScore.Return)))
	}
	return exploreAdvice(say.Text("Stuck on a worse path: it takes %s where %d would do, and explores too little to find out.",
		say.Moves(int(d.score.Moves)), int(d.trueScore.Moves)))
}

// exploreAdvice offers ε = 1, from which an off-policy agent still learns the best policy.
func exploreAdvice(line string) Advice {
	return settingsAdvice(WorsePath, line, say.Text("Explore at random"), levels.Values{"epsilon": 1})
}
