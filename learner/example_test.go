package learner_test

import (
	"fmt"
	"log"

	"github.com/qmaze/qmaze/learner"
)

// corridor is four cells in a row. Action 1 goes on, and 0 goes back.
type corridor struct{ at int }

func (c *corridor) Reset() int { c.at = 0; return c.at }

func (c *corridor) Step(action int) *learner.Move {
	move := &learner.Move{State: c.at, Action: action, Next: max(0, c.at+2*action-1)}
	if c.at = move.Next; c.at == 3 {
		move.Reward, move.Terminated = 1, true
	}
	return move
}

func Example() {
	settings := learner.Settings{Alpha: 0.5, Gamma: 0.9, Epsilon: 0.2}
	agent, err := learner.New("q", 4, 2, settings, 1)
	if err != nil {
		log.Fatal(err)
	}
	for range 200 {
		learner.PlayGame(&corridor{}, agent)
	}
	q := agent.Mind().Q
	fmt.Printf("%.2f %.2f %.2f\n", q.Max(0), q.Max(1), q.Max(2))
	// Output: 0.81 0.90 1.00
}
