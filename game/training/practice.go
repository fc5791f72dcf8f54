package training

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
)

// Games alone cannot teach a large slippery level: nearly all of them end
// before its far side, and a route that once looked bad is never tried again.
// So between games the bot practises, from cells that it has already stood on.
// Practice moves are real moves under the level's rules, and go to Learn like
// any other, but they count towards no game.
const (
	// warmUp is the share of a run's length that is games alone.
	warmUp = 0.025
	// rareWins is the share of games won below which a table is mostly hope.
	rareWins = 0.01
)

// Activity is what a move of the bot's was part of.
type Activity uint8

// The activities.
const (
	// Playing is a game, from the start to its end.
	Playing Activity = iota
	// Hiking walks from the start to a goal, and after a fall goes on from the
	// cell that it fell from. It teaches the whole of the bot's favourite route.
	Hiking
	// Drilling is a few moves from a cell picked at random. It teaches the rest.
	Drilling
)

// practice is the bot's two ways of practising, each with a game of its own.
type practice struct {
	hike, drill *world.Game
	ledger
}

// ledger counts practice moves.
type ledger struct {
	// Granted includes the moves that are still owed.
	Granted int `json:"granted"`
	// Owed is how many come before the next game, and Drills how many of those,
	// the last ones, are a drill's.
	Owed   int `json:"owed"`
	Drills int `json:"drills"`
	// Begun is whether the warm-up is over.
	Begun bool  `json:"begun"`
	Stage stage `json:"stage,omitempty"`
}

// PracticeMoves returns how many of the bot's moves were practice.
func (r *Run) PracticeMoves() int { return r.practice.Granted - r.practice.Owed }

// NeedsPractice reports whether the plan has practice, and the bot has seen the
// chance that calls for it. Where moves are certain, optimism finds everything.
func (r *Run) NeedsPractice() bool { return r.practiceRatio > 0 && r.Mind.SeenChance }

// Practising reports whether the bot now practises between its games.
func (r *Run) Practising() bool { return r.practice.Begun && r.practiceRatio > 0 && r.schooling() < 1 }

// WarmUpMoves returns how many moves the bot makes before it begins to practise.
func (r *Run) WarmUpMoves() int { return int(warmUp * float64(r.MoveBudget())) }

// Standing returns the cell that the bot's next move is made from.
func (r *Run) Standing() int {
	switch p := &r.practice; {
	case p.Owed > p.Drills:
		return p.hike.State
	case p.Owed > 0:
		return p.drill.State
	default:
		return r.Bot.State
	}
}

// grantPractice follows a game of so many moves with its share of practice.
func (r *Run) grantPractice(gameMoves int) {
	p := &r.practice
	if !r.NeedsPractice() {
		return
	}
	if !p.Begun && r.schooling() >= warmUp {
		p.Begun = true
		r.dropHope()
	}
	if !r.Practising() {
		return
	}
	if now := stageAt((r.schooling() - warmUp) / (1 - warmUp)); now != p.Stage {
		p.Stage = now
		r.Mind.SetPace(now.pace(float64(r.MoveBudget()) / float64(len(r.Level.Tiles))))
	}
	moves := r.practiceRatio * gameMoves
	hikes := int(p.Stage.hikeShare() * float64(moves))
	p.Granted, p.Owed, p.Drills = p.Granted+moves, p.Owed+moves, p.Drills+moves-hikes
}

// dropHope takes the optimism out of a table that has little else in it.
// Practice explores from here on, and where wins are rare the true values are
// so small that the starting ones would drown them for the whole run.
func (r *Run) dropHope() {
	wins, games := r.History.Wins-r.since.Wins, r.History.Games-r.since.Games
	if r.steered || !r.Optimistic() || float64(wins) >= rareWins*float64(games) {
		return
	}
	for state := range r.Level.Tiles {
		for action := range world.Actions {
			r.Mind.Assign(state, action, min(0, r.Mind.Q.At(state, action)))
		}
	}
}

// cancel drops the practice that is still owed.
func (l *ledger) cancel() { l.Granted, l.Owed, l.Drills = l.Granted-l.Owed, 0, 0 }

// savedPractice is practice as a saved bot holds it.
type savedPractice struct {
	ledger
	Hike  world.Position `json:"hike"`
	Drill world.Position `json:"drill"`
}

// save returns nil if there has been no practice.
func (p *practice) save() *savedPractice {
	if p.ledger == (ledger{}) {
		return nil
	}
	return &savedPractice{p.ledger, p.hike.Position, p.drill.Position}
}

func (p *practice) resume(saved *savedPractice) error {
	if saved == nil {
		return nil
	}
	if p.ledger = saved.ledger; p.Drills < 0 || p.Owed < p.Drills || p.Granted < p.Owed || p.Granted > maxCount {
		return errors.New("a count of practice moves is out of range")
	}
	if p.Stage < 0 || p.Stage > stages {
		return fmt.Errorf("the stage of practice is %d; it must be from 0 to %d", p.Stage, stages)
	}
	return errors.Join(p.hike.Resume(saved.Hike), p.drill.Resume(saved.Drill))
}

func (p *practice) enter(w *world.World, seed uint64) {
	p.hike, p.drill = w.NewGame(learner.NewRand(seed, hikeStream)), w.NewGame(learner.NewRand(seed, drillStream))
}
