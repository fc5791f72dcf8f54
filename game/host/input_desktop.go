//go:build !js

package host

import (
	"io"
	"io/fs"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/qmaze/qmaze/game/ui"
)

const (
	// unitsANotch is how far one notch of the wheel scrolls: about a row of buttons.
	unitsANotch = 48
	// A held key repeats as it does in most systems' text boxes.
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

// platform is the desktop, where input is polled each frame.
type platform struct {
	site     string
	cursor   ui.Point
	heldKey  ebiten.Key
	held     ui.Event
	repeatAt time.Time
	// down has the name that each key was given as it went down.
	down    map[ebiten.Key]string
	focused bool
}

// attach does nothing: the desktop needs no hooks.
func (*platform) attach(_, _ func()) {}

func (p *platform) events() (events []ui.Event) {
	events = p.appendKeyUps(events)
	focused := ebiten.IsFocused()
	if p.focused && !focused {
		events = append(events, ui.Event{Kind: ui.Away})
	}
	p.focused = focused

	x, y := ebiten.CursorPositionF()
	at := ui.Point{X: x, Y: y}
	if at != p.cursor {
		// Where the mouse happens to lie at the start is not a hover.
		if p.cursor != (ui.Point{}) {
			events = append(events, ui.Event{Kind: ui.PointerMove, At: at})
		}
		p.cursor = at
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		events = append(events, ui.Event{Kind: ui.PointerDown, At: p.cursor})
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		events = append(events, ui.Event{Kind: ui.PointerUp, At: p.cursor})
	}
	_, notches := ebiten.Wheel()
	if notches != 0 {
		events = append(events, ui.Event{Kind: ui.Wheel, At: p.cursor, Scroll: -unitsANotch * notches})
	}
	// Text goes first: the key that opens a text box must not type into it.
	typed := ebiten.AppendInputChars(nil)
	for _, letter := range typed {
		events = append(events, ui.Event{Kind: ui.Typed, Text: string(letter)})
	}
	return append(p.appendKeys(events, typed), dropped(ebiten.DroppedFiles())...)
}

func (p *platform) appendKeys(events []ui.Event, typed []rune) []ui.Event {
	pressed := inpututil.AppendJustPressedKeys(nil)
	printing := slices.DeleteFunc(slices.Clone(pressed), func(key ebiten.Key) bool { return ebiten.KeyName(key) == "" })
	for _, key := range pressed {
		printed := ebiten.KeyName(key)
		ctrl := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
		if printed != "" && len(printing) == 1 && len(typed) == 1 {
			// Only what was typed shows the work of Shift and of AltGr, which Windows reports with Ctrl.
			printed = string(typed)
			ctrl = false
		}
		event := ui.Event{Kind: ui.KeyDown, Key: keyName(key.String(), printed, ctrl), Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Ctrl: ctrl}
		events = append(events, event)
		p.down[key] = event.Key
		p.heldKey = key
		p.held = event
		p.repeatAt = time.Now().Add(repeatDelay)
	}
	return p.appendRepeat(events)
}

// appendKeyUps tells of the keys that have been let go. One that went down and up within a frame
// counts as down in that frame, and as up in the next.
func (p *platform) appendKeyUps(events []ui.Event) []ui.Event {
	if p.down == nil {
		p.down = map[ebiten.Key]string{}
	}
	for key, name := range p.down {
		if !ebiten.IsKeyPressed(key) {
			events = append(events, ui.Event{Kind: ui.KeyUp, Key: name})
			delete(p.down, key)
		}
	}
	return events
}

// appendRepeat repeats the key that is being held, when that is due.
func (p *platform) appendRepeat(events []ui.Event) []ui.Event {
	if !ebiten.IsKeyPressed(p.heldKey) {
		p.repeatAt = time.Time{}
	}
	due := !p.repeatAt.IsZero() && time.Now().After(p.repeatAt)
	if !due || inpututil.IsKeyJustReleased(p.heldKey) {
		return events
	}
	p.held.Repeat = true
	p.repeatAt = time.Now().Add(repeatInterval)
	return append(events, p.held)
}

// dropped reads each dropped file, to just past the largest that can be opened.
func dropped(files fs.FS) (events []ui.Event) {
	if files == nil {
		return nil
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return []ui.Event{{Kind: ui.Opened, Err: err}}
	}
	for _, entry := range entries {
		data, err := readDropped(files, entry.Name())
		events = append(events, ui.Event{Kind: ui.Opened, Text: entry.Name(), Data: data, Err: err})
	}
	return events
}

func readDropped(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(sizeLimit(name))+1))
}
