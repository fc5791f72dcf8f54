package layout

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/game/ui"
)

// maxColumns is how many cards stand side by side under a wide board.
const maxColumns = 3

// placePanel lays out the cards, under the banner.
func (f *Frame) placePanel(c *ui.Context, s Screen) {
	switch {
	case s.Panel != nil:
		s.Panel(c, f.Panel)
	case f.Stacked:
		f.placeColumns(c, s)
	case f.Wide():
		f.placeColumn(c, f.scrollName(), f.Panel, s.Banner, s.Cards)
	default:
		f.placeTabs(c, s)
	}
}

// Scrolled returns how far the cards beside a wide screen's board have been scrolled.
func (f *Frame) Scrolled(c *ui.Context) float64 { return c.Scrolled(f.scrollName()) }

// ToTop goes back to the first tab, and to the top of the cards, for a mode that has just opened.
func (f *Frame) ToTop() {
	f.Tab = ""
	f.page++
}

// scrollName is the name under which the cards are scrolled.
func (f *Frame) scrollName() string { return "panel " + strconv.Itoa(f.page) + " " }

// placeColumns gives each card a column. The last takes the banner, and any cards that are left.
func (f *Frame) placeColumns(c *ui.Context, s Screen) {
	columns := f.Panel.Split(ui.Clamp(len(s.Cards), 1, maxColumns))
	last := len(columns) - 1
	for i, column := range columns[:last] {
		f.placeColumn(c, fmt.Sprint(f.scrollName(), i), column, nil, s.Cards[i:i+1])
	}
	f.placeColumn(c, f.scrollName(), columns[last], s.Banner, s.Cards[last:])
}

// placeTabs shows the cards of one tab, over a row that changes the tab.
func (f *Frame) placeTabs(c *ui.Context, s Screen) {
	var tabs []Tab
	for _, card := range s.Cards {
		if !slices.Contains(tabs, card.Tab) {
			tabs = append(tabs, card.Tab)
		}
	}
	at := max(0, slices.IndexFunc(tabs, func(tab Tab) bool { return tab.Name == f.Tab }))
	if len(tabs) > 1 {
		var titles []string
		for _, tab := range tabs {
			titles = append(titles, tab.Title)
		}
		if pressed := c.Choose(f.Panel.CutBottom(c.Row), "Tab", at, titles...); pressed >= 0 {
			at = pressed
		}
	}
	f.Tab = tabs[at].Name

	cards := slices.DeleteFunc(slices.Clone(s.Cards), func(card Card) bool { return card.Tab.Name != f.Tab })
	top := func(c *ui.Context, area *ui.Rect) {
		if s.Banner != nil {
			s.Banner(c, area)
		}
		if controls := onTab(s.Bar, f.Tab); len(controls) > 0 {
			PlaceRow(c, area.CutTop(c.Row), controls)
		}
	}
	f.placeColumn(c, f.scrollName()+f.Tab, f.Panel, top, cards)
}

func (f *Frame) placeColumn(c *ui.Context, name string, column ui.Rect, banner func(*ui.Context, *ui.Rect), cards []Card) {
	c.Scroll(name, column, func(area *ui.Rect) {
		if banner != nil {
			banner(c, area)
		}
		for i, card := range cards {
			c.Card(area, ui.Panel, func(inside *ui.Rect) {
				card.Layout(c, inside)
				if f.Stacked && i == len(cards)-1 {
					inside.Y = max(inside.Y, column.Bottom()-ui.Gap) // so that the columns end level
				}
			})
		}
	})
}
