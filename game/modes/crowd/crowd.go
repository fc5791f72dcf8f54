// Package crowd is the mode that shows new bots in place of the level's own, which they leave
// alone: a crowd or two on one board, or a pair on a board each.
package crowd

import (
	"cmp"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{
		ID:       scene.Crowd,
		Title:    say.Key("Several bots"),
		OwnBots:  true,
		Presents: true,
		Check: func(level levels.Level, s scene.Scene) error {
			_, err := newBots(level, s.Experiment)
			return err
		},
		Open: open,
	}
}

type crowd struct {
	*stage.Lens
	narrator *stage.Narrator
	bots     *bots
	metric   stage.Metric

	actors *view.Crowd
	// motion is the followed bot's.
	motion view.Motion
	// pair is what is on show of each bot, if there is one a side.
	pair pair
}

func open(on *stage.Stage, s scene.Scene, paused bool) modes.Mode {
	m := &crowd{Lens: on.NewLens(s), metric: min(stage.FirstMetric(on.Work.Run()), stage.Score)}
	m.narrator = on.NewNarrator()
	m.narrator.Reword = m.reword
	m.begin(must.Get(newBots(on.Work.Run().Level, s.Experiment)))
	// A pair that is catching up stops there, to be read. A crowd is there to be watched.
	stopsThere := m.bots.isPair() && on.Playback.Jumping()
	on.Playback.SetRunning(!paused && !stopsThere)
	return m
}

// begin takes up new bots, and has them catch up with their scene.
func (m *crowd) begin(b *bots) {
	m.bots = b
	m.actors = view.NewCrowd(b.Sides)
	for side := range b.Sides {
		m.actors.Names = append(m.actors.Names, m.name(side))
	}
	m.motion = view.Motion{}
	m.pair = newPair(m.Board, b.first().World.Description)
	m.Unpin()
	m.Usual = ""
	if b.isPair() {
		m.Usual = view.Arrows
	}
	m.Work.Referee.Follow(m.shown())
	m.Playback.Load(b)
	m.Playback.JumpTo(b.setup.PlayedEpisodes)
	if b.setup.PlayedEpisodes == 0 && len(b.ahead) > 0 {
		m.Playback.JumpTo(catchUp)
	}
}

// change starts new bots, and brings them to the age of the old, so that only the change shows.
func (m *crowd) change(change func(*scene.Experiment)) {
	setup := *m.Scene().Experiment
	if setup.Pair != nil {
		setup.Pair = new(*setup.Pair)
	}
	change(&setup)
	m.Try(func() error {
		b, err := newBots(m.Work.Run().Level, setup.Anew().Experiment)
		if err != nil {
			return err
		}
		wasRunning := m.Playback.Runs(m.bots)
		m.begin(b)
		m.Playback.SetRunning(wasRunning)
		return nil
	})
}

func (m *crowd) forget() { m.change(func(setup *scene.Experiment) { setup.PlayedEpisodes = 0 }) }

// shown returns the bot that is being followed, or else the first.
func (m *crowd) shown() *training.Run { return cmp.Or(m.bots.followed(), m.bots.first()) }

func (m *crowd) Scene() scene.Scene {
	target := m.Playback.Target()
	if target == catchUp {
		target = 0
	}
	return scene.Scene{Mode: scene.Crowd, Overlay: m.Picked(), Experiment: new(m.bots.position(target))}
}

func (m *crowd) About() modes.About {
	about := modes.AboutLevel(scene.Watch)
	about.Subtitle = panels.RulesLine(m.Work.SightOf(m.shown()).Level) // they have their own ice
	about.Up = &scene.Scene{Mode: scene.Watch}
	about.TakesDigits = m.canBeTaught() && !stage.Travels(m.shown().World)
	return about
}

func (m *crowd) Share() modes.Share { return modes.Share{Bot: m.bots.followed(), Picture: m.picture} }

// Experiment returns the bots, for a script that watches them to read.
func (m *crowd) Experiment() *training.Experiment { return m.bots.Experiment }

func (m *crowd) Leave() {
	m.narrator.Stop()
	m.Work.Referee.Follow(nil)
}

func (m *crowd) Advance(seconds float64, deadline time.Time) {
	m.actors.Advance(seconds)
	m.motion.Advance(seconds)
	m.advancePair(seconds)

	m.followStory()
	if m.narrator.Tells() {
		if m.narrator.Advance(seconds, deadline) {
			m.showTold()
		}
		return
	}

	wasJumping := m.Playback.Jumping()
	stepped := m.Playback.Advance(seconds, deadline, m.actors.Busy())
	switch {
	case !stepped:
	case !wasJumping:
		m.showMoves()
	case !m.Playback.Jumping():
		m.actors.Skip()
		m.Announce(m.standing())
	}
	if followed := m.bots.followed(); followed != nil {
		m.Chase(stage.RobotIn(followed.Bot, &m.motion))
	}
}

