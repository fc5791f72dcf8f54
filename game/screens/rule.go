package screens

import (
	"cmp"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

// ShowRule lets the player write a rule, and run it alone or against Q-learning.
func ShowRule(ws *workspace.Workspace, shell Shell) {
	showRule(&base{ws: ws, shell: shell}, cmp.Or(ws.Shown().Mind.Settings.Rule, learner.QTerm))
}

func showRule(b *base, term string) {
	builder := &panels.RuleBuilder{Inputs: []learner.Input{learner.InReward, learner.InBest, learner.InOld, learner.InWorst, learner.InMean, learner.InChosen}}
	b.shell.Dialog("Your own rule", 820, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, "After each move, the bot adds α times this sum to that move's note. The buttons add a piece, or change the one that is lit.", ui.Body())
		term = cmp.Or(builder.Layout(c, area, term), term)
		c.Paragraph(area, "Worst and mean next are of the next cell's notes, and its next is the note of the move that it will really make there.", ui.Note())
		c.Paragraph(area, "To type a rule, use + - * /, brackets, max, min, sqrt and these names: r, gamma, old, best, worst, mean, chosen (its next), same (the next cell's note for the same move), n (this move's tries) and done (1 at a game's end). Q-learning is "+learner.QTerm+".", ui.Note())
		switch c.Choose(area.CutTop(panels.FingerRow), "Rule", -1, "Type it", "Run it", "Against Q-learning") {
		case 0:
			b.shell.Later(func() { askRule(b, term) })
		case 1:
			b.replaceRun("A new run, with your rule.", func() *training.Run {
				b.ws.HandBack()
				b.ws.WatchTheBot()
				defer b.ws.Playback.SetRunning(true)
				return b.ws.SetRule(term)
			})
		case 2:
			b.try(func() error { return b.ws.OpenRulePair(term) })
		default:
			return false
		}
		return true
	})
}

// askRule takes a typed term, and goes back to the pieces.
func askRule(b *base, term string) {
	b.shell.Ask("What should α multiply?", term, func(typed string) error {
		_, err := learner.ParseTerm(typed)
		if err == nil {
			b.shell.Later(func() { showRule(b, words.OneLine(typed)) })
		}
		return err
	})
}
