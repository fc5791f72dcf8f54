package coach

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file works out why a bot plays worse than the true values (Q*) do. A full run is one
// that goes on until it stops by itself: when its values have stopped changing (it is
// Quiet), or its budget of steps is spent. The advice uses the player's words: game for
// episode, and move for step or action.

// minEpisodesToJudge is how many episodes a bot gets before the coach judges a run
// that is still going. Random play on the 4×4 lake wins 1.4% of episodes, so it
// wins at least one of this many 99.9% of the time.
const minEpisodesToJudge = 500

// plannerName is the name of the agent that plans on counts.
const plannerName = "planner"

// Advise returns what is holding a run back. The score is that of its greedy policy,
// and finished is whether it has had all the training that was asked for. Most runs
// are Healthy, which is the zero Advice. Where no change is likely to help, the advice has a line and no fix.
//
// It looks at the level and γ first, then at the settings, then at the length of
// the run, and last at the choice of agent.
func (y *Yardsticks) Advise(run *training.Run, score exact.Score, finished bool) Advice {
	if y.Predicts {
		return Advice{} // it only evaluates random play, and is not trying to play well
	}
	if run.Mind.RanAway {
		return runawayAdvice()
	}
	if !y.World.HasModel() {
		return coverageAdvice(run, finished) // there is nothing to set its score against
	}
	if y.flaw.Trouble == WrongGamma && Near(y.World, score, y.Perfect.Score) {
		return Advice{} // it plays well in spite of its γ
	}
	if y.flaw.HasFix() {
		return y.flaw // the level or γ is at fault, however the bot is doing
	}
	if !y.isBehind(run, score, finished) {
		return y.flaw // which has no fix, and is Healthy unless the level has a flaw
	}
	if hasOwnRule(run) {
		// The advice below suits Q-learning, and may not help another rule.
		line := say.Text("This rule is your own, so the coach cannot tell why it falls short. Q-learning's is %s.", learner.QTerm)
		return Advice{Trouble: OwnRule, Line: line}
	}

	d := diagnosis{run: run, world: y.World, score: score, trueScore: y.True.Score, finished: finished}
	advice := d.blameSettings() // Healthy here means only that no cause has been found yet
	if advice.Trouble != Healthy || !finished {
		return advice
	}
	advice = d.blameLength()
	if advice.Trouble != Healthy {
		return advice
	}
	return d.blameAgent()
}

// isBehind reports whether a run has played enough to be judged, and plays worse
// than the true values do.
func (y *Yardsticks) isBehind(run *training.Run, score exact.Score, finished bool) bool {
	if y.True == nil || run.Episodes() == 0 { // True is nil while Q* is not known
		return false
	}
	if !finished && run.Episodes() < minEpisodesToJudge {
		return false
	}
	return !y.True.matches(score)
}

// hasOwnRule reports whether the bot learns by an update rule that the player wrote. Both ""
// and QTerm stand for Q-learning's.
func hasOwnRule(run *training.Run) bool {
	rule := run.Mind.Settings.Rule
	return run.Kind.HasRule && rule != "" && rule != learner.QTerm
}

// runawayAdvice is for a bot that has stopped learning because a value diverged.
func runawayAdvice() Advice {
	line := say.Text("The values ran away: one grew out of all bounds, or was no number, so the bot has stopped learning. "+
		"A rule that settles takes the old value away, as in %s.", learner.QTerm)
	return Advice{Trouble: RanAway, Line: line}
}

// diagnosis is what is known about a run that plays worse than the true values.
// Its methods look for the cause, and return the zero Advice if they find none.
type diagnosis struct {
	run   *training.Run
	world *world.World
	// score is that of the run's greedy policy.
	score exact.Score
	// trueScore is that of the true values' greedy policy, which the run should reach.
	trueScore exact.Score
	// finished is whether the run has had all the training that was asked for.
	finished bool
}

// neverWon reports whether the level has a goal that the bot has surely never seen. It has
// won none of its own episodes. Nor has it learned from a person's, or begun with a table from a
// file, as either might hold a win.
func (d diagnosis) neverWon() bool {
	learnedElsewhere := d.run.HumanEpisodes > 0 || d.run.History.Imported
	return !d.run.Level.Endless && d.run.History.Wins == 0 && !learnedElsewhere
}

// walksInCircles reports whether the greedy policy ends its episodes less than half
// as often as the true values do. The step limit stops the others.
func (d diagnosis) walksInCircles() bool {
	return d.score.EndRate < d.trueScore.EndRate/2
}

// blameLength looks for a run that was stopped early. The fix is a whole run and
// not just more episodes, so that the coach never has to ask twice.
func (d diagnosis) blameLength() Advice {
	run := d.run
	advice := Advice{Trouble: Unfinished, Line: say.Text("It has not learned the level yet."), Fix: say.Text("Give it a full run")}

	if episodes := recommendedEpisodes(run); episodes != nil {
		if run.Episodes() >= *episodes {
			return Advice{}
		}
		advice.Recipe.Episodes = episodes // the fix is then a stated length
		return advice
	}

	// Once a Monte Carlo agent has a path that wins, more episodes seldom shift it.
	winsEnough := d.score.WinRate > 0 && d.score.WinRate >= d.trueScore.WinRate
	isMonteCarlo := run.Kind.WholeEpisodes
	if isMonteCarlo && winsEnough {
		return Advice{}
	}
	if run.Quiet() || run.BudgetSpent() {
		return Advice{} // a full run would have stopped by now
	}
	// Otherwise the fix is to let it stop by itself, which takes about so many episodes.
	advice.FullRunEpisodes = d.fullRunEpisodes()
	if run.Episodes() >= advice.FullRunEpisodes/2 {
		return Advice{} // a full run would not even double its training
	}

	switch {
	case d.neverWon() && d.trueScore.WinRate > 0:
		advice.Line = say.Text("No reward seen yet: in %s it has not reached the goal, and it is still looking.",
			say.Games(run.Episodes()))
	case d.walksInCircles():
		advice.Trouble = Loops
		advice.Line = say.Text("Without exploring it walks in circles: " +
			"some moves that lead nowhere still look best, as it has not tried them enough.")
	}
	return advice
}

