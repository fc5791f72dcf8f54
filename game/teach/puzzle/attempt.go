package puzzle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Attempt is one placing being tried. The bots practise, and then each makes one run
// with no exploring.
type Attempt struct {
	// Sides has the crowd, or its two halves.
	Sides [][]*training.Run

	puzzle *Puzzle
	// Parade is their runs, which follow the practice.
	*training.Parade
}

// Begin returns a new crowd, from a seed, on the level with the pieces placed.
func (p *Puzzle) Begin(placing Placing, seed uint64) (*Attempt, error) {
	level, err := p.Place(placing)
	if err != nil {
		return nil, err
	}
	plans := []training.Plan{p.Plan(placing)}
	if p.Others != nil {
		plans = append(plans, plans[0].With(levels.Recipe{Values: levels.Values{"gamma": p.Others.Gamma}}))
	}
	a := &Attempt{puzzle: p}
	for _, plan := range plans {
		crowd, wrong := training.NewCrowd(level, plan, seed, Bots/len(plans))
		if wrong != nil {
			return nil, wrong
		}
		a.Sides = append(a.Sides, crowd.Bots())
	}
	a.Parade = training.NewParade(slices.Concat(a.Sides...), (*training.Run).StepBest)
	for _, bot := range a.Bots {
		study(bot, placing.Walk)
	}
	return a, nil
}

// study has a bot go over a walk once for each of its moves, as it takes that many
// for value to spread from one end of it to the other.
func study(bot *training.Run, walk string) {
	cells, _ := Trace(bot.World, walk)
	walk = walk[:len(cells)-1]
	for range len(walk) {
		for i := range len(walk) {
			bot.PlayHuman(bot.World.ActionOfLetter(walk[i]))
		}
		bot.Human.Reset()
	}
}

// all yields each bot, with its side.
func (a *Attempt) all(yield func(int, *training.Run) bool) {
	for side, bots := range a.Sides {
		for _, bot := range bots {
			if !yield(side, bot) {
				return
			}
		}
	}
}

// Practise lets each bot make up to so many moves, and reports whether all have had
// their games.
func (a *Attempt) Practise(moves int) bool { return training.Practise(a.Bots, moves, a.puzzle.Games) }

// Practised returns how many games a bot has had, on average.
func (a *Attempt) Practised() float64 { return training.Practised(a.Bots, a.puzzle.Games) }

// Finish does all that is left at once, and returns how many bots are home.
func (a *Attempt) Finish() int {
	for a.Practise(math.MaxInt); !a.Step(); {
		continue
	}
	return a.Home()
}

// Needs reports whether a placing solves the puzzle, which fails without it.
func (p *Puzzle) Needs(placing Placing) bool {
	solves := func(placing Placing) bool {
		attempt, err := p.Begin(placing, Seed)
		return err == nil && attempt.Finish() >= Need
	}
	return solves(placing) && !solves(Placing{})
}

// HomeOf returns the tile that is one side's home.
func (p *Puzzle) HomeOf(side int) world.Tile {
	if side > 0 {
		return world.Tile(p.Others.Home[0])
	}
	return world.Goal
}

func (a *Attempt) isHome(side int, bot *training.Run) bool {
	cell, ended := a.End(bot)
	return ended && bot.World.Tiles[cell] == a.puzzle.HomeOf(side)
}

// Home returns how many bots have got home so far.
func (a *Attempt) Home() (n int) {
	for side, bot := range a.all {
		if a.isHome(side, bot) {
			n++
		}
	}
	return n
}

// Failure says what became of most of those that did not get home, or is "".
func (a *Attempt) Failure() string {
	type group struct {
		side int
		fate string
	}
	counts, unaware, most := map[group]int{}, map[group]int{}, group{}
	for side, bot := range a.all {
		if a.isHome(side, bot) {
			continue
		}
		known := hasReached(bot, a.puzzle.HomeOf(side))
		g := group{side, a.fate(bot, known)}
		if counts[g]++; counts[g] > counts[most] {
			most = g
		}
		if !known {
			unaware[g]++
		}
	}
	who := "us"
	if len(a.Sides) > 1 {
		who = [...]string{"us blue bots", "us orange bots"}[most.side]
	}
	line := fmt.Sprintf("%d of %s %s", counts[most], who, most.fate)
	switch {
	case most.fate == "":
		return ""
	case !strings.HasPrefix(most.fate, tookPrize):
		return line + "."
	case unaware[most] == 0:
		return line + ", which we think is better than our home."
	case unaware[most] == counts[most]:
		return line + ", and have never seen our home."
	default:
		return fmt.Sprintf("%s, and %d of those never saw our home.", line, unaware[most])
	}
}

const tookPrize = "took the prize at "

// fate words how a bot's run ended, given whether it has ever seen its home.
func (a *Attempt) fate(bot *training.Run, known bool) string {
	sting, stung := deterrent(bot)
	switch step := a.Of(bot).Last; {
	case step.Won:
		return tookPrize + bot.World.StateName(step.Next)
	case step.Terminated:
		return "fell in"
	case nearSnack(bot.World, bot.World.CellOf(step.Next)):
		return "stayed by a snack, as it pays every time"
	case known && stung:
		return "will not cross " + bot.World.StateName(sting) + ": it stings more than the far prize is worth from there"
	case known:
		return "have seen home, but have not learned a way there that works"
	default:
		return "never once found home, in all our practice"
	}
}

// deterrent returns a state that a bot with no hope at the start knows to lead to a
// prize, and yet will not enter, if there is one.
func deterrent(bot *training.Run) (state int, found bool) {
	w, q := bot.World, bot.Mind.Q
	if q.Max(w.Starts()[0]) > 0 {
		return 0, false
	}
	for entry := range bot.Mind.Visits {
		from, action := entry/q.Actions(), entry%q.Actions()
		if q.At(from, action) >= 0 {
			continue
		}
		if state = w.StateAt(w.Landing(from, action), w.LayerOf(from)); q.Max(state) > 0 {
			return state, true
		}
	}
	return 0, false
}

// hasReached reports whether a bot has ever made a move that is aimed at a tile.
func hasReached(bot *training.Run, tile world.Tile) bool {
	w, actions := bot.World, bot.Mind.Q.Actions()
	for entry, visits := range bot.Mind.Visits {
		if visits > 0 && w.Tiles[w.Landing(entry/actions, entry%actions)] == tile {
			return true
		}
	}
	return false
}

// nearSnack reports whether a cell pays at every entry, or is next to one that does.
func nearSnack(w *world.World, cell int) bool {
	cells := []int{cell}
	for direction := range world.Actions {
		if next, ok := w.Neighbour(cell, direction); ok {
			cells = append(cells, next)
		}
	}
	return slices.ContainsFunc(cells, func(cell int) bool {
		look := w.Look(cell, 0)
		return look.Kind == world.KindFloor && look.Reward > 0
	})
}

// Help is how much of it has been taken.
type Help int

// The kinds of help, in the order that they are given.
const (
	NoHelp Help = iota
	Nudged
	PieceShown
)

// Stars rates a placing that got so many bots home: one for solving it, one for a
// Great many, and one for using no more pieces than the answer. Each kind of help
// lowers the most that can be earned by one.
func (p *Puzzle) Stars(placing Placing, home int, help Help) int {
	if home < Need {
		return 0
	}
	stars := 1
	if home >= Great {
		stars++
	}
	if p.Answer == nil || placing.Size() <= p.Answer.Size() {
		stars++
	}
	return min(stars, coach.MaxStars-int(help))
}
