package challenge

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// playing is the screen on which the player plays. Their moves teach no bot.
type playing struct {
	// joystick and game are nil on any other screen.
	joystick *stage.Joystick
	game     *mdp.Game
	// underWay and sensesOnly are how the screen was left.
	underWay   *mdp.Replay
	sensesOnly bool
}

// gameUnderWay returns the player's unfinished game, or nil.
func (p *playing) gameUnderWay() *mdp.Replay {
	switch {
	case p.game == nil:
		return p.underWay
	case p.game.Steps == 0:
		return nil
	default:
		return new(p.game.Replay)
	}
}

func (p *playing) usesSensesOnly() bool {
	if p.joystick == nil {
		return p.sensesOnly
	}
	return p.joystick.SensesOnly
}

// putAway keeps what is needed to go on later, perhaps with other senses.
func (p *playing) putAway() {
	*p = playing{underWay: p.gameUnderWay(), sensesOnly: p.usesSensesOnly()}
}

func (m *mode) beginPlaying() {
	p := &m.playing
	w := m.sight.World
	p.game = w.NewGame(learner.NewRand(m.Work.PickSeed(), 0))
	if p.underWay != nil {
		game, over, err := replay(w, *p.underWay)
		if err == nil && !over {
			p.game = game
		}
	}
	hint := say.Text("Set a score. Then design a bot that beats it.")
	p.joystick = m.NewJoystick(m.board, stage.LiveGame{Level: m.sight.Level, World: w, Game: p.game, Move: m.move, Hint: hint})
	p.joystick.SensesOnly = p.sensesOnly
	m.show.wanted = false
	m.screen = scene.Playing
}

// move makes the player's move, and keeps a game that it ends if that is their best.
func (m *mode) move(action int) training.PlayedMove {
	recorded := m.playing.game.Replay
	move := training.PlayAlone(m.playing.game, action)
	if !move.Over() {
		return move
	}
	recorded.Actions = append(slices.Clone(recorded.Actions), action)
	score := world.EpisodeOf(move.Simulation).Score()
	if m.bestGame == nil || score > *m.bestGame.Score {
		m.bestGame = &scene.Feat{Game: &recorded, Score: &score}
	}
	return move
}

// playWith goes to the game, to be played in full or with only what the bot senses.
func (m *mode) playWith(sensesOnly bool) {
	m.playing.sensesOnly = sensesOnly
	m.beginPlaying()
	m.Announce(m.situation())
}

func (m *mode) playingMoment() *view.Moment {
	moment := view.NewMoment(m.sight, view.Nothing, 0)
	m.playing.joystick.Fill(moment)
	return moment
}

func (m *mode) playingScreen() layout.Screen {
	joystick := m.playing.joystick
	_, played := m.personalBest()
	design := layout.Control{
		Button:  ui.Button{Title: say.Key("Design a bot"), Lit: played},
		Do:      m.later(m.goToDesigner),
		Width:   160,
		AtRight: true,
		On:      layout.OnAll,
	}
	screen := layout.Screen{Fills: true, Enlarges: true, Board: m.layoutGame, Bar: joystick.Controls(), Keys: joystick.Listen}
	switch {
	case m.Frame.Wide(): // whose bar has room for the buttons that steer
		screen.Bar = append(screen.Bar, layout.Control{Layout: joystick.Buttons, On: layout.OnWide}, design)
	case m.Frame.Upright(): // whose bar is full already
		screen.Tools = func(c *ui.Context, strip ui.Rect) { layout.PlaceRow(c, strip, []layout.Control{design}) }
		screen.ToolsHeight = panels.FingerRow
	default:
		screen.Bar = append(screen.Bar, design)
	}
	return screen
}

func (m *mode) layoutGame(c *ui.Context, area ui.Rect) {
	joystick := m.playing.joystick
	if !m.Frame.Wide() {
		joystick.Buttons(c, joystick.CutButtons(&area))
	}
	m.board.Paint(c, area, m.playingMoment())
	joystick.Prompt(c, area)
}
