package course

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// Phase is how far a step has come.
type Phase int

// The phases. A step leaves out those that it has no use for.
const (
	Asking Phase = iota
	Acting
	// Training is practice in fast forward, and Performing moves at walking pace.
	Training
	Performing
	Told
)

// Play is somebody going through a lesson. Its fields are for reading only.
type Play struct {
	Lesson *Lesson
	Index  int
	Phase  Phase
	// Run is the bot, or the first of a crowd.
	Run *training.Run
	// Notes is the table that the player writes by hand.
	Notes *learner.Table
	// Scores are those of the games that have been walked with this bot, Score that of the
	// one in progress, and Trail their moves.
	Scores []float64
	Score  float64
	Trail  []training.PlayedMove
	// Helped is whether an earlier step was played for the player, for want of their Past.
	Helped bool
	// Err is why the step's facts could not be worked out.
	Err error
	turn

	setup setup
	past  Past
	// bound is the step that is being played up to, and given the past that it was given.
	bound int
	given Past
	sheet sheet
	work  *job.Job[struct{}]
}

// turn is what begins afresh with each step.
type turn struct {
	show
	// Picked is the choice that was made, or -1. Guessed is the number that was.
	Picked  int
	Guessed *float64
	// Hinted and Shown are whether the step's hint, or its answer, was asked for.
	Hinted, Shown bool

	// facts are those that the step ends by measuring.
	facts  []string
	opened bool
	deed   Deed
	tally  struct{ moves, games, wins, slips int }
	// truth is known in a step that judges notes.
	truth *coach.TrueValues
}

// Begin starts a checked lesson at a step. Those before it are played again first, as
// far as a Past has them, and otherwise by the solver.
func Begin(lesson *Lesson, index int, past Past) *Play {
	p := &Play{Lesson: lesson, past: Past{Seed: past.Seed}, bound: min(index, len(lesson.Steps)-1), given: past}
	p.enter(0)
	p.start(func(pause exact.Pause) error {
		for p.Index < p.bound {
			if err := p.replay(past, pause); err != nil {
				return err
			}
			p.goOn()
		}
		return p.open(pause)
	})
	return p
}

// Step returns the step in hand.
func (p *Play) Step() *Step { return &p.Lesson.Steps[p.Index] }

// Busy reports whether facts are being worked out. No command is taken meanwhile.
func (p *Play) Busy() bool { return p.work != nil }

// Opened reports whether the step's opening words have their numbers.
func (p *Play) Opened() bool { return p.opened }

func (p *Play) at(phase Phase) bool { return !p.Busy() && p.Phase == phase }

// Ended reports whether the last step is done.
func (p *Play) Ended() bool { return p.at(Told) && p.Index == len(p.Lesson.Steps)-1 }

// Stop abandons any work in progress.
func (p *Play) Stop() { p.work.Cancel() }

func (p *Play) start(work func(exact.Pause) error) {
	p.work = job.New(func(pause exact.Pause) (struct{}, error) { return struct{}{}, work(pause) })
}

// Advance lets time pass, and reports whether anything may have changed.
func (p *Play) Advance(seconds float64, deadline time.Time) (changed bool) {
	switch {
	case p.Busy():
		if p.work.Advance(deadline) {
			p.Err, p.work = p.work.Err, nil
		}
	case p.Watching():
		p.watch(seconds, deadline)
	default:
		return false
	}
	return true
}

func (p *Play) goOn() {
	p.past.Deeds = append(p.past.Deeds, p.deed)
	p.enter(p.Index + 1)
}

func (p *Play) enter(index int) {
	earlier := sheet{}
	for _, name := range p.handOn() {
		earlier[before+name] = p.sheet[name]
	}
	was := p.show
	p.Index, p.sheet, p.turn = index, earlier, turn{Picked: -1}
	step := p.Step()
	p.facts = slices.Concat(step.closingFacts(), p.handOn())
	p.setup, _ = p.setup.enter(p.Lesson, *step) // which Read has checked
	if step.newBot() || p.Crowded() {
		p.newBot()
	} else if step.Build != "" {
		p.effect, p.changing = was.effect, was.changing
	}
	if p.Phase = Acting; step.Asks() {
		p.Phase = Asking
	}
}

// newBot begins a bot, or a crowd.
func (p *Play) newBot() {
	bots, err := p.setup.begin(p.past.Seed, p.Crowded())
	if p.Err = err; err == nil {
		q := bots[0].Mind.Q
		p.Run, p.Notes, p.show = bots[0], learner.NewTable(q.States(), q.Actions(), 0), show{Bots: bots}
		p.Scores, p.Score, p.Trail = nil, 0, nil
	}
}

func (p *Play) open(pause exact.Pause) error {
	step := p.Step()
	m, err := p.measure(step.openingFacts(), pause)
	if step.Notes || slices.Contains(step.closingFacts(), "usual_error") {
		p.truth = m.truth(p.Run)
	}
	if p.opened = true; p.effect != "" { // the rule so far may do already
		defer func() { p.Missed = false }()
		return cmp.Or(err, p.conclude(pause))
	}
	return cmp.Or(err, m.err)
}

// Pick makes a prediction among choices.
func (p *Play) Pick(choice int) { p.predict(func() { p.Picked = choice }) }

// Guess makes one on a scale.
func (p *Play) Guess(number float64) { p.predict(func() { p.Guessed = &number }) }

