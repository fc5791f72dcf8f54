package play

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// layoutCompany is the panel as it first is: the bot, what it says, and a few buttons.
func (p *play) layoutCompany(c *ui.Context, area ui.Rect) {
	face, bubble := p.speech()
	switch {
	case p.Frame.Stacked:
		area = ui.Around(area.Centre(), min(area.W, 1100), min(area.H, 240))
		side := area.CutRight(380)
		area.W -= 24
		area.Y = area.Centre().Y - 75
		bubble.Size = 18
		panels.SayBeside(c, &area, 150, face, bubble)
		side.Y = side.Centre().Y - 90
		p.status(c, side.CutTop(statusHeight))
		p.buttons(c, &side)
	case p.Frame.Wide():
		area = ui.Around(area.Centre(), min(area.W, 420), min(area.H, 700))
		size := min(210, area.H*0.3)
		bot := ui.Around(area.Centre(), size, size)
		bubble.Size = 18
		panels.SayAbove(c, bot, area.W, face, bubble)
		area.Y = bot.Bottom() + 2*ui.Gap
		p.status(c, area.CutTop(statusHeight))
		p.buttons(c, &area)
	default:
		size := ui.Clamp(area.H-190, 64, 110)
		c.Scroll("play", area, func(area *ui.Rect) {
			panels.SayBeside(c, area, size, face, bubble)
			p.status(c, area.CutTop(statusHeight))
			p.buttons(c, area)
		})
	}
}

// youCard is the same in less room, for when the bot's notes are open.
func (p *play) youCard(c *ui.Context, inside *ui.Rect) {
	face, bubble := p.speech()
	panels.SayBeside(c, inside, 80, face, bubble)
	p.status(c, inside.CutTop(statusHeight))
	if !p.Frame.Stacked {
		p.buttons(c, inside)
	}
}

const statusHeight = 40

// status is how the round stands, and its stars once it is over.
func (p *play) status(c *ui.Context, row ui.Rect) {
	line := p.statusLine()
	style := ui.Note().Sized(14).At(ui.Middle)
	r := p.result
	if r == nil {
		c.Label(row, line, style)
		return
	}
	stars := ui.Around(row.Centre(), 140, 38)
	if !p.flows() && line != "" {
		stars = row.CutRight(104).Inset(0, 5)
		c.Label(row, line, style)
	}
	earned := 0
	if r.done {
		earned = r.verdict.stars()
	}
	panels.LandStars(c, stars, earned, r.starless == "", p.Elapsed(r.rated))
}

// buttons are what can be done next.
func (p *play) buttons(c *ui.Context, area *ui.Rect) {
	notes := p.Drawer(ui.Button{Label: say.Text("Show its notes")}, func(s *store.Settings) *bool { return &s.NotesOpen })
	notes.Width = 130
	row := []layout.Control{notes, {Button: p.againButton(), Do: p.again, Width: 110}}
	if p.canHint() {
		hint := ui.Button{Label: say.Text("Hint"), Disabled: p.waiting()}
		row = slices.Insert(row, 0, layout.Control{Button: hint, Do: p.hint, Width: 70})
	}
	layout.PlaceRow(c, area.CutTop(c.Row), row)

	if p.round.replying() {
		p.practiceRow(c, area.CutTop(c.Row))
		p.PartnerRow(c, area)
	} else {
		p.onwardRow(c, area.CutTop(c.Row))
	}
	if p.Work.Fog.Lifted() && p.Banner(c, area, "fog", say.Text("The map is revealed, so this level earns no stars."), say.Text("Cover it")) {
		p.Later(p.Work.Fog.Cover)
	}
}

// practiceRow trains the bot that the person plays against.
func (p *play) practiceRow(c *ui.Context, row ui.Rect) {
	beaten := p.round.over() && p.round.score() > 0
	practise := ui.Button{Label: say.Text("Let it practise"), Lit: beaten, Disabled: p.practising()}
	layout.PlaceRow(c, row, []layout.Control{
		{Button: practise, Do: func() { p.Playback.Jump(practiceGames) }, Width: 2},
		{Button: ui.Button{Label: say.Text("Forget"), Disabled: p.Work.Run().Fresh()}, Do: p.Forget, Width: 1},
	})
}

// onwardRow leads on. A first visit is offered the course, and then Watch.
func (p *play) onwardRow(c *ui.Context, row ui.Rect) {
	watched := p.Work.Settings().Watched
	switch {
	case watched || p.Work.Fog.Hides():
	case p.finished:
		if c.Press(row.CutLeft((row.W-ui.Gap)/2), ui.Button{Label: say.Text("Watch the bot"), Lit: true}) {
			p.watch()
		}
	case p.Work.ID() == workspace.FirstLevel && !p.courseBegun:
		if c.Press(row, ui.Button{Name: "Start the course", Label: say.Text("New to this? Start the course")}) {
			p.Enter(scene.Learn)
		}
		return
	}

	names := levels.BuiltinNames()
	next := names[(slices.Index(names, p.Work.ID())+1)%len(names)]
	earned := p.result != nil && p.result.done && p.result.verdict.stars() > 0
	if c.Press(row, ui.Button{Name: "Next: " + next, Label: say.Text("Next level"), Lit: earned && watched}) {
		p.Later(func() { p.Work.Open(next) })
	}
}
