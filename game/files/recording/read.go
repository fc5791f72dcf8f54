package recording

import (
	"fmt"
	"io"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// linesPerPause are read in well under a frame.
const linesPerPause = 256

// Source is a trace, and what is known of it.
type Source struct {
	// Name is the file's. File must stay open for as long as the Source is used.
	Name string
	File io.ReadSeeker
	// Level is the one that it is said to have been played on, or nil.
	Level  *levels.Level
	Stated checker.Stated
}

// Read checks a trace, and records it. The pause may be nil.
func (src Source) Read(pause job.Pause) (*Recording, error) {
	found := newSurvey()
	if err := src.eachLine(pause, found.add); err != nil {
		return nil, err
	}
	run := &Recording{Moves: found.moves, Episodes: found.episodes, Curve: newCurve(found.episodes, found.moves)}
	numbers, worlds := src.chooseWorld(run, found)
	report, err := src.check(worlds, pause)
	if err != nil {
		return nil, err
	}
	run.Report = report
	run.Initial = report.Right.Initial()
	if order := report.ActionOrder; order != nil && !run.OwnWorld {
		for i, action := range numbers.actions {
			numbers.actions[i] = order[action]
		}
	}

	r := &recorder{Recording: run, survey: found, numbering: numbers, spread: found.spread(), table: map[pair]*liveEntry{}}
	if err := src.eachLine(pause, r.add); err != nil {
		return nil, err
	}
	if r.clock.moves != run.Moves {
		return nil, words.InFile(src.Name, errChanged)
	}
	r.keepChanges() // any that were seen after the last move
	return run, nil
}

func (src Source) check(worlds []*world.World, pause job.Pause) (*checker.Replay, error) {
	if err := src.rewind(); err != nil {
		return nil, err
	}
	return tables.CheckTrace(src.Name, src.File, worlds, src.Stated, pause)
}

func (src Source) rewind() error {
	if _, err := src.File.Seek(0, io.SeekStart); err != nil {
		return words.InFile(src.Name, fmt.Errorf("a replay reads its trace more than once, so that must be a file and not a pipe: %w", err))
	}
	return nil
}

// eachLine reads the trace from its beginning.
func (src Source) eachLine(pause job.Pause, take func(checker.Line) error) error {
	if err := src.rewind(); err != nil {
		return err
	}
	count := 0
	for line, err := range tables.TraceLines(src.Name, src.File) {
		if err != nil {
			return err
		}
		if err := take(line); err != nil {
			return words.InFile(src.Name, fmt.Errorf("line %d: %w", line.Number, err))
		}
		count++
		if pause != nil && count%linesPerPause == 0 && !pause() {
			return job.ErrStopped
		}
	}
	return nil
}
