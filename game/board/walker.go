package board

import (
	"cmp"
	"math"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// rewardSeconds is how long a move's reward floats.
const rewardSeconds = 0.9

// Walker acts out moves that have already been made. It decides nothing.
type Walker struct {
	step training.PlayedMove
	// from and landing are cells. fell is whether that is a hole or a cliff, and
	// found whether a coin, a key or a passenger was picked up.
	from, landing int
	fell, found   bool
	// The move takes glide seconds, and how the game ended a further finale.
	glide, finale, age float64
	rewards            []floater
}

type floater struct {
	cell        int
	reward, age float64
	note        string
}

// Begin starts acting out a move, in about so many seconds.
func (w *Walker) Begin(step training.PlayedMove, in *world.World, seconds float64) {
	w.step, w.landing, w.age = step, in.Landing(step.State, step.Direction), 0
	w.from, w.glide, w.finale = in.CellOf(step.State), seconds, 0
	w.fell, w.found = step.Fell(in), in.LayerOf(step.State) != in.LayerOf(step.Next)
	if step.Over() || w.fell {
		w.finale = min(0.85, 5*seconds)
	}
	f := floater{cell: w.landing, reward: step.Reward, age: -seconds / 2}
	if step.Truncated {
		f.note = "out of moves"
	} else if step.Slipped() {
		f.note = "slip!"
	}
	// Only the newest reward in a cell stays, or they would be unreadable.
	w.rewards = slices.DeleteFunc(w.rewards, func(old floater) bool { return old.cell == f.cell || old.age >= rewardSeconds })
	w.rewards = append(w.rewards, f)
}

// Advance lets time pass.
func (w *Walker) Advance(seconds float64) {
	w.age += seconds
	for i := range w.rewards {
		w.rewards[i].age += seconds
	}
}

// Busy reports whether a move is still being acted out.
func (w *Walker) Busy() bool { return w.age < w.glide+w.finale }

// State returns the state that is being acted out, or else the one given.
func (w *Walker) State(resting int) int {
	switch {
	case !w.Busy():
		return resting
	case w.age < w.glide:
		return w.step.State
	default:
		return w.step.Next
	}
}

// Sound returns the sound of the move.
func (w *Walker) Sound() assets.Sound {
	switch {
	case w.step.Won:
		return assets.WinSound
	case w.fell:
		return assets.FallSound
	case w.found:
		return assets.PickUpSound
	case w.step.Slipped():
		return assets.SlipSound
	case w.landing == w.from:
		return assets.BumpSound
	default:
		return assets.StepSound
	}
}

// Figure is how a walker is to be drawn.
type Figure struct {
	// Sprite is assets.Robot or assets.Human.
	Sprite assets.Sprite
	// State is where it stands when it is not busy.
	State int
	// Size is a share of a cell, and Aside a shift across it, to share one.
	Size, Aside float64
	// Above is a shift up it.
	Above float64
	// Tint, if set, colours it, and Cab its taxi.
	Tint, Cab ui.Color
	// Still leaves out all motion: it goes straight to where it lands.
	Still bool
	// Quiet leaves out all that would float over a cell's numbers.
	Quiet bool
}

// figureWidth is the share of its square that a figure fills from side to side.
const figureWidth = 0.76

// Body returns the part of its cell that a figure covers while it stands.
func (f Figure) Body(cell ui.Rect) ui.Rect {
	return ui.Around(cell.At(0.5+f.Aside, 0.5-f.Above), cell.W*f.Size*figureWidth, cell.H*f.Size)
}

// Walker paints a walker, and the rewards that it has just earned.
func (b Board) Walker(w *Walker, f Figure) {
	at, pose, sprite, tint := b.Cell(b.Description.CellOf(f.State)).Centre(), ui.Pose{Width: 1, Height: 1}, f.Sprite, cmp.Or(f.Tint, ui.White)
	if w.Busy() {
		at = b.Cell(w.landing).Centre()
		after := (w.age - w.glide) / w.finale
		switch ended := w.age >= w.glide; {
		case ended && w.step.Won:
			sprite++
		case ended || w.step.Slipped():
			sprite += 2
		}
		switch {
		case f.Still:
		case w.age < w.glide:
			at, pose = b.stride(w)
		case w.step.Won:
			at.Y -= b.side * 0.2 * math.Abs(math.Sin(after*2*math.Pi))
			defer b.confetti(b.Cell(w.landing).Centre(), after)
		case !w.fell:
			tint = tint.Faded(1 - after)
		default:
			pose = ui.Pose{Width: 1 - after, Height: 1 - after, Lean: 5 * after * after}
			b.ripple(w, after)
		}
	}
	size := max(12, b.side*f.Size)
	at = at.Plus(f.Aside*b.side, -f.Above*b.side)
	if figure := b.Description.Figure(b.Description.LayerOf(w.State(f.State))); figure != world.Walker {
		// The driver looks out of the roof.
		b.Posed(sprite, ui.Around(at.Plus(0, -0.3*size), size*0.5, size*0.5), pose, tint)
		sprite, tint = assets.Taxi, tint&^ui.White|cmp.Or(f.Cab, ui.White)
		if figure == world.FullCab {
			sprite = assets.TaxiOccupied
		}
	}
	b.Posed(sprite, ui.Around(at, size, size), pose, tint)
	if !f.Quiet && w.step.Slipped() && w.age < w.glide+0.5 && b.side >= facetsSide {
		b.Pointer(w.step.State, w.step.Action, ui.White.Faded(0.75))
	}
	for i := 0; i < len(w.rewards) && !f.Quiet; i++ {
		b.float(w.rewards[i], f.Still)
	}
}

// stride is a walker's place and pose part-way through a move.
func (b Board) stride(w *Walker) (ui.Point, ui.Pose) {
	t := w.age / w.glide
	swell := math.Sin(t * math.Pi)
	from, to := b.Cell(w.from).Centre(), b.Cell(w.landing).Centre()
	at, pose := from.Towards(to, t*t*(3-2*t)), ui.Pose{Width: 1, Height: 1}
	direction := b.direction(w.step.Direction)
	if direction == world.Nowhere {
		return at.Plus(0, -b.side*0.07*swell), pose
	}
	nudge := func(direction int, share float64) {
		rows, cols := world.Offset(direction)
		at = at.Plus(b.side*share*float64(cols), b.side*share*float64(rows))
	}
	rows, cols := world.Offset(direction)
	if from == to {
		nudge(direction, 0.2*swell)
		squash := 0.16 * swell * float64(cols*cols-rows*rows)
		pose.Width, pose.Height = 1-squash, 1+squash
	} else if !w.step.Slipped() {
		at.Y -= b.side * 0.07 * swell
		pose.Lean = 0.14 * swell * float64(cols)
	}
	if w.step.Slipped() {
		// It sets off the way that it meant to, and skids round.
		nudge(b.direction(w.step.Action), 0.9*swell*(1-t)*(1-t))
		pose.Lean = 0.55 * math.Sin(2*math.Pi*t)
		b.Line(from.Plus(0, b.side*0.3), at.Plus(0, b.side*0.3), b.side*0.05, ui.White.Faded(0.6*swell))
	}
	return at, pose
}

func (b Board) confetti(from ui.Point, t float64) {
	colors := [...]ui.Color{ui.Gold, ui.Blue, ui.White, ui.Pink}
	for i := range 22 {
		// The golden angle scatters them evenly with no dice at all.
		sin, cos := math.Sincos(float64(i) * 2.39996)
		reach := max(b.side, 30) * (0.5 + 0.035*float64(i)) * math.Sqrt(t)
		size := max(6, b.side*0.13)
		b.Sprite(assets.Star, ui.Around(from.Plus(reach*cos, reach*sin+b.side*0.5*t*t), size, size), colors[i%4].Faded(3*(1-t)))
	}
}

func (b Board) ripple(w *Walker, t float64) {
	color := ui.Orange
	if b.icy() {
		color = ui.White
	}
	size := b.side * (0.3 + 0.2*math.Floor(t*4))
	b.Border(ui.Around(b.Cell(w.landing).Centre(), size, size), size/2, 2, color.Faded(1-t))
}

func (b Board) float(f floater, still bool) {
	t := f.age / rewardSeconds
	if t < 0 || t >= 1 {
		return
	}
	style := ui.Style{Size: ui.Clamp(b.side*0.22, 13, 28), Color: ui.Gold, Bold: true, Align: ui.Middle}
	if f.reward < 0 {
		style.Color = ui.Orange
	} else if f.reward == 0 {
		style.Color, style.Size = ui.Ink, max(12, style.Size*0.65)
	}
	text := words.Signed(f.reward)
	if f.note != "" {
		text = f.note + " " + text
	}
	at := b.Cell(f.cell).At(0.5, 0.06)
	if !still {
		at.Y -= b.side * 0.22 * t
	}
	opacity, width := 3*(1-t), b.Width(text, style)+style.Size
	at.X = ui.Clamp(at.X, b.Frame.X+width/2, b.Frame.Right()-width/2)
	b.Round(ui.Around(at, width, style.Size*1.4), style.Size*0.7, ui.Night.Faded(0.8*min(1, opacity)))
	b.Write(at, text, style.In(style.Color.Faded(opacity)))
}
