package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

func sideName(i int) string { return [...]string{"First", "Second"}[i] }

// name tells one of the pair from the other.
func (p *pair) name(i int) string {
	run := p.ws.Pair().Runs[i]
	if setting, ok := learner.ParameterNamed(p.ws.Pair().Setting); ok {
		return setting.Symbol + " " + words.Setting(setting.Of(run.Mind.Settings))
	}
	return run.Kind.Title
}

// botsCard chooses what the bots differ in, and what each has.
func (p *pair) botsCard(c *ui.Context, inside *ui.Rect) {
	t, differs := p.trial(), "Agent"
	setting, bySetting := learner.ParameterNamed(t.Setting)
	if bySetting {
		differs = setting.Title
	}
	row := inside.CutTop(panels.Slim(c))
	c.Label(row.CutLeft(92), "They differ in", ui.Note().Sized(14))
	if c.Press(row, ui.Button{Name: "Differ in", Label: differs + " ▼"}) {
		p.showDifferences()
	}
	for i, r := range inside.CutTop(c.Row).Split(2) {
		panels.Swatch(c, &r, panels.RivalColor(i))
		switch {
		case !bySetting:
			if c.Press(r, ui.Button{Name: sideName(i) + " agent", Label: p.name(i) + " ▼"}) {
				p.showAgents(i)
			}
		case setting.Stops == nil:
			if c.Press(r, ui.Button{Name: sideName(i), Label: p.name(i)}) {
				p.askValue(i, setting)
			}
		default:
			value := setting.Of(p.ws.Pair().Runs[i].Mind.Settings)
			if value, moved := c.Slider(r, sideName(i), words.Setting(value), value, setting.Stops); moved {
				p.setValue(i, value)
			}
		}
	}
}

func (t *trial) state(name string, value float64) {
	t.plan = t.plan.With(levels.Recipe{Values: levels.Values{name: value}})
}

func (p *pair) setValue(i int, value float64) {
	t := p.trial()
	if i == 0 {
		t.state(t.Setting, value)
	} else {
		t.Value = value
	}
	p.change(t)
}

func (p *pair) askValue(i int, setting learner.Parameter) {
	p.shell.Ask(setting.Title, words.Setting(setting.Of(p.ws.Pair().Runs[i].Mind.Settings)), func(text string) error {
		value, err := words.ParseNumber(text)
		if err == nil {
			err = setting.Check(value)
		}
		if err == nil {
			p.setValue(i, value)
		}
		return err
	})
}

func (p *pair) showDifferences() {
	t, kind := p.trial(), p.ws.Shared().Kind
	p.shell.Dialog("They differ in", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		was := t.Setting
		if panels.DescribedButton(c, area, 168, ui.Button{Label: "Agent", Lit: was == ""}, "Two rules, on the very same settings.") {
			done, t.Contrast = true, training.Contrast{Agent: workspace.OtherAgent(kind.Name), SameGames: t.SameGames}
		}
		for _, setting := range kind.Parameters() {
			if panels.DescribedButton(c, area, 168, ui.Button{Name: "Differ in " + setting.Name, Label: setting.Title, Lit: was == setting.Name}, setting.Help) {
				done, t.Contrast = true, training.Contrast{Setting: setting.Name, Value: farFrom(setting, setting.Of(t.plan.Settings)), SameGames: t.SameGames}
			}
		}
		if t.Setting != was {
			p.change(t)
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

func (p *pair) showAgents(i int) {
	t, now := p.trial(), p.ws.Pair().Runs[i].Kind.Name
	p.shell.Dialog(sideName(i)+" agent", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		for _, kind := range learner.Kinds() {
			if !panels.DescribedButton(c, area, 168, ui.Button{Label: kind.Title, Lit: kind.Name == now}, kind.Idea) {
				continue
			}
			if i == 0 {
				t.plan.Agent = kind.Name
			} else {
				t.Agent = kind.Name
			}
			if done = true; kind.Name != now {
				p.change(t)
			}
		}
		return done
	})
}

// gamesCard chooses whose games the second bot learns from, and says what follows.
func (p *pair) gamesCard(c *ui.Context, inside *ui.Rect) {
	t, lit := p.trial(), 0
	line := "Each bot plays its own games, so they soon see different things."
	if t.SameGames {
		lit, line = 1, "Both learn from the first bot's moves, and from yours (arrow keys, tap or swipe). The second cannot try its own ideas, so a wrong one may last."
		if second := p.ws.Pair().Runs[1].Kind; second.OnPolicy {
			line += " " + followerNote(second)
		}
	}
	if pressed := c.Choose(inside.CutTop(panels.Slim(c)), "Games", lit, "Own games", "Same games"); pressed >= 0 && pressed != lit {
		t.SameGames = pressed == 1
		p.change(t)
	}
	if t.SameGames && !p.ws.Fogged() {
		p.you.stopButtons(c, inside, p.ws.PairSight(0).Scene)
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

// settingsCard has what the bots share.
func (p *pair) settingsCard(c *ui.Context, inside *ui.Rect) {
	t := p.trial()
	row := inside.CutTop(panels.Slim(c))
	if c.Press(row.CutRight(104), ui.Button{Name: "Seed", Label: fmt.Sprint("Seed ", t.seed)}) {
		p.shell.Ask("Seed", fmt.Sprint(t.seed), p.setSeed)
	}
	both := "BOTH BOTS"
	if t.Setting != "" {
		both += ": " + p.ws.Shared().Kind.Title
	}
	c.Label(row, both, ui.Heading())

	var dials []panels.Dial
	for _, run := range p.ws.Pair().Runs {
		for _, dial := range panels.SettingDials(run.Kind, t.plan.Settings, t.plan.Settings.Epsilon) {
			// A compared α or ε holds still, so its schedule's dials go with it.
			compared := dial.Name == t.Setting || strings.HasPrefix(dial.Name, t.Setting+"_")
			if !compared && !slices.ContainsFunc(dials, func(d panels.Dial) bool { return d.Name == dial.Name }) {
				dials = append(dials, dial)
			}
		}
	}
	if name, value, _ := panels.Dials(c, inside, dials); name != "" {
		t.state(name, value)
		p.change(t)
	}
}

func (p *pair) setSeed(text string) (err error) {
	t := p.trial()
	if t.seed, err = parseSeed(text); err == nil {
		p.change(t)
	}
	return err
}
