// Package game is the window: input becomes commands, and state becomes
// pixels. Each screen has a file, and loop.go joins them to Ebitengine.
package game

import (
	"fmt"
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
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
	// Ask gets a line of text by the system's own means, if it has any.
	Ask(question, text string) (answer string, asked bool)
	ToggleFullscreen()
}

// Options say what the game opens on. The zero value is the maze, in Play.
type Options struct {
	// Level is the level, unless Run brings its own.
	Level *levels.Level
	// Run is a bot to go on with, as from a file or a link. It is not stored.
	Run *training.Run
	// Mode is "play", "watch", "race", "edit" or "".
	Mode string
	// Paused keeps Watch from running at once, to show a loaded table as it is.
	Paused bool
	// Seed, if set, begins every level afresh and leaves stored bots alone.
	Seed *uint64
	// Link is opened on top of all that, with a notice if it is broken.
	Link string
}

// screen is one mode of the game, on the level in hand.
type screen interface {
	// advance lets time pass. Long work stops at the deadline.
	advance(seconds float64, deadline time.Time)
	// layout answers the pass's event, and records what is to be drawn.
	layout(f frame)
}

// The modes, in the order of their buttons.
const (
	playMode = iota
	watchMode
	raceMode
	editMode
)

func modeNames() []string { return []string{"play", "watch", "race", "edit"} }

// Game is the whole program's state.
type Game struct {
	// UI is the last pass: its controls, texts and triangles.
	UI ui.Context

	host     Host
	store    *store.Store
	settings store.Settings
	seed     *uint64

	stage  *stage
	mode   int
	screen screen
	levels *levelScreen // covers the screen when it is not nil
	dialog func()       // covers both
	toast  toast
	// leaving changes the level once the pass is over, so that a screen is never
	// laid out half on one level and half on another.
	leaving func()

	screenPixels ui.Point
	deviceScale  float64
	fingers      bool // whether the screen has been touched
	clock        float64
}

// New returns a game that is ready to play.
func New(options Options, host Host, shelf store.Shelf) (*Game, error) {
	g := &Game{host: host, store: store.New(shelf), seed: options.Seed}
	g.settings = g.store.Settings()
	g.Resize(1280, 800, 1)
	mode, err := parseMode(options.Mode)
	if err != nil {
		return nil, err
	}

	id, level := "maze", levels.Level{}
	switch draft, found := g.store.Level(g.settings.Editing); {
	case options.Run != nil:
		g.enter(guestStage(options.Run), mode)
	case options.Level != nil:
		id, level = g.adopt(*options.Level), *options.Level
	case found && options.Mode == "":
		id, level, mode = g.settings.Editing, draft, editMode
	default:
		level, _ = levels.Builtin(id)
	}
	if g.stage == nil {
		g.open(id, level, mode)
	}
	if options.Paused {
		g.pause()
	}
	if options.Link != "" {
		g.openLink(options.Link)
	}
	return g, nil
}

func parseMode(name string) (int, error) {
	if mode := slices.Index(modeNames(), name); mode >= 0 || name == "" {
		return max(mode, playMode), nil
	}
	return 0, fmt.Errorf("unknown mode %.20q; choose from play, watch, race, edit", name)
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
			g.tell(event.Text)
		case event.Kind != ui.Opened:
			g.pass(event)
		case !g.failed(event.Err):
			g.openFile(event.Text, event.Data)
		}
	}
	g.advance(seconds)
	g.pass(ui.Event{})
	if g.UI.Spoiled() {
		g.pass(ui.Event{})
	}
}

// workTime is how long a frame may train and solve for. A large level gets
// more, and so does a slow screen, whose frames are long anyway.
func (g *Game) workTime(seconds float64) time.Duration {
	budget := 2 * time.Millisecond
	if len(g.stage.level.Tiles) > 32*32 {
		budget = 3 * time.Millisecond
	}
	return budget + time.Duration(max(0, seconds-1.0/50)/4*float64(time.Second))
}

func (g *Game) advance(seconds float64) {
	seconds = min(seconds, 0.25) // a hidden tab does not catch up when it returns
	g.clock += seconds
	g.toast.advance(seconds)
	for _, notice := range g.store.Notices() {
		g.tell(notice)
	}
	if g.levels == nil && g.dialog == nil {
		start, budget := time.Now(), g.workTime(seconds)
		g.stage.referee.advance(g.stage, seconds, start.Add(budget*2/3))
		g.screen.advance(seconds, start.Add(budget))
	}
	g.stage.storeSoon(g.store, g.clock)
}

func (g *Game) pass(event ui.Event) {
	f := g.beginFrame(event)
	under := func() {
		if g.levels != nil {
			g.levels.layout()
			return
		}
		g.header(f)
		g.screen.layout(f)
	}
	g.toast.claim(&g.UI)
	g.stage.referee.sync(g.stage)
	if dialog := g.dialog; dialog != nil {
		g.UI.Inert(under)
		dialog()
	} else {
		under()
		g.shortcuts()
	}
	g.toast.layout(&g.UI, f.board)
	if leave := g.leaving; leave != nil {
		g.leaving = nil
		leave()
	}
}

// Flush stores whatever has changed. Call it before the program ends.
func (g *Game) Flush() { g.stage.store(g.store) }

func (g *Game) setMode(mode int) {
	if g.stage.unplayable != nil {
		mode = editMode
	}
	g.stage.storeLevel(g.store)
	if g.mode == editMode && mode != editMode {
		g.changeSettings(func(s *store.Settings) { s.Editing = "" })
	}
	if old, ok := g.screen.(interface{ leave() }); ok {
		old.leave()
	}
	g.mode, g.levels, g.stage.past = mode, nil, nil
	switch mode {
	case watchMode:
		g.screen = newWatchScreen(g)
	case raceMode:
		g.screen = newRaceScreen(g)
	case editMode:
		g.screen = newEditScreen(g)
	default:
		g.screen = newPlayScreen(g)
	}
	g.host.Announce(fmt.Sprintf("%s, %s. %s", g.stage.level.Name, modeNames()[mode], g.stage.level.Hint))
}

// shownLevel is the draft in the editor, and elsewhere the level being played.
func (g *Game) shownLevel() levels.Level {
	if g.mode == editMode {
		return g.stage.level
	}
	return g.stage.run.Level
}

func (g *Game) pause() {
	if watch, ok := g.screen.(*watchScreen); ok {
		watch.running = false
	}
}

func (g *Game) changeSettings(change func(*store.Settings)) {
	changed := g.settings
	if change(&changed); changed != g.settings {
		g.store.ChangeSettings(change)
		g.settings = changed
	}
}

func (g *Game) play(sound assets.Sound) {
	if !g.settings.Muted {
		g.host.Play(sound)
	}
}
