//go:build sweeps

package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// These hold each of the Arcade's challenges to the terms that take too long for its own package.

var threeStars = [3]bool{true, true, true}

func forEachChallenge(t *testing.T, challenges []*arcade.Challenge, test func(*testing.T, *arcade.Challenge)) {
	for _, c := range challenges {
		t.Run(c.ID, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func TestArcadeAnswersEarnThreeStarsOnOtherSeeds(t *testing.T) {
	forEachChallenge(t, arcade.All(), func(t *testing.T, c *arcade.Challenge) {
		for _, seed := range []uint64{101, 201, 301} {
			result := testkit.Must(c.Try(c.Answer, seed))
			if result.Earned != threeStars {
				t.Errorf("from seed %d it scores %v", seed, result.Score)
			}
		}
	})
}

// picksOf lists the ways to pick one sense.
func picksOf(c *arcade.Challenge, sense world.Sense) world.Picks {
	if !sense.IsRange() {
		return world.Picks{{Name: sense.Name}}
	}
	var picks world.Picks
	for _, bins := range c.BinStops {
		picks = append(picks, world.Pick{Name: sense.Name, Bins: bins})
	}
	return picks
}

// largestTable returns the senses of a table with as many rows as a challenge allows.
func largestTable(c *arcade.Challenge) world.Picks {
	bySize := map[int]world.Picks{1: {}}
	for _, sense := range c.Senses {
		without := maps.Clone(bySize)
		for _, rows := range slices.Sorted(maps.Keys(without)) {
			picks := without[rows]
			for _, pick := range picksOf(c, sense) {
				larger := rows * max(sense.Size, pick.Bins)
				if larger <= c.MostRows && bySize[larger] == nil {
					bySize[larger] = append(slices.Clone(picks), pick)
				}
			}
		}
	}
	return bySize[slices.Max(slices.Collect(maps.Keys(bySize)))]
}

func TestArcadeLargestTablesDoNotPass(t *testing.T) {
	forEachChallenge(t, arcade.All(), func(t *testing.T, c *arcade.Challenge) {
		design := c.Answer.Clone()
		design.Senses = largestTable(c)
		design.Moves = slices.Max(c.MoveStops)
		// Where only the whole state gives a Model, there is no table to call too large.
		if len(c.Senses) == 0 || world.New(c.LevelFor(design).Rules).HasModel() {
			return
		}
		result := testkit.Must(c.Try(design, arcade.Seed))
		t.Logf("%v scores %.1f: %s", design.Senses, result.Score, result.Finding.Title)
		if result.Earned[0] {
			t.Errorf("%v passes", design)
		}
	})
}

// carriedOver returns a challenge's opening design, with as much of an earlier answer as it allows.
func carriedOver(c, earlier *arcade.Challenge) arcade.Design {
	design := c.Opening.Clone()
	design.Senses = earlier.Answer.Senses
	if slices.Contains(c.MoveStops, earlier.Answer.Moves) {
		design.Moves = earlier.Answer.Moves
	}
	for _, dial := range c.Dials {
		value, set := earlier.Answer.Dials[dial.Name]
		if set && slices.Contains(dial.Stops, value) {
			design.Dials[dial.Name] = value
		}
	}
	return design
}

func TestArcadeEarlierAnswersDoNotWinAgain(t *testing.T) {
	all := arcade.All()
	forEachChallenge(t, all, func(t *testing.T, c *arcade.Challenge) {
		for _, earlier := range all[:slices.Index(all, c)] {
			design := carriedOver(c, earlier)
			if c.Check(design) != nil {
				continue
			}
			result := testkit.Must(c.Try(design, arcade.Seed))
			t.Logf("that of %s scores %.1f", earlier.ID, result.Score)
			// A free play is open to all, so there an earlier answer may pass.
			if result.Earned == threeStars || (result.Earned[0] && !c.Free) {
				t.Errorf("the answer of %s earns %v", earlier.ID, result.Earned)
			}
		}
	})
}

func anyOf[T any](list []T, dice *learner.Rand) T { return list[dice.IntN(len(list))] }

// randomDesign takes each sense with an even chance, and any stop of the rest. It draws again
// until the table is allowed.
func randomDesign(c *arcade.Challenge, dice *learner.Rand) arcade.Design {
	for {
		design := c.Opening.Clone()
		if len(c.Senses) > 0 {
			design.Senses = nil
		}
		for _, sense := range c.Senses {
			if dice.IntN(2) == 0 {
				design.Senses = append(design.Senses, anyOf(picksOf(c, sense), dice))
			}
		}
		design.Moves = anyOf(c.MoveStops, dice)
		for _, dial := range c.Dials {
			design.Dials[dial.Name] = anyOf(dial.Stops, dice)
		}
		if c.Check(design) == nil {
			return design
		}
	}
}

func TestArcadeRandomDesignsSeldomEarnThreeStars(t *testing.T) {
	const gentle, designs = 4, 100
	forEachChallenge(t, arcade.All()[gentle:], func(t *testing.T, c *arcade.Challenge) {
		dice := learner.NewRand(1, 0)
		earned := map[string][3]bool{}
		wins := 0
		for range designs {
			design := randomDesign(c, &dice)
			if c.Earned(design, math.Inf(1)) != threeStars {
				continue // its rows or its moves rule that out
			}
			key := fmt.Sprint(design)
			if _, tried := earned[key]; !tried {
				earned[key] = testkit.Must(c.Try(design, arcade.Seed)).Earned
			}
			if earned[key] == threeStars {
				wins++
			}
		}
		t.Logf("%d of %d", wins, designs)
		if wins >= designs/10 {
			t.Errorf("%d of %d random designs earn three stars", wins, designs)
		}
	})
}
