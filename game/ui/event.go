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
	// Pinch is two fingers that move. A PointerLost has ended the first one's press.
	Pinch
	// Notice is a message for the player, on how something that they asked for went.
	Notice
	// Focused and Activated come from the page's own copy of the control that Text
	// names. Focused with no name is the keys going back to the board.
	Focused
	Activated
	// Back is the browser's Back, or Cancel in the page's field. It goes up one screen.
	Back
	// Answered is OK in the page's field. Text is what the field holds.
	Answered
	// KeyUp is a Key that has been let go.
	KeyUp
	// Away is the player leaving the window. Keys that are let go meanwhile are never reported.
	Away
	// Fingers is a finger landing or lifting, from the second that lands until the last has lifted.
	// It is for a game that is played with two thumbs.
	Fingers
)

// Event is one piece of input, from a keyboard, mouse, finger or gamepad.
type Event struct {
	Kind EventKind
	// Key is named as in ebiten.Key: "A", "ArrowLeft", "Digit1", "Space".
	// "Minus", "Equal", "Plus", "BracketLeft" and "BracketRight" are the
	// characters - = + [ ], wherever the player's keyboard has them.
	Key         string
	Shift, Ctrl bool
	// Repeat marks a key that is being held.
	Repeat bool
	// Gamepad marks a key that a gamepad's button or stick stands for.
	Gamepad bool
	// Text is what was typed, the name of what was opened, or a notice.
	Text string
	// Data is what was opened, unless Err says why it could not be read.
	Data []byte
	Err  error
	// At is in pixels: the pointer's place, or the midpoint of a pinch.
	At    Point
	Touch bool
	// Touching is where the Fingers now are, in the order that they landed, and Landed is whether
	// the last has only just done so.
	Touching []Point
	Landed   bool
	// Zoom is the ratio by which a pinch has spread since the last Pinch, and
	// Pan is how many pixels its midpoint has moved.
	Zoom float64
	Pan  Point
	// Scroll is in layout units, downwards.
	Scroll float64
}
