package training

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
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

// NewPair starts both bots on a level that passes Check.
func NewPair(level levels.Level, first Plan, contrast Contrast, seed uint64) (*Pair, error) {
	plans, err := contrast.Plans(first)
	if err != nil {
		return nil, err
	}
	crowds, err := crowdsOf(level, plans, seed)
	if err != nil {
		return nil, err
	}
	return join(contrast, crowds[0].Begin(seed), crowds[1].Begin(seed)), nil
}

func crowdsOf(level levels.Level, plans [2]Plan, seed uint64) (crowds [2]*Crowd, err error) {
	if crowds[0], err = NewCrowd(level, plans[0], seed, BandSeeds); err == nil {
		crowds[1], err = crowds[0].With(plans[1])
	}
	return crowds, err
}

func join(contrast Contrast, first, second *Run) *Pair {
	p := &Pair{Contrast: contrast, Runs: [2]*Run{first, second}}
	for side, run := range p.Runs {
		p.tests[side].begin(run.Mind)
		p.tests[side].keepNoSnapshots()
	}
	return p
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
// returns each side's curves. It calls tick as it finishes each seed.
func (p *Pair) Seeds(games int, pause job.Pause, tick func()) (curves [2][][]Point, err error) {
	first := p.Runs[0]
	crowds, err := crowdsOf(first.Level, [2]Plan{first.Plan(), p.Runs[1].Plan()}, first.Seed)
	if err != nil {
		return curves, err
	}
	both, err := Measure(crowds[0], pause, func(bot *Run) ([2][]Point, error) {
		other := join(p.Contrast, bot, crowds[1].Begin(bot.Seed))
		for moves := 0; other.Games() < games; moves++ {
			if moves%64 == 0 && pause != nil && !pause() {
				return [2][]Point{}, job.ErrStopped
			}
			other.Step()
		}
		tick()
		return [2][]Point{other.Curve(0), other.Curve(1)}, nil
	})
	for _, seed := range both {
		curves[0], curves[1] = append(curves[0], seed[0]), append(curves[1], seed[1])
	}
	return curves, err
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
