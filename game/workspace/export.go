package workspace

import (
	"cmp"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/levels/rulesfile"
)

func (w *Workspace) file(ending string, data []byte) store.File {
	return store.File{Level: w.level.Name, Ending: ending, Data: data}
}

// LevelFile returns the level as it now is, finished or not.
func (w *Workspace) LevelFile() store.File { return w.file(".toml", []byte(w.level.Text())) }

// BotFile returns the saved bot.
func (w *Workspace) BotFile() (store.File, error) {
	data, err := w.run.Save()
	return w.file("-bot.json", data), err
}

// TableFile returns the table that is on show, as CSV.
func (w *Workspace) TableFile() store.File {
	return w.file("-q.csv", tables.Q(w.run.World.View, w.table().Q))
}

// CurveFile returns the learning curve, as CSV.
func (w *Workspace) CurveFile() store.File { return w.file("-curve.csv", tables.Curve(w.run)) }

// RulesFile returns the level's rules, as the Python package reads them.
func (w *Workspace) RulesFile() (store.File, error) {
	data, err := rulesfile.Write(w.level.Name, w.level.Rules)
	return w.file("-rules.json", data), err
}

// Link returns the fragment of a link that replays the run from its first game.
func (w *Workspace) Link(present bool) (string, error) {
	run := w.Shared()
	l := link.Link{Level: w.level, Mode: string(w.mode), Plan: run.Plan(), Seed: run.Seed, Present: present}
	if w.pair != nil {
		l.Pair = &w.pair.Contrast
	}
	if w.lesson != nil {
		l.Lesson = cmp.Or(w.lesson.Lesson.ID, w.lesson.Lesson.Text)
	}
	return l.Fragment()
}
