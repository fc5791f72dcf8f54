package play

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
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
		p.layoutPhone(c, area, face, bubble)
	}
}

// flowingPanelHeight is what a phone's panel needs on a map: five lines of speech, the status and
// two rows of buttons.
const flowingPanelHeight = 232

// layoutPhone gives the buttons their room first, so that only a long speech is ever scrolled.
func (p *play) layoutPhone(c *ui.Context, area ui.Rect, face panels.Face, bubble panels.Bubble) {
	const tallest = 320 // any taller, and the buttons would drift away from the bot
	area.H = min(area.H, tallest)
	rows := p.buttonRows()
	buttons := area.CutBottom(float64(len(rows))*(c.Row+ui.Gap) - ui.Gap)
	const lineHeight, starsHeight = 16, 28
	height := float64(lineHeight)
	if p.result != nil {
		height = starsHeight
	}
	status := area.CutBottom(height)

	bubble.Size = 14
	c.Scroll("play", area, func(area *ui.Rect) {
		const botSize = 64
		panels.SayBeside(c, area, botSize, face, bubble)
		p.fogBanner(c, area)
	})
	p.status(c, status)
	for _, row := range rows {
		row(c, &buttons)
	}
}

// youCard is the same in less room, for when the bot's notes are open.
func (p *play) youCard(c *ui.Context, inside *ui.Rect) {
	// A result is long, and on a phone would push the way onward out of sight.
	buttonsFirst := !p.Frame.Wide() && p.round.over()
	if buttonsFirst {
		p.buttons(c, inside)
	}
	face, bubble := p.speech()
	panels.SayBeside(c, inside, 80, face, bubble)
	p.status(c, inside.CutTop(statusHeight))
	if !buttonsFirst && !p.Frame.Stacked {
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
	stars := ui.Around(row.Centre(), 140, min(38, row.H))
	if !p.flows() && line != "" {
		stars = ui.Around(row.CutRight(104).Centre(), 104, min(30, row.H))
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
	for _, row := range p.buttonRows() {
		row(c, area)
	}
	p.fogBanner(c, area)
}

// buttonRow takes one row of buttons off the top of an area.
type buttonRow func(c *ui.Context, area *ui.Rect)

func (p *play) buttonRows() []buttonRow {
	switch {
	case p.round.replying():
		return []buttonRow{p.gameRow, p.practiceRow, p.PartnerRow}
	case p.flows() && p.round.over() && !p.Frame.Wide():
		return []buttonRow{p.afterGameRow}
	default:
		return []buttonRow{p.gameRow, p.onwardRow}
	}
}

func notesControl(on *stage.Stage) layout.Control {
	notes := on.Drawer(ui.Button{Title: say.Key("Show its notes")}, func(s *store.Settings) *bool { return &s.NotesOpen })
	notes.Width = 130
	return notes
}

// gameRow is for the game in hand.
func (p *play) gameRow(c *ui.Context, area *ui.Rect) {
	row := []layout.Control{notesControl(p.Stage), {Button: p.againButton(), Do: p.again, Width: 110}}
	if p.canHint() {
		hint := ui.Button{Title: say.Key("Hint"), Disabled: p.waiting()}
		row = slices.Insert(row, 0, layout.Control{Button: hint, Do: p.hint, Width: 70})
	}
	layout.PlaceRow(c, area.CutTop(c.Row), row)
}

// afterGameRow is a phone's only row between two games, which leaves the result more room.
func (p *play) afterGameRow(c *ui.Context, area *ui.Rect) {
	layout.PlaceRow(c, area.CutTop(c.Row), append([]layout.Control{notesControl(p.Stage)}, p.onwardControls()...))
}

func (p *play) fogBanner(c *ui.Context, area *ui.Rect) {
	if p.Work.Fog.Lifted() && p.Banner(c, area, "fog", say.Text("The map is revealed, so this level earns no stars."), say.Key("Cover it")) {
		p.Later(p.Work.Fog.Cover)
	}
}

// practiceRow trains the bot that the person plays against.
func (p *play) practiceRow(c *ui.Context, area *ui.Rect) {
	beaten := p.round.over() && p.round.score() > 0
	practise := ui.Button{Title: say.Key("Let it practise"), Lit: beaten, Disabled: p.practising()}
	layout.PlaceRow(c, area.CutTop(c.Row), []layout.Control{
		{Button: practise, Do: func() { p.Playback.Jump(practiceGames) }, Width: 2},
		{Button: ui.Button{Title: say.Key("Forget"), Disabled: p.Work.Run().Fresh()}, Do: p.Forget, Width: 1},
	})
}

func (p *play) onwardRow(c *ui.Context, area *ui.Rect) {
	layout.PlaceRow(c, area.CutTop(c.Row), p.onwardControls())
}

// onwardControls lead on. A first visit is offered the course, and then Watch.
func (p *play) onwardControls() []layout.Control {
	watched := p.Work.Settings().Watched
	earned := p.result != nil && p.result.done && p.result.verdict.stars() > 0
	next := nextLevelControl(p.Stage, earned && watched)
	switch {
	case watched || p.Work.Fog.Hides():
	case p.finished:
		watch := ui.Button{Title: say.Key("Watch the bot"), Lit: true}
		return []layout.Control{{Button: watch, Do: p.watch, Width: 130}, next}
	case p.Work.ID() == workspace.FirstLevel && !p.courseBegun:
		course := ui.Button{Name: "Start the course", Label: say.Text("New to this? Start the course")}
		return []layout.Control{{Button: course, Do: func() { p.Enter(scene.Learn) }, Width: 230}}
	}
	return []layout.Control{next}
}

func nextLevelControl(on *stage.Stage, lit bool) layout.Control {
	names := levels.BuiltinNames()
	next := names[(slices.Index(names, on.Work.ID())+1)%len(names)]
	return layout.Control{
		Button: ui.Button{Name: "Next: " + next, Label: say.Text("Next level"), Lit: lit},
		Do:     func() { on.Later(func() { on.Work.Open(next) }) },
		Width:  100,
	}
}
