package training

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

const (
	// bandWindow is the fewest games that a bot's point in a band averages, once
	// it has played twice as many.
	bandWindow = 10
	// MaxExperimentStates is the most rows that a crowd's tables may have in all, which
	// keeps it to about 100 MB.
	MaxExperimentStates = 1 << 20
)

// Experiment is a crowd that moves in step, to be watched. With a Contrast it is two
// crowds, and each seed's two bots are a Pair.
type Experiment struct {
	// Sides has each crowd's bots, by seed.
	Sides [][]*Run
	// Pairs is nil for one crowd.
	Pairs []*Pair

	bands [2][]Bands
	falls [2]falls
}

// NewExperiment starts so many bots a side, on a level that passes Check. The contrast
// may be nil.
func NewExperiment(level levels.Level, plan Plan, contrast *Contrast, seed uint64, size int) (*Experiment, error) {
	crowd, err := NewCrowd(level, plan, seed, size)
	if err != nil {
		return nil, err
	}
	plans := []Plan{plan}
	if contrast != nil {
		both, wrong := contrast.Plans(plan)
		if wrong != nil {
			return nil, wrong
		}
		plans = both[:]
	}
	states, _ := crowd.maps[0]().Size()
	if bots := size * len(plans); size > 1 && bots*states > MaxExperimentStates {
		return nil, fmt.Errorf("%s bots are too many for a level of %s states; there is room for %d", words.Count(bots), words.Count(states), MaxExperimentStates/states)
	}
	t := &Experiment{}
	for side, sidePlan := range plans {
		if crowd, err = crowd.WithPlan(sidePlan); err != nil {
			return nil, err
		}
		t.Sides, t.falls[side].playing = append(t.Sides, crowd.Bots()), make([]tally, size)
	}
	for i := 0; contrast != nil && i < size; i++ {
		t.Pairs = append(t.Pairs, join(*contrast, t.Sides[0][i], t.Sides[1][i]))
	}
	return t, nil
}

func (t *Experiment) history(side, i int) *History {
	if t.Pairs != nil {
		return t.Pairs[i].history(side)
	}
	return &t.Sides[side][i].History
}

func (t *Experiment) gamesOf(i int) int {
	if t.Pairs != nil {
		return t.Pairs[i].Episodes()
	}
	return t.Sides[0][i].Episodes()
}

// Episodes returns how many games every bot has finished.
func (t *Experiment) Episodes() int {
	games := math.MaxInt
	for i := range t.Sides[0] {
		games = min(games, t.gamesOf(i))
	}
	return games
}

// Train lets each bot make up to so many moves. With games above 0 each stops at
// that game, and it reports whether all have.
func (t *Experiment) Train(moves, games int) (reached bool) {
	for ; moves > 0 && !reached; moves-- {
		reached = true
		for i := range t.Sides[0] {
			if games == 0 || t.gamesOf(i) < games {
				t.step(i)
				reached = false
			}
		}
	}
	return reached
}

func (t *Experiment) step(i int) {
	if t.Pairs != nil {
		t.Pairs[i].Step()
	} else {
		t.Sides[0][i].Step()
	}
	for side, bots := range t.Sides {
		t.falls[side].watch(i, bots[i])
	}
}

// falls counts one side's falls in its latest games, whichever bots played them.
type falls struct {
	playing []tally // by bot
	recent  [RecentEpisodes]int
	games   int
}

// tally is a bot's falls in its present game, as of some move.
type tally struct{ moves, falls int }

func (f *falls) watch(i int, bot *Run) {
	t := &f.playing[i]
	if t.moves == bot.Steps() {
		return // it is waiting for its partner
	}
	step := bot.Last()
	if t.moves = bot.Steps(); step.Fell(bot.World) {
		t.falls++
	}
	if step.Over() {
		f.recent[f.games%RecentEpisodes], f.games, t.falls = t.falls, f.games+1, 0
	}
}

// Falls returns a side's falls in the last RecentGames games that it has finished, or
// until there are so many, all its falls so far.
func (t *Experiment) Falls(side int) (falls int, soFar bool) {
	f := &t.falls[side]
	for _, n := range f.recent {
		falls += n
	}
	soFar = f.games < RecentEpisodes
	for i := 0; i < len(f.playing) && soFar; i++ {
		falls += f.playing[i].falls
	}
	return falls, soFar
}

// Band is how a crowd stood by some measure: its median, and the range of all but
// its best tenth and its worst.
type Band struct{ Low, Median, High float64 }

// Bands are a crowd's after some game.
type Bands struct {
	Episodes               int
	WinRate, Return, Steps Band
}

// Bands returns a side's progress, as far as all of its bots have come.
func (t *Experiment) Bands(side int) []Bands {
	for {
		mark, points := len(t.bands[side])+1, []Point(nil)
		for i := range t.Sides[side] {
			if len(t.history(side, i).Marks) <= mark {
				return t.bands[side]
			}
		}
		for i := range t.Sides[side] {
			points = append(points, pointAt(t.history(side, i).Marks, mark, min(mark/2, bandWindow)))
		}
		t.bands[side] = append(t.bands[side], Bands{
			points[0].Episodes,
			bandOf(points, func(p Point) float64 { return p.WinRate }),
			bandOf(points, func(p Point) float64 { return p.Return }),
			bandOf(points, func(p Point) float64 { return p.Steps }),
		})
	}
}

// BandHolds returns how many of so many bots lie inside their Band.
func BandHolds(bots int) int { return bots - 2*(bots/10) }

func bandOf(points []Point, measure func(Point) float64) Band {
	values := make([]float64, len(points))
	for i, p := range points {
		values[i] = measure(p)
	}
	slices.Sort(values)
	last, trim := len(values)-1, (len(values)-BandHolds(len(values)))/2
	return Band{values[trim], (values[last/2] + values[(last+1)/2]) / 2, values[last-trim]}
}
