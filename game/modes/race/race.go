// Package race is the mode in which a person races a bot that learns between rounds.
package race

import (
	"strings"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{ID: scene.Race, Title: say.Key("Race"), Check: modes.NeedsMap, Open: open}
}

const (
	// rivalSeconds is what the rival takes over a move: a person who knows the way by heart can
	// just beat it.
	rivalSeconds = 0.2
	// restSeconds without a key must pass between rounds, so that no move meant for one starts the next.
	restSeconds = 0.8
)

// race acts out a match, and keeps its time.
type race struct {
	*stage.Stage
	// level is the level's fingerprint.
	level string
	match *match

	pilot       stage.Pilot
	rivalMotion view.Motion
	// rest is the seconds until the next round may begin.
	rest float64
	// prepared is whether the rival has trained, and waits only for the keys to rest.
	prepared bool
	// restless is whether a key has put the next round off.
	restless bool
	// alone is the seconds that the rival has gone on with the player out.
	alone float64
	// held is whether the rival waits for the player, in a round that was left half run.
	held bool
	// told is how many rounds have been announced.
	told int
}

func open(on *stage.Stage, s scene.Scene, _ bool) modes.Mode {
	run := on.Work.Run()
	r := &race{Stage: on, level: workspace.Fingerprint(run.Level)}
	saved := scene.Match{Seed: run.Seed}
	if s.Match != nil && s.Match.Level == r.level {
		saved = *s.Match
	}
	r.match = newMatch(run.Level, on.Work.Fog, saved)
	r.held = saved.Events != ""
	r.told = strings.Count(saved.Events, string(roundClosed))
	return r
}

// restart begins another match, with a new rival.
func (r *race) restart(head headStart) {
	r.match.stop()
	run := r.Work.Run()
	fresh := newMatch(run.Level, r.Work.Fog, scene.Match{Seed: run.Seed, HeadStart: int(head)})
	*r = race{Stage: r.Stage, level: r.level, match: fresh}
}

func (r *race) Scene() scene.Scene {
	m := r.match
	saved := &scene.Match{Level: r.level, Seed: m.rival.Seed, HeadStart: int(m.headStart), Events: m.events + m.ahead}
	return scene.Scene{Mode: scene.Race, Match: saved}
}

func (*race) About() modes.About { return modes.AboutLevel(scene.Race) }

func (r *race) Share() modes.Share {
	return modes.Share{Bot: r.Work.Run(), Picture: func() picture.Picture {
		return picture.Picture{Title: r.match.rival.Level.Title(), Caption: r.score(), Boards: []picture.Board{{Moment: r.moment()}}}
	}}
}

func (r *race) Leave() { r.match.stop() }

func (r *race) Advance(seconds float64, deadline time.Time) {
	if !r.match.catchUp(deadline) {
		r.pilot.Clear()
		return
	}
	switch r.match.phase {
	case preparing:
		r.awaitRound(seconds, deadline)
	case ready, racing:
		r.run(seconds)
	case decided:
		r.closeRound(seconds)
	case ended:
		r.pilot.Clear()
	}
}

// awaitRound lets the rival train, and the keys rest.
func (r *race) awaitRound(seconds float64, deadline time.Time) {
	r.rest -= seconds
	r.prepared = r.match.prepare(deadline)
	r.alone = 0
	if r.pilot.Waiting() && len(r.match.rounds) > 0 {
		r.rest = restSeconds
		r.restless = true
	}
	r.pilot.Clear()
	if r.prepared && r.rest <= 0 {
		r.restless = false
		r.match.lineUp()
		r.Announce(r.prospect())
	}
}

func (r *race) turn() stage.Turn { return stage.TurnAt(r.match.rival.World, r.match.rival.Human.State) }

func (r *race) run(seconds float64) {
	m := r.match
	if m.round.youOut {
		r.pilot.Clear()
		r.pilot.Motion.Advance(seconds)
		r.held = false
		// Nobody wants to wait for the rival alone, so it goes ever faster.
		r.alone += seconds
		for skipped := 1; skipped < int(r.alone*r.alone) && m.phase == racing; skipped++ {
			m.rivalMove()
		}
		const hurry = 4
		seconds *= hurry
	} else if action, ok := r.pilot.Next(seconds, r.turn()); ok {
		w := m.rival.World
		r.held = false
		r.pilot.Act(r.Board, m.rival.Level, w, m.move(action))
	}

	r.rivalMotion.Advance(seconds)
	if m.phase != racing || m.round.botOut || r.held || r.rivalMotion.Busy() {
		return
	}
	r.rivalMotion.Begin(m.rivalMove(), m.rival.World, rivalSeconds)
	if m.round.winner == bot {
		r.Play(assets.FallSound)
	}
}

// closeRound tells who has won, and goes on once the last moves have been seen.
func (r *race) closeRound(seconds float64) {
	m := r.match
	if r.told < len(m.rounds) {
		r.told = len(m.rounds)
		r.Announce(say.Join(r.lastResult(), r.score(), milestone(m.rounds, m.headStart)))
	}
	r.pilot.Motion.Advance(seconds)
	r.rivalMotion.Advance(seconds)
	if r.pilot.Motion.Busy() || r.rivalMotion.Busy() {
		return
	}
	m.nextRound()
	r.rest = restSeconds
	if m.phase == ended {
		r.Announce(r.prospect())
	}
}
