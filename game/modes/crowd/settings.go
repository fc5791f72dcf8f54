package crowd

import (
	"slices"
	"strings"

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

// botsCard trains the bots on, and chooses what they are.
func (m *crowd) botsCard(c *ui.Context, inside *ui.Rect) {
	if !m.Frame.Wide() && m.bots.isPair() {
		m.overlayRow(c, inside.CutTop(c.Row))
	} else if !m.Frame.Wide() && m.bots.followed() == nil {
		m.followButton(c, inside.CutTop(c.Row))
	}
	m.transport().JumpRow(c, inside.CutTop(panels.Slim(c)), m.forget)
	if m.bots.setup.Pair != nil {
		m.differenceRows(c, inside)
	} else if c.Button(inside.CutTop(panels.Slim(c)), say.Key("Set another crowd against it")) {
		m.change(func(setup *scene.Experiment) { setup.Pair = &training.Contrast{Agent: otherAgent(setup.Agent)} })
	}
	if rule := m.ruleLine(); rule != "" {
		c.Paragraph(inside, rule, ui.Body().Sized(14).Strong())
	}

	if m.AllDials() {
		m.seedRow(c, inside.CutTop(panels.Slim(c)))
	}
	m.sharedDials(c, inside, func(dial panels.Dial) bool {
		if dial.Main() {
			return !m.mainDialsUnderFalls()
		}
		return m.AllDials()
	})
}

// differenceRows choose what the sides differ in, and what each has.
func (m *crowd) differenceRows(c *ui.Context, inside *ui.Rect) {
	differs := say.Text("Agent")
	setting, bySetting := m.difference()
	if bySetting {
		differs = say.Known(setting.Title)
	}
	row := inside.CutTop(panels.Slim(c))
	c.LabelLeft(&row, 92, say.Text("They differ in"), ui.Note().Sized(14))
	if c.Press(row, ui.Button{Name: "Differ in", Label: stage.Dropdown(differs)}) {
		m.showDifferences()
	}
	for side, r := range inside.CutTop(c.Row).Split(2) {
		panels.Swatch(c, &r, panels.RivalColor(side))
		if bySetting {
			m.valueControl(c, r, side, setting)
		} else if c.Press(r, ui.Button{Name: []string{"First agent", "Second agent"}[side], Label: stage.Dropdown(m.name(side))}) {
			m.showAgents(side)
		}
	}
}

// valueControl sets one side's value of the setting that the sides differ in.
func (m *crowd) valueControl(c *ui.Context, r ui.Rect, side int, setting learner.Parameter) {
	name := []string{say.Key("First"), say.Key("Second")}[side]
	value := setting.Of(m.bots.Sides[side][0].Mind.Settings)
	set := func(value float64) {
		if side == 0 {
			m.setSetting(setting.Name, value)
		} else {
			m.change(func(setup *scene.Experiment) { setup.Pair.Value = value })
		}
	}
	if setting.Stops != nil {
		if value, moved := c.Slider(r, name, words.Setting(value), value, setting.Stops); moved {
			set(value)
		}
		return
	}
	if c.Press(r, ui.Button{Name: name, Label: m.name(side)}) {
		m.AskNumber(say.Known(setting.Title), words.Setting(value), func(value float64) error {
			if err := setting.Check(value); err != nil {
				return err
			}
			set(value)
			return nil
		})
	}
}

func (m *crowd) setSetting(name string, value float64) {
	m.change(func(setup *scene.Experiment) {
		setup.Plan = setup.With(levels.Recipe{Values: levels.Values{name: value}})
	})
}

func (m *crowd) showDifferences() {
	first := m.bots.first()
	before := *m.bots.setup.Pair
	m.Dialog(say.Text("They differ in"), 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		var chosen *training.Contrast
		agent := ui.Button{Title: say.Key("Agent"), Lit: before.Setting == ""}
		if panels.DescribedButton(c, area, 168, agent, say.Text("Two rules, on the very same settings.")) {
			chosen = &training.Contrast{Agent: otherAgent(first.Kind.Name)}
		}
		for _, setting := range first.Kind.Parameters() {
			button := ui.Button{Name: "Differ in " + setting.Name, Label: say.Known(setting.Title), Lit: before.Setting == setting.Name}
			if panels.DescribedButton(c, area, 168, button, say.Known(setting.Help)) {
				chosen = &training.Contrast{Setting: setting.Name, Value: farFrom(setting, setting.Of(m.bots.setup.Settings))}
			}
		}
		if chosen != nil && chosen.Setting != before.Setting {
			chosen.SameEpisodes = before.SameEpisodes
			m.change(func(setup *scene.Experiment) { setup.Pair = chosen })
		}
		return chosen != nil
	})
}

