package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func (e *edit) levelCard(c *ui.Context, inside *ui.Rect) {
	level := e.shown.Level
	otherTheme := map[string]string{levels.ThemeMaze: levels.ThemeIce, levels.ThemeIce: levels.ThemeMaze}[level.Theme]
	fog := map[bool]string{false: "Fog: off", true: "Fog: on"}[level.Fog]
	buttons := c.Share(inside.CutTop(c.Row), "Rename", "Look: maze", "Fog: off", "Save file")
	if c.Button(buttons[0], "Rename") {
		e.shell.Ask("Name", level.Name, e.rename)
	}
	if c.Press(buttons[1], ui.Button{Name: "Look", Label: "Look: " + level.Theme}) {
		e.change(func(l *levels.Level) { l.Theme = otherTheme })
	}
	if c.Press(buttons[2], ui.Button{Name: "Fog", Label: fog}) {
		e.change(func(l *levels.Level) { l.Fog = !l.Fog })
	}
	if c.Button(buttons[3], "Save file") {
		e.shell.Download(e.ws.LevelFile())
	}

	sides := inside.CutTop(c.Row).Split(2)
	e.sideStepper(c, sides[0], level.Rows, "row", func(rows int) { e.resize(rows, level.Cols) })
	e.sideStepper(c, sides[1], level.Cols, "column", func(cols int) { e.resize(level.Rows, cols) })
	row := inside.CutTop(c.Row)
	if c.Press(row.CutRight(row.W/3), ui.Button{Label: "Make a puzzle", Disabled: e.ws.Unplayable() != nil}) {
		e.showPuzzleMaker()
	}
	if pressed := c.Choose(row, "Generate", -1, "Random lake", "Random maze"); pressed >= 0 {
		e.generate(pressed == 1)
	}
	e.mapsRow(c, inside)
}

// sideStepper steps by one. Its number can be typed too.
func (e *edit) sideStepper(c *ui.Context, r ui.Rect, n int, noun string, set func(int)) {
	if c.Press(r.CutLeft(c.Row), ui.Button{Name: "Fewer " + noun + "s", Label: "−", Disabled: n <= 1}) {
		set(n - 1)
	}
	more := r.CutRight(c.Row)
	if c.Press(r.Inset(-3, 0), ui.Button{Name: "Type " + noun + "s", Label: words.Plural(n, strings.TrimSuffix(noun, "umn"))}) {
		e.askCount("How many "+noun+"s?", n, world.MaxSide, func(typed int) error {
			set(typed)
			return nil
		})
	}
	if c.Press(more, ui.Button{Name: "More " + noun + "s", Label: "+", Disabled: n >= world.MaxSide}) {
		set(n + 1)
	}
}

// askCount asks for a whole number from 1.
func (e *edit) askCount(question string, now, most int, accept func(int) error) {
	e.shell.Ask(question, fmt.Sprint(now), func(text string) error {
		typed, err := words.ParseNumber(text)
		if err != nil || typed < 1 || typed > float64(most) || typed != math.Trunc(typed) {
			return fmt.Errorf("that must be a whole number from 1 to %s", words.Count(most))
		}
		return accept(int(typed))
	})
}

// fixedCard stands in for the editor on a level that has no map to paint.
func (e *edit) fixedCard(c *ui.Context, inside *ui.Rect) {
	c.Paragraph(inside, "The taxi's map is fixed, so that its table fits Gymnasium's Taxi-v4.", ui.Body())
	if c.Press(inside.CutTop(c.Row), ui.Button{Label: "New level", Lit: true}) {
		e.shell.Later(e.ws.NewLevel)
	}
}

func (e *edit) rename(text string) error {
	name := words.OneLine(text)
	if length := utf8.RuneCountInString(name); length == 0 || length > levels.MaxName {
		return fmt.Errorf("a name has from 1 to %d characters, and this has %d", levels.MaxName, length)
	}
	e.change(func(l *levels.Level) { l.Name = name })
	return nil
}

