// Package gametest plays the real game with scripted input and no window, for
// tests and for the screenshots.
package gametest

import (
	"log"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// FrameSeconds is how much time each frame lets pass.
const FrameSeconds = 1.0 / 60

// Failer is told when a script cannot go on. A testing.TB is one.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Fatal is a Failer that ends the program.
type Fatal struct{}

// Helper implements Failer.
func (Fatal) Helper() {}

// Fatalf implements Failer.
func (Fatal) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }

// Cleanup implements Failer. A program has nothing to tidy for a later one.
func (Fatal) Cleanup(func()) {}

// Host records what the game asks of its platform.
type Host struct {
	Translations
	Said   []string
	Sounds []assets.Sound
	Files  map[string][]byte
	Link   string
	// Snippet is the last that was copied.
	Snippet string
	// Answers are typed in the page's field, in turn, and Cancel is pressed once they run out.
	// With none, there is no such field, and the game draws its own.
	Answers []string
	// CanGoBack is whether the browser's Back would stay in the game.
	CanGoBack bool
}

// Announce implements game.Host.
func (h *Host) Announce(text string) { h.Said = append(h.Said, text) }

// Play implements game.Host.
func (h *Host) Play(sound assets.Sound) { h.Sounds = append(h.Sounds, sound) }

// Save implements game.Host.
func (h *Host) Save(name string, data []byte) (string, error) {
	h.Files[name] = data
	return "Saved " + name, nil
}

// Share implements game.Host.
func (h *Host) Share(fragment string) (string, error) {
	h.Link = fragment
	return "Shared.", nil
}

// Address implements game.Host.
func (*Host) Address() string { return "https://example.org/qmaze/" }

// CanCopy implements game.Host.
func (*Host) CanCopy() bool { return true }

// CopySnippet implements game.Host.
func (h *Host) CopySnippet(html string) { h.Snippet = html }

// PickFile implements game.Host.
func (*Host) PickFile() string { return "Drop one." }

// HasField implements game.Host.
func (h *Host) HasField() bool { return len(h.Answers) > 0 }

// SetCanGoBack implements game.Host.
func (h *Host) SetCanGoBack(can bool) { h.CanGoBack = can }

// answer is what the player does at the page's field.
func (h *Host) answer(dialog ui.Dialog) ui.Event {
	if len(h.Answers) == 0 {
		return ui.Event{Kind: ui.Back}
	}
	h.Said = append(h.Said, strings.TrimLeft(dialog.Field.Problem+" "+dialog.Title+" "+dialog.Field.Text, " "))
	answer := h.Answers[0]
	h.Answers = h.Answers[1:]
	return ui.Event{Kind: ui.Answered, Text: answer}
}

// ToggleFullscreen implements game.Host.
func (*Host) ToggleFullscreen() {}

// Driver is a player at a game.
type Driver struct {
	*game.Game
	Host *Host
	// Touch makes the pointer a finger.
	Touch bool

	t Failer
}

// Start opens the game on a screen of some size.
func Start(t Failer, options game.Options, storage store.Storage, width, height float64) *Driver {
	t.Helper()
	return start(t, options, storage, ui.Canvas{}, width, height)
}

// Restart is Start for a game that takes this one's place. It is quicker, as the art and the
// letters that have been drawn are kept.
func (d *Driver) Restart(t Failer, options game.Options, storage store.Storage, width, height float64) *Driver {
	t.Helper()
	return start(t, options, storage, d.UI.Canvas, width, height)
}

func start(t Failer, options game.Options, storage store.Storage, canvas ui.Canvas, width, height float64) *Driver {
	t.Helper()
	d := &Driver{Host: &Host{Files: map[string][]byte{}}, t: t}
	// The language is the whole program's, so one that is chosen in the menu would reach later tests.
	d.Host.onChoice = func() { t.Cleanup(func() { say.Use(nil) }) }
	var err error
	d.Game, err = game.New(options, d.Host, storage)
	if err != nil {
		t.Fatalf("starting the game: %v", err)
	}
	d.UI.Canvas = canvas
	d.Resize(width, height, 1)
	d.Send()
	return d
}

// Send runs one frame with some input.
func (d *Driver) Send(events ...ui.Event) {
	d.Frame(FrameSeconds, events)
	for d.UI.Dialog.HasField {
		d.Frame(0, []ui.Event{d.Host.answer(d.UI.Dialog)})
	}
}

