package learn

import (
	"strconv"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// friendColor tells the friend who tests the player's notes from the bot.
const friendColor ui.Color = 0x8fffb0

// layoutDark shows only what a bot is told.
func (l *learn) layoutDark(c *ui.Context, area ui.Rect) {
	p := l.session
	r := ui.Around(area.Centre(), min(area.W, 560), min(area.H, 440))
	size := min(r.H/5, r.W/4)
	last := p.Run.Last()
	c.InTheDark(func() {
		c.Round(r, 18, ui.Panel)
		c.Write(r.At(0.5, 0.12), say.Text("You are now at"), ui.Note().Sized(size*0.3).At(ui.Middle))
		c.Write(r.At(0.5, 0.33), strconv.Itoa(p.Run.Human.State), ui.Title().Sized(size*1.3).At(ui.Middle))
		if last.By != training.Human || !p.Begun() {
			return
		}
		color := ui.Muted
		if last.Reward > 0 {
			color = ui.Gold
		} else if last.Reward < 0 {
			color = ui.Orange
		}
		line := say.Text("%s paid %s", p.Run.World.ActionPhrase(last.Action), words.Signed(last.Reward))
		c.Write(r.At(0.5, 0.63), line, ui.Title().Sized(size*0.5).In(color).At(ui.Middle))
		if last.Over() {
			style := ui.Body().Sized(min(size*0.28, r.W/22)).At(ui.Middle)
			c.Label(ui.Around(r.At(0.5, 0.82), r.W, style.Size), say.Text("That game ended. You are back at the start."), style)
		}
	})
	// With nothing to tap, only keys and swipes move.
	l.pilot.ListenBlind(c, l.board, c.Area("Board", area), l.turn())
}

// overlay returns the way that the step shows a table.
func (l *learn) overlay() view.Overlay {
	switch l.session.Display() {
	case course.Values:
		return view.Values
	case course.Worth:
		return view.StateValues
	case course.Arrows:
		return view.Arrows
	default:
		return view.Nothing
	}
}

// boardMoment returns all that is on the board.
func (l *learn) boardMoment() *view.Moment {
	p := l.session
	sight := l.fog.SightOf(p.Run)
	if p.ShowsNotes() && sight.Table != nil {
		sight.Table = &training.Snapshot{Q: p.Notes}
	} else if p.HoldsBackUpdate() && sight.Table != nil {
		sight.Table = &training.Snapshot{Q: p.TableBeforeUpdate(), Visits: sight.Table.Visits}
	}
	player := l.player()
	here := player.Motion.State(player.State)

	sight.Truth = l.Work.Referee.TruthOf(sight.World) // for the scale of colours
	m := view.NewMoment(sight, l.overlay(), sight.Description.LayerOf(here))
	m.Truth = nil // which would give the lesson's answers away
	m.Bare = true
	m.Playing = p.Step().Until != ""
	if p.Display() == course.Senses {
		m.Senses = view.SensesOnly
	}
	m.Handwritten = p.ShowsNotes()
	m.Large = p.ShowsNotes()
	m.Whose = say.Text("its values")
	if len(p.Route) > 0 {
		m.Routes = []view.Route{{Cells: p.Route, Color: ui.Gold.Faded(0.75)}}
	}

	if l.showsCrowd() {
		l.rehearsal.AddCrowd(m, l.glows())
		l.markTrails(m)
	} else {
		m.Players = []view.Player{player}
		l.markNote(m)
		l.markWorking(m)
	}
	l.markCells(m, here)
	l.markChoices(m)
	return m
}

func (l *learn) showsCrowd() bool { return l.session.BotsPlay() && l.rehearsal.IsCrowd() }

// player is whoever is on the board alone: the person, a bot or a friend.
func (l *learn) player() view.Player {
	p := l.session
	step := p.Step()
	if l.joystick != nil {
		return l.joystick.Player()
	}
	player := l.pilot.Player(p.Run.Human.State)
	player.Simulation = p.Run.Human.Simulation
	if l.playsLive() && p.EpisodeJustEnded() { // its moves were made out of sight
		player.Simulation = p.Run.Last().Simulation
	}
	if step.Walk != "" || step.Trains() || len(step.Dials) > 0 {
		player = l.rehearsal.Bot(p.Run.Human)
	}
	if p.BotsPlay() {
		player.State = p.Playback.Bots[0].Bot.State
		player.Simulation = p.Playback.Bots[0].Bot.Simulation
	}
	if p.SendsFriend() {
		player = l.rehearsal.Bot(p.Run.Human)
		player.State = p.Run.World.Starts()[0]
		player.Sprite = assets.Human
		player.Tint = friendColor
	}
	if watched := p.Playback.Watched; watched != nil {
		// A friend stays where the game ends. A bot goes back to the start.
		episode := watched.Episodes[0]
		if p.SendsFriend() || !episode.Over() {
			player.State = episode.State
			player.Simulation = episode.Simulation
		}
	}
	return player
}

// glows reports whether the floor shows where a crowd has good notes.
func (l *learn) glows() bool {
	p := l.session
	if !p.Run.World.HasModel() {
		return false
	}
	if !l.showsCrowd() || p.Display() != course.Map || !l.rehearsal.CanGlow() || !stage.Travels(p.Run.World) {
		return false
	}
	values, _ := p.StartValues()
	_, repeatable := p.Run.World.BestRewards()
	return repeatable >= 0 && values == nil
}

// leavesDots reports whether the floor has a dot on each cell that some of a crowd have passed.
func (l *learn) leavesDots() bool {
	p := l.session
	return l.showsCrowd() && p.Playback.Watched != nil && l.overlay() == view.Nothing && p.Run.Level.HasMap()
}

// markTrails shows how many of a crowd have passed each cell.
func (l *learn) markTrails(m *view.Moment) {
	if !l.leavesDots() {
		return
	}
	watched := l.session.Playback.Watched
	for cell := range m.Level.Tiles {
		share := watched.ShareThrough(cell)
		if share > 0 && m.Description.Look(cell, world.NothingHeld).Standable {
			m.Mark(view.Mark{Kind: view.Trail, State: m.Description.StateAt(cell, m.Layer), Amount: share, Color: view.CrowdColor(0)})
		}
	}
}

// markNote outlines a note that misleads, or else that of the player's last move.
func (l *learn) markNote(m *view.Moment) {
	p := l.session
	last := p.Run.Last()
	if note := p.MisleadingNote(); note != nil {
		m.Mark(view.Mark{Kind: view.OutlineEntry, State: note.State, Action: note.Action, Color: ui.White})
	} else if m.Overlay == view.Values && last.By == training.Human && !p.SendsFriend() {
		m.Mark(view.Mark{Kind: view.OutlineEntry, State: last.State, Action: last.Action, Color: ui.Gold})
	}
}

// markCells numbers the states, or darkens all but the one that a friend is in.
func (l *learn) markCells(m *view.Moment, here int) {
	p := l.session
	d := m.Description
	friendWalks := p.SendsFriend() && p.Playback.Phase == practice.Demonstrating
	for cell := range m.Level.Tiles {
		state := d.StateAt(cell, m.Layer)
		if p.Display() == course.States && d.Look(cell, world.NothingHeld).Kind != world.KindWall {
			m.Mark(view.Mark{Kind: view.Number, State: state, Text: strconv.Itoa(state), Color: ui.Ink})
		}
		if friendWalks && cell != d.CellOf(here) {
			m.Mark(view.Mark{Kind: view.Shade, State: state})
		}
	}
}

// choiceStates returns the state of each of the step's choices, if they are cells to be tapped.
func (l *learn) choiceStates(layer int) []int {
	step := l.session.Step()
	if !step.ChoicesAreCells() {
		return nil
	}
	w := l.run.World
	var states []int
	for _, choice := range step.Choices {
		cell, _ := w.CellAt(choice.At[0], choice.At[1])
		states = append(states, w.StateAt(cell, layer))
	}
	return states
}

// markChoices marks the cells that can be guessed, and then the one that was.
func (l *learn) markChoices(m *view.Moment) {
	for i, state := range l.choiceStates(m.Layer) {
		if l.session.Phase == course.Asking {
			m.Mark(view.Mark{Kind: view.Highlight, State: state, Color: ui.Gold})
			m.Mark(view.Mark{Kind: view.Sign, State: state, Text: " ? ", Color: ui.Gold})
		} else if l.session.Picked(i) {
			m.Mark(view.Mark{Kind: view.Sign, State: state, Text: say.Text("guess"), Color: ui.Gold})
		}
	}
}

func (l *learn) layoutBoard(c *ui.Context, area ui.Rect) {
	p := l.session
	m := l.boardMoment()
	if l.awaitsCoin() {
		l.coin.Mark(m)
	}
	l.board.Paint(c, area, m)
	if l.steers() {
		l.joystick.Prompt(c, area)
		return
	}

	for i, state := range l.choiceStates(m.Layer) {
		place, _ := l.board.PlaceOf(state)
		target := ui.Around(place.Centre(), max(place.W, panels.FingerRow), max(place.H, panels.FingerRow))
		if p.Phase != course.Asking {
			continue
		}
		choice := p.Step().Choices[i].Say
		grip := c.Control("Guess: "+choice, target)
		c.Describe(ui.Meaning{Label: say.Text("Guess: %s", p.Fill(choice))})
		if grip.Tapped {
			l.study(func(p *course.Session) { p.Pick(i) })
		}
	}
	l.pilot.Spots(c, l.board, l.turn())
	l.board.Listen(c, area)

	if p.AwaitsMoves() {
		l.pilot.Listen(c, l.board, l.turn())
	}
	if !l.awaitsCoin() {
		return
	}
	if state, ok := l.board.StateAt(c.Pointer); ok && l.board.Grip.Tapped {
		l.placeCoin(m.Description.CellOf(state))
	}
	if direction, ok := stage.DirectionKey(c); ok {
		l.moveCoin(direction)
	}
}

// hasCoin reports whether the step's task is to place a coin.
func (l *learn) hasCoin() bool {
	dials := l.session.Step().Dials
	return len(dials) > 0 && dials[0].Name == course.Coin
}

func (l *learn) awaitsCoin() bool { return l.hasCoin() && l.session.Phase == course.Acting }

// moveCoin takes the coin to the next cell, beginning from the top left.
func (l *learn) moveCoin(direction int) {
	if next, onMap := l.run.World.Neighbour(max(0, l.coin.Cell), direction); onMap {
		l.placeCoin(next)
		l.Announce(l.run.World.StateInWords(l.run.World.StateAt(next, world.NothingHeld)))
	}
}

func (l *learn) placeCoin(cell int) {
	l.coin.Cell = cell
	l.study(func(p *course.Session) { p.SetDial(course.Coin, float64(cell)) })
}
