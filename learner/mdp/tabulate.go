package mdp

import "sync"

// Tabulate asks a model for every outcome of every action, and writes them all out. A
// model that is or embeds a [Tabulated] is not written out again.
func Tabulate(model Model) *Tabulated {
	if done, ok := model.(interface{ tabulated() *Tabulated }); ok {
		return done.tabulated()
	}
	states, actions := model.Size()
	var startChances []float64
	if weighted, ok := model.(Weighted); ok {
		startChances = weighted.StartChances()
	}
	t := &Tabulated{
		states:   states,
		actions:  actions,
		starts:   NewLottery(model.Starts(), startChances),
		playable: make([]bool, states),
		spans:    make([]span, 0, states*actions),
	}
	t.reach = sync.OnceValue(t.findReach)

	// The outcomes are counted first. A list that grew as it was filled would leave several
	// times its size as garbage.
	row := make([][]Outcome, actions)
	count := 0
	for state := range states {
		count += readRow(model, state, row)
	}
	t.outcomes = make([]packedOutcome, 0, count)

	lotteryIndexes := map[*Lottery]int{}
	for state := range states {
		readRow(model, state, row)
		for _, outcomes := range row {
			t.addAction(state, outcomes, lotteryIndexes)
		}
	}
	// An episode takes at least one step, even from a start where every action ends it for
	// nothing.
	for _, start := range t.starts.States {
		t.playable[start] = true
	}
	return t
}

func (t *Tabulated) tabulated() *Tabulated { return t }

// readRow fills in the outcomes of each action in a state, and returns how many there are
// in all. Where the game is over, every action ends it again for nothing, as in Gymnasium.
func readRow(model Model, state int, row [][]Outcome) (count int) {
	for action := range row {
		row[action] = model.AppendOutcomes(row[action][:0], state, action)
		count += len(row[action])
	}
	if count > 0 {
		return count
	}
	for action := range row {
		row[action] = append(row[action], Outcome{Chance: 1, Next: state, Terminated: true})
	}
	return len(row)
}

// addAction appends the outcomes of a state's next action.
func (t *Tabulated) addAction(state int, outcomes []Outcome, lotteryIndexes map[*Lottery]int) {
	t.spans = append(t.spans, newSpan(len(t.outcomes), outcomes))
	for i := range outcomes {
		o := &outcomes[i]
		packed := packedOutcome{
			chance:     o.Chance,
			reward:     o.Reward,
			next:       int32(o.Next),
			slip:       o.Slip,
			terminated: o.Terminated,
			won:        o.Won,
			rollsAgain: o.Noise != 0 || o.Among != nil,
		}
		if o.Among != nil {
			packed.next = int32(-1 - t.indexOfLottery(o.Among, lotteryIndexes)) // a negative next stands for a lottery
		}
		if o.Noise != 0 {
			if t.noise == nil {
				t.noise = make([]float64, cap(t.outcomes))
			}
			t.noise[len(t.outcomes)] = o.Noise
		}
		t.outcomes = append(t.outcomes, packed)

		if len(outcomes) > 1 || packed.rollsAgain {
			t.stochastic = true
		}
		// A state where the game is over has only such outcomes (see readRow). Any other outcome
		// shows that play goes on there.
		endsForNothing := o.Terminated && o.Next == state && o.Reward == 0
		if !endsForNothing || packed.rollsAgain {
			t.playable[state] = true
		}
	}
}

// indexOfLottery finds a lottery in t.lotteries, and first adds it if it is new.
func (t *Tabulated) indexOfLottery(lottery *Lottery, indexes map[*Lottery]int) int {
	index, known := indexes[lottery]
	if !known {
		index = len(t.lotteries)
		indexes[lottery] = index
		t.lotteries = append(t.lotteries, lottery)
	}
	return index
}
