package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// NewLevelName is what a level is called until it is renamed.
	NewLevelName  = "My level"
	visitorPrefix = "visitor-"
)

// Resume takes up the level and mode that were last in use, or else the maze.
func (w *Workspace) Resume() {
	place := w.store.Place()
	mode, err := ParseMode(place.Mode)
	if err != nil || w.seed != nil || !w.Open(place.Level, mode) {
		w.Open("maze", Play)
	}
}

// Open takes up one of Levels, with its stored bot, and reports whether there is
// such a level.
func (w *Workspace) Open(id string, mode Mode) bool {
	if id == "" {
		return false
	}
	if w.run != nil {
		w.Save() // which is then what is read, if this is the level in hand
	}
	stored, unreadable := w.store.Open(id)
	d := desk{id: id, origin: own, level: stored.Level, run: stored.Run, seeded: w.seed != nil}
	level, isBuiltin := levels.Builtin(id)
	switch {
	case isBuiltin:
		d.origin, d.level = builtin, level
		if d.run != nil && !d.seeded {
			d.level = withOverrides(level, d.run.Level)
		}
	case strings.HasPrefix(id, visitorPrefix) && d.run != nil:
		d.origin, d.level = visitor, d.run.Level
	case !stored.Own:
		return false
	}
	if d.seeded {
		d.run = nil
	}
	// A new bot's seed is on screen, so it is stored too.
	w.take(d, mode, d.run == nil && unreadable == nil)
	return true
}

// withOverrides returns a built-in level with the changes that do not make it a copy.
func withOverrides(level, changed levels.Level) levels.Level {
	level.SuccessRate = changed.SuccessRate
	return level
}

// take puts down the level in hand, and takes up another.
func (w *Workspace) take(d desk, mode Mode, isNew bool) {
	if w.lesson != nil && w.lesson.Run != d.run {
		w.endLesson()
	}
	w.putDown()
	w.desk, w.history = d, w.history.removals()
	w.opening++
	if d.origin == visitor || d.origin == passing {
		w.visitedID = builtinID(d.level)
	}
	w.fit(d.level)
	w.abandonGame()
	w.fog = newFog(w.level, w.storedFog(w.fogID()))
	w.saving.desk = isNew
	w.SetMode(mode)
}

// putDown stores the level in hand. A visitor that has been worked on joins the
// player's own levels, and any other is still in its file or link.
func (w *Workspace) putDown() {
	switch {
	case w.run == nil:
		return
	case w.origin == visitor && w.untouched:
		w.store.DropBot(w.id)
		return
	case w.origin == visitor:
		w.Keep()
	}
	w.Save()
}

// Visitor reports whether the bot in hand is not among the player's own, and has
// anything to keep.
func (w *Workspace) Visitor() bool {
	return w.origin == visitor || w.origin == passing || w.seeded && !w.run.Fresh()
}

// Seeded reports whether the bot is a visitor only because a seed was given.
func (w *Workspace) Seeded() bool { return w.seeded }

// Keep adds the level in hand, with its bot, to the player's own.
func (w *Workspace) Keep() {
	if !w.Visitor() {
		return
	}
	if w.origin == own || builtinID(w.level) != "" {
		w.rewrite(func(l *levels.Level) { l.Name = store.CopyName(l.Name, "kept") })
	}
	w.seeded = false
	w.becomeOwn()
	w.notices = append(w.notices, "Kept under Levels, as "+w.level.Name+".")
}

// becomeOwn gives the level in hand a new ID among the player's own.
func (w *Workspace) becomeOwn() {
	was, wasVisitor := w.id, w.origin == visitor
	w.id, w.origin, w.fog.changed = store.NewID(), own, true
	w.fit(w.level)
	w.changed()
	w.Save()
	if wasVisitor && w.Unsaved() == nil {
		w.store.DropBot(was)
	}
}

// OpenRun takes up a bot from the command line. It is not stored unless kept.
func (w *Workspace) OpenRun(run *training.Run, mode Mode) {
	w.take(desk{origin: passing, level: run.Level, run: run}, mode, false)
}

func (w *Workspace) visit(run *training.Run, mode Mode) {
	w.take(desk{id: visitorPrefix + store.NewID(), origin: visitor, level: run.Level, run: run, untouched: true}, mode, true)
}

// OpenLevel takes up a level, which joins the player's own unless it is known.
func (w *Workspace) OpenLevel(level levels.Level, mode Mode) {
	text := level.Text()
	for _, id := range append(levels.BuiltinNames(), w.store.LevelIDs()...) {
		if known, ok := w.levelNamed(id); ok && known.Text() == text && w.Open(id, mode) {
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
	w.take(desk{id: store.NewID(), origin: own, level: level, seeded: w.seed != nil}, mode, true)
}

// OpenLink takes up a shared link. A bad one changes nothing.
func (w *Workspace) OpenLink(text string) error {
	l, err := link.Parse(text)
	if err != nil {
		return err
	}
	mode, err := ParseMode(l.Mode)
	if err != nil {
		return fmt.Errorf("this link has an %w", err)
	}
	if l.Lesson != "" {
		lesson, unread := lessonFor(l.Lesson)
		if unread == nil {
			w.OpenLesson(lesson, 0)
			w.Present(l.Present)
		}
		return unread
	}
	run, err := training.New(l.Level, l.Plan, l.Seed)
	if err == nil {
		w.visit(run, mode)
		if l.Pair != nil {
			w.SetPair(l.Plan, *l.Pair, l.Seed)
		}
		w.Present(l.Present)
	}
	return err
}

// ErrNoMap refuses a file of rules, and a bot for one.
var ErrNoMap = errors.New("a file of rules has no map to draw; in a terminal, game train, solve, compare and check take it")

// OpenFile takes up a level or a saved bot. A bad one changes nothing.
func (w *Workspace) OpenFile(name string, data []byte) error {
	start, _ := levels.ReadText(bytes.NewReader(data[:min(len(data), 64)]), 64)
	switch ending := strings.ToLower(path.Ext(name)); {
	case rulesfile.Is(string(data)):
		return fmt.Errorf("%s: %w", name, ErrNoMap)
	case ending == ".json" && !strings.HasPrefix(strings.TrimSpace(start), "[") || strings.HasPrefix(start, "{"):
		run, err := training.Load(name, bytes.NewReader(data))
		if err == nil && !run.Level.HasMap() {
			err = fmt.Errorf("%s: %w", name, ErrNoMap)
		}
		if err == nil {
			w.visit(run, Watch)
		}
		return err
	case course.Is(data):
		lesson, err := course.Read(name, bytes.NewReader(data))
		if err == nil {
			w.OpenLesson(lesson, 0)
		}
		return err
	default:
		level, err := levels.ReadDraft(name, bytes.NewReader(data))
		if err != nil {
			return err
		}
		mode := Play
		if w.mode == Watch {
			mode = Watch
		}
		w.OpenLevel(level, mode)
		return nil
	}
}

func (w *Workspace) levelNamed(id string) (levels.Level, bool) {
	if level, ok := levels.Builtin(id); ok {
		return level, true
	}
	return w.store.Level(id)
}

// builtinID returns the name of the built-in level that this is, on any ice, or
// "". The recipe is left out, as it may change from one release to the next.
func builtinID(level levels.Level) string {
	for _, name := range levels.BuiltinNames() {
		known, _ := levels.Builtin(name)
		if known.Name == level.Name && known.Fog == level.Fog && withOverrides(known, level).Equal(level.Rules) {
			return name
		}
	}
	return ""
}
