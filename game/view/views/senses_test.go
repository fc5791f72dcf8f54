package views_test

import (
	"slices"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// sensingLevels returns each world that has senses, in a form that has them all.
func sensingLevels() []levels.Level {
	windy := testkit.Builtin("flap")
	windy.Options = world.Options{"wind": 0.01, "gusts": 0.01}
	return []levels.Level{testkit.Builtin("snake"), windy, testkit.Builtin("pole"), testkit.Builtin("crawler")}
}

// walk is a game of random moves, to be drawn.
type walk struct {
	level  levels.Level
	world  *world.World
	game   *mdp.Game
	dice   learner.Rand
	motion view.Motion
}

func newWalk(level levels.Level, picks world.Picks) *walk {
	level.Senses = picks
	w := world.New(level.Rules)
	return &walk{level: level, world: w, game: w.NewGame(learner.NewRand(1, 0)), dice: learner.NewRand(2, 0)}
}

// step makes a move, and acts out some of it. After the last, a new game begins at once.
func (w *walk) step() {
	w.game.Step(w.dice.IntN(len(w.world.Actions())))
	if w.game.Last.Over() {
		w.game.Reset()
		w.motion = view.Motion{}
		return
	}
	move := training.PlayedMove{Move: w.game.Last, By: training.Human, Simulation: w.game.LastSimulation}
	w.motion.Begin(move, w.world, 1)
	w.motion.Advance(w.dice.Float64())
}

func (w *walk) moment(senses view.SensesShown) *view.Moment {
	sight := workspace.Sight{Map: workspace.Map{Level: w.level, Description: w.world.Description}, World: w.world}
	m := view.NewMoment(sight, view.Nothing, 0)
	m.Senses = senses
	m.Players = []view.Player{{Sprite: assets.Human, State: w.game.State, Simulation: w.game.Simulation, Motion: &w.motion}}
	return m
}

// scoreless is a pen that leaves out the score, which it knows by its words.
type scoreless struct {
	view.Pen
	score string
}

func (p scoreless) Width(text string, s ui.Style) float64 {
	if text == p.score {
		return 0
	}
	return p.Pen.Width(text, s)
}

func (p scoreless) Write(at ui.Point, text string, s ui.Style) {
	if text != p.score {
		p.Pen.Write(at, text, s)
	}
}

// shapes returns all that is drawn of a walk, but for its score.
func (s *screen) shapes(w *walk, m *view.Moment) []ui.Quad {
	unit, _ := w.level.Unit()
	pen := scoreless{Pen: &s.Canvas, score: unit.Phrase(w.game.Score())}
	for drawn := false; !drawn; drawn = !s.Spoiled() {
		s.Begin(ui.Rect{W: 1280, H: 800}, 1, ui.Event{})
		views.For(m.Description).Draw(pen, phone, m)
	}
	return s.Drawn()
}

// designsOf returns no senses, each sense alone, and each pair.
func designsOf(level levels.Level) []world.Picks {
	designs := []world.Picks{{}}
	senses := level.SenseList()
	for i, first := range senses {
		designs = append(designs, world.Picks{{Name: first.Name}})
		for _, second := range senses[:i] {
			designs = append(designs, world.Picks{{Name: first.Name}, {Name: second.Name}})
		}
	}
	return designs
}

func TestWithOnlySensesMomentsLookAlikeJustWhenTheyShareAState(t *testing.T) {
	const steps = 60
	var s screen
	for _, level := range sensingLevels() {
		repeats := 0
		for _, picks := range designsOf(level) {
			w := newWalk(level, picks)
			seen := map[int][]ui.Quad{}
			for step := range steps {
				w.step()
				m := w.moment(view.SensesOnly)
				m.Clock = float64(step) / 7
				shapes := s.shapes(w, m)
				for state, earlier := range seen {
					same := state == w.game.State
					if same {
						repeats++
					}
					if slices.Equal(shapes, earlier) != same {
						t.Fatalf("%s with %v: states %d and %d look alike: %v", level.Name, picks, state, w.game.State, !same)
					}
				}
				seen[w.game.State] = shapes
			}
		}
		if repeats == 0 {
			t.Errorf("%s was never in a state twice", level.Name)
		}
	}
}

func TestEachSenseShowsOverTheGameAndSoDoItsBins(t *testing.T) {
	var s screen
	for _, level := range sensingLevels() {
		draw := func(senses view.SensesShown, picks ...world.Pick) []ui.Quad {
			w := newWalk(level, append(world.Picks{}, picks...))
			w.step()
			return s.shapes(w, w.moment(senses))
		}
		plain := draw(view.SensesHidden)
		for _, sense := range level.SenseList() {
			pick := world.Pick{Name: sense.Name}
			if !slices.Equal(draw(view.SensesHidden, pick), plain) {
				t.Errorf("%s: %s shows although it is hidden", level.Name, sense.Name)
			}
			if slices.Equal(draw(view.SensesOver, pick), plain) {
				t.Errorf("%s: %s does not show", level.Name, sense.Name)
			}
			coarse := world.Pick{Name: sense.Name, Bins: 3}
			fine := world.Pick{Name: sense.Name, Bins: 4}
			if sense.IsRange() && slices.Equal(draw(view.SensesOver, coarse), draw(view.SensesOver, fine)) {
				t.Errorf("%s: the bins of %s do not show", level.Name, sense.Name)
			}
		}
	}
}

func TestAStageWithNoSensesSaysSo(t *testing.T) {
	var s screen
	for _, level := range sensingLevels() {
		for _, senses := range []view.SensesShown{view.SensesOver, view.SensesOnly} {
			s.show(phone, newWalk(level, world.Picks{}).moment(senses))
			if !s.has("It senses nothing at all.") {
				t.Errorf("%s has only %v", level.Name, s.Texts)
			}
		}
	}
}

// largestTable returns a moment of a bot whose table has as many rows as any may.
func largestTable() *view.Moment {
	level := testkit.Builtin("flap")
	level.Senses = testkit.Must(world.ParsePicks("height:64,gap:16,distance:16,climb:16"))
	run := testkit.Trained(level, levels.Recipe{Episodes: new(500)}, 1)
	return subject{run: run}.withPlayer(view.LargeTable, assets.Robot)
}

func TestTheMapOfTheLargestTableHasAPlaceForEveryRowAndFewTiles(t *testing.T) {
	const mostShapes = 8000
	var s screen
	m := largestTable()
	v := s.show(wide, m)
	if shapes := len(s.Drawn()); shapes > mostShapes {
		t.Errorf("it takes %d shapes", shapes)
	}
	for state := range m.Table.Q.States() {
		place, ok := v.PlaceOf(state)
		if !ok || !wide.Contains(place.Centre()) {
			t.Fatalf("state %d is at %v", state, place)
		}
		if m.Visits(state) == 0 {
			continue
		}
		if shown, _ := v.StateAt(place.Centre()); m.Visits(shown) < m.Visits(state) {
			t.Fatalf("state %d is hidden by %d, which was tried less", state, shown)
		}
	}
}

func BenchmarkTheLargestTable(b *testing.B) {
	m := largestTable()
	v := views.For(m.Description)
	var s screen
	for b.Loop() {
		s.draw(v, wide, m)
	}
}

func BenchmarkAnArcadeCrowd(b *testing.B) {
	for _, name := range []string{"snake", "flap"} {
		var bots []*training.Run
		for seed := range uint64(30) {
			bots = append(bots, testkit.Trained(testkit.Builtin(name), levels.Recipe{Episodes: new(150)}, seed))
		}
		m := subject{run: bots[0], sides: [][]*training.Run{bots}}.withCrowd(1)
		episodes := training.NewSharedTestEpisodes(bots, 1)
		m.Crowd.Follow(episodes)
		for range 40 {
			episodes.Step()
		}
		v := views.For(m.Description)
		var s screen
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.draw(v, wide, m)
			}
		})
	}
}
