// Package game is the window: a header, menus and notices round one mode at a time, and in
// loop.go their join to Ebitengine.
package game

import (
	"cmp"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/modes/crowd"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
)

// Host is what the game asks of the desktop or the browser.
type Host interface {
	Translations
	// Announce tells a screen reader what has happened.
	Announce(text string)
	// Play plays a sound, if there is anything to play it on.
	Play(assets.Sound)
	// Save hands the player a file, and says where it went.
	Save(name string, data []byte) (told string, err error)
	// Share hands the player a link with this fragment, and says how.
	Share(fragment string) (told string, err error)
	// Address is that of the game's page, which links point at.
	Address() string
	// CanCopy reports whether there is a clipboard, for CopySnippet. A Notice says how that went.
	CanCopy() bool
	CopySnippet(html string)
	// PickFile asks for a file, which arrives later as an Opened event. Where
	// there is no picker it returns what to do instead.
	PickFile() (instead string)
	// HasField reports whether the host shows a field of its own for a ui.Dialog's Question.
	HasField() bool
	// SetCanGoBack says whether there is a screen to go up to, for a ui.Back event.
	SetCanGoBack(bool)
	ToggleFullscreen()
}

// Options say what the game opens on. The zero value is wherever the player
// last was, paused, or else the first level.
type Options struct {
	// Level is the level, unless Run brings its own.
	Level *levels.Level
	// Run is a bot to go on with, from the command line. It is stored only if kept.
	Run *training.Run
	// Lesson is a chapter, or a puzzle of dials, to open in their place.
	Lesson *course.Lesson
	// Puzzle is one of the campaign's, or from a file, to open in their place.
	Puzzle *puzzle.Puzzle
	// Challenge is one of the Arcade's, to open in their place.
	Challenge *arcade.Challenge
	// Replay, if set, is played in front of all that.
	Replay *Replay
	// Mode is "play", "watch", "race", "edit", "learn", "puzzles", "arcade" or "".
	Mode string
	// Paused keeps Watch from running at once, to show a loaded table as it is.
	Paused bool
	// Present opens in large type, for a projector, and paused.
	Present bool
	// Seed, if set, begins every level afresh and leaves stored bots alone.
	Seed *uint64
	// Link is opened on top of all that, with a notice if it is broken.
	Link string
	// Figure, if set, makes the game a live figure of the Link, and nothing else.
	Figure *figure.Options
	// Language, if set, is the tag of the one to open in, in place of the player's choice or the system's.
	Language string
	// Program names a user's own program, which has a store of its own. It is "" for Q-Maze itself.
	Program string
	// Challenger, if set, is an agent that a newcomer first sees against Q-learning.
	Challenger string
}

// Game is the whole program's state.
type Game struct {
	// UI is the last pass: its controls, texts and triangles.
	UI ui.Context
	// SystemIsLight is whether the system asks for a light theme.
	SystemIsLight bool

	host   Host
	work   *workspace.Workspace
	window layout.Window
	frame  layout.Frame

	// stage is for the level that was in hand at the workspace's opening with the number opening.
	stage   *stage.Stage
	opening int
	// mode is what the player is doing, and kind is its kind.
	mode modes.Mode
	kind modes.Kind
	// presenting is whether the player has asked for large type.
	presenting bool

	// levels covers the mode when it is not nil, and dialog covers both.
	levels *levelList
	dialog *dialog
	// unmeasured is whether the dialog is new, and so has been laid out at no known height.
	unmeasured bool
	toast      toast
	// film is the one that is being made, or nil.
	film *filming
	// embedding is the snippet that is being made, or nil.
	embedding *embedding
	// figure is nil unless the game is only a live figure.
	figure *liveFigure
	// replay is the one that the window was opened on, or nil.
	replay *Replay
	// language is the one that is being changed to.
	language languageChoice
	// header is where the parts of the header last were.
	header layout.Header
	// later are the commands that wait for the end of the pass.
	later []func()
}

// New returns a game that is ready to play.
func New(options Options, host Host, storage store.Storage) (*Game, error) {
	if options.Figure != nil {
		g := newFigure(*options.Figure, options.Link, host)
		g.beginLanguage(options.Language)
		return g, nil
	}
	if _, err := kindOf(cmp.Or(options.Mode, scene.Play), entrances); err != nil {
		return nil, err
	}
	g := &Game{host: host, replay: options.Replay, work: workspace.New(storage, options.Seed)}
	g.Resize(1280, 800, 1)
	g.beginLanguage(options.Language)

	first, paused := g.openSubject(options)
	var linkErr error
	if options.Link != "" {
		var linked scene.Scene
		linked, linkErr = g.takeUpLink(options.Link)
		if linkErr == nil {
			first = linked
			paused = options.Paused
		}
	}
	first.Present = first.Present || options.Present
	g.presenting = first.Present
	if g.show(first, paused) != nil {
		g.enter(scene.Play, paused)
	}
	if options.Mode != "" && options.Lesson == nil && options.Mode != g.mode.About().Tab {
		g.enter(options.Mode, paused)
	}
	g.present(g.presenting)
	g.failed(linkErr)
	g.offerAsOpened()
	if g.replay != nil {
		g.showReplay()
	}
	return g, nil
}

