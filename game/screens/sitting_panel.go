package screens

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
)

func (r *sitting) cards(c *ui.Context, f Frame, sight workspace.Sight) {
	if f.Presenting {
		buttons, note := f.tools(c, 2)
		r.againButton(c, buttons[0])
		r.watchButton(c, buttons[1])
		c.Paragraph(&note, r.statusLine(), ui.Note().Sized(14))
		panels.LastUpdate(c, &f.Panel, sight)
		return
	}
	you := card{"You", func(c *ui.Context, inside *ui.Rect) {
		face := r.restingFace()
		if r.Over() && r.Replying() && r.Score != 0 {
			face.Sprite, face.Since = map[bool]assets.Sprite{false: assets.RobotHappy, true: assets.RobotHurt}[r.Score > 0], r.tableau.age
		}
		size, bubble := 56.0, r.speech()
		if f.Stacked {
			size = 110
		} else if f.Wide {
			size, bubble.Size = ui.Clamp(f.Panel.H-440, 84, 220), 18
		}
		panels.SayBeside(c, inside, size, face, bubble)
		if !f.Wide {
			r.controls(c, inside)
		}
	}}
	cards := []card{you, {"Lesson", func(c *ui.Context, inside *ui.Rect) {
		if r.Rival == nil {
			panels.Lesson(c, inside, sight)
			return
		}
		panels.Heading(c, inside, "YOUR MEAN, KEPT AS A BOT WOULD", "")
		panels.LastUpdate(c, inside, sight)
	}}}
	if f.Wide {
		cards = append(cards, card{"You", r.controls})
	}
	r.panel(c, f, noBanners, cards...)
}

func (r *sitting) controls(c *ui.Context, inside *ui.Rect) {
	row := inside.CutTop(30)
	if r.Over() {
		age := map[bool]float64{false: r.tableau.age, true: math.Inf(1)}[r.still()]
		panels.LandStars(c, row.CutRight(104), r.Stars(), r.ws.Library.Starless() == "", age)
	}
	c.Label(row, r.statusLine(), ui.Body().Strong())
	if !r.Replying() {
		buttons := inside.CutTop(c.Row).Split(2)
		r.againButton(c, buttons[0])
		r.watchButton(c, buttons[1])
		return
	}
	buttons := c.Share(inside.CutTop(c.Row), "Start again", "Let it practise", "Forget")
	r.againButton(c, buttons[0])
	if c.Press(buttons[1], ui.Button{Label: "Let it practise", Lit: r.Over() && r.Score > 0, Disabled: r.practising()}) {
		r.shell.Later(func() { r.ws.Playback.Jump(practiceGames) })
	}
	if c.Press(buttons[2], ui.Button{Label: "Forget", Disabled: r.Run().Fresh()}) {
		r.forget()
	}
	r.partnerRow(c, inside)
}

// partnerRow picks whom the bot practises with, where it has a partner.
func (b *base) partnerRow(c *ui.Context, inside *ui.Rect) {
	level := b.ws.Run().Level
	if partners := level.Partners(); partners != nil {
		row := inside.CutTop(panels.Slim(c))
		c.Label(row.CutLeft(110), "Practice partner", ui.Note().Sized(14))
		if i := c.Choose(row, "Partner", slices.Index(partners, level.Partner), partners...); i >= 0 {
			b.shell.Later(func() { b.ws.SetPartner(partners[i]) })
		}
	}
}

func (r *sitting) againButton(c *ui.Context, place ui.Rect) {
	button := ui.Button{Name: "Start again", Label: "Start again", Disabled: r.practising()}
	if r.Over() && !drawing.Of(r.Run().Level.Rules).Buttons {
		button.Label, button.Lit = "Play again", true
	}
	if c.Press(place, button) {
		r.shell.Later(r.begin)
	}
}

func (r *sitting) watchButton(c *ui.Context, place ui.Rect) {
	if c.Button(place, "Watch the bot") {
		r.shell.Later(func() { r.ws.SetMode(workspace.Watch) })
	}
}