// showMoves acts out the latest moves, if they are slow enough to see.
func (m *crowd) showMoves() {
	if m.Playback.Blurred() {
		return
	}
	glide := m.Playback.Glide()
	moved := m.actors.Begin(glide)
	m.actors.Advance(m.Playback.Late())
	for side, runs := range m.bots.Sides {
		if m.bots.isPair() && moved(runs[0]) {
			m.pair.sides[side].motion.Begin(runs[0].Last(), runs[0].World, glide)
			m.pair.sides[side].motion.Advance(m.Playback.Late())
		}
	}
	if followed := m.bots.followed(); followed != nil && moved(followed) {
		m.ActOut(followed, &m.motion)
	}
}

func (m *crowd) transport() stage.Transport {
	return stage.Transport{Playback: m.Playback, Narrator: m.narrator, Before: m.bots.takeOver, Stepped: m.showMoves}
}

// difference returns the setting that the sides differ in, if it is one.
func (m *crowd) difference() (setting learner.Parameter, ok bool) {
	if pair := m.bots.setup.Pair; pair != nil {
		return learner.ParameterNamed(pair.Setting)
	}
	return learner.Parameter{}, false
}

// name tells one side from the other.
func (m *crowd) name(side int) string {
	runs := m.bots.Sides[side]
	if setting, ok := m.difference(); ok {
		return say.Text("%s %s", setting.Symbol, words.Setting(setting.Of(runs[0].Mind.Settings)))
	}
	if slices.ContainsFunc(runs, func(bot *training.Run) bool { return bot.Mind.RanAway }) {
		return say.Text("Your rule, which ran away")
	}
	return say.Known(runs[0].Kind.Title)
}

// picture draws the boards as they are shown.
func (m *crowd) picture() picture.Picture {
	episodes := m.bots.Episodes()
	if followed := m.bots.followed(); followed != nil {
		return m.Picture(followed, followed.Episodes())
	}
	drawn := picture.Picture{Title: m.bots.first().Level.Title()}
	if m.bots.isPair() {
		drawn.Caption = say.Plural(episodes, "after %d episode", "after %d episodes")
		for side, moment := range m.pairMoments() {
			moment.Players = nil
			drawn.Boards = append(drawn.Boards, picture.Board{Caption: m.name(side), Moment: moment})
		}
		return drawn
	}

	size := m.bots.setup.Size
	drawn.Caption = say.Plural(episodes, "%[2]d × %[3]s, after %[1]d episode", "%[2]d × %[3]s, after %[1]d episodes", size, m.name(0))
	if len(m.bots.Sides) > 1 {
		drawn.Caption = say.Plural(episodes,
			"%[2]d × %[3]s in blue and %[2]d × %[4]s in orange, after %[1]d episode",
			"%[2]d × %[3]s in blue and %[2]d × %[4]s in orange, after %[1]d episodes", size, m.name(0), m.name(1))
	}
	drawn.Boards = []picture.Board{{Moment: m.crowdMoment()}}
	return drawn
}

// SideBySide returns the scene that sets some bots against another agent, on the same settings
// and seeds. Unless their story is to be told, they jump to the end of a whole run.
func SideBySide(bots scene.Experiment, told bool) scene.Scene {
	bots.Pair = cmp.Or(bots.Pair, &training.Contrast{Agent: otherAgent(bots.Agent)})
	bots.PlayedEpisodes = bots.Length()
	if told {
		bots.PlayedEpisodes = 0
	}
	return bots.Anew()
}

// Against returns the scene of a bot of some agent beside one of Q-learning, on a run's level and seed.
func Against(run *training.Run, agent string) scene.Scene {
	bots := scene.ExperimentOf(run)
	bots.Plan = must.Get(training.PlanFor(run.Level, levels.Recipe{Agent: agent}))
	const told = true
	return SideBySide(bots, told)
}

// otherAgent is the agent that another is set against until the player picks one.
func otherAgent(name string) string {
	if name == "q" {
		return "sarsa"
	}
	return "q"
}

// Cliff is the ID of the level that OnTheCliff is a scene of.
const Cliff = "cliff"

// OnTheCliff returns the scene of 30 Q-learners against 30 of SARSA, just as the book has it.
// The seed is fixed so that a whole class sees the same thing.
func OnTheCliff(told bool) scene.Scene {
	cliff, _ := levels.Builtin(Cliff)
	plan := must.Get(training.PlanFor(cliff, levels.Recipe{Agent: "q"}))
	return SideBySide(scene.Experiment{Plan: plan, Seed: 1, Size: 30, SuccessRate: cliff.SuccessRate}, told)
}
