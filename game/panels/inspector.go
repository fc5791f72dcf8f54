package panels

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Inspector shows all that is known of one state. A pinned one says how to close it.
func Inspector(c *ui.Context, inside *ui.Rect, m *view.Moment, state int, pinned bool) {
	d := m.Description
	aside := say.Text("state %s", strconv.Itoa(state))
	if pinned {
		aside = say.Text("state %s · pick it again to close", strconv.Itoa(state))
	}
	name := Capitals(d.StateName(state))
	if d.HasMap() {
		name = say.Text("CELL %s", name)
	}
	if d.HasSenses() { // whose values mean little without their names, which take a line
		name = say.Text("WHAT IT SENSES")
	}
	Heading(c, inside, name, aside)
	if d.Layers() > 1 || d.HasSenses() {
		c.Paragraph(inside, say.Text("%s.", Capital(d.StateInWords(state))), ui.Body().Sized(14))
	}

	cell := d.CellOf(state)
	switch {
	case m.Hidden(cell):
		c.Paragraph(inside, say.Text("You have not been here yet."), ui.Body())
	case d.HasMap() && !d.Look(cell, d.LayerOf(state)).Standable:
		c.Paragraph(inside, whyUnused(m.Level, d.Look(cell, d.LayerOf(state))), ui.Body())
	case m.Table == nil:
		c.Paragraph(inside, InTheFog(), ui.Body())
	default:
		moves(c, inside, m, state)
	}
}

// whyUnused explains a cell that no move is made from.
func whyUnused(level levels.Level, look world.Look) string {
	tile := grid.TileName(level, look.Kind)
	reward := words.Signed(look.Reward)
	unused := say.Text("No move is made from it, so its row of the table is not used.")
	switch look.Kind {
	case world.KindWall:
		return say.Text("Nobody can stand here, so its row of the table is not used.")
	case world.KindDoor:
		return say.Text("Without key %d this door is a wall, so this row of the table is not used.", look.Pair)
	case world.KindCoin, world.KindKey:
		return say.Join(
			say.Text("Entering this cell (%s) pays %s, and picks up what lies on it.", tile, reward),
			say.Text("Whoever stands here is holding it, which is another row of the table."))
	case world.KindCliff:
		return say.Join(say.Text("Entering this cell (%s) pays %s and sends you back to the start.", tile, reward), unused)
	default:
		return say.Join(say.Text("Entering this cell (%s) pays %s and ends the game.", tile, reward), unused)
	}
}

// moveColumns is the texts and styles of one line of the list of moves.
type moveColumns struct {
	move, learned, truth, tries, leadsTo string
	learnedStyle, truthStyle             ui.Style
}

// mostMoves is as many as the card lists. A world with more has its best ones listed.
const mostMoves = 8

// moves lists a state's legal moves, with what has been learned of each.
func moves(c *ui.Context, inside *ui.Rect, m *view.Moment, state int) {
	q := m.Table.Q
	var legal []int
	for action := range q.Actions() {
		if m.World.Legal(state, action) {
			legal = append(legal, action)
		}
	}
	if len(legal) == 0 {
		c.Paragraph(inside, say.Text("No move is made from here, so this row of the table is not used."), ui.Body())
		return
	}
	left := len(legal) - mostMoves
	if left > 0 {
		slices.SortStableFunc(legal, func(a, b int) int { return cmp.Compare(q.At(state, b), q.At(state, a)) })
		legal = legal[:mostMoves]
	}

	heading := moveColumns{
		move: say.Text("move"), learned: say.Text("learned"), tries: say.Text("tries"),
		learnedStyle: ui.Note(), truthStyle: ui.Note(),
	}
	if m.World.HasModel() {
		heading.truth = say.Text("true")
		heading.leadsTo = say.Text("leads to")
	}
	moveRow(c, inside, heading, ui.Note())
	for _, action := range legal {
		moveRow(c, inside, columnsOf(m, state, action), ui.Body())
	}
	if left > 0 {
		c.Paragraph(inside, say.Plural(left, "%d more move is in the table.", "%d more moves are in the table."), ui.Note())
	}
	if why := oddMove(m.Truth, state); why != "" {
		c.Paragraph(inside, why, ui.Note().In(ui.Gold))
	}
}

