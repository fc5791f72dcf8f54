package panels

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// NextColor marks the value that an update counted on, in the equation and on
// the board.
const NextColor = ui.Cyan

// PartColor marks the other entries that had a part in an update, and BonusColor
// the replay with the largest bonus.
const (
	PartColor  = ui.White
	BonusColor = ui.Orange
)

// InTheFog stands in for whatever would give a foggy map away.
const InTheFog = "The bot has been where you have not, so what it knows is hidden in the fog too."

// tiny is a change too small for the equation to show.
const tiny = 1e-4

// Lesson shows the last update in the numbers that Learn recorded.
func Lesson(c *ui.Context, inside *ui.Rect, s workspace.Sight) {
	agent := s.Kind.Title
	if s.Last.By == training.Nobody {
		agent = ""
	}
	Heading(c, inside, "WHAT IT JUST LEARNED", agent)
	LastUpdate(c, inside, s)
}

// LastUpdate is the Lesson without its heading.
func LastUpdate(c *ui.Context, inside *ui.Rect, s workspace.Sight) {
	if s.Last.By == training.Nobody {
		text := "Each move changes one number in the bot's table. The sum appears here after the next move."
		if s.Table == nil {
			text = InTheFog
		}
		c.Paragraph(inside, text, ui.Note().Sized(15))
		return
	}
	row, chooser := inside.CutTop(20), chooserName(s)+":"
	style := ui.Body().Sized(min(16, inside.W/24))
	c.Label(row.CutLeft(c.Width(chooser, style.Strong())+0.5), chooser, style.Strong().In(ui.Gold))
	c.Label(row, moveLine(s), style)
	for row := range slices.Chunk(terms(s), termsInARow) {
		for i := 0; i < len(row) && s.Kind.Predicts; i++ {
			row[i].label = strings.ReplaceAll(row[i].label, "Q", "V")
		}
		equation(c, inside.CutTop(44), row)
	}
	c.Paragraph(inside, moral(s), ui.Note().Sized(14))
}

// LessonText is the Lesson for somebody who cannot see it.
func LessonText(s workspace.Sight) string {
	if s.Last.By == training.Nobody {
		return InTheFog
	}
	return chooserName(s) + ": " + moveLine(s) + " " + moral(s)
}

func chooserName(s workspace.Sight) string {
	by := s.Last.By
	if by == training.Human && s.Level.Partners() != nil {
		return "Against you"
	} else if by != training.Human && s.Kind.Predicts {
		return "At random"
	}
	return [...]string{training.Explored: "Explored", training.Exploited: "Exploited", training.Human: "Your move"}[by]
}

// moveLine gives S, A, S′ and R.
func moveLine(s workspace.Sight) string {
	w, step := s.World, s.Last
	if w.Actions()[step.Action].Direction == world.Nowhere {
		return fmt.Sprintf("%s at %s, reward %s.", w.ActionNames()[step.Action], w.StateName(step.State), words.Signed(step.Reward))
	}
	return fmt.Sprintf("%s from %s to %s, reward %s.", w.ActionNames()[step.Action], w.StateName(step.State), w.StateName(step.Next), words.Signed(step.Reward))
}

// termsInARow is more than any built-in rule has.
const termsInARow = 16

// term is a piece of the equation. Operators have no label.
type term struct {
	text, label string
	color       ui.Color
	dropped     bool
}

