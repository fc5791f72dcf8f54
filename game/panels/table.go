package panels

import (
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

const (
	// rowHeight is that of one state's row, for a mouse.
	rowHeight = 26
	// layerLine is the height of the words that say what is held in a row's state.
	layerLine = 15
	// numberWidth has room for a state's number of up to four digits, and digitWidth for one more.
	numberWidth = 36
	digitWidth  = 9
	// narrowestColumn has room for a value.
	narrowestColumn = 38
)

// Table is the Q-table as rows and columns.
type Table struct {
	// followed is 1 + the row that it last scrolled to.
	followed int
	// page is which of the actions are on show, when not all of them fit.
	page int
}

// nameShare returns how much of the width names the state. Words need more than a cell does.
func nameShare(m *view.Moment) float64 {
	if m.World.HasSenses() {
		return 0.6
	}
	if m.World.OwnName(m.World.Starts()[0]) != "" {
		return 0.52
	}
	return 0.29
}

// columns is the run of actions that are on show.
type columns struct {
	first, count int
}

// Layout shows the table in so much height, and scrolls to a row whenever that is
// a new one. It returns the rows that are being pointed at and were tapped, or None.
func (t *Table) Layout(c *ui.Context, inside *ui.Rect, height float64, m *view.Moment, inspected, follow int) (pointed, tapped int) {
	pointed = None
	tapped = None
	if m.Table == nil {
		c.Paragraph(inside, InTheFog(), ui.Note().Sized(14))
		return pointed, tapped
	}
	top := inside.Y
	shown := t.pickColumns(c, inside, m)
	tableHeading(c, inside, m, shown)

	window := inside.CutTop(max(60, height-(inside.Y-top)))
	pitch := float64(rowHeight)
	if c.Row == FingerRow {
		pitch = FingerRow
	}
	if m.World.Layers() > 1 {
		pitch = max(pitch, rowHeight+layerLine)
	}
	if follow+1 != t.followed && follow != None {
		c.ScrollTo("Table", float64(follow)*pitch, float64(follow+1)*pitch, window.H)
	}
	t.followed = follow + 1

	states := m.Table.Q.States()
	c.Scroll("Table", window, func(area *ui.Rect) {
		all := area.CutTop(float64(states) * pitch)
		first := max(0, int((window.Y-all.Y)/pitch))
		for state := first; state < states && all.Y+float64(state)*pitch < window.Bottom(); state++ {
			row := ui.Rect{X: all.X, Y: all.Y + float64(state)*pitch, W: all.W, H: pitch}
			grip := c.Area("Row "+strconv.Itoa(state), row)
			if grip.Hover {
				pointed = state
			}
			if grip.Tapped {
				tapped = state
			}
			if grip.Hover || state == inspected {
				c.Round(row, 5, ui.Raised)
			}
			tableRow(c, row, m, state, shown)
		}
	})
	return pointed, tapped
}

// pickColumns returns the actions to show. If they do not all fit, two buttons turn the pages.
func (t *Table) pickColumns(c *ui.Context, inside *ui.Rect, m *view.Moment) columns {
	actions := m.Table.Q.Actions()
	fit := max(1, int(inside.W*(1-nameShare(m))/narrowestColumn))
	if actions <= fit {
		return columns{count: actions}
	}
	lastPage := (actions - 1) / fit
	t.page = min(t.page, lastPage)
	shown := columns{first: t.page * fit, count: min(fit, actions-t.page*fit)}

	row := inside.CutTop(c.Row)
	if c.Press(row.CutLeft(48), ui.Button{Name: "Earlier moves", Label: "‹", Disabled: t.page == 0, Quick: true}) {
		t.page--
	}
	if c.Press(row.CutRight(48), ui.Button{Name: "Later moves", Label: "›", Disabled: t.page == lastPage, Quick: true}) {
		t.page++
	}
	c.Label(row, say.Text("Moves %d to %d of %d", shown.first+1, shown.first+shown.count, actions), ui.Note().At(ui.Middle))
	return shown
}

// stateHeading names any senses, as a row has only their values.
func stateHeading(m *view.Moment) string {
	var names []string
	for _, sensor := range m.World.Sensors() {
		names = append(names, say.Known(sensor.Name))
	}
	if names == nil {
		return say.Text("STATE")
	}
	return say.Text("STATE (%s)", strings.Join(names, ", "))
}

func tableHeading(c *ui.Context, inside *ui.Rect, m *view.Moment, shown columns) {
	heading := stateHeading(m)
	width := inside.W * nameShare(m)
	if !fitsALine(c, heading, width, ui.Heading()) { // many senses get the whole width, above the moves
		c.Paragraph(inside, heading, ui.Heading())
		heading = ""
	}
	row := inside.CutTop(16)
	c.Label(row.CutLeft(width), heading, ui.Heading())
	places := row.Split(shown.count)
	nameOf := m.World.ActionPhrase
	for i, place := range places {
		if c.Width(m.World.ActionPhrase(shown.first+i), ui.Heading()) > place.W {
			nameOf = m.World.ShownSymbol
		}
	}
	for i, place := range places {
		c.Label(place, nameOf(shown.first+i), ui.Heading().At(ui.Middle))
	}
}

// drawStateName gives a name two small lines if it is too long for one.
func drawStateName(c *ui.Context, place ui.Rect, name string) {
	if fitsALine(c, name, place.W, ui.Note()) {
		c.Label(place, name, ui.Note())
		return
	}
	style := ui.Note().Sized(11)
	first, second := halveAtAComma(name)
	if second == "" {
		lines := c.Wrap(name, place.W, style)
		first = lines[0]
		second = strings.Join(lines[1:], " ")
	}
	line := ui.Around(place.Centre(), place.W, min(place.H/2, style.LineHeight()))
	line.Y -= line.H / 2
	c.Label(line, first, style)
	line.Y += line.H
	c.Label(line, second, style)
}

// fitsALine reports whether a label would show all of a text.
func fitsALine(c *ui.Context, text string, width float64, style ui.Style) bool {
	shown, _ := c.Fit(text, width, style)
	return shown == text
}

// halveAtAComma cuts a list after the comma that is nearest its middle. With no comma, second is empty.
func halveAtAComma(list string) (first, second string) {
	first = list
	for i := range list {
		longer := max(i+1, len(list)-i-2)
		if strings.HasPrefix(list[i:], ", ") && longer < max(len(first), len(second)) {
			first = list[:i+1]
			second = list[i+2:]
		}
	}
	return first, second
}

func tableRow(c *ui.Context, row ui.Rect, m *view.Moment, state int, shown columns) {
	w := m.World
	if w.Layers() > 1 {
		line := ui.Rect{X: row.X + 6, Y: row.Y + 1, W: row.W - 6, H: layerLine}
		c.Label(line, w.LayerName(w.LayerOf(state)), ui.Note().Sized(12))
		row.Y += layerLine
		row.H -= layerLine
	}
	name := row.CutLeft(row.W*nameShare(m)).Inset(3, 0)
	digits := len(strconv.Itoa(m.Table.Q.States() - 1))
	c.Label(name.CutLeft(max(numberWidth, digitWidth*float64(digits))), strconv.Itoa(state), ui.Body().Sized(14).At(ui.End))
	drawStateName(c, name, w.StateName(state))
	if m.Hidden(w.CellOf(state)) {
		return
	}

	changedState, changedAction := m.Update.Entry(&m.Last.Move)
	changed := m.Last.By != training.Nobody && m.Update.Waiting == 0 && changedState == state
	for i, place := range row.Inset(0, 2).Split(shown.count) {
		action := shown.first + i
		value := m.Table.Q.At(state, action)
		style := ui.Body().Sized(min(14, place.W/3.4)).At(ui.Middle).In(ui.Muted)
		if w.Playable(state) {
			if !w.Legal(state, action) {
				continue
			}
			c.Round(place, 4, m.Colors.Of(value))
			style.Color = ui.White
			style.Bold = m.Favours(state, action)
		}
		if changed && changedAction == action {
			c.Border(place, 4, 2, ui.Gold)
		}
		c.Label(place, fine(value), style)
	}
}
