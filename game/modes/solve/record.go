package solve

import (
	"cmp"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/workspace"
)

// record is a puzzle, and what is stored about it.
type record struct {
	work   *workspace.Workspace
	puzzle *puzzle.Puzzle
	// text is the puzzle as a scene has it.
	text string
	// id is "" for a draft, whose author has yet to solve it.
	id string
	// draftOf is the ID of the level that it was made from here, or "".
	draftOf string
	// fileID stands for a draft's text as it was opened. It is "" for a puzzle that was no draft.
	fileID string
	help   practice.Help
	// earned is the most stars that it has had.
	earned int
	// unaided is whether it has had a win that needed no hint.
	unaided bool
}

func newRecord(work *workspace.Workspace, p *puzzle.Puzzle, draftOf string) *record {
	r := &record{work: work, puzzle: p, text: p.ID, id: p.ID, draftOf: draftOf}
	if p.ID == "" {
		// An answer that fails is kept all the same. It may have passed when it was stored, and
		// the puzzle's stars are filed under a text that includes it.
		p.AnswerFails = p.Answer != nil && !p.AcceptsAsAnswer(*p.Answer)
		r.store()
	}
	if r.id == "" {
		r.fileID = store.OpenedID([]byte(r.text))
		work.Library.Restore(r.key().Name) // to open a draft puts it back on the list
	}
	r.help = r.prize().Help()
	r.earned = r.prize().Stars()
	r.unaided = r.prize().Unaided()
	return r
}

// store adds a puzzle that is not the campaign's to the library, once it has an answer.
func (r *record) store() {
	r.text = r.puzzle.Text()
	if r.puzzle.Answer != nil {
		r.id = r.work.Library.AddPuzzle(r.text)
	}
}

// key is what the player's pieces are kept under.
func (r *record) key() workspace.SceneKey {
	if r.id != "" {
		return modes.PuzzleKey(r.id)
	}
	return r.draftKey()
}

// draftKey is that of a level's draft, or else of a draft that came in a file.
func (r *record) draftKey() workspace.SceneKey { return modes.DraftKey(cmp.Or(r.draftOf, r.fileID)) }

// keys are all that its scene is kept under. A draft that has been solved replaces the unsolved one.
func (r *record) keys() []workspace.SceneKey {
	if r.id != "" && r.fileID != "" {
		return []workspace.SceneKey{r.key(), r.draftKey()}
	}
	return []workspace.SceneKey{r.key()}
}

func (r *record) prize() stage.Prize {
	prize := stage.Prize{Library: &r.work.Library}
	if r.id != "" {
		prize.Record = modes.PuzzleKey(r.id).Name
	}
	return prize
}

// takeHelp takes the next kind, if the puzzle has any more to give. That is remembered.
func (r *record) takeHelp() {
	r.help = r.puzzle.HelpAfter(r.help)
	r.prize().TakeHelp(r.help)
}

// conclude rates a placing that got so many bots home, and records its stars. A draft takes the
// placing for its answer, unless it needed no pieces.
func (r *record) conclude(placing puzzle.Placing, botsHome int) (stars int) {
	p := r.puzzle
	stars = p.Stars(placing, botsHome)
	if stars == 0 {
		return 0
	}
	if p.Answer == nil && p.AcceptsAsAnswer(placing) {
		p.Answer = &placing
		r.store()
	}
	r.prize().Award(stars)
	r.earned = r.prize().Stars()
	r.unaided = r.prize().Unaided()
	return stars
}

// knownSolvable reports whether the puzzle has an answer that works, or one that fails but has
// been solved here all the same. No other is passed on to friends.
func (r *record) knownSolvable() bool {
	return r.puzzle.WorkingAnswer() != nil || r.puzzle.AnswerFails && r.earned > 0
}
