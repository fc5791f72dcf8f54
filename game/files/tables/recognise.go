package tables

import (
	"bytes"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// This file tells what a file is from its content, for when a user opens one without saying. It
// may be a Q-table, a learning curve, a trace (a log of a program's updates), a saved bot, or a
// level. A level comes as TOML, as a bare map (a grid of characters), or as a list of
// every state, action and outcome.

const (
	// lfsPointerOpening begins the stub that Git LFS leaves in place of a large file.
	lfsPointerOpening = "version https://git-lfs"
	// ownFormatMark begins the "format" of a saved bot, and of rules that we wrote.
	ownFormatMark = `"qmaze-`
)

// extension returns a file name's extension, such as ".npy", in lower case.
func extension(fileName string) string { return strings.ToLower(filepath.Ext(fileName)) }

func hasBinaryExtension(fileName string) bool {
	return slices.Contains([]string{".npy", ".npz", ".pkl", ".pickle"}, extension(fileName))
}

// IsCurve reports whether a file is one that [CurveCSV] wrote.
func IsCurve(data []byte) bool { return bytes.HasPrefix(data, []byte(curveColumns)) }

// ErrUnknownKind is for a file that is no kind of table or trace.
var ErrUnknownKind = errors.New("this is no kind of table or trace that Q-Maze reads. A table is a .npy, a .npz, a pickle, CSV, JSON or a print-out, " +
	"and a trace is a CSV of state, action, reward, next_state, terminated and q")

// IsTrace reports whether a file begins like a trace, even one that lacks a column.
func IsTrace(data []byte) bool {
	head := levels.ASCIIHead(data, levels.HeadSize)
	if levels.IsDocument(data) || opensAsObject(head) || rulesfile.IsCSV(head) {
		return false
	}
	_, body := sheet.FindHeader(head, func(rec sheet.Record) bool {
		return rec.ColumnOf("next_state") != sheet.NoColumn && rec.ColumnOf("action") != sheet.NoColumn
	})
	return body != nil
}

// opensAsObject reports whether a text begins as a JSON object or a Python dict does.
func opensAsObject(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

// IsTable tells a table, even a damaged one, from a level, a map or a saved bot. It goes by the
// file's looks alone, so it misses a table that is as small as a tiny map; see [IsTableFor].
func IsTable(fileName string, data []byte) bool {
	if pyvalue.IsBinary(data) {
		return !levels.ListsOutcomes(data)
	}
	if extension(fileName) == ".toml" || IsCurve(data) || bytes.Contains(data, []byte(ownFormatMark)) || levels.ListsOutcomes(data) {
		return false
	}
	if hasBinaryExtension(fileName) || bytes.HasPrefix(data, []byte(lfsPointerOpening)) {
		return true
	}
	return !levels.IsDocument(data) && !isLevelOrMap(fileName, data) && looksLikeNumbers(data)
}

// IsTableFor is [IsTable] for a caller with a world in hand. It also takes every file that
// [Read] can read for that world.
func IsTableFor(w *world.World, fileName string, data []byte) bool {
	if IsTable(fileName, data) {
		return true
	}
	if extension(fileName) == ".toml" { // a list in a level could pass for a bandit's one row
		return false
	}
	_, err := newReader(w).readFile(fileName, bytes.NewReader(data))
	return err == nil
}

// isLevelOrMap reports whether a file is a level, or a map that would be one if the user said what
// its characters stand for (a legend), or how slippery it is (a success rate).
func isLevelOrMap(fileName string, data []byte) bool {
	_, err := levels.Read(fileName, bytes.NewReader(data))
	if err == nil {
		return true
	}
	if _, lacksSuccessRate := errors.AsType[*levels.SlipperyError](err); lacksSuccessRate {
		return true
	}
	grid, lacksLegend := errors.AsType[*levels.SpellingError](err)
	// A table of single digits could be a maze of them, but it has a row for each state and
	// only a column for each action, so it is far taller than it is wide.
	const tableRowsPerColumn = 3
	return lacksLegend && grid.Rows < tableRowsPerColumn*grid.Cols
}

var (
	// fourListedNumbers matches such as "0.5, 1 2;3" and "[[1, 2], [3, np.float64(4".
	fourListedNumbers = regexp.MustCompile(`(?:\d[\d.eE+-]*(?:[\s,;|()\[\]"-]|np\.\w+)+){3}\.?\d`)
	// fourKeyedNumbers matches four entries of a dict, such as "(0, 1): 0.5".
	fourKeyedNumbers = regexp.MustCompile(`(?:["')\d]: ?(?:np\.\w+\()?-?\d[^:]*){4}`)
	// mapRowWithStart matches a word of a map's letters that has the start, S, in it.
	mapRowWithStart = regexp.MustCompile(`(?m)(?:^|[\s,;|"'\[])[FHG#.]*S[FHG#.]*(?:$|[\s,;|"'\]])`)
)

// looksLikeNumbers reports whether a text has the numbers of a table. A damaged map can have
// numbers too, as the rewards of its exits, but it also has a start.
func looksLikeNumbers(data []byte) bool {
	const sampleSize = 1 << 16 // bytes
	head := levels.ASCIIHead(data, sampleSize)
	numbers := fourListedNumbers.FindStringIndex(head)
	if numbers == nil {
		numbers = fourKeyedNumbers.FindStringIndex(head)
	}
	if numbers == nil {
		return false
	}
	// Before the numbers, an S may be the name of a column: the state, or south.
	return !mapRowWithStart.MatchString(head[numbers[0]:])
}
