package play

import (
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
)

const youTab = "you"

func (p *play) Screen(c *ui.Context) layout.Screen {
	if p.followSubject() {
		p.startAgain()
	}
	notes := p.Work.Settings().NotesOpen
	p.Hovers = notes // until then the pointer only moves the player
	p.Usual = view.Nothing
	if notes {
		p.Usual = ""
	}

	sight := p.sight()
	s := layout.Screen{
		Size:  p.Board.SizeWithButtons(sight.Description),
		Board: func(c *ui.Context, area ui.Rect) { p.layoutBoard(c, area, sight) },
		Bar:   p.slideControls(),
		Slide: layout.Slide{Card: p.lessonCard, Note: p.slideNote()},
		Keys:  p.keys,
	}
	if notes {
		p.AddTools(c, &s, true)
	}
	if !notes && !p.Open() {
		s.Panel = p.layoutCompany
		if p.flows() {
			s.PhonePanelHeight = flowingPanelHeight
		}
		return s
	}

	you := layout.Tab{Name: youTab, Title: say.Key("You")}
	var others []layout.Card
	if p.round.stranger == nil {
		others = []layout.Card{{Tab: you, Layout: p.teachCard}}
	}
	s.Cards = append([]layout.Card{{Tab: you, Layout: p.youCard}}, p.Cards(p.lessonCard, true, others...)...)
	s.Banner = func(c *ui.Context, area *ui.Rect) {
		if p.Frame.Stacked { // the first column has no room for them
			p.buttons(c, area)
		}
	}
	return s
}

func (p *play) layoutBoard(c *ui.Context, area ui.Rect, sight workspace.Sight) {
	strip := p.Board.CutButtons(&area, sight.Description)
	if !ratesTheWholeGame(sight.World) {
		sight.Truth = nil // it would give the answers away
	}
	player := p.player()
	p.Layers.Held = sight.Description.LayerOf(player.Motion.State(player.State))
	p.Look(c, area, sight, func(m *view.Moment) { p.fill(m, player) })

	turn := p.turn()
	switch {
	case strip.H == 0:
	case p.waiting():
		if c.Press(ui.Around(strip.Centre(), min(strip.W, 260), panels.FingerRow), p.goOnButton()) {
			p.Later(p.goOn)
		}
	default:
		p.pilot.Buttons(c, strip, p.Board, turn)
	}
}

func (p *play) fill(m *view.Moment, player view.Player) {
	m.Playing = true
	m.Players = []view.Player{player}
	m.Rival = p.round.rival
	m.Whose = say.Text("the bot's values")
	if m.Rival != nil {
		m.Whose = say.Text("your mean")
	}
	stage.MarkUpdate(m)
	if p.result != nil {
		p.result.verdict.mark(m, p.Elapsed(p.result.age))
	}
	if !p.round.over() {
		m.Flow = view.Flow{} // the result outlasts a stray move, but the next game needs its board
	}
	if !p.hinted {
		return
	}
	kind := view.Pointer
	if m.Overlay == view.Values {
		kind = view.OutlineEntry // an arrow would cover the numbers
	}
	for _, action := range p.botChoices() {
		m.Mark(view.Mark{Kind: kind, State: player.State, Action: action, Color: ui.Blue})
	}
}

func (p *play) goOnButton() ui.Button {
	if p.round.over() {
		return ui.Button{Name: "Go on", Label: say.Text("Play again"), Lit: true}
	}
	return ui.Button{Name: "Go on", Label: say.Text("Next game"), Lit: true}
}

// againButton starts the round again. It leads on from its end too, where the board has no room
// for a button that does.
func (p *play) againButton() ui.Button {
	if p.waiting() && p.Board.HasSpots() {
		return p.goOnButton()
	}
	nothingToDrop := len(p.round.moves) == 0 && p.flows() || p.round.over() && p.flows()
	return ui.Button{Title: say.Key("Start again"), Quick: true, Disabled: nothingToDrop || p.practising()}
}

// again is what that button does.
func (p *play) again() {
	if p.waiting() && p.Board.HasSpots() {
		p.Later(p.goOn)
	} else {
		p.Later(p.startAgain)
	}
}

// watch goes to the level's own bot, even if a crowd was the last thing watched.
func (p *play) watch() { p.Show(scene.Scene{Mode: scene.Watch}) }

func (p *play) slideControls() []layout.Control {
	return []layout.Control{
		{Button: p.againButton(), Do: p.again, Width: 120, On: layout.OnProjector},
		{Button: ui.Button{Title: say.Key("Watch the bot")}, Do: p.watch, Width: 120, On: layout.OnProjector},
		p.OverlayControl(),
	}
}

func (p *play) slideNote() string {
	if p.result != nil {
		return p.result.verdict.title()
	}
	return p.statusLine()
}

func (p *play) lessonCard(c *ui.Context, inside *ui.Rect) {
	if p.round.rival == nil || p.Frame.Presenting() {
		p.LessonCard(c, inside)
		return
	}
	panels.Heading(c, inside, say.Text("YOUR MEAN, KEPT AS A BOT WOULD"), "")
	panels.LastUpdate(c, inside, p.Moment.Sight)
}

func (p *play) keys(c *ui.Context) {
	turn := p.turn()
	// Where a world has a move for the key, that comes first.
	tapped := p.pilot.Listen(c, p.Board, turn)
	p.Keys(c)
	// On a phone the inspector would take the result's place.
	inspects := p.Work.Settings().NotesOpen && (p.Frame.Wide() || p.result == nil)
	const readSeconds = 0.35 // before a key clears the end of a game
	switch {
	case tapped != stage.None && inspects:
		p.Pin(tapped)
	case c.Shortcut("I"):
		p.Pin(turn.State)
	case p.canHint() && !p.waiting() && c.Shortcut("H"):
		p.hint()
	case c.Shortcut("R"):
		p.Later(p.startAgain)
	case p.waiting() && p.pilot.Motion.Age >= readSeconds && c.Shortcut("Space", "Enter"):
		p.Later(p.goOn)
	case !p.Board.HasSpots() || len(turn.Actions) == 0:
	case c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"):
		c.Focus(turn.World.Actions()[turn.Actions[0]].Name)
	default:
		c.ArrowsMoveFocus()
	}
}
