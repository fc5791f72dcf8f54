package chart

import (
	"math"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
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
	p := &painter{
		Cells:    c,
		pen:      pen,
		m:        m,
		actions:  m.Description.Actions(),
		opinions: m.Opinions(),
		isMap:    travels(m.Description),
	}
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
		keys = append(keys, view.Key{Color: differsColor, Ring: true, Text: say.Text("differs from the true policy")})
	}
	return keys
}

// symbolKeys name the actions that cells show by their symbols, where no colour names them.
func (p *painter) symbolKeys() []view.Key {
	const mostKeys = 16 // more than two rows of a legend hold
	if p.opinions[0] == nil || p.shading != byValue || p.m.Predicts() {
		return nil
	}
	var keys []view.Key
	for index, action := range p.actions[:min(len(p.actions), mostKeys)] {
		isNumbered := strings.HasSuffix(action.Name, " "+action.Symbol) // as in "Action 3"
		if action.Offset == nil && !isNumbered {
			text := say.Text("%s: %s", action.ShownSymbol(), view.ActionName(p.m.Description, index))
			keys = append(keys, view.Key{Text: text})
		}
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
		p.writeName(cell, state)
		return
	}
	if opinion == nil {
		p.pen.Fill(cell, ui.Raised)
		p.writeName(cell, state)
		return
	}
	choice, support := view.Choice(opinion, p.world, state)
	ground := ui.Raised
	number := ""
	switch {
	case p.shading == byValue && view.IsBlank(opinion, state):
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
	underName := p.writeName(cell, state)
	p.drawContent(underName, state, opinion, choice, number)
	if p.marksDifferences() && p.m.ChoosesWorse(state) {
		p.pen.Border(cell, 1, ui.Clamp(p.side*0.12, 1, 2.5), differsColor)
	}
}

// writeName heads a tall cell with its state's own name, unless the axes have labels that say as
// much. It returns the rest of the cell.
func (p *painter) writeName(cell ui.Rect, state int) ui.Rect {
	const (
		threeLines = 48
		nameHeight = 16
	)
	d := p.m.Description
	hasLabels := d.Parts()[0].Labels != nil || d.Parts()[1].Labels != nil
	if cell.H < threeLines || hasLabels || d.OwnName(state) == "" {
		return cell
	}
	at := cell.At(0.5, 0).Plus(0, nameHeight*0.6)
	view.WriteIfFits(p.pen, at, d.StateName(state), view.Centred(12).Strong(), cell.W-4)
	cell.Y += nameHeight
	cell.H -= nameHeight
	return cell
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
		return view.ValueText(amount)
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

// drawChoice paints the arrow of a choice, or its symbol if it does not travel. A map shows ties too.
func (p *painter) drawChoice(cell ui.Rect, state int, opinion view.Opinion, choice int) {
	side := min(cell.W, cell.H)
	switch {
	case p.isMap && !p.m.Polls() && p.isTied(opinion, state, choice):
		p.drawTies(cell, state, opinion)
	case p.actions[choice].Offset == nil:
		p.writeSymbol(cell, choice, side-1)
	default:
		view.DrawAction(p.pen, cell.Centre(), p.actions[choice], side*0.62, ui.Ink)
	}
}

// isTied reports whether any action is as good as a choice, which is the first of the best.
func (p *painter) isTied(opinion view.Opinion, state, choice int) bool {
	for action := choice + 1; action < len(p.actions); action++ {
		if opinion.Support(state, action) > 0 {
			return true
		}
	}
	return false
}

// drawTies paints a small arrow for each best move, round the symbol of the first that does not travel.
func (p *painter) drawTies(cell ui.Rect, state int, opinion view.Opinion) {
	size := 0.3 * min(cell.W, cell.H)
	hasSymbol := false
	for index, action := range p.actions {
		switch {
		case opinion.Support(state, index) == 0:
		case action.Offset != nil:
			rows, cols := view.OffsetOf(action)
			reach := size / math.Hypot(rows, cols)
			view.DrawAction(p.pen, cell.Centre().Plus(cols*reach, rows*reach), action, size, ui.Ink)
		case !hasSymbol:
			p.writeSymbol(cell, index, size)
			hasSymbol = true
		}
	}
}

// writeSymbol puts an action's symbol in the middle of a cell, if it can be read at some height.
func (p *painter) writeSymbol(cell ui.Rect, action int, height float64) {
	const largest = 18
	if height > view.SmallestText-1 {
		style := view.Centred(min(largest, math.Floor(height)))
		view.WriteIfFits(p.pen, cell.Centre(), p.actions[action].ShownSymbol(), style, cell.W)
	}
}