// openSubject takes up the level that the options name, and returns the scene to begin with.
func (g *Game) openSubject(options Options) (first scene.Scene, paused bool) {
	switch {
	case options.Run != nil:
		g.work.OpenRun(options.Run)
	case options.Level != nil:
		g.work.OpenLevel(*options.Level)
	case options.Challenger != "" && options.Mode == "" && g.work.IsFirstVisit():
		g.work.Resume()
		first = crowd.Against(g.work.Run(), options.Challenger)
	default:
		first = g.work.Resume()
	}
	switch {
	case options.Lesson != nil:
		return modes.LessonScene(g.work, options.Lesson), false
	case options.Puzzle != nil:
		return modes.PuzzleScene(options.Puzzle), false
	case options.Challenge != nil:
		return modes.ChallengeScene(options.Challenge), false
	case first.Mode != "":
		return first, options.Paused || options.Mode == ""
	default:
		return g.sceneOf(cmp.Or(options.Mode, scene.Play)), options.Paused
	}
}

// Resize sets the screen's size in pixels, and the pixels in one of the system's own units.
func (g *Game) Resize(width, height, deviceScale float64) {
	g.window.Width = width / deviceScale
	g.window.Height = height / deviceScale
	g.window.DeviceScale = deviceScale
}

// Frame answers some input, lets time pass, and lays out what is to be drawn.
func (g *Game) Frame(seconds float64, events []ui.Event) {
	if g.figure != nil {
		g.prepareFigure()
		if g.drawFigureStatus() {
			return
		}
	}
	for _, event := range events {
		switch {
		case event.Kind == ui.Notice:
			g.report(event.Text)
		case event.Kind != ui.Opened:
			g.pass(event)
		case !g.failed(event.Err):
			g.open(event.Text, event.Data)
		}
	}
	g.followLanguage()
	g.UI.Advance(seconds)
	g.advance(seconds)
	before := g.mode
	g.pass(ui.Event{})
	if g.UI.Spoiled() || g.unmeasured || g.mode != before {
		g.unmeasured = false
		g.pass(ui.Event{})
	}
	g.keepScene()
	g.host.SetCanGoBack(g.canGoUp())
}

// workTime is how long a frame may train and solve for. A slow screen, whose frames are long
// anyway, gives more.
func workTime(seconds float64) time.Duration {
	const usual, smoothFrame = 2 * time.Millisecond, 1.0 / 50
	overrun := max(0, seconds-smoothFrame)
	return usual + time.Duration(overrun/4*float64(time.Second))
}

func (g *Game) advance(seconds float64) {
	seconds = min(seconds, 0.25) // a hidden tab does not catch up when it returns
	g.toast.advance(seconds)
	start := time.Now()
	budget := workTime(seconds)
	g.work.Advance(seconds, start.Add(budget*2/3))
	g.runCommands()
	g.advanceFilm()
	g.advanceEmbedding()
	if g.levels == nil && g.dialog == nil {
		g.stage.Clock += seconds
		g.mode.Advance(seconds, start.Add(budget))
	} else {
		g.stage.Interruptions++
	}
	for _, notice := range g.work.Notices() {
		g.report(notice)
	}
}

// pass lays everything out once, in answer to one event.
func (g *Game) pass(event ui.Event) {
	if event.Kind == ui.Away {
		g.stage.Interruptions++
	}
	c := &g.UI
	theme := g.work.Settings().Theme
	c.Light = theme == lightTheme || theme != darkTheme && g.SystemIsLight
	g.window.Presenting = g.isPresenting() && g.levels == nil
	g.frame.Begin(c, g.window, event, g.layoutHeader)
	// Buttons grow after the first touch, and not under it.
	g.window.Fingers = g.window.Fingers || c.Touched && !c.Down()

	g.toast.claim(g)
	if g.dialog != nil {
		c.Inert(g.layoutScreen)
		g.layoutDialog()
	} else {
		g.layoutScreen()
		g.shortcuts()
	}
	g.toast.layout(c, g.noticeArea())
	g.runCommands()
}

func (g *Game) layoutScreen() {
	switch {
	case g.figure != nil:
		g.layoutFigure(&g.UI)
	case g.levels != nil:
		g.levels.layout(&g.UI)
	default:
		g.frame.Place(&g.UI, g.mode.Screen(&g.UI))
	}
}

// whenOver runs a command once the pass is over.
func (g *Game) whenOver(command func()) { g.later = append(g.later, command) }

// runCommands runs those that have waited, and any that they send.
func (g *Game) runCommands() {
	for len(g.later) > 0 {
		g.keepScene() // in case the command takes up another level
		command := g.later[0]
		g.later = g.later[1:]
		command()
	}
	g.followLevel()
}

// Flush stores whatever has changed. Call it before the program ends.
func (g *Game) Flush() {
	g.keepScene()
	g.work.Saver.Save()
}

// FlushBeforeClosing is Flush for a page that may be closing.
func (g *Game) FlushBeforeClosing() {
	g.keepScene()
	g.work.Saver.SaveBeforeClosing()
}
