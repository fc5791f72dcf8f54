package solve

import (
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// noteHeight is the room for a line on what the tool in hand does.
const noteHeight = 14

func toolTitle(tool puzzle.Kind) string {
	if tool == walking {
		return say.Text("Walk")
	}
	return tool.Title()
}

// toolNote says what a tool does.
func toolNote(tool puzzle.Kind) string {
	switch tool {
	case "":
		return ""
	case walking:
		return say.Text("Tap along a line to walk. Tap yourself to step back.")
	default:
		return say.Join(tool.About(), say.Text("Tap the floor."))
	}
}

// note says what the tool in hand does or, once the bots are out, how to read the board.
func (s *solve) note() string {
	switch {
	case s.phase == practice.Ready:
		return toolNote(s.tool)
	case s.inspected != nil:
		return say.Text("The orange arrow is the choice that undid a bot.")
	case s.rehearsal.CanGlow():
		return say.Text("A face is a bot. Glow is where bots expect a reward.")
	default:
		return say.Text("A face is a bot.")
	}
}

func (s *solve) hasExtras() bool { return s.puzzle.Dial != nil || s.puzzle.Level.MapCount() > 1 }

// boxHeight is the room that the box takes, with tools of some height.
func (s *solve) boxHeight(c *ui.Context, toolHeight float64) float64 {
	height := toolHeight + ui.Gap + noteHeight
	if s.hasExtras() {
		height += ui.Gap + c.Row
	}
	return height
}

// box has a button of some height for each tool, and any dial.
func (s *solve) box(c *ui.Context, area *ui.Rect, height float64) {
	tools := s.tools()
	for i, r := range area.CutTop(height).Split(len(tools)) {
		s.toolButton(c, r, tools[i])
	}
	c.Label(area.CutTop(noteHeight), s.note(), ui.Note().At(ui.Middle))
	if s.hasExtras() {
		s.extras(c, area.CutTop(max(36, c.Row)))
	}
}

// toolButton shows a tool, and how many of it are left.
func (s *solve) toolButton(c *ui.Context, r ui.Rect, tool puzzle.Kind) {
	left := s.left(tool)
	if c.Press(r, ui.Button{Name: "Piece " + string(tool)}) {
		s.tool = tool
	}
	c.Describe(ui.Meaning{Label: say.Text("%s, %d left", toolTitle(tool), left), Toggle: true, Lit: tool == s.tool})
	if tool == s.tool {
		c.Border(r, 9, 3, ui.Gold)
	}
	inside := ui.Around(r.Centre(), min(r.W-8, r.H+34), r.H-8)
	const countWidth = 36 // as for "×15"
	side := min(inside.H, inside.W-countWidth)
	drawPiece(c, ui.Around(inside.CutLeft(side).Centre(), side, side), tool, s.puzzle.Level)
	c.Label(inside, say.Text("×%d", left), ui.Body().Sized(17).Strong())
}

// extras are the dial, and the choice of map on a level that changes.
func (s *solve) extras(c *ui.Context, row ui.Rect) {
	p := s.puzzle
	if p.Level.MapCount() > 1 {
		place := row
		if p.Dial != nil {
			place = row.CutRight(row.W / 2)
		}
		if c.Press(place, ui.Button{Title: say.Key("Show the later map"), Lit: s.showsLaterMap, Toggle: true}) {
			s.showsLaterMap = !s.showsLaterMap
			s.change(s.placing)
		}
	}
	if p.Dial == nil {
		return
	}
	setting, _ := learner.ParameterNamed(p.Dial.Name)
	now := setting.Of(p.Plan(s.placing).Settings)
	value, turned := c.Slider(row, setting.Title, words.Setting(now), now, p.Dial.Stops)
	if !turned {
		return
	}
	placing := s.placing
	placing.DialValue = &value
	if value == setting.Of(p.Plan(puzzle.Placing{}).Settings) {
		placing.DialValue = nil // a dial that is back where it began counts as no piece
	}
	s.change(placing)
}
