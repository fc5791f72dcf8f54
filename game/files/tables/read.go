// Package tables reads Q-tables in the many forms that people have them, and traces of a
// program's updates (logs with a line for each). It also writes tables and learning curves as CSV.
// A table is always read for one world: a level's states, actions and rewards.
//
// [Read] is the only reader of tables: game check, game train --load and the window all call it.
// It works in three stages:
//
//  1. The file is decoded. NumPy's files, pickles, JSON and print-outs become Python's values
//     (package pyvalue), and any other text becomes records: lines cut into cells (package sheet).
//  2. Those become one row for each state (array.go, dict.go, columns.go).
//  3. The rows are fitted to the world's own states and order of actions (fit.go).
package tables

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// MaxFileSize is the largest table file, in bytes. It has room for the largest level's table as
// numpy.savetxt writes it.
const MaxFileSize = pyvalue.MaxFileSize

// Read reads a table for a world, in whichever form its content shows. The rows that it returns
// have the world's own order of actions. NaN and infinities are left for the caller to judge.
//
// Errors begin with the file's name. With an error, the table may still have the Level that the
// file says it was trained on.
func Read(fileName string, file io.Reader, w *world.World) (checker.Table, error) {
	return newReader(w).read(fileName, file)
}

// ReadInOrder is [Read] for a table whose columns are known to be in the world's order of actions.
func ReadInOrder(fileName string, file io.Reader, w *world.World) (checker.Table, error) {
	r := newReader(w)
	r.table.Order = checker.OrderNamed
	return r.read(fileName, file)
}

func (r *reader) read(fileName string, file io.Reader) (checker.Table, error) {
	rows, err := r.readFile(fileName, file)
	if err != nil {
		return checker.Table{Level: r.table.Level}, words.InFile(fileName, err)
	}
	r.fit(rows)
	r.table.Rows = rows
	return r.table, nil
}

// reader reads one file as a table for one world.
type reader struct {
	world   *world.World
	states  int
	actions int
	// stateNames is empty unless the world has names of its own for its states.
	stateNames  nameIndex
	actionNames nameIndex

	// table gathers what the file says besides its rows, and the notes on how it was read.
	table checker.Table
}

func newReader(w *world.World) *reader {
	states, actions := w.Size()
	return &reader{
		world:       w,
		states:      states,
		actions:     actions,
		stateNames:  newNameIndex(ownStateNames(w)),
		actionNames: newNameIndex(w.ActionNames()),
	}
}

// note adds a sentence on how the file was read, for its owner to see.
func (r *reader) note(sentence string) {
	if !slices.Contains(r.table.Notes, sentence) {
		r.table.Notes = append(r.table.Notes, sentence)
	}
}

// readFile returns one row for each state.
func (r *reader) readFile(fileName string, file io.Reader) ([][]float64, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	if levels.IsDocument(data) && !pyvalue.IsBinary(data) && !hasBinaryExtension(fileName) {
		return nil, ErrUnknownKind
	}
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	}

	rows, err := r.readData(fileName, data)
	if err != nil {
		return nil, explainFailure(err, data)
	}
	return rows, nil
}

// explainFailure tells a file that is no table at all what kinds are read. For a table with a
// mistake in it, it returns the error as it is.
func explainFailure(err error, data []byte) error {
	_, isOtherKind := errors.AsType[otherKindError](err)
	holdsNoTable := errors.Is(err, errNoTable) || errors.Is(err, errNoRows) || errors.Is(err, pyvalue.ErrNoArrays)
	switch {
	case levels.ListsOutcomes(data):
		return errors.New("this is a game's rules, not a table; name it first, as the level")
	case isOtherKind || errors.Is(err, ErrUnknownKind):
		return err
	case holdsNoTable || !pyvalue.IsBinary(data) && !looksLikeNumbers(data):
		return fmt.Errorf("%w (%w)", ErrUnknownKind, err)
	default:
		return err
	}
}

// otherKindError says what a file is, when that is known and is not a table.
type otherKindError string

func (e otherKindError) Error() string { return string(e) }

// readData reads a file's content, in whichever form that has.
func (r *reader) readData(fileName string, data []byte) ([][]float64, error) {
	if !pyvalue.IsBinary(data) {
		return r.readText(fileName, data)
	}
	value, err := pyvalue.ReadBinary(data)
	if err != nil {
		return nil, err
	}
	if arrays, ok := value.(pyvalue.Dict); ok && pyvalue.IsZip(data) {
		value = tableInNpz(arrays)
	}
	return r.rowsFromValue(value, topLevel)
}

// readText reads every form that is not binary.
func (r *reader) readText(fileName string, data []byte) ([][]float64, error) {
	// If the data is not text, textErr says so. That waits below, for the cases that can say more.
	text, textErr := levels.ReadText(bytes.NewReader(data), MaxFileSize)
	if rows, ok := r.readOwnCSV(text); ok {
		return rows, nil
	}
	switch {
	case IsTrace(data):
		return nil, otherKindError("this is a trace of updates, not a table; give it to the command check")
	case strings.HasPrefix(text, lfsPointerOpening):
		return nil, otherKindError("this is a Git LFS pointer, not the table itself; run git lfs pull, or use the site's download button")
	case textErr == nil && strings.TrimSpace(text) == "":
		return nil, otherKindError("the file is empty")
	case extension(fileName) == ".npy":
		return nil, otherKindError("this is not a NumPy .npy file")
	case hasBinaryExtension(fileName):
		return nil, otherKindError("this is not a pickle of protocol 2 or later; save it again with pickle.dump's default")
	case textErr != nil && !looksLikeNumbers(data):
		return nil, ErrUnknownKind
	case textErr != nil:
		return nil, textErr
	case IsCurve(data):
		return nil, otherKindError("this is a learning curve, not a table")
	case strings.Contains(text, ownFormatMark):
		return nil, otherKindError("this is a saved bot, not a table; a bot's table comes from the command train --load BOT --episodes 0 --export q.csv")
	}

	text = sheet.UndoTypography(text)
	rows, err := r.readTyped(text)
	r.table.Integers = showsIntegers(text)
	return rows, err
}

// readTyped reads a text in columns, or one with Python's lists or dicts in it.
func (r *reader) readTyped(text string) ([][]float64, error) {
	if nextLiteral(text, 0) < 0 { // it has no Python list or dict in it
		return r.readColumns(text)
	}
	value, err := r.readPrintout(text)
	if err != nil {
		return nil, err
	}
	return r.rowsFromValue(value, topLevel)
}
