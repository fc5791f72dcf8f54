package coach

import (
	"fmt"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// patience is how many games a bot gets before the coach judges it. Random
// play on the 4×4 lake wins 1.4% of games, so it wins one of these 99.9% of
// the time.
const patience = 500

// Advise returns what is holding a run back, given its greedy policy's score,
// and whether it has had the length that was asked for. Most runs are Healthy.
func (y *Yardsticks) Advise(run *training.Run, score exact.Score, finished bool) Advice {
	behind := y.True != nil && !y.True.Learned(score) && run.Games() > 0 && (finished || run.Games() >= patience)
	if y.flaw.Fix != "" || !behind {
		return y.flaw
	}
	if advice := y.blameSettings(run, score, finished); advice.Trouble != Healthy || !finished {
		return advice
	}
	return y.blameLength(run, score)
}

// neverWon reports whether a run has yet to see the goal that its level is about.
func neverWon(run *training.Run) bool {
	return !run.Level.Endless && run.History.Wins == 0 && run.Taught == 0
}

func state(trouble Trouble, line, fix string, values levels.Values) Advice {
	return Advice{Trouble: trouble, Line: line, Fix: fix, Recipe: levels.Recipe{Values: values}}
}

// usualPlan is the run's plan with nothing stated but its γ and an agent.
func usualPlan(run *training.Run, agent string) levels.Plan {
	level := run.Level
	level.Bot = levels.Recipe{}
	plan, _ := level.Plan(levels.Recipe{Agent: agent, Values: levels.Values{"gamma": run.Mind.Settings.Gamma}}) // both are the run's own, so in range
	return plan
}

func (y *Yardsticks) blameSettings(run *training.Run, score exact.Score, finished bool) Advice {
	s, usual := run.Mind.Settings, usualPlan(run, run.Kind.Name).Settings
	ending, passing := y.World.BestRewards()
	averages := run.Mind.SeenChance && !run.Kind.Counts
	switch {
	case neverWon(run) && ending > passing && !run.Optimistic():
		advice := startAgain(run, run.Kind.Name)
		advice.Trouble, advice.Fix = NoReward, "Start again on the defaults"
		advice.Line = fmt.Sprintf("No reward seen yet: in %s it has never reached the goal, so there is no value to spread. By default it expects the best of every untried move, and goes looking.", words.Plural(run.Games(), "game"))
		return advice

	case s.Gamma == 1 && passing == 0 && !y.World.Endless:
		return gammaAdvice(GammaOne, "At γ = 1 a late reward is as good as an early one, so walking into a wall ties with heading for the goal.", levels.DefaultGamma(y.World.Rules))

	case averages && s.AlphaHold == 0 && (s.Alpha >= 0.3 || finished && run.Games() >= patience && (run.History.Wins > 0 || y.World.Endless)):
		return state(WrongAlpha, fmt.Sprintf("α = %s never falls, so each stroke of luck overwrites part of what it knew, and the values never settle.", words.Number(s.Alpha)),
			"Let α fall", levels.Values{"alpha_hold": levels.DefaultHold(y.World.Rules, s.Alpha)})

	case averages && s.AlphaHold > 0 && s.Alpha*s.AlphaHold < usual.Alpha*usual.AlphaHold/10:
		return state(WrongAlpha, "α falls too fast for this level: its first guesses set before news of the goal can reach them.",
			"Let α fall more slowly", levels.Values{"alpha_hold": levels.DefaultHold(y.World.Rules, s.Alpha)})

	case finished && run.Kind.Curious && s.Kappa > 0 && (s.Kappa > usual.Kappa || run.Trained()):
		return state(OwnExploring, "Its values include the bonus for moves not tried lately, so its best moves lead off to test those.",
			"Take the bonus away", levels.Values{"kappa": 0})

	case finished && len(run.History.Changes) > 0 && y.World.Certain() && score.WinRate == 1 && run.Mind.Epsilon <= 0.1:
		advice := state(WorsePath, "The map has changed, but its old way still works, so it has no reason to look for the better one.", "Explore at random", levels.Values{"epsilon": 1})
		if run.Kind.OnPolicy {
			advice = Advice{Trouble: WorsePath, Line: advice.Line} // it would learn the worth of random play
		}
		return advice

	case y.World.Certain() && (score.WinRate == 1 || y.World.Endless) && run.Mind.Epsilon <= 0.1 && !run.Kind.OnPolicy && !run.Optimistic():
		gap := fmt.Sprintf("takes %d moves where %d would do", int(score.Moves), int(y.True.Score.Moves))
		if paysOnTheWay(y.World) && !Near(y.World, score, y.True.Score) {
			gap = fmt.Sprintf("scores %s where %s can be had", words.Value(score.Return), words.Value(y.True.Score.Return))
		}
		return state(WorsePath, "Stuck on a worse path: it "+gap+", and explores too little to find out.", "Explore at random", levels.Values{"epsilon": 1})

	case finished && run.Kind.OnPolicy && run.Mind.Epsilon > 0.01 && (s.EpsilonMin > 0.01 || s.EpsilonDecay == 0):
		advice := startAgain(run, "q")
		advice.Trouble, advice.Fix = OwnExploring, "Start again with Q-learning"
		advice.Line = fmt.Sprintf("%s allows for its own random moves, so while ε is %s it plays safer than it need. Q-learning does not.", run.Kind.Title, words.Number(run.Mind.Epsilon))
		if run.Kind.WholeGames {
			advice.Line = run.Kind.Title + " values a move by the luck of whole games, random moves included, and hope of what is untried never spreads back. Q-learning learns move by move."
		}
		return advice
	}
	return Advice{}
}

// startAgain is a new run on an agent's defaults, which states all that differs.
func startAgain(run *training.Run, agent string) Advice {
	usual, recipe := usualPlan(run, agent), levels.Recipe{Values: levels.Values{}}
	if agent != run.Kind.Name {
		recipe.Agent = agent
	}
	for _, choice := range run.Level.Choices(usual) {
		if choice.Name != "gamma" {
			recipe.Values[choice.Name] = choice.Value
		}
	}
	if usual.Settings.EpsilonMin == usual.Settings.Epsilon {
		delete(recipe.Values, "epsilon_min") // ε alone says that
		delete(recipe.Values, "epsilon_decay")
	}
	return Advice{Recipe: recipe, Afresh: true}
}

func (y *Yardsticks) blameLength(run *training.Run, score exact.Score) Advice {
	if agent, why := levels.DefaultAgent(y.World.Rules); why != "" && agent != run.Kind.Name && run.Moves() >= run.MoveBudget() {
		advice := startAgain(run, agent)
		advice.Trouble, advice.Fix = NeedsPlanning, "Start again with the planner"
		advice.Line = "On this much ice few games get far, and it learns from each move only once. The planner makes more of them."
		return advice
	}
	games := min(levels.MaxEpisodes, max(1000, 4*run.Games()))
	advice := Advice{Trouble: Unfinished, Line: "It has not learned the level yet.", Fix: "Train to game " + words.Count(games), Recipe: levels.Recipe{Episodes: &games}}
	switch {
	case neverWon(run) && y.True.Score.WinRate > 0:
		advice.Line = fmt.Sprintf("No reward seen yet: in %s it has not reached the goal, and it is still looking.", words.Plural(run.Games(), "game"))
	case score.EndRate < y.True.Score.EndRate/2:
		advice.Trouble, advice.Line = Loops, "Without exploring it walks in circles: some moves that lead nowhere still look best, as it has not tried them enough."
	}
	return advice
}
