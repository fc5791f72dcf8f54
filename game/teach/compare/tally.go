package compare

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/qmaze/qmaze/levels/world"
)

// tally is a running mean and variance, by Welford's method.
type tally struct{ n, mean, squares float64 }

func (t *tally) add(sample float64) {
	t.n++
	gap := sample - t.mean
	t.mean += gap / t.n
	t.squares += gap * (sample - t.mean)
}

func (t tally) estimate() Estimate {
	return Estimate{t.mean, distuv.StudentsT{Sigma: 1, Nu: t.n - 1}.Quantile(0.975) * math.Sqrt(t.squares/(t.n-1)/t.n)}
}

// tallies are a tally for each number in an entrant's traces.
type tallies struct {
	ranAway int
	curve   [][metrics]tally
	late    [metrics]tally
	greedy  tally
	changes [world.MaxChanges]tally
}

func (all *tallies) add(t *trace) {
	if t.ranAway {
		all.ranAway++
	}
	if all.curve == nil {
		all.curve = make([][metrics]tally, len(t.curve))
	}
	all.greedy.add(t.greedy)
	for i, game := range t.changes {
		all.changes[i].add(float64(game))
	}
	for metric := range metrics {
		all.late[metric].add(t.late[metric])
		for i := range t.curve {
			all.curve[i][metric].add(t.curve[i][metric])
		}
	}
}

func (all *tallies) result(entrant Entrant) Result {
	r := Result{Entrant: entrant, RanAway: all.ranAway, Curve: make([][metrics]Estimate, len(all.curve))}
	if !math.IsNaN(all.greedy.mean) {
		r.Greedy = new(all.greedy.estimate())
	}
	for _, change := range all.changes {
		if change.n == all.greedy.n {
			r.Changes = append(r.Changes, change.mean)
		}
	}
	for metric := range metrics {
		r.Late[metric] = all.late[metric].estimate()
		for i := range all.curve {
			r.Curve[i][metric] = all.curve[i][metric].estimate()
		}
	}
	return r
}
