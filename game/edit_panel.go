package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// verdictBanner says whether the level can be won, and how well.
func (e *editScreen) verdictBanner(area *ui.Rect) {
	s, color := e.stage, ui.Blue
	var line string
	switch {
	case s.unplayable != nil:
		line, color = "It cannot be won yet: "+strings.NewReplacer(" (S)", "", " (G)", "").Replace(s.unplayable.Error())+".", ui.Orange
	case s.referee.truth == nil:
		line = "There is a path to the goal. " + s.referee.standing()
	case s.referee.truth.Score.WinRate == 0:
		line, color = "There is a path to the goal, but: "+s.referee.y.Ceiling(), ui.Orange
	default:
		line = "It can be won. " + s.referee.y.Ceiling()
	}
	e.UI.Card(area, ui.Panel.Towards(color, 0.18), func(inside *ui.Rect) { e.UI.Paragraph(inside, line, ui.Body().Sized(14)) })
}

func (e *editScreen) paintCard(inside *ui.Rect) {
	c, level, all := &e.UI, e.stage.level, brushes()
	columns := len(all)
	if inside.W < float64(columns)*(fingerRow+ui.Gap) {
		columns = 4
	}
	var row []ui.Rect
	for i, brush := range all {
		if i%columns == 0 {
			row = inside.CutTop(62).Split(columns)
		}
		r, name := row[i%columns], "wind"
		if brush != windBrush {
			name = tileName(level, brush)
		}
		if c.Press(r, ui.Button{Name: "Paint " + name}) {
			if e.brush = brush; brush == windBrush {
				e.tell("Pick a column to raise its wind: 0, 1, 2, 3, and round again.")
			}
		}
		picture := ui.Around(r.At(0.5, 0.38), 36, 36)
		c.Round(picture.Inset(-2, -2), 4, ui.Night)
		c.Sprite(board.TileSprite(level.Theme, brush, 0), picture, ui.White)
		if mark, ok := map[world.Tile]assets.Sprite{world.Start: assets.StartRing, windBrush: assets.Gust}[brush]; ok {
			c.Sprite(mark, picture.Inset(2, 2), board.MarkColor(level.Theme))
		}
		c.Label(ui.Around(r.At(0.5, 0.82), r.W, 14), name, ui.Note().In(ui.Ink).At(ui.Middle))
		if brush == e.brush {
			c.Border(r, 9, 2.5, ui.Gold)
		}
	}
	buttons := inside.CutTop(c.Row).Split(2)
	if c.Press(buttons[0], ui.Button{Label: "Undo", Icon: assets.Undo, Disabled: len(e.stage.history.undo) == 0}) {
		e.undo()
	}
	if c.Press(buttons[1], ui.Button{Label: "Redo", Icon: assets.Redo, Disabled: len(e.stage.history.redo) == 0}) {
		e.redo()
	}
}

func (e *editScreen) levelCard(inside *ui.Rect) {
	c, level := &e.UI, e.stage.level
	otherTheme := map[string]string{levels.ThemeMaze: levels.ThemeIce, levels.ThemeIce: levels.ThemeMaze}[level.Theme]
	fog := map[bool]string{false: "Fog: off", true: "Fog: on"}[level.Fog]
	buttons := c.Share(inside.CutTop(c.Row), "Rename", "Look: maze", "Fog: off", "Save file")
	if c.Button(buttons[0], "Rename") {
		e.ask("Name", level.Name, e.rename)
	}
	if c.Press(buttons[1], ui.Button{Name: "Look", Label: "Look: " + level.Theme}) {
		e.edit(func(l *levels.Level) { l.Theme = otherTheme })
	}
	if c.Press(buttons[2], ui.Button{Name: "Fog", Label: fog}) {
		e.edit(func(l *levels.Level) { l.Fog = !l.Fog })
	}
	if c.Button(buttons[3], "Save file") {
		e.save(".toml", []byte(level.Text()))
	}

	sides := inside.CutTop(c.Row).Split(2)
	if rows := sideStepper(c, sides[0], level.Rows, "row"); rows != level.Rows {
		e.resize(rows, level.Cols)
	}
	if cols := sideStepper(c, sides[1], level.Cols, "column"); cols != level.Cols {
		e.resize(level.Rows, cols)
	}
	if pressed := c.Choose(inside.CutTop(c.Row), "Generate", -1, "Random lake", "Random maze"); pressed >= 0 {
		e.generate(pressed == 1)
	}
}