func columnsOf(m *view.Moment, state, action int) moveColumns {
	q := m.Table.Q
	columns := moveColumns{
		move:         m.World.ActionPhrase(action),
		learned:      fine(q.At(state, action)),
		tries:        words.Short(m.Table.Visits[state*q.Actions()+action]),
		learnedStyle: ui.Body(),
		truthStyle:   ui.Body(),
	}
	if m.Favours(state, action) {
		columns.learnedStyle = ui.Body().Strong().In(ui.Blue)
	}
	if m.World.HasModel() {
		columns.truth = "?"
		columns.leadsTo = odds(m, state, action)
	}
	if m.Truth != nil {
		columns.truth = fine(m.Truth.Q.At(state, action))
		if m.Truth.Optimal(state, action) {
			columns.truthStyle = ui.Body().Strong().In(ui.Gold)
		}
	}
	return columns
}

func moveRow(c *ui.Context, inside *ui.Rect, columns moveColumns, moveStyle ui.Style) {
	size := min(14, inside.W/27)
	note := ui.Note().Sized(size)
	row := inside.CutTop(14)
	c.Label(row.CutLeft(inside.W*0.15), columns.move, moveStyle.Sized(size))
	c.Label(row.CutLeft(inside.W*0.115), columns.learned, columns.learnedStyle.Sized(size).At(ui.End))
	c.Label(row.CutLeft(inside.W*0.105), columns.truth, columns.truthStyle.Sized(size).At(ui.End))
	c.Label(row.CutLeft(inside.W*0.09), columns.tries, note.At(ui.End))
	c.Label(row.Inset(2, 0), columns.leadsTo, note)
}

// fine is a value with one more place than the board has room for.
func fine(value float64) string { return words.Fixed(value, words.Places(value)+1) }

// chanceOf is one place that a move can lead to.
type chanceOf struct {
	place  string
	chance float64
}

// odds lists where a move can lead, and how likely each place is.
func odds(m *view.Moment, state, action int) string {
	var chances []chanceOf
	if m.World.HasMap() && m.World.Actions()[action].Direction != world.Nowhere {
		chances = landings(m, state, action)
	} else {
		chances = nextStates(m, state, action)
	}

	// Equal places add up, in the order in which they first come.
	var places []string
	sums := map[string]float64{}
	for _, one := range chances {
		if sums[one.place] == 0 && one.chance > 0 {
			places = append(places, one.place)
		}
		sums[one.place] += one.chance
	}
	// No more than so many fit on the line.
	const mostPlaces = 3
	if len(places) > mostPlaces {
		return say.Plural(len(places), "%d place", "%d places")
	}
	parts := make([]string, len(places))
	for i, place := range places {
		parts[i] = say.Text("%s %s", words.Percent(sums[place]), place)
	}
	return strings.Join(parts, ", ")
}

// landings lists the cells that a step on a map can land on. Those, and not the next states, are
// what the player sees: a step off a cliff lands on the cliff.
func landings(m *view.Moment, state, action int) []chanceOf {
	var chances []chanceOf
	for _, veer := range m.World.SlipDirections(action) {
		cell := m.World.Landing(state, veer.Direction)
		look := m.World.Look(cell, m.World.LayerOf(state))
		place := strings.ReplaceAll(m.Level.CellName(cell), " ", "")
		switch {
		case cell == m.World.CellOf(state):
			place = say.Text("stay")
		case m.Hidden(cell):
			place = say.Text("fog")
		case !look.Standable:
			place = grid.TileName(m.Level, look.Kind)
		}
		chances = append(chances, chanceOf{place: place, chance: veer.Chance})
	}
	return chances
}

func nextStates(m *view.Moment, state, action int) []chanceOf {
	var chances []chanceOf
	for _, outcome := range m.World.AppendOutcomes(nil, state, action) {
		chances = append(chances, chanceOf{place: outcomeName(m.World, state, outcome), chance: outcome.Chance})
	}
	return chances
}

func outcomeName(w *world.World, state int, outcome mdp.Outcome) string {
	switch {
	case outcome.Terminated:
		return say.Text("ends (%s)", words.Signed(outcome.Reward))
	case outcome.Next == state:
		return say.Text("stay")
	case w.LayerOf(outcome.Next) != w.LayerOf(state):
		return w.LayerName(w.LayerOf(outcome.Next))
	default:
		return w.StateName(outcome.Next)
	}
}

// oddMove explains a best move that looks like a blunder.
func oddMove(truth *coach.TrueValues, state int) string {
	if truth == nil || !truth.World.Slippery() {
		return ""
	}
	best := truth.Policy[state]
	if truth.World.Landing(state, best) != truth.World.CellOf(state) {
		return ""
	}
	return say.Text("%s walks into a wall on purpose: it can only slide sideways.", truth.World.ActionPhrase(best))
}
