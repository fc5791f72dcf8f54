package screens

import (
	"fmt"
	"math"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// layoutPanel has the bots' say, the count of those home, the box of pieces and the button.
func (s *solve) layoutPanel(c *ui.Context, f Frame) {
	face, bubble := s.speech()
	switch {
	case f.Stacked:
		columns := f.Panel.Inset(0, max(0, f.Panel.H-230)/2).Split(3)
		panels.SayBeside(c, &columns[0], 90, face, bubble)
		c.Card(&columns[1], ui.Panel, func(inside *ui.Rect) { s.counter(c, inside, true) })
		s.box(c, &columns[2], true)
		s.buttons(c, columns[2].CutTop(48))
	case f.Wide:
		area := ui.Around(f.Panel.Centre(), min(f.Panel.W, 440), min(f.Panel.H, 560))
		bubble.Size = 17
		panels.SayBeside(c, &area, 130, face, bubble)
		area.CutTop(6)
		c.Card(&area, ui.Panel, func(inside *ui.Rect) { s.counter(c, inside, true) })
		area.CutTop(6)
		s.box(c, &area, true)
		s.buttons(c, area.CutTop(52))
	default:
		// The buttons stay put at the foot, however long the words.
		s.buttons(c, f.Panel.CutBottom(c.Row))
		box := f.Panel.CutBottom(s.boxHeight(c))
		s.box(c, &box, false)
		c.Scroll("puzzle", f.Panel, func(area *ui.Rect) {
			s.counter(c, area, false)
			panels.SayBeside(c, area, 56, face, bubble)
		})
	}
}

func (s *solve) speech() (panels.Face, panels.Bubble) {
	solving := s.ws.Solving()
	p := solving.Puzzle
	face := s.restingFace()
	bubble := panels.Bubble{Size: 15}
	switch {
	case s.phase == placing:
		bubble.Title, bubble.Line = p.Opening(solving.Help)
	case s.phase == practising:
		if bubble.Line = "We are practising."; s.attempt.Bots[0].Mind.Settings.Initial <= 0 {
			bubble.Line += " The floor glows as more of us learn that a reward lies ahead."
		}
	case s.phase == running:
		bubble.Line = "Now for the real run, with no exploring and no more learning."
	case s.phase == judged && s.stars == 0:
		face.Sprite = assets.RobotHurt
		face.Since = s.since
		bubble.Title = s.failure
		bubble.Line = "Change something, and try again."
	case s.phase == judged:
		face.Sprite = assets.RobotHappy
		face.Since = s.since
		bubble.Title = "We are home!"
		bubble.Line = p.Success(solving.Placing, s.attempt.BotsHome(), solving.Help)
	}
	return face, bubble
}

// counter is the goal, and a bar that fills: with the practice, and then with bots.
func (s *solve) counter(c *ui.Context, inside *ui.Rect, roomy bool) {
	games, home := s.ws.Solving().Puzzle.Episodes, s.attempt.BotsHome()
	goal, size := fmt.Sprintf("Get %d home. Practice: %s, %s.", puzzle.HomeToPass, words.Plural(games, "game"), s.discounts()), 24.0
	if c.Label(inside.CutTop(16), goal, ui.Body().Strong()); roomy {
		size = 52
	}
	row := inside.CutTop(size)
	count := fmt.Sprint(home)
	of := fmt.Sprint("of ", puzzle.CrowdSize, " home")
	share := float64(home) / puzzle.CrowdSize
	color := ui.Gold
	if s.phase == practising {
		played := s.attempt.MeanEpisodes()
		count = fmt.Sprint(int(played))
		of = "of " + words.Plural(games, "game")
		share = played / float64(games)
		color = ui.Blue
	}
	stars, seconds := s.stars, s.since
	if s.phase == placing {
		stars = s.ws.Solving().Earned()
	}
	if s.still() || s.phase == placing {
		seconds = math.Inf(1)
	}
	panels.LandStars(c, row.CutRight(size*2.4+12).Inset(0, size*0.1), stars, true, seconds)
	c.Label(row.CutLeft(c.Width(count, ui.Title().Sized(size))+2), count, ui.Title().Sized(size))
	c.Label(row, of, ui.Note().Sized(16))
	bar := inside.CutTop(10)
	c.Round(bar, 5, ui.Outline)
	if share > 0 {
		c.Round(ui.Rect{X: bar.X, Y: bar.Y, W: max(10, bar.W*share), H: bar.H}, 5, color)
	}
	if s.phase != practising {
		c.Fill(ui.Around(bar.At(float64(puzzle.HomeToPass)/puzzle.CrowdSize, 0.5), 2, 16), ui.Ink)
	}
}

// discounts gives each kind of bot's γ.
func (s *solve) discounts() string {
	var gammas []string
	for _, bots := range s.attempt.Sides {
		gammas = append(gammas, words.Setting(bots[0].Mind.Settings.Gamma))
	}
	return "γ " + strings.Join(gammas, " and ")
}

// toolNote says what a tool does.
func toolNote(tool puzzle.Kind) string {
	return map[puzzle.Kind]string{
		puzzle.Scolding: "A scolding costs 1 at every visit. Tap the floor.",
		puzzle.Treat:    "A treat pays 1, once a game. Tap the floor.",
		puzzle.Snack:    "A snack pays 1 at every visit. Tap the floor.",
		puzzle.Wall:     "Nobody gets through a wall. Tap the floor.",
		walking:         "Tap along a line to walk. Tap yourself to step back.",
	}[tool]
}

func (s *solve) hasExtras() bool {
	p := s.ws.Solving().Puzzle
	return p.Dial != nil || p.Level.MapCount() > 1
}

func (s *solve) boxHeight(c *ui.Context) float64 {
	if s.hasExtras() {
		return 2*c.Row + 14 + 2*ui.Gap
	}
	return c.Row + 14 + ui.Gap
}

// box has a button for each kind of piece, with how many are left, and any dial.
func (s *solve) box(c *ui.Context, area *ui.Rect, roomy bool) {
	solving, tools, height := s.ws.Solving(), s.tools(), c.Row
	p, placed := solving.Puzzle, solving.Placing
	if roomy {
		height = 56
	}
	for i, r := range area.CutTop(height).Split(max(1, len(tools)))[:len(tools)] {
		kind, left := tools[i], p.Stock.Walk-len(placed.Walk)
		if kind != walking {
			left = *p.Stock.Of(kind) - placed.Count(kind)
		}
		if c.Press(r, ui.Button{Name: "Piece " + string(kind)}) {
			s.tool = kind
		}
		c.Describe(ui.Meaning{Label: fmt.Sprintf("%s, %d left", kind, left), Toggle: true, Lit: kind == s.tool})
		if kind == s.tool {
			c.Border(r, 9, 3, ui.Gold)
		}
		inside := ui.Around(r.Centre(), min(r.W-8, r.H+34), r.H-8)
		if icon := inside.CutLeft(inside.H); kind == walking {
			c.Sprite(assets.Human, icon, ui.White)
		} else {
			board.Piece(&c.Canvas, icon, kind, p.Level)
		}
		c.Label(inside, fmt.Sprint("×", left), ui.Body().Sized(17).Strong())
	}
	c.Label(area.CutTop(14), toolNote(s.tool), ui.Note().At(ui.Middle))
	if s.hasExtras() {
		s.extras(c, area.CutTop(max(36, c.Row)))
	}
}

// extras are the dial, and the choice of map on a level that changes.
func (s *solve) extras(c *ui.Context, row ui.Rect) {
	p, placed := s.ws.Solving().Puzzle, s.ws.Solving().Placing
	if p.Level.MapCount() > 1 {
		r := row
		if p.Dial != nil {
			r = row.CutRight(row.W / 2)
		}
		if c.Press(r, ui.Button{Label: "Show the later map", Lit: s.later, Toggle: true}) {
			s.later = !s.later
			s.change(placed)
		}
	}
	if p.Dial == nil {
		return
	}
	setting, _ := learner.ParameterNamed(p.Dial.Name)
	value := setting.Of(p.Plan(placed).Settings)
	if turn, turned := c.Slider(row, setting.Title, words.Setting(value), value, p.Dial.Stops); turned {
		placed.DialValue = &turn
		if turn == setting.Of(p.Plan(puzzle.Placing{}).Settings) {
			placed.DialValue = nil
		}
		s.change(placed)
	}
}

func (s *solve) buttons(c *ui.Context, row ui.Rect) {
	solving, name, label := s.ws.Solving(), "Go", "Let them out"
	switch {
	case s.stars > 0 && solving.Puzzle.Next() != nil:
		name, label = "Next", "Next puzzle" // by another name, a double tap ends here
	case s.stars > 0 && solving.Puzzle.ID != "":
		name, label = "Next", "Finish"
	case s.phase == judged:
		label = "Back to the pieces"
	case s.phase != placing:
		label = "Stop"
	}
	all, hint := row.CutLeft(52), row.CutLeft(104)
	if c.Press(all, ui.Button{Name: "All puzzles", Label: "List"}) {
		s.showPuzzles()
	}
	if c.Press(hint, ui.Button{Name: "Hint", Label: "Hint: −1 star", Subject: fmt.Sprint(solving.Help), Disabled: solving.Help >= solving.Puzzle.MostHelp()}) {
		s.hint()
	}
	if c.Press(row, ui.Button{Name: name, Label: label, Lit: s.phase == placing || s.phase == judged}) {
		s.act()
	}
}
