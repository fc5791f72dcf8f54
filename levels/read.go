package levels

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/rulesfile"
)

// A level comes in one of four forms of file:
//
//   - a full level is TOML, in a file whose name ends in .toml;
//   - a file of rules is JSON that lists the outcomes of any finite game, and has no map;
//   - a foreign game is the same as other programs save it, which package rulesfile reads too;
//   - a bare map is any other file. It gives only the tiles, and gets FrozenLake's rules.

// MaxFileSize is the size limit of a full level or a bare map, in bytes.
const MaxFileSize = 1 << 20

// MapOptions are what a user has said about a bare map, from outside its file.
type MapOptions struct {
	// Spelling says what the map's characters stand for. If it is not empty, anything but
	// a bare map is refused.
	Spelling Spelling
	// SuccessRateGiven is whether the caller is going to set the level's success rate, the chance
	// that a step does not slip. If not, a map whose file says that its ice slips is refused with
	// a [SlipperyError].
	SuccessRateGiven bool
}

// Open returns the built-in level of that name, or else reads the file at that path, in
// any of the four forms.
func Open(nameOrPath string) (Level, error) { return OpenWith(nameOrPath, MapOptions{}) }

// OpenWith is [Open] with options for a bare map.
func OpenWith(nameOrPath string, options MapOptions) (Level, error) {
	builtinName := cmp.Or(GymnasiumLevel(nameOrPath), nameOrPath)
	if level, ok := Builtin(builtinName); ok {
		if err := options.Spelling.Refuse("a built-in level"); err != nil {
			return Level{}, words.InFile(nameOrPath, err)
		}
		return level, nil
	}
	file, err := os.Open(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		return Level{}, fmt.Errorf("unknown level %q: there is no such file, and the built-in levels are %s",
			nameOrPath, strings.Join(BuiltinNames(), ", "))
	}
	if err != nil {
		return Level{}, err
	}
	defer file.Close()
	return levelReader{fileName: nameOrPath, options: options, allowRules: true}.read(file)
}

// Read reads a full level or a bare map, which must be playable. Errors begin with the
// file's name.
func Read(fileName string, r io.Reader) (Level, error) {
	return levelReader{fileName: fileName}.read(r)
}

// ReadAny is like [Read], but takes a file of rules or a foreign game too.
func ReadAny(fileName string, r io.Reader) (Level, error) {
	return levelReader{fileName: fileName, allowRules: true}.read(r)
}

// ReadDraft is like [Read], but reads a bare map's characters as s translates them. It also
// takes a draft: a full level that is not playable yet, such as the editor saves.
func (s Spelling) ReadDraft(fileName string, r io.Reader) (Level, error) {
	return levelReader{fileName: fileName, options: MapOptions{Spelling: s}, allowDraft: true}.read(r)
}

// FromText reads what [Level.Text] wrote. The level must be playable.
func FromText(text string) (Level, error) {
	if rulesfile.Is(text) {
		return parseRules(text, "") // the text has its own name
	}
	return Read("level.toml", strings.NewReader(text)) // the ending picks the TOML parser
}

// ParseDraft reads what [Level.Text] wrote, even if the level is not playable yet. The level
// takes the given name unless it has its own.
func ParseDraft(text, name string) (Level, error) {
	if rulesfile.Is(text) {
		return parseRules(text, name)
	}
	level, _, err := parseTOML(text, name)
	return level, err
}

// levelReader reads one file, and picks the parser for its form.
type levelReader struct {
	fileName string
	options  MapOptions
	// allowRules is whether the file may be a file of rules, or a foreign game.
	allowRules bool
	// allowDraft is whether a full level may be one that is not playable yet.
	allowDraft bool
}

// read returns the level in r, or an error that begins with the file's name.
func (lr levelReader) read(r io.Reader) (Level, error) {
	level, err := lr.readAndParse(r)
	if err != nil {
		return Level{}, words.InFile(lr.fileName, err)
	}
	return level, nil
}

func (lr levelReader) readAndParse(r io.Reader) (Level, error) {
	size := sizeOf(r)
	buffered := bufio.NewReaderSize(r, HeadSize)
	peeked, _ := buffered.Peek(HeadSize) // any error comes again when the rest is read
	if lr.allowRules && pyvalue.IsBinary(peeked) {
		return lr.readBinary(buffered)
	}
	if IsDocument(peeked) {
		return Level{}, ErrUnknownKind
	}
	head := ASCIIHead(peeked, HeadSize)
	isTOML := strings.EqualFold(filepath.Ext(lr.fileName), ".toml")

	text, err := readText(buffered, lr.sizeLimit(head), size)
	if err != nil && !isTOML && !textListsOutcomes(head) && !resemblesMap(head, lr.options.Spelling) {
		return Level{}, ErrUnknownKind // its size or its encoding is beside the point
	}
	if err != nil {
		return Level{}, err
	}
	name := nameFromFile(lr.fileName)
	if lr.allowRules && rulesfile.Is(text) {
		if err := lr.options.Spelling.Refuse("a file of rules"); err != nil {
			return Level{}, err
		}
		return parseRules(text, name)
	}
	if lr.allowRules {
		if foreign, err := rulesfile.FindInText(text); err == nil {
			return lr.levelOf(foreign)
		}
	}
	if isTOML {
		return lr.parseFullLevel(text, name)
	}
	return lr.parseMap(text, name)
}

