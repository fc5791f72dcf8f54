package tables

import (
	"errors"
	"io"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// CheckTrace is [checker.CheckTrace] for a file. Errors about its lines begin with its name.
func CheckTrace(fileName string, file io.Reader, worlds []*world.World, stated checker.Stated, pause job.Pause) (*checker.Replay, error) {
	replay, err := checker.CheckTrace(TraceLines(fileName, file), worlds, stated, pause)
	if _, namesTheUnknown := errors.AsType[*checker.LineError](err); namesTheUnknown {
		return nil, words.InFile(fileName, err)
	}
	return replay, err
}
