package game

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// levelList is the screen that lists the built-in levels and the player's own. It covers the mode.
type levelList struct {
	*Game
	campaign, own, removed []workspace.Entry
	// revision is the workspace's when they were listed.
	revision int
}

func (g *Game) showLevels() {
	g.levels = &levelList{Game: g, revision: -1}
	g.host.Announce(say.Text("Levels"))
}

func (l *levelList) layout(c *ui.Context) {
	if l.revision != l.work.Revision() {
		l.revision = l.work.Revision()
		l.campaign, l.own, l.removed = l.work.Library.Levels()
	}
	area := ui.Around(c.Screen.Centre(), min(c.Screen.W-20, 1500), c.Screen.H-20)
	l.topRow(c, area.CutTop(c.Row))
	l.unsavedStrip(c, &area)
	c.Scroll("Levels", area, func(area *ui.Rect) {
		area.CutTop(0)
		if len(l.own) > 0 {
			panels.Heading(c, area, say.Text("YOUR LEVELS"), "")
			l.tiles(c, area, l.own, true)
		}
		l.groups(c, area)
		l.removedRows(c, area)
	})

	// The arrows start from the level in hand.
	if c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown") {
		c.Focus("Level " + cmp.Or(l.work.ID(), levels.First()))
	}
	c.ArrowsMoveFocus()
}

func (l *levelList) topRow(c *ui.Context, row ui.Rect) {
	back := row.CutLeft(c.Row)
	help := row.CutRight(panels.FingerRow)
	open := row.CutRight(60)
	create := row.CutRight(90)
	if c.Press(back, ui.Button{Name: say.Key("Back"), Icon: assets.Back}) {
		l.whenOver(l.goUp)
	}
	c.Label(row.Inset(4, 0), say.Text("Levels"), ui.Title())
	if c.Press(create, ui.Button{Title: say.Key("New level"), Lit: true}) {
		l.whenOver(func() {
			l.work.NewLevel()
			l.showOpened(scene.Scene{Mode: scene.Edit}, false)
		})
	}
	if c.Button(open, say.Key("Open")) {
		l.pickFile()
	}
	if c.Press(help, ui.Button{Name: "Help", Label: "?"}) {
		l.showHelp()
	}
	c.Describe(ui.Meaning{Label: say.Text("Help")})
}

// groups lists the built-in levels.
func (l *levelList) groups(c *ui.Context, area *ui.Rect) {
	stars := 0
	for _, entry := range l.campaign {
		stars += entry.Stars
	}
	total := say.Text("%d of %d stars in all", stars, coach.MaxStars*len(l.campaign))
	rest := l.campaign
	for _, group := range levels.Groups() {
		panels.Heading(c, area, panels.Capitals(say.Known(group.Title)), total)
		c.Paragraph(area, say.Known(group.About), ui.Note().Sized(14).In(ui.Ink))
		l.tiles(c, area, rest[:len(group.Names)], false)
		area.CutTop(2)
		rest = rest[len(group.Names):]
		total = "" // only the first heading has it
	}
}

func (l *levelList) tiles(c *ui.Context, area *ui.Rect, entries []workspace.Entry, own bool) {
	const leastWidth, height = 350, 124
	columns := max(1, int(area.W/leastWidth))
	for row := range slices.Chunk(entries, columns) {
		places := area.CutTop(height).Split(columns)
		for i, entry := range row {
			if l.tile(c, places[i], entry, own) {
				l.whenOver(func() { l.choose(entry.ID) })
			}
		}
	}
}

// choose opens a level. A player who was watching or racing goes on doing so, and any other plays it.
func (l *levelList) choose(id string) {
	tab := l.mode.About().Tab
	if id == l.work.ID() && !l.kind.OwnLevel {
		l.levels = nil
		return
	}
	if !l.work.Open(id) {
		l.revision = -1
		l.tell(say.Text("That level has been removed in another window."))
		return
	}
	if tab != scene.Watch && tab != scene.Race {
		tab = scene.Play
	}
	l.levels = nil
	l.enter(tab, false)
}

