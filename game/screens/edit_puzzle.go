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
	e.shell.Dialog("Make a puzzle", 520, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, "The bots' home is the level's plain goal. Choose the pieces, and solve it yourself. Then it can be shared.", ui.Body())
		dials := []panels.Dial{{Name: "games", Label: "Games", Shown: fmt.Sprint(games), Value: games, Stops: []float64{5, 10, 20, 40, 60, 100, 150, 250, puzzle.MaxGames}},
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
		if problem != nil {
			c.Paragraph(area, panels.Sentence(problem), ui.Note().In(ui.Orange))
		}
		if !c.Press(area.CutTop(c.Row), ui.Button{Label: "Solve it", Lit: true}) {
			return false
		}
		var draft *puzzle.Puzzle
		if draft, problem = puzzle.Draft(e.ws.Run().Level, int(games), stock); problem == nil {
			e.shell.Later(func() { e.ws.OpenPuzzle(draft) })
		}
		return problem == nil
	})
}
