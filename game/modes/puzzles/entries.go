package puzzles

import (
	"cmp"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// entry is a puzzle as the list has it.
type entry struct {
	id, title string
	// scene opens it.
	scene scene.Scene
	// level is nil for a puzzle of dials, which has no one map.
	level *levels.Level
	stars int
	// unaided is whether it has been won with no hint.
	unaided bool
	removed bool
}

func (e *entry) controlName() string { return "Puzzle " + e.id }

// region is a part of the campaign.
type region struct {
	title, about string
	entries      []entry
}

// entries are all that the list has.
type entries struct {
	regions []region
	dials   []entry
	// own are those that the player has made or opened, drafts included.
	own []entry
}

func readEntries(work *workspace.Workspace) entries {
	var all entries
	library := &work.Library
	ofPieces := func(id string, p *puzzle.Puzzle) entry {
		prize := stage.Prize{Library: library, Record: modes.PuzzleKey(id).Name}
		e := entry{id: id, title: p.Title(), scene: modes.PuzzleScene(p), level: &p.Level}
		e.stars = prize.Stars()
		e.unaided = prize.Unaided()
		e.removed = library.Removed(id)
		return e
	}
	ofDials := func(lesson *course.Lesson) entry {
		record := modes.LessonKey(lesson).Name
		e := entry{id: cmp.Or(lesson.ID, record), title: say.Known(lesson.Title), scene: modes.LessonScene(work, lesson)}
		prize := stage.Prize{Library: library, Record: record}
		e.stars = prize.Stars()
		e.unaided = prize.Unaided()
		e.removed = library.Removed(record)
		return e
	}

	for _, part := range puzzle.Campaign() {
		r := region{title: part.Title, about: part.About}
		for _, p := range part.Puzzles {
			r.entries = append(r.entries, ofPieces(p.ID, p))
		}
		all.regions = append(all.regions, r)
	}
	for _, lesson := range course.Puzzles() {
		all.dials = append(all.dials, ofDials(lesson))
	}

	for _, id := range library.PuzzleIDs() {
		if p, err := modes.ReadPuzzle(scene.Scene{Puzzle: library.Puzzle(id)}); err == nil {
			all.own = append(all.own, ofPieces(id, p))
		}
	}
	for _, lesson := range modes.OwnLessons(work) {
		if lesson.Puzzle {
			all.own = append(all.own, ofDials(lesson))
		}
	}
	all.own = append(all.own, drafts(work)...)
	return all
}

// drafts lists the puzzles that the player has yet to solve for the first time.
func drafts(work *workspace.Workspace) []entry {
	var all []entry
	for _, name := range work.Scenes.Names(modes.DraftPrefix) {
		kept, _ := work.Scenes.Get(workspace.SceneKey{Name: name})
		p, err := modes.ReadPuzzle(kept)
		if err == nil && p.Answer == nil {
			title := say.Text("%s (draft)", p.Title())
			all = append(all, entry{id: name, title: title, scene: kept, level: &p.Level, removed: work.Library.Removed(name)})
		}
	}
	return all
}