func (l *levelList) tile(c *ui.Context, r ui.Rect, entry workspace.Entry, own bool) (tapped bool) {
	inside := r.Inset(10, 10)
	corner := ui.Rect{X: inside.Right() - 84, Y: inside.Bottom() - c.Row, W: 84, H: c.Row}
	if own {
		c.Area("Remove "+entry.ID, corner) // claimed before the tile under it
	}
	name := entry.Level.Title()
	label := say.Plural(entry.Stars, "%[2]s, %[1]d star.", "%[2]s, %[1]d stars.", name)
	if own {
		label = say.Join(label, botLine(entry))
	}
	tapped = stage.Plate(c, r, "Level "+entry.ID, label, entry.ID == l.work.ID())

	icon := inside.CutLeft(inside.H)
	if r.Intersect(c.Screen).H > 0 {
		views.For(entry.Description).Icon(&c.Canvas, icon, entry.Map)
	}
	inside.CutLeft(0)
	heading := inside.CutTop(20)
	panels.Stars(c, heading.CutRight(60).Inset(0, 2), entry.Stars, true)
	c.Label(heading, name, ui.Title().Sized(17))
	if !own {
		c.Paragraph(&inside, say.Known(entry.Level.Hint), ui.Note().Sized(min(14, inside.W/16)))
		return tapped
	}

	switch line := inside.CutTop(12); {
	case entry.Unfinished:
		c.Label(line, say.Text("Unfinished: opens in the editor."), ui.Note().In(ui.Orange))
	case store.IsOpened(entry.ID):
		c.Label(line, say.Text("With a bot from a link or a file."), ui.Note())
	default:
		c.Label(line, panels.RulesLine(entry.Level), ui.Note())
	}
	c.Label(inside.CutTop(12), botLine(entry), ui.Note().In(ui.Ink))
	if c.Press(corner, ui.Button{Name: "Remove " + entry.ID, Label: say.Text("Remove")}) {
		l.whenOver(func() { l.remove(entry) })
	}
	return tapped
}

// botLine names an entry's agent and its games, which tell two entries of one name apart.
func botLine(entry workspace.Entry) string {
	kind, err := learner.KindNamed(entry.Bot.Agent)
	if err != nil || entry.Unfinished && entry.Bot.Episodes == 0 {
		return ""
	}
	return say.Plural(entry.Bot.Episodes, "%[2]s, %[1]d game", "%[2]s, %[1]d games", say.Known(kind.Title))
}

func (l *levelList) remove(entry workspace.Entry) {
	l.work.Library.Remove(entry.ID)
	l.followLevel()
	l.offerUndo(say.Text("Removed %s. It waits at the foot of this list.", entry.Level.Title()), func() { l.work.Library.Restore(entry.ID) })
}

// removedRows offers each removed level back.
func (l *levelList) removedRows(c *ui.Context, area *ui.Rect) {
	if len(l.removed) > 0 {
		panels.Heading(c, area, say.Text("REMOVED"), "")
	}
	for _, entry := range l.removed {
		row := area.CutTop(c.Row)
		if c.PressLeft(&row, 84, ui.Button{Name: "Restore " + entry.ID, Label: say.Text("Restore")}) {
			l.whenOver(func() { l.work.Library.Restore(entry.ID) })
			l.tell(say.Text("%s is back, at the top of this list.", entry.Level.Title()))
		}
		if c.PressLeft(&row, 76, ui.Button{Name: "Erase " + entry.ID, Label: say.Text("Erase…")}) {
			l.confirmErase(entry)
		}
		row = ui.Around(row.Centre(), row.W-8, 34)
		c.Label(row.CutTop(16), entry.Level.Title(), ui.Body())
		c.Label(row, botLine(entry), ui.Note())
	}
}

func (l *levelList) confirmErase(entry workspace.Entry) {
	l.showDialog(say.Text("Erase it for good?"), 440, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, say.Text("%s and its bot will be gone, which makes room. This cannot be undone.", entry.Level.Title()), ui.Body())
		const keep, erase = 0, 1
		choice := c.Choose(area.CutTop(c.Row), "Erase", keep, say.Key("Keep it"), say.Key("Erase it"))
		if choice == erase {
			l.failed(l.work.Library.Erase(entry.ID))
		}
		return choice >= 0
	})
}
