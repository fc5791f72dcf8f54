package course

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// Phase is how far a step has come.
type Phase int

// The phases. A step with no choices is not Asking, and one with no task not Acting.
const (
	Asking Phase = iota
	Acting
	Training
	Told
)

// trainingSeconds is about how long a bot trains in view.
const trainingSeconds = 2.5

// Play is somebody going through a lesson. Its fields are for reading only.
type Play struct {
	Lesson *Lesson
	Index  int
	Phase  Phase
	Run    *training.Run
	// Notes is the table that the player writes by hand.
	Notes *learner.Table
	// Route is the way that the step ended on, or nil.
	Route []int
	// Picked is the choice that was made, or -1.
	Picked int
	// Missed is whether the latest try at a goal or a sum fell short.
	Missed bool
	// Hinted and Shown are whether the step's hint, or its answer, was asked for.
	Hinted, Shown bool
	// BotsTried counts the seeds that have been run, while many are.
	BotsTried int
	// Err is why the step's facts could not be worked out.
	Err error

	setup  setup
	seed   uint64
	opened bool
	sheet  sheet
	tally  struct{ moves, games, wins int }
	scores []float64 // of the player's games on this level
	score  float64   // so far in this one
	clock  float64
	work   *job.Job[struct{}]
}

// Begin starts a checked lesson at a step. Those before it are played out first.
func Begin(lesson *Lesson, index int, seed uint64) *Play {
	p := &Play{Lesson: lesson, seed: seed}
	p.enter(0)
	p.start(func(pause exact.Pause) error {
		for p.Index < min(index, len(lesson.Steps)-1) {
			if err := p.playOut(pause); err != nil {
				return err
			}
			if _, err := p.measure(p.handOn(), pause); err != nil {
				return err
			}
			p.enter(p.Index + 1)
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
			p.Err, p.work, p.BotsTried = p.work.Err, nil, 0
		}
	case p.Phase == Training:
		p.clock += seconds
		games := p.Step().Train
		due := p.Run.Reached(min(games, int(float64(games)*p.clock/trainingSeconds)))
		if p.Run.Finish(due, func() bool { return time.Now().Before(deadline) }) && p.Run.Games() >= games {
			p.start(p.conclude)
		}
	default:
		return false
	}
	return true
}

func (p *Play) enter(index int) {
	earlier := sheet{}
	for _, name := range p.handOn() {
		earlier[before+name] = p.sheet[name]
	}
	p.Index, p.sheet, p.Phase, p.Picked = index, earlier, Asking, -1
	p.Route, p.Missed, p.Hinted, p.Shown, p.opened = nil, false, false, false, false
	p.tally.moves, p.tally.games, p.tally.wins = 0, 0, 0
	step := p.Step()
	p.setup, _ = p.setup.enter(p.Lesson, *step) // which Read has checked
	if step.newBot() {
		p.newBot()
	}
	if len(step.Choices) == 0 {
		p.Phase = Acting
	}
}

func (p *Play) newBot() {
	run, err := p.setup.begin(p.seed)
	if p.Err = err; err == nil {
		p.Run, p.Notes, p.scores, p.score = run, learner.NewTable(run.Mind.Q.States(), run.Mind.Q.Actions(), 0), nil, 0
	}
}

func (p *Play) open(pause exact.Pause) error {
	_, err := p.measure(p.Step().openingFacts(), pause)
	p.opened = true
	return err
}

// Pick makes a prediction.
func (p *Play) Pick(choice int) {
	if !p.at(Asking) {
		return
	}
	p.Picked, p.Phase = choice, Acting
	if p.Step().Until == "" {
		p.Try()
	}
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
	p.tally.moves, p.score = p.tally.moves+1, p.score+step.Reward
	if step.Over() {
		p.tally.games, p.scores, p.score = p.tally.games+1, append(p.scores, p.score), 0
	}
	if step.Won {
		p.tally.wins++
	}
}

// Write puts a note on the player's last move.
func (p *Play) Write(note float64) {
	if last := p.Run.Last(); p.Moving() && p.Step().Notes && last.By == training.Human {
		p.Notes.Set(last.State, last.Action, note)
		p.concludeIfDone()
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

// DialText writes that number.
func (p *Play) DialText(name string) string {
	f, _ := factNamed(name)
	return f.write(p.Dial(name))
}

// Turn sets a dial, which begins a new bot. It reports whether the level can be so.
func (p *Play) Turn(name string, value float64) bool {
	turned := p.setup.with(map[string]float64{name: value})
	if _, _, err := turned.plan(); err != nil || !p.at(Acting) {
		return false
	}
	p.setup, p.Missed, p.Route = turned, false, nil
	p.newBot()
	return true
}

// Try does the step's task, if that is not the player's own to do.
func (p *Play) Try() {
	switch step := p.Step(); {
	case !p.at(Acting) || step.Until != "" || step.Sum != "":
	case step.Train > 0:
		p.newBot()
		p.Phase, p.clock, p.Missed, p.Route = Training, 0, false, nil
	default:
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
	m, err := p.measure(slices.Concat(step.closingFacts(), p.handOn()), pause)
	switch {
	case step.Train > 0 && p.Run.Mind.Epsilon == 1: // it never follows its table, so has no way
	case step.Train > 0:
		p.Route = wayOf(p.Run.World, p.Run.Mind.Q.Greedy()).cells
	case len(step.Dials) > 0:
		p.Route = m.solved().cells
	case slices.Contains(step.closingFacts(), "notes_win"):
		p.Route = wayOf(p.Run.World, p.Notes.Greedy()).cells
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
	switch {
	case p.Busy() || p.Ended():
	case p.Phase == Training:
		p.clock = trainingSeconds
	case p.Phase == Told:
		p.enter(p.Index + 1)
		p.start(p.open)
	default:
		p.Shown = true
		p.start(func(pause exact.Pause) error { return cmp.Or(p.playOut(pause), p.conclude(pause)) })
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
