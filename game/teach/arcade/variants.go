package arcade

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels/world"
)

// This file finds what holds a design back by changing one thing about it, and training again.

const (
	// worthwhileShare is how much of the way to the target a change must go to count as a cause.
	worthwhileShare = 1.0 / 3
	// cutReach is how many stops finer or coarser a range is cut. The next stop often moves no edge that matters.
	cutReach = 2
)

// heats narrow the variants down, as a whole crowd for each would take too long. In a heat each
// has so many bots in all, and so many variants go through.
var heats = []struct{ bots, through int }{{bots: 3, through: 3}, {bots: 10, through: 1}, {bots: CrowdSize, through: 1}}

// change is the kind of thing that a variant changes.
type change int

const (
	cutChanged change = iota
	senseChanged
	dialChanged
)

// variant is the player's design with one change.
type variant struct {
	design Design
	change change
	// sense or dial is the one that is changed, and raised is whether it is added, cut finer or turned up.
	sense  world.Sense
	dial   Dial
	raised bool
	// scores has one for each bot that has been trained with it.
	scores []float64
}

func (v variant) score() float64 { return meanOf(v.scores) }

// stopsNear returns the other stops that are within reach of one.
func stopsNear[T comparable](stops []T, stop T, reach int) []T {
	at := slices.Index(stops, stop)
	if at < 0 {
		return nil
	}
	return slices.Concat(stops[max(at-reach, 0):at], stops[at+1:min(at+1+reach, len(stops))])
}

// otherCuts returns the designs with one range cut a little finer or coarser.
func (q *inquiry) otherCuts() []variant {
	var variants []variant
	for i, sensor := range q.result.Typical.World.Sensors() {
		if !sensor.IsRange() {
			continue
		}
		for _, bins := range stopsNear(q.challenge.BinStops, sensor.Values, cutReach) {
			design := q.result.Design.Clone()
			design.Senses[i].Bins = bins
			variants = append(variants, variant{design: design, change: cutChanged, sense: sensor.Sense, raised: bins > sensor.Values})
		}
	}
	return variants
}

// otherSenses returns the designs with one sense fewer, or with one more that is cut as coarsely as it can be.
func (q *inquiry) otherSenses() []variant {
	var variants []variant
	for _, sense := range q.challenge.Senses {
		design := q.result.Design.Clone()
		at := design.Senses.Index(sense.Name)
		switch {
		case at >= 0:
			design.Senses = slices.Delete(design.Senses, at, at+1)
		case sense.IsRange() && len(q.challenge.BinStops) > 0:
			design.Senses = append(design.Senses, world.Pick{Name: sense.Name, Bins: q.challenge.BinStops[0]})
		default:
			design.Senses = append(design.Senses, world.Pick{Name: sense.Name})
		}
		variants = append(variants, variant{design: design, change: senseChanged, sense: sense, raised: at < 0})
	}
	return variants
}

// otherSettings returns the designs with one dial at another stop.
func (q *inquiry) otherSettings() []variant {
	var variants []variant
	for _, dial := range q.challenge.Dials {
		now := q.result.Design.Dials[dial.Name]
		for _, value := range stopsNear(dial.Stops, now, len(dial.Stops)) {
			design := q.result.Design.Clone()
			design.Dials[dial.Name] = value
			variants = append(variants, variant{design: design, change: dialChanged, dial: dial, raised: value > now})
		}
	}
	return variants
}

// bestVariant returns the most promising of some variants, or nil unless it is a real gain. Its
// score is that of a whole crowd with this try's seeds, so a player who tries it gets the same.
func (q *inquiry) bestVariant(variants []variant) (*variant, error) {
	// No advice may lead away from the star for a small table.
	mostRows := max(float64(q.result.Rows), q.challenge.limitOf(RowsAtMost))
	isOutOfBounds := func(v variant) bool {
		return q.challenge.Check(v.design) != nil || q.challenge.Rows(v.design) > mostRows
	}
	variants = slices.DeleteFunc(variants, isOutOfBounds)
	for _, heat := range heats {
		for i := range variants {
			err := q.trainUpTo(&variants[i], heat.bots)
			if err != nil {
				return nil, err
			}
		}
		slices.SortStableFunc(variants, func(a, b variant) int { return cmp.Compare(b.score(), a.score()) })
		variants = variants[:min(heat.through, len(variants))]
	}
	if len(variants) == 0 || !q.isWorthwhile(variants[0].score()) {
		return nil, nil
	}
	return &variants[0], nil
}

// isWorthwhile reports whether a score gets to the target, or goes a good part of the way by more than luck.
func (q *inquiry) isWorthwhile(score float64) bool {
	gain := score - q.result.Score
	return world.RoundScore(score) >= q.target || gain > max(q.result.Margin, worthwhileShare*(q.target-q.result.Score))
}

// trainUpTo trains further bots with a variant, until it has so many.
func (q *inquiry) trainUpTo(v *variant, bots int) error {
	crowd, err := training.NewCrowd(q.challenge.LevelFor(v.design), q.challenge.PlanFor(v.design), q.crowd.Seed, CrowdSize)
	if err != nil {
		return err
	}
	for _, bot := range q.result.Bots[len(v.scores):bots] {
		score, err := trainAndScore(crowd.NewBot(bot.Seed), v.design.Moves, q.pause)
		if err != nil {
			return err
		}
		v.scores = append(v.scores, score.Mean)
	}
	return nil
}

func meanOf(scores []float64) float64 { return training.EstimateOf(scores).Mean }