// sideStepper steps by one on small maps and faster on large ones.
func sideStepper(c *ui.Context, r ui.Rect, n int, noun string) int {
	step := func(n int) int { return max(1, n/16*4) }
	if c.Press(r.CutLeft(c.Row), ui.Button{Name: "Fewer " + noun + "s", Label: "−", Disabled: n <= 1}) {
		n = max(1, n-step(n-1))
	}
	if c.Press(r.CutRight(c.Row), ui.Button{Name: "More " + noun + "s", Label: "+", Disabled: n >= world.MaxSide}) {
		n = min(world.MaxSide, n+step(n))
	}
	c.Label(r.Inset(-4, 0), words.Plural(n, noun), ui.Body().Sized(14).At(ui.Middle))
	return n
}

func (e *editScreen) rename(text string) error {
	name := levels.OneLine(text)
	if name == "" || name != levels.CleanName(text) {
		return fmt.Errorf("a name needs from 1 to %d characters", levels.MaxName)
	}
	e.edit(func(l *levels.Level) { l.Name = name })
	return nil
}

// generate draws a new map of the same size, on a seed that it shows. It is the
// map that `game generate` gives for that seed.
func (e *editScreen) generate(maze bool) {
	level, seed := e.stage.level, training.PickSeed(e.seed)
	if e.seed != nil {
		seed += uint64(len(e.stage.history.undo))
	}
	rows, cols := max(2, level.Rows), max(2, level.Cols)
	made := must(levels.RandomLake(rows, cols, levels.DefaultHoles, seed))
	if maze {
		made = must(levels.RandomMaze(rows, cols, seed))
	}
	e.edit(func(l *levels.Level) {
		l.Grid, l.Theme, l.Wind, l.MaxSteps = made.Grid, made.Theme, nil, 0
		if l.Name == newLevelName || strings.HasPrefix(l.Name, "Random ") || e.stage.builtin() {
			l.Name = made.Name
		}
	})
	e.tell(fmt.Sprintf("A new map, from seed %d.", seed))
}

func (e *editScreen) rulesCard(inside *ui.Rect) {
	level := e.stage.level
	amounts := []float64{0, 0.001, 0.01, 0.04, 0.1, 0.5, 1, 2, 5, 10, 100}
	for _, amount := range slices.Clone(amounts[1:]) {
		amounts = slices.Insert(amounts, 0, -amount)
	}
	reward := func(tile world.Tile, field func(*world.Rewards) *float64) dial {
		value, label := *field(&level.Rewards), capital(tileName(level, tile))+" pays"
		if tile == world.Floor {
			label = "A move pays"
		}
		return dial{label, words.Signed(value), value, amounts, func(v float64) {
			e.edit(func(l *levels.Level) { *field(&l.Rewards) = v })
		}}
	}
	dialGrid(&e.UI, inside, []dial{
		reward(world.Goal, func(r *world.Rewards) *float64 { return &r.Goal }),
		reward(world.Hole, func(r *world.Rewards) *float64 { return &r.Hole }),
		reward(world.Floor, func(r *world.Rewards) *float64 { return &r.Step }),
		reward(world.Cliff, func(r *world.Rewards) *float64 { return &r.Cliff }),
		iceDial(level, func(rate float64) { e.edit(func(l *levels.Level) { l.SuccessRate = rate }) }),
	})
}

func (e *editScreen) botCard(inside *ui.Rect) {
	c, s := &e.UI, e.stage
	heading(c, inside, "THE BOT", "it keeps its table as you edit")
	row, run := inside.CutTop(max(38, c.Row)), runButton(e.running)
	run.Disabled = s.unplayable != nil
	if c.Press(row.CutLeft(88), run) {
		e.running = !e.running
	}
	if c.Press(row.CutLeft(66), ui.Button{Label: "Forget", Disabled: run.Disabled}) {
		e.forget()
	}
	e.slider(c, row.Inset(4, 0))
	if s.unplayable == nil {
		c.Paragraph(inside, words.Plural(s.run.Games(), "game")+". "+s.referee.standing(), ui.Note().Sized(14))
	} else {
		c.Paragraph(inside, "It is waiting, with all that it knows, until the level can be won.", ui.Note().Sized(14))
	}
}
