// Package challenge is the mode with one of the Arcade's challenges in hand. It has three screens:
// the player plays the game (playing.go), designs a bot (designer.go), and watches thirty such
// bots play (show.go).
package challenge

import (
	"errors"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{
		ID:       scene.Challenge,
		Title:    say.Key("Challenge"),
		OwnLevel: true,
		Presents: true,
		Check:    checkScene,
		Open:     open,
	}
}

// checkScene refuses a scene that names no challenge, or whose sent record could not be replayed.
func checkScene(_ levels.Level, s scene.Scene) error {
	if s.Attempt == nil || arcade.Find(s.Attempt.ID) == nil {
		return errors.New("it names a challenge that this version does not have")
	}
	if s.Attempt.Screen == "" && s.Attempt.Sent != nil {
		return checkFeat(arcade.Find(s.Attempt.ID), s.Attempt.Sent)
	}
	return nil
}

type mode struct {
	*stage.Stage
	challenge *arcade.Challenge
	// board shows the game, and twinBoard the second of two moments.
	board, twinBoard *stage.Board

	// screen is scene.Playing, scene.Designing or scene.Showing.
	screen string
	// design is the one in hand, and sight is the world as it senses it.
	design arcade.Design
	sight  workspace.Sight
	tries  tries
	// bestGame is the player's own, and sent is a record from a link. Either may be nil.
	bestGame, sent *scene.Feat
	// passed is whether any design has ever earned a star here.
	passed bool

	playing  playing
	designer designer
	show     show
}

func open(on *stage.Stage, from scene.Scene, paused bool) modes.Mode {
	challenge := arcade.Find(from.Attempt.ID)
	m := &mode{Stage: on, challenge: challenge}
	description := world.Describe(challenge.Level.Rules)
	m.board = on.NewBoard(description)
	m.twinBoard = m.board.Second(description)

	m.passed = m.prize().Stars() > 0

	attempt := *from.Attempt
	var justSent *scene.Feat
	if attempt.Screen == "" {
		justSent = attempt.Sent
		attempt = modes.KeptAttempt(on.Work, challenge)
		if attempt.Screen == scene.Showing { // whoever comes back to a challenge has seen that
			attempt.Screen = scene.Designing
		}
	}
	m.restore(attempt)
	if justSent != nil {
		m.receive(*justSent)
	}
	m.show.paused = paused
	return m
}

// restore takes up kept work. Whatever the challenge does not allow is left out.
func (m *mode) restore(attempt scene.Attempt) {
	m.tries.restore(m.challenge, attempt.Tries)
	if best := attempt.BestGame; best != nil && best.Design == nil {
		m.bestGame = replayable(m.challenge, best)
	}
	m.sent = replayable(m.challenge, attempt.Sent)
	m.playing.underWay = attempt.Game
	m.playing.sensesOnly = attempt.SensesOnly

	design := m.challenge.Opening
	if attempt.Design != nil && m.challenge.Check(*attempt.Design) == nil {
		design = *attempt.Design
	}
	m.setDesign(design)
	m.retrain()

	switch {
	case attempt.Screen == scene.Playing, attempt.Screen == "" && m.isNewWorld():
		m.beginPlaying()
	default:
		m.beginDesigning()
		m.show.wanted = attempt.Screen == scene.Showing && len(m.tries.list) > 0
	}
}

// isNewWorld reports whether this is the first challenge of a world that the player has never played.
func (m *mode) isNewWorld() bool {
	_, played := m.personalBest()
	return !played && m.region().Challenges[0] == m.challenge
}

func (m *mode) region() arcade.Region {
	regions := arcade.Campaign()
	hasIt := func(region arcade.Region) bool { return slices.Contains(region.Challenges, m.challenge) }
	return regions[slices.IndexFunc(regions, hasIt)]
}

func (m *mode) prize() stage.Prize { return modes.ChallengePrize(m.Work, m.challenge) }

// personalBest returns the player's own record in this form of the world, from here or from Play.
func (m *mode) personalBest() (score float64, ok bool) {
	return m.Work.Library.BestScore(m.challenge.Level.Rules)
}

