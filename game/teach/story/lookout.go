package story

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// lookout watches a run step by step for its moments. It reads only the moves and the table,
// so it holds for any world and any agent.
type lookout struct {
	run *training.Run
	// usual is the median reward of the run's first steps.
	usual float64
	// start is the state that the episode under way began in.
	start int
	// rowBefore is the values of the state that the last step was taken from, as they were before it.
	rowBefore []float64
	// given is the table that the bot began with, if a person or a file had a hand in it.
	given *learner.Table
	// sought are the kinds that have yet to be found.
	sought map[Kind]bool
	// heard has the states whose best action has led on to a reward.
	heard map[int]news
	// records are the episodes so far that have beaten all before them, if they are being kept.
	records      []Moment
	keepsRecords bool
}

// news is how a state heard of a reward: by which action, and from how many steps away.
type news struct {
	action, distance int
}

// usualSteps is enough for a median, and few enough to take at once.
const usualSteps = 200

// usualReward plays a copy of a bot for a while, and returns its median reward.
func usualReward(run *training.Run) float64 {
	rewards := make([]float64, usualSteps)
	for i := range rewards {
		run.Step()
		rewards[i] = run.Last().Reward
	}
	slices.Sort(rewards)
	return rewards[usualSteps/2]
}

func newLookout(run *training.Run, usual float64) *lookout {
	l := &lookout{run: run, usual: usual, sought: map[Kind]bool{}, heard: map[int]news{}}
	// A bot that has played before has had its firsts, unless its record shows that it has not.
	if run.Steps() == 0 {
		l.sought[Blunder] = true
	}
	if run.Steps() == 0 || run.History.Wins == 0 && run.World.HasModel() && run.World.OnlyWinsPay() {
		l.sought[Reward] = true
		l.sought[Spreading] = true
		l.sought[ReachesStart] = true
	}
	if _, keepsScore := run.World.Unit(); keepsScore {
		l.keepsRecords = run.Episodes() == 0 // the best of any earlier ones is not known
		delete(l.sought, ReachesStart)       // the row that an episode begins in comes up all through it
	}
	if run.Intervened() {
		l.given = run.Mind.Q.Clone()
	}
	if run.StepsToLastChange() > 0 {
		l.sought[MapChanges] = true
	}
	return l
}

// watching reports whether any step may yet be a moment.
func (l *lookout) watching() bool { return len(l.sought) > 0 || l.keepsRecords }

// step lets the bot take one, and returns it if it is a moment. It reports whether the run has ended.
func (l *lookout) step() (moment *Moment, ended bool) {
	run := l.run
	before := Moment{Episode: run.Episodes() + 1, World: run.World, Epsilon: run.Mind.Epsilon}
	mapBefore := run.MapIndex()
	stepsBefore := run.Steps()
	length := run.Bot.Steps + 1
	if run.Bot.Steps == 0 {
		l.start = run.Bot.State
	}
	l.rowBefore = append(l.rowBefore[:0], run.Mind.Q.Row(run.Bot.State)...)
	ended = run.Train(1, run.Trained)
	if run.Steps() == stepsBefore {
		return nil, ended
	}

	move := run.Last()
	if l.keepsRecords && move.Over() {
		l.noteEpisode(before, length)
	}
	if len(l.sought) == 0 {
		return nil, ended
	}
	distance, hears := l.listen(move)
	var kind Kind
	switch {
	case l.sought[MapChanges] && run.MapIndex() != mapBefore:
		kind = MapChanges
	case l.sought[Reward] && l.isRewarded(move):
		kind = Reward
	case l.sought[Blunder] && l.isBlunder(move, before):
		kind = Blunder
	case l.sought[Spreading] && hears && distance > 0:
		kind = Spreading
	case l.sought[ReachesStart] && hears && distance > 1 && move.State == l.start:
		kind = ReachesStart
		delete(l.sought, Blunder) // by now a first one would be no news
	default:
		return nil, ended
	}
	delete(l.sought, kind)
	return l.describe(kind, before), ended
}

// noteEpisode keeps the episode that has just ended, if it is the best so far.
func (l *lookout) noteEpisode(moment Moment, length int) {
	moment.Score = world.EpisodeOf(l.run.Last().Simulation).Score()
	moment.Length = length
	if len(l.records) > 0 {
		moment.Beaten = l.records[len(l.records)-1].Score
	}
	// A record must show as one, once both scores are rounded.
	if len(l.records) == 0 || world.RoundScore(moment.Score) > world.RoundScore(moment.Beaten) {
		l.records = append(l.records, *l.describe(Record, moment))
	}
}

func (l *lookout) isRewarded(move training.PlayedMove) bool {
	return move.Won || move.Reward > max(0, l.usual)
}

func (l *lookout) isBlunder(move training.PlayedMove, before Moment) bool {
	if move.Won || l.run.Kind.Predicts { // random play makes no choices, good or bad
		return false
	}
	return move.Fell(before.World) || move.Reward < min(0, l.usual) || move.Terminated && move.Reward < 0
}

// listen follows the news of a reward back through the table. It reports whether this move has
// brought it to its state, and how many steps that state is from the reward.
func (l *lookout) listen(move training.PlayedMove) (distance int, hears bool) {
	if _, known := l.heard[move.State]; known {
		return 0, false
	}
	if !l.isRewarded(move) {
		next, nextHasHeard := l.heard[move.Next]
		if !nextHasHeard || move.Terminated || !l.favours(move.Next, next.action) {
			return 0, false
		}
		distance = next.distance + 1
	}
	if !l.favours(move.State, move.Action) {
		return 0, false
	}
	l.heard[move.State] = news{action: move.Action, distance: distance}
	wasGiven := l.given != nil && l.given.Prefers(move.State) && l.given.Best(move.State) == move.Action
	return distance, !wasGiven
}

// favours reports whether an action has been learned to be the best in a state or, to a bot that
// only predicts, whether that state's value has risen.
func (l *lookout) favours(state, action int) bool {
	mind := l.run.Mind
	initial := l.run.Kind.StartingValue(mind.Settings)
	if l.run.Kind.Predicts {
		return mind.Q.Max(state) > initial
	}
	isLearned := mind.Q.At(state, action) != initial
	return isLearned && mind.Q.Best(state) == action && mind.Q.Prefers(state)
}

// describe completes a moment of the step that was just taken.
func (l *lookout) describe(kind Kind, moment Moment) *Moment {
	run := l.run
	move := run.Last()
	moment.Kind = kind
	moment.Step = run.Steps()
	moment.Move = move
	moment.Initial = run.Kind.StartingValue(run.Mind.Settings)
	moment.Predicts = run.Kind.Predicts
	moment.New = run.Mind.Q.At(move.State, move.Action)
	moment.Old = l.rowBefore[move.Action]
	return &moment
}
