package screens

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// strayMoves is how many moves a result stays up through, as a key or two often
// follows the end of a game.
const strayMoves = 2

// play is a person playing, and the bot learning from it.
type play struct {
	lens
	player
	judge    judge
	teaching teaching
	// game is the moves of the game in progress.
	game []training.Step
	// result is the last game's while it is on show, and finished whether there
	// has been one.
	result   *result
	finished bool
	// winsToGo is how many more wins like the last bring value to the start, or none.
	winsToGo int
	hinted   bool
}

func newPlay(b base) *play {
	p := &play{lens: newLens(b, board.Nothing), winsToGo: none}
	p.tab = "You"
	p.ws.GiveUp() // only a whole game can be rated
	return p
}

func (p *play) Leave() {
	p.judge.cancel()
	p.teaching.cancel()
}

func (p *play) startAgain() {
	p.ws.GiveUp()
	p.game, p.player, p.hinted, p.result = nil, player{}, false, nil
}

func (p *play) Advance(seconds float64, deadline time.Time) {
	p.clock += seconds
	if step, moved := p.advance(&p.base, seconds, p.ws.Move); moved {
		p.game, p.hinted, p.pinned, p.layers.picked = append(p.game, step), false, none, none
		if step.Over() {
			p.finish()
		} else if len(p.game) > strayMoves {
			p.result = nil
		}
	}
	if r := p.judge.advance(p.ws.Run().World, deadline); r != nil {
		if r.starless == "" {
			p.ws.Award(r.rating.Result.Stars)
		}
		p.shell.Announce(words.Plural(r.rating.Result.Stars, "star") + ". " + r.verdict(p.ws.Run().World, p.ws.Fogged()))
	}
	p.teaching.advance(p.ws, deadline)
}

func (p *play) finish() {
	p.result, p.finished, p.tab = &result{game: p.game, starless: p.ws.Starless()}, true, "You"
	p.winsToGo = none
	if wins, known := coach.WinsToStart(p.ws.Run(), p.game); known && p.ws.Run().Moves() == 0 {
		p.winsToGo = wins
	}
	p.judge.unrated, p.game = append(p.judge.unrated, p.result), nil
}

func (p *play) Layout(c *ui.Context, f Frame) {
	at := p.ws.Run().Human.State
	b, grip := p.look(c, f, p.walker.State(at))
	b.Within(func() { p.drawPlayer(b, at) })

	others := []card{{"You", p.teachCard}}
	if s := p.ws.Settings(); s.Lesson == "" && !s.Watched && p.ws.ID() == "maze" {
		others = []card{{"You", p.courseCard}}
		if p.finished {
			others = append(others, card{"You", p.teachCard})
		}
	}
	if f.Wide {
		others = append(others, card{"You", func(c *ui.Context, inside *ui.Rect) {
			p.keysCard(c, inside, b.Scene, "H: hint · R: start again · ?: help")
		}})
	}
	first := card{"You", func(c *ui.Context, inside *ui.Rect) { p.gameCard(c, inside, f) }}
	if !f.Wide && !f.Presenting {
		p.stopButtons(c, &f.Panel, b.Scene)
	}
	banners := func(area *ui.Rect) {
		p.visitorBanner(c, area)
		if p.overlay.Level.Fog && !p.ws.Fogged() && p.banner(c, area, "fog", "closed", "The map is revealed, so this level earns no stars.", "Cover it") {
			p.shell.Later(p.ws.Cover)
		}
	}
	if f.Presenting {
		p.presentGame(c, f)
	} else {
		p.panel(c, f, banners, slices.Insert(p.cards(f, p.lessonCard, others...), 0, first)...)
	}

	// On a compact screen the inspector would take the result's place.
	tapped := p.listen(c, b, grip, p.overlay.World.CellOf(at))
	switch {
	case tapped != none && (f.Wide || p.result == nil):
		p.pin(b.Scene.StateAt(tapped, b.Layer))
	case c.Shortcut("I"):
		p.pin(at)
	case c.Shortcut("H"):
		p.hint()
	case c.Shortcut("R"):
		p.startAgain()
	}
}

// courseCard offers Learn on a first visit.
func (p *play) courseCard(c *ui.Context, inside *ui.Rect) {
	if panels.DescribedButton(c, inside, 150, ui.Button{Label: "Start the course", Lit: !p.finished}, "New to this? Find out how a bot learns, by being one.") {
		p.shell.Later(func() { p.ws.SetMode(workspace.Learn) })
	}
}

func (p *play) presentGame(c *ui.Context, f Frame) {
	note := fmt.Sprintf("Move %d. Use the arrow keys.", p.ws.Run().Human.Moves)
	if p.result != nil {
		note = p.result.title(p.ws.Run().World) + "."
	}
	if p.present(c, f, p.lessonCard, note, ui.Button{Label: "Watch the bot"}) == 0 {
		p.shell.Later(func() { p.ws.SetMode(workspace.Watch) })
	}
}

