package workspace

import (
	"time"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/levels"
)

const (
	// retrySeconds is the wait after a store has refused a write.
	retrySeconds = 5
	// writingSlice is how much of a frame the writing of a bot's file may take. It is longer than
	// other work gets, as the bot stands still meanwhile.
	writingSlice = 20 * time.Millisecond
)

// Saver keeps the store up with the workspace.
type Saver struct {
	w *Workspace
	// entryChanged is whether the level or its bot has changed since it was given to the store.
	entryChanged bool
	// saved is the revision that was last stored, and seen is the one last noticed.
	saved, seen int
	// age is the seconds since that store, and still is the seconds since any command.
	age, still float64
	// file is the bot's, while that is being written.
	file *job.Job[string]
}

// Writing reports whether the bot's file is half written. Training should wait, as any change
// to the bot makes the writing begin again.
func (s *Saver) Writing() bool { return s.file != nil }

func (s *Saver) noteChange() {
	s.entryChanged = true
	s.dropFile()
}

func (s *Saver) dropFile() {
	s.file.Cancel()
	s.file = nil
}

// advance stores once the commands stop, and every so often while they go on.
func (s *Saver) advance(seconds float64) {
	w := s.w
	if w.Fog.unsaved {
		w.revision++
		s.handOverFog()
	}
	s.age += seconds
	s.still += seconds
	if s.seen != w.revision {
		s.seen = w.revision
		s.still = 0
	}

	due := s.due()
	if due && s.file == nil && s.entryChanged && w.Bot.Stored() {
		s.file = job.New(w.run.SaveInSlices)
	}
	if s.file != nil {
		due = s.file.Advance(time.Now().Add(writingSlice))
	}
	if due {
		s.Save()
	}
}

func (s *Saver) due() bool {
	if s.Err() != nil {
		return s.age >= retrySeconds
	}
	// A large table takes longer to write, and so waits longer.
	const statesPerSecond, longestInterval = 500, 30
	interval := min(longestInterval, 1+float64(s.w.run.Mind.Q.States())/statesPerSecond)
	return s.saved != s.w.revision && (s.age > interval || s.still > interval/8)
}

// Save stores whatever has changed. Call it before the program ends.
func (s *Saver) Save() { s.saveBy(s.w.store.Flush) }

// SaveBeforeClosing is Save for a page that may close before it hears back from its store.
func (s *Saver) SaveBeforeClosing() { s.saveBy(s.w.store.FlushBeforeClosing) }

func (s *Saver) saveBy(flush func()) {
	w := s.w
	if w.run == nil {
		return // nothing has been opened yet
	}
	s.handOver()
	flush()
	s.saved = w.revision
	s.age = 0

	copyID, moved := w.store.CopiedTo(w.id)
	if !moved {
		return
	}
	// Another window has changed this level too, so this one's is now a copy.
	copied, _ := w.store.Level(copyID)
	w.id = copyID
	w.Scenes.followID()
	w.Fog.changed()
	w.Editor.rewrite(func(l *levels.Level) { l.Name = copied.Name })
	w.run.Level.Name = copied.Name
	w.revision++
}

func (s *Saver) handOverFog() {
	w := s.w
	if id := w.fogID(); w.Fog.unsaved && id != "" {
		w.store.PutFog(id, w.Fog.record())
	}
	w.Fog.unsaved = false
}

// handOverLevel gives the store what the Library lists of the level in hand.
func (s *Saver) handOverLevel() {
	w := s.w
	if s.entryChanged && isOwn(w.id) {
		w.store.Put(w.id, store.Entry{Level: w.level, Own: true})
	}
	s.handOverFog()
}

// handOver gives the store all that is in hand, as it now is.
func (s *Saver) handOver() {
	w := s.w
	s.handOverLevel()
	if s.entryChanged && w.Bot.Stored() && !w.standIn {
		entry := store.Entry{Level: w.level, Own: isOwn(w.id), Run: w.run}
		if s.file.Done() && s.file.Err == nil {
			entry.RunText = s.file.Result
		}
		w.store.Put(w.id, entry)
	}
	s.dropFile()
	s.entryChanged = false
}

// Err returns why some of the player's work is not stored, or nil.
func (s *Saver) Err() error { return s.w.store.Err() }

// UnsavedFiles returns that work, to download.
func (s *Saver) UnsavedFiles() []store.File {
	s.handOver()
	return s.w.store.Unsaved()
}

func (w *Workspace) storesBot(id string) bool {
	return id != "" && (w.seed == nil || store.IsOpened(id))
}
