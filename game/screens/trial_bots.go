package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

func sideName(i int) string { return [...]string{"First", "Second"}[i] }

// difference returns the setting that the sides differ in, if it is one.
func (t *trial) difference() (learner.Parameter, bool) {
	if pair := t.bots.Setup.Pair; pair != nil {
		return learner.ParameterNamed(pair.Setting)
	}
	return learner.Parameter{}, false
}

// name tells one side from the other.
func (t *trial) name(side int) string {
	run := t.bots.Sides[side][0]
	if setting, ok := t.difference(); ok {
		return setting.Symbol + " " + words.Setting(setting.Of(run.Mind.Settings))
	}
	if slices.ContainsFunc(t.bots.Sides[side], func(bot *training.Run) bool { return bot.Mind.RanAway }) {
		return "Your rule, which ran away"
	}
	return run.Kind.Title
}

// botsCard trains the bots on, and chooses what they are.
func (t *trial) botsCard(c *ui.Context, inside *ui.Rect, f Frame) {
	if !f.Wide {
		t.crowdRow(c, inside.CutTop(c.Row))
		if t.isPair() {
			t.viewRow(c, inside.CutTop(c.Row))
		}
	}
	if games, forget := jumpRow(c, inside.CutTop(panels.Slim(c))); forget {
		t.forget()
	} else if games > 0 {
		t.ws.Playback.Jump(games)
	}
	if t.bots.Setup.Pair != nil {
		t.differenceRows(c, inside)
	} else if c.Button(inside.CutTop(panels.Slim(c)), "Set another crowd against it") {
		setup := t.ws.TrialSetup()
		setup.Pair = &training.Contrast{Agent: workspace.OtherAgent(setup.Agent)}
		t.change(setup)
	}
}

// withPair returns the setup with a change to its second bot.
func (t *trial) withPair(change func(*training.Contrast)) scene.Experiment {
	setup := t.ws.TrialSetup()
	setup.Pair = new(*setup.Pair)
	change(setup.Pair)
	return setup
}

func (t *trial) withSetting(name string, value float64) scene.Experiment {
	setup := t.ws.TrialSetup()
	setup.Plan = setup.With(levels.Recipe{Values: levels.Values{name: value}})
	return setup
}

// differenceRows choose what the sides differ in, and what each has.
func (t *trial) differenceRows(c *ui.Context, inside *ui.Rect) {
	differs := "Agent"
	setting, bySetting := t.difference()
	if bySetting {
		differs = setting.Title
	}
	row := inside.CutTop(panels.Slim(c))
	c.Label(row.CutLeft(92), "They differ in", ui.Note().Sized(14))
	if c.Press(row, ui.Button{Name: "Differ in", Label: differs + " ▼"}) {
		t.showDifferences()
	}
	for side, r := range inside.CutTop(c.Row).Split(2) {
		panels.Swatch(c, &r, panels.RivalColor(side))
		switch {
		case !bySetting:
			if c.Press(r, ui.Button{Name: sideName(side) + " agent", Label: t.name(side) + " ▼"}) {
				t.showAgents(side)
			}
		case setting.Stops == nil:
			if c.Press(r, ui.Button{Name: sideName(side), Label: t.name(side)}) {
				t.askValue(side, setting)
			}
		default:
			value := setting.Of(t.bots.Sides[side][0].Mind.Settings)
			if value, moved := c.Slider(r, sideName(side), words.Setting(value), value, setting.Stops); moved {
				t.setValue(side, setting, value)
			}
		}
	}
}

func (t *trial) setValue(side int, setting learner.Parameter, value float64) {
	if side == 0 {
		t.change(t.withSetting(setting.Name, value))
	} else {
		t.change(t.withPair(func(p *training.Contrast) { p.Value = value }))
	}
}

func (t *trial) askValue(side int, setting learner.Parameter) {
	t.shell.Ask(setting.Title, words.Setting(setting.Of(t.bots.Sides[side][0].Mind.Settings)), func(text string) error {
		value, err := words.ParseNumber(text)
		if err == nil {
			err = setting.Check(value)
		}
		if err == nil {
			t.setValue(side, setting, value)
		}
		return err
	})
}

func (t *trial) showDifferences() {
	first, was := t.bots.Sides[0][0], *t.bots.Setup.Pair
	t.shell.Dialog("They differ in", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		now := was
		if panels.DescribedButton(c, area, 168, ui.Button{Label: "Agent", Lit: was.Setting == ""}, "Two rules, on the very same settings.") {
			done, now = true, training.Contrast{Agent: workspace.OtherAgent(first.Kind.Name), SameEpisodes: was.SameEpisodes}
		}
		for _, setting := range first.Kind.Parameters() {
			if panels.DescribedButton(c, area, 168, ui.Button{Name: "Differ in " + setting.Name, Label: setting.Title, Lit: was.Setting == setting.Name}, setting.Help) {
				done, now = true, training.Contrast{Setting: setting.Name, Value: farFrom(setting, setting.Of(t.bots.Setup.Settings)), SameEpisodes: was.SameEpisodes}
			}
		}
		if now.Setting != was.Setting {
			t.change(t.withPair(func(p *training.Contrast) { *p = now }))
		}
		return done
	})
}

