package stage

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Tabs that several modes have.
const (
	LessonTab = "lesson"
	TableTab  = "table"
)

// Lesson returns the tab of the card that explains the latest move.
func Lesson() layout.Tab { return layout.Tab{Name: LessonTab, Title: say.Key("Lesson")} }

// Drawer is a button that opens or shuts some controls, which then stay so. open points to
// the setting that remembers it.
func (s *Stage) Drawer(button ui.Button, open func(*store.Settings) *bool) layout.Control {
	wasOpen := *open(new(s.Work.Settings()))
	button.Lit = wasOpen
	button.Toggle = true
	toggle := func() { s.Work.ChangeSettings(func(settings *store.Settings) { *open(settings) = !wasOpen }) }
	return layout.Control{Button: button, Do: func() { s.Later(toggle) }, AtRight: true, On: layout.OnWide}
}

// NotesDrawer opens the choice of overlays, under a wide screen's board.
func (s *Stage) NotesDrawer() layout.Control {
	control := s.Drawer(ui.Button{Name: "Notes", Label: say.Text("Notes ▼")}, func(s *store.Settings) *bool { return &s.ViewsOpen })
	control.Width = 92
	return control
}

// DialsDrawer opens the further dials.
func (s *Stage) DialsDrawer() layout.Control {
	control := s.Drawer(ui.Button{Title: say.Key("More dials")}, func(s *store.Settings) *bool { return &s.MoreDialsOpen })
	control.Width = 104
	return control
}

// AllDials reports whether the further dials are on show. A phone has them on a tab of their own.
func (s *Stage) AllDials() bool { return s.Work.Settings().MoreDialsOpen || !s.Frame.Wide() }

// Banner shows a line until it is dismissed, and reports a press of its button.
func (s *Stage) Banner(c *ui.Context, area *ui.Rect, name, line, label string) (pressed bool) {
	if line == "" || s.Dismissed[name] == line {
		return false
	}
	pressed, dismissed := panels.Banner(c, area, name, line, label)
	if dismissed {
		s.Dismissed[name] = line
	}
	return pressed
}

// FogCard stands where a foggy map would be given away. The line says what would do so.
func (s *Stage) FogCard(line string) layout.Card {
	content := func(c *ui.Context, inside *ui.Rect) {
		panels.Heading(c, inside, say.Text("IN THE FOG"), "")
		c.Paragraph(inside, line, ui.Body().Sized(14))
		if c.Press(inside.CutTop(c.Row), ui.Button{Title: say.Key("Reveal the map…"), Lit: true}) {
			s.Dialog(say.Text("Reveal the map?"), 440, s.confirmReveal)
		}
	}
	return layout.Card{Tab: Lesson(), Layout: content}
}

func (s *Stage) confirmReveal(c *ui.Context, area *ui.Rect) (done bool) {
	c.Paragraph(area, say.Text("Once you have seen it, your games on this level earn no more stars. You keep any that you have."), ui.Body())
	const leave, reveal = 0, 1
	choice := c.Choose(area.CutTop(c.Row), "Fog", leave, say.Key("Leave the fog"), say.Key("Reveal it"))
	if choice == reveal {
		s.Work.Fog.Reveal()
	}
	return choice >= 0
}

// BareScreen is the level with nothing on it, and one card.
func (s *Stage) BareScreen(shown workspace.Map, card layout.Card) layout.Screen {
	return layout.Screen{
		Size: s.Board.Size(shown.Description),
		Board: func(c *ui.Context, area ui.Rect) {
			s.Board.Show(c, area, view.NewMoment(workspace.Sight{Map: shown}, view.Nothing, world.NothingHeld))
		},
		Cards: []layout.Card{card},
		Slide: layout.Slide{Card: card.Layout},
	}
}

// PartnerRow picks whom the bot practises with, where it has a partner.
func (s *Stage) PartnerRow(c *ui.Context, inside *ui.Rect) {
	level := s.Work.Run().Level
	partners := level.Partners()
	if partners == nil {
		return
	}
	row := inside.CutTop(panels.Slim(c))
	c.LabelLeft(&row, 110, say.Text("Practice partner"), ui.Note().Sized(14))
	if i := c.Choose(row, "Partner", slices.Index(partners, level.Partner), partners...); i >= 0 {
		s.Later(func() { s.Work.Editor.SetPartner(partners[i]) })
	}
}

// WithIce adds the ice's dial, where a level can have any.
func WithIce(dials []panels.Dial, level levels.Level) []panels.Dial {
	if level.Mechanics.Slips() {
		return append(dials, panels.IceDial(level))
	}
	return dials
}

// AgentButtons lists every agent, and returns the one that was pressed, if any.
func AgentButtons(c *ui.Context, area *ui.Rect, now string) (chosen learner.Kind, pressed bool) {
	for _, kind := range learner.Kinds() {
		button := ui.Button{Title: kind.Title, Lit: kind.Name == now}
		if panels.DescribedButton(c, area, 168, button, say.Known(kind.Idea)) {
			chosen = kind
			pressed = true
		}
	}
	return chosen, pressed
}

// Dropdown is the label of a button that opens a list.
func Dropdown(choice string) string { return say.Text("%s ▼", choice) }

// Plate is a large button that its caller draws on. The label is what a screen reader says of it.
func Plate(c *ui.Context, r ui.Rect, name, label string, outlined bool) (tapped bool) {
	grip := c.Control(name, r)
	c.Describe(ui.Meaning{Label: label})
	fill := ui.Panel
	if grip.Hover || grip.Held {
		fill = ui.Raised
	}
	c.Round(r, 12, fill)
	if outlined {
		c.Border(r, 12, 2, ui.Gold)
	}
	return grip.Tapped
}

// Tiles takes the places of so many plates off the top of an area: six to a row, or three, or two.
func Tiles(area *ui.Rect, n int, height float64) []ui.Rect {
	columns := 2
	if area.W > 1000 {
		columns = 6
	} else if area.W > 520 {
		columns = 3
	}
	var places []ui.Rect
	for len(places) < n {
		places = append(places, area.CutTop(height).Split(columns)...)
	}
	return places[:n]
}

// WalkTiles lets the arrows walk a list of plates. The first key goes to the one with some name.
func WalkTiles(c *ui.Context, first string) {
	if c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Space") {
		c.Focus(first)
	}
	c.ArrowsMoveFocus()
}

// RemoveButton takes something off its list, or brings it back.
func (s *Stage) RemoveButton(c *ui.Context, r ui.Rect, id string, removed bool) {
	library := &s.Work.Library
	switch {
	case removed && c.Press(r, ui.Button{Name: "Restore " + id, Label: say.Text("Restore")}):
		s.Later(func() { library.Restore(id) })
	case !removed && c.Press(r, ui.Button{Name: "Remove " + id, Label: say.Text("Remove")}):
		s.Later(func() { library.Remove(id) })
	}
}
