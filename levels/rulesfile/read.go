package rulesfile

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// The keys of a file. Those for drawing are written for Python, and not read.
var (
	neededKeys   = []string{"states", "actions", "starts", "max_steps", "P"}
	optionalKeys = []string{"name", "state_names", "action_names", "wins", "format", "version"}
	drawingKeys  = []string{"cells", "layers", "boards", "captions"}
)

// reader is a file being read, and the Model that it states.
type reader struct {
	keys            map[string]json.RawMessage
	states, actions int
	starts          []int
	chances         []float64
	// wins are by state, and nil if the file leaves them to the rewards.
	wins     []bool
	outcomes [][]mdp.Outcome // by entry
	count    int
}

func (r *reader) Size() (states, actions int) { return r.states, r.actions }
func (r *reader) Starts() []int               { return r.starts }
func (r *reader) StartChances() []float64     { return r.chances }

func (r *reader) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	return append(to, r.outcomes[state*r.actions+action]...)
}

// Read returns a file's rules, and its name or "". An error names its place by
// the keys that lead there, but a *[json.SyntaxError] is left for the caller to place.
func Read(text string) (rules world.Rules, name string, err error) {
	r := &reader{}
	if err := json.Unmarshal([]byte(text), &r.keys); err != nil {
		return rules, "", err
	}
	g := &game{}
	rules = world.Rules{Mechanics: g, SuccessRate: 1}
	for _, step := range []func() error{
		r.checkKeys,
		func() (err error) { r.states, err = r.whole("states", world.MaxStates); return err },
		func() (err error) { r.actions, err = r.whole("actions", MaxActions); return err },
		func() (err error) { rules.MaxSteps, err = r.whole("max_steps", world.MaxStepLimit); return err },
		func() error { return r.optional("name", &name, "text in quotes") },
		func() (err error) { g.actions, err = r.readActions(); return err },
		func() (err error) { g.names, err = r.readNames("state_names", r.states); return err },
		r.readWins, r.readStarts, r.readP, r.checkDeadEnds, r.checkWins,
	} {
		if err := step(); err != nil {
			return rules, "", err
		}
	}
	g.table = mdp.Tabulate(r)
	rules.Endless = world.New(rules).FewestSteps() == 0
	w := world.New(rules)
	p, err := appendP(nil, g.table)
	g.digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(p, r.starts, r.chances, winsOf(w))))
	return rules, words.OneLine(name), err
}

func (r *reader) checkKeys() error {
	var stated struct {
		format  string
		version float64
	}
	switch err := cmp.Or(r.optional("format", &stated.format, "text in quotes"), r.optional("version", &stated.version, "a number")); {
	case err != nil:
		return err
	case stated.format != "" && stated.format != format:
		return fmt.Errorf("format is %.30q; it must be %q, or be left out", stated.format, format)
	case stated.version > version:
		return fmt.Errorf("these rules were saved by a newer version of Q-Maze (format %v; this one reads up to %d)", stated.version, version)
	}
	needs := "a file of rules needs " + strings.Join(neededKeys, ", ")
	for _, key := range slices.Sorted(maps.Keys(r.keys)) {
		if !slices.Contains(slices.Concat(neededKeys, optionalKeys, drawingKeys), key) {
			return fmt.Errorf("unknown key %.40q; %s, and may have %s", key, needs, strings.Join(optionalKeys, ", "))
		}
	}
	for _, key := range neededKeys {
		if r.keys[key] == nil {
			return fmt.Errorf("the key %q is missing; %s", key, needs)
		}
	}
	return nil
}

func mustBe(place string, value json.RawMessage, wanted string) error {
	return fmt.Errorf("%s is %s; it must be %s", place, excerpt(value), wanted)
}

func excerpt(value json.RawMessage) string {
	const longest = 50
	text := []rune(words.OneLine(string(value[:min(len(value), 8*longest)])))
	if len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(text)
}

func (r *reader) optional(key string, into any, wanted string) error {
	if r.keys[key] != nil && json.Unmarshal(r.keys[key], into) != nil {
		return mustBe(key, r.keys[key], wanted)
	}
	return nil
}

