package stage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
)

// Transport is the controls and the keys that every kind of playback has.
type Transport struct {
	*Playback
	// Narrator, which may be nil, offers the story's pace beside the speeds.
	Narrator *Narrator
	// Before, which may be nil, prepares for anything that moves the subject on.
	Before func()
	// Stepped, which may be nil, follows a single step.
	Stepped func()
	// StepLabel is the label of the button for one step.
	StepLabel string
	// Ended is whether the subject can go no further.
	Ended bool
}

func (t Transport) prepare() {
	if t.Narrator != nil {
		t.Narrator.CloseReview()
	}
	if t.Before != nil {
		t.Before()
	}
}

func (t Transport) tellsStory() bool { return t.Narrator != nil && t.Narrator.On() }

// Toggle runs the subject or pauses it. After a story's end, it trains on at a speed.
func (t Transport) Toggle() {
	t.prepare()
	if t.tellsStory() && t.Narrator.Is(story.Over) {
		t.Narrator.ranOn = true
	}
	t.Playback.Toggle()
}

func (t Transport) setSpeed(speed float64) {
	t.Speed = speed
	if t.Narrator != nil {
		t.Narrator.chooseSpeed(speed)
	}
}

func (t Transport) step() {
	if t.Narrator != nil && t.Narrator.Review != nil {
		t.Narrator.Review.step()
		return
	}
	t.prepare()
	t.Step()
	if t.Stepped != nil {
		t.Stepped()
	}
}

func (t Transport) jump(more int) {
	t.prepare()
	t.Jump(more)
}

// RunButton runs the subject, or pauses it.
func (t Transport) RunButton() ui.Button {
	button := ui.Button{Title: say.Key("Run"), Icon: assets.Play, Lit: true, Quick: true, Disabled: t.Ended}
	if t.Going() {
		button.Label = say.Text("Pause")
		button.Icon = assets.Pause
	}
	return button
}

// Bar returns Run, Step and the speed, and then some controls of a mode's own.
func (t Transport) Bar(more ...layout.Control) []layout.Control {
	controls := []layout.Control{t.runControl(), t.stepControl()}
	return slices.Concat(controls, t.paceControls(), more)
}

func (t Transport) runControl() layout.Control {
	return layout.Control{Button: t.RunButton(), Do: t.Toggle, Width: 88, On: layout.OnAll}
}

func (t Transport) stepControl() layout.Control {
	step := ui.Button{Name: "Step", Label: cmp.Or(t.StepLabel, say.Text("Step")), Quick: true, Disabled: t.Ended}
	stepWidth := 60.0
	if t.StepLabel != "" {
		stepWidth = 92
	}
	return layout.Control{Button: step, Do: t.step, Width: stepWidth, On: layout.OnAll}
}

// paceControls are the story's strip or the speed's slider, and a button that goes to the other.
func (t Transport) paceControls() []layout.Control {
	const inPanels = layout.OnWide | layout.OnPhone
	slider := layout.Control{Layout: t.SpeedSlider, Width: 190, On: inPanels}
	n := t.Narrator
	switch {
	case n == nil || n.Work.Fog.Hides():
		return []layout.Control{slider}
	case n.On():
		speeds := ui.Button{Name: "Pace", Label: say.Text("Pace: story")}
		return []layout.Control{
			{Button: speeds, Do: func() { t.setSpeed(DefaultSpeed) }, Width: 104, On: inPanels},
			{Layout: n.Strip, On: layout.OnWide},
		}
	default:
		toStory := ui.Button{Name: "Pace", Label: say.Text("Story")}
		return []layout.Control{{Button: toStory, Do: func() { n.chooseSpeed(0) }, Width: 64, On: inPanels}, slider}
	}
}

// JumpButton is a projector's button that jumps so many episodes ahead.
func (t Transport) JumpButton(episodes int) layout.Control {
	return layout.Control{
		Button: ui.Button{Name: fmt.Sprint("Jump ", episodes), Label: say.Games(episodes)},
		Do:     func() { t.jump(episodes) },
		Width:  100,
		On:     layout.OnProjector,
	}
}

// JumpRow offers jumps ahead, and Forget.
func (t Transport) JumpRow(c *ui.Context, row ui.Rect, forget func()) {
	forgetPlace := row.CutRight(72)
	c.LabelLeft(&row, 38, say.Text("Train"), ui.Note().Sized(14))
	jumps := []int{1, 50, 1000}
	buttons := []ui.Button{
		{Name: "1", Label: words.Count(jumps[0])},
		{Name: "50", Label: words.Count(jumps[1])},
		{Name: "1,000 games", Label: say.Games(jumps[2])},
	}
	if i := c.ChooseAmong(row, "Train", -1, buttons...); i >= 0 {
		t.jump(jumps[i])
	}
	if c.Button(forgetPlace, say.Key("Forget")) {
		forget()
	}
}

// SpeedSlider sets the speed.
func (t Transport) SpeedSlider(c *ui.Context, r ui.Rect) {
	shown := say.Text("%s a second", words.Short(int(t.Speed)))
	if t.Speed == fullSpeed {
		shown = say.Text("full")
	}
	if speed, changed := c.Slider(r.Inset(4, 0), say.Key("Speed"), shown, t.Speed, speeds); changed {
		t.setSpeed(speed)
	}
}

// Keys takes Space, N or Page Down, and − and =.
func (t Transport) Keys(c *ui.Context) {
	at := slices.Index(speeds, t.Speed)
	switch {
	case c.Key("Minus"):
		t.setSpeed(speeds[max(0, at-1)])
	case c.Key("Equal", "Plus"):
		t.setSpeed(speeds[min(len(speeds)-1, at+1)])
	case t.Ended:
	case c.Shortcut("Space"):
		t.Toggle()
	case c.Key("N", "PageDown"):
		t.step()
	}
}

// ActOut begins to show a bot's last move, if the speed is low enough to see it and no fog hides it.
func (s *Stage) ActOut(run *training.Run, motion *view.Motion) {
	move := run.Last()
	if s.Playback.Blurred() || s.Work.Fog.Hides() || move.By == training.Nobody {
		return
	}
	motion.Begin(move, run.World, s.Playback.Glide())
	motion.Advance(s.Playback.Late())
	if s.Playback.Audible() {
		s.Play(s.Board.Sound(run.World, move))
	}
}

// Robot returns a bot's figure, resting in a state. The simulation is its episode, or nil in a
// world that is not simulated.
func Robot(state int, simulation mdp.Simulation, motion *view.Motion) view.Player {
	return view.Player{Sprite: assets.Robot, State: state, Simulation: simulation, Motion: motion}
}

// RobotIn returns a bot's figure, resting where a game stands.
func RobotIn(game *mdp.Game, motion *view.Motion) view.Player {
	return Robot(game.State, game.Simulation, motion)
}

// BackToTheBot is the control that leaves a crowd or a planning method for the level's own
// bot, which is as it was left. A phone has it on some tab.
func (s *Stage) BackToTheBot(tab string) layout.Control {
	return layout.Control{
		Button:  ui.Button{Title: say.Key("Back to the bot")},
		Do:      func() { s.ShowPaused(scene.Scene{Mode: scene.Watch}) },
		Width:   124,
		AtRight: true,
		On:      layout.OnAll,
		Tab:     tab,
	}
}