// farFrom is a second bot's value until the player picks one: half a dial away.
func farFrom(setting learner.Parameter, value float64) float64 {
	stops := setting.Stops
	if stops == nil {
		stops = []float64{0, 1}
	}
	at, _ := slices.BinarySearch(stops, value)
	half := len(stops) / 2
	if at < half {
		return stops[at+half]
	}
	return stops[min(at, len(stops)-1)-half]
}

func (m *crowd) showAgents(side int) {
	now := m.bots.Sides[side][0].Kind.Name
	title := []string{say.Text("First agent"), say.Text("Second agent")}[side]
	m.Dialog(title, 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		kind, chosen := stage.AgentButtons(c, area, now)
		switch {
		case !chosen:
		case kind.HasRule:
			m.Later(func() { m.ShowRule(m.bots.setup) })
		case kind.Name == now:
		case side == 0:
			m.change(func(setup *scene.Experiment) { setup.Agent = kind.Name })
		default:
			m.change(func(setup *scene.Experiment) { setup.Pair.Agent = kind.Name })
		}
		return chosen
	})
}

// gamesCard chooses whose games the second bot learns from, and says what follows.
func (m *crowd) gamesCard(c *ui.Context, inside *ui.Rect) {
	const own, same = 0, 1
	now := own
	if m.bots.sameEpisodes() {
		now = same
	}
	if i := c.Choose(inside.CutTop(panels.Slim(c)), "Games", now, say.Key("Own games"), say.Key("Same games")); i >= 0 && i != now {
		m.change(func(setup *scene.Experiment) { setup.Pair.SameEpisodes = i == same })
	}
	if m.canBeTaught() {
		turn := m.turn()
		m.pair.teacher.Buttons(c, inside.CutTop(stage.ButtonsHeight(turn.World.Description, inside.W)), m.Board, turn)
	}
	c.Paragraph(inside, m.gamesNote(), ui.Note())
}

func (m *crowd) gamesNote() string {
	if !m.bots.sameEpisodes() {
		return say.Text("Each bot plays its own games, so they soon see different things.")
	}
	whose := say.Text("Both learn from the first bot's moves.")
	if m.bots.isPair() {
		whose = say.Text("Both learn from the first bot's moves, and from yours.")
	}
	note := say.Join(whose, say.Text("The second cannot try its own ideas, so a wrong one may last."))

	// A rule that values its own play makes something else of another's.
	second := m.bots.Sides[1][0].Kind
	title := say.Known(second.Title)
	switch {
	case !second.OnPolicy:
		return note
	case second.Name == "sarsa" || second.Name == "expected-sarsa":
		return say.Join(note, say.Text("%s still counts on its own choice of next move, which may not be the move that is made.", title))
	default:
		return say.Join(note, say.Text("%s adds up the rewards of moves that it did not pick, so it partly learns what the other's play is worth.", title))
	}
}

// sharedSettings has a dial for each setting that all the bots have.
func (m *crowd) sharedSettings() []panels.Dial {
	settings := m.bots.setup.Settings
	compared, _ := m.difference()
	var dials []panels.Dial
	for _, runs := range m.bots.Sides {
		for _, dial := range panels.SettingDials(runs[0].Kind, settings, settings.Epsilon) {
			// A compared α or ε holds still, so its schedule's dials go with it.
			isCompared := dial.Name == compared.Name || strings.HasPrefix(dial.Name, compared.Name+"_")
			isListed := slices.ContainsFunc(dials, func(d panels.Dial) bool { return d.Name == dial.Name })
			if !isCompared && !isListed {
				dials = append(dials, dial)
			}
		}
	}
	return dials
}

// sharedDials lays out those that are wanted of them.
func (m *crowd) sharedDials(c *ui.Context, inside *ui.Rect, wanted func(panels.Dial) bool) {
	dials := stage.WithIce(m.sharedSettings(), m.bots.first().Level)
	dials = slices.DeleteFunc(dials, func(d panels.Dial) bool { return !wanted(d) })

	name, value, _ := panels.Dials(c, inside, dials)
	if name == panels.Ice {
		m.change(func(setup *scene.Experiment) { setup.SuccessRate = -value })
	} else if name != "" {
		m.setSetting(name, value)
	}
}

func (m *crowd) seedRow(c *ui.Context, row ui.Rect) {
	m.SeedButton(c, row.CutRight(104), m.bots.setup.Seed, func(seed uint64) {
		m.change(func(setup *scene.Experiment) { setup.Seed = seed })
	})
	heading := say.Text("ALL THE BOTS")
	if _, bySetting := m.difference(); bySetting {
		heading = say.Text("ALL THE BOTS: %s", say.Known(m.bots.first().Kind.Title))
	}
	c.Label(row, heading, ui.Heading())
}