// fullRunEpisodes estimates how many well played episodes fit in the run's budget
// of steps, rounded up to the next thousand.
func (d diagnosis) fullRunEpisodes() int {
	episodes := float64(d.run.StepBudget()) / d.trueScore.Moves
	thousands := int(episodes/1000) + 1
	return min(levels.MaxEpisodes, 1000*thousands)
}

// recommendedEpisodes returns the length of run that a level with no map recommends, or
// nil. The budget of steps grows with the number of states, and is no guide on
// such a level, where most states may never occur.
func recommendedEpisodes(run *training.Run) *int {
	if run.World.HasMap() {
		return nil
	}
	return run.Level.Bot.Episodes
}

// blameAgent is the last resort, when neither a setting nor the length explains the
// run. It always has a line, and offers the default bot unless this is that already.
func (d diagnosis) blameAgent() Advice {
	run := d.run
	const worldsDefaultAgent = ""
	defaults := defaultPlan(run, worldsDefaultAgent)
	advice := explainAgent(run)
	if followsPlan(run, defaults) && !run.Intervened() { // nobody has taught it, or changed it mid-run
		return advice
	}

	advice.Fix = say.Text("Start again with the default bot")
	advice.NewTable = true
	advice.Recipe = defaultRecipe(run, defaults.Agent)
	advice.Recipe.Episodes = recommendedEpisodes(run)
	if advice.Recipe.Episodes == nil {
		// The new run would inherit this one's length, which may be too short. That was chosen for
		// it if its plan states one, or if it was stopped before it would have stopped by itself.
		stoppedEarly := !run.Trained()
		if stoppedEarly || run.Plan().Episodes > 0 {
			advice.FullRunEpisodes = d.fullRunEpisodes()
		}
	}
	return advice
}

// explainAgent says why the run's agent may fall short after a full run. It offers no fix.
func explainAgent(run *training.Run) Advice {
	kind := run.Kind
	defaultAgent, whyPlanner := training.DefaultAgent(run.World)
	// Planning spreads value from state to state. Where every episode is one step, as in a
	// bandit, there is nowhere to spread it.
	plannerWouldHelp := defaultAgent == plannerName && run.World.EpisodeLength() > 1
	switch {
	case kind.WholeEpisodes:
		// Monte Carlo never counts on another value, so optimistic starting values lead it nowhere.
		line := say.Text("%s values a move by the luck of whole games, random moves included, "+
			"and hope of what is untried never spreads back.", say.Known(kind.Title))
		return Advice{Trouble: OwnExploring, Line: line}
	case kind.OnPolicy:
		line := say.Text("%s values its moves as it plays them, random ones included, "+
			"and here that keeps it from the best way.", say.Known(kind.Title))
		return Advice{Trouble: OwnExploring, Line: line}
	case plannerWouldHelp && defaultAgent != kind.Name:
		line := say.Join(say.Text("The planner suits this level better."), say.Known(whyPlanner))
		return Advice{Trouble: NeedsPlanning, Line: line}
	case run.Quiet():
		// This says only what was seen. It cannot say that more episodes would not help.
		line := say.Text("Its values are short of the true ones, and none has changed by over a billionth in its last %s.",
			say.Games(run.QuietEpisodes()))
		return Advice{Trouble: FallsShort, Line: line}
	default:
		line := say.Text("After %s it still falls short of the true values.", say.Games(run.Episodes()))
		return Advice{Trouble: FallsShort, Line: line}
	}
}

// followsPlan reports whether a run has a plan's agent and settings.
func followsPlan(run *training.Run, plan training.Plan) bool {
	if plan.Agent != run.Kind.Name {
		return false
	}
	for _, parameter := range run.Kind.Parameters() {
		if parameter.Of(plan.Settings) != parameter.Of(run.Mind.Settings) {
			return false
		}
	}
	return true
}

// defaultPlan returns an agent's default settings on the run's world, at the run's γ.
// The agent may be "" for the world's default one.
func defaultPlan(run *training.Run, agent string) training.Plan {
	stated := levels.Recipe{Agent: agent, Values: levels.Values{"gamma": run.Mind.Settings.Gamma}}
	plan, _ := training.PlanOn(run.World, levels.Recipe{}, stated) // the agent and γ are known to be valid
	return plan
}

// defaultRecipe spells out an agent's default settings, all but γ, so that they
// override whatever the player or the level had stated.
func defaultRecipe(run *training.Run, agent string) levels.Recipe {
	defaults := defaultPlan(run, agent)
	recipe := levels.Recipe{Values: levels.Values{}}
	if agent != run.Kind.Name {
		recipe.Agent = agent
	}
	for _, setting := range training.ExplainSettings(run.World, levels.Recipe{}, defaults) {
		if setting.Name != "gamma" {
			recipe.Values[setting.Name] = setting.Value
		}
	}
	if defaults.Settings.EpsilonMin == defaults.Settings.Epsilon {
		// A stated ε is constant unless a decay is stated too, so these would add nothing.
		delete(recipe.Values, "epsilon_min")
		delete(recipe.Values, "epsilon_decay")
	}
	return recipe
}
