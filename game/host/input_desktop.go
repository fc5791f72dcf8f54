//go:build !js

package host

import (
	"io"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// platform is the desktop, where input is polled each frame.
type platform struct {
	site     string
	cursor   ui.Point
	heldKey  ebiten.Key
	repeatAt time.Time
}

// Attach connects the host to the game. The desktop needs no hooks.
func (*platform) Attach(Hooks) {}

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
		events = append(events, ui.Event{Kind: ui.Wheel, Scroll: -48 * notches})
	}
	// Text goes first: the key that opens a text box must not type into it.
	for _, letter := range ebiten.AppendInputChars(nil) {
		events = append(events, ui.Event{Kind: ui.Typed, Text: string(letter)})
	}
	return append(p.appendKeys(events), dropped(ebiten.DroppedFiles())...)
}

func (p *platform) appendKeys(events []ui.Event) []ui.Event {
	press := func(key ebiten.Key, repeat bool, wait time.Duration) {
		ctrl := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
		events = append(events, ui.Event{
			Kind: ui.KeyDown, Key: keyName(key.String(), ebiten.KeyName(key), ctrl),
			Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Ctrl: ctrl, Repeat: repeat,
		})
		p.heldKey, p.repeatAt = key, time.Now().Add(wait)
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		press(key, false, 400*time.Millisecond)
	}
	if !ebiten.IsKeyPressed(p.heldKey) {
		p.repeatAt = time.Time{}
	} else if !p.repeatAt.IsZero() && time.Now().After(p.repeatAt) && !inpututil.IsKeyJustReleased(p.heldKey) {
		press(p.heldKey, true, 60*time.Millisecond)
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
			event.Data, event.Err = io.ReadAll(io.LimitReader(file, training.MaxBotSize+1))
			file.Close()
		}
		events = append(events, event)
	}
	return events
}