// generate draws a new map of the same size, on a seed that it shows. It is the
// map that `game generate` gives for that seed.
func (e *edit) generate(maze bool) {
	level, seed := e.shown.Level, e.ws.PickSeed()+e.generated
	rows, cols := max(2, level.Rows), max(2, level.Cols)
	made, err := levels.RandomLake(rows, cols, levels.DefaultHoles, seed)
	if maze {
		made, err = levels.RandomMaze(rows, cols, seed)
	}
	if err != nil {
		e.shell.Tell(panels.Sentence(err))
		return
	}
	e.generated++
	e.change(func(l *levels.Level) {
		l.Grid, l.Theme, l.Wind, l.MaxSteps, l.Legend, l.Changes = made.Grid, made.Theme, nil, 0, nil, nil
		if l.Name == workspace.NewLevelName || strings.HasPrefix(l.Name, "Random ") || strings.HasSuffix(l.Name, "(my copy)") {
			l.Name = made.Name
		}
	})
	e.shell.Tell(fmt.Sprintf("A new map, from seed %d.", seed))
}

func (e *edit) rulesCard(c *ui.Context, inside *ui.Rect) {
	level := e.shown.Level
	amounts := []float64{0, 0.001, 0.01, 0.04, 0.1, 0.5, 1, 2, 5, 10, 100}
	for _, amount := range slices.Clone(amounts[1:]) {
		amounts = slices.Insert(amounts, 0, -amount)
	}
	var dials []panels.Dial
	for _, reward := range world.RewardKeys() {
		value, label := *reward.Field(&level.Rewards), panels.Capital(panels.TileName(level, level.Meaning(reward.Tile).Kind))+" pays"
		if reward.Tile == world.Floor {
			label = "A move pays"
		}
		dials = append(dials, panels.Dial{Name: reward.Key, Label: label, Shown: words.Signed(value), Value: value, Stops: amounts})
	}
	bump := level.Rewards.BumpReward()
	dials = append(dials, panels.Dial{Name: "bump", Label: "A bump pays", Shown: words.Signed(bump), Value: bump, Stops: amounts})
	name, value, _ := panels.Dials(c, inside, append(dials, panels.IceDial(level)))
	switch name {
	case panels.Ice:
		e.change(func(l *levels.Level) { l.SuccessRate = -value })
	case "bump":
		e.change(func(l *levels.Level) { l.Rewards.Bump = &value })
	}
	for _, reward := range world.RewardKeys() {
		if name == reward.Key {
			e.change(func(l *levels.Level) { *reward.Field(&l.Rewards) = value })
		}
	}
	buttons := inside.CutTop(panels.Slim(c)).Split(2)
	if c.Press(buttons[0], ui.Button{Name: "Endless", Label: map[bool]string{false: "Endless: off", true: "Endless: on"}[level.Endless]}) {
		e.change(func(l *levels.Level) { l.Endless = !l.Endless })
	}
	if c.Press(buttons[1], ui.Button{Name: "Move limit", Label: "Limit: " + words.Plural(level.StepLimit(), "move")}) {
		e.askCount("How many moves may a game last?", level.StepLimit(), world.MaxStepLimit, func(moves int) error {
			e.change(func(l *levels.Level) { l.MaxSteps = moves })
			return nil
		})
	}
}

func (e *edit) botCard(c *ui.Context, inside *ui.Rect) {
	bot, waiting := e.ws.Run(), e.ws.Unplayable() != nil
	panels.Heading(c, inside, "THE BOT", "it keeps its table as you edit")
	row, run := inside.CutTop(max(38, c.Row)), e.runButton()
	run.Disabled = waiting
	if c.Press(row.CutLeft(88), run) {
		e.ws.Playback.Toggle()
	}
	if c.Press(row.CutLeft(66), ui.Button{Label: "Forget", Disabled: waiting}) {
		e.forget()
	}
	e.speedSlider(c, row.Inset(4, 0), "move")
	if waiting {
		c.Paragraph(inside, "It is waiting, with all that it knows, until the level can be played.", ui.Note().Sized(14))
	} else {
		c.Paragraph(inside, bot.Kind.Title+", "+words.Plural(bot.Episodes(), "game")+". "+e.ws.Referee.Standing(), ui.Note().Sized(14))
	}
}
