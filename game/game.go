// Package game is the window: a header, menus and notices around one of the
// screens, and in loop.go their join to Ebitengine.
package game

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/screens"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
)

// Host is what the game asks of the desktop or the browser.
type Host interface {
	// Announce tells a screen reader what has happened.
	Announce(text string)
	// Play plays a sound, if there is anything to play it on.
	Play(assets.Sound)
	// Save hands the player a file, and says where it went.
	Save(name string, data []byte) (told string, err error)
	// Share hands the player a link with this fragment, and says how.
	Share(fragment string) (told string, err error)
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
// last was, paused, or else the maze.
type Options struct {
	// Level is the level, unless Run brings its own.
	Level *levels.Level
	// Run is a bot to go on with, from the command line. It is stored only if kept.
	Run *training.Run
	// Lesson is a chapter, or a puzzle of dials, to open in their place.
	Lesson *course.Lesson
	// Puzzle is one of the campaign's, or from a file, to open in their place.
	Puzzle *puzzle.Puzzle
	// Mode is "play", "watch", "race", "edit", "learn", "puzzles" or "".
	Mode string
	// Paused keeps Watch from running at once, to show a loaded table as it is.
	Paused bool
	// Present opens in large type, for a projector, and paused.
	Present bool
	// Seed, if set, begins every level afresh and leaves stored bots alone.
	Seed *uint64
	// Link is opened on top of all that, with a notice if it is broken.
	Link string
}

// Game is the whole program's state.
type Game struct {
	// UI is the last pass: its controls, texts and triangles.
	UI ui.Context

	// SystemIsLight is whether the system asks for a light theme.
	SystemIsLight bool

	host Host
	ws   *workspace.Workspace

	screen screens.Screen
	// staged is what the screen was made for.
	staged stage
	levels *screens.Levels // covers the screen when it is not nil
	dialog *dialog         // covers both
	// unmeasured is whether the dialog is new, and so has been laid out at no known height.
	unmeasured bool
	toast      toast
	later      []func()

	screenPixels ui.Point
	deviceScale  float64
	fingers      bool // whether the screen has been touched
}

type stage struct {
	opening int
	mode    workspace.Mode
	// trial and planning are what Watch shows in place of the bot.
	trial, planning bool
}

// New returns a game that is ready to play.
func New(options Options, host Host, storage store.Storage) (*Game, error) {
	mode, err := workspace.ParseMode(options.Mode)
	if err != nil {
		return nil, err
	}
	g := &Game{host: host, ws: workspace.New(storage, options.Seed)}
	g.Resize(1280, 800, 1)
	paused := options.Paused
	switch {
	case options.Lesson != nil:
		g.ws.OpenLesson(options.Lesson, 0)
	case options.Puzzle != nil:
		g.ws.OpenPuzzle(options.Puzzle)
	case options.Run != nil:
		g.ws.OpenRun(options.Run, mode)
	case options.Level != nil:
		g.ws.OpenLevel(*options.Level, mode)
	default:
		g.ws.Resume()
		paused = paused || options.Mode == ""
	}
	if options.Link != "" {
		err = g.ws.OpenLink(options.Link)
		paused = paused && err != nil
	}
	if options.Mode != "" && options.Lesson == nil && mode != g.ws.Mode() {
		g.ws.SetMode(mode)
	}
	if options.Present {
		g.ws.Present(true)
	}
	g.restage(paused)
	g.failed(err)
	g.offerAsOpened()
	return g, nil
}

// restage makes a new screen if the workspace has another level or mode.
func (g *Game) restage(paused bool) {
	now, before := stage{g.ws.Opening(), g.ws.Mode(), g.ws.Trial() != nil, g.ws.Planning() != nil}, g.screen
	if now == g.staged {
		return
	}
	if before != nil {
		before.Leave()
	}
	if now.opening != g.staged.opening {
		before = nil
	}
	g.ws.LookBack(nil)
	g.staged, g.screen = now, screens.New(g.ws, shell{g}, before, paused || g.ws.Presenting())
	g.toast.leave() // it was about the screen before
	// A removal may open the maze, but leaves the player among the levels.
	if g.toast.do == nil {
		g.levels = nil
	}
	name, hint := g.ws.Sight().Level.Name, g.ws.Sight().Level.Hint
	if p := g.ws.Lesson(); p != nil {
		name, hint = p.Lesson.Title, p.Lesson.About
	} else if now.mode == workspace.Puzzles && g.ws.Solving() == nil {
		name, hint = "The list", "Choose one."
	}
	g.host.Announce(fmt.Sprintf("%s, %s. %s", name, now.mode, hint))
}

// Resize sets the screen's size in pixels, and the pixels in one of the
// system's own units.
func (g *Game) Resize(width, height, deviceScale float64) {
	g.screenPixels, g.deviceScale = ui.Point{X: width, Y: height}, deviceScale
}

// Frame answers some input, lets time pass, and lays out what is to be drawn.
func (g *Game) Frame(seconds float64, events []ui.Event) {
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
	g.UI.Advance(seconds)
	g.advance(seconds)
	g.pass(ui.Event{})
	if g.UI.Spoiled() || g.unmeasured {
		g.unmeasured = false
		g.pass(ui.Event{})
	}
	g.host.SetCanGoBack(g.dialog != nil || g.levels != nil)
}

// open takes up a file, paused, or a link, which plays as it says.
func (g *Game) open(name string, data []byte) {
	isLink := link.Is(name)
	if !isLink && g.inspect(name, data) {
		return
	}
	var err error
	if isLink {
		err = g.ws.OpenLink(name)
	} else {
		err = g.ws.OpenFile(name, data)
	}
	if g.askSpelling(name, data, err) || g.failed(err) {
		return
	}
	g.dialog, g.levels, g.staged = nil, nil, stage{}
	g.restage(!isLink)
	if !isLink {
		g.tell("Opened " + name + ".")
	}
	g.offerAsOpened()
}

// offerAsOpened follows the opening of a file or a link.
func (g *Game) offerAsOpened() {
	if !g.ws.Reopened() {
		return
	}
	g.offer("You have opened this before, so its bot goes on from where you left it.", "Start again", func() {
		if old := g.ws.StartAsOpened(); old != nil {
			g.offerUndo("It is as it was first opened.", func() { g.ws.BringBack(old) })
		}
	})
}

// workTime is how long a frame may train and solve for. A slow screen, whose
// frames are long anyway, gives more.
func workTime(seconds float64) time.Duration {
	return 2*time.Millisecond + time.Duration(max(0, seconds-1.0/50)/4*float64(time.Second))
}

func (g *Game) advance(seconds float64) {
	seconds = min(seconds, 0.25) // a hidden tab does not catch up when it returns
	g.toast.advance(seconds)
	start, budget := time.Now(), workTime(seconds)
	g.ws.Advance(seconds, start.Add(budget*2/3))
	if g.levels == nil && g.dialog == nil {
		g.screen.Advance(seconds, start.Add(budget))
	}
	for _, notice := range g.ws.Notices() {
		g.report(notice)
	}
}

func (g *Game) beginPass(event ui.Event) screens.Frame {
	w, h := g.screenPixels.X/g.deviceScale, g.screenPixels.Y/g.deviceScale
	scale, wide := screens.Scale(w, h)
	presenting := g.ws.Presenting() && g.levels == nil
	if presenting {
		scale = screens.PresentingScale(w, h)
	}
	c, theme := &g.UI, g.ws.Settings().Theme
	c.Light = theme == "light" || theme != "dark" && g.SystemIsLight
	c.Begin(ui.Rect{W: w / scale, H: h / scale}, scale*g.deviceScale, event)
	// Buttons grow after the first touch, and not under it.
	g.fingers = g.fingers || c.Touched && !c.Down()
	if presenting && g.ws.Mode() != workspace.Learn && g.ws.Mode() != workspace.Puzzles {
		return screens.PresentingFrame(c, g.ws.Sight().Description)
	}
	// A lesson or a puzzle has so little on screen that, enlarged, it needs no other layout.
	return screens.NewFrame(c, wide && !presenting, g.fingers, g.ws.Sight().Description)
}

func (g *Game) pass(event ui.Event) {
	f := g.beginPass(event)
	g.toast.claim(g)
	if g.dialog != nil {
		g.UI.Inert(func() { g.layout(f) })
		g.layoutDialog()
	} else {
		g.layout(f)
		g.shortcuts()
	}
	g.toast.layout(&g.UI, g.noticeArea(f))
	for ; len(g.later) > 0; g.later = g.later[1:] {
		g.later[0]()
	}
	g.restage(false)
}

func (g *Game) layout(f screens.Frame) {
	if g.levels == nil {
		g.header(f)
		g.screen.Layout(&g.UI, f)
		return
	}
	if g.UI.WentBack() {
		g.later = append(g.later, func() { g.levels = nil })
	}
	switch g.levels.Layout(&g.UI, g.unsavedStrip) {
	case screens.GoBack:
		g.levels = nil
	case screens.ShowHelp:
		g.showHelp()
	case screens.PickFile:
		g.pickFile()
	case screens.NoRequest:
	}
}

// Flush stores whatever has changed. Call it before the program ends.
func (g *Game) Flush() { g.ws.Save() }

// FlushBeforeClosing is Flush for a page that may be closing.
func (g *Game) FlushBeforeClosing() { g.ws.SaveBeforeClosing() }
