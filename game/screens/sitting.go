package screens

import (
	"fmt"
	"slices"
	"time"
	"unicode"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
)

const (
	// mostButtons is as many actions as two rows have room for on a phone. More get a slider.
	mostButtons = 12
	// readSeconds must pass before the end of a game can be cleared, so that a double tap does not.
	readSeconds = 0.35
	// practiceGames take about a second in the window.
	practiceGames = 100_000
)

// sitting is Play in a world with no map.
type sitting struct {
	base
	*workspace.Sitting
	tableau tableau
	// of is the level's bot as the sitting began.
	of *training.Run
	// picked is the slider's action.
	picked int
}

func newSitting(b base) *sitting {
	r := &sitting{base: b, tableau: newTableau(b.ws.PickSeed())}
	r.ws.Playback.Halt()
	r.begin()
	return r
}

func (r *sitting) begin() {
	r.Sitting, r.of, r.tableau = r.ws.NewSitting(), r.ws.Run(), tableau{dice: r.tableau.dice}
}

func (r *sitting) practising() bool { return r.ws.Playback.Jumping() }

func (r *sitting) Advance(seconds float64, deadline time.Time) {
	r.clock, r.tableau.age = r.clock+seconds, r.tableau.age+seconds
	r.Solve(deadline)
	// Nothing else is moving, so practice may take more of a frame than training does.
	if r.ws.Playback.Advance(seconds, deadline.Add(8*time.Millisecond), false) && !r.practising() || r.of != r.ws.Run() {
		r.begin()
	}
}

func (r *sitting) choose(action int) {
	if !r.Open(action) || r.tableau.ended || r.practising() {
		return
	}
	r.Choose(action)
	sound := r.tableau.act(r.Run(), r.Last)
	if r.Over() && r.Stars() > 0 {
		sound = assets.WinSound
	}
	r.shell.Play(sound)
	bubble := r.speech()
	r.shell.Announce(panels.LessonText(r.ws.SightOf(r.Run())) + " " + bubble.Title + " " + bubble.Line)
}

// goOn clears the end of a game, or of the sitting.
func (r *sitting) goOn() {
	switch {
	case r.tableau.age < readSeconds:
	case r.Over():
		r.begin()
	default:
		r.tableau.ended = false
		r.shell.Play(drawing.Of(r.Run().Level.Rules).Sound)
	}
}

func (r *sitting) waiting() bool { return r.Over() || r.tableau.ended }

func (r *sitting) Layout(c *ui.Context, f Frame) {
	sight := r.ws.SightOf(r.Run())
	f = f.stage(sight.Description, 0)
	s, look := r.tableau.show(&r.base, sight, r.Run().Human.State), drawing.Of(sight.Level.Rules)
	s.Playing, s.Figure, s.Marked, s.Rival = true, assets.Human, r.Marked, r.Rival
	if s.Whose = "the bot's values"; r.Rival != nil {
		s.Whose = "your mean"
	}
	if r.Over() && !s.Predicts {
		s.Truth = r.Truth
	}
	if r.practising() {
		s.State, s.Marked, s.Ended = 0, drawing.None, false
	}
	var strip ui.Rect
	if look.Buttons {
		strip = f.Board.CutBottom(r.stripHeight(c, f.Board.W))
	}
	spots := look.Draw(c, f.Board, s)
	for _, spot := range spots {
		r.spot(c, spot)
	}
	if look.Buttons {
		r.strip(c, ui.Around(strip.Centre(), min(strip.W, 720), strip.H))
	}
	r.cards(c, f, sight)
	r.keys(c, spots)
}

func (r *sitting) spot(c *ui.Context, spot drawing.Spot) {
	if !r.Open(spot.Action) {
		return
	}
	grip := c.Control(r.Run().World.ActionNames()[spot.Action], spot.Rect)
	if grip.Hover {
		c.Round(spot.Rect, 10, ui.Ink.Faded(0.07))
	}
	if grip.Tapped {
		r.shell.Later(func() { r.choose(spot.Action) })
	}
}

func (r *sitting) open() (actions []int) {
	for action := range r.Run().World.Actions() {
		if r.Open(action) {
			actions = append(actions, action)
		}
	}
	return actions
}

// buttonWidth is the least that an action's button gets.
const buttonWidth = 58

