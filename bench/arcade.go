package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/words"
)

type arcadeCmd struct{}

// Run times each challenge's opening design, which must also be explained, and its answer with
// the most practice allowed.
func (arcadeCmd) Run() error {
	fmt.Println("| challenge | rows | moves | a try, ms | its longest slice, ms |\n|---|---|---|---|---|")
	for _, c := range arcade.All() {
		longest := c.Answer.Clone()
		longest.Moves = slices.Max(c.MoveStops)
		for _, design := range []arcade.Design{c.Opening, longest} {
			if err := timeTry(c, design); err != nil {
				return err
			}
		}
	}
	return nil
}

func timeTry(c *arcade.Challenge, design arcade.Design) error {
	const slice = time.Millisecond
	start := time.Now()
	trial, err := c.NewTrial(design, arcade.Seed)
	if err != nil {
		return err
	}
	var longest time.Duration
	for done := false; !done; {
		before := time.Now()
		done = trial.Advance(before.Add(slice))
		longest = max(longest, time.Since(before))
	}
	fmt.Printf("| %s | %s | %s | %d | %.1f |\n", c.ID, words.Count(trial.Result().Rows), words.Count(design.Moves),
		time.Since(start).Milliseconds(), longest.Seconds()*1000)
	return nil
}
