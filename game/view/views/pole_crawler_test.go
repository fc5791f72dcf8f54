package views_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/crawler"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/world"
)

// This file tests what only the Views of the pole and the crawler do.

// formOf returns a built-in level with some senses and options.
func formOf(name, senses string, options world.Options) levels.Level {
	level := testkit.Builtin(name)
	level.Senses = testkit.Must(world.ParsePicks(senses))
	level.Options = options
	return level
}

// steered is a game that a test plays, and the moment that shows it.
type steered struct {
	subject
	motion view.Motion
}

func newSteered(level levels.Level) *steered {
	return &steered{subject: subject{run: testkit.Must(training.Begin(level, levels.Recipe{}, 1))}}
}

// step makes a move, which takes a second to act out.
func (g *steered) step(action int) training.PlayedMove {
	move := training.PlayAlone(g.run.Bot, action)
	g.motion.Begin(move, g.run.World, 1)
	g.motion.Lingers = true
	return move
}

func (g *steered) show(senses view.SensesShown) *view.Moment {
	m := g.moment(view.Nothing)
	m.Senses = senses
	m.Players = []view.Player{{Sprite: assets.Robot, State: g.state(), Simulation: g.run.Bot.Simulation, Motion: &g.motion}}
	return m
}

func shapesOf(m *view.Moment) []ui.Quad {
	var s screen
	s.show(wide, m)
	return s.Drawn()
}

// racing returns a moment of some sides, each of a level of its own, so many steps into one game.
func racing(steps, botsASide int, sides ...levels.Level) (*view.Moment, *training.CrowdEpisodes) {
	var bots [][]*training.Run
	for _, level := range sides {
		var side []*training.Run
		for seed := range uint64(botsASide) {
			side = append(side, testkit.Trained(level, levels.Recipe{Episodes: new(60)}, seed))
		}
		bots = append(bots, side)
	}
	m := subject{run: bots[0][0], sides: bots}.withCrowd(len(sides))
	episodes := training.NewSharedTestEpisodes(slices.Concat(bots...), 1)
	m.Crowd.Follow(episodes)
	for range steps {
		episodes.Step()
	}
	m.Crowd.Skip()
	return m, episodes
}

func TestThePoleAndTheCrawlerMoveBetweenSteps(t *testing.T) {
	for _, name := range []string{"pole", "crawler"} {
		g := newSteered(testkit.Builtin(name))
		g.step(1)
		var poses [][]ui.Quad
		for range 3 {
			g.motion.Advance(0.3)
			pose := shapesOf(g.show(view.SensesHidden))
			if slices.ContainsFunc(poses, func(earlier []ui.Quad) bool { return slices.Equal(earlier, pose) }) {
				t.Errorf("%s stands still, %.1f of the way through a step", name, g.motion.Age)
			}
			poses = append(poses, pose)
		}
	}
}

func TestThePolesBinsAreDrawnUnlessSensesAreHidden(t *testing.T) {
	for _, sense := range testkit.Builtin("pole").SenseList() {
		coarse := newSteered(formOf("pole", sense.Name+":4", nil))
		fine := newSteered(formOf("pole", sense.Name+":6", nil))
		for _, shown := range []view.SensesShown{view.SensesOver, view.SensesOnly, view.SensesHidden} {
			alike := slices.Equal(shapesOf(coarse.show(shown)), shapesOf(fine.show(shown)))
			if alike != (shown == view.SensesHidden) {
				t.Errorf("%s, shown in way %d: 4 bins and 6 look alike: %v", sense.Name, shown, alike)
			}
		}
	}
}

func TestThePolesHarderFormsLookDifferent(t *testing.T) {
	look := func(options world.Options) []ui.Quad {
		g := newSteered(formOf("pole", "angle", options))
		g.step(pole.PushLeft) // which is yet to be acted out, so every cart is where it began
		return shapesOf(g.show(view.SensesHidden))
	}
	for _, options := range []world.Options{{"track": 0.5}, {"length": 0.5}, {"wind": 5}, {"gusts": 10}} {
		if slices.Equal(look(nil), look(options)) {
			t.Errorf("%v cannot be seen", options)
		}
	}
}

func TestThePoleCreaksOnceAndThenFalls(t *testing.T) {
	g := newSteered(testkit.Builtin("pole"))
	w := g.run.World
	v := views.For(w.Description)
	var heard []assets.Sound
	var move training.PlayedMove
	for !move.Over() {
		move = g.step(pole.PushRight)
		heard = append(heard, v.Sound(w, move))
	}
	heard = slices.DeleteFunc(heard, func(sound assets.Sound) bool { return sound == assets.Silence })
	if want := []assets.Sound{assets.PoleCreakSound, assets.PoleFallSound}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
	if told := v.Narrate(g.run.Level, w, move); told != "The pole fell to the left." {
		t.Errorf("pushing right all along is told as %q", told)
	}
}

