package screens

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// layoutCompany is the panel as it first is: the bot, what it says, and a few buttons.
func (p *play) layoutCompany(c *ui.Context, f Frame) {
	face, bubble := p.speech()
	switch area := f.Panel; {
	case f.Stacked:
		area = ui.Around(area.Centre(), min(area.W, 1100), min(area.H, 240))
		side := area.CutRight(380)
		area.W, area.Y, bubble.Size = area.W-24, area.Centre().Y-75, 18
		panels.SayBeside(c, &area, 150, face, bubble)
		side.Y = side.Centre().Y - 90
		p.statusAndButtons(c, &side, f)
	case f.Wide:
		area = ui.Around(area.Centre(), min(area.W, 420), min(area.H, 700))
		size := min(210, area.H*0.3)
		bot := ui.Around(area.At(0.5, 0.5), size, size)
		bubble.Size = 18
		panels.SayAbove(c, bot, area.W, face, bubble)
		area.Y = bot.Bottom() + 2*ui.Gap
		p.statusAndButtons(c, &area, f)
	default:
		c.Scroll("play", area, func(area *ui.Rect) {
			p.stopButtons(c, area, p.shown.Description)
			panels.SayBeside(c, area, ui.Clamp(f.Panel.H-190, 64, 110), face, bubble)
			p.statusAndButtons(c, area, f)
		})
	}
}

// layoutNotes is the panel with the bot's notes open.
func (p *play) layoutNotes(c *ui.Context, f Frame) {
	if !f.Wide {
		p.stopButtons(c, &f.Panel, p.shown.Description)
	}
	you := card{"You", func(c *ui.Context, inside *ui.Rect) {
		face, bubble := p.speech()
		panels.SayBeside(c, inside, 80, face, bubble)
		if p.status(c, inside.CutTop(44)); !f.Stacked {
			p.buttons(c, inside, f)
		}
	}}
	cards := slices.Insert(p.cards(f, p.lessonCard, card{"You", p.teachCard}), 0, you)
	p.panel(c, f, func(area *ui.Rect) {
		if f.Stacked { // the first column has no room for them
			p.buttons(c, area, f)
		}
	}, cards...)
}

// speech is the bot's face, which leans towards the player, and what it has to say.
func (p *play) speech() (panels.Face, panels.Bubble) {
	run := p.ws.Run()
	face, line := p.reaction.speak(&p.base, cmp.Or(run.Level.Hint, "Find your way to the goal.")+" I am watching, and I learn from every move you make.")
	_, col := run.World.RowCol(run.World.CellOf(p.walker.State(run.Human.State)))
	face.Lean = 2*float64(col)/float64(max(1, run.World.Cols-1)) - 1
	bubble := panels.Bubble{Line: line, Size: 15}
	switch r := p.result; {
	case p.hinted:
		bubble.Line = p.hintLine()
	case r != nil:
		bubble.Title, bubble.Line = r.title(run.World), r.verdict(run.World, p.ws.Fogged())+r.spread()
		if r.rating.Done() && len(r.rating.Result.Mistakes) > 0 && p.view() == board.Nothing && !p.ws.Fogged() {
			bubble.Line = r.verdict(run.World, false) + " For three stars, follow the gold arrows."
		}
		if r.won(run.World) {
			face.Sprite, bubble.Title = assets.RobotHappy, bubble.Title+"!"
		}
	}
	return face, bubble
}

func (p *play) statusAndButtons(c *ui.Context, area *ui.Rect, f Frame) {
	p.status(c, area.CutTop(44))
	p.buttons(c, area, f)
}

// status is the stars, or the score so far.
func (p *play) status(c *ui.Context, row ui.Rect) {
	run, note := p.ws.Run(), ui.Note().Sized(14).At(ui.Middle)
	switch {
	case p.result != nil:
		panels.LandStars(c, ui.Around(row.Centre(), 150, 42), p.result.stars(), p.result.starless == "", p.seen(p.result.rated))
	case run.Human.Steps > 0:
		c.Label(row, fmt.Sprintf("Move %d of %s · reward so far %s", run.Human.Steps, words.Count(run.Level.StepLimit()), words.Signed(run.Human.Return)), note)
	default:
		c.Label(row, "Use the arrow keys, swipe, or tap a cell next to you.", note)
	}
}

// buttons are what can be done next.
func (p *play) buttons(c *ui.Context, area *ui.Rect, f Frame) {
	if f.Wide {
		p.stopButtons(c, area, p.shown.Description)
	}
	buttons := c.Share(area.CutTop(c.Row), "Hint", "Show its notes", "Start again")
	if c.Button(buttons[0], "Hint") {
		p.hint()
	}
	p.drawer(c, buttons[1], ui.Button{Label: "Show its notes"}, func(s *store.Settings) *bool { return &s.NotesOpen })
	if c.Press(buttons[2], ui.Button{Label: "Start again", Disabled: len(p.game) == 0}) {
		p.startAgain()
	}
	p.onwardButtons(c, area.CutTop(c.Row))
	if p.overlay.Level.Fog && !p.ws.Fogged() && p.banner(c, area, "fog", "closed", "The map is revealed, so this level earns no stars.", "Cover it") {
		p.shell.Later(p.ws.Cover)
	}
}

// onwardButtons lead on. A first visit is offered the course, and then Watch.
func (p *play) onwardButtons(c *ui.Context, row ui.Rect) {
	settings, names := p.ws.Settings(), levels.BuiltinNames()
	open := func(mode workspace.Mode) { p.shell.Later(func() { p.ws.SetMode(mode) }) }
	switch half := (row.W - ui.Gap) / 2; {
	case settings.Watched || p.ws.Fogged():
	case p.finished:
		if c.Press(row.CutLeft(half), ui.Button{Label: "Watch the bot", Lit: true}) {
			open(workspace.Watch)
		}
	case settings.Lesson == "" && p.ws.ID() == names[0]:
		if c.Press(row, ui.Button{Name: "Start the course", Label: "New to this? Start the course"}) {
			open(workspace.Learn)
		}
		return
	}
	next, earned := names[(slices.Index(names, p.ws.ID())+1)%len(names)], p.result != nil && p.result.stars() > 0
	if c.Press(row, ui.Button{Name: "Next: " + next, Label: "Next level", Lit: earned && settings.Watched}) {
		p.shell.Later(func() { p.ws.Open(next, workspace.Play) })
	}
}