func (p *Play) predict(record func()) {
	if p.at(Asking) {
		record()
		p.Phase = Acting
		p.Try()
	}
}

// Begun reports whether the player has done anything in this step.
func (p *Play) Begun() bool {
	return p.Picked >= 0 || p.Guessed != nil || p.Shown || p.deed.Moves != "" || p.deed.Rule != "" || p.Phase == Told && p.Step().Build == ""
}

// Summing reports whether the player is to type a number.
func (p *Play) Summing() bool { return p.at(Acting) && p.Step().Sum != "" }

// Moving reports whether the player is to make moves.
func (p *Play) Moving() bool { return p.at(Acting) && p.Step().Until != "" }

// Moved follows each move that the player makes in Run.
func (p *Play) Moved() {
	p.count()
	p.concludeIfDone()
}

func (p *Play) count() {
	step := p.Run.Last()
	p.tally.moves, p.Score, p.Trail = p.tally.moves+1, p.Score+step.Reward, append(p.Trail, step)
	p.deed.Moves += string(rune('0' + step.Action))
	if step.Over() {
		p.tally.games, p.Scores, p.Score = p.tally.games+1, append(p.Scores, p.Score), 0
	}
	if step.Won {
		p.tally.wins++
	}
	if step.Slipped() {
		p.tally.slips++
	}
}

func (p *Play) done() bool {
	_, err := p.measure(factsOf(p.Step().Until), nil)
	return err == nil && p.sheet.holds(p.Step().Until)
}

func (p *Play) concludeIfDone() {
	if p.Moving() && p.done() {
		p.start(p.conclude)
	}
}

// Dial returns where one of the step's dials stands. A coin that is not placed is at -1.
func (p *Play) Dial(name string) float64 {
	if value, ok := p.setup.values[name]; ok {
		return value
	} else if f, ok := factNamed(name); ok {
		return f.of(&measure{Play: p})
	}
	return -1
}

// Turn sets a dial, which begins a new bot. It reports whether the level can be so.
func (p *Play) Turn(name string, value float64) bool {
	return p.mayChange() && p.choose(Deed{Set: with(p.deed.Set, map[string]float64{name: value})})
}

// Rule returns the term that has been built so far, or "".
func (p *Play) Rule() string { return p.setup.rule }

// Build changes it, and has a new bot run it.
func (p *Play) Build(term string) {
	if p.mayChange() && p.choose(Deed{Rule: term}) {
		p.Try()
	}
}

// mayChange holds also while a try is being watched, which a change then stops.
func (p *Play) mayChange() bool { return p.at(Acting) || p.Watching() && !p.Shown }

// choose makes a deed's settings those of a new bot, if the level can be so.
func (p *Play) choose(d Deed) bool {
	chosen := p.setup.with(d.Set)
	chosen.rule = cmp.Or(d.Rule, chosen.rule)
	if _, _, err := chosen.plan(); err != nil {
		return false
	}
	p.setup, p.deed, p.Phase = chosen, d, Acting
	p.newBot()
	return true
}

// Try does the step's task, if that is not the player's own to do.
func (p *Play) Try() {
	if step := p.Step(); p.at(Acting) && step.Until == "" && step.Sum == "" && !p.raiseCurtain() {
		p.start(p.conclude)
	}
}

// Answer gives the step's sum, which is right to within a hundredth.
func (p *Play) Answer(number float64) {
	if !p.Summing() {
		return
	}
	p.start(func(pause exact.Pause) error {
		err := p.conclude(pause)
		if p.Missed = math.Abs(number-p.sheet[p.Step().Sum]) > 0.01; p.Missed {
			p.Phase = Acting
		}
		return err
	})
}

// conclude measures what the task led to. A goal that is missed may be tried again.
func (p *Play) conclude(pause exact.Pause) error {
	step := p.Step()
	m, err := p.measure(p.facts, pause)
	switch {
	case step.Build != "":
		p.effect = m.describeRule()
	case p.Parade == nil && len(step.Dials) > 0:
		p.Route = m.solved().cells
	}
	p.Phase, p.Missed = Told, step.Goal != "" && (err != nil || !p.sheet.holds(step.Goal))
	if p.Missed && !p.Shown {
		p.Phase = Acting
	}
	return cmp.Or(err, m.err)
}

// Hint notes that the hint has been asked for.
func (p *Play) Hint() { p.Hinted = true }

// Next goes on to the next step. Before this one is done, it shows how instead.
func (p *Play) Next() {
	switch step := p.Step(); {
	case p.Busy() || p.Ended():
	case p.Watching():
		p.hurry = true
	case p.Phase == Told:
		p.goOn()
		p.start(p.open)
	case step.Until != "" || step.Sum != "":
		p.Shown = true
		p.start(func(pause exact.Pause) error { return cmp.Or(p.playOut(pause), p.conclude(pause)) })
	default:
		if p.Shown, p.Phase = true, Acting; step.Goal != "" {
			p.choose(step.answer())
		}
		p.Try()
	}
}

// Stars rates a lesson that has Ended: a puzzle by the help that it took.
func (p *Play) Stars() int {
	switch {
	case !p.Lesson.Puzzle:
		return 1
	case p.Shown:
		return 0
	case p.Hinted:
		return 2
	default:
		return 3
	}
}
