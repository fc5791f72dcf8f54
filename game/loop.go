package game

import (
	"cmp"
	"context"
	"image"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/host"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// loop joins a Game to Ebitengine.
type loop struct {
	game     *Game
	host     *host.Host
	renderer ui.Renderer
	quit     <-chan struct{}
	last     time.Time
	focused  bool
}

// Run opens the window, and returns when it is closed or the context ends.
// Links that it shares point at site, where there is no page to point at.
func Run(ctx context.Context, options Options, site string) error {
	defer say.Use(nil) // what follows the window is the terminal's
	h := host.New(site)
	g, err := New(options, h, storageFor(options))
	if err != nil {
		return err
	}
	g.UI.Spare = host.SpareFont()
	g.SystemIsLight = systemIsLight()
	h.Attach(g.FlushBeforeClosing)

	ebiten.SetWindowTitle(cmp.Or(options.Program, "Q-Maze"))
	ebiten.SetWindowIcon([]image.Image{assets.Draw(assets.AppIcon, 32), assets.Draw(assets.AppIcon, 128)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowSize(1280, 800)
	monitor := ebiten.Monitor()
	if monitor != nil {
		width, height := monitor.Size()
		if width > 0 {
			ebiten.SetWindowSize(windowSize(width, height))
		}
	}
	// One Update a frame, so that a slow frame does not multiply the time slice.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)

	defer g.Flush()
	return ebiten.RunGame(&loop{game: g, host: h, quit: ctx.Done(), last: time.Now()})
}

// storageFor opens the player's storage. A figure has none, so not even an empty one is made for it.
func storageFor(options Options) store.Storage {
	if options.Figure != nil {
		return nil
	}
	storage, err := store.UserStorage(options.Program)
	if err != nil {
		return store.Unavailable{Err: err}
	}
	return storage
}

// windowSize is the size to open at on a screen. A monitor's own size counts the
// taskbar, and the window's does not count its title bar.
func windowSize(screenWidth, screenHeight int) (width, height int) {
	const bars = 96
	return min(screenWidth, 1280), max(320, min(screenHeight-bars, 800))
}

func systemIsLight() bool { return ebiten.SystemColorMode() == ebiten.ColorModeLight }

func (l *loop) Update() error {
	select {
	case <-l.quit:
		return ebiten.Termination
	default:
	}
	// On a desktop, asking may start a program, so ask only when the player has been away.
	focused := ebiten.IsFocused()
	if runtime.GOOS == "js" || focused != l.focused {
		l.focused = focused
		l.game.SystemIsLight = systemIsLight()
	}
	l.host.Frame(func(events []ui.Event) {
		now := time.Now()
		l.game.Frame(now.Sub(l.last).Seconds(), events)
		l.host.Mirror(&l.game.UI)
		l.last = now
	})
	return nil
}

func (l *loop) Draw(screen *ebiten.Image) { l.renderer.Draw(screen, &l.game.UI.Canvas) }

// LayoutF asks for one pixel to each of the screen's, for sharp text.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	width, height, scale := host.Pixels(width, height)
	width, height = max(1, width), max(1, height)
	l.game.Resize(width, height, scale)
	return width, height
}

func (l *loop) Layout(int, int) (int, int) { panic("Ebitengine calls LayoutF in its place") }
