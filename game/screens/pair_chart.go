package screens

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// seeds is the pair run again on many seeds, a slice a frame.
type seeds struct {
	job             *job.Job[[2][][]training.Point]
	games, finished int
}

func (s *seeds) begin(pair *training.Pair, games int) {
	s.games = games
	s.job = job.New(func(pause exact.Pause) ([2][][]training.Point, error) {
		return pair.Seeds(games, pause, func() { s.finished++ })
	})
}

func (s *seeds) advance(deadline time.Time) {
	if s.job != nil {
		s.job.Advance(deadline)
	}
}

func (s *seeds) drop() {
	s.job.Cancel()
	*s = seeds{}
}

func (p *pair) seedsButton(c *ui.Context, r ui.Rect) {
	if !c.Press(r, ui.Button{Label: fmt.Sprint(training.BandSeeds, " seeds"), Lit: p.seeds.job != nil}) {
		return
	}
	shown, games := p.seeds.job != nil, max(p.target, p.ws.Pair().Games())
	if games == 0 {
		games = p.length()
	}
	p.running = false
	p.seeds.drop()
	if !shown {
		p.seeds.begin(p.ws.Pair(), games)
	}
}

func (p *pair) chartCard(c *ui.Context, inside *ui.Rect, f Frame) {
	ch, height := p.chart(), 96.0
	if f.Wide {
		panels.Heading(c, inside, "SIDE BY SIDE", words.Plural(p.ws.Pair().Games(), "game")+" each")
		height = ui.Clamp(f.Panel.H-540, 110, 260)
	}
	ch.Draw(c, inside.CutTop(height))
	for i, row := range inside.CutTop(12).Split(2) {
		panels.Swatch(c, &row, panels.RivalColor(i))
		c.Label(row, ch.Curves[i].Name, ui.Note())
	}

	row := inside.CutTop(panels.Slim(c))
	p.seedsButton(c, row.CutRight(88))
	p.metric.choose(c, row, movesChart, p.ws.Sight().Level.Endless)
	c.Lines(inside, p.chartNote(), ui.Note(), 2)
}

func (p *pair) chartNote() string {
	games := "Each bot's own games, exploring included."
	if p.ws.Pair().SameGames {
		games = "Each bot's test games, with no exploring or learning."
	}
	switch s := p.seeds; {
	case s.job == nil:
		return games + " One seed proves little."
	case s.job.Done():
		return fmt.Sprintf("%s A line is the median of %d seeds, and its band holds the middle %d.", games, training.BandSeeds, training.BandHolds)
	default:
		return fmt.Sprintf("Training seed %d of %d, for %s. Press again to stop.", s.finished+1, training.BandSeeds, words.Plural(s.games, "game"))
	}
}

func (p *pair) chart() *panels.Chart {
	perfect := p.ws.Yardsticks().Perfect
	if len(p.ws.Shared().Level.Changes) > 0 {
		perfect = nil // a level that changes has no one perfect play
	}
	ch := p.metric.chart(perfect)
	ch.Rivals = true
	for i := range p.sides {
		curve := p.curve(i)
		if last := len(curve.Points) - 1; last >= 0 {
			latest := words.Value(curve.Points[last].Y)
			if p.metric == winsChart {
				latest = words.Percent(curve.Points[last].Y)
			}
			curve.Name += ": " + latest
		}
		ch.Curves = append(ch.Curves, curve)
	}
	return ch
}

func (p *pair) curve(i int) panels.Curve {
	curve := panels.Curve{Name: p.name(i)}
	if !p.seeds.job.Done() {
		for _, point := range p.ws.Pair().Curve(i) {
			curve.Points = append(curve.Points, ui.Point{X: float64(point.Games), Y: p.metric.of(point)})
		}
		return curve
	}
	for _, band := range training.Bands(p.seeds.job.Result[i], p.metric.of) {
		curve.Points = append(curve.Points, ui.Point{X: float64(band.Games), Y: band.Median})
		curve.Band = append(curve.Band, panels.Span{Low: band.Low, High: band.High})
	}
	return curve
}

// standing is the chart for somebody who cannot see it.
func (p *pair) standing() string {
	curves := p.chart().Curves
	return fmt.Sprintf("After %s, %s, and %s.", words.Plural(p.ws.Pair().Games(), "game"), curves[0].Name, curves[1].Name)
}
