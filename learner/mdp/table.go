package mdp

import (
	"math"
	"sync"
)

// Tabulated is a [Model] written out. It never changes, so any number of games and
// solvers may share it.
type Tabulated struct {
	actions  int
	starts   *Lottery
	playable []bool // by state
	moves    []move // at state × actions + action
	branches []branch
	// noise is by branch, and nil if no reward has any.
	noise     []float64
	lotteries []*Lottery
	random    bool
	depths    func() depths
}

// move is where a move's branches are. A 32-bit roll takes the first up to low,
// the second up to high, and otherwise the third.
type move struct {
	first, count int32
	low, high    uint32
}

// branch is an [Outcome] in little room.
type branch struct {
	chance, reward float64
	// next is a state, or if negative the complement of an index in lotteries.
	next            int32
	slip            int8
	terminated, won bool
	// rollsAgain is whether it has noise or a lottery.
	rollsAgain bool
}

// Tabulate writes a model out, unless it is or embeds a Table already.
func Tabulate(model Model) *Tabulated {
	if done, ok := model.(interface{ table() *Tabulated }); ok {
		return done.table()
	}
	states, actions := model.Size()
	t := &Tabulated{actions: actions, playable: make([]bool, states), moves: make([]move, 0, states*actions)}
	var chances []float64
	if weighted, ok := model.(Weighted); ok {
		chances = weighted.StartChances()
	}
	t.starts, t.depths = NewLottery(model.Starts(), chances), sync.OnceValue(t.explore)

	// Growing the list would leave several times its size as garbage.
	row, size := make([][]Outcome, actions), 0
	for state := range states {
		size += readRow(model, state, row)
	}
	t.branches = make([]branch, 0, size)
	numbers := map[*Lottery]int{}
	for state := range states {
		readRow(model, state, row)
		for _, outcomes := range row {
			t.add(state, outcomes, numbers)
		}
	}
	for _, start := range t.starts.States {
		t.playable[start] = true
	}
	return t
}

func (t *Tabulated) table() *Tabulated { return t }

// readRow fills in each action's outcomes, and counts them. Where the game is over,
// every move ends it again for nothing, as in Gymnasium.
func readRow(model Model, state int, row [][]Outcome) (outcomes int) {
	for action := range row {
		row[action] = model.AppendOutcomes(row[action][:0], state, action)
		outcomes += len(row[action])
	}
	if outcomes > 0 {
		return outcomes
	}
	for action := range row {
		row[action] = append(row[action], Outcome{Chance: 1, Next: state, Terminated: true})
	}
	return len(row)
}

// add appends the next move, which is from a state. numbers are the lotteries'.
func (t *Tabulated) add(state int, outcomes []Outcome, numbers map[*Lottery]int) {
	m, sum := move{first: int32(len(t.branches)), count: int32(len(outcomes)), low: math.MaxUint32, high: math.MaxUint32}, 0.0
	for i := range outcomes {
		o := &outcomes[i]
		b := branch{o.Chance, o.Reward, int32(o.Next), o.Slip, o.Terminated, o.Won, o.Noise != 0 || o.Among != nil}
		if o.Among != nil {
			if _, known := numbers[o.Among]; !known {
				numbers[o.Among], t.lotteries = len(t.lotteries), append(t.lotteries, o.Among)
			}
			b.next = ^int32(numbers[o.Among])
		}
		if o.Noise != 0 {
			if t.noise == nil {
				t.noise = make([]float64, cap(t.branches))
			}
			t.noise[len(t.branches)] = o.Noise
		}
		switch i {
		case 1:
			m.low = uint32(min(sum, 1) * math.MaxUint32)
		case 2:
			m.high = uint32(min(sum, 1) * math.MaxUint32)
		}
		sum += o.Chance
		t.branches = append(t.branches, b)
		t.random = t.random || i > 0 || b.rollsAgain
		t.playable[state] = t.playable[state] || !o.Terminated || o.Next != state || o.Reward != 0 || b.rollsAgain
	}
	t.moves = append(t.moves, m)
}

// Size returns how many states and actions there are.
func (t *Tabulated) Size() (states, actions int) { return len(t.playable), t.actions }

// Starts returns the states that a game begins in.
func (t *Tabulated) Starts() []int { return t.starts.States }

// StartChances returns the chance of each of Starts.
func (t *Tabulated) StartChances() []float64 { return t.starts.Chances }

// Playable reports whether a state is one in which the game is not over.
func (t *Tabulated) Playable(state int) bool { return t.playable[state] }

// Legal reports whether an action may be taken in a state.
func (t *Tabulated) Legal(state, action int) bool { return t.moves[state*t.actions+action].count > 0 }

// Stochastic reports whether any move can turn out in more than one way.
func (t *Tabulated) Stochastic() bool { return t.random }

// Deterministic reports whether a policy's every game is the same game.
func (t *Tabulated) Deterministic() bool { return !t.random && len(t.starts.States) == 1 }

// AppendOutcomes appends the ways that a move can turn out, each with its own Next.
func (t *Tabulated) AppendOutcomes(to []Outcome, state, action int) []Outcome {
	m := t.moves[state*t.actions+action]
	for i := m.first; i < m.first+m.count; i++ {
		o := t.outcome(i)
		among, chance := o.Among, o.Chance
		if among == nil {
			to = append(to, o)
			continue
		}
		for k, next := range among.States {
			o.Chance, o.Next, o.Among = chance*among.Chances[k], next, nil
			to = append(to, o)
		}
	}
	return to
}

// AppendUnexpanded is AppendOutcomes with each lottery left as one outcome.
func (t *Tabulated) AppendUnexpanded(to []Outcome, state, action int) []Outcome {
	m := t.moves[state*t.actions+action]
	for i := m.first; i < m.first+m.count; i++ {
		to = append(to, t.outcome(i))
	}
	return to
}

func (t *Tabulated) outcome(i int32) Outcome {
	b := &t.branches[i]
	o := Outcome{Chance: b.chance, Next: int(b.next), Reward: b.reward, Terminated: b.terminated, Won: b.won, Slip: b.slip}
	if b.next < 0 {
		o.Among = t.lotteries[^b.next]
		o.Next = o.Among.States[0]
	}
	if t.noise != nil {
		o.Noise = t.noise[i]
	}
	return o
}
