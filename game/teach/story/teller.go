package story

import (
	"math"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/mdp"
)

// The pace, in seconds and moves. With five moments a story takes a little over half a minute.
const (
	// fewMoves are not worth hurrying through.
	fewMoves = 3
	// restSeconds is long enough to see how an episode begins or has ended.
	restSeconds = 0.8
	// holdSeconds lets a moment be seen. Its words stay up until the next.
	holdSeconds = 2.2
	// hurrySeconds is the time from one moment to the moves before the next.
	hurrySeconds = 2.0
	// leastSeconds is how long a story with few moments is drawn out to, before its final run.
	leastSeconds = 20.0
	// finalRunSeconds is the most that the final run takes.
	finalRunSeconds = 7.0
	// idleMoves in which no bot gets anywhere new are enough to show that they are stuck.
	idleMoves = 12
)

// Beat is what a Teller is doing.
type Beat int

// The beats.
const (
	// Walking takes the run's steps one at a time.
	Walking Beat = iota
	// Holding stands still on a moment.
	Holding
	// Hurrying takes them as fast as it must.
	Hurrying
	// Finale is one episode with no exploring and no learning.
	Finale
	// Over is the end.
	Over
)

// Cast is the bots whose story is told.
type Cast struct {
	// Bots take their steps together. The moments are those of the first.
	Bots []*training.Run
	// Train lets each take up to so many steps, and reports whether their training is over.
	Train func(steps int) (ended bool)
}

// Solo returns the cast of one bot, which trains to the end of its plan.
func Solo(run *training.Run) Cast {
	train := func(steps int) bool { return run.Mind.RanAway || run.Train(steps, run.Trained) }
	return Cast{Bots: []*training.Run{run}, Train: train}
}

// Teller paces a run by its Outline.
type Teller struct {
	*Outline
	Beat Beat
	// Move is the first bot's latest move to be shown, and MoveSeconds is how long it may take.
	// While it hurries, these are some of the moves that it has just made.
	Move        training.PlayedMove
	MoveSeconds float64
	// Late is the seconds by which that move was overdue, where each runs on into the next.
	Late float64
	// Final is the final run, once that has begun.
	Final *training.CrowdEpisodes
	// Seconds is how long it has been telling.
	Seconds float64

	cast  Cast
	tempo tempo
	// wait is the seconds until the next move, and ended is whether training is over.
	wait  float64
	ended bool
	// hurry is the stretch that is being hurried through.
	hurry stretch
	// glimpse is the moves that are yet to be shown of that.
	glimpse []training.PlayedMove
	// reenactment has the episodes that those are shown in, if the world is simulated.
	reenactment *training.Reenactment
	// unguided is the seconds that it has walked on, with no moment in sight.
	unguided float64
	// sequel judges a bot that has trained past its plan. It may be nil.
	sequel *Outline
	// finalLeft is how many moves of the final run are yet to be shown.
	finalLeft int
}

// stretch is some steps, and the seconds that they are to take.
type stretch struct {
	from, to        int
	seconds, passed float64
}

// Tell begins the story of some bots, or takes it up wherever they have got to. The origin is
// the first bot's.
func Tell(cast Cast, origin Origin) *Teller {
	return &Teller{Outline: NewOutline(origin), cast: cast, tempo: tempoOf(cast.Bots[0].World)}
}

// TakeUp goes on from wherever the bots now are, after something else has moved them.
func (t *Teller) TakeUp() {
	t.dropSequel()
	*t = Teller{Outline: t.Outline, cast: t.cast, tempo: t.tempo, Seconds: t.Seconds}
}

// Cancel gives up all work in progress.
func (t *Teller) Cancel() {
	t.dropSequel()
	t.Outline.Cancel()
}

func (t *Teller) dropSequel() {
	if t.sequel != nil {
		t.sequel.Cancel()
	}
}

// Behind reports whether the outline has yet to get as far as the bot, as when a story is taken up again.
func (t *Teller) Behind() bool { return !t.Done() && t.Reached < t.Lead().Steps() }

// Lead returns the bot whose moments are told.
func (t *Teller) Lead() *training.Run { return t.cast.Bots[0] }

// Told returns the moments that have happened.
func (t *Teller) Told() []Moment {
	told := 0
	for told < len(t.Moments) && t.Moments[told].Step <= t.Lead().Steps() {
		told++
	}
	return t.Moments[:told]
}

// Held returns the moment that it stands still on, if it does.
func (t *Teller) Held() (Moment, bool) {
	told := t.Told()
	if t.Beat != Holding || len(told) == 0 {
		return Moment{}, false
	}
	return told[len(told)-1], true
}

