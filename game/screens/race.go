package screens

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/workspace"
)

const (
	// rivalStride is the seconds that the rival takes over a move: a person who
	// knows the way by heart can just beat it.
	rivalStride = 0.2
	// restSeconds without a key must pass between rounds, so that no move meant
	// for one starts the next.
	restSeconds = 0.8
)

// race acts out a match, and keeps its time.
type race struct {
	base
	player
	match       *workspace.Match
	rivalWalker board.Walker
	rest        float64
	// prepared is whether the rival has trained, and waits only for the keys to rest.
	prepared bool
	// restless is whether a key has put the next round off.
	restless bool
	// alone is the seconds that the rival has gone on with the player out.
	alone float64
	// told is how many rounds have been announced.
	told int
}

func newRace(b base) *race { return &race{base: b, match: b.ws.NewMatch()} }

func (r *race) Leave() { r.match.Stop() }

func (r *race) restart(headStart workspace.HeadStart) {
	r.match.Restart(headStart)
	*r = race{base: r.base, match: r.match}
}

func (r *race) Advance(seconds float64, deadline time.Time) {
	r.clock += seconds
	switch m := r.match; m.Phase {
	case workspace.Preparing:
		r.rest, r.prepared, r.alone = r.rest-seconds, m.Prepare(deadline), 0
		if len(r.queue) > 0 && len(m.Rounds) > 0 {
			r.rest, r.restless = restSeconds, true
		}
		if r.queue = nil; r.prepared && r.rest <= 0 {
			r.restless = false
			m.LineUp()
		}
	case workspace.Ended:
		r.queue = nil
	case workspace.Ready, workspace.Racing:
		r.run(seconds)
	case workspace.Decided:
		if r.told < len(m.Rounds) {
			r.told = len(m.Rounds)
			r.shell.Announce(fmt.Sprintf("%s You %d, bot %d. %s", r.status(), m.Wins(workspace.YouWon), m.Wins(workspace.BotWon), m.Milestone()))
		}
		r.walker.Advance(seconds)
		r.rivalWalker.Advance(seconds)
		if !r.walker.Busy() && !r.rivalWalker.Busy() {
			m.NextRound()
			r.rest = restSeconds
		}
	}
}

func (r *race) run(seconds float64) {
	m := r.match
	if m.Round.YouOut {
		r.queue = nil
		r.walker.Advance(seconds)
		// Nobody wants to wait for the rival alone, so it goes ever faster.
		r.alone += seconds
		for skipped := 1; skipped < int(r.alone*r.alone) && m.Phase == workspace.Racing; skipped++ {
			m.RivalMove()
		}
		seconds *= 4
	} else {
		r.advance(&r.base, seconds, m.Move)
	}
	r.rivalWalker.Advance(seconds)
	if m.Phase != workspace.Racing || m.Round.BotOut || r.rivalWalker.Busy() {
		return
	}
	r.rivalWalker.Begin(m.RivalMove(), m.Rival.World, rivalStride)
	if m.Round.Winner == workspace.BotWon {
		r.shell.Play(assets.FallSound)
	}
}
