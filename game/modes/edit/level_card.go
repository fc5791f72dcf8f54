package edit

import (
	"errors"
	"strconv"
	"unicode/utf8"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

func (e *edit) levelCard(c *ui.Context, inside *ui.Rect) {
	level := e.shown.Level
	look := say.Text("Look: maze")
	otherTheme := levels.ThemeIce
	if level.Theme == levels.ThemeIce {
		look = say.Text("Look: ice")
		otherTheme = levels.ThemeMaze
	}
	fog := say.Text("Fog: off")
	if level.Fog {
		fog = say.Text("Fog: on")
	}
	layout.PlaceRow(c, inside.CutTop(c.Row), []layout.Control{
		{Button: ui.Button{Title: say.Key("Rename")}, Width: 80, Do: func() { e.Ask(say.Text("Name"), level.Title(), e.rename) }},
		{Button: ui.Button{Name: "Look", Label: look}, Width: 100, Do: func() { e.change(func(l *levels.Level) { l.Theme = otherTheme }) }},
		{Button: ui.Button{Name: "Fog", Label: fog}, Width: 80, Do: func() { e.change(func(l *levels.Level) { l.Fog = !l.Fog }) }},
		{Button: ui.Button{Title: say.Key("Save file")}, Width: 80, Do: func() { e.Download(store.LevelFile(e.Work.Level())) }},
	})

	sides := inside.CutTop(c.Row).Split(2)
	e.sideStepper(c, sides[0], mapSide{
		name: "rows", size: level.Rows, label: say.Plural(level.Rows, "%d row", "%d rows"), question: say.Text("How many rows?"),
		set: func(rows int) { e.resize(rows, level.Cols) },
	})
	e.sideStepper(c, sides[1], mapSide{
		name: "columns", size: level.Cols, label: say.Plural(level.Cols, "%d col", "%d cols"), question: say.Text("How many columns?"),
		set: func(cols int) { e.resize(level.Rows, cols) },
	})

	layout.PlaceRow(c, inside.CutTop(c.Row), []layout.Control{
		{Button: ui.Button{Name: "Generate: Random lake", Label: say.Text("Random lake")}, Width: 1, Do: func() { e.generate(randomLake) }},
		{Button: ui.Button{Name: "Generate: Random maze", Label: say.Text("Random maze")}, Width: 1, Do: func() { e.generate(levels.RandomMaze) }},
		{Button: ui.Button{Title: say.Key("Make a puzzle"), Disabled: e.Work.Unplayable() != nil}, Width: 1, Do: e.showPuzzleMaker},
	})
	e.mapsRow(c, inside)
}

// mapSide is a map's height or its width.
type mapSide struct {
	// name is in the names of its controls.
	name            string
	size            int
	label, question string
	set             func(size int)
}

// sideStepper steps by one. Its number can be typed too.
func (e *edit) sideStepper(c *ui.Context, r ui.Rect, side mapSide) {
	fewer := r.CutLeft(c.Row)
	more := r.CutRight(c.Row)
	if c.Press(fewer, ui.Button{Name: "Fewer " + side.name, Label: "−", Disabled: side.size <= 1}) {
		side.set(side.size - 1)
	}
	if c.Press(r.Inset(-3, 0), ui.Button{Name: "Type " + side.name, Label: side.label}) {
		e.askCount(side.question, side.size, world.MaxSide, func(typed int) error {
			side.set(typed)
			return nil
		})
	}
	if c.Press(more, ui.Button{Name: "More " + side.name, Label: "+", Disabled: side.size >= world.MaxSide}) {
		side.set(side.size + 1)
	}
}

func (e *edit) resize(rows, cols int) {
	e.changeRules(func(r world.Rules) (world.Rules, error) {
		if r.MaxSteps == grid.NewRules(r.Grid).StepLimit() {
			r.MaxSteps = 0 // the usual limit follows the size
		}
		return grid.Resize(r, rows, cols)
	})
}

func (e *edit) rename(text string) error {
	name := words.OneLine(text)
	if name == e.Work.Level().Title() {
		return nil // a name that was only shown in translation stays as it is stored
	}
	length := utf8.RuneCountInString(name)
	if length == 0 || length > levels.MaxName {
		return errors.New(say.Text("a name has from 1 to %d characters, and this has %d", levels.MaxName, length))
	}
	e.change(func(l *levels.Level) { l.Name = name })
	return nil
}

func randomLake(rows, cols int, seed uint64) (levels.Level, error) {
	return levels.RandomLake(rows, cols, levels.DefaultHoles, seed)
}

// generate draws a new map of the same size, on a seed that it shows. It is the map that
// `game generate` gives for that seed.
func (e *edit) generate(generator func(rows, cols int, seed uint64) (levels.Level, error)) {
	level := e.shown.Level
	seed := e.Work.PickSeed() + e.generated
	made, err := generator(max(2, level.Rows), max(2, level.Cols), seed)
	if err != nil {
		e.Tell(panels.Sentence(err))
		return
	}
	e.generated++
	e.change(func(l *levels.Level) {
		l.Grid = made.Grid
		l.Theme = made.Theme
		l.Wind = nil
		l.MaxSteps = 0
		l.Legend = nil
		l.Changes = nil
		if l.Name == e.Work.Editor.GivenName {
			l.Name = made.Name
		}
	})
	e.Later(func() {
		if e.Work.Level().Name == made.Name {
			e.Work.Editor.GivenName = made.Name
		}
	})
	e.Tell(say.Text("A new map, from seed %s.", strconv.FormatUint(seed, 10)))
}

// mapsRow adds later maps, and chooses the one to paint.
func (e *edit) mapsRow(c *ui.Context, inside *ui.Rect) {
	level := e.shown.Level
	index := e.mapIndex
	isFirst := index == world.FirstMap
	when := say.Text("From the start")
	if !isFirst {
		when = say.Plural(level.Changes[index-1].AfterMoves, "After %d move", "After %d moves")
	}
	next := func() {
		e.mapIndex = (index + 1) % level.MapCount()
		e.linking = stage.None
	}
	retime := func() {
		e.askTime(level.Changes[index-1].AfterMoves, func(r world.Rules, moves int) (world.Rules, error) { return grid.RetimeChange(r, index, moves) })
	}
	add := func() {
		const usualWait = 1000
		last := 0
		if len(level.Changes) > 0 {
			last = level.Changes[len(level.Changes)-1].AfterMoves
		}
		e.askTime(last+usualWait, grid.AddChange)
	}
	remove := func() {
		e.linking = stage.None
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.RemoveChange(r, index), nil })
	}
	layout.PlaceRow(c, inside.CutTop(c.Row), []layout.Control{
		{Button: ui.Button{Name: "Next map", Label: say.Text("Map %d of %d", index+1, level.MapCount()), Disabled: level.MapCount() == 1}, Width: 90, Do: next},
		{Button: ui.Button{Name: "Change time", Label: when, Disabled: isFirst}, Width: 130, Do: retime},
		{Button: ui.Button{Name: "Add a map", Label: say.Text("Add"), Disabled: len(level.Changes) == world.MaxChanges}, Width: 56, Do: add},
		{Button: ui.Button{Name: "Remove map", Label: say.Text("Remove"), Disabled: isFirst}, Width: 76, Do: remove},
	})
}

// askTime asks when a map takes over, and goes on to paint that map.
func (e *edit) askTime(moves int, set func(world.Rules, int) (world.Rules, error)) {
	rules := e.shown.Level.Rules
	e.askCount(say.Text("After how many of the bot's moves does this map take over?"), moves, world.MaxAfterMoves, func(moves int) error {
		changed, err := set(rules, moves)
		if err != nil {
			return errors.New(say.Plural(moves, "another map takes over after %d move already", "another map takes over after %d moves already"))
		}
		e.changeRules(func(r world.Rules) (world.Rules, error) { return set(r, moves) })
		e.send(func() {
			e.mapIndex = changed.MapAfter(moves)
			e.linking = stage.None
		})
		return nil
	})
}
