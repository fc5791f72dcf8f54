package panels

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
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
func InTheFog() string {
	return say.Text("The bot has been where you have not, so what it knows is hidden in the fog too.")
}

// Lesson shows the last update in the numbers that Learn recorded.
func Lesson(c *ui.Context, inside *ui.Rect, s workspace.Sight) {
	agent := ""
	if s.Last.By != training.Nobody {
		agent = say.Known(s.Kind.Title)
	}
	Heading(c, inside, say.Text("WHAT IT JUST LEARNED"), agent)
	LastUpdate(c, inside, s)
}

// LastUpdate is the Lesson without its heading.
func LastUpdate(c *ui.Context, inside *ui.Rect, s workspace.Sight) {
	if s.Last.By == training.Nobody {
		text := say.Text("Each move changes one number in the bot's table. The sum appears here after the next move.")
		if s.Table == nil {
			text = InTheFog()
		}
		c.Paragraph(inside, text, ui.Note().Sized(15))
		return
	}

	row := inside.CutTop(20)
	style := ui.Body().Sized(min(16, inside.W/24))
	chooser := chooserLabel(s)
	c.Label(row.CutLeft(c.Width(chooser, style.Strong())+0.5), chooser, style.Strong().In(ui.Gold))
	if s.World.HasSenses() { // whose states have long names
		row.Y += (row.H - style.LineHeight()) / 2
		row.H = inside.Bottom() - row.Y
		c.Lines(&row, moveLine(s), style, 2)
		inside.CutTop(row.Y - inside.Y - ui.Gap)
	} else {
		c.Overflow(inside, row, moveLine(s), style)
	}

	for terms := range slices.Chunk(equationOf(s), termsInARow) {
		drawTerms(c, inside.CutTop(44), terms)
	}
	c.Paragraph(inside, explainUpdate(s), ui.Note().Sized(14))
}

// LessonText is the Lesson for somebody who cannot see it.
func LessonText(s workspace.Sight) string {
	if s.Last.By == training.Nobody {
		return InTheFog()
	}
	return say.Join(chooserLabel(s), moveLine(s), explainUpdate(s))
}

// chooserLabel says how the last move was chosen.
func chooserLabel(s workspace.Sight) string {
	byHuman := s.Last.By == training.Human
	switch {
	case byHuman && s.Level.Partners() != nil:
		return say.Text("Against you:")
	case byHuman:
		return say.Text("Your move:")
	case s.Kind.Predicts:
		return say.Text("At random:")
	case s.Last.By == training.Explored:
		return say.Text("Explored:")
	default:
		return say.Text("Exploited:")
	}
}

// moveLine gives S, A and R, and S′ too if the action travels.
func moveLine(s workspace.Sight) string {
	action := s.World.ActionPhrase(s.Last.Action)
	from := s.World.StateName(s.Last.State)
	reward := words.Signed(s.Last.Reward)
	if states, _ := s.World.Size(); states == 1 || !NamesStates(s.World) {
		return say.Text("%s, reward %s.", action, reward)
	}
	if s.World.Actions()[s.Last.Action].Offset == nil {
		return say.Text("%s at %s, reward %s.", action, from, reward)
	}
	return say.Text("%s from %s to %s, reward %s.", action, from, s.World.StateName(s.Last.Next), reward)
}