// sizeLimit returns the most bytes that a file may have, by how it begins.
func (lr levelReader) sizeLimit(head string) int {
	head = strings.TrimSpace(head)
	switch {
	case !lr.allowRules:
		return MaxFileSize
	case strings.HasPrefix(head, "{"):
		return rulesfile.MaxSize
	case strings.HasPrefix(head, "[") || rulesfile.IsCSV(head):
		return pyvalue.MaxFileSize
	default:
		return MaxFileSize
	}
}

// readBinary reads a foreign game from a pickle or from one of NumPy's files.
func (lr levelReader) readBinary(r io.Reader) (Level, error) {
	data, err := io.ReadAll(io.LimitReader(r, pyvalue.MaxFileSize+1))
	if err != nil {
		return Level{}, err
	}
	if len(data) > pyvalue.MaxFileSize {
		return Level{}, tooLargeError(pyvalue.MaxFileSize)
	}
	foreign, err := findInBinary(data)
	if errors.Is(err, rulesfile.ErrNoGame) || errors.Is(err, pyvalue.ErrNoArrays) {
		return Level{}, ErrUnknownKind
	}
	if err != nil {
		return Level{}, err
	}
	return lr.levelOf(foreign)
}

func findInBinary(data []byte) (rulesfile.Foreign, error) {
	value, err := pyvalue.ReadBinary(data)
	if err != nil {
		return rulesfile.Foreign{}, err
	}
	return rulesfile.FindInValue(value)
}

// ListsOutcomes reports whether a file is a file of rules or a foreign game, even one with a mistake in it.
func ListsOutcomes(data []byte) bool {
	if pyvalue.IsBinary(data) {
		_, err := findInBinary(data)
		return err == nil
	}
	text, _ := ReadText(bytes.NewReader(data), rulesfile.MaxSize) // what is not text is no game
	return textListsOutcomes(text)
}

func textListsOutcomes(text string) bool {
	if rulesfile.Is(text) {
		return true
	}
	_, err := rulesfile.FindInText(text)
	return err == nil
}

func (lr levelReader) levelOf(foreign rulesfile.Foreign) (Level, error) {
	if err := lr.options.Spelling.Refuse("a game that lists its outcomes"); err != nil {
		return Level{}, err
	}
	rules, assumed, err := foreign.Rules()
	if err != nil {
		return Level{}, err
	}
	return Level{Name: nameFromFile(lr.fileName), Theme: ThemeMaze, Rules: rules, Assumed: &assumed}, nil
}

// parseMap reads a text that is of no other form as a bare map.
func (lr levelReader) parseMap(text, name string) (Level, error) {
	var level Level
	err := tooLargeError(MaxFileSize) // a larger file was let in as it might have been a game
	if len(text) <= MaxFileSize {
		level, err = parseBareMap(text, name, lr.options)
	}
	if err != nil && !resemblesMap(text[:min(len(text), MaxFileSize)], lr.options.Spelling) {
		return Level{}, ErrUnknownKind
	}
	return level, err
}

func (lr levelReader) parseFullLevel(text, name string) (Level, error) {
	if err := lr.options.Spelling.Refuse("a .toml level, which defines its own letters under [tiles]"); err != nil {
		return Level{}, err
	}
	if lr.allowDraft {
		return ParseDraft(text, name)
	}
	return parsePlayableTOML(text, name)
}

// parseRules reads a file of rules. The level takes the given name unless it has its own.
func parseRules(text, name string) (Level, error) {
	rules, ownName, err := rulesfile.Read(text)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		lastByteRead := max(0, int(syntax.Offset)-1)
		return Level{}, positionOf(text, lastByteRead).errorf("this is not JSON: %v", syntax)
	}
	if err != nil {
		return Level{}, err
	}
	return Level{Name: cmp.Or(CleanName(ownName), name), Theme: ThemeMaze, Rules: rules}, nil
}

// nameFromFile makes a level's name of a path, without its folder or its ending.
func nameFromFile(path string) string {
	return CleanName(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
