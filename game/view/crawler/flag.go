package crawler

import (
	"maps"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/world"
)

// mostStepsToSolve is the longest game whose best can be worked out within a frame.
const mostStepsToSolve = 5000

// flag stands at the furthest that any play can get within the step limit.
type flag struct {
	distance float64
	known    bool
	// options and steps are the form of the game that it was last looked for in.
	options world.Options
	steps   int
}

// find works out where the flag stands, unless it has for these rules. It gives the crawler both
// its senses, since what is possible does not depend on what a bot knows.
func (f *flag) find(rules world.Rules) {
	if f.steps == rules.MaxSteps && maps.Equal(f.options, rules.Options) {
		return
	}
	*f = flag{options: maps.Clone(rules.Options), steps: rules.MaxSteps}
	rules.Senses = crawler.NewRules().Senses
	w := world.New(rules)
	if w.StepLimit() > mostStepsToSolve {
		return
	}
	perfect, err := exact.Perfect(w, w.StepLimit(), nil)
	f.distance = perfect.Return
	f.known = err == nil
}

// drawFlag paints a flag of some height on a point.
func drawFlag(pen view.Pen, foot ui.Point, height float64) {
	top := foot.Plus(0, -height)
	pen.Polygon(ui.Gold, top, top.Plus(height*0.42, height*0.14), top.Plus(0, height*0.28))
	pen.Stroke(foot, top, ui.Clamp(height/40, 1.5, 5), ui.White)
}
