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
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// MaxFileSize is the largest level file, in bytes.
const MaxFileSize = 1 << 20

// Open returns the built-in level of that name, or else reads that file. It may
// be a file of rules, which has no map.
func Open(nameOrPath string) (Level, error) { return Spelling(nil).Open(nameOrPath) }

// Open is [Open] for a bare map that is spelt so.
func (s Spelling) Open(nameOrPath string) (Level, error) {
	if level, ok := Builtin(cmp.Or(GymnasiumLevel(nameOrPath), nameOrPath)); ok {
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
	return s.readAny(nameOrPath, bufio.NewReader(file))
}

// ReadAny is Read, but takes a file of rules too.
func ReadAny(fileName string, r io.Reader) (Level, error) {
	return Spelling(nil).readAny(fileName, bufio.NewReader(r))
}

func (s Spelling) readAny(fileName string, r *bufio.Reader) (Level, error) {
	head, _ := r.Peek(256) // reading on reports any error
	if !bytes.HasPrefix(bytes.TrimLeft(head, "\xef\xbb\xbf\xff\xfe\x00 \t\r\n"), []byte("{")) {
		return s.readNamed(fileName, r, parseSound)
	}
	text, err := ReadText(r, rulesfile.MaxSize)
	if err == nil && !rulesfile.Is(text) {
		return s.readNamed(fileName, strings.NewReader(text), parseSound) // a map may be in a JSON file
	}
	var level Level
	if err == nil {
		level, err = parseRules(text, nameOf(fileName))
	}
	if err != nil {
		return Level{}, fmt.Errorf("%s: %w", fileName, err)
	}
	return level, nil
}

func parseRules(text, name string) (Level, error) {
	rules, own, err := rulesfile.Read(text)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = placeOf(text, max(0, int(syntax.Offset)-1)).errorf("this is not JSON: %v", syntax)
	}
	return Level{Name: cmp.Or(CleanName(own), name), Theme: ThemeMaze, Rules: rules}, err
}

// FromText reads what [Level.Text] wrote.
func FromText(text string) (Level, error) {
	if rulesfile.Is(text) {
		return parseRules(text, "")
	}
	return Read("level.toml", strings.NewReader(text))
}

func nameOf(fileName string) string {
	return CleanName(strings.TrimSuffix(filepath.Base(fileName), filepath.Ext(fileName)))
}

// Read reads a level that can be won: a full level if the file's name ends in
// .toml, and otherwise a bare map. Errors begin with the name.
func Read(fileName string, r io.Reader) (Level, error) {
	return Spelling(nil).readNamed(fileName, r, parseSound)
}

// ReadDraft is Read for an editor: a .toml level need not be one that can be won
// yet. A bare map must, as the editor never writes one.
func (s Spelling) ReadDraft(fileName string, r io.Reader) (Level, error) {
	return s.readNamed(fileName, r, ParseDraft)
}

type tomlParser func(text, name string) (Level, error)

func (s Spelling) readNamed(fileName string, r io.Reader, parse tomlParser) (Level, error) {
	level, err := s.read(fileName, r, parse)
	if err != nil {
		return Level{}, fmt.Errorf("%s: %w", fileName, err)
	}
	return level, nil
}

func (s Spelling) read(fileName string, r io.Reader, parse tomlParser) (Level, error) {
	text, err := ReadText(r, MaxFileSize)
	if err != nil {
		return Level{}, err
	}
	name := nameOf(fileName)
	if strings.EqualFold(filepath.Ext(fileName), ".toml") {
		return parse(text, name)
	}
	text = withoutSizes(text)
	m, err := parseMap(text, nil, s)
	if err != nil && keyPlace(text, "map").line > 0 && strings.Contains(text, `"""`) {
		return Level{}, fmt.Errorf("%w (if this is a full level, its name must end in .toml)", err)
	}
	if err != nil && isNumeric(text) {
		m, err = parseNumeric(text)
	}
	if err != nil {
		m, err = findMap(text, s, err)
	}
	if err != nil {
		return Level{}, askSpelling(text, err)
	}
	level := Level{Name: name, Theme: themeOf(s.ours(m.text)), Rules: grid.NewRules(m.grid)}
	if level.Legend = m.exits; !level.Has(world.Start) || !level.HasKind(world.KindGoal) {
		if len(s) > 0 {
			return level, fmt.Errorf("%w; if it has no character for that, write S and G into the file", level.Check())
		}
		return level, askSpelling(text, level.Check())
	}
	return level, level.Check()
}

// themeOf picks ice for a map whose floor is written F, for frozen.
func themeOf(mapText string) string {
	if strings.ContainsAny(mapText, "Ff") {
		return ThemeIce
	}
	return ThemeMaze
}

// ReadText reads up to limit bytes of UTF-8, or of UTF-16 with a byte order
// mark, and gives every line a plain \n.
func ReadText(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", err
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	for i, r := range text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(text[i:], string(r)) {
			return "", placeOf(text, i).errorf("this is not UTF-8 text; save the file as UTF-8")
		}
	}
	return text, nil
}

func placeOf(text string, offset int) place {
	before := text[:offset]
	return place{strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1}
}
