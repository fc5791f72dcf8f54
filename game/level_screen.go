package game

import (
	"fmt"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

const newLevelName = "My level"

// levelScreen lists the campaign, and the player's own levels.
type levelScreen struct {
	*Game
	campaign, own []levelEntry
}

type levelEntry struct {
	id         string
	level      levels.Level
	stars      int
	unfinished bool
}

func (g *Game) showLevels() {
	g.Flush()
	l := &levelScreen{Game: g}
	for _, id := range levels.BuiltinNames() {
		level, _ := levels.Builtin(id)
		l.campaign = append(l.campaign, levelEntry{id: id, level: level, stars: g.store.Stars(id)})
	}
	for _, id := range g.store.LevelIDs() {
		if level, ok := g.store.Peek(id); ok {
			l.own = append(l.own, levelEntry{id, level, g.store.Stars(id), level.Check() != nil})
		}
	}
	g.levels = l
}

func (l *levelScreen) layout() {
	c := &l.UI
	area := ui.Around(c.Screen.Centre(), min(c.Screen.W-20, 1500), c.Screen.H-20)
	top := area.CutTop(c.Row)
	if c.Press(top.CutLeft(c.Row), ui.Button{Name: "Back", Icon: assets.Back}) {
		l.levels = nil
	}
	if c.Button(top.CutRight(fingerRow), "?") {
		l.showHelp()
	}
	if c.Button(top.CutRight(60), "Open") {
		l.pickFile()
	}
	if c.Press(top.CutRight(90), ui.Button{Label: "New level", Lit: true}) {
		grid := world.NewGrid(6, 6, world.Floor).With(0, world.Start).With(35, world.Goal)
		level := levels.Level{Name: newLevelName, Theme: levels.ThemeMaze, Rules: world.NewRules(grid)}
		level.Rewards.Hole = -1
		l.open("", level, editMode)
	}
	c.Label(top.Inset(4, 0), "Levels", ui.Title())

	c.Scroll("Levels", area, func(area *ui.Rect) {
		stars := 0
		for _, entry := range l.campaign {
			stars += entry.stars
		}
		area.CutTop(0)
		if len(l.own) > 0 {
			heading(c, area, "YOUR LEVELS", "")
			l.grid(area, l.own, true)
		}
		heading(c, area, "CAMPAIGN", fmt.Sprintf("%d of %d stars", stars, coach.MaxStars*len(l.campaign)))
		l.grid(area, l.campaign, false)
	})
	c.ArrowsMoveFocus()
}

func (l *levelScreen) grid(area *ui.Rect, entries []levelEntry, own bool) {
	columns := max(1, int(area.W/350))
	var row []ui.Rect
	for i, entry := range entries {
		if i%columns == 0 {
			row = area.CutTop(124).Split(columns)
		}
		l.tile(row[i%columns], entry, own)
	}
}

func (l *levelScreen) tile(r ui.Rect, entry levelEntry, own bool) {
	c := &l.UI
	inside := r.Inset(10, 10)
	corner := ui.Rect{X: inside.Right() - 84, Y: inside.Bottom() - c.Row, W: 84, H: c.Row}
	if own {
		c.Area("Remove "+entry.id, corner) // claimed before the tile under it
	}
	grip, fill := c.Control("Level "+entry.id, r), ui.Panel
	if grip.Hover || grip.Held {
		fill = ui.Raised
	}
	c.Round(r, 13, fill)
	if entry.id == l.stage.id {
		c.Border(r, 13, 1.5, ui.Gold)
	}
	if picture := inside.CutLeft(inside.H); r.Intersect(c.Screen).H > 0 {
		b := board.Fit(&c.Canvas, entry.level, picture)
		if entry.level.Fog && !own {
			b.Seen = make([]bool, len(entry.level.Tiles))
			b.Seen[entry.level.Find(world.Start)[0]] = true
		}
		b.Draw(board.Overlay{View: board.Nothing})
	}
	inside.CutLeft(0)
	name := inside.CutTop(20)
	drawStars(c, name.CutRight(60).Inset(0, 2), entry.stars)
	c.Label(name, entry.level.Name, ui.Title().Sized(17))
	switch {
	case entry.unfinished:
		c.Label(inside.CutTop(18), "Unfinished: opens in the editor.", ui.Note().In(ui.Orange))
	case own:
		c.Label(inside.CutTop(18), rulesLine(entry.level), ui.Note())
	default:
		c.Paragraph(&inside, entry.level.Hint, ui.Note().Sized(min(14, inside.W/16)))
	}

	switch {
	case own && c.Press(corner, ui.Button{Name: "Remove " + entry.id, Label: "Remove"}):
		l.remove(entry)
	case grip.Tapped && entry.id == l.stage.id && !l.stage.visiting:
		l.levels = nil
	case grip.Tapped:
		if latest, ok := l.store.Level(entry.id); ok {
			entry.level = latest
		}
		l.open(entry.id, entry.level, l.mode%editMode)
	}
}

func (l *levelScreen) remove(entry levelEntry) {
	if entry.id == l.stage.id {
		l.open(l.campaign[0].id, l.campaign[0].level, playMode)
	}
	bot := l.store.Bot(entry.id)
	l.store.RemoveLevel(entry.id)
	l.showLevels()
	l.offerUndo("Removed "+entry.level.Name+".", func() {
		if id := l.store.PutLevel(entry.id, entry.level); bot != nil {
			l.store.PutBot(id, bot)
		}
		l.showLevels()
	})
}
