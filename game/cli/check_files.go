//go:build !js

package cli

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file checks the files that `game check` is given, each a table or a trace.

// checkedFile is the outcome of checking one file.
type checkedFile struct {
	name    string
	isTrace bool
	// err is why the file could not be read. The fields below are then empty.
	err error
	// digest is a hash of the file's bytes.
	digest [sha256.Size]byte
	// sameAs names the first file that has the same bytes, or is "" if this is the first.
	sameAs string

	// rows and report are for a table: as it was read, and what was found.
	rows   [][]float64
	report checker.Report
	// trace is what was found in a trace. The moves are not kept, as a class has millions.
	trace replayJSON
}

func (f checkedFile) kind() string {
	if f.isTrace {
		return "trace"
	}
	return "table"
}

func (f checkedFile) judgement() checker.Judgement {
	if f.isTrace {
		return checker.Judgement{Verdict: f.trace.Verdict, Findings: f.trace.Findings, Notes: f.trace.Notes}
	}
	return f.report.Judgement
}

// findingIDs names the file's proved mistakes, with spaces between.
func (f checkedFile) findingIDs() string {
	var ids []string
	for _, finding := range f.judgement().Findings {
		ids = append(ids, finding.ID)
	}
	return strings.Join(ids, " ")
}

// assignment is what every file is checked against. Its zero value is for traces with no level.
type assignment struct {
	level levels.Level
	// judge checks tables.
	judge *checker.Checker
	// worlds are those in which a trace's moves may have been made.
	worlds []*world.World
}

func (a assignment) hasLevel() bool { return a.judge != nil }

// heading describes the level in a line.
func (a assignment) heading() string {
	if !a.hasLevel() {
		return "No level is named, so the moves themselves are not checked."
	}
	return describe(a.level)
}

// filesIn returns the paths, with each folder replaced by its files. Hidden ones are left out.
func filesIn(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		if !isFolder(path) {
			files = append(files, path)
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				files = append(files, filepath.Join(path, entry.Name()))
			}
		}
		if len(files) == before {
			return nil, words.InFile(path, errors.New("the folder has no files"))
		}
	}
	return files, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// checkEach checks every file, on all cores.
func (c *checkCmd) checkEach(task assignment) []checkedFile {
	// There is no error to return here, as each file's is kept in its result.
	results, _ := batch.Map(len(c.Files), func(i int) (checkedFile, error) {
		result := checkedFile{name: c.Files[i]}
		result.err = c.checkFile(task, &result)
		return result, nil
	})
	firstWith := map[[sha256.Size]byte]string{}
	for i, result := range results {
		if result.err != nil {
			continue
		}
		first, seen := firstWith[result.digest]
		if seen {
			results[i].sameAs = first
		} else {
			firstWith[result.digest] = result.name
		}
	}
	return results
}

// checkFile fills in the result for the file that it names.
func (c *checkCmd) checkFile(task assignment, result *checkedFile) error {
	file, err := os.Open(result.name)
	if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	content := bufio.NewReaderSize(io.TeeReader(file, hash), levels.HeadSize)
	head, _ := content.Peek(levels.HeadSize) // any error comes again when the rest is read
	result.isTrace = tables.IsTrace(head)
	if result.isTrace {
		err = c.checkTraceFile(task, content, result)
	} else {
		err = c.checkTableFile(task, content, result)
	}
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, content) // a verdict may come before the end of the file
	hash.Sum(result.digest[:0])
	return err
}

func (c *checkCmd) checkTraceFile(task assignment, content io.Reader, result *checkedFile) error {
	replay, err := tables.CheckTrace(result.name, content, task.worlds, c.stated(), withoutPauses)
	if err != nil {
		return err
	}
	result.trace = newReplayJSON(result.name, replay)
	return nil
}

func (c *checkCmd) checkTableFile(task assignment, content io.Reader, result *checkedFile) error {
	if !task.hasLevel() {
		return words.InFile(result.name, fmt.Errorf("this is no trace, and a table needs its level named first, as in %s check lake q.npy", commandName()))
	}
	data, err := io.ReadAll(io.LimitReader(content, tables.MaxFileSize+1)) // the reader refuses that 1 byte
	if err != nil {
		return err
	}
	read := tables.Read
	if c.SameOrder {
		read = tables.ReadInOrder
	}
	judge := task.judge
	table, err := read(result.name, bytes.NewReader(data), judge.World())
	// The file may name its level even if its table does not fit this one.
	if c.fileChoosesLake(table.Level) {
		level, openErr := c.open(table.Level)
		if openErr != nil {
			return openErr
		}
		judge = checker.New(level, c.stated(), withoutPauses)
		table, err = read(result.name, bytes.NewReader(data), judge.World())
	}
	if err != nil {
		return err
	}
	result.rows = table.Rows
	result.report = judge.Check(table)
	if judge != task.judge {
		result.report.Notes = append(result.report.Notes, "It is checked on the level "+table.Level+", which its file names.")
	}
	return nil
}

// fileChoosesLake reports whether a table is to be checked on the level that its file names.
// Gymnasium's name FrozenLake-v1 says neither which map is meant nor whether the ice is
// slippery. So if the user gave that name, and the file names one of the built-in lakes
// ("lake", "lake8-slippery" and so on), the file is believed.
func (c *checkCmd) fileChoosesLake(levelInFile string) bool {
	if c.SuccessRate != nil {
		return false // the user has said which ice is meant
	}
	gymnasiumLevel := levels.GymnasiumLevel(c.Level)
	bothAreLakes := strings.HasPrefix(gymnasiumLevel, "lake") && strings.HasPrefix(levelInFile, "lake")
	return bothAreLakes && levelInFile != gymnasiumLevel
}
