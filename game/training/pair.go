package training

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
)

const (
	// testSlice is the most moves that a test game makes in one Step.
	testSlice = 1000
)

// Contrast is the one way in which a pair's second bot differs from its first:
// it is another Agent, or has another Value for a Setting.
type Contrast struct {
	Agent   string  `json:"agent,omitempty"`
	Setting string  `json:"setting,omitempty"`
	Value   float64 `json:"value,omitempty"`
	// SameEpisodes makes the second bot learn from the first one's moves.
	SameEpisodes bool `json:"same_games,omitempty"`
}

// Plans returns both bots' plans, from the first's. A setting is stated for
// both, so that an α or an ε that is compared holds still in both.
func (c Contrast) Plans(first Plan) (plans [2]Plan, err error) {
	if (c.Agent == "") == (c.Setting == "") {
		return plans, errors.New("two bots must differ in an agent or in one setting")
	}
	plans = [2]Plan{first, first.With(levels.Recipe{Agent: c.Agent})}
	if c.Setting != "" {
		p, known := learner.ParameterNamed(c.Setting)
		if !known {
			return plans, fmt.Errorf("there is no setting %.20q", c.Setting)
		}
		if err := p.Check(c.Value); err != nil {
			return plans, err
		}
		for side, value := range []float64{p.Of(first.Settings), c.Value} {
			plans[side] = first.With(levels.Recipe{Values: levels.Values{p.Name: value}})
		}
	}
	return plans, plans[1].Check()
}

// Pair is two bots on one level, with one seed.
type Pair struct {
	Contrast
	Runs [2]*Run
	// tests are a game of each bot's best moves after each game that they share.
	tests   [2]History
	testing [2]*mdp.Game
}

func join(contrast Contrast, first, second *Run) *Pair {
	p := &Pair{Contrast: contrast, Runs: [2]*Run{first, second}}
	for side, run := range p.Runs {
		p.tests[side].begin(run.Mind)
		p.tests[side].keepNoSnapshots()
	}
	return p
}

// Episodes returns how many games both bots have finished, tests and all.
func (p *Pair) Episodes() int {
	if p.SameEpisodes {
		return min(p.tests[0].Episodes, p.tests[1].Episodes)
	}
	return min(p.Runs[0].Episodes(), p.Runs[1].Episodes())
}

// Step lets each bot make a move. One that has finished a game waits for the
// other, so that they are always compared at the same age.
func (p *Pair) Step() {
	if p.SameEpisodes {
		if !p.test() {
			p.share()
		}
		return
	}
	games := p.Episodes()
	for _, run := range p.Runs {
		if run.Episodes() == games {
			run.Step()
		}
	}
}

// share lets the first bot choose a move, which both make. Runs of one seed roll
// the same dice, so the same moves give the same game.
func (p *Pair) share() {
	var who player = p.Runs[0].agent
	for side, run := range p.Runs {
		_, over := run.play(run.Bot, who, 1)
		who = decided(run.Bot.Last.Action)
		run.afterMove(over)
		if over {
			p.testing[side] = run.Demo(run.Mind.Q).Game
		}
	}
	p.test()
}

// test plays on in any test games, and reports whether there were any. A bot
// that goes round in circles may take millions of moves, which must not hold up a frame.
func (p *Pair) test() (busy bool) {
	for side, game := range p.testing {
		mind := p.Runs[side].Mind
		for moves := 0; p.testing[side] != nil && moves < testSlice; moves++ {
			if busy = true; game.Step(mind.Q.Best(game.State)).Over() {
				p.tests[side].add(game, mind)
				p.testing[side] = nil
			}
		}
	}
	return busy
}

// Play makes a person's move, which both bots learn from. It needs SameGames, as
// otherwise they may not be on the same map.
func (p *Pair) Play(action int) {
	for _, run := range p.Runs {
		run.PlayHuman(action)
	}
}

// history returns how a bot has done in its games. Shared games would say the same
// of both bots, so it is then how each did in its test games.
func (p *Pair) history(side int) *History {
	if p.SameEpisodes {
		return &p.tests[side]
	}
	return &p.Runs[side].History
}
