package arcade

import (
	"math"

	"github.com/qmaze/qmaze/levels/world"
)

// This file chooses the twins that show best what a bot needs to sense. A sense is known here by
// its place in the world's list.

const (
	// fewestPairs is the fewest conflicts from which a sense is judged. Almost any sense parts one or two.
	fewestPairs = 20
	// leastParting is where moments that conflict differ in a sense twice as much as those that agree.
	leastParting = 0.5
)

// contrast compares the moments of a search that share a row, two at a time.
type contrast struct {
	senses []world.Sense
	// pairs are those that conflict.
	pairs [][2]*need
	// conflicting has each sense's mean gap over those pairs, and agreeing over the others.
	conflicting, agreeing []float64
}

func newContrast(needs []need, senses []world.Sense) *contrast {
	c := &contrast{senses: senses}
	var agreeing [][2]*need
	for i := range needs {
		for j := range i {
			pair := [2]*need{&needs[j], &needs[i]}
			switch {
			case pair[0].state() != pair[1].state():
				continue
			case pair[0].actions&pair[1].actions == 0:
				c.pairs = append(c.pairs, pair)
			default:
				agreeing = append(agreeing, pair)
			}
		}
	}
	c.conflicting = c.meanGaps(c.pairs)
	c.agreeing = c.meanGaps(agreeing)
	return c
}

// gap returns how far apart two moments are in a sense, from 0 to 1.
func (c *contrast) gap(pair [2]*need, sense int) float64 {
	apart := math.Abs(pair[0].readings[sense] - pair[1].readings[sense])
	if c.senses[sense].IsRange() {
		apart /= c.senses[sense].High - c.senses[sense].Low
	}
	return min(apart, 1)
}

func (c *contrast) meanGaps(pairs [][2]*need) []float64 {
	means := make([]float64, len(c.senses))
	for _, pair := range pairs {
		for sense := range means {
			means[sense] += c.gap(pair, sense) / float64(len(pairs))
		}
	}
	return means
}

// parting says how well a sense tells which move is needed. It is 1 if only moments that conflict
// differ in it, and 0 if those that agree differ as much.
func (c *contrast) parting(sense int) float64 {
	if c.conflicting[sense] == 0 {
		return 0
	}
	return 1 - c.agreeing[sense]/c.conflicting[sense]
}

// bestSense returns the one that parts the moments best, of those on offer. It finds none if none parts them.
func (c *contrast) bestSense(offered []world.Sense) (best int, found bool) {
	most := 0.0
	for i, sense := range c.senses {
		for _, offer := range offered {
			if offer.Name == sense.Name && c.parting(i) > most {
				most = c.parting(i)
				best = i
			}
		}
	}
	return best, most > 0
}

// isTelling reports whether a sense parts the moments well, and on enough evidence.
func (c *contrast) isTelling(sense int) bool {
	return c.parting(sense) >= leastParting && len(c.pairs) >= fewestPairs
}

// clearest returns the pair that differs plainly in one sense, and least in the others. One whose
// moments have just one good move each comes before any other.
func (c *contrast) clearest(sense int) (best [2]*need, found bool) {
	most := math.Inf(-1)
	for _, pair := range c.pairs {
		if c.gap(pair, sense) == 0 {
			continue
		}
		// A gap that is wider than usual makes nothing plainer.
		clarity := min(c.gap(pair, sense)/c.conflicting[sense], 1)
		for other := range c.senses {
			if other != sense {
				clarity -= c.gap(pair, other)
			}
		}
		if haveOneMoveEach(pair) {
			clarity += float64(len(c.senses)) // more than all the gaps can make up
		}
		if clarity > most {
			most = clarity
			best = pair
		}
	}
	return best, best[0] != nil
}

func haveOneMoveEach(pair [2]*need) bool {
	return pair[0].actions.size() == 1 && pair[1].actions.size() == 1
}
