package tables

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// MaxFileSize is the largest table file, in bytes: the largest level's table
// fits as savetxt writes it.
const MaxFileSize = 32 << 20

// Read reads a table for a world, in whichever form its content shows. Its rows are in
// the world's own order of actions. Errors begin with the file's name. NaN and
// infinities are left for the caller to judge.
func Read(fileName string, r io.Reader, w *world.World) (checker.Table, error) {
	in := newImporter(w)
	rows, err := in.read(fileName, r)
	if err != nil {
		return checker.Table{Level: in.Level}, fmt.Errorf("%s: %w", fileName, err)
	}
	for state, row := range rows {
		for action := range row {
			if !w.Legal(state, action) {
				row[action] = math.Inf(-1) // whatever stood there, it is never chosen
			}
		}
	}
	if !in.named && inCliffWalkingOrder(rows, w) {
		for _, row := range rows {
			slices.Reverse(row)
		}
		in.note("Its actions are in the order of Gymnasium's CliffWalking (Up, Right, Down, Left), and were read that way.")
	}
	in.Rows = rows
	return in.Table, nil
}

// importer fits one file to one world.
type importer struct {
	checker.Table
	w               *world.World
	states, actions int
	// named is whether the file says which action is which.
	named bool
	// reading is how its keys are being taken, and byCell whether they are cells.
	reading reading
	byCell  bool
}

func newImporter(w *world.World) *importer {
	states, actions := w.Size()
	return &importer{w: w, states: states, actions: actions}
}

func (in *importer) note(sentence string) {
	if !slices.Contains(in.Notes, sentence) {
		in.Notes = append(in.Notes, sentence)
	}
}

func (in *importer) read(fileName string, r io.Reader) ([][]float64, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	var value any
	switch {
	case len(data) > MaxFileSize:
		err = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	case bytes.HasPrefix(data, []byte(npyMagic)):
		value, err = readNpy(data)
		in.Integers = regexp.MustCompile(`'descr': '[<>|=]?[iu]\d`).Match(data[:min(len(data), 128)])
	case isPickle(data):
		value, err = readPickle(data)
	case bytes.HasPrefix(data, []byte(zipMagic)):
		value, err = readNpz(data)
	case IsTrace(data):
		err = errors.New("this is a trace of updates, not a table; check it with --trace")
	default:
		return in.readText(fileName, data)
	}
	if err != nil {
		return nil, err
	}
	return in.table(value, 0)
}

const (
	zipMagic   = "PK\x03\x04"
	lfsOpening = "version https://git-lfs"
	// ownFormat is in every saved bot and file of rules.
	ownFormat = `"qmaze-`
)

func (in *importer) readText(fileName string, data []byte) ([][]float64, error) {
	text, err := levels.ReadText(bytes.NewReader(data), MaxFileSize)
	switch {
	case strings.HasPrefix(text, lfsOpening):
		return nil, errors.New("this is a Git LFS pointer, not the table itself; run git lfs pull, or use the site's download button")
	case len(data) == 0 || err == nil && strings.TrimSpace(text) == "":
		return nil, errors.New("the file is empty")
	case ending(fileName) == ".npy":
		return nil, errNotNpy
	case namedAsBinary(fileName):
		return nil, errors.New("this is not a pickle of protocol 2 or later; save it again with pickle.dump's default")
	case err != nil:
		return nil, err
	case IsCurve(data):
		return nil, errors.New("this is a learning curve, not a table")
	case strings.Contains(text, ownFormat):
		return nil, errors.New("this is a saved bot or a level's rules, not a table; a bot's table comes from game train --load BOT --episodes 0 --export q.csv")
	}
	text = strings.NewReplacer("\u00a0", " ", "−", "-", "…", "...").Replace(text)
	if nextLiteral(text, 0) < 0 {
		return in.readColumns(text)
	}
	value, err := readLiterals(text)
	if err != nil {
		return nil, err
	}
	return in.table(value, 0)
}

func ending(fileName string) string { return strings.ToLower(filepath.Ext(fileName)) }

func namedAsBinary(fileName string) bool {
	return slices.Contains([]string{".npy", ".npz", ".pkl", ".pickle"}, ending(fileName))
}

// IsTable tells a table, sound or not, from a level, a map or a saved bot.
func IsTable(fileName string, data []byte) bool {
	if bytes.HasPrefix(data, []byte(npyMagic)) || bytes.HasPrefix(data, []byte(zipMagic)) || isPickle(data) {
		return true
	}
	if ending(fileName) == ".toml" || IsCurve(data) || bytes.Contains(data, []byte(ownFormat)) {
		return false
	}
	if namedAsBinary(fileName) || bytes.HasPrefix(data, []byte(lfsOpening)) {
		return true
	}
	_, err := levels.Read(fileName, bytes.NewReader(data))
	// A table of single digits is far taller than a maze of them.
	if grid, ok := errors.AsType[*levels.SpellingError](err); err == nil || ok && grid.Rows < 3*grid.Cols {
		return false
	}
	// Dropping the zero bytes is enough to see digits in UTF-16.
	head := bytes.ReplaceAll(data[:min(len(data), 1<<16)], []byte{0}, nil)
	fourNumbers := regexp.MustCompile(`(?:\d[\d.eE+-]*(?:[\s,;|()"-]|np\.\w+)+){3}\.?\d|(?:["')\d]: ?(?:np\.\w+\()?-?\d[^:]*){4}`)
	start := regexp.MustCompile(`(?m)(?:^|[\s,;|"'\[])[FHG#.]*S[FHG#.]*(?:$|[\s,;|"'\]])`)
	// A broken map with numbers for exits has a start; S may also head a column.
	_, body, _ := bytes.Cut(head, []byte("\n"))
	return fourNumbers.Match(head) && !start.Match(body)
}
