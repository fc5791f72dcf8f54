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

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/rulesfile"
)

// A level comes in one of three forms of file:
//
//   - a full level is TOML, in a file whose name ends in .toml;
//   - a file of rules is JSON that lists the outcomes of any finite game, and has no map;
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
// any of the three forms.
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

// ReadAny is like [Read], but takes a file of rules too.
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
	// allowRules is whether the file may be a file of rules.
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
	buffered := bufio.NewReader(r)
	mayBeRules := lr.allowRules && startsWithBrace(buffered)
	limit := MaxFileSize
	if mayBeRules {
		limit = rulesfile.MaxSize
	}
	text, err := readText(buffered, limit, size)
	if err != nil {
		return Level{}, err
	}

	name := nameFromFile(lr.fileName)
	if mayBeRules && rulesfile.Is(text) {
		if err := lr.options.Spelling.Refuse("a file of rules"); err != nil {
			return Level{}, err
		}
		return parseRules(text, name)
	}
	// Other JSON may hold a bare map, and then the smaller limit applies after all.
	if mayBeRules && len(text) > MaxFileSize {
		return Level{}, tooLargeError(MaxFileSize)
	}
	if !strings.EqualFold(filepath.Ext(lr.fileName), ".toml") {
		return parseBareMap(text, name, lr.options)
	}
	if err := lr.options.Spelling.Refuse("a .toml level, which defines its own letters under [tiles]"); err != nil {
		return Level{}, err
	}
	if lr.allowDraft {
		return ParseDraft(text, name)
	}
	return parsePlayableTOML(text, name)
}

// startsWithBrace reports whether the input looks like a JSON object, without consuming it.
func startsWithBrace(r *bufio.Reader) bool {
	const (
		// lookAhead leaves room for many blank lines before the brace.
		lookAhead = 256
		// The input is not decoded yet, so the brace may also follow a byte order mark, or the
		// zero byte that is half of a character in UTF-16.
		skipped = "\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
	)
	head, _ := r.Peek(lookAhead) // any error comes again when the text is read
	return bytes.HasPrefix(bytes.TrimLeft(head, skipped), []byte("{"))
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
