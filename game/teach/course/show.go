package course

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
)

const (
	// trainingSeconds is about how long bots practise in view.
	trainingSeconds = 3
	// A performance makes a move every stride seconds, until after so many it quickens.
	stride, unhurriedMoves = 0.28, 16
	// stuckMoves is enough to see that a crowd is getting nowhere.
	stuckMoves = 6
	// lingerSeconds lets the last move be seen before the result is told.
	lingerSeconds = 0.6
)

// show is one try at a step's task, as it is watched.
type show struct {
	// Bots are those that practise: the Run, or a crowd.
	Bots []*training.Run
	// Parade is their game in view, or a friend's by the notes, once that has begun.
	Parade *training.Parade
	// Beats counts the moves that have been performed.
	Beats int
	// Route is the way that the solver takes, where it is the judge.
	Route []int
	// Missed is whether the try fell short of a goal or a sum.
	Missed bool

	clock float64
	// overAt is the clock at the last move, or 0 before it.
	overAt float64
	hurry  bool
	// practised is the table as the game in view began, changing whether that game moved
	// it, and effect what a built rule has done, in words.
	practised *learner.Table
	changing  bool
	effect    string
}

// Crowded reports whether the step is about many bots, which are then the ones on show.
func (p *Play) Crowded() bool {
	return p.Step().mayShowCrowd() && slices.ContainsFunc(p.facts, func(name string) bool {
		f, _ := factNamed(name)
		return f.crowd
	})
}

// mayShowCrowd holds for a step that begins new bots, and has no task for one alone.
func (s Step) mayShowCrowd() bool {
	return (s.newBot() || len(s.Dials) > 0) && s.Until == "" && s.Sum == "" && s.Walk == ""
}

// Friend reports whether the step sends somebody along the player's notes.
func (p *Play) Friend() bool {
	return !p.Step().Notes && p.OnNotes() && slices.Contains(p.facts, "notes_win")
}

// Watching reports whether bots are practising or performing.
func (p *Play) Watching() bool { return p.at(Training) || p.at(Performing) }

// Practice returns the games that each bot practises for. Facts about how they usually
// do take at least one.
func (p *Play) Practice() int {
	if slices.ContainsFunc(p.facts, func(name string) bool { return strings.HasPrefix(name, "usual_") }) {
		return max(1, p.Step().Train)
	}
	return p.Step().Train
}

// raiseCurtain begins whatever the step has to be watched, and reports whether it has any.
func (p *Play) raiseCurtain() bool {
	switch step := p.Step(); {
	case step.Train > 0 || p.Crowded():
		p.newBot()
		p.Phase = Training
	case p.Friend():
		p.Phase, p.Parade = Performing, training.NewParade([]*training.Run{p.Run.Obeying(p.Notes)}, (*training.Run).Step)
	case step.Walk != "":
		p.Phase = Performing
	default:
		return false
	}
	return true
}

// watch keeps the show in step with the clock, as far as there is time.
func (p *Play) watch(seconds float64, deadline time.Time) {
	p.clock += seconds
	for first := true; p.due() && (first || time.Now().Before(deadline)); first = false {
		p.proceed()
	}
	if p.overAt > 0 && (p.hurry || p.clock > p.overAt+lingerSeconds) {
		p.start(p.conclude)
	}
}

func (p *Play) due() bool {
	switch games := p.Practice(); {
	case p.overAt > 0 || p.hurry:
		return p.overAt == 0
	case p.Phase == Training:
		return training.Practised(p.Bots, games) <= float64(games)*p.clock/trainingSeconds
	default:
		return float64(p.Beats) < beatsBy(p.clock)
	}
}

// beatsBy returns the moves that a performance has made after some seconds. Past the
// unhurried ones they triple every second, so that even a long game ends soon.
func beatsBy(seconds float64) float64 {
	if late := seconds - stride*unhurriedMoves; late > 0 {
		return unhurriedMoves * math.Pow(3, late)
	}
	return seconds / stride
}

// Stride returns the seconds in which to act out the latest move.
func (p *Play) Stride() float64 { return min(stride, 0.9/(beatsBy(p.clock+0.1)-beatsBy(p.clock))/10) }

// proceed takes the show a little further.
func (p *Play) proceed() {
	step, over := p.Step(), false
	switch {
	case p.Phase == Training:
		if training.Practise(p.Bots, 1+p.Practice()/30, p.Practice()) {
			p.lineUp()
		}
		return
	case p.Parade != nil:
		over = p.Parade.Step()
		p.hurry = p.hurry || !over && p.Beats >= stuckMoves && p.stuckForGood()
	default:
		p.Run.PlayHuman(p.Run.World.ActionOfLetter(step.Walk[p.Beats]))
		p.count()
		over = p.Beats+1 == len(step.Walk)
	}
	if p.Beats++; over {
		p.overAt, p.changing = max(p.clock, stride), p.practised != nil && differ(p.practised, p.Run.Mind.Q)
	}
}

// stuckForGood holds once a crowd stands still on firm ground, where best moves that got
// nobody anywhere never will.
func (p *Play) stuckForGood() bool {
	return p.Crowded() && p.ByBest() && !p.Run.Level.Slippery() && p.Parade.Stuck()
}

// ByBest reports whether the game in view is by the bots' best moves. One that only ever
// moves at random has none to show.
func (p *Play) ByBest() bool {
	return !p.Step().Explore && p.Step().Build == "" && p.Run.Mind.Epsilon < 1
}

// lineUp follows the practice.
func (p *Play) lineUp() {
	cast := slices.Clone(p.Bots)
	for i, bot := range cast {
		if p.ByBest() {
			cast[i] = bot.Obeying(bot.Mind.Q)
		}
	}
	p.Phase, p.clock, p.Parade, p.practised = Performing, 0, training.NewParade(cast, (*training.Run).Step), p.Run.Mind.Q.Clone()
}

// Cast returns the bots that are to be drawn, if the step has any but the one that walks.
func (p *Play) Cast() []*training.Run {
	switch {
	case p.Parade != nil:
		return p.Parade.Bots
	case p.Crowded() || p.Step().Train > 0:
		return p.Bots
	default:
		return nil
	}
}

// Scatter returns each bot's value of the start's best move, and the true one, in a step
// that judges them by it.
func (p *Play) Scatter() (values []float64, truth float64) {
	if p.truth == nil || !p.Crowded() || !p.truth.World.Equal(p.Run.World.Rules) {
		return nil, 0
	}
	start := p.Run.World.Starts()[0]
	for _, bot := range p.Bots {
		values = append(values, bot.Mind.Q.At(start, p.truth.Policy[start]))
	}
	return values, p.truth.Q.Max(start)
}
