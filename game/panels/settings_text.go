package panels

import (
	"cmp"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Reasons lists a plan's settings, each with what it does and why it is so.
func Reasons(c *ui.Context, area *ui.Rect, w *world.World, recipe levels.Recipe, plan training.Plan) {
	defaultAgent, why := training.DefaultAgent(w)
	if plan.Agent == defaultAgent && why != "" {
		c.Paragraph(area, say.Known(why), ui.Body())
	}
	for _, setting := range training.ExplainSettings(w, recipe, plan) {
		Heading(c, area, say.Text("%s: %s", say.Known(setting.Title), words.Setting(setting.Value)), "")
		c.Paragraph(area, say.Known(setting.Help), ui.Body().Sized(14))
		if setting.Why != "" {
			c.Paragraph(area, say.Text("The default: %s", say.Known(setting.Why)), ui.Note().In(ui.Gold))
		}
		area.CutTop(0) // one more gap
	}
}

// longRule is the length from which a rule is too long to name a bot by.
const longRule = 30

// BotName tells one run from another in a few words.
func BotName(kind learner.Kind, s learner.Settings) string {
	title := say.Known(kind.Title)
	rule := cmp.Or(s.Rule, learner.QTerm)
	if kind.HasRule && len(rule) < longRule {
		title = rule
	}
	parts := []string{title}
	for _, parameter := range kind.Parameters() {
		symbol := say.Known(parameter.Symbol)
		value := parameter.Of(s)
		// A name such as alpha_hold or epsilon_min is a detail of another parameter's schedule.
		isDetail := strings.Contains(parameter.Name, "_")
		goesWithoutSaying := parameter.Name == "initial" && value == 0
		switch {
		case decays(parameter.Name, s):
			parts = append(parts, say.Text("%s from %s", symbol, words.Number(value)))
		case !isDetail && !goesWithoutSaying:
			parts = append(parts, say.Text("%s %s", symbol, words.Number(value)))
		}
	}
	return strings.Join(parts, ", ")
}

// decays reports whether a parameter falls as the bot learns.
func decays(parameter string, s learner.Settings) bool {
	switch parameter {
	case "alpha":
		return s.AlphaHold > 0
	case "epsilon":
		return s.EpsilonMin < s.Epsilon && s.EpsilonDecay > 0
	default:
		return false
	}
}
