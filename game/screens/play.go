package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// A result stays up through a few quick moves, as a key or two often follows the end
// of a game.
const strayMoves, straySeconds = 2, 1.5

// play is a person playing, and the bot learning from it.
type play struct {
	lens
	player
	reaction reaction
	judge    judge
	teaching teaching
	// game is the moves of the game in progress.
	game []training.PlayedMove
	// result is the last game's while it is on show, and finished whether there
	// has been one.
	result   *result
	finished bool
	hinted   bool
}

func newPlay(b base) *play {
	p := &play{lens: newLens(b, board.Nothing)}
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
	p.game, p.player, p.hinted, p.result, p.reaction = nil, player{}, false, nil, reaction{}
}

func (p *play) Advance(seconds float64, deadline time.Time) {
	p.clock += seconds
	if step, moved := p.advance(&p.base, seconds, p.ws.Move); moved {
		p.game, p.hinted, p.pinned, p.layers.picked = append(p.game, step), false, none, none
		p.reaction.notice(p.ws.Sight(), p.clock)
		if step.Over() {
			p.finish()
		} else if p.result != nil && (len(p.game) > strayMoves || p.result.age > straySeconds) {
			p.result = nil
		}
	}
	if r := p.judge.advance(p.ws.Run().World, deadline); r != nil {
		if r.starless == "" {
			p.ws.Library.Award(r.rating.Result.Stars)
		}
		p.shell.Announce(words.Plural(r.rating.Result.Stars, "star") + ". " + r.verdict(p.ws.Run().World, p.ws.Fogged()))
	}
	if p.result != nil && p.result.advance(seconds) {
		p.shell.Play(assets.PickUpSound)
	}
	p.teaching.advance(p.ws, deadline)
}

func (p *play) finish() {
	run := p.ws.Run()
	p.result, p.finished, p.tab = &result{game: p.game, starless: p.ws.Library.Starless(), winsToGo: none}, true, "You"
	if wins, known := coach.WinsToStart(run, p.game); known {
		p.result.winsToGo = wins
	}
	if table := p.ws.Sight().Table; table != nil && p.result.won(run.World) {
		p.result.notes = notesAlong(p.game, run.World, table.Q, run.Mind.Settings.Initial)
	}
	p.judge.unrated, p.game = append(p.judge.unrated, p.result), nil
}

// notesAlong returns what the bot has learned of a game's moves: of the last one
// from each cell, in order.
func notesAlong(game []training.PlayedMove, w *world.World, q *learner.Table, untried float64) (notes []board.Note) {
	seen := map[int]bool{}
	for _, step := range slices.Backward(game) {
		if step.State >= q.States() {
			break // it is of a map that has changed since
		}
		if value := q.At(step.State, step.Action); !seen[w.CellOf(step.State)] && value != untried {
			notes = append(notes, board.Note{State: step.State, Action: step.Action, Value: value})
		}
		seen[w.CellOf(step.State)] = true
	}
	slices.Reverse(notes)
	return notes
}

func (p *play) Layout(c *ui.Context, f Frame) {
	at, notes, tools := p.ws.Run().Human.State, p.ws.Settings().NotesOpen, 0.0
	if p.usual = board.Nothing; notes {
		p.usual, tools = board.Values, toolsHeight(c, true)
	}
	f = f.stage(p.ws.Sight().Description, tools)
	b, grip := p.look(c, f, p.walker.State(at), func(b board.Board) { p.drawPlayer(b, at) })
	switch {
	case f.Presenting:
		p.presentGame(c, f)
	case notes || p.showTable || p.pinned != none || p.tab == "Table":
		p.layoutNotes(c, f)
	default:
		p.layoutCompany(c, f)
	}

	// On a compact screen the inspector would take the result's place.
	tapped := p.listen(c, b, grip, p.overlay.World.CellOf(at))
	switch {
	case tapped != none && notes && (f.Wide || p.result == nil):
		p.pin(b.Description.StateAt(tapped, b.Layer))
	case c.Shortcut("I"):
		p.pin(at)
	case c.Shortcut("H"):
		p.hint()
	case c.Shortcut("R"):
		p.startAgain()
	}
}

func (p *play) presentGame(c *ui.Context, f Frame) {
	note := fmt.Sprintf("Move %d. Use the arrow keys.", p.ws.Run().Human.Steps)
	if p.result != nil {
		note = p.result.title(p.ws.Run().World) + "."
	}
	buttons := []ui.Button{{Label: "Watch the bot"}}
	for i, stop := range p.overlay.World.Actions()[world.Directions:] {
		buttons = append(buttons, ui.Button{Name: stop.Name, Label: stop.Name + " (" + stopKeys[i] + ")"})
	}
	if pressed := p.present(c, f, p.lessonCard, note, buttons...); pressed == 0 {
		p.shell.Later(func() { p.ws.SetMode(workspace.Watch) })
	} else if pressed > 0 {
		p.queue = append(p.queue, world.Directions+pressed-1)
	}
}

func (p *play) drawPlayer(b board.Board, at int) {
	p.lightUpdate(b)
	if r := p.result; r != nil && p.view() == board.Nothing {
		b.Flow(r.notes, p.overlay.Colors, p.seen(r.age))
	}
	b.Walker(&p.walker, b.Beside(&p.overlay, human(&p.base, at)))
	if r := p.result; r != nil && r.rating.Done() && p.view() == board.Nothing && !p.ws.Fogged() {
		for _, m := range r.rating.Result.Mistakes {
			b.Pointer(m.State, m.Chosen, ui.Orange)
			b.Pointer(m.State, m.Better, ui.Gold)
		}
	}
	if !p.hinted {
		return
	}
	for _, action := range p.botChoices() {
		if p.view() == board.Values {
			b.LightEntry(at, action, ui.Blue)
		} else {
			b.Pointer(at, action, ui.Blue)
		}
	}
}

// seen is how far an animation has come after some seconds: with less motion, to its end.
func (p *play) seen(seconds float64) float64 {
	if p.still() {
		return math.Inf(1)
	}
	return seconds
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
		return panels.InTheFog()
	case len(names) == 0:
		return "I have no idea here yet. Let me train in Watch."
	case run.Mind.Visits[run.Human.State*run.Mind.Q.Actions()+choices[0]] == 0 && !run.History.Imported:
		return "I would try " + strings.Join(names, " or ") + ", which I have not tried here yet."
	case run.World.Actions()[choices[0]].Direction == world.Nowhere:
		return "I would " + strings.ToLower(strings.Join(names, " or ")) + "."
	default:
		return "I would go " + strings.Join(names, " or ") + "."
	}
}
