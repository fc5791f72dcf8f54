package training

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// pairWindow is the fewest games that a point on a pair's curve averages.
	pairWindow = 10
	// testSlice is the most moves that a test game makes in one Step.
	testSlice = 1000
	// BandSeeds runs make a band, less the bandTrim best and worst.
	BandSeeds = 30
	bandTrim  = 3
	// BandHolds is how many of them lie inside it.
	BandHolds = BandSeeds - 2*bandTrim
)

// Contrast is the one way in which a pair's second bot differs from its first:
// it is another Agent, or has another Value for a Setting.
type Contrast struct {
	Agent   string  `json:"agent,omitempty"`
	Setting string  `json:"setting,omitempty"`
	Value   float64 `json:"value,omitempty"`
	// SameGames makes the second bot learn from the first one's moves.
	SameGames bool `json:"same_games,omitempty"`
}

// Plans returns both bots' plans, from the first's. A setting is stated for
// both, so that an α or an ε that is compared holds still in both.
func (c Contrast) Plans(first levels.Plan) (plans [2]levels.Plan, err error) {
	if (c.Agent == "") == (c.Setting == "") {
		return plans, errors.New("two bots must differ in an agent or in one setting")
	}
	plans = [2]levels.Plan{first, first.With(levels.Recipe{Agent: c.Agent})}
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
	testing [2]*world.Game
}

// NewPair starts both bots on a level that passes Check.
func NewPair(level levels.Level, first levels.Plan, contrast Contrast, seed uint64) (*Pair, error) {
	plans, err := contrast.Plans(first)
	if err != nil {
		return nil, err
	}
	p := &Pair{Contrast: contrast}
	for side, plan := range plans {
		if p.Runs[side], err = New(level, plan, seed); err != nil {
			return nil, err
		}
		p.tests[side].begin(p.Runs[side].Mind)
	}
	return p, nil
}

// Games returns how many games both bots have finished, tests and all.
func (p *Pair) Games() int {
	if p.SameGames {
		return min(p.tests[0].Games, p.tests[1].Games)
	}
	return min(p.Runs[0].Games(), p.Runs[1].Games())
}

// Step lets each bot make a move. One that has finished a game waits for the
// other, so that they are always compared at the same age.
func (p *Pair) Step() {
	if p.SameGames {
		if !p.test() {
			p.share()
		}
		return
	}
	games := p.Games()
	for _, run := range p.Runs {
		if run.Games() == games {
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
				p.tests[side].dropSnapshots()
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
		run.Play(action)
	}
}

// Curve returns how a bot has done in its games. Shared games would say the same
// of both bots, so it is then how each did in its test games.
func (p *Pair) Curve(side int) []Point {
	if p.SameGames {
		return p.tests[side].curve(pairWindow, p.Runs[side].Mind.Epsilon)
	}
	return p.Runs[side].Curve(pairWindow)
}

// Seeds trains the same pair afresh on BandSeeds seeds, from its own upwards, and
// returns each side's curves. It stops early once pause returns false.
func (p *Pair) Seeds(games int, pause func(finished int) bool) (curves [2][][]Point) {
	first := p.Runs[0]
	for i := range BandSeeds {
		other, err := NewPair(first.Level, first.Plan(), p.Contrast, first.Seed+uint64(i))
		if err != nil {
			panic(err) // it has made a pair before
		}
		for moves := 0; other.Games() < games; moves++ {
			if moves%64 == 0 && !pause(i) {
				return curves
			}
			other.Step()
		}
		for side := range curves {
			curves[side] = append(curves[side], other.Curve(side))
		}
	}
	return curves
}

// Band is how the seeds stood after some game: their median, and the range of
// all but the best and the worst few.
type Band struct {
	Games             int
	Low, Median, High float64
}

// Bands sums up one side's curves from Seeds, by some measure.
func Bands(curves [][]Point, measure func(Point) float64) (bands []Band) {
	values, last := make([]float64, len(curves)), len(curves)-1
	for i, point := range curves[0] {
		for seed, curve := range curves {
			values[seed] = measure(curve[i])
		}
		slices.Sort(values)
		bands = append(bands, Band{point.Games, values[bandTrim], (values[last/2] + values[(last+1)/2]) / 2, values[last-bandTrim]})
	}
	return bands
}
