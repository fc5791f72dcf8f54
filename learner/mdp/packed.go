package mdp

import "math"

// This file is how a [Tabulated] model lies in memory. A step reads it millions of times
// a second, so it is kept small, and in two flat lists.

// packedOutcome is an [Outcome] in little room.
type packedOutcome struct {
	chance float64
	reward float64
	// next is the next state. A negative one stands for a lottery: −1 for the first in
	// Tabulated.lotteries, −2 for the second, and so on.
	next       int32
	slip       int8
	terminated bool
	won        bool
	// rollsAgain is whether it has a lottery, or noise in its reward.
	rollsAgain bool
}

// lottery returns the index of the lottery that draws the next state, if one does.
func (p *packedOutcome) lottery() (index int, drawn bool) { return int(-1 - p.next), p.next < 0 }

// span says where one action's outcomes are in Tabulated.outcomes, and which of them a
// roll of the dice picks. A roll is 32 random bits.
type span struct {
	first int32
	count int32
	// A roll above pastFirst misses the first outcome, and one above pastSecond the second too.
	pastFirst  uint32
	pastSecond uint32
}

func newSpan(first int, outcomes []Outcome) span {
	// No roll is above MaxUint32, so by default none can get past the last outcome.
	s := span{first: int32(first), count: int32(len(outcomes)), pastFirst: math.MaxUint32, pastSecond: math.MaxUint32}
	if len(outcomes) > 1 {
		s.pastFirst = rollOf(outcomes[0].Chance)
	}
	if len(outcomes) > 2 {
		s.pastSecond = rollOf(outcomes[0].Chance + outcomes[1].Chance)
	}
	return s
}

// rollOf turns a chance into a threshold: that share of all rolls are at or below it.
func rollOf(share float64) uint32 { return uint32(min(share, 1) * math.MaxUint32) }

// pickAmongThree returns the index of the outcome that a roll picks, for an action with
// at most three, such as a move on ice.
//
// It has no `if`, because a processor would guess wrongly at most rolls, which is slow.
// Where the roll is the larger, each subtraction wraps round and sets the top bit.
func (s *span) pickAmongThree(roll uint64) int32 {
	missesFirst := (uint64(s.pastFirst) - roll) >> 63
	missesSecond := (uint64(s.pastSecond) - roll) >> 63
	return s.first + int32(missesFirst+missesSecond)
}

// pickAmongAny is pickAmongThree for any number of outcomes.
func (t *Tabulated) pickAmongAny(s *span, roll uint64) int32 {
	if s.count == 0 {
		panic("mdp: that action is not legal in this state")
	}
	share := float64(roll) / (1 << 32)
	last := s.first + s.count - 1
	for index := s.first; index < last; index++ {
		if share < t.outcomes[index].chance {
			return index
		}
		share -= t.outcomes[index].chance
	}
	return last
}

// outcomesFrom returns the outcomes of all of a state's actions.
func (t *Tabulated) outcomesFrom(state int) []packedOutcome {
	first := t.spanOf(state, 0)
	last := t.spanOf(state, t.actions-1)
	return t.outcomes[first.first : last.first+last.count]
}

func (t *Tabulated) spanOf(state, action int) span { return t.spans[state*t.actions+action] }

// unpack returns the outcome at an index.
func (t *Tabulated) unpack(index int32) Outcome {
	p := &t.outcomes[index]
	outcome := Outcome{Chance: p.chance, Next: int(p.next), Reward: p.reward, Terminated: p.terminated, Won: p.won, Slip: p.slip}
	if lottery, drawn := p.lottery(); drawn {
		outcome.Among = t.lotteries[lottery]
		outcome.Next = outcome.Among.States[0] // a real state, in place of the negative code
	}
	if t.noise != nil {
		outcome.Noise = t.noise[index]
	}
	return outcome
}
