package ui

// EventKind is what the player did.
type EventKind int

// The kinds. Idle is a pass with no input.
const (
	Idle EventKind = iota
	KeyDown
	Typed
	PointerDown
	PointerMove
	PointerUp
	// PointerLost is a touch that the system took over, or a mouse that left.
	PointerLost
	Wheel
	// Opened is a file that was dropped or picked, or a link that was followed.
	Opened
)

// Event is one piece of input, from a keyboard, mouse, finger or gamepad.
type Event struct {
	Kind EventKind
	// Key is named as in ebiten.Key: "A", "ArrowLeft", "Digit1", "Space".
	Key         string
	Shift, Ctrl bool
	// Repeat marks a key that is being held.
	Repeat bool
	// Text is what was typed, or the name of what was opened.
	Text string
	// Data is what was opened, unless Err says why it could not be read.
	Data []byte
	Err  error
	// At is in pixels, until a Context turns it into layout units.
	At    Point
	Touch bool
	// Scroll is in layout units, downwards.
	Scroll float64
}
