package learner

import (
	"errors"
	"slices"
)

// nStepSarsa lies between SARSA and Monte Carlo: it values a step by the next n
// rewards, and only then counts on its table. Sutton & Barto, section 7.2.
type nStepSarsa struct {
	lookahead
	// waiting are the steps whose n rewards have not all come.
	waiting Episodes[trajectory]
}

// Learn values the oldest waiting step, once n rewards have followed it. When the
// episode ends, each step that is still waiting takes the rewards that there are.
func (a *nStepSarsa) Learn(move *Move) {
	nextAction := a.chooseNextAction(move)
	episode := a.addStep(&a.waiting, move)
	mayWait := a.Settings.N - 1
	if move.Over() {
		mayWait = 0
	}
	for len(episode.Steps) > mayWait {
		a.updateOldest(episode.Steps, move, nextAction)
		episode.Steps = slices.Delete(episode.Steps, 0, 1)
	}
}

// updateOldest applies the rule to the first of n steps, which was taken at time τ.
// The last of them is the latest move, which led to S′.
//
//	G ← Rτ₊₁ + γ Rτ₊₂ + … + γⁿ⁻¹ Rτ₊ₙ + γⁿ Q(S′, A′)
//	Q(Sτ, Aτ) ← Q(Sτ, Aτ) + α (G − Q(Sτ, Aτ))
func (a *nStepSarsa) updateOldest(steps []step, latest *Move, nextAction int) {
	gamma := a.Settings.Gamma
	rewards := 0.0
	discount := 1.0 // which comes to γⁿ
	for _, s := range slices.Backward(steps) {
		rewards = s.Reward + float64(gamma*rewards)
		discount *= gamma
	}
	next := a.Q.At(latest.Next, nextAction)
	if latest.Terminated {
		next = 0
		nextAction = NoAction
	}
	G := rewards + float64(discount*next)

	oldest := steps[0]
	alpha := a.countTry(oldest.State, oldest.Action)
	old := a.Q.At(oldest.State, oldest.Action)
	value := old + float64(alpha*(G-old))
	a.recordSpan(spanOf(steps, rewards, discount), old, value, alpha, next, nextAction) // for the screen
	a.Q.Set(oldest.State, oldest.Action, value)
}

// nStepSarsaKind describes the agent to the rest of the program; see [Kind].
var nStepSarsaKind = Kind{
	Name:        "n-step-sarsa",
	Title:       "n-step SARSA",
	Idea:        "Waits for n rewards before it counts on its next move, so news goes back n moves at once.",
	NextLabel:   "its next",
	ExtraFormat: "Other updates: %d.",
	OnPolicy:    true,
	UsesN:       true,
	Defaults: []Default{
		{"alpha", 0.1, "Any of its next moves may be a random one, so even a first try must not count for everything."},
		{"n", usualN, "Few steps spread news slowly, and many bring in luck. The textbook's random walk does best at 4."},
	},
	Make: func(base Base) Agent { return &nStepSarsa{lookahead: newLookahead(base)} },
}

// savedNStepSarsa is what a saved bot holds beside the table.
type savedNStepSarsa struct {
	Chosen  chosenAction         `json:"promised"`
	Waiting Episodes[trajectory] `json:"waiting"`
}

// Save and Load make it a [Keeper], so that a saved bot goes on exactly.
func (a *nStepSarsa) Save() any { return savedNStepSarsa{Chosen: a.chosen, Waiting: a.waiting} }

func (a *nStepSarsa) Load(read func(into any) error) error {
	var saved savedNStepSarsa
	if err := read(&saved); err != nil {
		return err
	}
	if len(saved.Waiting.Own.Steps) > maxN || len(saved.Waiting.Guest.Steps) > maxN {
		return errors.New("more moves are waiting than n can be")
	}
	a.chosen = saved.Chosen
	a.waiting = saved.Waiting
	return errors.Join(a.chosen.check(a.Q), checkTrajectories(a.waiting, a.Q))
}
