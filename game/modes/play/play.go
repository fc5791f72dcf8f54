// Package play is the mode in which a person plays, and the bot learns from their moves.
package play

import (
	"math"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{ID: scene.Play, Title: say.Key("Play"), Presents: true, Open: open}
}

const (
	// A result stays up through so many quick moves, as a key or two often follows the end of a game.
	strayMoves, straySeconds = 2, 1.5
	// practiceGames take about a second in the window.
	practiceGames = 100_000
)

// play is the mode in a world that waits for each move.
type play struct {
	*stage.Lens
	pilot    stage.Pilot
	reaction stage.Reaction
	teaching teaching
	judges   judges

	round *round
	// subject is what the round is of.
	subject subject
	// level is the level's fingerprint, and saved is the round as a scene has it.
	level string
	saved *scene.Round

	// result is the last round's while it is on show, or nil.
	result *result
	// finished is whether there has been one.
	finished bool
	hinted   bool
	// courseBegun is whether the player has ever opened a lesson.
	courseBegun bool
}

type subject struct {
	run   *training.Run
	world *world.World
}

func open(on *stage.Stage, s scene.Scene, _ bool) modes.Mode {
	if _, realTime := on.Work.Run().World.Pace(); realTime {
		return openLive(on, s)
	}
	p := &play{Lens: on.NewLens(s)}
	on.Playback.Load(stage.OwnBot{Work: on.Work})
	p.Controls = func(c *ui.Context) { p.pilot.Spots(c, p.Board, p.turn()) }
	_, p.courseBegun = on.Work.Scenes.Get(workspace.SceneKey{Name: scene.Learn})
	p.followSubject()
	if s.Round != nil && s.Round.Level == p.level {
		p.round = resumeRound(on.Work, s.Round)
	}
	if p.round == nil {
		p.begin(on.Work.PickSeed())
		return p
	}

	run := p.round.run()
	p.pilot.Resume(p.Board, run.Level, run.World, p.round.moves)
	p.pilot.Motion.Lingers = s.Round.Waiting
	if p.round.over() {
		p.finish()
		p.result.age = math.Inf(1)
		p.result.rated = math.Inf(1)
	}
	p.save()
	return p
}

// followSubject notes the bot and its world, and reports whether either is another than it was.
func (p *play) followSubject() (changed bool) {
	now := subject{run: p.Work.Run(), world: p.Work.Run().World}
	if now == p.subject {
		return false
	}
	p.subject = now
	p.level = workspace.Fingerprint(now.run.Level)
	return true
}

// begin starts a round. Only a whole game can be rated, so any that is under way is given up.
func (p *play) begin(seed uint64) {
	p.Work.Bot.GiveUp()
	p.round = newRound(p.Work, seed)
	p.round.offer()
	p.save()
}

// startAgain drops the round, and all that is on show of it.
func (p *play) startAgain() {
	p.pilot = stage.Pilot{}
	p.reaction = stage.Reaction{}
	p.result = nil
	p.hinted = false
	p.begin(p.round.seed + 1)
	p.announceSituation()
}

func (p *play) save() {
	p.saved = nil
	if len(p.round.moves) > 0 || p.round.replying() {
		p.saved = p.round.saved(p.level)
		p.saved.Waiting = p.pilot.Motion.Lingers
	}
}

func (p *play) Scene() scene.Scene {
	return scene.Scene{Mode: scene.Play, Overlay: p.Picked(), Round: p.saved}
}

func (p *play) About() modes.About {
	about := modes.AboutLevel(scene.Play)
	about.TakesDigits = !stage.Travels(p.subject.world)
	about.Situation = p.situation
	return about
}

func (p *play) Share() modes.Share {
	run := p.round.run()
	return modes.Share{Bot: p.Work.Run(), Picture: func() picture.Picture { return p.Picture(run, run.Episodes()) }}
}

func (p *play) Leave() {
	p.judges.cancel()
	p.teaching.cancel()
}

