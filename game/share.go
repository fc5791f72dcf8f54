package game

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

func (g *Game) showShare() {
	g.levels = nil // what is shared is what is on show
	share := g.mode.Share()
	items := slices.Concat(g.linkItems(share), g.embedItems(), g.fileItems(share), g.pictureItems(share), g.filmItems(share))
	items = append(items, item{
		label: say.Key("Open a file"),
		note:  say.Text("A level, a map, a bot, or a table or trace to check. Or drop it here."),
		do:    g.pickFile,
	})
	if bot := share.Bot; bot != nil && (bot != g.work.Run() || !g.work.Bot.Stored()) {
		items = append(items, item{
			label: say.Key("Keep this bot"),
			note:  say.Text("It is not being stored. This adds it to your levels."),
			do:    func() { g.keepBot(bot) },
		})
	}
	manyBots := g.mode.Scene().Experiment != nil && share.Bot == nil
	g.showDialog(say.Text("Share, save, open"), 560, func(c *ui.Context, area *ui.Rect) bool {
		if manyBots {
			c.Paragraph(area, say.Text("A bot's files are of one bot. In a crowd, follow one first."), ui.Note().Sized(14))
		}
		return g.items(area, 128, items...)
	})
}

func (g *Game) linkItems(share modes.Share) []item {
	unfinished := g.work.Unplayable() != nil && !g.kind.OwnLevel
	items := []item{{
		label:    say.Key("Share a link"),
		note:     cmp.Or(share.LinkNote, say.Text("What is on screen. A bot replays its run from game 1.")),
		disabled: unfinished,
		do:       g.unlessRefused(share, func() { g.shareLink(false) }),
	}, {
		label:    say.Key("Link to present"),
		note:     say.Text("The same, but it opens paused and in large type."),
		disabled: unfinished,
		do:       g.unlessRefused(share, func() { g.shareLink(true) }),
	}}
	if file := share.File; file != nil {
		items = append(items, item{label: file.Label, note: file.Note, do: g.unlessRefused(share, func() { g.download(file.File) })})
	}
	return items
}

func (g *Game) unlessRefused(share modes.Share, do func()) func() {
	if share.Refusal != "" {
		return func() { g.tell(share.Refusal) }
	}
	return do
}

// fileItems save the level on show, and its bot.
func (g *Game) fileItems(share modes.Share) []item {
	level := g.work.Level()
	if share.Level != nil {
		level = *share.Level
	} else if g.kind.OwnLevel {
		return nil
	}
	bot := share.Bot
	save := func(ending string, write func() ([]byte, error)) func() {
		return func() {
			data, err := write()
			if !g.failed(err) {
				g.download(store.File{Level: level.Name, Ending: ending, Data: data})
			}
		}
	}
	table := func() ([]byte, error) {
		q := bot.Mind.Q
		if past := g.work.Bot.Past(); past != nil {
			q = past.Snapshot.Q
		}
		return tables.TableCSV(bot.World.Description, q), nil
	}
	curve := func() ([]byte, error) { return tables.CurveCSV(bot.Level.Rules, bot.Curve(1)), nil }
	rules := func() ([]byte, error) {
		return rulesfile.Write(level.Name, level.ForSeed(cmp.Or(bot, g.work.Run()).Seed))
	}

	return []item{
		{label: say.Key("Save the bot"), note: say.Text("All that it has learned, to open again or train on."), disabled: bot == nil, do: save("-bot.json", bot.Save)},
		{label: say.Key("Save the level"), note: say.Text("An ordinary level file."), do: func() { g.download(store.LevelFile(level)) }},
		{label: say.Key("Save the table"), note: say.Text("Its Q-values as CSV, in Gymnasium's order."), disabled: bot == nil, do: save("-q.csv", table)},
		{label: say.Key("Save the curve"), note: say.Text("Its progress as CSV."), disabled: bot == nil, do: save("-curve.csv", curve)},
		{label: say.Key("Save the rules"), note: say.Text("The level as JSON, for Gymnasium in Python."), disabled: !hasRules(level), do: save("-rules.json", rules)},
	}
}

// hasRules reports whether a level's every outcome can be written out.
func hasRules(level levels.Level) bool {
	_, modelled := level.Mechanics.NewLayout(level.Rules).(world.Modelled)
	return modelled && level.Check() == nil
}

func (g *Game) pictureItems(share modes.Share) []item {
	if share.Picture == nil && g.kind.OwnLevel {
		return nil
	}
	unseen := share.Picture == nil || g.work.Fog.Hides() && !g.kind.OwnLevel
	save := func(ending string) func() {
		return func() {
			name := say.InEnglish(func() string { return share.Picture().Title })
			data, err := share.Picture().Encode(ending)
			if !g.failed(err) {
				g.download(store.File{Level: name, Ending: ending, Data: data})
			}
		}
	}
	return []item{
		{label: say.Key("Picture: SVG"), note: say.Text("The board as it is shown, for slides and handouts."), disabled: unseen, do: save(".svg")},
		{label: say.Key("Picture: PNG"), note: say.Text("The same, in pixels."), disabled: unseen, do: save(".png")},
	}
}

// keepBot adds a bot to the Library, as if it had been opened from its file.
func (g *Game) keepBot(bot *training.Run) {
	next := scene.Scene{Mode: scene.Watch}
	if bot == g.work.Run() {
		next = g.mode.Scene()
	}
	kept, err := bot.Clone()
	if g.failed(err) || g.failed(g.work.OpenBot(kept)) {
		return
	}
	g.showOpened(next, !g.stage.Playback.Going())
	g.tell(say.Text("Kept under Levels, as %s.", kept.Level.Title()))
}

// link returns the one to what is on screen.
func (g *Game) link() link.Link {
	run := g.work.Run()
	if g.kind.OwnLevel {
		// Every link has a level and a bot. The player's own have no business in this one.
		first, _ := levels.Builtin(workspace.FirstLevel)
		run = must.Get(training.Begin(first, levels.Recipe{}, 0))
	}
	return link.Link{Level: run.Level, Plan: run.Plan(), Seed: run.Seed, Scene: g.mode.Scene()}
}

func (g *Game) shareLink(present bool) {
	shown := g.link()
	shown.Present = present
	fragment, err := shown.Fragment()
	if g.failed(err) {
		return
	}
	told, err := g.host.Share(fragment)
	if g.failed(err) {
		return
	}
	if g.work.Run().Intervened() && !g.kind.OwnBots && !g.kind.OwnLevel {
		told = say.Join(told, say.Text("This run was taught or changed along the way, so the replay will differ; Forget starts one that matches."))
	}
	if told != "" {
		g.tell(told)
	}
}

// download hands over a file named after the level.
func (g *Game) download(file store.File) {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	stem := strings.Join(strings.FieldsFunc(strings.ToLower(file.Level), isGap), "-")
	told, err := g.host.Save(cmp.Or(stem, "level")+file.Ending, file.Data)
	if !g.failed(err) {
		g.tell(told)
	}
}
