package arcade

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file has the checks that need a Model. They compare the bots with the true values at their γ.

const (
	// neglectedShare is how little of an even share of practice makes a move neglected.
	neglectedShare = 0.1
	// settledShare is how much of their true size values must have to count as settled.
	settledShare = 0.9
)

// ideal is what a bot would do if it knew the true values.
type ideal struct {
	values *learner.Table
	score  float64
	// states are those that its game visits, each once.
	states []int
}

// findIdeal returns nil for a world with no Model.
func (q *inquiry) findIdeal() (*ideal, error) {
	bot := q.result.Typical
	if !bot.World.HasModel() {
		return nil, nil
	}
	solution, err := exact.Solve(bot.World, bot.Mind.Settings.Gamma, q.pause)
	if err != nil {
		return nil, err
	}
	best := &ideal{values: solution.Q}
	test := training.NewTestEpisode(bot.World, solution.Q, bot.Seed)
	for !test.Over() {
		if !slices.Contains(best.states, test.Game.State) {
			best.states = append(best.states, test.Game.State)
		}
		test.Step()
	}
	best.score = test.Game.Score()
	return best, nil
}

// shortSighted finds a γ at which the true values miss the target too.
func (q *inquiry) shortSighted() (*Finding, error) {
	if q.ideal == nil || q.ideal.score >= q.target {
		return nil, nil
	}
	line := say.Text("At γ = %s, even a bot that knew every true value would get only %s. It would rather have a little now than more later.",
		words.Setting(q.result.Typical.Mind.Settings.Gamma), q.phrase(q.ideal.score))
	return &Finding{Kind: ShortSighted, Title: say.Text("I can't see that far ahead."), Line: line}, nil
}

// incurious finds that practice has passed by many of the moves of the ideal game.
func (q *inquiry) incurious() (*Finding, error) {
	if q.ideal == nil {
		return nil, nil
	}
	mind := q.result.Typical.Mind
	evenShare := float64(q.result.Design.Moves) / float64(len(mind.Visits))
	neglected := 0
	for _, state := range q.ideal.states {
		tries := mind.Visits[state*mind.Q.Actions()+q.ideal.values.Best(state)]
		if float64(tries) < neglectedShare*evenShare {
			neglected++
		}
	}
	if neglected < max(len(q.ideal.states)/4, 1) {
		return nil, nil
	}
	reason := say.Text("I kept to what I knew.")
	if mind.Settings.Epsilon == 0 {
		reason = say.Text("I try a move only if it looks best, and an untried one looks worth 0.")
	}
	line := say.Join(say.Text("The best way is made of %d different moves, and I have hardly tried %d of them.", len(q.ideal.states), neglected), reason)
	return &Finding{Kind: Incurious, Title: say.Text("I never found the better way."), Line: line}, nil
}

// unsettled finds values that are still well short of the true ones, along the ideal game.
func (q *inquiry) unsettled() (*Finding, error) {
	if q.ideal == nil {
		return nil, nil
	}
	learned := 0.0
	truth := 0.0
	for _, state := range q.ideal.states {
		learned += q.result.Typical.Mind.Q.At(state, q.ideal.values.Best(state))
		truth += q.ideal.values.Max(state)
	}
	if truth <= 0 || learned/truth >= settledShare {
		return nil, nil
	}
	share := words.Percent(max(learned/truth, 0))
	line := say.Text("Good news spreads back just one move at a time. Along the best way, my values have only %s of their full size.", share)
	return q.withCure(Finding{Kind: StillImproving, Title: say.Text("My values are still growing."), Line: line})
}

// overhopeful finds bots that mostly choose moves which they rate above what even the best move is
// worth. That happens where moves cost so much that the true values are under the 0 they begin at.
func (q *inquiry) overhopeful() (*Finding, error) {
	if q.ideal == nil {
		return nil, nil
	}
	mostlyOverrates := func(e *episode) bool {
		overrated := 0
		for _, state := range e.states {
			truth := q.ideal.values.Max(state)
			if truth < 0 && e.bot.Mind.Q.Max(state) > truth {
				overrated++
			}
		}
		return overrated > len(e.states)/2
	}
	if q.countEpisodes(mostlyOverrates) <= CrowdSize/2 {
		return nil, nil
	}
	line := say.Text("Moves cost so much that my values have far to sink from 0. Till then, a poor move looks best if it is little tried.")
	return q.withCure(Finding{Kind: StillImproving, Title: say.Text("My values are still sinking."), Line: line})
}
