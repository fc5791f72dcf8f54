package views_test

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// subject is a level, with all that a moment of it may show.
type subject struct {
	name  string
	run   *training.Run
	sides [][]*training.Run
	truth *coach.TrueValues
}

func subjects() []subject {
	all := []subject{newSubject("no model", testkit.NoModel())}
	for _, name := range []string{
		"maze", "lake8-slippery", "taxi", "cliff", "windy", "blackjack", "bandit", "tic-tac-toe",
		"gambler", "random-walk", "maximization-bias", "kings-moves", "snake", "flap", "pole", "crawler",
	} {
		all = append(all, newSubject(name, testkit.Builtin(name)))
	}
	return all
}

func newSubject(name string, level levels.Level) subject {
	const botsASide = 6
	s := subject{name: name, run: testkit.Trained(level, levels.Recipe{Episodes: new(300)}, 1)}
	for side := range 2 {
		var bots []*training.Run
		for seed := range uint64(botsASide) {
			bots = append(bots, testkit.Trained(level, levels.Recipe{Episodes: new(10 + 30*side)}, seed))
		}
		s.sides = append(s.sides, bots)
	}
	if s.run.World.HasModel() {
		s.truth = testkit.Must(coach.FindTrueValues(s.run.World, s.run.Mind.Settings.Gamma, nil))
	}
	return s
}

// moment shows the bot's table, with nobody on the board.
func (s subject) moment(overlay view.Overlay) *view.Moment {
	w := s.run.World
	sight := workspace.Sight{
		Map:   workspace.Map{Level: s.run.Level, Description: w.Description},
		World: w,
		Table: &training.Snapshot{Q: s.run.Mind.Q, Visits: s.run.Mind.Visits},
		Truth: s.truth,
		Kind:  s.run.Kind,
	}
	return view.NewMoment(sight, overlay, w.LayerOf(s.state()))
}

// state is one in which a move can be made.
func (s subject) state() int { return s.run.Bot.State }

func (s subject) withPlayer(overlay view.Overlay, sprite assets.Sprite) *view.Moment {
	m := s.moment(overlay)
	m.Players = []view.Player{{Sprite: sprite, State: s.state(), Motion: &view.Motion{}}}
	return m
}

func (s subject) withCrowd(sides int) *view.Moment {
	m := s.moment(view.Nothing)
	m.Table = nil
	m.Truth = nil
	m.Crowd = view.NewCrowd(s.sides[:sides])
	return m
}

func (s subject) withPlan(method exact.Method) *view.Moment {
	plan := exact.NewSweeper(s.run.World, method, 0.9)
	if err := plan.Run(8); err != nil {
		panic(err)
	}
	m := s.moment(view.Values)
	m.ShowPlan(plan)
	return m
}

// moments returns one of every kind, by name.
func (s subject) moments() map[string]*view.Moment {
	all := map[string]*view.Moment{"crowd": s.withCrowd(1), "sides": s.withCrowd(2)}
	for _, overlay := range views.For(s.run.World.Description).Overlays() {
		all[string(overlay)] = s.withPlayer(overlay, assets.Robot)
	}
	if s.run.World.HasModel() {
		all["plan"] = s.withPlan(exact.ValueIteration)
		all["random"] = s.withPlan(exact.PolicyEvaluation)
	}

	playing := s.withPlayer(view.Nothing, assets.Human)
	playing.Playing = true
	playing.Rival = s.sides[0][0]
	all["playing"] = playing

	ended := s.withPlayer(view.Nothing, assets.Robot)
	motion := ended.Players[0].Motion
	motion.Begin(s.run.Last(), s.run.World, 0.25)
	motion.Lingers = true
	motion.Advance(5)
	all["ended"] = ended

	followed := s.withPlayer(view.Arrows, assets.Robot)
	followed.Crowd = view.NewCrowd(s.sides)
	followed.Followed = s.sides[0][0]
	all["followed"] = followed

	bare := s.moment(view.Values)
	bare.Table = nil
	bare.Truth = nil
	all["no table"] = bare

	unfinished := *bare
	unfinished.World = nil
	all["unfinished"] = &unfinished
	return all
}
