package game

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// playScreen is a person playing, and the bot learning from it.
type playScreen struct {
	lens
	player
	judge
	teaching teaching
	// game is the moves of the game in progress.
	game   []training.Step
	hinted bool
}

func newPlayScreen(g *Game) *playScreen {
	p := &playScreen{lens: newLens(g, board.Nothing)}
	p.tab = "You"
	if old, ok := g.screen.(*playScreen); ok {
		p.view, p.table = old.view, old.table
	}
	p.startAgain()
	return p
}

func (p *playScreen) leave() {
	p.solving.cancel()
	p.teaching.cancel()
}

// startAgain gives up any game in progress: only a whole game can be rated.
func (p *playScreen) startAgain() {
	if human := p.stage.run.Human; human.Moves > 0 {
		human.Reset()
	}
	p.game, p.player, p.hinted = nil, player{}, false
}

func (p *playScreen) advance(seconds float64, deadline time.Time) {
	s := p.stage
	if step, moved := p.player.advance(p.Game, s.run, seconds); moved {
		p.game, p.hinted, p.pinned = append(p.game, step), false, noCell
		if step.Over() {
			p.unrated, p.game = append(p.unrated, p.game), nil
		}
	}
	if p.judge.advance(s.run, deadline) {
		if s.id != "" && s.run.Level.Equal(s.level.Rules) {
			p.store.AwardStars(s.id, p.rating.Stars)
		}
		p.host.Announce(words.Plural(p.rating.Stars, "star") + ". " + p.verdict(s.run.World))
	}
	p.teaching.advance(s, deadline)
}

func (p *playScreen) layout(f frame) {
	c, run := &p.UI, p.stage.run
	figure := p.figure(p.Game, run)
	p.fog = p.stage.seen
	b, grip := p.board(f)
	p.lightUpdate(b)
	if p.showsRating() && p.view == board.Nothing {
		for _, m := range p.rating.Mistakes {
			b.Pointer(m.State, m.Chosen, ui.Orange)
			b.Pointer(m.State, m.Better, ui.Gold)
		}
	}
	if p.view == board.Values {
		figure.Size, figure.Quiet = 0.54, true
	}
	b.Walker(&p.walker, figure)
	if p.hinted {
		for _, action := range p.botChoices() {
			b.Pointer(run.Human.State, action, ui.Blue)
		}
	}

	others := []card{{"You", p.teachCard}}
	if f.wide {
		others = append(others, card{"You", func(inside *ui.Rect) { p.keysCard(c, inside, "H: hint · R: start again · ?: help") }})
	}
	first := card{"You", func(inside *ui.Rect) { p.gameCard(inside, f) }}
	p.panel(f, &p.tab, nil, slices.Insert(p.cards(f, p.lessonCard, others...), 0, first)...)

	if tapped := p.listen(c, b, grip, run.Human.State); tapped != noCell {
		p.pin(tapped)
	}
	if c.Shortcut("I") {
		p.pin(run.Human.State)
	}
	if c.Shortcut("H") {
		p.hint()
	}
	if c.Shortcut("R") {
		p.startAgain()
	}
}

// showsRating keeps the verdict up through a stray key or two after the game.
func (p *playScreen) showsRating() bool { return p.rating != nil && len(p.game) <= 2 }

// botChoices returns the bot's best moves from where the player stands.
func (p *playScreen) botChoices() (actions []int) {
	for action := range world.Actions {
		if p.overlay.Favours(p.stage.run.Human.State, action) {
			actions = append(actions, action)
		}
	}
	return actions
}

func (p *playScreen) hint() {
	p.hinted = true
	p.host.Announce(p.hintLine())
}

func (p *playScreen) hintLine() string {
	var names []string
	for _, action := range p.botChoices() {
		names = append(names, world.ActionName(action))
	}
	if len(names) == 0 {
		return "The bot has no idea here yet. Let it train in Watch."
	}
	run := p.stage.run
	if first := p.botChoices()[0]; run.Mind.Visits[run.Human.State*world.Actions+first] == 0 && !p.stage.visiting {
		return "The bot would try " + strings.Join(names, " or ") + ", which it has not tried here yet."
	}
	return "The bot would go " + strings.Join(names, " or ") + "."
}

func (p *playScreen) gameCard(inside *ui.Rect, f frame) {
	c, run := &p.UI, p.stage.run
	if !p.showsRating() {
		heading(c, inside, "YOUR GAME", fmt.Sprintf("move %d of %s · reward so far %s", run.Human.Moves, words.Count(run.Level.StepLimit()), words.Signed(run.Human.Return)))
	}
	switch {
	case p.hinted:
		c.Lines(inside, p.hintLine(), ui.Body().In(ui.Blue), 2)
	case p.showsRating():
		p.ratingLines(inside)
	case run.Level.Hint != "":
		c.Lines(inside, run.Level.Hint, ui.Body().Sized(16), 2)
	}
	if !f.wide && p.rating == nil {
		c.Paragraph(inside, "Swipe, tap a cell next to you, or use the arrow keys.", ui.Note().In(ui.Gold))
	}

	buttons := inside.CutTop(c.Row).Split(3)
	if c.Button(buttons[0], "Hint") {
		p.hint()
	}
	if c.Press(buttons[1], ui.Button{Label: "Start again", Disabled: len(p.game) == 0}) {
		p.startAgain()
	}
	finished, names := p.rating != nil, levels.BuiltinNames()
	if finished && !p.settings.Watched {
		if c.Press(buttons[2], ui.Button{Label: "Watch the bot", Lit: true}) {
			p.setMode(watchMode)
		}
	} else if c.Press(buttons[2], ui.Button{Label: "Next level", Lit: finished && p.rating.Stars > 0}) {
		next := names[(slices.Index(names, p.stage.id)+1)%len(names)]
		level, _ := levels.Builtin(next)
		p.leaving = func() { p.open(next, level, playMode) }
	}
}

func (p *playScreen) ratingLines(inside *ui.Rect) {
	c, row := &p.UI, inside.CutTop(28)
	drawStars(c, row.CutRight(92), p.rating.Stars)
	title := "Out of moves"
	if p.rating.Won {
		title = "You won in " + words.Plural(p.rating.Moves, "move")
	} else if p.rating.Fell {
		title = "You fell in"
	}
	c.Label(row, title, ui.Title().Sized(19))
	c.Lines(inside, p.verdict(p.stage.run.World), ui.Body(), 2)
}

func drawStars(c *ui.Context, r ui.Rect, stars int) {
	for i, slot := range r.Split(coach.MaxStars) {
		color := ui.Outline
		if i < stars {
			color = ui.Gold
		}
		c.Sprite(assets.Star, ui.Around(slot.Centre(), r.H, r.H), color)
	}
}
