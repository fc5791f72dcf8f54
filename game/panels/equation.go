package panels

import (
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// This file writes an update out as the terms of its equation:
//
//	new Q = old Q + α × ( reward + γ × next − old Q )

// tiny is a change too small for the equation to show.
const tiny = 1e-4

// term is a piece of the equation. Operators have no label.
type term struct {
	text  string
	label string
	color ui.Color
	// dropped is whether it is struck out.
	dropped bool
}

func operator(sign string) term { return term{text: sign, color: ui.Muted} }

func operand(text, label string) term { return term{text: text, label: label, color: ui.Ink} }

// equation is an update that is being written out.
type equation struct {
	workspace.Sight
	// places is how many decimal places its values get.
	places int
}

// equationOf returns the terms for the last update.
func equationOf(s workspace.Sight) []term {
	e := equation{Sight: s, places: placesFor(s.Update)}
	switch {
	case s.Update.Waiting > 0:
		return []term{
			e.unchanged(words.Value(s.Update.Old)),
			{text: "?", label: say.Text("return G"), color: ui.Muted},
			operand(words.Count(s.Update.Waiting), say.Text("moves waiting")),
		}
	case s.Update.Planned && s.Update.Span.Moves == 0:
		return []term{e.unchanged(words.Value(s.Update.Old)), operand("0", say.Text("replays"))}
	case s.Kind.HasRule && s.RanAway:
		return []term{e.unchanged(e.value(s.Update.Old))}
	case s.Kind.HasRule:
		return e.around(e.ownRule())
	default:
		return e.around(slices.Concat([]term{e.reward()}, e.future(), []term{operator("−"), e.guess()}))
	}
}

// placesFor returns enough decimal places to show what an update did.
func placesFor(u learner.Update) int {
	const mostExtraPlaces = 2 // more would not fit a phone
	if isFirstTrace(u) {
		return int(math.Ceil(-math.Log10(math.Abs(u.New))))
	}
	usual := words.Places(max(math.Abs(u.Old), math.Abs(u.New), math.Abs(u.Next)))
	places := usual
	if u.Gamma > 0.99 && u.Gamma < 1 {
		places++ // or γ would seem to do nothing
	}
	change := math.Abs(u.New - u.Old)
	for places < usual+mostExtraPlaces && change >= tiny && change < math.Pow10(-places) {
		places++
	}
	return places
}

// isFirstTrace reports whether an update gives an entry of 0 a value so small that it would read as 0.
// The zeros are then written short, which leaves room for its digits.
func isFirstTrace(u learner.Update) bool {
	const roundsToZero, leastThatFits = 0.0001, 1e-8
	size := math.Abs(u.New)
	return u.Old == 0 && size >= leastThatFits && size < roundsToZero
}

func (e *equation) value(x float64) string {
	if x == 0 && isFirstTrace(e.Update) {
		return "0"
	}
	return words.Fixed(x, e.places)
}

// around puts the rest of the equation around the terms in its brackets.
func (e *equation) around(bracketed []term) []term {
	alpha := operand(words.Number(e.Update.Alpha), "α")
	if e.Update.Half != "" {
		alpha.label = "α / 2" // one of two tables learns, and their mean is shown
	}
	opening := []term{e.newValue(), operator("="), e.oldValue(), operator("+"), alpha, operator("× (")}
	return slices.Concat(opening, bracketed, []term{operator(")")})
}

// A bot that predicts learns the values of states, V, where the others learn Q.

func (e *equation) newValue() term {
	label := say.Text("new Q")
	if e.Kind.Predicts {
		label = say.Text("new V")
	}
	return term{text: e.value(e.Update.New), label: label, color: ui.Gold}
}

func (e *equation) oldValue() term {
	if e.Kind.Predicts {
		return operand(e.value(e.Update.Old), say.Text("old V"))
	}
	return operand(e.value(e.Update.Old), say.Text("old Q"))
}

func (e *equation) unchanged(value string) term {
	if e.Kind.Predicts {
		return operand(value, say.Text("V, unchanged"))
	}
	return operand(value, say.Text("Q, unchanged"))
}

// guess is the value that the target is compared with.
func (e *equation) guess() term {
	if e.Update.Half != "" {
		return operand(e.value(e.Update.Guess), say.Text("table %s", e.Update.Half))
	}
	return e.oldValue()
}

// usesReturn reports whether the target is all the rewards to the end of an episode.
func (e *equation) usesReturn() bool {
	return e.Last.Terminated && e.Update.Span.Moves > 0 && !e.Update.Planned
}

// reward is the part of the target that has been paid.
func (e *equation) reward() term {
	span := e.Update.Span
	reward := operand(words.Number(e.Last.Reward), say.Text("reward"))
	if span.Moves > 1 {
		reward = operand(e.value(span.Rewards), say.Plural(span.Moves, "%d reward", "%d rewards"))
	}
	if e.Update.Planned {
		reward.text = words.Number(span.Rewards)
	}
	switch {
	case e.averagesOutcomes():
		reward.label = say.Text("mean reward")
	case e.usesReturn():
		reward.label = say.Text("return G")
	}
	return reward
}

// averagesOutcomes reports whether the update came from a model of a move with several outcomes.
func (e *equation) averagesOutcomes() bool { return e.Update.Planned && e.World.Stochastic() }

// future is the part of the target that is still to come: + γ × next.
func (e *equation) future() []term {
	if e.usesReturn() {
		return nil
	}
	discount := operand(words.Number(e.Update.Gamma), "γ")
	if span := e.Update.Span; span.Moves > 1 {
		discount = operand(words.Number(span.Discount), "γ^"+words.Count(span.Moves))
	}
	if e.Last.Terminated && !e.Update.Planned {
		return struckOut(operator("+"), discount, operator("×"), operand(say.Text("next"), say.Text("game over")))
	}
	next := term{text: e.value(e.Update.Next), label: say.Known(e.Kind.NextLabel), color: NextColor}
	if e.averagesOutcomes() {
		next.label = say.Text("mean next")
	}
	return []term{operator("+"), discount, operator("×"), next}
}

func struckOut(terms ...term) []term {
	for i := range terms {
		terms[i].color = ui.Muted
		terms[i].dropped = true
	}
	return terms
}

// printedSigns replaces the signs of a keyboard with those of a book.
var printedSigns = strings.NewReplacer("-", "−", "*", "×")

// ownRule writes the player's own rule out in the numbers that it used.
func (e *equation) ownRule() []term {
	rule, _ := e.Settings.Term() // which a run's settings have passed
	var terms []term
	for _, word := range rule.Words {
		switch input := word.Input; {
		case input == learner.NoInput:
			terms = append(terms, operator(printedSigns.Replace(word.Text)))
		case input == learner.InOld:
			terms = append(terms, e.oldValue())
		case isNextValue(input):
			terms = append(terms, term{text: e.value(e.Update.Inputs[input]), label: InputLabel(input), color: NextColor})
		default:
			terms = append(terms, operand(words.Number(e.Update.Inputs[input]), InputLabel(input)))
		}
	}
	return terms
}