func (p *play) drawPlayer(b board.Board, at int) {
	p.lightUpdate(b)
	if p.result != nil && p.result.rating.Done() && p.view == board.Nothing && !p.ws.Fogged() {
		for _, m := range p.result.rating.Result.Mistakes {
			b.Pointer(m.State, m.Chosen, ui.Orange)
			b.Pointer(m.State, m.Better, ui.Gold)
		}
	}
	figure := human(&p.base, at)
	if p.view == board.Values {
		figure.Size, figure.Quiet = 0.54, true
	}
	b.Walker(&p.walker, figure)
	if p.hinted {
		for _, action := range p.botChoices() {
			b.Pointer(at, action, ui.Blue)
		}
	}
}

// botChoices returns the bot's best moves from where the player stands.
func (p *play) botChoices() (actions []int) {
	for action := range p.overlay.World.ActionNames() {
		if p.overlay.Favours(p.ws.Run().Human.State, action) {
			actions = append(actions, action)
		}
	}
	return actions
}

func (p *play) hint() {
	p.hinted = true
	p.shell.Announce(p.hintLine())
}

func (p *play) hintLine() string {
	var names []string
	run, choices := p.ws.Run(), p.botChoices()
	for _, action := range choices {
		names = append(names, run.World.ActionNames()[action])
	}
	switch {
	case p.overlay.Table == nil:
		return panels.InTheFog
	case len(names) == 0:
		return "The bot has no idea here yet. Let it train in Watch."
	case run.Mind.Visits[run.Human.State*run.Mind.Q.Actions()+choices[0]] == 0 && !run.History.Imported:
		return "The bot would try " + strings.Join(names, " or ") + ", which it has not tried here yet."
	case run.World.Actions()[choices[0]].Direction == world.Nowhere:
		return "The bot would " + strings.ToLower(strings.Join(names, " or ")) + "."
	default:
		return "The bot would go " + strings.Join(names, " or ") + "."
	}
}

func (p *play) gameCard(c *ui.Context, inside *ui.Rect, f Frame) {
	run := p.ws.Run()
	if p.result == nil {
		panels.Heading(c, inside, "YOUR GAME", fmt.Sprintf("move %d of %s · reward so far %s", run.Human.Moves, words.Count(run.Level.StepLimit()), words.Signed(run.Human.Return)))
	}
	switch {
	case p.hinted:
		c.Lines(inside, p.hintLine(), ui.Body().In(ui.Blue), 2)
	case p.result != nil:
		p.resultLines(c, inside)
	case run.Level.Hint != "":
		c.Lines(inside, run.Level.Hint, ui.Body().Sized(16), 2)
	}
	if !f.Wide && !p.finished {
		c.Paragraph(inside, "Swipe, tap a cell next to you, or use the arrow keys.", ui.Note().In(ui.Gold))
	}

	buttons := inside.CutTop(c.Row).Split(3)
	if c.Button(buttons[0], "Hint") {
		p.hint()
	}
	if c.Press(buttons[1], ui.Button{Label: "Start again", Disabled: len(p.game) == 0}) {
		p.startAgain()
	}
	names := levels.BuiltinNames()
	next := names[(slices.Index(names, p.ws.ID())+1)%len(names)]
	if p.finished && !p.ws.Settings().Watched && !p.ws.Fogged() {
		if c.Press(buttons[2], ui.Button{Label: "Watch the bot", Lit: true}) {
			p.shell.Later(func() { p.ws.SetMode(workspace.Watch) })
		}
	} else if c.Press(buttons[2], ui.Button{Name: "Next: " + next, Label: "Next level", Lit: p.stars() > 0}) {
		p.shell.Later(func() { p.ws.Open(next, workspace.Play) })
	}
}

func (p *play) stars() int {
	if p.result == nil || !p.result.rating.Done() {
		return 0
	}
	return p.result.rating.Result.Stars
}

func (p *play) resultLines(c *ui.Context, inside *ui.Rect) {
	row := inside.CutTop(28)
	panels.Stars(c, row.CutRight(92), p.stars(), p.result.starless == "")
	c.Label(row, p.result.title(p.ws.Run().World), ui.Title().Sized(19))
	c.Lines(inside, p.result.verdict(p.ws.Run().World, p.ws.Fogged()), ui.Body(), 1)
	switch won := p.result.game[len(p.result.game)-1].Won && !p.overlay.Level.Endless; {
	case won && p.winsToGo == 0:
		c.Paragraph(inside, "Value has now spread all the way back to the start.", ui.Body().Sized(14).In(ui.Blue))
	case won && p.winsToGo > 0:
		c.Paragraph(inside, fmt.Sprintf("Value spreads back along your path with each win: %d more like that, and it reaches the start.", p.winsToGo), ui.Body().Sized(14).In(ui.Blue))
	}
}
