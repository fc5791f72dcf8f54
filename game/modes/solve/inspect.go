package solve

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// This file lets the player look at one bot after a failure: its arrows, its run, and the
// choice that undid it.

// failed reports whether the attempt is over, with too few bots home.
func (t *trial) failed() bool { return t.phase == practice.Over && t.stars == 0 }

// inspect shows one bot's report, or with nil the whole crowd.
func (s *solve) inspect(bot *training.Run) {
	s.inspected = nil
	if index := slices.Index(s.attempt.Bots, bot); index >= 0 {
		s.inspected = &s.reports[index]
	}
	_, bubble := s.speech()
	s.Announce(say.Join(bubble.Title, bubble.Line))
}

// inspectNext goes on (+1) or back (−1) among the bots that failed, in the order in which the
// words on the failure have them.
func (s *solve) inspectNext(direction int) {
	failed := slices.Concat(puzzle.Failures(s.reports)...)
	index := slices.IndexFunc(failed, func(r puzzle.Report) bool { return s.inspected != nil && r.Bot == s.inspected.Bot })
	if index < 0 && direction < 0 {
		index = 0 // so that going back begins with the last
	}
	index = (index + direction + len(failed)) % len(failed)
	s.inspect(failed[index].Bot)
}

// inspectedTitle names the bot that is being looked at.
func (s *solve) inspectedTitle() string {
	number := 1 + slices.Index(s.attempt.Bots, s.inspected.Bot)
	return say.Text("I am bot %d. These are my arrows, and any orange dots are my run.", number)
}

func (s *solve) nextBotControl() layout.Control {
	button := ui.Button{Title: say.Key("Next bot"), Quick: true}
	return layout.Control{Button: button, Do: func() { s.inspectNext(+1) }, Width: 100}
}

// botRow does by name what a tap on a bot does.
func (s *solve) botRow(c *ui.Context, row ui.Rect) {
	previous := ui.Button{Title: say.Key("Previous bot"), Quick: true}
	all := ui.Button{Title: say.Key("All bots"), Disabled: s.inspected == nil}
	layout.PlaceRow(c, row, []layout.Control{
		{Button: previous, Do: func() { s.inspectNext(-1) }, Width: 110},
		{Button: all, Do: func() { s.inspect(nil) }, Width: 90},
		s.nextBotControl(),
	})
}

// markInspected puts the inspected bot's arrows on the board, with its run and the choice that undid it.
func (s *solve) markInspected(m *view.Moment) {
	report := s.inspected
	bot := report.Bot
	m.World = bot.World
	m.Table = &training.Snapshot{Q: bot.Mind.Q, Visits: bot.Mind.Visits}
	m.Overlay = view.Arrows
	m.Followed = bot

	end := m.Description.StateAt(report.Cells[len(report.Cells)-1], m.Layer)
	m.Players = []view.Player{{Sprite: assets.Robot, State: end, Motion: &view.Motion{}}}
	m.Routes = append(m.Routes, view.Route{Cells: report.Cells, Color: ui.Orange.Faded(0.7)})
	if report.Home {
		return
	}
	markCause(m, *report)
	choice := report.Choice
	m.Mark(view.Mark{Kind: view.Highlight, State: choice.State, Color: ui.Orange})
	m.Mark(view.Mark{Kind: view.Pointer, State: choice.State, Action: choice.Action, Color: ui.Orange})
}

// markCause points out the gap that was too long for a bot, or the wall that closed on it.
func markCause(m *view.Moment, report puzzle.Report) {
	if report.Gap != nil {
		middle := m.Description.StateAt(report.Gap[len(report.Gap)/2], m.Layer)
		m.Routes = append(m.Routes, view.Route{Cells: report.Gap, Color: ui.Gold.Faded(0.6)})
		m.Mark(view.Mark{Kind: view.Sign, State: middle, Text: say.Text("the long gap"), Color: ui.Gold})
	}
	if cell, closed := report.ClosedWall(); closed {
		wall := m.Description.StateAt(cell, m.Layer)
		m.Mark(view.Mark{Kind: view.Highlight, State: wall, Color: ui.Gold})
		m.Mark(view.Mark{Kind: view.Sign, State: wall, Text: say.Text("closed"), Color: ui.Gold})
	}
}
