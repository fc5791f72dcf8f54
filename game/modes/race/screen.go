package race

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// The racers' colours match their figures.
const (
	youColor = ui.Pink
	botColor = ui.Blue
)

func (r *race) Screen(*ui.Context) layout.Screen {
	moment := r.moment()
	return layout.Screen{
		Size: r.Board.SizeWithButtons(moment.Description),
		Board: func(c *ui.Context, area ui.Rect) {
			strip := r.Board.CutButtons(&area, moment.Description)
			r.Board.Show(c, area, moment)
			r.pilot.Buttons(c, strip, r.Board, r.turn())
		},
		Banner: r.banner,
		Cards:  []layout.Card{{Layout: r.scoreCard}, {Layout: r.rivalCard}},
		Keys:   r.keys,
	}
}

func (r *race) keys(c *ui.Context) {
	r.pilot.Listen(c, r.Board, r.turn())
	if c.Shortcut("R") {
		r.match.giveUp()
	}
}

// moment has the racers and, whenever no round is under way, the rival's best moves.
func (r *race) moment() *view.Moment {
	m := r.match
	fogged := r.Work.Fog.Hides()
	atTheStart := m.phase == preparing || m.phase == ready
	overlay := view.Nothing
	if (atTheStart || m.phase == ended) && len(m.rounds) > 0 && !fogged {
		overlay = view.Arrows
	}
	sight := r.Work.SightOf(m.rival)
	moment := view.NewMoment(sight, overlay, sight.Description.LayerOf(r.pilot.Motion.State(m.rival.Human.State)))

	rival := stage.RobotIn(m.rival.Bot, &r.rivalMotion)
	rival.Side = +1
	if m.phase == preparing {
		rival.State = m.rival.World.Starts()[0]
	}
	// Whoever is out of the round stays off the board until the next. In fog the rival leaves it
	// as it sets off, as its way would give the map away.
	if fogged {
		rival.Motion = &view.Motion{}
	}
	if atTheStart || !fogged && (!m.round.botOut || r.rivalMotion.Busy()) {
		moment.Players = append(moment.Players, rival)
	}
	person := r.pilot.Player(m.rival.Human.State)
	person.Side = -1
	if atTheStart || !m.round.youOut || r.pilot.Motion.Busy() {
		moment.Players = append(moment.Players, person)
	}
	return moment
}

func (r *race) banner(c *ui.Context, area *ui.Rect) {
	if r.Frame.Wide() && !r.Frame.Stacked {
		size := ui.Clamp(area.H-460, 60, 170)
		panels.SayBeside(c, area, size, r.RestingFace(), panels.Bubble{Line: r.boast(), Size: 17})
	}
	if r.Frame.Wide() {
		r.Banner(c, area, "milestone", milestone(r.match.rounds, r.match.headStart), "")
	}
}

func (r *race) scoreCard(c *ui.Context, inside *ui.Rect) {
	m := r.match
	number := len(m.rounds)
	if m.phase != decided && m.phase != ended {
		number++
	}
	practice := say.Plural(m.rival.Episodes(), "its practice: %d game", "its practice: %d games")
	panels.Heading(c, inside, say.Text("ROUND %d · FIRST TO %d", number, winsNeeded), practice)

	middle := inside.CutTop(56).Centre()
	big := ui.Title().Sized(40).At(ui.Middle)
	c.Sprite(assets.Human, ui.Around(middle.Plus(-112, 0), 56, 56), ui.White)
	c.Write(middle.Plus(-48, 0), words.Count(winsOf(you, m.rounds)), big.In(youColor))
	c.Write(middle, ":", big.In(ui.Muted))
	c.Write(middle.Plus(48, 0), words.Count(winsOf(bot, m.rounds)), big.In(botColor))
	c.Sprite(assets.Robot, ui.Around(middle.Plus(112, 0), 56, 56), ui.White)

	if m.wonByYou() {
		c.Paragraph(inside, r.status(), ui.Body().Sized(17).Strong().In(ui.Gold).At(ui.Middle))
	} else {
		r.statusRow(c, inside)
	}
	winnersRow(c, inside, m.rounds)
}

// statusRow says how the match stands, beside the button that gives a round up.
func (r *race) statusRow(c *ui.Context, inside *ui.Rect) {
	m := r.match
	status := inside.CutTop(c.Row)
	if c.PressRight(&status, 80, ui.Button{Title: say.Key("Give up"), Disabled: m.phase != racing || m.round.youOut}) {
		m.giveUp()
	}
	c.Paragraph(&status, r.status(), ui.Body().Sized(14))
	inside.Y = max(inside.Y, status.Y)
}

// winnersRow has the face of each round's winner, for as many of the latest as fit.
func winnersRow(c *ui.Context, inside *ui.Rect, rounds []round) {
	const pitch = 28
	shown := rounds[max(0, len(rounds)-int(max(0, inside.W)/pitch)):]
	if len(shown) == 0 {
		return
	}
	first := inside.CutTop(24).Centre().Plus(-pitch*float64(len(shown)-1)/2, 0)
	for i, r := range shown {
		at := first.Plus(pitch*float64(i), 0)
		switch r.winner {
		case you:
			c.Sprite(assets.HumanHappy, ui.Around(at, 26, 26), ui.White)
		case bot:
			c.Sprite(assets.RobotHappy, ui.Around(at, 26, 26), ui.White)
		case nobody:
			c.Sprite(assets.Cross, ui.Around(at, 10, 10), ui.Muted)
		}
	}
}

func (r *race) rivalCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, say.Text("YOUR RIVAL"), say.Text("picking one starts a new match"))
	titles := []string{say.Key("Newborn"), say.Key("Beginner"), say.Key("Practised"), say.Key("Trained")}
	if i := c.Choose(inside.CutTop(c.Row), "Rival", int(r.match.headStart), titles...); i >= 0 {
		r.restart(headStart(i))
	}
	// On a phone a banner would push these buttons off the screen, so its news goes under them.
	if news := milestone(r.match.rounds, r.match.headStart); news != "" && !r.Frame.Wide() {
		c.Paragraph(inside, news, ui.Body().Sized(14).Strong())
	}
	c.Paragraph(inside, say.Text("It takes five moves a second, trains between rounds, and learns from your moves too. Its arrows show what it knows."), ui.Note().Sized(14))
}
