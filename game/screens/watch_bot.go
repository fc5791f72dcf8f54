package screens

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
)

// dialsCard changes the bot's settings as it runs: α, γ and ε, or with More dials
// all of them, and its agent.
func (w *watch) dialsCard(c *ui.Context, inside *ui.Rect, f Frame) {
	run, top := w.ws.Run(), inside.Y
	defer func() { w.dialsHeight = inside.Y - top }()
	dials, all := panels.SettingDials(run.Kind, run.Mind.Settings, run.Mind.Epsilon), w.ws.Settings().MoreDialsOpen || !f.Wide
	if !f.Wide {
		w.crowdButtons(c, inside.CutTop(c.Row))
	}
	w.partnerRow(c, inside)
	if all {
		w.trainingRows(c, inside)
	}
	switch {
	case w.isBareTable():
		c.Paragraph(inside, fmt.Sprintf("The true values are for γ = %s. Run would train the table on, with %s.",
			words.Number(run.Mind.Settings.Gamma), panels.BotName(run.Kind, run.Mind.Settings)), ui.Note().Sized(14))
		return
	case all:
		w.agentRow(c, inside)
		dials = withIce(dials, run.Level)
	default:
		dials = slices.DeleteFunc(dials, func(d panels.Dial) bool { return !d.Main() })
	}
	name, value, spare := panels.Dials(c, inside, dials)
	if name == panels.Ice {
		w.shell.Later(func() { w.ws.SetIce(-value) })
	} else if name != "" {
		w.shell.Later(func() { w.ws.Tune(name, value) })
	}
	switch note := planNote(run); {
	case note == "" || !all:
	case spare.W > 140 && c.Width(note, ui.Note()) < 1.7*spare.W:
		c.Paragraph(&spare, note, ui.Note())
	default:
		c.Paragraph(inside, note, ui.Note())
	}
}

// withIce adds the ice's dial, where a level can have any.
func withIce(dials []panels.Dial, level levels.Level) []panels.Dial {
	if grid.Editable(level.Rules) {
		return append(dials, panels.IceDial(level))
	}
	return dials
}

func (w *watch) trainingRows(c *ui.Context, inside *ui.Rect) {
	row := inside.CutTop(panels.Slim(c))
	var demo ui.Rect
	if row.W > 430 {
		demo = row.CutRight(104)
	} else {
		demo = inside.CutTop(panels.Slim(c))
	}
	if games, forget := jumpRow(c, row); forget {
		w.forget()
	} else if games > 0 {
		w.jump(games)
	}
	if c.Press(demo, ui.Button{Label: "Show its best", Lit: w.demo != nil, Toggle: true, Disabled: w.ws.Fogged()}) {
		w.toggleDemo()
	}
}

func (w *watch) agentRow(c *ui.Context, inside *ui.Rect) {
	run := w.ws.Run()
	buttons := c.Share(inside.CutTop(panels.Slim(c)), "Prioritised sweeping ▼", "Seed 00000", "Recipe", "Why?")
	if c.Press(buttons[0], ui.Button{Name: "Agent", Label: run.Kind.Title + " ▼"}) {
		w.showAgents()
	}
	if c.Press(buttons[1], ui.Button{Name: "Seed", Label: fmt.Sprint("Seed ", run.Seed)}) {
		w.shell.Ask("Seed", fmt.Sprint(run.Seed), w.setSeed)
	}
	if c.Button(buttons[2], "Recipe") {
		w.shell.Tell("The settings are the level's own again.")
		w.replaceRun("They start from other values, so this is a new run.", w.ws.RestoreRecipe)
	}
	if c.Button(buttons[3], "Why?") {
		w.shell.Dialog("Why these settings?", 640, func(c *ui.Context, area *ui.Rect) bool {
			panels.Reasons(c, area, run.World, run.Level.Bot, run.Plan())
			return false
		})
	}
}

// planNote words the choices that no dial shows.
func planNote(run *training.Run) string {
	if agent, why := training.DefaultAgent(run.World); agent == run.Kind.Name && why != "" {
		return why
	}
	if initial := run.Mind.Settings.Initial; initial != 0 {
		return "Until it is tried, it takes a move to be worth " + words.Number(initial) + "."
	}
	return ""
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, errors.New("a seed is a whole number, such as 42")
	}
	return seed, nil
}

func (w *watch) setSeed(text string) error {
	seed, err := parseSeed(text)
	if err != nil {
		return err
	}
	if seed != w.ws.Run().Seed {
		w.replaceRun(fmt.Sprintf("A new run, on seed %d.", seed), func() *training.Run { return w.ws.SetSeed(seed) })
	}
	return nil
}

func (w *watch) showAgents() {
	now, same := w.ws.Run().Kind.Name, 0
	w.shell.Dialog("Choose an agent", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		done = w.earlierButtons(c, area)
		if pressed := c.Choose(area.CutTop(panels.Slim(c)), "Settings", same, "Settings that suit it", "These same settings"); pressed >= 0 {
			same = pressed
		}
		area.CutTop(0)
		for _, kind := range learner.Kinds() {
			if !panels.DescribedButton(c, area, 168, ui.Button{Label: kind.Title, Lit: kind.Name == now}, kind.Idea) {
				continue
			}
			done = true
			if kind.HasRule {
				w.shell.Later(func() { ShowRule(w.ws, w.shell) })
			} else if kind.Name != now {
				w.replaceRun("A new run, with "+kind.Title+".", func() *training.Run { return w.ws.SetAgent(kind.Name, same == 1) })
			}
		}
		return done
	})
}

func (w *watch) earlierButtons(c *ui.Context, area *ui.Rect) (done bool) {
	earlier := w.ws.Earlier()
	if len(earlier) > 0 {
		panels.Heading(c, area, "EARLIER RUNS", "kept until you leave this level")
	}
	for i, old := range slices.Backward(earlier) {
		note := fmt.Sprintf("%s; seed %d, %s.", panels.BotName(old.Kind, old.Mind.Settings), old.Seed, words.Plural(old.Episodes(), "game"))
		if panels.DescribedButton(c, area, 168, ui.Button{Name: fmt.Sprint("Bring back ", i), Label: "Bring back"}, note) {
			done = true
			w.shell.Later(func() { w.ws.BringBack(old) })
		}
	}
	return done
}
