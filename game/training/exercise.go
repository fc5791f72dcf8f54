package training

import (
	"math"

	"github.com/qmaze/qmaze/game/world"
)

// style is how freely a practice move is chosen.
type style struct {
	// epsilon is the chance of drawing a random move.
	epsilon float64
	// daring is how much that move may give up, as a share of what a fall would.
	daring float64
}

// reckless is the daring that turns no move down.
const reckless = math.MaxFloat64

// practise makes so many of the practice moves that are owed.
func (r *Run) practise(moves int) {
	p := &r.practice
	hikes := min(moves, p.Owed-p.Drills)
	r.hike(hikes)
	r.drill(moves - hikes)
	p.Owed, p.Drills = p.Owed-moves, p.Drills-(moves-hikes)
}

func (r *Run) hike(moves int) {
	game, how := r.practice.hike, r.practice.Stage.hikeStyle()
	for range moves {
		if action, by := r.choose(game, how); !r.move(game, action, by) {
			continue
		}
		if r.Won(game.Last) || game.Moves >= r.Level.StepLimit() {
			game.Reset()
		} else {
			game.State = game.Last.State
		}
	}
}

func (r *Run) drill(moves int) {
	game, stage := r.practice.drill, r.practice.Stage
	first, later, length := style{1, reckless}, stage.drillStyle(), stage.drillMoves()
	for range moves {
		how := later
		if game.Moves == 0 {
			how = first
		}
		if action, by := r.choose(game, how); r.move(game, action, by) || game.Moves >= length {
			game.Reset()
			r.placeDrill()
		}
	}
}

// choose draws a move, and takes it in place of the best one if it gives up
// little enough. When the bot is not exploring it may give up nothing, so the
// draw only breaks ties.
//
// It picks by index, as branches on these dice would slow practice by a fifth.
func (r *Run) choose(game *world.Game, how style) (action int, by Chooser) {
	q, roll := r.Mind.Q, game.Dice.Uint64()
	drawn, explores := int(roll%world.Actions), bit(float64(roll>>32) < how.epsilon*(1<<32))

	best := q.Max(game.State)
	allowed := float64(explores) * how.daring * math.Abs(best-r.Level.Rewards.Hole)
	taken := bit(best-q.At(game.State, drawn) <= allowed)
	return [...]int{q.Best(game.State), drawn}[taken], [...]Chooser{Exploited, Explored}[explores&taken]
}

func bit(is bool) int {
	if is {
		return 1
	}
	return 0
}

// placeDrill moves a new drill to a cell that has been played from. If a few
// draws find none, it stays at the start.
func (r *Run) placeDrill() {
	drill := r.practice.drill
	for range 8 {
		if state := drill.Dice.IntN(len(r.Level.Tiles)); r.Mind.Knows(state) && r.Level.Tiles[state].Standable() {
			drill.State = state
			return
		}
	}
}
