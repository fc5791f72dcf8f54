package game

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/screens"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner/exact"
)

// item is a line of a menu.
type item struct {
	label, note string
	disabled    bool
	do          func()
}

// items lays some out, and reports whether one was picked.
func (g *Game) items(area *ui.Rect, width float64, items ...item) (picked bool) {
	for _, item := range items {
		if panels.DescribedButton(&g.UI, area, width, ui.Button{Label: item.label, Disabled: item.disabled}, item.note) {
			picked, g.later = true, append(g.later, item.do)
		}
	}
	return picked
}

// showMenu names everything that is not on the screen itself.
func (g *Game) showMenu() {
	unfinished, noMap := g.ws.Unplayable() != nil, !g.ws.Sight().Level.HasMap()
	try := func(command func() error) func() {
		return func() {
			g.ws.HandBack()
			if !g.failed(command()) {
				g.staged = stage{opening: g.staged.opening} // it starts afresh, even if it is on show already
			}
		}
	}
	var planning []item
	for method, idea := range [...]string{
		exact.PolicyEvaluation: "Works out what each cell is worth to someone who moves at random.",
		exact.ValueIteration:   "Gives each cell the worth of its best move, again and again.",
		exact.PolicyIteration:  "Evaluates a policy, makes it greedy, and repeats until it stays the same.",
	} {
		start := func() error { return g.ws.SetPlanning(g.ws.PlanningSetup(exact.Method(method))) }
		planning = append(planning, item{exact.Method(method).String(), idea, unfinished || noMap || g.ws.Fogged(), try(start)})
	}
	g.showDialog("Menu", 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		const width = 190
		if noMap {
			c.Paragraph(area, "What is grey needs a level with a map.", ui.Note().Sized(14))
		}
		done = g.items(area, width,
			item{"Share", "A link, files and pictures. Open or check a file of your own.", false, g.showShare},
			item{"Race", "A match against a bot that learns between rounds.", unfinished || noMap, func() { g.setMode(workspace.Race) }},
			item{"Edit this level", "Paint it, even while the bot runs on it.", noMap, func() { g.setMode(workspace.Edit) }},
			item{"Your own rule", "Put the bot's update together yourself, and see what it does.", unfinished, func() { screens.ShowRule(g.ws, shell{g}) }},
			item{"Present", "Large type and a few buttons, for a projector.", unfinished, func() { g.present(true) }},
			item{"Help", "How the bot learns, the keys, sound and theme.", false, g.showHelp})
		area.CutTop(0)
		panels.Heading(c, area, "PAIRS", "two kinds of bot at once")
		done = g.items(area, width,
			item{"Side by side", "Two bots on this level that differ in one thing.", unfinished || noMap, try(g.ws.OpenPair)},
			item{"Q or SARSA on The Cliff", "Two crowds: one dares the edge, and one walks round.", false, try(g.ws.OpenCliffPair)}) || done
		area.CutTop(0)
		panels.Heading(c, area, "PLANNING", "given the rules, which the bot is not")
		return g.items(area, width, planning...) || done
	})
}
