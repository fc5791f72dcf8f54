package stage

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// steeringButton is a named control for a press. With no label, it shows its direction's arrow.
type steeringButton struct {
	ui.Rect
	press       int
	name, label string
}

// steeringButtons returns the world's buttons, which have yet to be placed.
func (j *Joystick) steeringButtons() (buttons []steeringButton) {
	w := j.live.World
	switch {
	case !j.steering.steered:
		for action, described := range w.Actions() {
			buttons = append(buttons, steeringButton{press: action, name: described.Name, label: w.ActionPhrase(action)})
		}
	case j.steering.style == oneButton:
		buttons = append(buttons, steeringButton{press: world.Up, name: moveName(world.Up), label: w.ActionPhrase(j.steering.buttonAction())})
	default:
		for _, direction := range j.steering.directions() {
			buttons = append(buttons, steeringButton{press: direction, name: moveName(direction)})
		}
	}
	return buttons
}

// Size returns how much of some room the board and the buttons can use.
func (j *Joystick) Size(room ui.Point) ui.Point {
	const buttons = panels.FingerRow + ui.Gap
	return j.board.View.Size(j.live.World.Description, room.Plus(0, -buttons)).Plus(0, buttons)
}

// CutButtons takes the room for the buttons off the foot of an area. On an upright phone they
// also get what the board cannot use, as a thumb must find them unseen.
func (j *Joystick) CutButtons(area *ui.Rect) ui.Rect {
	const tallest = 150
	height := float64(panels.FingerRow)
	if j.stage.Frame.Upright() {
		spare := area.H - j.Size(ui.Point{X: area.W, Y: area.H}).Y
		height = ui.Clamp(height+spare, height, tallest)
	}
	return area.CutBottom(height)
}

// buttonPlaces divides a strip among some buttons. Four arrows stand as a keyboard's do, if there is room.
func (j *Joystick) buttonPlaces(strip ui.Rect, buttons int) []ui.Rect {
	fourArrows := j.steering.steered && buttons == world.Directions
	if !fourArrows || strip.H < 2*panels.FingerRow+ui.Gap {
		return strip.Split(buttons)
	}
	columns := strip.Split(3)
	down := columns[1]
	up := down.CutTop((strip.H - ui.Gap) / 2)
	return []ui.Rect{columns[0], up, down, columns[2]} // in arrowOrder
}

// Buttons fills a strip with the buttons that steer. Each acts as it goes down, and can be held.
func (j *Joystick) Buttons(c *ui.Context, strip ui.Rect) {
	const widest = 420
	strip = ui.Around(strip.Centre(), min(strip.W, widest), strip.H)
	buttons := j.steeringButtons()
	for i, place := range j.buttonPlaces(strip, len(buttons)) {
		buttons[i].Rect = place
		j.layoutButton(c, buttons[i])
	}
	j.input.buttons = buttons
}

func (j *Joystick) layoutButton(c *ui.Context, button steeringButton) {
	grip := c.Control(button.name, button.Rect)
	switch {
	case grip.Pressed:
		j.touch(button.press)
	case grip.Tapped && !grip.Released: // by the keyboard, or a screen reader
		j.press(button.press)
	}

	// It lights up for its key too, which shows that they are the same.
	lit := slices.ContainsFunc(j.input.holds, func(h hold) bool { return h.press == button.press })
	c.DrawButton(button.Rect, ui.Button{Label: button.label, Lit: lit}, grip)
	if button.label != "" {
		c.Describe(ui.Meaning{Label: button.label, Quick: true})
		return
	}
	c.Describe(ui.Meaning{Label: say.Text("Move %s", say.Known(world.DirectionName(button.press))), Quick: true})
	ink := ui.Ink
	if lit {
		ink = ui.OnGold
	}
	c.Turned(assets.Arrow, ui.Around(button.Centre(), 18, 18), world.Up-button.press, ink)
}

// Controls returns Restart, Pause, the pace and, in a world that has senses, "Only what it senses".
func (j *Joystick) Controls() []layout.Control {
	pause := ui.Button{Title: say.Key("Pause"), Quick: true, Disabled: j.phase == Ready || j.phase == Over}
	if j.phase == Paused {
		pause.Label = say.Text("Resume")
	}
	slow := j.stage.Work.Settings().SlowPace
	pace := ui.Button{Title: say.Key("Slower"), Toggle: true, Lit: slow}
	controls := []layout.Control{
		{Button: ui.Button{Title: say.Key("Restart"), Quick: true}, Do: j.Restart, Width: 84, On: layout.OnAll},
		{Button: pause, Do: j.togglePause, Width: 76, On: layout.OnAll},
		{Button: pace, Do: func() { j.setSlowPace(!slow) }, Width: 80, On: layout.OnAll},
	}
	if !j.live.Level.HasSenses() {
		return controls
	}
	senses := ui.Button{Title: say.Key("Only what it senses"), Toggle: true, Lit: j.SensesOnly}
	return append(controls, layout.Control{Button: senses, Do: j.toggleSenses, Width: 170, On: layout.OnAll})
}

func (j *Joystick) togglePause() {
	if j.phase == Paused {
		j.run()
	} else {
		j.Pause()
	}
}

func (j *Joystick) setSlowPace(slow bool) {
	j.stage.Work.ChangeSettings(func(s *store.Settings) { s.SlowPace = slow })
}

// toggleSenses pauses too, as the game then looks, and may steer, another way.
func (j *Joystick) toggleSenses() {
	j.SensesOnly = !j.SensesOnly
	j.Pause()
}
