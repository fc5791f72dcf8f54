// Package crawler is the View of the crawler, in a desert. A camera follows one that is alone. A
// crowd races past marks of distance, each of its sides in a lane of its own.
package crawler

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/world"
)

// View draws the crawler.
type View struct{ cabinet.Cabinet }

// New returns a View.
func New() *View { return &View{Cabinet: cabinet.New(&art{typical: map[int]int{}})} }

// Scene implements view.View.
func (*View) Scene(workspace.Map) scenery.Scene { return scenery.Desert() }

// Sound implements view.View.
func (*View) Sound(_ *world.World, move training.PlayedMove) assets.Sound {
	e, ok := world.EpisodeOf(move.Simulation).(*crawler.Episode)
	switch {
	case move.Over():
		return assets.CrawlerFinishSound
	case ok && e.Joints == e.JointsBefore:
		return assets.Silence
	case ok && e.Distance > e.DistanceBefore:
		return assets.CrawlerScrapeSound
	default:
		return assets.CrawlerServoSound
	}
}

// Narrate implements view.View.
func (v *View) Narrate(level levels.Level, w *world.World, move training.PlayedMove) string {
	e, ok := world.EpisodeOf(move.Simulation).(*crawler.Episode)
	if !ok {
		return v.Cabinet.Narrate(level, w, move)
	}
	return say.Join(cabinet.ScoreInWords(w, move.Simulation), describeTip(e))
}

// Situation implements view.View.
func (v *View) Situation(w *world.World, player view.Player) string {
	e, ok := world.EpisodeOf(player.Simulation).(*crawler.Episode)
	if !ok {
		return v.Cabinet.Situation(w, player)
	}
	joints := say.Text("Shoulder at stop %d, elbow at stop %d.", e.Shoulder, e.Elbow)
	return say.Join(cabinet.ScoreInWords(w, player.Simulation), joints, describeTip(e))
}

func describeTip(e *crawler.Episode) string {
	_, tip := crawler.Arm(float64(e.Shoulder), float64(e.Elbow))
	if tip.Height <= 0 {
		return say.Text("Claw down.")
	}
	return say.Text("Claw up.")
}

func metres(d world.Description, distance float64) string {
	unit, _ := d.Unit()
	return unit.Phrase(distance)
}

// art is the [cabinet.Art].
type art struct {
	flag   flag
	camera camera
	// typical has, for each lane, which of its bots is drawn in full.
	typical map[int]int
}

func (*art) Arrange(area ui.Rect, needs cabinet.Needs) cabinet.Layout {
	if !needs.Crowd {
		l := cabinet.Grounded(area, needs)
		if needs.Table { // a prompt goes beside it
			l.Spare = l.Table
			l.Spare.X = l.Table.Right() + ui.Gap
			l.Spare.W = l.Score.Right() - l.Spare.X
		}
		return l
	}
	// Each lane has its own score. The map covers none of them.
	l := cabinet.Layout{Play: area}
	switch {
	case !needs.Table:
	case area.W > area.H:
		column := l.Play.CutLeft(cabinet.ColumnWidth(area))
		l.Table = ui.Around(column.Centre(), column.W, min(column.H, 1.2*column.W))
	default:
		l.Table = l.Play.CutBottom(area.H / 4)
	}
	return l
}

func (*art) IsSolo() {}

func (*art) Places(int) bool { return true }

func (*art) StillGoing(going, all int) string { return say.Text("%d of %d still crawling", going, all) }

func (a *art) DrawGame(s *cabinet.Stage) {
	a.flag.find(s.Moment.Description.Rules)
	if len(s.Crowd) > 0 {
		a.drawLanes(s)
	} else {
		a.drawCloseUp(s)
	}
}

func episodeOf(f *cabinet.Figure) *crawler.Episode { return f.Episode.(*crawler.Episode) }

// distanceOf returns how far a figure has come at this instant.
func distanceOf(f *cabinet.Figure) float64 {
	e := episodeOf(f)
	return f.Between(e.DistanceBefore, e.Distance)
}

// slopeOf returns how steeply the ground is drawn, in radians. The rules give only a slide, so
// this is for show: it grows with that, and the least can be seen.
func slopeOf(rules world.Rules) float64 {
	const slopeAtAMetre = 0.6
	return slopeAtAMetre * math.Sqrt(rules.Option("slide"))
}
