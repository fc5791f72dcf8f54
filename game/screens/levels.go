package screens

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// Levels lists the campaign, and the player's own levels.
type Levels struct {
	ws                     *workspace.Workspace
	shell                  Shell
	campaign, own, removed []workspace.Entry
	// revision is the workspace's when they were listed.
	revision int
}

// Request is what the level screen leaves to the window around it.
type Request int

// The requests.
const (
	NoRequest Request = iota
	GoBack
	ShowHelp
	PickFile
)

// NewLevels returns the level screen.
func NewLevels(ws *workspace.Workspace, shell Shell) *Levels {
	return &Levels{ws: ws, shell: shell, revision: -1}
}

// Layout answers the pass's event, and records what is to be drawn. Any banner
// goes under the title.
func (l *Levels) Layout(c *ui.Context, banner func(area *ui.Rect)) (request Request) {
	if l.revision != l.ws.Revision() {
		l.revision = l.ws.Revision()
		l.campaign, l.own, l.removed = l.ws.Library.Levels()
	}
	area := ui.Around(c.Screen.Centre(), min(c.Screen.W-20, 1500), c.Screen.H-20)
	top := area.CutTop(c.Row)
	if c.Press(top.CutLeft(c.Row), ui.Button{Name: "Back", Icon: assets.Back}) {
		request = GoBack
	}
	help, open := top.CutRight(panels.FingerRow), top.CutRight(60)
	if c.Press(top.CutRight(90), ui.Button{Label: "New level", Lit: true}) {
		l.shell.Later(l.ws.NewLevel)
	}
	if c.Button(open, "Open") {
		request = PickFile
	}
	if c.Button(help, "?") {
		request = ShowHelp
	}
	c.Label(top.Inset(4, 0), "Levels", ui.Title())
	banner(&area)

	c.Scroll("Levels", area, func(area *ui.Rect) {
		stars := 0
		for _, entry := range l.campaign {
			stars += entry.Stars
		}
		area.CutTop(0)
		if len(l.own) > 0 {
			panels.Heading(c, area, "YOUR LEVELS", "")
			request = max(request, l.grid(c, area, l.own, true))
		}
		rest, total := l.campaign, fmt.Sprintf("%d of %d stars in all", stars, coach.MaxStars*len(l.campaign))
		for _, group := range levels.Groups() {
			panels.Heading(c, area, strings.ToUpper(group.Title), total)
			c.Paragraph(area, group.About, ui.Note().Sized(14).In(ui.Ink))
			request = max(request, l.grid(c, area, rest[:len(group.Names)], false))
			rest, total = rest[len(group.Names):], ""
			area.CutTop(2)
		}
		l.removedRows(c, area)
	})
	// The arrows start from the level in hand.
	if c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown") {
		c.Focus("Level " + l.first())
	}
	c.ArrowsMoveFocus()
	return request
}

func (l *Levels) first() string {
	if l.ws.ID() == "" {
		return l.campaign[0].ID
	}
	return l.ws.ID()
}

func (l *Levels) grid(c *ui.Context, area *ui.Rect, entries []workspace.Entry, own bool) (request Request) {
	columns := max(1, int(area.W/350))
	var row []ui.Rect
	for i, entry := range entries {
		if i%columns == 0 {
			row = area.CutTop(124).Split(columns)
		}
		switch tapped := l.tile(c, row[i%columns], entry, own); {
		case tapped && entry.ID == l.ws.ID() && l.ws.Mode() != workspace.Puzzles:
			request = GoBack
		case tapped && (l.ws.Mode() != workspace.Watch && l.ws.Mode() != workspace.Race):
			l.open(entry.ID, workspace.Play)
		case tapped:
			l.open(entry.ID, l.ws.Mode())
		}
	}
	return request
}

func (l *Levels) open(id string, mode workspace.Mode) {
	l.shell.Later(func() {
		if !l.ws.Open(id, mode) {
			l.revision = -1
			l.shell.Tell("That level has been removed in another window.")
		}
	})
}

