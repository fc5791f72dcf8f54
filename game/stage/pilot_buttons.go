package stage

import (
	"slices"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// This file gives each move a named control, so that every world can be played by Tab, a switch
// or a screen reader.

const (
	// mostButtons is as many actions as two rows have room for on a phone. More get a slider.
	mostButtons = 12
	// buttonWidth is the least that an action's button gets.
	buttonWidth = panels.FingerRow + ui.Gap
)

func hasSlider(d world.Description) bool { return len(d.Actions()) > mostButtons }

// Spots makes a control of each place on the board that stands for an action.
func (p *Pilot) Spots(c *ui.Context, board *Board, turn Turn) {
	for _, spot := range board.Spots() {
		if !slices.Contains(turn.Actions, spot.Action) {
			continue
		}
		name := turn.World.Actions()[spot.Action].Name
		grip := c.Control(name, spot.Rect)
		c.Describe(ui.Meaning{Label: turn.World.ActionPhrase(spot.Action)})
		if grip.Hover {
			c.Round(spot.Rect, 10, ui.Ink.Faded(0.07))
		}
		if grip.Tapped {
			p.ask(spot.Action)
		}
	}
}

// ButtonsHeight is the room that a world's buttons need at some width. It is the same in every
// state, so that the board stays still.
func ButtonsHeight(d world.Description, width float64) float64 {
	if !hasSlider(d) && float64(len(d.Actions()))*buttonWidth > width {
		return 2*panels.FingerRow + ui.Gap
	}
	return panels.FingerRow
}

// Buttons offers a turn's actions as buttons, or as a slider if the world has many.
func (p *Pilot) Buttons(c *ui.Context, area ui.Rect, board *Board, turn Turn) {
	if len(turn.Actions) == 0 || area.H == 0 {
		return
	}
	if hasSlider(turn.World.Description) {
		p.slider(c, area, turn)
		return
	}
	rows := 1
	if area.H > 2*panels.FingerRow {
		rows = 2
	}
	height := (area.H - ui.Gap*float64(rows-1)) / float64(rows)
	perRow := (len(turn.Actions) + rows - 1) / rows
	for actions := range slices.Chunk(inButtonOrder(turn), perRow) {
		for i, place := range shareByNames(c, area.CutTop(height), turn.World, actions) {
			if actionButton(c, place, board, turn, actions[i]) {
				p.ask(actions[i])
			}
		}
	}
}

// inButtonOrder puts the arrows first, as a keyboard has them.
func inButtonOrder(turn Turn) []int {
	rank := func(action int) int {
		if at := slices.Index(arrowOrder, turn.World.Actions()[action].Direction); at >= 0 {
			return at
		}
		return len(arrowOrder)
	}
	return slices.SortedStableFunc(slices.Values(turn.Actions), func(a, b int) int { return rank(a) - rank(b) })
}

// shareByNames divides a row so that a button with words gets more of it than an arrow does.
func shareByNames(c *ui.Context, row ui.Rect, w *world.World, actions []int) []ui.Rect {
	var labels []string
	for _, action := range actions {
		label := w.Actions()[action].Name
		if w.Actions()[action].Direction != world.Nowhere {
			label = "→"
		}
		labels = append(labels, label)
	}
	return c.Share(row, labels...)
}

// moveName is the name of the control for a direction, whatever a world calls its action.
func moveName(direction int) string { return "Move " + world.DirectionName(direction) }

func actionButton(c *ui.Context, r ui.Rect, board *Board, turn Turn, action int) (pressed bool) {
	a := turn.World.Actions()[action]
	label := turn.World.ActionPhrase(action)
	if a.Direction != world.Nowhere {
		return arrowButton(c, r, moveName(a.Direction), say.Text("Move %s", label), a.Direction)
	}
	keys := board.Keys(turn.World, turn.State, action)
	isLetter := func(key string) bool { return len(key) == 1 }
	if i := slices.IndexFunc(keys, isLetter); i >= 0 && !c.Touched && r.W > 100 {
		label = say.Text("%s (%s)", label, keys[i])
	}
	// On a map the player has seen the state that the move is made from. Elsewhere it may
	// have only just been dealt.
	travels := Travels(turn.World)
	_, realTime := turn.World.Pace()
	return c.Press(r, ui.Button{Name: a.Name, Label: label, Lit: !travels, Quick: travels || realTime})
}

// pickedAmong returns the index, among a turn's actions, of the one nearest the slider.
func (p *Pilot) pickedAmong(turn Turn) int {
	at, _ := slices.BinarySearch(turn.Actions, p.picked)
	return min(at, len(turn.Actions)-1)
}

func (p *Pilot) slider(c *ui.Context, area ui.Rect, turn Turn) {
	action := turn.Actions[p.pickedAmong(turn)]
	name := turn.World.ActionPhrase(action)
	button := area.CutRight(130)
	if len(turn.Actions) > 1 {
		var stops []float64
		for _, action := range turn.Actions {
			stops = append(stops, float64(action))
		}
		if picked, moved := c.Slider(area, say.Key("Your move"), name, float64(action), stops); moved {
			p.picked = int(picked)
		}
	}
	if c.Press(button, ui.Button{Name: "Make the move", Label: name, Lit: true}) {
		p.ask(action)
	}
}

func (p *Pilot) sliderKeys(c *ui.Context, turn Turn) {
	at := p.pickedAmong(turn)
	switch {
	case c.Shortcut("Space", "Enter"):
		p.ask(turn.Actions[at])
	case c.Key("ArrowLeft", "ArrowDown"):
		p.picked = turn.Actions[max(0, at-1)]
	case c.Key("ArrowRight", "ArrowUp"):
		p.picked = turn.Actions[min(len(turn.Actions)-1, at+1)]
	}
}
