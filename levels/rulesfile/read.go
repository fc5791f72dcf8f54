package rulesfile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// The keys of a file; rulesfile.go has a sample. P is the table of every action's outcomes.
// The keys for drawing a map are written for the Python package, and ignored here.
var (
	neededKeys   = []string{"states", "actions", "starts", "max_steps", "P"}
	optionalKeys = []string{"name", "state_names", "action_names", "shape", "part_names", "directions", "wins", "format", "version"}
	drawingKeys  = []string{"cells", "layers", "boards", "captions"}
)

// Read returns a file's rules, and its name or "". An error names its place by the keys
// that lead there, but a *SyntaxError of encoding/json is left for the caller to place.
func Read(text string) (rules world.Rules, name string, err error) {
	doc := newDocument(text)
	// Counting comes first, as it takes no memory and every later step does.
	outcomes, err := countOutcomes(doc.values["P"])
	if err != nil {
		return world.Rules{}, "", err
	}
	if err := checkSyntax(text); err != nil {
		return world.Rules{}, "", err
	}
	if err := doc.checkFormat(); err != nil {
		return world.Rules{}, "", err
	}
	if err := doc.checkKeys(); err != nil {
		return world.Rules{}, "", err
	}
	h, err := doc.readHeader()
	if err != nil {
		return world.Rules{}, "", err
	}
	model, err := readModel(doc, h, outcomes)
	if err != nil {
		return world.Rules{}, "", err
	}
	rules, err = newRules(h, mdp.Tabulate(model))
	return rules, h.name, err
}

func newRules(h header, model *mdp.Tabulated) (world.Rules, error) {
	g := &game{model: model, stateNames: h.stateNames, parts: h.parts}
	for action := range h.actions {
		number := strconv.Itoa(action)
		name := usualActionName(action)
		if h.actionNames != nil {
			name = h.actionNames[action]
		}
		offset := h.offsets[action]
		g.actions = append(g.actions, world.NewAction(name, number).Travelling(offset[0], offset[1]))
	}
	rules := world.Rules{Mechanics: g, SuccessRate: 1, MaxSteps: h.maxSteps}
	// FewestSteps is 0 if no episode can be won. Such a game is endless: judged by its return
	// alone.
	rules.Endless = world.New(rules).FewestSteps() == 0

	// The digest, which tells this game from others, is of the rules as they would be written, so
	// that it ignores a file's layout.
	hash := sha256.New()
	if err := writeP(hash, model); err != nil {
		return world.Rules{}, err
	}
	fmt.Fprint(hash, model.Starts(), model.StartChances(), winningStates(world.New(rules)))
	g.digest = hex.EncodeToString(hash.Sum(nil))
	return rules, nil
}

// document is the outermost object of a file.
type document struct {
	// values has the value of each key that a file of rules may have.
	values map[string]gjson.Result
	// unknownKey is the first other key, if one Exists.
	unknownKey gjson.Result
}

func newDocument(text string) *document {
	known := slices.Concat(neededKeys, optionalKeys, drawingKeys)
	doc := &document{values: map[string]gjson.Result{}}
	for key, value := range gjson.Parse(text).ForEach {
		if slices.Contains(known, key.Str) {
			doc.values[key.Str] = value
		} else if !doc.unknownKey.Exists() {
			doc.unknownKey = key
		}
	}
	return doc
}

// checkFormat refuses a file that says that it is of another format, or of a newer one.
func (d *document) checkFormat() error {
	format, err := d.optionalText("format")
	if err != nil {
		return err
	}
	version := d.values["version"]
	if isGiven(version) && version.Type != gjson.Number {
		return mustBe("version", version, "a number")
	}
	if format != "" && format != formatName {
		return fmt.Errorf("format is %.30q; it must be %q, or be left out", format, formatName)
	}
	if version.Num > formatVersion {
		return fmt.Errorf("these rules were saved by a newer version of Q-Maze (format %v; this one reads up to %d)", version.Num, formatVersion)
	}
	return nil
}

func (d *document) checkKeys() error {
	needs := "a file of rules needs " + strings.Join(neededKeys, ", ")
	if d.unknownKey.Exists() {
		return fmt.Errorf("unknown key %.40q; %s, and may have %s", d.unknownKey.Str, needs, strings.Join(optionalKeys, ", "))
	}
	for _, key := range neededKeys {
		if !d.values[key].Exists() {
			return fmt.Errorf("the key %q is missing; %s", key, needs)
		}
	}
	return nil
}

// header is a file's sizes and names.
type header struct {
	states   int
	actions  int
	maxSteps int
	// name is "" if the file gives none.
	name string
	// actionNames is nil if the file gives none.
	actionNames []string
	// stateNames is nil if the file gives none.
	stateNames []string
	parts      []world.Part
	// offsets has the rows and columns that each action travels.
	offsets [][2]int
}

func (d *document) readHeader() (header, error) {
	var h header
	var err error
	h.states, err = d.wholeNumber("states", world.MaxStates)
	if err != nil {
		return header{}, err
	}
	h.actions, err = d.wholeNumber("actions", MaxActions)
	if err != nil {
		return header{}, err
	}
	h.maxSteps, err = d.wholeNumber("max_steps", world.MaxStepLimit)
	if err != nil {
		return header{}, err
	}
	name, err := d.optionalText("name")
	if err != nil {
		return header{}, err
	}
	h.name = strings.Clone(words.OneLine(name)) // or it would keep the whole file in memory
	if err := checkEntries(h.states, h.actions); err != nil {
		return header{}, err
	}
	h.actionNames, err = d.optionalNames("action_names", h.actions)
	if err != nil {
		return header{}, err
	}
	h.stateNames, err = d.optionalNames("state_names", h.states)
	if err != nil {
		return header{}, err
	}
	h.parts, err = d.readParts(h.states)
	if err != nil {
		return header{}, err
	}
	h.offsets, err = d.readDirections(h.actions)
	return h, err
}

func checkEntries(states, actions int) error {
	if entries := states * actions; entries > MaxEntries {
		return fmt.Errorf("states × actions is %s; the limit is %s", english.Count(entries), english.Count(MaxEntries))
	}
	return nil
}

// wholeNumber reads a key that must be from 1 to highest.
func (d *document) wholeNumber(key string, highest int) (int, error) {
	value := d.values[key]
	number, ok := wholeNumberIn(value, 1, highest)
	if !ok {
		return 0, mustBe(key, value, "a whole number from 1 to "+english.Count(highest))
	}
	return number, nil
}

// optionalText returns "" if the key is left out.
func (d *document) optionalText(key string) (string, error) {
	value := d.values[key]
	if isGiven(value) && value.Type != gjson.String {
		return "", mustBe(key, value, "text in quotes")
	}
	return value.Str, nil
}

// optionalNames reads a list of so many different names. It returns nil if the key is left out.
func (d *document) optionalNames(key string, count int) ([]string, error) {
	list := d.values[key]
	if !isGiven(list) {
		return nil, nil
	}
	errWrongNames := mustBe(key, list, fmt.Sprintf("a list of %d different names, each of 1 to %d characters", count, maxNameLength))
	if !list.IsArray() || countItems(list) != count {
		return nil, errWrongNames
	}
	names := make([]string, 0, count)
	isTaken := map[string]bool{}
	for _, item := range list.ForEach {
		name := words.OneLine(item.Str) // which is "" if the item is not text
		length := utf8.RuneCountInString(name)
		if length == 0 || length > maxNameLength || isTaken[name] {
			return nil, errWrongNames
		}
		isTaken[name] = true
		names = append(names, strings.Clone(name))
	}
	return names, nil
}
