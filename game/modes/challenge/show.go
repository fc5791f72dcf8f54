package challenge

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// This file runs the show: trained bots that all play one course, and then another.

// speeds are those of a show, as multiples of the world's own pace. The first is a little brisk,
// since nobody has to steer.
var speeds = []float64{2, 8, 32, 1}

type show struct {
	// results have the bots, a lane to each. With none, solo replays a person's game.
	results []*arcade.Result
	solo    *solo
	// isSent is whether it is the record that came in a link.
	isSent bool
	// wanted is whether the show is to begin once its bots have been trained again.
	wanted bool

	sight    workspace.Sight
	crowd    *view.Crowd
	episodes *training.CrowdEpisodes
	// course is the seed of the games on show.
	course uint64
	// due is the seconds, at the world's own pace, until the next step.
	due float64
	// age is the seconds since the show began, and sinceEnd those since its games ended.
	age, sinceEnd float64
	speed         int
	paused        bool
	// tookRecord is whether a bot on show has passed the player's own record.
	tookRecord bool
}

// lanes returns how many designs the board can show side by side.
func (m *mode) lanes() int {
	if laned, ok := m.board.View.(view.Laned); ok {
		return laned.Lanes()
	}
	return 1
}

// beginShow shows the latest tries.
func (m *mode) beginShow() { m.putOnShow(show{results: slices.Clone(m.tries.results)}) }

func (m *mode) putOnShow(next show) {
	next.paused = m.show.paused && (m.show.wanted || next.isSent)
	m.show = next
	m.screen = scene.Showing
	m.playing.putAway()
	if next.solo == nil {
		m.show.sight = sightOfBot(m.show.latest().Typical)
		m.nextCourse()
	}
}

func (s *show) latest() *arcade.Result { return s.results[len(s.results)-1] }

// nextCourse begins a new game for every bot.
func (m *mode) nextCourse() {
	s := &m.show
	var sides [][]*training.Run
	var names []string
	for _, result := range s.results {
		sides = append(sides, result.Bots)
		names = append(names, m.designName(result.Design, s.results))
	}
	s.course++
	s.episodes = training.NewSharedTestEpisodes(slices.Concat(sides...), s.course)
	s.crowd = view.NewCrowd(sides)
	s.crowd.Names = names
	s.crowd.Follow(s.episodes)
	s.due = 0
	s.sinceEnd = 0
}

func (m *mode) advanceShow(seconds float64) {
	s := &m.show
	s.age += seconds
	switch {
	case s.paused:
	case s.solo != nil:
		s.solo.advance(seconds * speeds[s.speed])
	case s.episodes.Over():
		m.lingerOnEnding(seconds)
	default:
		m.stepCrowd(seconds * speeds[s.speed])
		m.noticeRecord()
	}
}

func (m *mode) stepCrowd(seconds float64) {
	s := &m.show
	step := stepSeconds(s.sight.World)
	s.crowd.Advance(seconds)
	s.due -= seconds
	if s.due > 0 {
		return
	}
	for s.due <= 0 && !s.episodes.Over() {
		s.episodes.Step()
		s.due += step
	}
	s.crowd.Begin(step)
	s.crowd.Advance(step - max(s.due, 0)) // a step that comes late has begun already
}

func (m *mode) lingerOnEnding(seconds float64) {
	const longEnoughToRead = 3 // seconds
	s := &m.show
	s.crowd.Finished = true
	s.crowd.Advance(seconds)
	s.sinceEnd += seconds
	if s.sinceEnd > longEnoughToRead && !m.Still() {
		m.nextCourse()
	}
}

// noticeRecord marks the moment at which a bot first passes the player's own record.
func (m *mode) noticeRecord() {
	s := &m.show
	record, played := m.personalBest()
	if s.tookRecord || s.isSent || !played || record <= 0 { // to pass nothing is no feat
		return
	}
	passesIt := func(episode *training.BotEpisode) bool {
		isLatest := slices.Contains(s.latest().Bots, episode.Bot)
		return isLatest && world.RoundScore(world.EpisodeOf(episode.Simulation).Score()) > world.RoundScore(record)
	}
	if slices.ContainsFunc(s.episodes.Episodes, passesIt) {
		s.tookRecord = true
		m.Play(assets.RecordSound)
		m.Announce(m.recordLine())
	}
}

// recordLine sets the bots on show against the player.
func (m *mode) recordLine() string {
	record, played := m.personalBest()
	switch {
	case !played:
		return say.Text("You have not played this by hand yet.")
	case m.show.tookRecord:
		return say.Text("A bot has passed your %s!", m.phrase(record))
	default:
		return say.Text("Your record is %s.", m.phrase(record))
	}
}

func (m *mode) showMoment() *view.Moment {
	s := &m.show
	if s.solo != nil {
		moment := s.solo.moment()
		moment.Senses = view.SensesHidden
		return moment
	}
	moment := view.NewMoment(s.sight, view.Nothing, 0)
	moment.Crowd = s.crowd
	return moment
}
