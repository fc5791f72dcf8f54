package workspace

import (
	"cmp"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// Stars returns the most stars in a record, such as a puzzle's.
func (l *Library) Stars(record string) int { return l.w.store.Stars(record) }

// AwardStars raises a record of stars. It never lowers one.
func (l *Library) AwardStars(record string, stars int) {
	if stars > l.Stars(record) {
		l.w.store.AwardStars(record, stars)
		l.w.revision++
	}
}

// Starless is a sentence on why stars earned now on the level in hand would not be kept, or "".
func (l *Library) Starless() string {
	w := l.w
	record := w.recordID()
	original, builtin := builtins()[record]
	switch {
	case w.level.Fog && w.Fog.revealed:
		return say.Text("Stars are not kept, as the map has been revealed.")
	case record == "":
		return say.Text("Stars are not kept, as this level is not among your own.")
	case builtin && original.SuccessRate != w.level.SuccessRate:
		return say.Text("Stars are not kept, as the ice has been changed.")
	default:
		return ""
	}
}

// Award records stars on the level in hand, unless it is Starless.
func (l *Library) Award(stars int) {
	if l.Starless() == "" {
		l.AwardStars(l.w.recordID(), stars)
	}
}

func (w *Workspace) recordID() string { return recordID(w.id, w.level) }

// recordID is what a level's stars and fog are stored under. A built-in level shares them
// with every bot from elsewhere that is on it.
func recordID(id string, level levels.Level) string {
	if id == "" || store.IsOpened(id) {
		return cmp.Or(BuiltinID(level), id)
	}
	return id
}
