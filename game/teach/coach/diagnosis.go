package coach

import (
	"fmt"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// patience is how many games a bot gets before the coach judges it. Random
// play on the 4×4 lake wins 1.4% of games, so it wins one of these 99.9% of
// the time.
const patience = 500

// highAlpha lets the last three or four tries make up most of a value.
const highAlpha = 0.3

// Advise returns what is holding a run back, given its greedy policy's score,
// and whether it has had the length that was asked for. Most runs are Healthy.
// Where no change is likely to help, the advice has a line and no fix.
func (y *Yardsticks) Advise(run *training.Run, score exact.Score, finished bool) Advice {
	if y.Predicts {
		return Advice{} // it is not trying to play well
	}
	behind := y.True != nil && run.Episodes() > 0 && (finished || run.Episodes() >= patience) && !y.True.matches(score)
	if run.Mind.RanAway {
		return RunawayAdvice()
	}
	if y.flaw.Trouble == WrongGamma && Near(y.World, score, y.Perfect.Score) {
		return Advice{} // it plays well in spite of its γ
	}
	if y.flaw.Fix != "" || !behind {
		return y.flaw
	}
	if rule := run.Mind.Settings.Rule; run.Kind.HasRule && rule != "" && rule != learner.QTerm { // what suits Q-learning may not help
		return Advice{Trouble: OwnRule, Line: "This rule is your own, so the coach cannot tell why it falls short. Q-learning's is " + learner.QTerm + "."}
	}
	if advice := y.blameSettings(run, score, finished); advice.Trouble != Healthy || !finished {
		return advice
	}
	if advice := y.blameLength(run, score); advice.Trouble != Healthy {
		return advice
	}
	return y.blameAgent(run)
}

// RunawayAdvice is for a bot whose rule has stopped.
func RunawayAdvice() Advice {
	return Advice{Trouble: RanAway, Line: "The values ran away: one grew out of all bounds, or was no number, so the bot has stopped learning. A rule that settles takes the old value away, as in " + learner.QTerm + "."}
}

// neverWon reports whether a run has yet to see the goal that its level is about.
func neverWon(run *training.Run) bool {
	return !run.Level.Endless && run.History.Wins == 0 && run.HumanEpisodes == 0
}

func restate(trouble Trouble, line, fix string, values levels.Values) Advice {
	return Advice{Trouble: trouble, Line: line, Fix: fix, Recipe: levels.Recipe{Values: values}}
}

// usualPlan is the run's plan with nothing stated but its γ and an agent, which
// may be "" for the default.
func usualPlan(run *training.Run, agent string) training.Plan {
	stated := levels.Recipe{Agent: agent, Values: levels.Values{"gamma": run.Mind.Settings.Gamma}}
	plan, _ := training.PlanOn(run.World, levels.Recipe{}, stated) // both are the run's own, so in range
	return plan
}

func (y *Yardsticks) blameSettings(run *training.Run, score exact.Score, finished bool) Advice {
	w, kind, s, usual := y.World, run.Kind, run.Mind.Settings, usualPlan(run, run.Kind.Name).Settings
	ending, passing := w.BestRewards()
	averages := w.Stochastic() && !kind.Counts || kind.OnPolicy && s.Alpha >= highAlpha
	switch {
	case kind.OnlyPlans && s.Planning == 0:
		return restate(NoReplays, kind.Title+" learns only in its replays, and it has none.", "Give it replays", levels.Values{"planning": float64(usual.Planning)})

	case neverWon(run) && ending > passing && s.Initial < usual.Initial && !run.Optimistic():
		return startAgain(run, kind.Name, NoReward, "Start again on the defaults",
			fmt.Sprintf("No reward seen yet: in %s it has never won, so there is no value to spread. By default it expects the best of every untried move, and goes looking.", words.Plural(run.Episodes(), "game")))

	case s.Gamma == 1 && passing == 0 && !w.Endless && (w.HasMap() || score.EndRate < y.True.Score.EndRate/2):
		return gammaAdvice(GammaOne, "At γ = 1 a late reward is as good as an early one, so a move that leads nowhere ties with heading for the goal.", training.DefaultGamma(w.Rules))

	case w.Stochastic() && kind.Plans && s.Memory < usual.Memory/100:
		return restate(ShortMemory, fmt.Sprintf("Its model keeps only %s of a move, so it plans on the latest luck as if that were the rule.", words.Plural(s.Memory, "outcome")),
			"Remember more tries", levels.Values{"memory": float64(usual.Memory)})

	case kind.OnPolicy && !kind.WholeGames && (run.Episodes() >= patience || run.Trained()) && len(run.History.Changes) == 0 && !w.Endless && score.WinRate >= nearShare*y.True.Score.WinRate:
		return Advice{Trouble: OwnExploring, Line: kind.Title + " values its moves as it plays them, random ones included, so it may keep to a longer and safer way than the true values do. That is its rule, and no fault."}

	case averages && s.AlphaHold == 0 && (s.Alpha >= highAlpha || finished && run.Episodes() >= patience && !neverWon(run)):
		return restate(WrongAlpha, fmt.Sprintf("α = %s never falls, so each stroke of luck overwrites part of what it knew, and the values never settle.", words.Number(s.Alpha)),
			"Let α fall", levels.Values{"alpha_hold": training.DefaultHold(w.Rules, s.Alpha)})

	case !kind.Counts && s.AlphaHold > 0 && s.Alpha*s.AlphaHold < training.DefaultHold(w.Rules, 1)/10 && hasFarStates(w):
		return restate(WrongAlpha, "α falls too fast for this level: its first guesses set before news of the goal can reach them.",
			"Let α fall more slowly", levels.Values{"alpha_hold": training.DefaultHold(w.Rules, s.Alpha)})

	case finished && kind.Curious && s.Kappa > 0 && (s.Kappa > usual.Kappa || run.Trained()):
		return restate(OwnExploring, "Its values include the bonus for moves not tried lately, so its best moves lead off to test those.",
			"Take the bonus away", levels.Values{"kappa": 0})

	case finished && len(run.History.Changes) > 0 && w.Deterministic() && score.WinRate == 1 && run.Mind.Epsilon <= 0.1:
		advice := restate(WorsePath, "The map has changed, but its old way still works, so it has no reason to look for the better one.", "Explore at random", levels.Values{"epsilon": 1})
		if kind.OnPolicy {
			advice = Advice{Trouble: WorsePath, Line: advice.Line} // it would learn the worth of random play
		}
		return advice

	case w.Deterministic() && (score.WinRate == 1 || w.Endless) && run.Mind.Epsilon <= 0.1 && !kind.OnPolicy && !run.Optimistic():
		gap := fmt.Sprintf("takes %d moves where %d would do", int(score.Steps), int(y.True.Score.Steps))
		if paysOnTheWay(w) && !Near(w, score, y.True.Score) {
			gap = fmt.Sprintf("scores %s where %s can be had", words.Value(score.Return), words.Value(y.True.Score.Return))
		}
		return restate(WorsePath, "Stuck on a worse path: it "+gap+", and explores too little to find out.", "Explore at random", levels.Values{"epsilon": 1})
	}
	return Advice{}
}

// startAgain is a new run on an agent's defaults, which states all that may differ.
func startAgain(run *training.Run, agent string, trouble Trouble, fix, line string) Advice {
	usual, recipe := usualPlan(run, agent), levels.Recipe{Values: levels.Values{}}
	if agent != run.Kind.Name {
		recipe.Agent = agent
	}
	for _, choice := range training.ExplainSettings(run.World, levels.Recipe{}, usual) {
		if choice.Name != "gamma" {
			recipe.Values[choice.Name] = choice.Value
		}
	}
	if usual.Settings.EpsilonMin == usual.Settings.Epsilon {
		delete(recipe.Values, "epsilon_min") // ε alone says that
		delete(recipe.Values, "epsilon_decay")
	}
	return Advice{Trouble: trouble, Line: line, Fix: fix, Recipe: recipe, NewTable: true}
}

// fullLength is about the games that the budget of moves comes to, once they are
// played well.
func (y *Yardsticks) fullLength(run *training.Run) int {
	return min(levels.MaxEpisodes, 1000*(1+int(float64(run.StepBudget())/y.True.Score.Steps/1000)))
}

// recipeLength is the games of a full run on a level with no map, or nil. Most of its
// states may never occur, so the budget of moves is no guide there.
func recipeLength(run *training.Run) *int {
	if run.World.HasMap() {
		return nil
	}
	return run.Level.Bot.Episodes
}

// blameLength speaks of a run that was stopped early, and offers its whole length
// at once. So it never has to ask again.
func (y *Yardsticks) blameLength(run *training.Run, score exact.Score) Advice {
	if usual := recipeLength(run); usual != nil && run.Episodes() >= *usual {
		return Advice{}
	} else if usual != nil {
		return Advice{Trouble: Unfinished, Line: "It has not learned the level yet.", Fix: "Give it a full run", Recipe: levels.Recipe{Episodes: usual}}
	}
	games := y.fullLength(run)
	// Once a rule that learns from whole games has a way that wins, more games seldom shift it.
	stuck := run.Kind.WholeGames && score.WinRate > 0 && score.WinRate >= y.True.Score.WinRate
	if stuck || run.Settled() || run.BudgetSpent() || run.Episodes() >= games/2 {
		return Advice{}
	}
	advice := Advice{Trouble: Unfinished, Line: "It has not learned the level yet.", Fix: "Give it a full run", FullRun: games}
	switch {
	case neverWon(run) && y.True.Score.WinRate > 0:
		advice.Line = fmt.Sprintf("No reward seen yet: in %s it has not reached the goal, and it is still looking.", words.Plural(run.Episodes(), "game"))
	case score.EndRate < y.True.Score.EndRate/2:
		advice.Trouble, advice.Line = Loops, "Without exploring it walks in circles: some moves that lead nowhere still look best, as it has not tried them enough."
	}
	return advice
}

// blameAgent is for a run that has had its chance. What is left to try is the
// default bot, unless it is that already.
func (y *Yardsticks) blameAgent(run *training.Run) Advice {
	usual, kind := usualPlan(run, ""), run.Kind
	_, why := training.DefaultAgent(run.World)
	trouble, line := FallsShort, "It has had a full run, and falls short of the true values."
	switch {
	case kind.WholeGames:
		trouble, line = OwnExploring, kind.Title+" values a move by the luck of whole games, random moves included, and hope of what is untried never spreads back."
	case kind.OnPolicy:
		trouble, line = OwnExploring, kind.Title+" values its moves as it plays them, random ones included, and here that keeps it from the best way."
	case why != "" && usual.Agent != kind.Name:
		trouble, line = NeedsPlanning, "The planner suits this level better. "+why
	case run.Settled():
		line = "Its values have stopped changing short of the true ones, so more games would not help."
	}
	same := usual.Agent == kind.Name
	for _, p := range kind.Parameters() {
		same = same && p.Of(usual.Settings) == p.Of(run.Mind.Settings)
	}
	if same && !run.Intervened() {
		return Advice{Trouble: trouble, Line: line}
	}
	advice := startAgain(run, usual.Agent, trouble, "Start again with the default bot", line)
	if advice.Recipe.Episodes = recipeLength(run); advice.Recipe.Episodes == nil && (!run.Trained() || run.Plan().Episodes > 0) {
		advice.FullRun = y.fullLength(run)
	}
	return advice
}

// hasFarStates reports whether any state is more than a move from a start, so that news has to travel.
func hasFarStates(w *world.World) bool {
	states := w.Reachable()
	return w.Depth(states[len(states)-1]) > 1
}
