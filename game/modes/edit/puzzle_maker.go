package edit

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// puzzleDials are those that a puzzle's player may be given: none, γ or ε.
var puzzleDials = []*puzzle.Dial{
	nil,
	{Name: "gamma", Stops: []float64{0.3, 0.5, 0.7, 0.9, 0.99}},
	{Name: "epsilon", Stops: []float64{0, 0.1, 0.3, 0.6, 1}},
}

// puzzleMaker is the dialog that asks what a puzzle on this level gives its player.
type puzzleMaker struct {
	*edit
	draft puzzle.Puzzle
	// placing is the answer that the player had come to, on the draft before.
	placing *puzzle.Placing
	problem error
}

// showPuzzleMaker begins from the level's last draft, if it has had one.
func (e *edit) showPuzzleMaker() {
	maker := &puzzleMaker{edit: e, draft: puzzle.Puzzle{Episodes: 60, Stock: puzzle.Stock{Scolding: 1, Treat: 1}}}
	if kept, ok := e.Work.Scenes.Get(modes.DraftKey(e.draftOf)); ok {
		if before, err := modes.ReadPuzzle(kept); err == nil {
			maker.draft = *before
			maker.placing = kept.Placing
		}
	}
	e.Dialog(say.Text("Make a puzzle"), 520, maker.layout)
}

func (m *puzzleMaker) layout(c *ui.Context, area *ui.Rect) (done bool) {
	c.Paragraph(area, say.Text("Every plain goal is home; for a decoy, paint a goal that pays another amount. Choose the pieces, and solve it yourself. Then it can be shared."), ui.Body())
	m.dials(c, area)

	sameDial := func(d *puzzle.Dial) bool {
		return d == m.draft.Dial || d != nil && m.draft.Dial != nil && d.Name == m.draft.Dial.Name
	}
	now := slices.IndexFunc(puzzleDials, sameDial)
	if i := c.Choose(area.CutTop(c.Row), "Dial", now, say.Key("No dial"), say.Key("Turn γ"), say.Key("Turn ε")); i >= 0 && i != now {
		m.draft.Dial = puzzleDials[i]
	}
	if m.problem != nil {
		c.Paragraph(area, panels.Sentence(m.problem), ui.Note().In(ui.Orange))
	}
	return c.Press(area.CutTop(c.Row), ui.Button{Title: say.Key("Solve it"), Lit: true}) && m.solve()
}

func (m *puzzleMaker) dials(c *ui.Context, area *ui.Rect) {
	counts := map[string]*int{"games": &m.draft.Episodes, "walk": &m.draft.Stock.Walk}
	dial := func(name, label string, stops ...float64) panels.Dial {
		count := *counts[name]
		return panels.Dial{Name: name, Label: label, Shown: words.Count(count), Value: float64(count), Stops: stops}
	}
	dials := []panels.Dial{
		dial("games", say.Key("Games"), 5, 10, 20, 40, 60, 100, 150, 250, puzzle.MaxEpisodes),
		dial("walk", say.Key("Walk"), 0, 5, 10, 15, 20, 30),
	}
	for _, kind := range puzzle.Kinds() {
		counts[string(kind)] = m.draft.Stock.Of(kind)
		dials = append(dials, dial(string(kind), kind.English(), 0, 1, 2, 3, puzzle.MaxPieces))
	}
	if name, value, _ := panels.Dials(c, area, dials); name != "" {
		*counts[name] = int(value)
	}
}

// solve opens the draft, and reports whether the level makes one.
func (m *puzzleMaker) solve() bool {
	made, err := puzzle.Draft(m.Work.Run().Level, m.draft.Episodes, m.draft.Stock, m.draft.Dial)
	m.problem = err
	if err != nil {
		return false
	}
	made.Nudge = m.draft.Nudge
	made.Closing = m.draft.Closing
	m.draftOf = m.Work.ID()
	m.Show(scene.Scene{Mode: scene.Puzzle, Puzzle: made.Text(), Placing: m.placing, DraftOf: m.Work.ID()})
	return true
}
