package screens

import (
	"fmt"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
)

// showPuzzleMaker asks what a puzzle on this level gives its player.
func (e *edit) showPuzzleMaker() {
	games, stock := 60.0, puzzle.Stock{Scolding: 1, Treat: 1}
	var problem error
	turns, turn := []*puzzle.Dial{nil, {Name: "gamma", Stops: []float64{0.3, 0.5, 0.7, 0.9, 0.99}}, {Name: "epsilon", Stops: []float64{0, 0.1, 0.3, 0.6, 1}}}, 0
	e.shell.Dialog("Make a puzzle", 520, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, "Every plain goal is home; for a decoy, paint a goal that pays another amount. Choose the pieces, and solve it yourself. Then it can be shared.", ui.Body())
		dials := []panels.Dial{{Name: "games", Label: "Games", Shown: fmt.Sprint(games), Value: games, Stops: []float64{5, 10, 20, 40, 60, 100, 150, 250, puzzle.MaxEpisodes}},
			{Name: "walk", Label: "Walk", Shown: fmt.Sprint(stock.Walk), Value: float64(stock.Walk), Stops: []float64{0, 5, 10, 15, 20, 30}}}
		for _, kind := range puzzle.Kinds() {
			n := *stock.Of(kind)
			dials = append(dials, panels.Dial{Name: string(kind), Label: panels.Capital(string(kind)) + "s", Shown: fmt.Sprint(n), Value: float64(n), Stops: []float64{0, 1, 2, 3, puzzle.MaxPieces}})
		}
		switch name, value, _ := panels.Dials(c, area, dials); name {
		case "":
		case "games":
			games = value
		case "walk":
			stock.Walk = int(value)
		default:
			*stock.Of(puzzle.Kind(name)) = int(value)
		}
		if picked := c.Choose(area.CutTop(c.Row), "Dial", turn, "No dial", "Turn γ", "Turn ε"); picked >= 0 {
			turn = picked
		}
		if problem != nil {
			c.Paragraph(area, panels.Sentence(problem), ui.Note().In(ui.Orange))
		}
		if !c.Press(area.CutTop(c.Row), ui.Button{Label: "Solve it", Lit: true}) {
			return false
		}
		var draft *puzzle.Puzzle
		if draft, problem = puzzle.Draft(e.ws.Run().Level, int(games), stock, turns[turn]); problem == nil {
			e.shell.Later(func() { e.ws.OpenPuzzle(draft) })
		}
		return problem == nil
	})
}