// State returns where the first bot is shown between moves.
func (t *Teller) State() int {
	switch {
	case t.Final != nil && t.Final.Episodes[0].Over():
		return t.Final.Episodes[0].Last.State // the state that ends a game has no values to show
	case t.Final != nil:
		return t.Final.Episodes[0].State
	case t.Beat == Hurrying && len(t.glimpse) > 0:
		return t.glimpse[0].State
	case t.Beat == Hurrying && t.Move.By != training.Nobody && !t.Move.Over():
		return t.Move.Next
	default:
		return t.Lead().Bot.State
	}
}

// Simulation returns the episode that the first bot is shown in, or nil if its world is not simulated.
func (t *Teller) Simulation() mdp.Simulation {
	switch {
	case t.Final != nil:
		return t.Final.Episodes[0].Simulation
	case t.Beat == Hurrying && t.Move.Simulation != nil:
		return t.Move.Simulation
	default:
		return t.Lead().Bot.Simulation
	}
}

// HasLeft reports whether a move that was shown is of a simulated episode that the story has gone on
// from, so that it must be taken off the board.
func (t *Teller) HasLeft(move training.PlayedMove) bool {
	beginsAnew := t.Beat == Hurrying && t.Move.By == training.Nobody || t.Final != nil && t.Final.Episodes[0].Steps == 0
	return move.Simulation != nil && beginsAnew
}

// Advance lets time pass, and works until the deadline at most. It reports whether there is a
// new Move to act out.
func (t *Teller) Advance(seconds float64, deadline time.Time) (moved bool) {
	if t.Beat == Over {
		return false
	}
	lookAheadUntil := deadline
	if t.Beat == Hurrying { // the bot needs its half
		lookAheadUntil = time.Now().Add(time.Until(deadline) / 2)
	}
	t.Outline.Advance(lookAheadUntil)
	t.Seconds += seconds
	t.wait -= seconds
	switch {
	case t.Beat == Hurrying:
		return t.hurryOn(seconds, deadline)
	case t.wait > 0, t.Behind():
		return false
	case t.Beat == Finale:
		return t.stepFinale()
	case t.ended:
		t.beginFinale(deadline)
		return false
	default:
		return t.goOn()
	}
}

// Rest is Advance while the story is paused: it only looks ahead. One that is taken up with
// nothing left to train opens at its end.
func (t *Teller) Rest(deadline time.Time) {
	t.Outline.Advance(deadline)
	if t.Seconds == 0 && t.Done() && t.Lead().Steps() == t.Ending.Steps && t.Ending.Steps > t.First {
		t.Beat = Over
	}
}

// goOn walks a step, or else begins to hurry.
func (t *Teller) goOn() (moved bool) {
	steps := t.Lead().Steps()
	upcoming := t.Moments[len(t.Told()):]
	opening := steps < t.First+t.tempo.opening
	switch {
	case len(upcoming) > 0 && !opening && upcoming[0].First()-steps > fewMoves:
		t.beginHurry(upcoming[0].First(), hurrySeconds)
		return false
	case len(upcoming) == 0 && !opening && t.Done():
		t.beginHurry(t.Ending.Steps, max(hurrySeconds, min(leastSeconds-t.Seconds, leastSeconds/2)))
		return false
	case len(upcoming) == 0 && !opening && t.unguided > hurrySeconds && t.Reached-steps > 2*fewMoves:
		// A long run is not waited for: it hurries as far as has been seen.
		t.beginHurry(t.Reached-fewMoves, hurrySeconds)
		return false
	case len(upcoming) == 0 && !opening:
		t.unguided += t.tempo.walkSeconds
	}

	t.ended = t.cast.Train(1)
	t.Beat = Walking
	if t.Lead().Steps() == steps { // it has finished, or waits while others catch up
		return false
	}
	t.show(t.Lead().Last(), t.tempo.walkSeconds)
	if t.tempo.flows && t.Move.Over() {
		t.wait += restSeconds / 2
	}
	if len(upcoming) > 0 && upcoming[0].Step == t.Lead().Steps() {
		t.Beat = Holding
		t.wait = t.tempo.walkSeconds + holdSeconds
	}
	return true
}

func (t *Teller) show(move training.PlayedMove, seconds float64) {
	t.Move = move
	t.MoveSeconds = seconds
	t.Late = 0
	if t.tempo.flows && -t.wait < seconds { // any later, and it has stood still meanwhile
		t.Late = -t.wait
	}
	t.wait = seconds - t.Late
}

func (t *Teller) beginHurry(to int, seconds float64) {
	from := t.Lead().Steps()
	t.Beat = Hurrying
	if t.Move.Simulation != nil { // that episode is about to rush on
		t.Move = training.PlayedMove{}
	}
	t.hurry = stretch{from: from, to: to, seconds: min(seconds, float64(to-from)*t.tempo.glimpseSeconds)}
}

