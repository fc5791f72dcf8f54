package course

import (
	"maps"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file takes a player through a lesson, step by step. A "step" is always one of the
// lesson; a bot or a player makes "moves". A "fact" is a named number that the lesson
// measures, such as wins, for use in its texts and conditions. A "crowd" is many bots on the
// board at once, which differ only in their random seeds.

// Phase is how far a step of a lesson has come.
type Phase int

// The phases, in order. A step leaves out those that it has no use for.
const (
	// Asking waits for the player's prediction.
	Asking Phase = iota
	// Acting waits for the player to do the task, or to start it.
	Acting
	// Watching has the session's Playback under way.
	Watching
	// Concluded has the result on display, and waits for the player to go on.
	Concluded
)

// Session is one player going through a lesson. Read its fields, and change them only
// through its methods. The window calls [Session.Advance] in every frame.
type Session struct {
	Lesson *Lesson
	// StepIndex is the present step, from 0.
	StepIndex int
	Phase     Phase
	// Err is why the step's facts could not be worked out, or nil.
	Err error
	// SolverStoodIn is whether the solver made the moves of an earlier step, because
	// the lesson was opened partway with no record of the player's own.
	SolverStoodIn bool

	// Run is the bot with its level, or the first bot of a crowd. The four fields that
	// follow it begin afresh with each new bot.
	Run *training.Run
	// Notes is a table of values that the player writes by hand.
	Notes *learner.Table
	// Moves are those that the player has made, or that the bot has made along a step's
	// scripted Walk.
	Moves []training.PlayedMove
	// Returns has the return of each episode that those moves finished.
	Returns []float64
	// Return is that of the episode in progress, so far.
	Return float64

	stepState

	// setup is what the next new bot is made from.
	setup setup
	// facts holds the numbers that have been measured in this step.
	facts factValues
	// record is what the player had done on entering this step. stepRecord has the rest.
	record Record
	// replaying is whether the session has yet to catch up with that record.
	replaying bool
	// work is slow work that is being spread over frames, or nil.
	work *job.Job[struct{}]
}

// stepState is the part of a Session that begins afresh with each step.
type stepState struct {
	attempt

	// opened is whether the facts for the opening words have been measured.
	opened bool
	// factsAtOpening is a copy of the facts from that moment.
	factsAtOpening factValues
	// factsAtClose names the facts to measure once the task is done.
	factsAtClose []string
	// stepRecord is what the player has done in this step.
	stepRecord StepRecord
	// counts are of the Moves that were made in this step.
	counts moveCounts
	// truth has the true values in a step that compares values with them, and is otherwise nil.
	truth *coach.TrueValues
}

type moveCounts struct {
	moves    int
	episodes int
	wins     int
	slips    int
	// score is in the world's own count.
	score float64
}

// Step returns the present step.
func (s *Session) Step() *Step { return &s.Lesson.Steps[s.StepIndex] }

// Busy reports whether slow work is under way. The player's commands are ignored meanwhile.
func (s *Session) Busy() bool { return s.work != nil }

// Opened reports whether the numbers in the step's opening words are known yet.
func (s *Session) Opened() bool { return s.opened }

// idleIn reports whether the session is in a phase, and not Busy.
func (s *Session) idleIn(phase Phase) bool { return !s.Busy() && s.Phase == phase }

// Ended reports whether the last step is concluded.
func (s *Session) Ended() bool {
	return s.idleIn(Concluded) && s.StepIndex == len(s.Lesson.Steps)-1
}

// Stop abandons any work in progress.
func (s *Session) Stop() { s.work.Cancel() }

// startWork makes the session Busy until Advance has taken the work to its end. The work
// must often call the pause function that it is given, which suspends it between frames.
func (s *Session) startWork(work func(exact.Pause) error) {
	s.work = job.New(func(pause exact.Pause) (struct{}, error) {
		return struct{}{}, work(pause)
	})
}

// Advance lets some seconds pass, computing until the deadline at most. It reports
// whether anything may have changed.
func (s *Session) Advance(seconds float64, deadline time.Time) bool {
	if s.Busy() {
		finished := s.work.Advance(deadline)
		if finished {
			s.Err = s.work.Err
			s.work = nil
		}
		return true
	}
	if !s.Watching() {
		return false
	}
	s.Playback.Advance(seconds, deadline)
	if s.Playback.Phase == practice.Over {
		s.startWork(s.concludePlayback)
	}
	return true
}

func (s *Session) enterNextStep() {
	// The next step may ask for this one's facts, by names such as before_wins.
	carriedOver := factValues{}
	for _, name := range s.Lesson.factsForNextStep(s.StepIndex) {
		carriedOver[beforePrefix+name] = s.facts[name]
	}
	s.enterStep(s.StepIndex+1, carriedOver)
}

// enterStep does the quick part of beginning a step. openStep does the slow part.
func (s *Session) enterStep(index int, carriedOver factValues) {
	previous := s.attempt
	step := s.Lesson.Steps[index]

	s.StepIndex = index
	s.facts = carriedOver
	s.stepState = stepState{
		factsAtClose: slices.Concat(step.closingFacts(), s.Lesson.factsForNextStep(index)),
	}
	s.setup, _ = s.setup.forStep(s.Lesson, step) // Read has reported any error

	if step.beginsNewBot() || s.ShowsCrowd() {
		s.replaceBots()
	} else {
		s.keepBot(previous)
	}

	s.Phase = Acting
	if step.asksPrediction() {
		s.Phase = Asking
	}
}

// keepBot goes on with the bot of the step before, given the last try at that step.
func (s *Session) keepBot(previous attempt) {
	s.Playback = s.newPlayback([]*training.Run{s.Run})
	if s.Step().Build != "" {
		// The player goes on building the same rule, so what it did still stands.
		s.ruleEffect = previous.ruleEffect
		s.tableChanged = previous.tableChanged
	}
}

// openStep measures what is needed before the step's task.
func (s *Session) openStep(pause exact.Pause) error {
	err := s.measureOpening(pause)
	s.opened = true
	s.factsAtOpening = maps.Clone(s.facts)
	hasBuiltRule := s.ruleEffect != "" // only an update rule that the player built has one
	if err != nil || !hasBuiltRule {
		return err
	}
	// The rule that was built in the previous step may meet this one's goal already.
	// If it does not, that is no miss, as the player has yet to try.
	err = s.concludeStep(pause)
	s.Missed = false
	return err
}

func (s *Session) measureOpening(pause exact.Pause) error {
	step := s.Step()
	if err := s.newMeasurer(pause).measure(step.openingFacts()); err != nil {
		return err
	}
	// Q* is needed to judge the player's notes, and to measure a crowd's error.
	comparesWithTruth := step.Notes || slices.Contains(step.closingFacts(), "usual_error")
	if !comparesWithTruth {
		return nil
	}
	truth, err := trueValues(s.Run, pause)
	if err != nil {
		return err
	}
	s.truth = truth
	return nil
}

// concludeStep measures what the task led to. If that misses the step's goal, the player
// may try again.
func (s *Session) concludeStep(pause exact.Pause) error {
	m := s.newMeasurer(pause)
	measureErr := m.measure(s.factsAtClose)
	explainErr := s.explainOutcome(m)

	goal := s.Step().Goal
	goalMet := measureErr == nil && s.facts.satisfy(goal)
	s.Missed = goal != "" && !goalMet
	s.Phase = Concluded
	if s.Missed && !s.AnswerShown() {
		s.Phase = Acting
	}
	if measureErr != nil {
		return measureErr
	}
	return explainErr
}

// explainOutcome prepares what shows the player why a try went as it did. For an update rule
// that they built, that is a sentence on its effect. If they set dials (numbers such as γ) and
// had no bots to watch, it is the route of the optimal policy.
func (s *Session) explainOutcome(m *measurer) error {
	step := s.Step()
	if step.Build != "" {
		effect, err := m.describeRule()
		s.ruleEffect = effect
		return err
	}
	if len(step.Dials) > 0 && s.Playback.Watched == nil && s.Run.Level.HasMap() {
		s.Route = nil
		optimal, err := m.optimalPlay()
		if err != nil {
			return err
		}
		s.Route = optimal.route.cells
	}
	return nil
}

// replaceBots begins a new bot or a new crowd from the setup, and forgets all that
// belonged to the old.
func (s *Session) replaceBots() {
	bots, err := s.newBots()
	s.Err = err
	if err != nil {
		return
	}
	s.Run = bots[0]
	s.Notes = blankNotes(s.Run.World)
	s.Moves = nil
	s.Returns = nil
	s.Return = 0
	s.attempt = attempt{Playback: s.newPlayback(bots)}
}

func (s *Session) newBots() ([]*training.Run, error) {
	if s.ShowsCrowd() {
		return s.setup.newCrowd()
	}
	bot, err := s.setup.newBot(s.record.Seed)
	return []*training.Run{bot}, err
}

// Help returns the most help that the player has taken in any step.
func (s *Session) Help() practice.Help {
	record := s.recordNow()
	help := record.InHand.help()
	for _, step := range record.Steps {
		help = max(help, step.help())
	}
	return help
}

// Stars rates a lesson that has Ended. A chapter earns one star for being finished. A puzzle
// earns them all, whatever hints it took, once the player and not Show me has solved it.
func (s *Session) Stars() int {
	switch {
	case !s.Lesson.Puzzle:
		return 1
	case s.AnswerShown():
		return 0
	default:
		return coach.MaxStars
	}
}
