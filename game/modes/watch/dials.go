package watch

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// dialsCard changes the bot's settings as it runs: α, γ and ε, or with More dials all of them,
// and its agent.
func (w *watch) dialsCard(c *ui.Context, inside *ui.Rect) {
	top := inside.Y
	defer func() { w.dialsHeight = inside.Y - top }()
	if w.Frame.Wide() && w.Work.Level().HasSenses() {
		w.sensesRow(c, inside)
	}
	if w.Frame.Wide() && w.picking {
		w.sensesCard(c, inside)
		return
	}
	w.PartnerRow(c, inside)
	if w.AllDials() {
		w.trainingRows(c, inside)
	}
	if w.isBareTable() {
		run := w.Work.Run()
		gamma := words.Number(run.Mind.Settings.Gamma)
		name := panels.BotName(run.Kind, run.Mind.Settings)
		c.Paragraph(inside, say.Text("The true values are for γ = %s. Run would train the table on, with %s.", gamma, name), ui.Note().Sized(14))
	} else {
		w.dials(c, inside)
	}
}

func (w *watch) dials(c *ui.Context, inside *ui.Rect) {
	run := w.Work.Run()
	dials := panels.SettingDials(run.Kind, run.Mind.Settings, run.Mind.Epsilon)
	if w.AllDials() {
		w.agentRow(c, inside)
		dials = stage.WithIce(dials, run.Level)
	} else {
		dials = slices.DeleteFunc(dials, func(d panels.Dial) bool { return !d.Main() })
	}

	name, value, spare := panels.Dials(c, inside, dials)
	if name == panels.Ice {
		w.Later(func() { w.Work.Editor.SetIce(-value) })
	} else if name != "" {
		w.Later(func() { w.Work.Bot.Tune(name, value) })
	}

	note := planNote(run)
	fitsBeside := spare.W > 140 && c.Width(note, ui.Note()) < 1.7*spare.W // in two lines
	switch {
	case note == "" || !w.AllDials():
	case fitsBeside:
		c.Paragraph(&spare, note, ui.Note())
	default:
		c.Paragraph(inside, note, ui.Note())
	}
}

// planNote words the choices that no dial shows.
func planNote(run *training.Run) string {
	agent, why := training.DefaultAgent(run.World)
	if agent == run.Kind.Name && why != "" {
		return say.Known(why)
	}
	if initial := run.Mind.Settings.Initial; initial != 0 {
		return say.Text("Until it is tried, it takes a move to be worth %s.", words.Number(initial))
	}
	return ""
}

func (w *watch) trainingRows(c *ui.Context, inside *ui.Rect) {
	row := inside.CutTop(panels.Slim(c))
	var demo ui.Rect
	if row.W > 430 {
		demo = row.CutRight(104)
	} else {
		demo = inside.CutTop(panels.Slim(c))
	}
	w.transport().JumpRow(c, row, w.Forget)
	if c.Press(demo, ui.Button{Title: say.Key("Show its best"), Lit: w.demo != nil, Toggle: true, Disabled: w.Work.Fog.Hides()}) {
		w.toggleDemo()
	}

	// Some levels need far more games than the jumps above.
	if episodes := w.Work.Run().Plan().Episodes; episodes > 0 {
		if c.Press(inside.CutTop(panels.Slim(c)), ui.Button{Label: say.Plural(episodes, "Train a whole run of %d game", "Train a whole run of %d games"), Name: "Whole run"}) {
			w.toThePresent()
			w.Playback.Jump(episodes)
		}
	}
}

func (w *watch) agentRow(c *ui.Context, inside *ui.Rect) {
	run := w.Work.Run()
	bot := &w.Work.Bot
	recipe := say.Key("Recipe")
	why := say.Key("Why?")
	buttons := c.Share(inside.CutTop(panels.Slim(c)), stage.Dropdown(say.Text("Prioritised sweeping")), say.Text("Seed %s", "00000"), say.Known(recipe), say.Known(why))
	if c.Press(buttons[0], ui.Button{Name: "Agent", Label: stage.Dropdown(say.Known(run.Kind.Title))}) {
		w.showAgents()
	}
	w.SeedButton(c, buttons[1], run.Seed, func(seed uint64) {
		told := say.Text("A new run, on seed %s.", strconv.FormatUint(seed, 10))
		w.ReplaceRun(told, func() *training.Run { return bot.Restart(run.Plan(), seed) })
	})
	if c.Button(buttons[2], recipe) {
		w.Tell(say.Text("The settings are the level's own again."))
		w.ReplaceRun(say.Text("They start from other values, so this is a new run."), bot.RestoreRecipe)
	}
	if c.Button(buttons[3], why) {
		w.Dialog(say.Text("Why these settings?"), 640, func(c *ui.Context, area *ui.Rect) bool {
			panels.Reasons(c, area, run.World, run.Level.Bot, run.Plan())
			return false
		})
	}
}

func (w *watch) showAgents() {
	const suitedSettings, sameSettings = 0, 1
	settings := suitedSettings
	run := w.Work.Run()
	w.Dialog(say.Text("Choose an agent"), 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		broughtBack := w.earlierButtons(c, area)
		row := area.CutTop(panels.Slim(c))
		if i := c.Choose(row, "Settings", settings, say.Key("Settings that suit it"), say.Key("These same settings")); i >= 0 {
			settings = i
		}
		area.CutTop(0)
		kind, chosen := stage.AgentButtons(c, area, run.Kind.Name)
		switch {
		case !chosen:
		case kind.HasRule:
			w.Later(func() { w.ShowRule(scene.ExperimentOf(run)) })
		case kind.Name != run.Kind.Name:
			w.setAgent(kind, settings == sameSettings)
		}
		return chosen || broughtBack
	})
}

// setAgent starts a new run with another agent: on the very same settings, or on its own with
// only the player's overrides.
func (w *watch) setAgent(kind learner.Kind, sameSettings bool) {
	run := w.Work.Run()
	plan := w.Work.Bot.PlanWith(kind.Name)
	if sameSettings {
		plan = run.Plan().With(levels.Recipe{Agent: kind.Name})
	}
	w.ReplaceRun(say.Text("A new run, with %s.", say.Known(kind.Title)), func() *training.Run {
		return w.Work.Bot.Restart(plan, run.Seed)
	})
}

func (w *watch) earlierButtons(c *ui.Context, area *ui.Rect) (pressed bool) {
	earlier := w.Work.Bot.Earlier()
	if len(earlier) > 0 {
		panels.Heading(c, area, say.Text("EARLIER RUNS"), say.Text("kept until you leave this level"))
	}
	for i, old := range slices.Backward(earlier) {
		name := botName(old)
		note := say.Text("%s; seed %s, %s.", name, strconv.FormatUint(old.Seed, 10), say.Games(old.Episodes()))
		if panels.DescribedButton(c, area, 168, ui.Button{Name: fmt.Sprint("Bring back ", i), Label: say.Text("Bring back")}, note) {
			pressed = true
			w.Later(func() { w.Work.Bot.BringBack(old) })
		}
	}
	return pressed
}
