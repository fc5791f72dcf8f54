package crowd

import (
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

const botsTab = "bots"

func (m *crowd) Screen(c *ui.Context) layout.Screen {
	m.followStory()
	sight := m.Work.SightOf(m.shown())
	s := layout.Screen{
		Size:   m.Board.Size(sight.Description),
		Bar:    m.bar(),
		Banner: m.banner,
		Cards:  m.cards(),
		Slide:  layout.Slide{Card: m.slideCard, Note: m.slideNote()},
		Keys:   m.keys,
	}
	if m.telling() {
		s.Banner = m.tell
		s.Slide.Note = m.narrator.Caption().Title
	}
	switch {
	case m.narrator.Reviewing():
		s.Board = func(c *ui.Context, area ui.Rect) { m.narrator.Review.Look(c, area, m.Lens) }
		s.Cards = slices.Insert(s.Cards, 0, layout.Card{Tab: s.Cards[0].Tab, Layout: m.narrator.ReviewCard})
	case m.bots.isPair():
		s.Size = m.pairSize(sight.Description)
		s.Board = m.layoutPair
		s.Tools = m.overlayRow
		s.ToolsHeight = c.Row
	case m.bots.followed() != nil:
		s.Board = func(c *ui.Context, area ui.Rect) { m.layoutFollowed(c, area, sight) }
		m.AddTools(c, &s, m.Work.Settings().ViewsOpen)
	default:
		s.Board = func(c *ui.Context, area ui.Rect) { m.Board.Show(c, area, m.crowdMoment()) }
		s.Tools = m.crowdKey
		s.ToolsHeight = panels.Slim(c)
	}
	return s
}

// crowdMoment has every bot on the one board, and nobody's table.
func (m *crowd) crowdMoment() *view.Moment {
	sight := m.Work.SightOf(m.bots.first())
	sight.Table = nil
	sight.Truth = nil
	moment := view.NewMoment(sight, view.Nothing, sight.Description.LayerOf(sight.World.Starts()[0]))
	if !m.Work.Fog.Hides() {
		moment.Crowd = m.actors
	}
	if m.telling() {
		m.narrator.Mark(moment)
	}
	return moment
}

// layoutFollowed shows one bot's table, with the rest of the crowd faint.
func (m *crowd) layoutFollowed(c *ui.Context, area ui.Rect, sight workspace.Sight) {
	followed := m.bots.followed()
	m.Hold(sight.Description, m.motion.Deciding(followed.Bot.State))
	m.Look(c, area, sight, func(moment *view.Moment) {
		if m.Work.Fog.Hides() {
			return
		}
		moment.Crowd = m.actors
		moment.Followed = followed
		moment.Players = []view.Player{m.figureOf(followed, &m.motion)}
		stage.MarkUpdate(moment)
	})
}

func (m *crowd) crowdKey(c *ui.Context, row ui.Rect) {
	if m.Work.Fog.Hides() {
		return
	}
	row = row.Inset(16, 0)
	for side := range m.bots.Sides {
		name := say.Text("%d × %s", m.bots.setup.Size, m.name(side))
		style := ui.Note().Strong().In(panels.RivalColor(side))
		c.Sprite(assets.Robot, ui.Around(row.CutLeft(18).Centre(), 22, 22), view.CrowdColor(side))
		c.Label(row.CutLeft(c.Width(name, style)+10), name, style)
	}
	m.followButton(c, row.CutRight(110))
	c.Label(row, say.Text("Or tap any bot."), ui.Note().At(ui.End))
}

// followButton does by name what a tap on a bot does.
func (m *crowd) followButton(c *ui.Context, r ui.Rect) {
	if c.Press(r, ui.Button{Title: say.Key("Follow a bot"), Disabled: m.Work.Fog.Hides()}) {
		m.follow(m.bots.first())
	}
}

func (m *crowd) follow(bot *training.Run) {
	m.Later(func() {
		m.bots.follow(bot)
		m.Work.Referee.Follow(m.shown())
		m.motion = view.Motion{}
		m.Unpin()
		m.Frame.Tab = ""
		if bot != nil {
			m.Announce(say.Text("Following %s on seed %s.", say.Known(bot.Kind.Title), strconv.FormatUint(bot.Seed, 10)))
		}
	})
}

func (m *crowd) keys(c *ui.Context) {
	m.transport().Keys(c)
	switch followed := m.bots.followed(); {
	case m.narrator.Review != nil:
	case m.bots.isPair():
		m.pairKeys(c)
	case followed != nil:
		m.Keys(c)
		m.Inspect(c, followed.Bot.State)
		if c.Shortcut("Escape") {
			m.follow(nil)
		}
	case m.Work.Fog.Hides():
	case m.Board.Drag():
		m.follow(m.Board.BotAt(c.Pointer))
	case c.Shortcut("I"):
		m.follow(m.bots.first())
	}
}

func (m *crowd) bar() []layout.Control {
	t := m.transport()
	forget := layout.Control{Button: ui.Button{Title: say.Key("Forget")}, Do: m.forget, Width: 80, On: layout.OnProjector}
	sizes := layout.Control{Layout: m.sizeButtons, Width: 220, AtRight: true, On: layout.OnAll, Tab: botsTab}
	back := m.BackToTheBot(botsTab)
	back.On = layout.OnWide | layout.OnPhone // the projector's column is full
	controls := t.Bar(t.JumpButton(m.bots.setup.Length()), forget, sizes, back)
	if m.bots.followed() != nil {
		controls = append(controls, m.NotesDrawer())
	}
	return append(controls, m.DialsDrawer())
}

// sizeButtons choose how many bots there are a side.
func (m *crowd) sizeButtons(c *ui.Context, row ui.Rect) {
	sizes := scene.Sizes()
	if m.bots.setup.Pair == nil {
		sizes = sizes[1:] // one bot alone is the level's own
	}
	var buttons []ui.Button
	for _, size := range sizes {
		buttons = append(buttons, ui.Button{Name: strconv.Itoa(size), Label: words.Count(size)})
	}
	c.LabelLeft(&row, 34, say.Text("Bots"), ui.Note().Sized(14).At(ui.End))
	now := slices.Index(sizes, m.bots.setup.Size)
	if i := c.ChooseAmong(row, "Bots", now, buttons...); i >= 0 && i != now {
		m.change(func(setup *scene.Experiment) { setup.Size = sizes[i] })
	}
}

func (m *crowd) banner(c *ui.Context, area *ui.Rect) {
	if m.Work.Fog.Hides() {
		card := m.FogCard(say.Text("The bots can train in the fog, but to watch them would give the map away."))
		c.Card(area, ui.Panel, func(inside *ui.Rect) { card.Layout(c, inside) })
	}
}

func (m *crowd) cards() []layout.Card {
	chartTab := layout.Tab{Name: "chart", Title: say.Key("Chart")}
	cards := []layout.Card{{Tab: chartTab, Layout: m.chartCard}}
	if m.countsFalls() {
		cards = append(cards, layout.Card{Tab: chartTab, Layout: m.fallsCard})
	}
	if !m.Frame.Wide() {
		slices.Reverse(cards) // the count is the quicker to read
	}
	cards = append(cards, layout.Card{Tab: layout.Tab{Name: botsTab, Title: say.Key("Bots")}, Layout: m.botsCard})
	if m.bots.followed() != nil {
		return m.Cards(m.followedCard, !m.Work.Fog.Hides(), cards...)
	}
	if m.bots.setup.Pair != nil && (m.AllDials() || m.bots.isPair()) {
		cards = append(cards, layout.Card{Tab: layout.Tab{Name: "games", Title: say.Key("Games")}, Layout: m.gamesCard})
	}
	return cards
}

// followedCard is the equation of the bot that is being followed.
func (m *crowd) followedCard(c *ui.Context, inside *ui.Rect) {
	bot := m.bots.followed()
	side := m.bots.setup.Followed.Side
	row := inside.CutTop(panels.Slim(c))
	if c.PressRight(&row, 124, ui.Button{Title: say.Key("Stop following")}) {
		m.follow(nil)
	}
	title := say.Text("%s, seed %s, game %d", m.name(side), strconv.FormatUint(bot.Seed, 10), bot.Episodes()+1)
	c.Label(row, title, ui.Heading().In(panels.RivalColor(side)))
	panels.LastUpdate(c, inside, m.Moment.Sight)
}

// countsFalls reports whether the sides' falls are worth counting.
func (m *crowd) countsFalls() bool {
	level := m.Work.SightOf(m.bots.first()).Level
	canFall := level.HasKind(world.KindHole) || level.HasKind(world.KindCliff)
	return canFall && !m.bots.sameEpisodes() && !m.bots.isPair() && m.bots.followed() == nil
}

// mainDialsUnderFalls reports whether α, γ and ε stand under the count, where there is room for both.
func (m *crowd) mainDialsUnderFalls() bool { return m.countsFalls() && m.Frame.Wide() }

func (m *crowd) fallsCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, say.Text("FALLS"), "")
	for side, r := range inside.CutTop(96).Split(len(m.bots.Sides)) {
		falls, soFar := m.bots.Falls(side)
		when := say.Plural(training.RecentEpisodes, "in the last %d game", "in the last %d games")
		if soFar {
			when = say.Text("so far")
		}
		color := panels.RivalColor(side)
		c.Label(r.CutTop(46), words.Count(falls), ui.Title().Sized(44).In(color).At(ui.Middle))
		c.Label(r.CutTop(14), m.name(side), ui.Note().Sized(14).Strong().In(color).At(ui.Middle))
		c.Label(r.CutTop(14), when, ui.Note().At(ui.Middle))
	}
	if m.mainDialsUnderFalls() {
		m.sharedDials(c, inside, panels.Dial.Main)
	}
}
