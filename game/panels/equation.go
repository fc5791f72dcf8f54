package panels

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/game/world"
)

// NextColor marks the value that an update counted on, in the equation and on
// the board.
const NextColor = ui.Cyan

// InTheFog stands in for whatever would give a foggy map away.
const InTheFog = "The bot has been where you have not, so what it knows is hidden in the fog too."

// tiny is a change too small for the equation to show.
const tiny = 1e-4

// Lesson shows the last update in the numbers that Learn recorded.
func Lesson(c *ui.Context, inside *ui.Rect, s workspace.Sight) {
	if s.Last.By == training.Nobody {
		text := "Each move changes one number in the bot's table. The sum appears here after the next move."
		if s.Table == nil {
			text = InTheFog
		}
		Heading(c, inside, "WHAT IT JUST LEARNED", "")
		c.Paragraph(inside, text, ui.Note().Sized(15))
		return
	}
	Heading(c, inside, "WHAT IT JUST LEARNED", s.Kind.Title)

	row, chooser := inside.CutTop(20), chooserName(s.Last.By)+":"
	style := ui.Body().Sized(min(16, inside.W/24))
	c.Label(row.CutLeft(c.Width(chooser, style.Strong())+0.5), chooser, style.Strong().In(ui.Gold))
	c.Label(row, moveLine(s), style)
	equation(c, inside.CutTop(44), terms(s))
	c.Paragraph(inside, moral(s), ui.Note().Sized(14))
}

// LessonText is the Lesson for somebody who cannot see it.
func LessonText(s workspace.Sight) string {
	if s.Last.By == training.Nobody {
		return InTheFog
	}
	return chooserName(s.Last.By) + ": " + moveLine(s) + " " + moral(s)
}

func chooserName(by training.Chooser) string {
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

// term is a piece of the equation. Operators have no label.
type term struct {
	text, label string
	color       ui.Color
	dropped     bool
}

func terms(s workspace.Sight) []term {
	step, u := s.Last, s.Update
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

	future := []term{op("+"), {text: words.Number(u.Gamma), label: "γ", color: ui.Ink}, op("×"), {text: value(u.Next), label: s.Kind.NextLabel, color: NextColor}}
	if step.Terminated {
		future[3].text, future[3].label = "next", "game over"
		for i := range future {
			future[i].color, future[i].dropped = ui.Muted, true
		}
	}
	alpha, guess := "α", old
	if u.Half != "" {
		alpha, guess.text, guess.label = "α / 2", value(u.Guess), "table "+u.Half
	}
	all := []term{
		{text: value(u.New), label: "new Q", color: ui.Gold}, op("="), old, op("+"),
		{text: words.Number(u.Alpha), label: alpha, color: ui.Ink}, op("× ("), {text: words.Number(step.Reward), label: "reward", color: ui.Ink},
	}
	return append(append(all, future...), op("−"), guess, op(")"))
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
	barely := u.New != u.Old && math.Abs(u.New-u.Old) < tiny
	switch {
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
	return text
}