// phrase returns a score with its unit, such as "13 apples".
func (m *mode) phrase(score float64) string { return coach.ScorePhrase(m.challenge.Level.Rules, score) }

// setDesign takes a design in hand, which must pass the challenge's Check.
func (m *mode) setDesign(design arcade.Design) {
	m.design = design.Clone()
	m.sight = sightOf(m.challenge.LevelFor(design))
	m.designer.refusal = ""
	m.refreshPreview()
}

// sightOf returns a level with no table on it.
func sightOf(level levels.Level) workspace.Sight {
	return workspace.Sight{Map: workspace.MapOf(level), World: world.New(level.Rules)}
}

// sightOfBot returns a bot's level with its table on it.
func sightOfBot(bot *training.Run) workspace.Sight { return workspace.NewFog(bot.Level).SightOf(bot) }

func (m *mode) Scene() scene.Scene {
	attempt := &scene.Attempt{
		ID:         m.challenge.ID,
		Screen:     m.screen,
		Design:     new(m.design),
		Tries:      m.tries.list,
		BestGame:   m.bestGame,
		Game:       m.playing.gameUnderWay(),
		SensesOnly: m.playing.usesSensesOnly(),
		Sent:       m.sent,
	}
	if m.show.wanted {
		attempt.Screen = scene.Showing
	}
	return scene.Scene{Mode: scene.Challenge, Attempt: attempt}
}

func (m *mode) About() modes.About {
	about := modes.About{
		Title:     m.fullTitle(),
		Hint:      say.Known(m.challenge.Brief),
		Situation: m.situation,
		Tab:       scene.Arcade,
		Keys:      []workspace.SceneKey{modes.ChallengeKey(m.challenge)},
		Up:        &scene.Scene{Mode: scene.Arcade},
		Listed:    true,
	}
	if !m.Frame.Wide() { // which has room for two short lines, and not for one long one
		about.Title = say.Known(m.challenge.Title)
		about.Subtitle = say.Known(m.region().Title)
	}
	return about
}

func (m *mode) fullTitle() string {
	return say.Text("%s · %s", say.Known(m.region().Title), say.Known(m.challenge.Title))
}

// situation tells a screen reader what there is to do.
func (m *mode) situation() string {
	if m.screen == scene.Playing {
		return m.playing.joystick.Situation()
	}
	return say.Join(m.goalsInWords(), m.tableInWords())
}

func (m *mode) Share() modes.Share {
	share := modes.Share{LinkNote: say.Text("This challenge, without your designs."), Level: new(m.sight.Level)}
	record := m.Scene().Attempt.Record()
	if m.challenge.Free && record != nil {
		share.LinkNote = say.Text("This free play. It replays your record of %s, for a friend to beat.", m.phrase(*record.Score))
	}
	if result := m.resultInHand(); result != nil {
		share.Bot = result.Typical
	}
	share.Picture = func() picture.Picture {
		return picture.Picture{Title: m.fullTitle(), Boards: []picture.Board{{Moment: m.moment()}}}
	}
	return share
}

// moment returns what is on the board.
func (m *mode) moment() *view.Moment {
	switch m.screen {
	case scene.Playing:
		return m.playingMoment()
	case scene.Showing:
		return m.showMoment()
	default:
		return m.designer.preview.moment()
	}
}

func (m *mode) Leave() { m.tries.cancel() }

func (m *mode) Advance(seconds float64, deadline time.Time) {
	switch m.screen {
	case scene.Playing:
		m.playing.joystick.Advance(seconds)
		return // and the game has the whole frame
	case scene.Showing:
		m.advanceShow(seconds)
	default:
		m.advanceDesigner(seconds)
	}
	m.advanceTraining(seconds, deadline)
}

func (m *mode) Screen(c *ui.Context) layout.Screen {
	switch m.screen {
	case scene.Playing:
		return m.playingScreen()
	case scene.Showing:
		return m.showScreen(c)
	default:
		return m.designerScreen()
	}
}

// wholeRoom is the Size of a board that can use all that it is given.
func wholeRoom(room ui.Point) ui.Point { return room }

// later returns a control's Do, for a command that changes the screen.
func (m *mode) later(command func()) func() { return func() { m.Later(command) } }