func (l *Levels) tile(c *ui.Context, r ui.Rect, entry workspace.Entry, own bool) (tapped bool) {
	inside := r.Inset(10, 10)
	corner := ui.Rect{X: inside.Right() - 84, Y: inside.Bottom() - c.Row, W: 84, H: c.Row}
	if own {
		c.Area("Remove "+entry.ID, corner) // claimed before the tile under it
	}
	grip, fill := c.Control("Level "+entry.ID, r), ui.Panel
	c.Describe(ui.Meaning{Label: entry.Level.Name + ", " + words.Plural(entry.Stars, "star")})
	if grip.Hover || grip.Held {
		fill = ui.Raised
	}
	c.Round(r, 13, fill)
	if entry.ID == l.ws.ID() {
		c.Border(r, 13, 1.5, ui.Gold)
	}
	if picture := inside.CutLeft(inside.H); !entry.Level.HasMap() {
		drawing.Of(entry.Level.Rules).Icon(c, picture)
	} else if r.Intersect(c.Screen).H > 0 {
		board.Fit(&c.Canvas, entry.Map, picture).Draw(board.Overlay{})
	}
	inside.CutLeft(0)
	name := inside.CutTop(20)
	panels.Stars(c, name.CutRight(60).Inset(0, 2), entry.Stars, true)
	c.Label(name, entry.Level.Name, ui.Title().Sized(17))
	switch {
	case entry.Unfinished:
		c.Label(inside.CutTop(18), "Unfinished: opens in the editor.", ui.Note().In(ui.Orange))
	case store.IsOpened(entry.ID):
		c.Label(inside.CutTop(18), "With a bot from a link or a file.", ui.Note())
	case own:
		c.Label(inside.CutTop(18), panels.RulesLine(entry.Level), ui.Note())
	default:
		c.Paragraph(&inside, entry.Level.Hint, ui.Note().Sized(min(14, inside.W/16)))
	}
	if own && c.Press(corner, ui.Button{Name: "Remove " + entry.ID, Label: "Remove"}) {
		l.shell.Later(func() { l.remove(entry) })
	}
	return grip.Tapped
}

func (l *Levels) remove(entry workspace.Entry) {
	l.ws.Library.Remove(entry.ID)
	l.shell.OfferUndo("Removed "+entry.Level.Name+". It waits at the foot of this list.", func() { l.ws.Library.Restore(entry.ID) })
}

// removedRows offers each removed level back.
func (l *Levels) removedRows(c *ui.Context, area *ui.Rect) {
	if len(l.removed) > 0 {
		panels.Heading(c, area, "REMOVED", "")
	}
	for _, entry := range l.removed {
		row := area.CutTop(c.Row)
		if c.Press(row.CutLeft(84), ui.Button{Name: "Restore " + entry.ID, Label: "Restore"}) {
			l.shell.Later(func() { l.ws.Library.Restore(entry.ID) })
			l.shell.Tell(entry.Level.Name + " is back, at the top of this list.")
		}
		if c.Press(row.CutLeft(76), ui.Button{Name: "Erase " + entry.ID, Label: "Erase…"}) {
			l.confirmErase(entry)
		}
		c.Label(row.Inset(4, 0), entry.Level.Name, ui.Body())
	}
}

func (l *Levels) confirmErase(entry workspace.Entry) {
	l.shell.Dialog("Erase it for good?", 440, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, entry.Level.Name+" and its bot will be gone, which makes room. This cannot be undone.", ui.Body())
		choice := c.Choose(area.CutTop(c.Row), "Erase", 0, "Keep it", "Erase it")
		if choice == 1 {
			if err := l.ws.Library.Erase(entry.ID); err != nil {
				l.shell.Tell(panels.Sentence(err))
			}
		}
		return choice >= 0
	})
}
