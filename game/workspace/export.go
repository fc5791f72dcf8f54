package workspace

import (
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels/rulesfile"
)

func (w *Workspace) file(ending string, data []byte) store.File {
	return store.File{Level: w.level.Name, Ending: ending, Data: data}
}

// LevelFile returns the level as it now is, finished or not.
func (w *Workspace) LevelFile() store.File {
	text := w.level.Text()
	return w.file(map[bool]string{false: ".toml", true: ".json"}[rulesfile.Is(text)], []byte(text))
}

// Exported returns the run whose files can be saved: the bot on show, or nil where
// that is no one bot.
func (w *Workspace) Exported() *training.Run {
	switch {
	case w.unplayable != nil || w.planning != nil || w.mode == Puzzles && w.lesson == nil:
		return nil
	case w.trial != nil:
		return w.trial.followed
	default:
		return w.run
	}
}

// BotFile returns the saved bot.
func (w *Workspace) BotFile() (store.File, error) {
	data, err := w.Exported().Save()
	return w.file("-bot.json", data), err
}

// TableFile returns the table that is on show, as CSV.
func (w *Workspace) TableFile() store.File {
	return w.file("-q.csv", tables.TableCSV(w.Exported().World.Description, w.table().Q))
}

// CurveFile returns the learning curve, as CSV.
func (w *Workspace) CurveFile() store.File {
	return w.file("-curve.csv", tables.CurveCSV(w.Exported().Curve(1)))
}

// RulesFile returns the level's rules, as the Python package reads them.
func (w *Workspace) RulesFile() (store.File, error) {
	data, err := rulesfile.Write(w.level.Name, w.level.ForSeed(w.run.Seed))
	return w.file("-rules.json", data), err
}

// Link returns the fragment of a link to the Scene. A bot's run is replayed from its
// first game.
func (w *Workspace) Link(present bool) (string, error) {
	l := link.Link{Level: w.level, Plan: w.run.Plan(), Seed: w.run.Seed, Scene: w.Scene()}
	l.Present, l.Placing, l.Past = present, nil, "" // they are the player's own answers
	if w.solving != nil && !w.solving.knownSolvable() {
		return "", errUnsolved
	}
	return l.Fragment()
}