// flows reports whether the next game begins with the next move, as it does on a map. Elsewhere
// the end of a game stays on show until the person goes on.
func (p *play) flows() bool {
	w := p.subject.world
	return stage.Travels(w) && w.EpisodesPerRound() == 1
}

// waiting reports whether the person has yet to go on from the end of a game.
func (p *play) waiting() bool { return p.pilot.Motion.Lingers || p.round.over() && !p.flows() }

func (p *play) practising() bool { return p.Playback.Jumping() }

// turn returns what the person can do now.
func (p *play) turn() stage.Turn {
	turn := p.round.turn()
	if p.waiting() || p.practising() {
		turn.Actions = nil
	}
	return turn
}

func (p *play) Advance(seconds float64, deadline time.Time) {
	// Nothing else is moving, so practice may take more of a frame than training does.
	const practiceTime = 8 * time.Millisecond
	practised := p.Playback.Advance(seconds, deadline.Add(practiceTime), false) && !p.practising()
	if p.followSubject() || practised {
		p.startAgain()
	}

	for action, ok := p.pilot.Next(seconds, p.turn()); ok; action, ok = p.pilot.Next(0, p.turn()) {
		p.move(action)
	}
	for _, r := range p.judges.advance(p.round, deadline) {
		p.award(r)
	}
	if p.result != nil && p.result.advance(seconds) {
		p.Play(assets.PickUpSound)
	}
	p.teaching.advance(p.Work, deadline)
}

func (p *play) move(action int) {
	if p.round.over() {
		p.round = newRound(p.Work, p.round.seed+1)
	}
	run := p.round.run()
	p.round.choose(action)
	move := p.round.last()
	p.pilot.Act(p.Board, run.Level, run.World, move)
	p.pilot.Motion.Lingers = !p.flows() && p.pilot.Motion.ShowsEnd()
	p.reaction.Notice(p.sight(), p.Clock)
	p.hinted = false
	p.Unpin()
	p.Layers.Unpick()

	switch {
	case p.round.over():
		p.finish()
	case p.result != nil && (len(p.round.moves) > strayMoves || p.result.age > straySeconds):
		p.result = nil
	case p.round.replying():
		p.announceSituation()
	}
	p.save()
}

// goOn clears the end of a game, or of the round.
func (p *play) goOn() {
	if p.round.over() {
		p.startAgain()
		return
	}
	p.pilot = stage.Pilot{}
	p.save()
	p.Play(p.Board.Sound(p.subject.world, p.round.last()))
	p.announceSituation()
}

// situation says what the person now faces, such as a new hand.
func (p *play) situation() string {
	run := p.round.run()
	if p.waiting() {
		return say.Join(p.Board.Narrate(run.Level, run.World, p.round.last()), say.Text("That game is over."))
	}
	return p.Board.Situation(run.World, p.player())
}

func (p *play) announceSituation() { p.Announce(p.situation()) }

// finish puts the round's result on show, and has it rated.
func (p *play) finish() {
	p.result = p.judges.submit(p.round, p.Work)
	p.finished = true
	p.Frame.Tab = youTab
}

// award records the stars of a result that has just been rated, and tells of them.
func (p *play) award(r *result) {
	stars := r.verdict.stars()
	if r.starless == "" {
		p.Work.Library.Award(stars)
	}
	bubble := r.bubble(view.Nothing)
	p.Announce(say.Join(bubble.Title, say.Plural(stars, "%d star.", "%d stars."), bubble.Line))
}

// sight is what is on show of the bot that learns from the round.
func (p *play) sight() workspace.Sight { return p.Work.SightOf(p.round.run()) }

// player returns the person's figure.
func (p *play) player() view.Player {
	player := p.pilot.Player(p.round.run().Human.State)
	player.Offered = p.round.offered
	player.AwaitsReply = p.round.offered != stage.None && !p.practising()
	return player
}
