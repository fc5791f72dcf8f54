package game

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/game/link"
	"github.com/qmaze/qmaze/game/tables"
	"github.com/qmaze/qmaze/game/ui"
)

func (g *Game) showShare() {
	c, s := &g.UI, g.stage
	unfinished := s.unplayable != nil
	actions := []struct {
		label, note string
		disabled    bool
		do          func()
	}{
		{"Share a link", "This level, mode, agent, settings and seed. It replays the run from game 1.", unfinished, g.shareLink},
		{"Save the bot", "All that it has learned, to open again or train on.", unfinished, func() {
			if data, err := s.run.Save(); !g.failed(err) {
				g.save("-bot.json", data)
			}
		}},
		{"Save the level", "An ordinary level file.", false, func() { g.save(".toml", []byte(s.level.Text())) }},
		{"Save the table", "Its Q-values as CSV, in Gymnasium's order.", unfinished, func() { g.save("-q.csv", tables.Q(s.run.World.View, s.shown().Q)) }},
		{"Save the curve", "Its progress as CSV.", unfinished, func() { g.save("-curve.csv", tables.Curve(s.run)) }},
		{"Open a file", "A level, a map or a saved bot. You can also drop one here.", false, g.pickFile},
	}
	g.showDialog("Share, save, open", 560, func(area *ui.Rect) {
		for _, action := range actions {
			if describedButton(c, area, 128, ui.Button{Label: action.label, Disabled: action.disabled}, action.note) {
				g.dialog = nil
				action.do()
			}
		}
	})
}

func (g *Game) pickFile() {
	if instead := g.host.PickFile(); instead != "" {
		g.tell(instead)
	}
}

func (g *Game) shareLink() {
	run := g.stage.run
	fragment, err := link.Link{Level: run.Level, Mode: modeNames()[g.mode], Plan: run.Plan(), Seed: run.Seed}.Fragment()
	if g.failed(err) {
		return
	}
	told, err := g.host.Share(fragment)
	if g.failed(err) {
		return
	}
	if run.Steered() {
		told += " This run was taught or changed along the way, so the replay will differ; Forget starts one that matches."
	}
	if told != "" {
		g.tell(told)
	}
}

// save hands over a file named after the level.
func (g *Game) save(ending string, data []byte) {
	parts := strings.FieldsFunc(strings.ToLower(g.stage.level.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if told, err := g.host.Save(cmp.Or(strings.Join(parts, "-"), "level")+ending, data); !g.failed(err) {
		g.tell(told)
	}
}
