package view

import (
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestACrowdCheersOrSlumpsWhenItsEpisodesEnd(t *testing.T) {
	var bots []*training.Run
	for _, action := range []int{world.Right, world.Left} {
		bot := testkit.Must(training.Begin(testkit.Map("HSG"), levels.Recipe{}, 1))
		bot.Mind.Q.Set(1, action, 5)
		bots = append(bots, bot)
	}
	m := &Moment{Crowd: NewCrowd([][]*training.Run{bots})}
	want := func(when string, moods ...mood) {
		t.Helper()
		for i, wanted := range moods {
			if got := m.moodOf(&m.Crowd.actors[i], false); got != wanted {
				t.Errorf("%s, bot %d has mood %d, and not %d", when, i, got, wanted)
			}
		}
	}

	episodes := training.NewTestEpisodes(bots)
	m.Crowd.Follow(episodes)
	want("at the start", calm, calm)
	episodes.Step()
	want("at the end", cheering, slumped)
	m.Succeeded = func(int, *training.Run) bool { return false }
	want("at the wrong goal", slumped, slumped)
}