// look lets the controls settle, as they do while a player looks at them. No time passes in the game.
func (d *Driver) look() { d.UI.Advance(2 * ui.TapWait) }

// Wait lets some seconds pass.
func (d *Driver) Wait(seconds float64) {
	for ; seconds > 0; seconds -= FrameSeconds {
		d.Send()
	}
}

// Keys presses keys, such as "ArrowUp Ctrl+Z Shift+Tab", and lets them go, all within one frame.
func (d *Driver) Keys(names string) {
	var events, releases []ui.Event
	for name := range strings.FieldsSeq(names) {
		event := ui.Event{Kind: ui.KeyDown}
		name, event.Ctrl = strings.CutPrefix(name, "Ctrl+")
		event.Key, event.Shift = strings.CutPrefix(name, "Shift+")
		events = append(events, event)
		releases = append(releases, ui.Event{Kind: ui.KeyUp, Key: event.Key})
	}
	d.look()
	d.Send(append(events, releases...)...)
}

// Point sends a pointer event at a place, in layout units.
func (d *Driver) Point(kind ui.EventKind, at ui.Point) {
	if kind == ui.PointerDown {
		d.look()
	}
	d.pointAtOnce(kind, at)
}

func (d *Driver) pointAtOnce(kind ui.EventKind, at ui.Point) {
	d.Send(ui.Event{Kind: kind, At: ui.Point{X: at.X * d.UI.Scale, Y: at.Y * d.UI.Scale}, Touch: d.Touch})
}

// Drag presses at one place and lets go at another.
func (d *Driver) Drag(from, to ui.Point) {
	d.Point(ui.PointerDown, from)
	d.Point(ui.PointerMove, to)
	d.Point(ui.PointerUp, to)
}

// Tap presses and lets go.
func (d *Driver) Tap(at ui.Point) { d.Drag(at, at) }

// DoubleTap is two taps, with no time to look between them.
func (d *Driver) DoubleTap(at ui.Point) {
	d.Tap(at)
	d.Wait(0.1)
	d.pointAtOnce(ui.PointerDown, at)
	d.pointAtOnce(ui.PointerUp, at)
}

// Activate clicks a control by its name, as a screen reader does. It need not be in view.
func (d *Driver) Activate(name string) {
	d.t.Helper()
	if !slices.ContainsFunc(d.UI.Controls, func(c ui.Control) bool { return c.Name == name }) {
		d.t.Fatalf("there is no control %q, among %q", name, d.ControlNames())
	}
	d.look()
	d.Send(ui.Event{Kind: ui.Activated, Text: name})
}

// Back presses the browser's Back, which must not leave the page.
func (d *Driver) Back() {
	d.t.Helper()
	if !d.Host.CanGoBack {
		d.t.Fatalf("Back would leave the page; the screen says: %s", d.Text())
	}
	d.Send(ui.Event{Kind: ui.Back})
}

// Find returns where a control is. It must be in view.
func (d *Driver) Find(name string) ui.Rect {
	d.t.Helper()
	i := slices.IndexFunc(d.UI.Controls, func(c ui.Control) bool { return c.Name == name && c.Rect.H > 0 })
	if i < 0 {
		d.t.Fatalf("no control %q is in view, among %q", name, d.ControlNames())
	}
	return d.UI.Controls[i].Rect
}

// Press taps a control.
func (d *Driver) Press(name string) {
	d.t.Helper()
	d.Tap(d.Find(name).Centre())
}

// Text returns all the words on screen.
func (d *Driver) Text() string {
	lines := make([]string, len(d.UI.Texts))
	for i, text := range d.UI.Texts {
		lines[i] = text.Text
	}
	return strings.Join(lines, " ")
}

// Sees reports whether some words are on screen.
func (d *Driver) Sees(text string) bool { return strings.Contains(d.Text(), text) }

// Until runs frames until something holds.
func (d *Driver) Until(what string, holds func() bool) {
	d.t.Helper()
	for frames := 0; !holds(); frames++ {
		if frames > 20_000 {
			d.t.Fatalf("waited in vain for %s; the screen says: %s", what, d.Text())
		}
		d.Send()
	}
}

// Await runs frames until some words are on screen.
func (d *Driver) Await(text string) {
	d.t.Helper()
	d.Until("the words "+text, func() bool { return d.Sees(text) })
}

// ControlNames lists the controls, in view or not.
func (d *Driver) ControlNames() []string {
	names := make([]string, len(d.UI.Controls))
	for i, control := range d.UI.Controls {
		names[i] = control.Name
	}
	return names
}
