package course

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// before marks a fact as it was at the end of the step before.
const before = "before_"

// fact is a number that a lesson may ask about, and how it is written.
type fact struct {
	of    func(*measure) float64
	write func(float64) string
	// slow marks those that take the solver, and crowd those of many bots.
	slow, crowd bool
}

func count(x float64) string { return words.Count(int(math.Round(x))) }

func quick(write func(float64) string, of func(*Play) float64) fact {
	return fact{of: func(m *measure) float64 { return of(m.Play) }, write: write}
}

func slow(write func(float64) string, of func(*measure) float64) fact {
	return fact{of, write, true, false}
}

func usually(write func(float64) string, of func(*usual) float64) fact {
	return fact{func(m *measure) float64 { return of(m.usual()) }, write, true, true}
}

// paraded is a sum over the games that a crowd has played in view so far.
func paraded(write func(float64) string, of func(*Play, training.Outing) float64) fact {
	return fact{write: write, crowd: true, of: func(m *measure) (sum float64) {
		for i := 0; m.Parade != nil && i < len(m.Parade.Games); i++ {
			sum += of(m.Play, m.Parade.Games[i])
		}
		return sum
	}}
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func average(p *Play) (sum float64) {
	for _, score := range p.Scores {
		sum += score
	}
	return sum / float64(max(1, len(p.Scores)))
}

// facts are listed, with their meanings, in docs/lesson.md.
var facts = map[string]fact{
	"moved":     quick(count, func(p *Play) float64 { return float64(p.tally.moves) }),
	"games":     quick(count, func(p *Play) float64 { return float64(p.tally.games) }),
	"wins":      quick(count, func(p *Play) float64 { return float64(p.tally.wins) }),
	"your_best": quick(words.Signed, func(p *Play) float64 { return slices.Max(append([]float64{math.Inf(-1)}, p.Scores...)) }),
	"slips":     quick(count, func(p *Play) float64 { return float64(p.tally.slips) }),
	"average":   quick(words.Value, average),

	"warned":    quick(count, func(p *Play) float64 { return p.notesOn(-1) }),
	"praised":   quick(count, func(p *Play) float64 { return p.notesOn(1) }),
	"notes_win": quick(count, func(p *Play) float64 { return wayOf(p.Run.World, p.Notes.Greedy()).won }),

	"old":      quick(words.Number, func(p *Play) float64 { return p.Run.Mind.Last.Old }),
	"new":      quick(words.Number, func(p *Play) float64 { return p.Run.Mind.Last.New }),
	"next":     quick(words.Number, func(p *Play) float64 { return p.Run.Mind.Last.Next }),
	"reward":   quick(words.Number, func(p *Play) float64 { return p.Run.Last().Reward }),
	"target":   quick(words.Number, target),
	"surprise": quick(words.Number, func(p *Play) float64 { return target(p) - p.Run.Mind.Last.Old }),
	"start":    quick(words.Value, func(p *Play) float64 { return p.Run.Mind.Q.Max(p.Run.World.Starts()[0]) }),
	"lit":      quick(count, lit),
	"changing": quick(count, func(p *Play) float64 { return one(p.changing || p.Run.Mind.RanAway) }),
	"gap":      slow(words.Value, gap),

	"slip":  quick(words.Percent, func(p *Play) float64 { return 1 - p.Run.Level.SuccessRate }),
	"train": quick(count, func(p *Play) float64 { return float64(p.Step().Train) }),
	"bots":  quick(count, func(*Play) float64 { return bots }),

	"bot_prize": quick(words.Signed, func(p *Play) float64 { return wayOf(p.Run.World, p.Run.Mind.Q.Greedy()).prize }),
	"bot_edge":  quick(count, func(p *Play) float64 { return wayOf(p.Run.World, p.Run.Mind.Q.Greedy()).edge }),
	"bot_wins":  quick(count, func(p *Play) float64 { return wayOf(p.Run.World, p.Run.Mind.Q.Greedy()).won }),

	"best":       slow(words.Number, func(m *measure) float64 { return m.perfect().Return }),
	"fewest":     slow(count, func(m *measure) float64 { return float64(m.Run.World.FewestSteps()) }),
	"true_start": slow(words.Value, func(m *measure) float64 { return m.solved().start }),
	"prize":      slow(words.Signed, func(m *measure) float64 { return m.solved().prize }),
	"edge":       slow(count, func(m *measure) float64 { return m.solved().edge }),
	"route":      slow(count, func(m *measure) float64 { return float64(len(m.solved().cells) - 1) }),
	"finishes":   slow(words.Percent, func(m *measure) float64 { return m.solved().score.WinRate }),
	"falls":      slow(words.Percent, func(m *measure) float64 { return m.solved().score.EndRate - m.solved().score.WinRate }),

	"crowd_wins":  paraded(count, func(_ *Play, g training.Outing) float64 { return one(g.Last.Won) }),
	"crowd_falls": paraded(count, func(_ *Play, g training.Outing) float64 { return one(g.Fell) }),
	"crowd_score": paraded(words.Value, func(_ *Play, g training.Outing) float64 { return g.Score / bots }),

	"usual_learned": usually(words.Percent, func(u *usual) float64 { return u.learned }),
	"usual_finish":  usually(words.Percent, func(u *usual) float64 { return u.finish }),
	"usual_won":     usually(words.Percent, func(u *usual) float64 { return u.won }),
	"usual_earned":  usually(words.Value, func(u *usual) float64 { return u.earned }),
	"usual_error":   usually(words.Value, func(u *usual) float64 { return u.err }),
}

// factNamed also knows each setting, each reward, tile_x for what a tile pays, and
// through_R_C for the bots that pass a cell.
func factNamed(name string) (fact, bool) {
	if p, ok := learner.ParameterNamed(name); ok {
		return quick(words.Number, func(play *Play) float64 { return p.Of(play.Run.Mind.Settings) }), true
	}
	for _, reward := range world.RewardKeys() {
		if reward.Key == name {
			return quick(words.Signed, func(p *Play) float64 { return *reward.Of(&p.Run.Level.Rewards) }), true
		}
	}
	if letter, ok := tileNamed(name); ok {
		return quick(words.Signed, func(p *Play) float64 { return p.Run.Level.Pays(letter) }), true
	}
	var row, col int
	if _, err := fmt.Sscanf(name, "through_%d_%d", &row, &col); err == nil {
		return paraded(count, func(p *Play, g training.Outing) float64 {
			cell, onMap := p.Run.Level.At(row, col)
			return one(onMap && g.Passed[cell])
		}), true
	}
	f, ok := facts[name]
	return f, ok
}

func target(p *Play) float64 { return p.Run.Last().Reward + p.Run.Mind.Last.Gamma*p.Run.Mind.Last.Next }

// lit counts the states whose best value is above 0.
func lit(p *Play) (states float64) {
	for state := range p.Run.Mind.Q.States() {
		if p.Run.Mind.Q.Max(state) > 0 {
			states++
		}
	}
	return states
}

// notesOn counts the notes of a sign that are on moves which pay with that sign.
func (p *Play) notesOn(sign float64) (notes float64) {
	for state := range p.Notes.States() {
		for action, note := range p.Notes.Row(state) {
			if note*sign > 0 && coach.Intended(p.Run.World, state, action).Reward*sign > 0 {
				notes++
			}
		}
	}
	return notes
}
