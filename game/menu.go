package game

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes/crowd"
	"github.com/qmaze/qmaze/game/modes/planning"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/exact"
)

// item is a line of a menu.
type item struct {
	// label is in English, as it also names the button. The note is in the player's language.
	label, note string
	// icon is as in a ui.Button.
	icon     assets.Sprite
	disabled bool
	do       func()
}

// items lays some out, and reports whether one was picked.
func (g *Game) items(area *ui.Rect, width float64, items ...item) (picked bool) {
	for _, item := range items {
		if panels.DescribedButton(&g.UI, area, width, ui.Button{Title: item.label, Icon: item.icon, Disabled: item.disabled}, item.note) {
			picked = true
			g.whenOver(item.do)
		}
	}
	return picked
}

// showMenu names everything that is not on the screen itself.
func (g *Game) showMenu() {
	const width = 190
	noMap := checkScene(scene.Scene{Mode: scene.Edit}, g.work.Level()) != nil
	main := append(g.replayItems(), g.mainItems(noMap)...)
	pairs := g.pairItems()
	planning := g.planningItems()
	g.showDialog(say.Text("Menu"), 640, func(c *ui.Context, area *ui.Rect) (done bool) {
		if noMap {
			c.Paragraph(area, say.Text("Race and the editor need a level with a map."), ui.Note().Sized(14))
		}
		done = g.items(area, width, main...)
		area.CutTop(0)
		panels.Heading(c, area, say.Text("PAIRS"), say.Text("two kinds of bot at once"))
		done = g.items(area, width, pairs...) || done
		area.CutTop(0)
		panels.Heading(c, area, say.Text("PLANNING"), say.Text("given the rules, which the bot is not"))
		return g.items(area, width, planning...) || done
	})
}

func (g *Game) mainItems(noMap bool) []item {
	unfinished := g.work.Unplayable() != nil
	return []item{{
		label: say.Key("Share"),
		note:  say.Text("A link, files and pictures. Open or check a file of your own."),
		do:    g.showShare,
	}, {
		label:    say.Key("Race"),
		note:     say.Text("A match against a bot that learns between rounds."),
		disabled: unfinished || noMap,
		do:       func() { g.pressTab(scene.Race) },
	}, {
		label:    say.Key("Edit this level"),
		note:     say.Text("Paint it, even while the bot runs on it."),
		disabled: noMap && g.mode.About().Edit == nil,
		do:       func() { g.pressTab(scene.Edit) },
	}, {
		label:    say.Key("Your own rule"),
		note:     say.Text("Put the bot's update together yourself, and see what it does."),
		disabled: unfinished,
		do:       func() { g.stage.ShowRule(g.botsOnShow()) },
	}, {
		label:    say.Key("Present"),
		note:     say.Text("Large type and a few buttons, for a projector."),
		disabled: unfinished && !g.kind.OwnLevel || g.isPresenting() || !g.window.CanPresent(),
		do:       func() { g.present(true) },
	}, g.languageItem(), {
		label: say.Key("Help"),
		note:  say.Text("How the bot learns, the keys, sound and theme."),
		do:    g.showHelp,
	}}
}

// botsOnShow returns the settings of the crowd that is on show, or else of the level's own bot.
func (g *Game) botsOnShow() scene.Experiment {
	if crowd := g.mode.Scene().Experiment; crowd != nil {
		return *crowd
	}
	return scene.ExperimentOf(g.work.Run())
}

func (g *Game) pairItems() []item {
	return []item{{
		label:    say.Key("Side by side"),
		note:     say.Text("Two bots on this level that differ in one thing."),
		disabled: g.work.Unplayable() != nil,
		do:       g.sideBySide,
	}, {
		label: say.Key("Q or SARSA on The Cliff"),
		note:  say.Text("Two crowds: one dares the edge, and one walks round."),
		do: func() {
			g.work.Open(crowd.Cliff)
			g.showOpened(crowd.OnTheCliff(g.tellsStories()), false)
		},
	}}
}

// sideBySide sets the bots on show against others. If there is no room for twice as many, it
// takes one of each.
func (g *Game) sideBySide() {
	bots := g.botsOnShow()
	if g.show(crowd.SideBySide(bots, g.tellsStories()), false) != nil {
		bots.Size = 1
		g.failed(g.show(crowd.SideBySide(bots, g.tellsStories()), false))
	}
}

func (g *Game) planningItems() []item {
	ideas := []string{
		exact.PolicyEvaluation: say.Text("Works out what each state is worth to someone who moves at random."),
		exact.ValueIteration:   say.Text("Gives each state the worth of its best move, again and again."),
		exact.PolicyIteration:  say.Text("Evaluates a policy, makes it greedy, and repeats until it stays the same."),
	}
	run := g.work.Run()
	var items []item
	for i, idea := range ideas {
		method := exact.Method(i)
		items = append(items, item{
			label:    panels.MethodName(method),
			note:     idea,
			disabled: g.work.Unplayable() != nil || g.work.Fog.Hides() || !run.World.HasModel(),
			do:       func() { g.failed(g.show(planning.Start(method, run, g.mode.Scene()), false)) },
		})
	}
	return items
}

// tellsStories reports whether the player watches at the story's pace.
func (g *Game) tellsStories() bool { return g.work.Settings().Speed == 0 }