func terms(s workspace.Sight) []term {
	step, u := s.Last, s.Update
	if u.Waiting > 0 {
		return waitingTerms(s)
	}
	if u.Planned && u.Span.Moves == 0 {
		return []term{{text: words.Value(u.Old), label: "Q, unchanged", color: ui.Ink}, {text: "0", label: "replays", color: ui.Ink}}
	}
	// A small change gets more places, so that it shows.
	places := words.Places(max(math.Abs(u.Old), math.Abs(u.New), math.Abs(u.Next)))
	extra := 0
	if u.Gamma > 0.99 && u.Gamma < 1 {
		places, extra = places+1, 1 // or γ would seem to do nothing
	}
	for ; extra < 2 && math.Abs(u.New-u.Old) >= tiny && math.Abs(u.New-u.Old) < math.Pow10(-places); extra++ {
		places++
	}
	value := func(x float64) string { return words.Fixed(x, places) }
	op := func(text string) term { return term{text: text, color: ui.Muted} }
	old := term{text: value(u.Old), label: "old Q", color: ui.Ink}

	if s.Kind.HasRule {
		all := []term{{text: value(u.New), label: "new Q", color: ui.Gold}, op("="), old, op("+"), {text: words.Number(u.Alpha), label: "α", color: ui.Ink}, op("× (")}
		if s.RanAway {
			return []term{{text: value(u.Old), label: "Q, unchanged", color: ui.Ink}}
		}
		return append(append(all, ruleTerms(s, value)...), op(")"))
	}
	reward := term{text: words.Number(step.Reward), label: "reward", color: ui.Ink}
	discount := term{text: words.Number(u.Gamma), label: "γ", color: ui.Ink}
	if g := u.Span; g.Moves > 1 {
		reward.text, reward.label = value(g.Rewards), words.Count(g.Moves)+" rewards"
		discount.text, discount.label = words.Number(g.Discount), "γ^"+words.Count(g.Moves)
	}
	future := []term{op("+"), discount, op("×"), {text: value(u.Next), label: s.Kind.NextLabel, color: NextColor}}
	if u.Planned && s.World.Stochastic() {
		reward.text, reward.label, future[3].label = words.Number(u.Span.Rewards), "mean reward", "mean next"
	} else if u.Planned {
		reward.text = words.Number(u.Span.Rewards)
	}
	if step.Terminated && !u.Planned {
		future[3].text, future[3].label = "next", "game over"
		for i := range future {
			future[i].color, future[i].dropped = ui.Muted, true
		}
	}
	if step.Terminated && u.Span.Moves > 0 && !u.Planned {
		reward.label, future = "return G", nil
	}
	alpha, guess := "α", old
	if u.Half != "" {
		alpha, guess.text, guess.label = "α / 2", value(u.Guess), "table "+u.Half
	}
	all := []term{
		{text: value(u.New), label: "new Q", color: ui.Gold}, op("="), old, op("+"),
		{text: words.Number(u.Alpha), label: alpha, color: ui.Ink}, op("× ("), reward,
	}
	return append(append(all, future...), op("−"), guess, op(")"))
}

// ruleTerms write a custom rule out in the numbers that it used.
func ruleTerms(s workspace.Sight, value func(float64) string) (all []term) {
	rule, _ := s.Settings.Term() // which a run's settings have passed
	for _, word := range rule.Words {
		t := term{text: strings.NewReplacer("-", "−", "*", "×").Replace(word.Text), color: ui.Muted}
		if in := word.Input; in != learner.NoInput {
			t = term{text: words.Number(s.Update.Inputs[in]), label: InputLabel(in), color: ui.Ink}
			if inputColor(in) == NextColor {
				t.text, t.color = value(s.Update.Inputs[in]), NextColor
			} else if in == learner.InOld {
				t.text, t.label = value(s.Update.Old), "old Q"
			}
		}
		all = append(all, t)
	}
	return all
}

// waitingTerms stand where a move has taught nothing yet.
func waitingTerms(s workspace.Sight) []term {
	return []term{
		{text: words.Value(s.Update.Old), label: "Q, unchanged", color: ui.Ink},
		{text: "?", label: "return G", color: ui.Muted},
		{text: words.Count(s.Update.Waiting), label: "moves waiting", color: ui.Ink},
	}
}

// equation spreads terms across a rectangle, as large as they fit.
func equation(c *ui.Context, r ui.Rect, terms []term) {
	number, label := ui.Body().Sized(21).At(ui.Middle), ui.Note().At(ui.Middle)
	widths, total := make([]float64, len(terms)), math.Inf(1)
	for total > r.W-number.Size*0.2*float64(len(terms)) && number.Size > 7 {
		number.Size--
		label.Size, total = ui.Clamp(number.Size*0.68, 9.5, 13), 0
		for i, t := range terms {
			// A label may reach under the operators on either side of it.
			widths[i] = max(c.Width(t.text, number.Strong()), c.Width(t.label, label)-number.Size*0.5)
			total += widths[i]
		}
	}
	gap, x := (r.W-total)/float64(len(terms)), r.X
	for i, t := range terms {
		at := ui.Point{X: x + (widths[i]+gap)/2, Y: r.Y + 14}
		style := number.In(t.color)
		style.Bold = t.label != ""
		c.Write(at, t.text, style)
		if t.label != "" {
			c.Write(at.Plus(0, 21), t.label, label)
		}
		if t.dropped {
			c.Fill(ui.Around(at, widths[i]+gap, 2), ui.Orange)
		}
		x += widths[i] + gap
	}
}