func TestACrowdOfPolesCountsThoseThatAreUp(t *testing.T) {
	const bots = 12
	m, episodes := racing(90, bots, testkit.Builtin("pole"))
	up := 0
	for _, episode := range episodes.Episodes {
		if !episode.Last.Terminated {
			up++
		}
	}
	if up == 0 || up == bots {
		t.Fatalf("%d are up, which tells nothing", up)
	}
	var s screen
	s.show(wide, m)
	s.want(t, fmt.Sprintf("%d of %d still up", up, bots))
}

func TestTheCrawlerScrapesOnlyAsItGainsGround(t *testing.T) {
	g := newSteered(testkit.Builtin("crawler"))
	w := g.run.World
	v := views.For(w.Description)
	if v.Sound(w, g.step(crawler.Raise)) != assets.Silence {
		t.Error("a joint at its last stop is heard")
	}
	scrapes := 0
	for _, action := range slices.Concat(slices.Repeat([]int{crawler.Lower}, 6), slices.Repeat([]int{crawler.Pull}, 6)) {
		move := g.step(action)
		scraped := v.Sound(w, move) == assets.CrawlerScrapeSound
		if scraped != (move.Reward > 0) {
			t.Errorf("a move of %v m scrapes: %v", move.Reward, scraped)
		}
		if scraped {
			scrapes++
		}
	}
	if scrapes == 0 {
		t.Error("a whole stride gains nothing")
	}
}

func TestTheCrawlersFlagFollowsTheRulesAndNotTheSenses(t *testing.T) {
	var s screen
	v := views.For(newSteered(testkit.Builtin("crawler")).run.World.Description)
	for _, form := range []struct {
		level levels.Level
		best  string
	}{
		{testkit.Builtin("crawler"), "16.3"},
		{formOf("crawler", "elbow", world.Options{"slide": 0.05}), "6.3"}, // 200 slides take 10 m
		{formOf("crawler", "none", nil), "16.3"},
	} {
		s.draw(v, wide, newSteered(form.level).show(view.SensesOver))
		s.want(t, "The most possible: "+form.best+" m", "200 moves left")
	}
}

func TestEachSideOfCrawlersHasALaneWithItsNameAndMean(t *testing.T) {
	const botsASide = 3
	names := []string{"both joints", "the elbow", "the shoulder"}
	sides := []levels.Level{testkit.Builtin("crawler"), formOf("crawler", "elbow", nil), formOf("crawler", "shoulder", nil)}
	for count := 1; count <= len(sides); count++ {
		m, episodes := racing(150, botsASide, sides[:count]...)
		m.Crowd.Names = names[:count]
		for _, area := range []ui.Rect{{W: 374, H: 260}, wide} {
			var s screen
			s.show(area, m)
			if fault := faultInTexts(s.Texts, area); fault != "" {
				t.Errorf("%d lanes, %v wide: %s", count, area.W, fault)
			}
			for side, name := range m.Crowd.Names {
				mean := 0.0
				for _, episode := range episodes.Episodes[side*botsASide:][:botsASide] {
					mean += episode.Return / botsASide
				}
				for _, text := range []string{name, "Mean so far: " + world.ScoreText(mean) + " m"} {
					if !s.hasInLane(text, area, side, count) {
						t.Errorf("lane %d of %d, %v wide, lacks %q", side, count, area.W, text)
					}
				}
			}
		}
	}
}

func (s *screen) hasInLane(text string, area ui.Rect, lane, lanes int) bool {
	return slices.ContainsFunc(s.Texts, func(shown ui.Text) bool {
		down := (shown.Rect.Centre().Y - area.Y) / area.H
		return shown.Text == text && int(math.Floor(down*float64(lanes))) == lane
	})
}

func BenchmarkACrowdOfPolesOrCrawlers(b *testing.B) {
	for _, name := range []string{"pole", "crawler"} {
		for _, bots := range []int{30, 300} {
			b.Run(fmt.Sprint(name, "/", bots), func(b *testing.B) {
				m, _ := racing(5, bots, testkit.Builtin(name))
				v := views.For(m.Description)
				var s screen
				for b.Loop() {
					s.draw(v, wide, m)
				}
			})
		}
	}
}
