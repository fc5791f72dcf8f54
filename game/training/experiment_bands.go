package training

import (
	"math"
	"slices"
)

// bandWindow is how many episodes each bot's results are averaged over before the bots
// are compared. One episode alone is either won or lost, and would give no curve.
const bandWindow = 10

// Band is the median and the spread of one number, such as the win rate, over many bots. A
// chart shades it as a band from Low to High. It leaves out the highest tenth of the bots
// and the lowest tenth, so that one odd bot does not stretch it.
type Band struct {
	Low    float64
	Median float64
	High   float64
}

// Bands is how the bots stood after some number of episodes.
type Bands struct {
	Episodes int
	WinRate  Band
	Return   Band
	Steps    Band
	// Score is in the world's own count, or is the Return if it keeps none.
	Score Band
}

// Bands returns the learning curve of one side: 0, or 1 for the second of two groups of bots
// that are compared. A bot's [History] records its totals in a mark every so many episodes,
// and the curve has a point for each mark that all the bots have reached.
func (e *Experiment) Bands(side int) []Bands {
	// Only the points that e.bands lacks are worked out.
	marks := math.MaxInt
	for i := range e.Sides[side] {
		marks = min(marks, len(e.history(side, i).Marks))
	}
	// Mark 0 is from before the first episode, and has no point.
	for mark := len(e.bands[side]) + 1; mark < marks; mark++ {
		e.bands[side] = append(e.bands[side], e.bandsAt(side, mark))
	}
	return e.bands[side]
}

func (e *Experiment) bandsAt(side, mark int) Bands {
	// The first marks are one episode apart. They average the later half of the
	// episodes so far, so that the curve does not lag behind quick learning. Up to 20, a mark's
	// index is also its count of episodes.
	window := min(mark/2, bandWindow)

	var episodes int
	var winRates, returns, steps, scores []float64
	for i, bot := range e.Sides[side] {
		point := bot.pointAt(e.history(side, i).Marks, mark, window)
		episodes = point.Episodes
		winRates = append(winRates, point.WinRate)
		returns = append(returns, point.Return)
		steps = append(steps, point.Steps)
		scores = append(scores, point.Score)
	}
	return Bands{
		Episodes: episodes,
		WinRate:  bandOf(winRates),
		Return:   bandOf(returns),
		Steps:    bandOf(steps),
		Score:    bandOf(scores),
	}
}

// BandHolds returns how many of so many bots lie inside their Band.
func BandHolds(bots int) int { return bots - 2*leftOutAtEachEnd(bots) }

func leftOutAtEachEnd(bots int) int { return bots / 10 }

// bandOf sorts the values, one for each bot, and returns their Band.
func bandOf(values []float64) Band {
	slices.Sort(values)
	last := len(values) - 1
	leftOut := leftOutAtEachEnd(len(values))
	return Band{
		Low:    values[leftOut],
		Median: (values[last/2] + values[(last+1)/2]) / 2,
		High:   values[last-leftOut],
	}
}
