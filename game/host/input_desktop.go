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

// platform is the desktop, where input is polled each frame.
type platform struct {
	site     string
	cursor   ui.Point
	heldKey  ebiten.Key
	held     ui.Event
	repeatAt time.Time
}

// attach does nothing: the desktop needs no hooks.
func (*platform) attach(_, _ func()) {}

func (p *platform) events() (events []ui.Event) {
	x, y := ebiten.CursorPositionF()
	if at := (ui.Point{X: x, Y: y}); at != p.cursor {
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
	if _, notches := ebiten.Wheel(); notches != 0 {
		events = append(events, ui.Event{Kind: ui.Wheel, At: p.cursor, Scroll: -48 * notches})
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
		printed, ctrl := ebiten.KeyName(key), ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
		if printed != "" && len(printing) == 1 && len(typed) == 1 {
			// Only what was typed shows the work of Shift and of AltGr, which Windows reports with Ctrl.
			printed, ctrl = string(typed), false
		}
		event := ui.Event{Kind: ui.KeyDown, Key: keyName(key.String(), printed, ctrl), Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Ctrl: ctrl}
		events = append(events, event)
		p.heldKey, p.held, p.repeatAt = key, event, time.Now().Add(400*time.Millisecond)
	}
	if !ebiten.IsKeyPressed(p.heldKey) {
		p.repeatAt = time.Time{}
	} else if !p.repeatAt.IsZero() && time.Now().After(p.repeatAt) && !inpututil.IsKeyJustReleased(p.heldKey) {
		p.held.Repeat, p.repeatAt = true, time.Now().Add(60*time.Millisecond)
		events = append(events, p.held)
	}
	return events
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
		event := ui.Event{Kind: ui.Opened, Text: entry.Name()}
		var file fs.File
		if file, event.Err = files.Open(entry.Name()); event.Err == nil {
			event.Data, event.Err = io.ReadAll(io.LimitReader(file, int64(sizeLimit(event.Text))+1))
			file.Close()
		}
		events = append(events, event)
	}
	return events
}