// stripHeight is the same in every state, so that the drawing stays still.
func (r *sitting) stripHeight(c *ui.Context, width float64) float64 {
	if actions := len(r.Run().World.Actions()); actions <= mostButtons && float64(actions)*buttonWidth > width {
		return 2*c.Row + ui.Gap
	}
	return max(c.Row, panels.FingerRow)
}

// strip offers the moves as buttons, or as a slider, or the way on from a game's end.
func (r *sitting) strip(c *ui.Context, area ui.Rect) {
	actions, names := r.open(), r.Run().World.ActionNames()
	switch {
	case r.waiting():
		if c.Press(ui.Around(area.Centre(), min(area.W, 260), max(c.Row, panels.FingerRow)), ui.Button{Name: "Go on", Label: map[bool]string{false: "Next game", true: "Play again"}[r.Over()], Lit: true}) {
			r.shell.Later(r.goOn)
		}
	case len(names) > mostButtons:
		r.picked = actions[max(0, slices.IndexFunc(actions, func(a int) bool { return a >= min(r.picked, actions[len(actions)-1]) }))]
		if c.Press(area.CutRight(130), ui.Button{Name: "Make the move", Label: names[r.picked], Lit: true}) {
			r.shell.Later(func() { r.choose(r.picked) })
		}
		if stops := make([]float64, len(actions)); len(actions) > 1 {
			for i, action := range actions {
				stops[i] = float64(action)
			}
			picked, _ := c.Slider(area, "Your move", names[r.picked], float64(r.picked), stops)
			r.picked = int(picked)
		}
	default:
		rows := 1 + int(area.H/(2*c.Row))
		for part := range slices.Chunk(actions, (len(actions)+rows-1)/rows) {
			for i, place := range area.CutTop(max(c.Row, panels.FingerRow/float64(rows))).Split(len(part)) {
				if c.Press(place, ui.Button{Name: names[part[i]], Label: r.withKey(part[i]), Lit: true}) {
					r.shell.Later(func() { r.choose(part[i]) })
				}
			}
		}
	}
}

// withKey is an action's name, and its letter if it has one.
func (r *sitting) withKey(action int) string {
	a := r.Run().World.Actions()[action]
	if unicode.IsLetter(rune(a.Symbol[0])) {
		return a.Name + " (" + a.Symbol + ")"
	}
	return a.Name
}

// keys are 1 to 9 and 0 for the first ten actions, an action's own letter, and the arrows.
func (r *sitting) keys(c *ui.Context, spots []drawing.Spot) {
	w, open := r.Run().World, r.open()
	buttons := drawing.Of(w.Rules).Buttons
	for action, a := range w.Actions() {
		number := action + 1
		if buttons { // which show only the open ones
			number = slices.Index(open, action) + 1
		}
		press := c.Shortcut
		if r.Rival != nil {
			press = c.Key // a held key goes on pulling
		}
		if number >= 1 && number <= 10 && press(fmt.Sprint("Digit", number%10), fmt.Sprint("Numpad", number%10)) || c.Shortcut(a.Symbol) {
			r.shell.Later(func() { r.choose(action) })
		}
	}
	switch at := slices.Index(open, r.picked); {
	case c.Shortcut("R"):
		r.shell.Later(r.begin)
	case r.waiting() && c.Shortcut("Space", "Enter"):
		r.shell.Later(r.goOn)
	case r.waiting():
	case len(w.Actions()) > mostButtons && c.Shortcut("Space", "Enter"):
		r.shell.Later(func() { r.choose(r.picked) })
	case len(w.Actions()) > mostButtons && c.Key("ArrowLeft", "ArrowDown"):
		r.picked = open[max(0, at-1)]
	case len(w.Actions()) > mostButtons && c.Key("ArrowRight", "ArrowUp"):
		r.picked = open[min(len(open)-1, at+1)]
	case len(spots) == 0 && len(open) == 2 && c.Key("ArrowLeft"):
		r.shell.Later(func() { r.choose(open[0]) })
	case len(spots) == 0 && len(open) == 2 && c.Key("ArrowRight"):
		r.shell.Later(func() { r.choose(open[1]) })
	case c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"):
		c.Focus(w.ActionNames()[open[0]])
	}
	c.ArrowsMoveFocus()
}