func (r *reader) whole(key string, most int) (int, error) {
	var n float64
	if json.Unmarshal(r.keys[key], &n) != nil || n != math.Trunc(n) || n < 1 || n > float64(most) {
		return 0, mustBe(key, r.keys[key], "a whole number from 1 to "+words.Count(most))
	}
	return int(n), nil
}

func (r *reader) readActions() (actions []world.Action, err error) {
	if r.states*r.actions > MaxEntries {
		return nil, fmt.Errorf("states × actions is %s; the limit is %s", words.Count(r.states*r.actions), words.Count(MaxEntries))
	}
	names, err := r.readNames("action_names", r.actions)
	for action := range r.actions {
		name := "Action " + strconv.Itoa(action)
		if names != nil {
			name = names[action]
		}
		actions = append(actions, world.Action{Name: name, Sign: strconv.Itoa(action), Direction: world.Nowhere})
	}
	return actions, err
}

// readNames returns nil if the key is left out.
func (r *reader) readNames(key string, count int) (names []string, err error) {
	wanted := fmt.Sprintf("a list of %d different names, each of 1 to %d characters", count, maxName)
	if err := r.optional(key, &names, wanted); err != nil || names == nil {
		return nil, err
	}
	sound := map[string]bool{}
	for i, name := range names {
		if names[i] = words.OneLine(name); names[i] != "" && utf8.RuneCountInString(names[i]) <= maxName {
			sound[names[i]] = true
		}
	}
	if len(names) != count || len(sound) != count {
		return nil, mustBe(key, r.keys[key], wanted)
	}
	return names, nil
}

// state reads a state's number, or says what is wrong with it.
func (r *reader) state(n number) (int, error) {
	if x := float64(n); x != math.Trunc(x) || x < 0 || x >= float64(r.states) {
		return 0, fmt.Errorf("there is no state %v; they are 0 to %d", x, r.states-1)
	}
	return int(n), nil
}

func (r *reader) readWins() error {
	var states []number
	if err := r.optional("wins", &states, "a list of states"); err != nil || states == nil {
		return err
	}
	r.wins = make([]bool, r.states)
	for i, n := range states {
		state, err := r.state(n)
		if err != nil {
			return fmt.Errorf("wins[%d]: %w", i, err)
		}
		r.wins[state] = true
	}
	return nil
}

func (r *reader) readStarts() error {
	var pairs [][]number
	if json.Unmarshal(r.keys["starts"], &pairs) != nil || slices.ContainsFunc(pairs, func(pair []number) bool { return len(pair) != 2 }) {
		return mustBe("starts", r.keys["starts"], "a list of [state, chance] pairs, such as [[0, 1]]")
	}
	chances, sum := make([]float64, r.states), 0.0
	for i, pair := range pairs {
		state, err := r.state(pair[0])
		if err = cmp.Or(err, checkChance(pair[1])); err != nil {
			return fmt.Errorf("starts[%d]: %w", i, err)
		}
		chances[state], sum = chances[state]+float64(pair[1]), sum+float64(pair[1])
	}
	whole, err := wholeOf(sum)
	if err != nil {
		return fmt.Errorf("starts: %w", err)
	}
	for state, chance := range chances {
		if chance > 0 {
			r.starts, r.chances = append(r.starts, state), append(r.chances, chance/whole)
		}
	}
	return nil
}

func checkChance(chance number) error {
	if chance < 0 || chance > 1+slack {
		return fmt.Errorf("the chance is %v; it must be from 0 to 1", float64(chance))
	}
	return nil
}

// slack lets chances pass that were worked out in float32, or typed to six places.
const slack = 1e-5

// wholeOf returns what to divide some chances by, given their sum. Those that are
// off only by rounding are left alone, so that reading them twice changes nothing.
func wholeOf(sum float64) (float64, error) {
	switch off := math.Abs(sum - 1); {
	case off > slack:
		return 0, fmt.Errorf("the chances add up to %.7g, and must add up to 1", sum)
	case off > 1e-9:
		return sum, nil
	default:
		return 1, nil
	}
}

// number is a JSON number, or true for 1 or false for 0.
type number float64

func (n *number) UnmarshalJSON(text []byte) error {
	switch string(text) {
	case "true":
		*n = 1
	case "false":
		*n = 0
	default:
		x, err := strconv.ParseFloat(string(text), 64)
		if *n = number(x); err != nil {
			return errors.New("not a number")
		}
	}
	return nil
}
