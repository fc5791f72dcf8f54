package exact

import (
	"math"

	"github.com/qmaze/qmaze/learner/mdp"
)

// This file turns a model's outcomes into a graph's links.
//
// A move is one action in one state, and its entry is its index: state × actions + action. A
// move has room for just three links, so one with more outcomes links to a pool: a made-up node
// that leads on to them all. A lottery is a model's own draw among many states, such as the
// starts that a fall may lead back to. Each lottery becomes a pool too.

// graphBuilder fills in a [graph], a move at a time.
type graphBuilder struct {
	*graph
	// lotteryPools has the node of each lottery's pool, which many moves share.
	lotteryPools map[*mdp.Lottery]int
	// buffer is reused for each move's links.
	buffer []link
	// farLinks counts the links that lead more than farApart states away.
	farLinks int
	// allLinks counts every link to a state.
	allLinks int
}

const (
	// farApart is the distance between two states' numbers beyond which reading one's
	// value after the other's is likely to miss the processor's cache.
	farApart = 1 << 14
	// cacheMissCost is about how many times as long a look at a move takes when it needs such a
	// read.
	cacheMissCost = 3
)

// addMove records a move's outcomes. With none, the move is not allowed.
func (b *graphBuilder) addMove(state, action int, outcomes []Outcome) {
	entry := state*b.actions + action
	links := b.buffer[:0]
	for i := range outcomes {
		outcome := &outcomes[i]
		switch {
		case outcome.Chance == 0:
			continue
		case outcome.Among != nil: // a lottery picks the next state
			links = append(links, link{outcome.Chance, b.poolOf(outcome.Among)})
		case outcome.Terminated:
			b.endChance[entry] += outcome.Chance
			if outcome.Won {
				b.winChance[entry] += outcome.Chance
			}
		default:
			links = append(links, link{outcome.Chance, outcome.Next})
			b.countLink(state, outcome.Next)
		}
	}
	if len(links) > linksPerMove {
		pooled := b.addPool(links)
		links = append(links[:0], pooled)
	}
	b.buffer = links

	m := &b.moves[entry]
	m.reward = meanReward(outcomes)
	for i := range linksPerMove {
		m.next[i] = int32(state) // a link with no chance is still read, so it must lead somewhere
	}
	for i, l := range links {
		m.chance[i] = l.chance
		m.next[i] = int32(l.next)
	}
}

// meanReward returns a move's expected reward, or notAllowed if it has no outcomes. For a fair
// bet it is exactly 0, since at γ = 1 the least rounding error would make such a move earn or
// lose for ever.
func meanReward(outcomes []Outcome) float64 {
	if len(outcomes) == 0 {
		return notAllowed
	}
	mean := 0.0
	meanSize := 0.0
	for i := range outcomes {
		share := outcomes[i].Chance * outcomes[i].Reward
		mean += share
		meanSize += math.Abs(share)
	}
	if math.Abs(mean) <= rounding*meanSize { // the gains and losses cancel, but for rounding
		return 0
	}
	return mean
}

// addPool makes a pool of several links, and returns the one link that stands for them.
func (b *graphBuilder) addPool(links []link) link {
	total := 0.0
	for _, l := range links {
		total += l.chance
	}
	shares := make([]link, 0, len(links))
	for _, l := range links {
		if l.chance > 0 {
			shares = append(shares, link{l.chance / total, l.next})
		}
	}
	b.pools = append(b.pools, shares)
	return link{total, b.nodes() - 1}
}

// poolOf returns the node of a lottery's pool, which it adds if need be.
func (b *graphBuilder) poolOf(lottery *mdp.Lottery) int {
	if node, known := b.lotteryPools[lottery]; known {
		return node
	}
	links := make([]link, len(lottery.States))
	for i, state := range lottery.States {
		links[i] = link{lottery.Chances[i], state}
	}
	node := b.addPool(links).next
	b.lotteryPools[lottery] = node
	return node
}

func (b *graphBuilder) countLink(from, to int) {
	b.allLinks++
	if max(from-to, to-from) > farApart {
		b.farLinks++
	}
}

// slowdown estimates how many times as long a look at a move takes on this graph as on a map,
// where moves lead to states with nearby numbers.
func (b *graphBuilder) slowdown() float64 {
	farShare := float64(b.farLinks) / float64(max(1, b.allLinks))
	return 1 + farShare*(cacheMissCost-1)
}
