package play

import (
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
)

// live is the mode in a world that moves in real time. A game there is scored by the world's own
// count, and its moves are not rated. One that is under way is stored with the bot, as a seed and
// its actions, so the scene need not hold it.
type live struct {
	*stage.Lens
	joystick *stage.Joystick
	// run is the bot that learns from the joystick's game.
	run *training.Run
	// coverage is of that bot's table, or nil if it has learned more since that was counted.
	coverage *training.Coverage
	// scores are those of the games that have ended since the mode opened.
	scores []float64
}

func openLive(on *stage.Stage, s scene.Scene) *live {
	l := &live{Lens: on.NewLens(s)}
	l.Hovers = false // the pointer steers
	on.Playback.Load(stage.OwnBot{Work: on.Work})
	l.takeUpRun(s.SensesOnly)
	return l
}

// takeUpRun gives the player the game of the level's bot.
func (l *live) takeUpRun(sensesOnly bool) {
	l.run = l.Work.Run()
	l.coverage = nil
	l.joystick = l.NewJoystick(l.Board, stage.LiveGame{
		Level:      l.run.Level,
		World:      l.run.World,
		Game:       l.run.Human,
		Move:       l.move,
		GiveUp:     l.Work.Bot.GiveUp,
		Hint:       say.Known(l.run.Level.Hint),
		EarnsStars: true,
		Ended:      func(ending stage.Ending) { l.scores = append(l.scores, ending.Score) },
	})
	l.joystick.SensesOnly = sensesOnly && l.run.Level.HasSenses()
}

// followRun notices that the bot has been replaced, as by an Undo.
func (l *live) followRun() {
	if l.run != l.Work.Run() {
		l.takeUpRun(l.joystick.SensesOnly)
	}
}

func (l *live) move(action int) training.PlayedMove {
	l.Work.Bot.Teach(func(run *training.Run) { run.PlayHuman(action) })
	l.coverage = nil
	return l.run.Last()
}

func (l *live) Advance(seconds float64, _ time.Time) {
	l.followRun()
	l.joystick.Advance(seconds)
}

func (l *live) Scene() scene.Scene {
	return scene.Scene{Mode: scene.Play, Overlay: l.Picked(), SensesOnly: l.joystick.SensesOnly}
}

func (l *live) About() modes.About {
	about := modes.AboutLevel(scene.Play)
	about.TakesDigits = l.joystick.TakesDigits()
	about.Situation = l.joystick.Situation
	return about
}

func (l *live) Share() modes.Share {
	return modes.Share{Bot: l.run, Picture: func() picture.Picture { return l.Picture(l.run, l.run.Episodes()) }}
}

func (*live) Leave() {}