// farFrom is a second bot's value until the player picks one: half a dial away.
func farFrom(setting learner.Parameter, value float64) float64 {
	stops := setting.Stops
	if stops == nil {
		stops = []float64{0, 1}
	}
	at, _ := slices.BinarySearch(stops, value)
	if at < len(stops)/2 {
		return stops[at+len(stops)/2]
	}
	return stops[min(at, len(stops)-1)-len(stops)/2]
}

func (t *trial) showAgents(side int) {
	now := t.bots.Sides[side][0].Kind.Name
	t.shell.Dialog(sideName(side)+" agent", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		for _, kind := range learner.Kinds() {
			if !panels.DescribedButton(c, area, 168, ui.Button{Label: kind.Title, Lit: kind.Name == now}, kind.Idea) {
				continue
			}
			setup := t.ws.TrialSetup()
			if side == 0 {
				setup.Agent = kind.Name
			} else {
				setup = t.withPair(func(p *training.Contrast) { p.Agent = kind.Name })
			}
			if done = true; kind.HasRule {
				t.shell.Later(func() { ShowRule(t.ws, t.shell) })
			} else if kind.Name != now {
				t.change(setup)
			}
		}
		return done
	})
}

// gamesCard chooses whose games the second bot learns from, and says what follows.
func (t *trial) gamesCard(c *ui.Context, inside *ui.Rect) {
	lit, line := 0, "Each bot plays its own games, so they soon see different things."
	if t.bots.SameGames() {
		lit, line = 1, "Both learn from the first bot's moves"
		if t.isPair() {
			line += ", and from yours (arrow keys, tap or swipe)"
		}
		line += ". The second cannot try its own ideas, so a wrong one may last."
		if second := t.bots.Sides[1][0].Kind; second.OnPolicy {
			line += " " + followerNote(second)
		}
	}
	if pressed := c.Choose(inside.CutTop(panels.Slim(c)), "Games", lit, "Own games", "Same games"); pressed >= 0 && pressed != lit {
		t.change(t.withPair(func(p *training.Contrast) { p.SameEpisodes = pressed == 1 }))
	}
	if t.isPair() && t.bots.SameGames() && !t.ws.Fogged() {
		t.you.stopButtons(c, inside, t.ws.Sight().Description)
	}
	c.Paragraph(inside, line, ui.Note())
}

// followerNote says what a rule that values its own play makes of another's.
func followerNote(kind learner.Kind) string {
	if kind.Name == "sarsa" || kind.Name == "expected-sarsa" {
		return kind.Title + " still counts on its own choice of next move, which may not be the move that is made."
	}
	return kind.Title + " adds up the rewards of moves that it did not pick, so it partly learns what the other's play is worth."
}

// sharedDials are the settings that all the bots have: the main three, the others, or both.
func (t *trial) sharedDials(c *ui.Context, inside *ui.Rect, main, others bool) {
	setup := t.bots.Setup
	setting, _ := t.difference()
	var dials []panels.Dial
	for _, bots := range t.bots.Sides {
		for _, dial := range panels.SettingDials(bots[0].Kind, setup.Settings, setup.Settings.Epsilon) {
			// A compared α or ε holds still, so its schedule's dials go with it.
			compared := dial.Name == setting.Name || strings.HasPrefix(dial.Name, setting.Name+"_")
			if !compared && !slices.ContainsFunc(dials, func(d panels.Dial) bool { return d.Name == dial.Name }) {
				dials = append(dials, dial)
			}
		}
	}
	dials = slices.DeleteFunc(withIce(dials, t.ws.Shown().Level), func(d panels.Dial) bool { return d.Main() && !main || !d.Main() && !others })
	if others {
		t.seedRow(c, inside.CutTop(panels.Slim(c)))
	}
	if name, value, _ := panels.Dials(c, inside, dials); name == panels.Ice {
		setup = t.ws.TrialSetup()
		setup.SuccessRate = -value
		t.change(setup)
	} else if name != "" {
		t.change(t.withSetting(name, value))
	}
}

func (t *trial) seedRow(c *ui.Context, row ui.Rect) {
	if seed := t.bots.Setup.Seed; c.Press(row.CutRight(104), ui.Button{Name: "Seed", Label: fmt.Sprint("Seed ", seed)}) {
		t.shell.Ask("Seed", fmt.Sprint(seed), t.setSeed)
	}
	heading := "ALL THE BOTS"
	if _, bySetting := t.difference(); bySetting {
		heading += ": " + t.ws.Shown().Kind.Title
	}
	c.Label(row, heading, ui.Heading())
}

func (t *trial) setSeed(text string) (err error) {
	setup := t.ws.TrialSetup()
	if setup.Seed, err = parseSeed(text); err == nil && setup.Seed != t.bots.Setup.Seed {
		t.change(setup)
	}
	return err
}