// due returns the step that should have been reached by now. The pace grows as the run does, as
// there is most to see early on.
func (s stretch) due() int {
	if s.passed >= s.seconds {
		return s.to
	}
	from := float64(max(1, s.from))
	return int(from * math.Pow(float64(s.to)/from, s.passed/s.seconds))
}

// hurryOn takes the steps that are due, and shows a few of them.
func (t *Teller) hurryOn(seconds float64, deadline time.Time) (moved bool) {
	t.hurry.passed += seconds
	if len(t.glimpse) == 0 {
		t.takeGlimpse()
	}
	// Others of the cast may need more steps than the first to finish.
	isLastStretch := t.Done() && t.hurry.to == t.Ending.Steps && len(t.Told()) == len(t.Moments)
	timeIsUp := t.hurry.passed >= t.hurry.seconds
	toTheEnd := isLastStretch && timeIsUp
	batch := max(1, stepsPerPause/len(t.cast.Bots))
	for !t.ended {
		steps := batch
		if !toTheEnd {
			steps = min(batch, t.hurry.due()-t.Lead().Steps())
		}
		if steps <= 0 {
			break
		}
		t.ended = t.cast.Train(steps)
		if time.Now().After(deadline) {
			break
		}
	}

	arrived := t.ended || !toTheEnd && t.Lead().Steps() >= t.hurry.to
	if arrived && timeIsUp {
		t.Beat = Walking
		t.glimpse = nil
		if told := t.Told(); len(told) > 0 && told[len(told)-1].Step == t.hurry.to && t.hurry.to > t.hurry.from {
			t.Beat = Holding
			t.wait = holdSeconds + t.tempo.walkSeconds
		}
		return false
	}
	if t.wait > 0 || len(t.glimpse) == 0 {
		return false
	}
	move := t.glimpse[0]
	if t.reenactment != nil {
		move = t.reenactment.Repeat(move)
	}
	t.show(move, t.tempo.glimpseSeconds)
	t.glimpse = t.glimpse[1:]
	return true
}

// takeGlimpse records the first bot's next few moves, for the eye to follow.
func (t *Teller) takeGlimpse() {
	if t.ended || t.Lead().Steps() >= t.hurry.to {
		return
	}
	t.reenactment = t.Lead().Reenact()
	for range min(t.tempo.glimpse, t.hurry.to-t.Lead().Steps()) {
		if t.ended {
			return
		}
		before := t.Lead().Steps()
		t.ended = t.cast.Train(1)
		if t.Lead().Steps() > before {
			t.glimpse = append(t.glimpse, t.Lead().Last())
		}
	}
}

// judgeAgain finds the ending of a bot that has trained on past its outline's. It reports
// whether the Ending is now the bot's own.
func (t *Teller) judgeAgain(deadline time.Time) bool {
	if t.Lead().Steps() <= t.Ending.Steps || len(t.cast.Bots) > 1 {
		return true
	}
	if t.sequel == nil {
		t.sequel = NewOutline(originHere(t.Lead()))
	}
	t.sequel.Advance(deadline)
	if t.sequel.Done() {
		t.Ending = t.sequel.Ending
	}
	return t.sequel.Done()
}

// beginFinale plays the final run once out of sight, to learn how long it is.
func (t *Teller) beginFinale(deadline time.Time) {
	if !t.Done() || !t.judgeAgain(deadline) {
		return
	}
	t.Beat = Finale
	if t.Lead().Kind.Predicts { // it has learned no way to play
		t.Beat = Over
		return
	}
	rehearsal := t.finalEpisodes()
	// Where a state is only what is sensed, good play keeps coming back to the same few.
	isStuck := func() bool { return rehearsal.IdleSteps >= idleMoves && !t.Lead().World.HasSenses() }
	for !rehearsal.Over() && !isStuck() && t.finalLeft < t.tempo.mostFinal {
		rehearsal.Step()
		t.finalLeft++
	}
	t.Final = t.finalEpisodes()
	t.MoveSeconds = min(t.tempo.finalSeconds, finalRunSeconds/float64(max(1, t.finalLeft)))
	t.wait = restSeconds
}

// finalEpisodes begins the final run. Bots that are shown in one simulated scene all meet the same course.
func (t *Teller) finalEpisodes() *training.CrowdEpisodes {
	if lead := t.Lead(); lead.Bot.Simulation != nil {
		return training.NewSharedTestEpisodes(t.cast.Bots, lead.Seed)
	}
	return training.NewTestEpisodes(t.cast.Bots)
}

func (t *Teller) stepFinale() (moved bool) {
	if t.finalLeft == 0 {
		t.Beat = Over
		return false
	}
	t.Final.Step()
	t.show(t.Final.Episodes[0].Last, t.MoveSeconds)
	t.finalLeft--
	if t.finalLeft == 0 {
		t.wait += holdSeconds / 2
	}
	return true
}
