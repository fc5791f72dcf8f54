package panels

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// This file says in words why an update moved a value as it did. Each function gives whole
// sentences, or "" if it has nothing to say.

func explainUpdate(s workspace.Sight) string {
	surprises := say.Join(explainSlip(s), explainNewLayer(s))
	switch {
	case s.RanAway:
		return say.Text("Its values ran away, so it learns no more.")
	case s.Kind.HasRule:
		return say.Join(surprises, explainOwnRule(s.Update), explainAlpha(s))
	case s.Update.Waiting > 0:
		return say.Join(surprises, explainWaiting(s))
	case s.Update.Planned:
		return say.Join(surprises, explainPlanning(s))
	case s.Update.Span.Moves > 1:
		return say.Join(explainSpan(s), explainOtherUpdates(s), explainAlpha(s))
	default:
		return say.Join(surprises, explainOneStep(s), explainOtherUpdates(s), explainReplays(s), explainBonus(s), explainAlpha(s))
	}
}

func explainSlip(s workspace.Sight) string {
	if !s.Last.Slipped() {
		return ""
	}
	return say.Text("It slipped and went %s, but %s takes the credit.",
		s.World.ActionPhrase(s.Last.Direction), s.World.ActionPhrase(s.Last.Action))
}

func explainNewLayer(s workspace.Sight) string {
	layer := s.World.LayerOf(s.Last.Next)
	if s.Last.Terminated || layer == s.World.LayerOf(s.Last.State) {
		return ""
	}
	return say.Text("The next state is a new one: %s.", s.World.LayerName(layer))
}

func explainOwnRule(u learner.Update) string {
	switch {
	case u.New > u.Old:
		return say.Text("By your rule, the value rose.")
	case u.New < u.Old:
		return say.Text("By your rule, the value fell.")
	default:
		return say.Text("By your rule, the value stayed as it was.")
	}
}

func explainWaiting(s workspace.Sight) string {
	if s.Kind.UsesN {
		return say.Text("Nothing learned yet: a move is valued once n rewards have followed it, or the game has ended.")
	}
	return say.Text("Nothing learned yet: a move's return is known only when the game ends.")
}

// explainOneStep is for an update that looked one step ahead, as Q-learning's does.
func explainOneStep(s workspace.Sight) string {
	const clearSurprise = 10 * tiny // the equation shows it, even if it hardly shows the change
	step := s.Last
	u := s.Update
	barelyMoved := u.New != u.Old && math.Abs(u.New-u.Old) < tiny
	surprise := math.Abs(step.Reward + u.Gamma*u.Next - u.Guess)
	switch {
	case step.Terminated && s.Level.StepLimit() == 1:
		return say.Text("Nothing follows a move here, so the γ term is dropped.")
	case step.Terminated:
		return say.Text("The game ended, so the γ term is dropped.")
	case step.Truncated && s.World.HasMap():
		return say.Text("Out of moves, but the cell has a future, so the γ term stays.")
	case step.Truncated:
		return say.Text("Out of moves, but the state has a future, so the γ term stays.")
	case barelyMoved && surprise >= clearSurprise:
		return say.Text("α is small, so the value barely moved.")
	case barelyMoved:
		return say.Text("Almost what it expected, so the value barely moved.")
	case u.New > u.Old:
		return say.Text("Better than it expected, so the value rose.")
	case u.New < u.Old:
		return say.Text("Worse than it expected, so the value fell.")
	case u.Old == 0 && u.Next == 0:
		return say.Text("No reward here and none known ahead, so nothing changed.")
	default:
		return say.Text("Just what it expected, so nothing changed.")
	}
}

// explainPlanning is for a rule that learns only from its model.
func explainPlanning(s workspace.Sight) string {
	span := s.Update.Span
	if span.Moves == 0 {
		return say.Text("It learns only by replaying, and it replayed nothing.")
	}
	source := say.Text("This sum is from all that it remembers of that move.")
	if s.Kind.OnlyPlans {
		source = say.Text("This sum is for %s, which was most out of date.", entryName(s, span.State, span.Action))
	}
	return say.Join(source, explainOtherUpdates(s), explainReplays(s), explainAlpha(s))
}

// explainSpan says which earlier move the equation is about.
func explainSpan(s workspace.Sight) string {
	ending := ""
	switch {
	case s.Last.Terminated:
		ending = say.Text("The game is over, and rewards flow back.")
	case s.Last.Truncated:
		ending = say.Text("Out of moves, so the next value stands in for the rest.")
	}
	span := s.Update.Span
	source := say.Plural(span.Moves,
		"This sum is for %[2]s, from its %[1]d discounted reward.",
		"This sum is for %[2]s, from its %[1]d discounted rewards.", entryName(s, span.State, span.Action))
	return say.Join(ending, source)
}

// explainOtherUpdates says what the agent changed, or left alone, besides the equation's value.
func explainOtherUpdates(s workspace.Sight) string {
	switch {
	case s.Update.Half != "":
		return say.Text("Q is the mean of two tables, and only %s learned.", s.Update.Half)
	case s.Update.Extra > 0:
		return fmt.Sprintf(say.Known(s.Kind.ExtraFormat), s.Update.Extra)
	default:
		return ""
	}
}

// explainReplays is for a table that no longer holds the equation's result.
func explainReplays(s workspace.Sight) string {
	now := words.Value(s.Table.Q.At(s.Update.Entry(&s.Last.Move)))
	if now == words.Value(s.Update.New) {
		return ""
	}
	return say.Text("They took this one on to %s.", now)
}

func explainBonus(s workspace.Sight) string {
	bonus := s.Update.Bonus
	if bonus.Tau <= 0 {
		return ""
	}
	return say.Text("The largest bonus, for %s: κ √τ = %s × √%d = %s.",
		entryName(s, bonus.State, bonus.Action), words.Number(bonus.Kappa), bonus.Tau, words.Number(bonus.Value()))
}

// explainAlpha works out an α that has fallen from the dial's.
func explainAlpha(s workspace.Sight) string {
	tries := triesOfUpdate(s)
	if s.Settings.AlphaHold == 0 || tries < 2 || s.Kind.AveragesCounts {
		return ""
	}
	worked := s.Settings.Alpha * s.Settings.AlphaHold / (s.Settings.AlphaHold + float64(tries-1))
	used := s.Update.Alpha
	if s.Update.Half != "" {
		used *= 2 // Double Q's equation is for the mean of two tables, and so has α / 2
	}
	if words.Number(worked) != words.Number(used) {
		return "" // the update was made with other settings, or on an earlier try
	}
	hold := words.Number(s.Settings.AlphaHold)
	return say.Text("On try %d, α = %s × %s / (%s + %d).", tries, words.Number(s.Settings.Alpha), hold, hold, tries-1)
}

// triesOfUpdate counts the tries of the updated move or, for a bot that predicts, the visits to its state.
func triesOfUpdate(s workspace.Sight) int {
	state, action := s.Update.Entry(&s.Last.Move)
	actions := s.Table.Q.Actions()
	triesByAction := s.Table.Visits[state*actions : (state+1)*actions]
	if !s.Kind.Predicts {
		return triesByAction[action]
	}
	visits := 0
	for _, tries := range triesByAction {
		visits += tries
	}
	return visits
}

// entryName names an entry of the table, to fill a gap.
func entryName(s workspace.Sight, state, action int) string {
	place := s.World.StateName(state)
	if !NamesStates(s.World) {
		place = say.Text("an earlier board")
	}
	if s.Kind.Predicts {
		return place
	}
	return say.Text("%s at %s", s.World.ActionPhrase(action), place)
}
