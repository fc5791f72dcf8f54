package compare

import (
	"math"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
)

// trace is one finished run: its metrics at each point and over the summary's stretch, and
// its Greedy figure, or NaN.
type trace struct {
	curve   [][metrics]float64
	late    [metrics]float64
	greedy  float64
	ranAway bool
	// changes are the games after which the map changed.
	changes []int
}

// moment is how a run stands, as far as the metrics need.
type moment struct {
	training.Totals
	visits []int
}

// tracer follows one run.
type tracer struct {
	*Comparison
	run  *training.Run
	goOn func() bool
	err  error
}

// trace returns nil if it is stopped first.
func (c *Comparison) trace(run *training.Run, goOn func() bool) (*trace, error) {
	tr, t := &tracer{Comparison: c, run: run, goOn: goOn}, &trace{greedy: math.NaN()}
	from, late := tr.now(), tr.now()
	for _, length := range c.points() {
		if before := c.LateFrom() - 1; c.Moves == 0 && run.Episodes() <= before && before < length {
			tr.trainTo(before)
			late = tr.now()
		}
		if !tr.trainTo(length) {
			return nil, nil
		}
		t.curve, from = append(t.curve, tr.since(from)), tr.now()
	}
	t.late, t.ranAway, t.changes = tr.since(late), run.Mind.RanAway, run.History.Changes
	if !run.Kind.Predicts {
		if score, err := coach.ScoreOf(run.World, run.Mind.Q, goOn); err == nil && c.Level.Endless {
			t.greedy = score.Return
		} else if err == nil {
			t.greedy = score.WinRate
		}
	}
	if !goOn() {
		return nil, nil
	}
	return t, tr.err
}

func (tr *tracer) trainTo(length int) bool {
	if tr.Moves > 0 {
		return tr.run.TrainUpTo(length, func() bool { return false }, tr.goOn)
	}
	return tr.run.TrainUntil(tr.run.HasPlayed(length), tr.goOn)
}

func (tr *tracer) now() moment {
	m := moment{Totals: tr.run.History.Totals}
	if tr.Judged {
		m.visits = slices.Clone(tr.run.Mind.Visits)
	}
	return m
}

// since returns each metric over one stretch of the run.
func (tr *tracer) since(from moment) (m [metrics]float64) {
	run, to := tr.run, tr.run.History.Totals
	if games := float64(to.Episodes - from.Episodes); tr.Moves == 0 {
		m = [metrics]float64{(to.Return - from.Return) / games, float64(to.Wins-from.Wins) / games, float64(to.Steps-from.Steps) / games}
	} else {
		m = [metrics]float64{run.TotalReward(), float64(to.Wins), float64(run.Steps())}
	}
	if !tr.Judged {
		return m
	}
	truth, err := tr.truth()
	if err != nil {
		tr.err = err
		return m
	}
	m[Error], m[Optimal] = truth.RMS(run.Mind.Q), truth.BestShare(from.visits, run.Mind.Visits)
	return m
}

// truthKey is all that true values depend on.
type truthKey struct {
	gamma    float64
	predicts bool
	mapIndex int
	seed     uint64
}

// truth solves each of the comparison's problems once.
func (tr *tracer) truth() (*coach.TrueValues, error) {
	run := tr.run
	key := truthKey{run.Mind.Settings.Gamma, run.Kind.Predicts, run.MapIndex(), 0}
	if run.World.Seeded() {
		key.seed = run.Seed
	}
	find, known := tr.truths.Load(key)
	if !known {
		y := coach.YardsticksOf(run)
		find, _ = tr.truths.LoadOrStore(key, sync.OnceValues(func() (*coach.TrueValues, error) { return y.FindTrue(tr.goOn) }))
	}
	return find.(func() (*coach.TrueValues, error))()
}
