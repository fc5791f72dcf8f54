package panels

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// backupHeight is the room that a Backup keeps to, by leaving out its worst moves.
	backupHeight = 170
	// fewMoves is how many moves are always shown in full, whatever room they take: a map's four.
	fewMoves = 4
	// fewOutcomes is how many outcomes each of those always shows: on ice, one ahead and two slips.
	fewOutcomes = 3
	// backupRowHeight is that of a move's name and value.
	backupRowHeight = 13
)

// Backup writes out one state's backup in its own numbers, outcome by outcome. Where
// there are too many, it shows the best moves and their likeliest outcomes.
func Backup(c *ui.Context, inside *ui.Rect, w *world.World, s *exact.Sweeper, state int) {
	bottom := inside.Y + backupHeight
	Heading(c, inside, methodHeading(s.Method), say.Text("it is given the rules; the bot is not"))
	conclusion := BackupText(w, s, state)
	if state == exact.NoState || !w.HasModel() {
		c.Lines(inside, conclusion, ui.Body(), 3)
		return
	}

	conclusionStyle := ui.Body().Sized(15).Strong().In(ui.Gold)
	room := bottom - inside.Y - textHeight(c, conclusion, inside.W, conclusionStyle)
	table := newBackupTable(c, inside.W, w, s, state)
	rows := table.rowsThatFit(room)
	for _, row := range rows {
		table.draw(inside, row)
	}
	if leftOut := len(table.actions) - len(rows); leftOut > 0 {
		more := say.Plural(leftOut, "And %d more move, which counts too.", "And %d more moves, which count too.")
		c.Label(inside.CutTop(backupRowHeight), more, ui.Note())
	}
	c.Paragraph(inside, conclusion, conclusionStyle)
}

// backupTable lays out one state's legal moves, a row each.
type backupTable struct {
	c       *ui.Context
	world   *world.World
	sweeper *exact.Sweeper
	state   int
	// actions are the legal ones, the best first.
	actions []int

	nameStyle ui.Style
	nameWidth float64
	sumWidth  float64
}

// backupRow is one move's part in a backup.
type backupRow struct {
	action int
	// sum is how its value is worked out, or "" if the policy does not make the move.
	sum    string
	height float64
}

const backupValueWidth = 62

func sumStyle() ui.Style { return ui.Body().Sized(12).In(NextColor) }

func newBackupTable(c *ui.Context, width float64, w *world.World, s *exact.Sweeper, state int) *backupTable {
	t := &backupTable{c: c, world: w, sweeper: s, state: state}
	t.nameStyle = ui.Body().Sized(min(14, width/28))
	t.nameWidth = min(58, width/7)
	for action := range w.Actions() {
		if w.Legal(state, action) {
			t.actions = append(t.actions, action)
			t.nameWidth = max(t.nameWidth, c.Width(w.ActionPhrase(action), t.nameStyle))
		}
	}
	slices.SortStableFunc(t.actions, func(a, b int) int { return cmp.Compare(t.rank(b), t.rank(a)) })
	t.nameWidth = min(t.nameWidth, width/4)
	t.sumWidth = width - t.nameWidth - backupValueWidth - 2*ui.Gap
	return t
}

func (t *backupTable) valueOf(action int) float64 {
	return t.sweeper.MoveValue(t.state, action, t.sweeper.PreviousV)
}

// rank is a move's value, and is lowest for one that has no part in the backup.
func (t *backupTable) rank(action int) float64 {
	if !t.sweeper.IsBackedUp(t.state, action) {
		return math.Inf(-1)
	}
	return t.valueOf(action)
}

// rowsThatFit returns the rows of the best moves, in the order of their actions.
func (t *backupTable) rowsThatFit(room float64) []backupRow {
	var rows []backupRow
	for i, action := range t.actions {
		row := t.rowOf(action)
		room -= row.height
		roomForNote := float64(backupRowHeight + ui.Gap) // which says how many are left out
		if i == len(t.actions)-1 {
			roomForNote = 0
		}
		if room < roomForNote && i > 0 && len(t.actions) > fewMoves {
			break
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b backupRow) int { return cmp.Compare(a.action, b.action) })
	return rows
}

func (t *backupTable) rowOf(action int) backupRow {
	row := backupRow{action: action, height: backupRowHeight + ui.Gap}
	if t.sweeper.IsBackedUp(t.state, action) {
		row.sum = t.sumOf(action)
		row.height = max(row.height, textHeight(t.c, row.sum, t.sumWidth, sumStyle())+2)
	}
	return row
}

// sumOf writes = Σ chance × (reward + γ × V(next)). Of many outcomes, it keeps as many of the
// likeliest as fit two lines.
func (t *backupTable) sumOf(action int) string {
	outcomes := t.world.AppendOutcomes(nil, t.state, action)
	if len(outcomes) <= fewOutcomes {
		return t.partialSum(outcomes, len(outcomes))
	}
	slices.SortStableFunc(outcomes, func(a, b mdp.Outcome) int { return cmp.Compare(b.Chance, a.Chance) })
	const mostLines = 2
	sum := t.partialSum(outcomes, 1)
	for shown := 2; shown <= len(outcomes); shown++ {
		longer := t.partialSum(outcomes, shown)
		if len(t.c.Wrap(longer, t.sumWidth, sumStyle())) > mostLines {
			break
		}
		sum = longer
	}
	return sum
}

// partialSum writes the terms of the first few outcomes, and counts the rest.
func (t *backupTable) partialSum(outcomes []mdp.Outcome, shown int) string {
	var terms []string
	for _, outcome := range outcomes[:shown] {
		terms = append(terms, t.termOf(outcome))
	}
	if leftOut := len(outcomes) - shown; leftOut > 0 {
		terms = append(terms, say.Plural(leftOut, "%d more outcome", "%d more outcomes"))
	}
	return "= " + strings.Join(terms, " + ")
}

// termOf writes one outcome. One that ends the episode has no V after it.
func (t *backupTable) termOf(outcome mdp.Outcome) string {
	term := words.Number(outcome.Reward)
	if !outcome.Terminated {
		term += "+" + words.Number(t.sweeper.Gamma) + "×" + fine(t.sweeper.PreviousV[outcome.Next])
	}
	if outcome.Chance < 1 {
		term = chanceText(outcome.Chance) + "×(" + term + ")"
	}
	return term
}

// chanceText writes a chance. The thirds of slippery ice stay fractions.
func chanceText(chance float64) string {
	const roundingError = 1e-9
	switch {
	case math.Abs(chance-1.0/3) < roundingError:
		return "1/3"
	case math.Abs(chance-2.0/3) < roundingError:
		return "2/3"
	default:
		return words.Number(chance)
	}
}

func (t *backupTable) draw(inside *ui.Rect, row backupRow) {
	r := inside.CutTop(row.height - ui.Gap)
	r.H = backupRowHeight
	t.c.Label(r.CutLeft(t.nameWidth), t.world.ActionPhrase(row.action), t.nameStyle)
	if row.sum == "" {
		t.c.Label(r, say.Text("not in the policy"), ui.Note())
		return
	}

	value := t.valueOf(row.action)
	valueStyle := ui.Body().Sized(14).Strong()
	if t.sweeper.Method == exact.ValueIteration && value == t.sweeper.Backup(t.state) {
		valueStyle.Color = ui.Gold
	}
	t.c.Label(r.CutLeft(backupValueWidth), fine(value), valueStyle)
	r.Y -= 2 // so that the sum's first line is level with the value
	r.W = t.sumWidth
	t.c.Paragraph(&r, row.sum, sumStyle())
}
