package world

// Nowhere is the direction of an action that does not travel straight to a neighbour, such as
// picking up a passenger, or a diagonal step.
const Nowhere = -1

// Action is how an action is shown.
type Action struct {
	// Name is the action in words, such as "Left" or "Pick up".
	Name string
	// Symbol is a short form for tight spaces, such as "←".
	Symbol string
	// Direction is Left, Down, Right or Up if the Offset is one step that way, and otherwise
	// Nowhere. A world need not have a map for its actions to have directions.
	Direction int
	// Offset is the rows and the columns that the action aims to travel, down and to the right.
	// It is nil if the action does not travel.
	Offset *[2]int
}

// NewAction returns an action that does not travel.
func NewAction(name, symbol string) Action {
	return Action{Name: name, Symbol: symbol, Direction: Nowhere}
}

var directionArrows = [Directions]string{Left: "←", Down: "↓", Right: "→", Up: "↑"}

// StepAction returns the action of one step Left, Down, Right or Up.
func StepAction(direction int) Action {
	action := NewAction(DirectionName(direction), directionArrows[direction])
	return action.Travelling(Offset(direction))
}

// Travelling returns the action with an Offset, and the Direction that goes with it. An action
// that travels no rows and no columns has neither.
func (a Action) Travelling(rows, cols int) Action {
	a.Direction = Nowhere
	a.Offset = nil
	if rows == 0 && cols == 0 {
		return a
	}
	a.Offset = &[2]int{rows, cols}
	for direction, offset := range offsets {
		if offset.rows == rows && offset.cols == cols {
			a.Direction = direction
		}
	}
	return a
}
