package stage

import (
	"cmp"
	"errors"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// ShowRule lets the player write a rule, and run it alone or against Q-learning. The rule is
// remembered from the first change to it. crowd is the bots that it is then tried on, in a pair.
func (s *Stage) ShowRule(crowd scene.Experiment) {
	builder := &panels.RuleBuilder{Inputs: []learner.Input{
		learner.InReward, learner.InBest, learner.InOld, learner.InWorst, learner.InMean, learner.InChosen,
	}}
	s.Dialog(say.Text("Your own rule"), 820, func(c *ui.Context, area *ui.Rect) (done bool) {
		c.Paragraph(area, say.Text("After each move, the bot adds α times this sum to that move's note. The buttons add a piece, or change the one that is lit."), ui.Body())
		if changed := builder.Layout(c, area, s.rule(crowd)); changed != "" {
			s.setRule(changed)
		}
		c.Paragraph(area, say.Text("Worst and mean next are of the next state's notes, and its next is the note of the move that it will really make there."), ui.Note())
		c.Paragraph(area, say.Text("To type a rule, use + - * /, brackets, max, min, sqrt and these names: r, gamma, old, best, worst, mean, chosen (its next), same (the next state's note for the same move), n (this move's tries) and done (1 at a game's end). Q-learning is %s.", learner.QTerm), ui.Note())

		term := s.rule(crowd)
		onShow := crowd.Settings.Rule
		if onShow != "" && onShow != term {
			button := ui.Button{Name: "Rule: Take the bot's", Label: say.Text("Take it")}
			if panels.DescribedButton(c, area, 96, button, say.Text("The bot on show has another rule: %s", onShow)) {
				s.setRule(onShow)
			}
		}
		buttons := c.Share(area.CutTop(panels.FingerRow), say.Text("Type it"), say.Text("Run it"), say.Text("Against Q-learning"))
		if c.Press(buttons[0], ui.Button{Name: "Rule: Type it", Label: say.Text("Type it")}) {
			s.askRule(term)
		}
		if c.Press(buttons[1], ui.Button{Name: "Rule: Run it", Label: say.Text("Run it")}) {
			s.runRule(term)
			done = true
		}
		if c.Press(buttons[2], ui.Button{Name: "Rule: Against Q-learning", Label: say.Text("Against Q-learning")}) {
			s.pairRule(term, crowd)
			done = true
		}
		return done
	})
}

// rule returns the player's own, or else the one on show, which may have come in a link.
func (s *Stage) rule(crowd scene.Experiment) string {
	return cmp.Or(s.Work.Settings().Rule, crowd.Settings.Rule, learner.QTerm)
}

func (s *Stage) setRule(term string) {
	s.Work.ChangeSettings(func(settings *store.Settings) { settings.Rule = term })
}

func (s *Stage) askRule(term string) {
	s.Ask(say.Text("What should α multiply?"), term, func(typed string) error {
		typed = withDecimalPoints(typed)
		_, err := learner.ParseTerm(typed)
		if fault, ok := errors.AsType[*learner.TermError](err); ok {
			return errors.New(say.Text("In the rule %s, %s.", fault.Marked, say.Known(fault.Cause)))
		}
		if err != nil {
			return err
		}
		s.setRule(words.OneLine(typed))
		return nil
	})
}

func (s *Stage) runRule(term string) {
	bot := &s.Work.Bot
	s.Show(scene.Scene{Mode: scene.Watch})
	s.ReplaceRun(say.Text("A new run, with your rule."), func() *training.Run {
		return bot.Restart(bot.PlanWithRule(term), s.Work.Run().Seed)
	})
}

func (s *Stage) pairRule(term string, crowd scene.Experiment) {
	crowd.Plan = s.Work.Bot.PlanWithRule(term)
	crowd.Pair = &training.Contrast{Agent: "q"}
	crowd.PlayedEpisodes = 0
	s.Show(crowd.Anew())
}
