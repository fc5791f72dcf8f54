package workspace

import (
	"cmp"
	"time"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/levels"
)

// retrySeconds is the wait after a store has refused a write.
const retrySeconds = 5

// saving is how far the store has followed the revision.
type saving struct {
	// desk is whether the level or its bot has changed since it was handed over.
	desk bool
	// saved is the revision that was last stored, and seen the one last noticed.
	saved, seen int
	// age is the seconds since that store, and still those since any command.
	age, still float64
	// file is the bot's, while that is being written. Playback waits for it.
	file *job.Job[string]
}

// writingSlice is how much of a frame that may take. It is longer than other work
// gets, as the bot stands still meanwhile.
const writingSlice = 20 * time.Millisecond

func (s *saving) dropFile() {
	s.file.Cancel()
	s.file = nil
}

// saveIfDue stores once the commands stop, and every so often while they go on.
// A large table takes longer to write, and so waits longer.
func (w *Workspace) saveIfDue(seconds float64) {
	s := &w.saving
	s.age, s.still = s.age+seconds, s.still+seconds
	if s.seen != w.revision {
		s.seen, s.still = w.revision, 0
	}
	interval := min(30, 1+float64(w.run.Mind.Q.States())/500)
	due := s.saved != w.revision && (s.age > interval || s.still > interval/8)
	if w.store.Err() != nil {
		due = s.age >= retrySeconds
	}
	if due && s.file == nil && s.desk && w.Kept() {
		s.file = job.New(w.run.SaveInSlices)
	}
	if s.file != nil {
		due = s.file.Advance(time.Now().Add(writingSlice))
	}
	if due {
		w.Save()
	}
}

// Save stores whatever has changed. Call it before the program ends.
func (w *Workspace) Save() { w.saveBy(w.store.Flush) }

// SaveBeforeClosing is Save for a page that may close before it hears back from its store.
func (w *Workspace) SaveBeforeClosing() { w.saveBy(w.store.FlushBeforeClosing) }

func (w *Workspace) saveBy(flush func()) {
	w.handOver()
	flush()
	w.saving.saved, w.saving.age = w.revision, 0
	if id, moved := w.store.CopiedTo(w.id); moved {
		copied, _ := w.store.Level(id)
		w.id, w.fog.changed = id, true
		w.Editor.rewrite(func(l *levels.Level) { l.Name = copied.Name })
		w.run.Level.Name = copied.Name
		w.revision++
	}
}

// handOverLevel gives the store what the Library lists of the level in hand.
func (w *Workspace) handOverLevel() {
	if w.saving.desk && isOwn(w.id) {
		w.store.Put(w.id, store.Entry{Level: w.level, Own: true})
	}
	if id := w.fogID(); w.fog.changed && id != "" {
		w.store.PutFog(id, w.fog.record())
	}
}

// handOver gives the store all that is in hand, as it now is.
func (w *Workspace) handOver() {
	if w.run == nil {
		return
	}
	w.handOverLevel()
	if w.saving.desk && w.Kept() && !w.standIn {
		d := store.Entry{Level: w.level, Own: isOwn(w.id), Run: w.run}
		if file := w.saving.file; file.Done() && file.Err == nil {
			d.RunText = file.Result
		}
		w.store.Put(w.id, d)
	}
	w.saving.dropFile()
	if w.Kept() || w.borrowed() && w.seed == nil {
		place := store.Place{Level: cmp.Or(w.id, w.before, "maze"), Scene: w.Scene()}
		if w.mode == Learn && w.lesson.Lesson.ID != "" {
			place.Lesson, place.Step, place.Past = "", 0, "" // the settings say where the course goes on from
		}
		w.store.PutPlace(place)
	}
	w.saving.desk, w.fog.changed = false, false
}

func (w *Workspace) storesBot(id string) bool {
	return id != "" && (w.seed == nil || store.IsOpened(id))
}

// Unsaved returns why some of the player's work is not stored, or nil.
func (w *Workspace) Unsaved() error { return w.store.Err() }

// UnsavedFiles returns that work, to download.
func (w *Workspace) UnsavedFiles() []store.File {
	w.handOver()
	return w.store.Unsaved()
}
