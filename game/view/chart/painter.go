package chart

import (
	"math"

	"github.com/qmaze/qmaze/levels/world"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// shading is what the colour of a cell stands for.
type shading int

const (
	byChoice shading = iota
	byValue
	byVisits
)

// differsColor rings a cell in which a table chooses otherwise than the true policy.
const differsColor = ui.Pink

// choiceColors tell so many actions apart. With more actions, cells are coloured by value.
var choiceColors = [...]ui.Color{ui.Blue, ui.Orange, 0x4fd6a0, 0xb48cf0}

// painter is one drawing of some charts.
type painter struct {
	*Cells
	pen view.Pen
	m   *view.Moment
	// opinions each get their own charts. With no numbers to show, there is one, which is nil.
	opinions []view.Opinion
	shading  shading
	actions  []world.Action
	isMap    bool
	// low and high, either side of 0, span the values or the visits that are in view.
	low, high float64
	// side is the shorter side of the latest cells.
	side float64
}

func newPainter(c *Cells, pen view.Pen, m *view.Moment) *painter {
	p := &painter{Cells: c, pen: pen, m: m, actions: m.Description.Actions(), opinions: m.Opinions(), isMap: travels(m.Description)}
	truth, hasTruth := m.TrueOpinion()
	switch {
	case hasTruth && m.Shown() == view.TrueValues:
		p.opinions = []view.Opinion{truth}
	case p.opinions == nil:
		p.opinions = []view.Opinion{nil}
	}
	tooManyColors := len(p.actions) > len(choiceColors)
	switch {
	case m.Shown() == view.Visits:
		p.shading = byVisits
	case m.Shown() == view.StateValues || m.Predicts() || p.isMap || tooManyColors:
		p.shading = byValue
	}
	return p
}

// amount returns the number that a cell is coloured by.
func (p *painter) amount(opinion view.Opinion, state int) float64 {
	if p.shading == byVisits {
		return float64(p.m.Visits(state))
	}
	return opinion.Worth(state)
}

func (p *painter) findRange(page []extent) {
	if p.shading == byChoice || p.opinions[0] == nil {
		return
	}
	for _, opinion := range p.opinions {
		for _, chart := range page {
			for row, col := range chart.sample {
				state := chart.stateAt(row, col)
				if amount := p.amount(opinion, state); view.IsFinite(amount) && p.world.Playable(state) {
					p.low = min(p.low, amount)
					p.high = max(p.high, amount)
				}
			}
		}
	}
}

// strideOf returns how many of a span's values one cell stands for. That is 1, but for a part with
// more values than a screen has room for.
func strideOf(s span) int {
	const mostCells = 128
	return (s.count() + mostCells - 1) / mostCells
}

// sample yields the row and the column of each cell that is drawn.
func (e extent) sample(yield func(row, col int) bool) {
	for row := e.rows.low; row <= e.rows.high; row += strideOf(e.rows) {
		for col := e.cols.low; col <= e.cols.high; col += strideOf(e.cols) {
			if !yield(row, col) {
				return
			}
		}
	}
}

// keys say what the colours mean.
func (p *painter) keys() []view.Key {
	var keys []view.Key
	switch {
	case p.opinions[0] == nil:
		return nil
	case p.shading == byChoice:
		for action := range p.actions {
			keys = append(keys, view.Key{Color: p.choiceColor(action, 1), Text: view.ActionName(p.m.Description, action)})
		}
	case p.shading == byVisits:
		text := say.Text("%s visits (log scale)", words.Short(int(p.high)))
		keys = append(keys, view.Key{Color: p.amountColor(p.high), Text: text})
	case p.low < p.high:
		keys = append(keys,
			view.Key{Color: p.amountColor(p.low), Text: say.Text("value %s", words.Value(p.low))},
			view.Key{Color: p.amountColor(p.high), Text: say.Text("value %s", words.Value(p.high))})
	}
	if p.m.Polls() && p.shading == byChoice {
		keys = append(keys, view.Key{Text: say.Text("Stronger where more bots agree")})
	}
	if p.marksDifferences() {
		keys = append(keys, view.Key{Color: differsColor, Text: say.Text("differs from the true policy")})
	}
	return keys
}

func (p *painter) marksDifferences() bool {
	return p.m.Truth != nil && p.m.Table != nil && p.m.Plan == nil && !p.m.Predicts() && p.shading != byVisits
}

func (p *painter) choiceColor(action int, support float64) ui.Color {
	return p.pen.Mix(ui.Raised, choiceColors[action], 0.5*support)
}

func (p *painter) amountColor(amount float64) ui.Color {
	if p.shading == byVisits {
		return view.ValueShade(p.pen, math.Log1p(amount), math.Log1p(p.high))
	}
	return view.ValueShade(p.pen, amount, max(-p.low, p.high))
}

// drawChart paints one chart for one of the opinions.
func (p *painter) drawChart(area ui.Rect, chart extent, opinion int) {
	l := p.layOut(area, chart)
	p.drawNames(l, opinion)
	p.drawTicks(l)
	p.side = min(l.cellWidth, l.cellHeight)
	for row, col := range chart.sample {
		state, cell := chart.stateAt(row, col), l.cell(row, col)
		p.Place(state, cell)
		p.drawCell(cell, state, p.opinions[opinion])
	}
}

func (p *painter) drawCell(cell ui.Rect, state int, opinion view.Opinion) {
	const gapSide = 5 // the least cell that can spare a gap
	if p.side >= gapSide {
		cell = cell.Inset(0.5, 0.5)
	}
	if !p.world.Playable(state) {
		p.drawEnd(cell, state)
		return
	}
	if opinion == nil {
		p.pen.Fill(cell, ui.Raised)
		return
	}
	choice, support := view.Choice(opinion, p.world, state)
	ground := ui.Raised
	number := ""
	switch {
	case p.shading != byChoice:
		amount := p.amount(opinion, state)
		ground = p.amountColor(amount)
		number = p.numberFor(amount, cell)
	case choice != view.None:
		ground = p.choiceColor(choice, support)
	}
	p.pen.Fill(cell, ground)
	if p.shading == byVisits {
		choice = view.None
	}
	p.drawContent(cell, state, opinion, choice, number)
	if p.marksDifferences() && p.m.ChoosesWorse(state) {
		p.pen.Border(cell, 1, ui.Clamp(p.side*0.12, 1, 2.5), differsColor)
	}
}

// drawEnd paints a state in which no move can be made. One that wins has a star.
func (p *painter) drawEnd(cell ui.Rect, state int) {
	p.pen.Fill(cell, ui.Outline)
	if !p.isMap {
		return
	}
	if _, wins := p.world.Exits()[state]; wins {
		p.pen.Sprite(assets.Star, ui.Around(cell.Centre(), p.side*0.7, p.side*0.7), ui.Gold)
	}
}

// numberFor words an amount, unless a cell is plainly too small for it.
func (p *painter) numberFor(amount float64, cell ui.Rect) string {
	const narrowest = 22
	switch {
	case cell.W < narrowest || cell.H <= view.SmallestText:
		return ""
	case p.shading == byVisits:
		return words.Short(int(amount))
	default:
		return words.Value(amount)
	}
}

// drawContent paints a cell's choice and its number: one over the other, side by side, or else
// only the choice.
func (p *painter) drawContent(cell ui.Rect, state int, opinion view.Opinion, choice int, number string) {
	const (
		twoLines   = 26
		sideBySide = 38
	)
	numberPart := cell
	switch {
	case choice == view.None || number == "":
	case cell.H >= twoLines:
		numberPart.H = cell.H * 0.42
		numberPart.Y = cell.Bottom() - numberPart.H
		cell.H -= numberPart.H
	case cell.W >= sideBySide:
		cell.W *= 0.28
		numberPart.X += cell.W
		numberPart.W -= cell.W
	default:
		number = ""
	}
	if number != "" {
		// The size allows for "−0.00", so that all the numbers of a chart are alike.
		size := math.Floor(min(numberPart.H*0.8, (numberPart.W-2)/2.7))
		style := view.Centred(ui.Clamp(size, view.SmallestText, 15))
		view.WriteIfFits(p.pen, numberPart.Centre(), number, style, numberPart.W-2)
	}
	if choice != view.None {
		p.drawChoice(cell, state, opinion, choice)
	}
}

// drawChoice paints the symbol of a choice or, on a map, an arrow for each best move.
func (p *painter) drawChoice(cell ui.Rect, state int, opinion view.Opinion, choice int) {
	actions := p.actions
	side := min(cell.W, cell.H)
	if actions[choice].Offset == nil {
		if side > view.SmallestText {
			view.WriteIfFits(p.pen, cell.Centre(), actions[choice].Symbol, view.Centred(min(18, math.Floor(side-1))), cell.W)
		}
		return
	}
	ties := 0
	for action := choice + 1; action < len(actions) && !p.m.Polls(); action++ {
		if opinion.Support(state, action) > 0 {
			ties++
		}
	}
	if ties == 0 {
		view.DrawAction(p.pen, cell.Centre(), actions[choice], side*0.62, ui.Ink)
		return
	}
	for action, described := range actions {
		rows, cols := view.OffsetOf(described)
		if length := math.Hypot(rows, cols); length > 0 && opinion.Support(state, action) > 0 {
			reach := side * 0.3 / length
			view.DrawAction(p.pen, cell.Centre().Plus(cols*reach, rows*reach), described, side*0.3, ui.Ink)
		}
	}
}
