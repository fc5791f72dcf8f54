package workspace

import (
	"bytes"
	"fmt"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// NewLevelName is what a level is called until it is renamed.
const NewLevelName = "My level"

// Resume takes up the level and the Scene that were last in use, or else the maze.
func (w *Workspace) Resume() {
	place := w.store.Place()
	if w.seed != nil || !w.Open(place.Level, Play) {
		w.Open("maze", Play)
	} else if show, err := w.prepare(place.Scene, w.run.Level); err == nil {
		show()
	}
}

// Open takes up one of the Library's levels, with its stored bot, and reports
// whether there is such a level.
func (w *Workspace) Open(id string, mode Mode) bool {
	if w.run != nil {
		w.Save() // which is then what is read, if this is the level in hand
	}
	if id == "" || isOwn(id) && w.store.Removed(id) {
		return false
	}
	stored, unreadable := w.store.Open(id)
	d := desk{id: id, level: stored.Level}
	if w.storesBot(id) {
		d.run = stored.Run
	}
	if level, ok := levels.Builtin(id); ok {
		if d.level = level; d.run != nil {
			d.level.SuccessRate, d.level.Partner = d.run.Level.SuccessRate, d.run.Level.Partner // the changes that make no copy
		}
	} else if !stored.Own {
		return false
	}
	// A new bot's seed is on screen, so it is stored too.
	w.take(d, mode, d.run == nil && unreadable == nil)
	return true
}

// take puts down the level in hand, and takes up another.
func (w *Workspace) take(d desk, mode Mode, isNew bool) {
	if w.lesson != nil && w.lesson.Run != d.run {
		w.endLesson()
	}
	if w.run != nil {
		w.Save()
	}
	if d.id != "" && d.id == w.id {
		d.earlier = w.earlier // the level has not been left
	}
	w.desk, w.Editor, w.trial, w.planning, w.solving, w.view = d, Editor{w: w}, nil, nil, nil, ""
	w.Playback.Halt()
	w.opening++
	w.fit(d.level)
	w.abandonGame()
	w.fog = newFog(w.level, w.storedFog(w.fogID()))
	w.saving.desk = isNew
	w.SetMode(mode)
}

// Kept reports whether the bot is being stored. All are, but for a lesson's, one
// from the command line, and those that a given seed has begun.
func (w *Workspace) Kept() bool { return w.storesBot(w.id) }

// Keep adds such a bot to the Library, as if it had been opened from its file.
func (w *Workspace) Keep() error {
	if w.Kept() || w.unplayable != nil {
		return w.unplayable
	}
	bot, err := w.run.Clone()
	if err != nil {
		return err
	}
	mode := w.mode
	if w.lesson != nil {
		mode = Watch
	}
	w.notices = append(w.notices, "Kept under Levels, as "+w.level.Name+".")
	return w.openBot(bot, mode)
}

// openBot takes up a bot from elsewhere, which joins the Library under an ID made
// from its content. If it is there already, that one goes on.
func (w *Workspace) openBot(run *training.Run, mode Mode) error {
	saved, err := run.Save()
	if err != nil {
		return err
	}
	id := store.OpenedID(saved)
	// A stored bot that has yet to play has nothing to go on from.
	if w.store.Restore(id); !w.Open(id, mode) || w.run.Fresh() {
		w.take(desk{id: id, level: run.Level, run: run}, mode, true)
	} else if now, _ := w.run.Save(); !bytes.Equal(now, saved) { // one that cannot be saved differs too
		w.asOpened = run
	}
	return nil
}

// Reopened reports whether the bot in hand had been opened before, and has gone on
// since.
func (w *Workspace) Reopened() bool { return w.asOpened != nil }

// StartAsOpened replaces such a bot with the one that its file or link holds.
func (w *Workspace) StartAsOpened() (old *training.Run) {
	if run := w.asOpened; run != nil {
		old, w.asOpened = w.replace(run), nil
		w.SetIce(run.Level.SuccessRate)
		w.SetPartner(run.Level.Partner)
	}
	return old
}

// storeAs gives the level in hand a new ID among the player's own.
func (w *Workspace) storeAs(id string) {
	w.id, w.asOpened, w.fog.changed = id, nil, true
	w.fit(w.level)
	w.changed()
	w.Save()
}

// OpenRun takes up a bot from the command line. It is not stored unless kept.
func (w *Workspace) OpenRun(run *training.Run, mode Mode) {
	w.take(desk{level: run.Level, run: run}, mode, false)
}

// OpenLevel takes up a level, which joins the player's own unless it is known.
func (w *Workspace) OpenLevel(level levels.Level, mode Mode) {
	text := level.Text()
	for _, id := range append(levels.BuiltinNames(), w.store.LevelIDs()...) {
		if w.seed != nil && store.IsOpened(id) {
			continue // it would bring its bot
		}
		if known, ok := w.Library.level(id); ok && known.Text() == text && w.Open(id, mode) {
			return
		}
	}
	w.openNew(level, mode)
}

// NewLevel takes up an empty room in the editor.
func (w *Workspace) NewLevel() {
	tiles := world.NewGrid(6, 6, world.Floor).With(0, world.Start).With(35, world.Goal)
	level := levels.Level{Name: NewLevelName, Theme: levels.ThemeMaze, Rules: grid.NewRules(tiles)}
	level.Rewards.Hole = -1
	w.openNew(level, Edit)
}

func (w *Workspace) openNew(level levels.Level, mode Mode) {
	w.take(desk{id: store.NewID(), level: level}, mode, true)
}

// OpenLink takes up a shared link. A bad one changes nothing.
func (w *Workspace) OpenLink(text string) error {
	l, err := link.Parse(text)
	if err != nil {
		return err
	}
	show, err := w.prepare(l.Scene, l.Level)
	if err != nil {
		return fmt.Errorf("this link cannot be opened: %w", err)
	}
	switch {
	case l.Lesson != "" || l.Mode == string(Puzzles):
		w.HandBack()
	case l.Experiment == nil && l.Planning == nil:
		err = w.openBot(must(training.New(l.Level, l.Plan, l.Seed)), Play)
	case !w.Open(builtinID(l.Level), Watch):
		w.OpenLevel(l.Level, Watch)
	}
	if err == nil {
		show()
	}
	return err
}

// CheckSize refuses a file of rules that is too large to store and to draw.
func CheckSize(level levels.Level) error {
	if !level.HasMap() && len(level.Text()) > levels.MaxFileSize {
		return fmt.Errorf("the window takes rules of up to %d MiB; in a terminal, game train, solve, compare and check take these", levels.MaxFileSize>>20)
	}
	return nil
}

// OpenFile takes up a level or a saved bot. A bad one changes nothing.
func (w *Workspace) OpenFile(name string, data []byte) error {
	switch {
	case rulesfile.Is(string(data)):
		level, err := levels.ReadAny(name, bytes.NewReader(data))
		if err == nil {
			err = CheckSize(level)
		}
		if err == nil {
			w.openFromFile(level)
		}
		return err
	case training.IsSaved(data):
		run, err := training.Load(name, bytes.NewReader(data))
		if err == nil {
			err = CheckSize(run.Level)
		}
		if err != nil {
			return err
		}
		return w.openBot(run, Watch)
	case puzzle.Is(data):
		p, err := puzzle.Read(name, bytes.NewReader(data))
		if err == nil {
			w.OpenPuzzle(p)
		}
		return err
	case course.Is(data):
		lesson, err := course.Read(name, bytes.NewReader(data))
		if err == nil {
			w.OpenLesson(lesson, 0)
		}
		return err
	default:
		return w.OpenMap(name, data, nil)
	}
}

// OpenMap takes up a level's file, or a bare map that is spelt so. A bad one changes nothing.
func (w *Workspace) OpenMap(name string, data []byte, spelling levels.Spelling) error {
	level, err := spelling.ReadDraft(name, bytes.NewReader(data))
	if err == nil {
		w.openFromFile(level)
	}
	return err
}

func (w *Workspace) openFromFile(level levels.Level) {
	mode := Play
	if w.mode == Watch {
		mode = Watch
	}
	w.OpenLevel(level, mode)
}
