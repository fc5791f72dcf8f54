package recording

import (
	"errors"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

var errChanged = errors.New("the file changed while it was being read; let the program finish first")

// numbering gives the states and the actions of a survey their numbers in a world.
type numbering struct{ states, actions []int }

// recorder fills in a Recording, on a second reading of its trace.
type recorder struct {
	*Recording
	clock     clock
	survey    *survey
	numbering numbering
	spread    func(clip int) bool
	// keeping is whether the latest clip is being kept.
	keeping bool

	// table is the program's, as it now stands. changed lists the entries that differ since the latest Step.
	table   map[pair]*liveEntry
	changed []*liveEntry
	// episodeReturn is the sum of the latest episode's rewards.
	episodeReturn float64
	outcomes      []mdp.Outcome // a buffer
}

type liveEntry struct {
	Entry
	isChanged bool
}

// add takes in the trace's next line.
func (r *recorder) add(line checker.Line) error {
	state, hasState := r.survey.states.numbers[line.State]
	action, hasAction := r.survey.actions.numbers[line.Action]
	if !hasState || !hasAction {
		return errChanged
	}
	entry := r.change(r.numbering.states[state], r.numbering.actions[action])
	entry.Q = line.Q
	if !line.IsMove {
		return nil
	}
	entry.Visits++
	return r.addMove(line, entry.Entry)
}

// change returns an entry of the table, and notes that it has changed.
func (r *recorder) change(state, action int) *liveEntry {
	key := pair{state: state, action: action}
	entry := r.table[key]
	if entry == nil {
		entry = &liveEntry{Entry: Entry{State: state, Action: action}}
		r.table[key] = entry
	}
	if !entry.isChanged {
		entry.isChanged = true
		r.changed = append(r.changed, entry)
	}
	return entry
}

func (r *recorder) addMove(line checker.Line, entry Entry) error {
	clock := &r.clock
	clock.tick(line)
	next, hasNext := r.survey.states.numbers[line.Next]
	if !hasNext || clock.moves > r.Moves || clock.episodes > r.Episodes {
		return errChanged
	}
	if clock.beganEpisode() {
		r.endEpisode()
		r.episodeReturn = 0
	}
	r.episodeReturn += line.Reward
	r.Curve.add(clock.episodes, clock.moves, line.Reward)
	if clock.beganClip() {
		r.keeping = r.keepsClip()
	}
	if !r.keeping {
		return nil
	}

	move := learner.Move{
		State:      entry.State,
		Action:     entry.Action,
		Reward:     line.Reward,
		Next:       r.numbering.states[next],
		Terminated: line.Terminated,
		Truncated:  line.Truncated && !line.Terminated,
		First:      clock.beganEpisode(),
	}
	if clock.beganClip() {
		r.Clips = append(r.Clips, Clip{From: len(r.Steps)})
	}
	r.Steps = append(r.Steps, Step{
		PlayedMove: r.played(move),
		Number:     clock.moves,
		Episode:    clock.episodes,
		InEpisode:  clock.inEpisode,
		Return:     r.episodeReturn,
		Q:          line.Q,
	})
	r.Clips[len(r.Clips)-1].To = len(r.Steps)
	r.keepChanges()
	return nil
}

// endEpisode follows the first move of an episode. If the move before was kept and did not end its
// own, that was cut short.
func (r *recorder) endEpisode() {
	if len(r.Steps) == 0 {
		return
	}
	last := &r.Steps[len(r.Steps)-1]
	if last.Number == r.clock.moves-1 {
		last.Truncated = !last.Terminated
	}
}

// keepChanges gives the latest Step all that has changed in the table.
func (r *recorder) keepChanges() {
	step := &r.Steps[len(r.Steps)-1]
	for _, entry := range r.changed {
		step.Changes = append(step.Changes, entry.Entry)
		entry.isChanged = false
	}
	r.changed = r.changed[:0]
}

// played adds what the world knows of a move: which way it slipped, and whether it won. Several
// outcomes may lead to one state, so it takes the likeliest that pays the move's reward, if any does.
func (r *recorder) played(move learner.Move) training.PlayedMove {
	var best mdp.Outcome
	bestPays := false
	r.outcomes = r.World.AppendOutcomes(r.outcomes[:0], move.State, move.Action)
	for _, outcome := range r.outcomes {
		if outcome.Next != move.Next || outcome.Terminated != move.Terminated {
			continue
		}
		pays := outcome.Reward == move.Reward
		if pays && !bestPays || pays == bestPays && outcome.Chance > best.Chance {
			best = outcome
			bestPays = pays
		}
	}
	// A trace does not say whether a move explored, and a board draws the two alike.
	return training.PlayedMove{Move: move, By: training.Exploited, Direction: move.Action + int(best.Slip), Won: best.Won}
}