// moral says in words why the value moved as it did.
func moral(s workspace.Sight) string {
	step, u := s.Last, s.Update
	text := ""
	if step.Slipped() {
		text += fmt.Sprintf("It slipped and went %s, but %s takes the credit. ", s.World.ActionNames()[step.Direction], s.World.ActionNames()[step.Action])
	}
	if layer := s.World.LayerOf(step.Next); layer != s.World.LayerOf(step.State) && !step.Terminated {
		text += "The next state is a new one: " + s.World.LayerName(layer) + ". "
	}
	switch {
	case s.RanAway:
		return "Its values ran away, so it learns no more."
	case s.Kind.HasRule:
		return text + "By your rule, the value " + [...]string{"fell.", "stayed as it was.", "rose."}[1+cmp.Compare(u.New, u.Old)] + fallenAlpha(s)
	case u.Waiting > 0 && s.Kind.UsesN:
		return text + "Nothing learned yet: a move is valued once n rewards have followed it, or the game has ended."
	case u.Waiting > 0:
		return text + "Nothing learned yet: a move's return is known only when the game ends."
	case u.Planned:
		return text + plannedMoral(s)
	case u.Span.Moves > 1:
		return spanMoral(s)
	}
	barely := u.New != u.Old && math.Abs(u.New-u.Old) < tiny
	switch {
	case step.Terminated && s.Level.StepLimit() == 1:
		text += "Nothing follows a move here, so the γ term is dropped."
	case step.Terminated:
		text += "The game ended, so the γ term is dropped."
	case step.Truncated:
		text += "Out of moves, but the cell has a future, so the γ term stays."
	case barely && math.Abs(step.Reward+u.Gamma*u.Next-u.Guess) >= 10*tiny:
		text += "α is small, so the value barely moved."
	case barely:
		text += "Almost what it expected, so the value barely moved."
	case u.New > u.Old:
		text += "Better than it expected, so the value rose."
	case u.New < u.Old:
		text += "Worse than it expected, so the value fell."
	case u.Old == 0 && u.Next == 0:
		text += "No reward here and none known ahead, so nothing changed."
	default:
		text += "Just what it expected, so nothing changed."
	}
	switch {
	case u.Half != "":
		text += " Q is the mean of two tables, and only " + u.Half + " learned."
	case u.Extra > 0:
		text += " " + fmt.Sprintf(s.Kind.ExtraFormat, u.Extra)
	}
	text += replayedTo(s)
	if b := u.Bonus; b.Tau > 0 {
		text += fmt.Sprintf(" The largest bonus, for %s: κ √τ = %s × √%s = %s.", entryName(s, b.State, b.Action), words.Number(b.Kappa), words.Count(b.Tau), words.Number(b.Value()))
	}
	return text + fallenAlpha(s)
}

// plannedMoral is for a rule that learns only from its model.
func plannedMoral(s workspace.Sight) string {
	u := s.Update
	if u.Span.Moves == 0 {
		return "It learns only by replaying, and it replayed nothing."
	}
	text := "This sum is from all that it remembers of that move."
	if s.Kind.OnlyPlans {
		text = "This sum is for " + entryName(s, u.Span.State, u.Span.Action) + ", which was most out of date."
	}
	if u.Extra > 0 {
		text += " " + fmt.Sprintf(s.Kind.ExtraFormat, u.Extra)
	}
	return text + replayedTo(s) + fallenAlpha(s)
}

// replayedTo explains a table that no longer holds the equation's result.
func replayedTo(s workspace.Sight) string {
	if now := s.Table.Q.At(s.Update.Entry(&s.Last.Move)); words.Value(now) != words.Value(s.Update.New) {
		return " They took this one on to " + words.Value(now) + "."
	}
	return ""
}

// fallenAlpha works out an α that is not the dial's.
func fallenAlpha(s workspace.Sight) string {
	state, action := s.Update.Entry(&s.Last.Move)
	hold, tries := s.Settings.AlphaHold, s.Table.Visits[state*s.Table.Q.Actions()+action]
	if s.Kind.Predicts { // it counts visits to the state
		tries = 0
		for _, n := range s.Table.Visits[state*s.Table.Q.Actions():][:s.Table.Q.Actions()] {
			tries += n
		}
	}
	if hold == 0 || tries < 2 || s.Kind.AveragesCounts {
		return ""
	}
	return fmt.Sprintf(" On try %s, α = %s × %s / (%[3]s + %s).", words.Count(tries), words.Number(s.Settings.Alpha), words.Number(hold), words.Count(tries-1))
}

// spanMoral says which earlier move the equation is about.
func spanMoral(s workspace.Sight) string {
	g := s.Update.Span
	text := fmt.Sprintf("This sum is for %s, from its %s discounted rewards.", entryName(s, g.State, g.Action), words.Count(g.Moves))
	switch {
	case s.Last.Terminated:
		text = "The game is over, and rewards flow back. " + text
	case s.Last.Truncated:
		text = "Out of moves, so the next value stands in for the rest. " + text
	}
	if s.Update.Extra > 0 {
		text += " " + fmt.Sprintf(s.Kind.ExtraFormat, s.Update.Extra)
	}
	return text + fallenAlpha(s)
}

func entryName(s workspace.Sight, state, action int) string {
	if s.Kind.Predicts {
		return s.World.StateName(state)
	}
	return s.World.ActionNames()[action] + " at " + s.World.StateName(state)
}
