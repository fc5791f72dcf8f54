package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// puzzleMap is the campaign, with the stars earned so far.
type puzzleMap struct {
	base
	// stars are by the ID of a puzzle or of a lesson. They and own are as of a revision.
	stars    map[string]int
	own      []workspace.PuzzleEntry
	revision int
}

// Advance implements Screen.
func (m *puzzleMap) Advance(seconds float64, _ time.Time) { m.clock += seconds }

func (m *puzzleMap) read() {
	m.stars, m.own, m.revision = map[string]int{}, m.ws.Library.OwnPuzzles(), m.ws.Revision()
	for _, p := range puzzle.All() {
		m.stars[p.ID] = m.ws.Library.PuzzleStars(p.ID)
	}
	for _, lesson := range course.Puzzles() {
		m.stars[lesson.ID] = m.ws.Library.LessonStars(lesson)
	}
}

func (m *puzzleMap) Layout(c *ui.Context, f Frame) {
	if m.stars == nil || m.revision != m.ws.Revision() {
		m.read()
	}
	top := max(f.Title.Bottom(), f.Modes.Bottom()) + 2*ui.Gap
	whole := ui.Rect{X: f.Title.X, Y: top, W: c.Screen.W - 2*f.Title.X, H: c.Screen.H - top - 8}
	next := slices.IndexFunc(puzzle.All(), func(p *puzzle.Puzzle) bool { return m.stars[p.ID] == 0 })
	c.Scroll("puzzles", whole, func(area *ui.Rect) {
		m.greet(c, area, next < 0)
		for _, world := range puzzle.Campaign() {
			panels.Heading(c, area, strings.ToUpper(world.Title), "")
			c.Paragraph(area, world.About, ui.Note())
			for i, r := range tiles(area, len(world.Puzzles), 112) {
				p := world.Puzzles[i]
				if m.tile(c, r, fmt.Sprint(p.Number(), " · ", p.Level.Name), workspace.PuzzleEntry{ID: p.ID, Puzzle: p, Stars: m.stars[p.ID]}); p.Number() == next+1 {
					c.Border(r, 12, 2.5, ui.Gold)
				}
			}
		}
		panels.Heading(c, area, "PUZZLES OF DIALS", "")
		c.Paragraph(area, "No pieces here: turn a dial or two, and the best play changes.", ui.Note())
		lessons := course.Puzzles()
		for i, r := range tiles(area, len(lessons), 56) {
			if m.plate(c, r, "Puzzle "+lessons[i].ID, lessons[i].Title, m.stars[lessons[i].ID]) {
				m.shell.Later(func() { m.ws.OpenLesson(lessons[i], 0) })
			}
		}
		m.ownPuzzles(c, area)
	})
	if c.Focused() == "" && c.Key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Space") {
		c.Focus("Puzzle " + puzzle.All()[max(0, next)].ID)
	}
	c.ArrowsMoveFocus()
}

// greet says what the game is, or once every puzzle is solved, ends it.
func (m *puzzleMap) greet(c *ui.Context, area *ui.Rect, solved bool) {
	stars := 0
	for _, p := range puzzle.All() {
		stars += m.stars[p.ID]
	}
	tally := fmt.Sprintf(" You have %d of %d stars.", stars, coach.MaxStars*len(puzzle.All()))
	face := m.restingFace()
	bubble := panels.Bubble{Line: "You never move us. You place a few rewards, we practise, and then we must find our own way home." + tally, Size: 15}
	if solved {
		face.Sprite, face.Since = assets.RobotHappy, math.Mod(m.clock, 1.5)
		bubble.Title, bubble.Line = "Every one of us is home. Thank you, trainer!", "To make a puzzle of your own, edit any level and choose Make a puzzle."+tally
	}
	panels.SayBeside(c, area, 56, face, bubble)
}

// tiles takes the places of so many tiles: six to a row, or three, or two.
func tiles(area *ui.Rect, n int, height float64) (places []ui.Rect) {
	columns := 2
	if area.W > 1000 {
		columns = 6
	} else if area.W > 520 {
		columns = 3
	}
	for len(places) < n {
		places = append(places, area.CutTop(height).Split(columns)...)
	}
	return places[:n]
}

// ownPuzzles lists those that the player has made or opened, and offers the removed back.
func (m *puzzleMap) ownPuzzles(c *ui.Context, area *ui.Rect) {
	if len(m.own) > 0 {
		panels.Heading(c, area, "YOUR PUZZLES", "")
	}
	for i, r := range tiles(area, len(m.own), 112+c.Row+ui.Gap) {
		entry, label, command := m.own[i], "Remove", m.ws.Library.Remove
		if entry.Removed {
			label, command = "Restore", m.ws.Library.Restore
		}
		if c.Press(r.CutBottom(c.Row), ui.Button{Name: label + " " + entry.ID, Label: label}) {
			m.shell.Later(func() { command(entry.ID) })
		}
		if entry.Removed {
			c.Label(r, entry.Puzzle.Level.Name+" is removed.", ui.Note().At(ui.Middle))
		} else {
			m.tile(c, r, entry.Puzzle.Level.Name, entry)
		}
	}
}

func (m *puzzleMap) tile(c *ui.Context, r ui.Rect, title string, entry workspace.PuzzleEntry) {
	p := entry.Puzzle
	if m.plate(c, r, "Puzzle "+entry.ID, title, entry.Stars) {
		m.shell.Later(func() { m.ws.OpenPuzzle(p) })
	}
	if r.Intersect(c.Screen).H > 0 {
		board.Fit(&c.Canvas, workspace.Map{Level: p.Level, Description: world.Describe(p.Level.Rules)}, ui.Rect{X: r.X + 8, Y: r.Y + 5, W: r.W - 16, H: r.H - 50}).Draw(board.Overlay{})
	}
}

// plate is a button with a name and stars at its foot.
func (m *puzzleMap) plate(c *ui.Context, r ui.Rect, name, title string, stars int) (tapped bool) {
	grip, fill := c.Control(name, r), ui.Panel
	c.Describe(ui.Meaning{Label: title + ", " + words.Plural(stars, "star")})
	if grip.Hover || grip.Held {
		fill = ui.Raised
	}
	c.Round(r, 12, fill)
	inside := r.Inset(6, 6)
	panels.Stars(c, ui.Around(inside.CutBottom(15).Centre(), 60, 15), stars, true)
	c.Label(inside.CutBottom(15), title, ui.Body().Sized(14).Strong().At(ui.Middle))
	return grip.Tapped
}

func (b *base) showPuzzles() {
	b.shell.Later(func() {
		b.ws.HandBack()
		b.ws.SetMode(workspace.Puzzles)
	})
}