func (r *sitting) statusLine() string {
	switch {
	case r.Replying():
		return "It has practised for " + words.Plural(r.Run().Episodes(), "game")
	case r.Rival != nil:
		return fmt.Sprintf("%s left · you %s, bot %s", words.Plural(r.Games-r.Played, "pull"), words.Fixed(r.Score, 1), words.Fixed(r.Rival.TotalReward(), 1))
	case r.Games > 1:
		return fmt.Sprintf("%d of %d played · score %s", r.Played, r.Games, words.Signed(r.Score))
	default:
		return "Score " + words.Value(r.Score)
	}
}

func (r *sitting) speech() panels.Bubble {
	bubble := panels.Bubble{Size: 15}
	switch level := r.Run().Level; {
	case r.practising():
		bubble.Line = "Practising with a " + level.Partner + " partner…"
	case r.Over():
		bubble.Title, bubble.Line = r.result(), r.rating()
	case r.Replying():
		bubble.Line = "I am X, and you are O. The numbers are what I expected of each square: 1 for a win, 0 for a draw, −1 for a loss."
		if r.Unhurried() {
			bubble.Line = "I could have won there and then. But this wins too, and at γ = 1 a later win is worth just as much."
		} else if r.Run().Fresh() {
			bubble.Line = "I am X, and I know nothing yet. You are O: beat me!"
		}
	case r.Rival != nil:
		bubble.Line = fmt.Sprintf("One machine pays best, but every pull is noisy. I am playing the same ten, by UCB. Stars are for your last %d pulls.", r.Games-r.Free)
	case r.Judged.Rated:
		bubble.Line = r.lastChoice()
	case r.Last.By == training.Nobody && level.Hint != "":
		bubble.Line = level.Hint
	default:
		bubble.Line = "Choose a move. I learn from each one that you make."
	}
	return bubble
}

func (r *sitting) result() string {
	switch {
	case r.Replying():
		return [...]string{"I won!", "A draw.", "You won!"}[int(r.Score)+1]
	case r.Rival != nil && r.Score > r.Rival.TotalReward():
		return "You beat me!"
	case r.Rival != nil:
		return "I got more this time."
	default:
		return "You scored " + words.Value(r.Score) + "."
	}
}

func (r *sitting) rating() string {
	choices := r.Choices
	switch {
	case r.Replying() && r.Score > 0 && r.Run().Episodes() >= practiceGames:
		return "My partner seldom played like that. I have learned from it, and the other partner may teach me more."
	case r.Replying() && r.Score > 0:
		return "I have learned from that game. Now let me practise, and try again."
	case r.Replying():
		return fmt.Sprintf("Perfect replies, of those that mattered: %d of %d.", choices.Best, choices.Made)
	case !r.Rated():
		return "The true values are not known here, so there are no stars."
	case r.Rival != nil:
		return fmt.Sprintf("The gold lines are the truth. %s was best, and got %d of your last %d pulls.", r.Run().World.ActionNames()[r.Truth.Best(0)], choices.Best, choices.Made)
	case choices.Made == 0:
		return "No choice that you met could be made wrongly."
	default:
		return fmt.Sprintf("%sStars are for choices, not luck. Best choices, of those that mattered: %d of %d.", r.lastMistake(), choices.Best, choices.Made)
	}
}

func (r *sitting) lastMistake() string {
	if r.Judged.Rated && !r.Judged.WasABestMove {
		return r.lastChoice() + " "
	}
	return ""
}

// lastChoice gives the true values, once it is too late to choose by them.
func (r *sitting) lastChoice() string {
	names, j := r.Run().World.ActionNames(), r.Judged
	at := r.Run().World.StateName(r.Last.State)
	if j.WasABestMove {
		return fmt.Sprintf("At %s, %s was right. With perfect play after it, it is worth %s.", at, names[j.Chosen], words.Fixed(j.Value, 3))
	}
	return fmt.Sprintf("At %s, %s was better: with perfect play after it, it is worth %s, against %s for %s.", at, names[j.Best], words.Fixed(j.BestValue, 3), words.Fixed(j.Value, 3), names[j.Chosen])
}
