package training

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The limits on a saved bot. Both are above the most that a real one can hold: its tables, a
// planning agent's model of the world, and the text of its level.
const (
	// MaxBotSize is in bytes.
	MaxBotSize = 1 << 30
	// maxBotValues bounds the JSON values, and so the memory that decoding takes. They are
	// counted roughly, by the commas between them.
	maxBotValues = 64 << 20
)

// ErrNewer marks a file that a later release wrote.
var ErrNewer = errors.New("saved by a newer version of Q-Maze")

// ErrUnfit marks a bot that may well be sound, but was saved by another program, or before this
// one's own world or agent was edited.
var ErrUnfit = errors.New("the saved bot is from another program, or from before an edit")

// HeadSize is how many of a file's first bytes IsSaved looks at. A saved bot names its
// format well within those.
const HeadSize = 1 << 16

// IsSaved tells a saved bot, sound or damaged, from any other file, by its first bytes.
func IsSaved(data []byte) bool {
	head := data[:min(len(data), HeadSize)]
	head = bytes.ReplaceAll(head, []byte{0}, nil) // without its zero bytes, ASCII in UTF-16 reads as ASCII
	return bytes.Contains(head, []byte(`"`+botFormat))
}

// Load reads a saved bot: the JSON that [Run.Save] writes, in this release or an earlier
// one. Errors begin with the file's name.
func Load(fileName string, r io.Reader) (*Run, error) {
	run, err := load(r)
	if err != nil {
		return nil, words.InFile(fileName, err)
	}
	return run, nil
}

func load(r io.Reader) (*Run, error) {
	text, err := levels.ReadText(r, MaxBotSize)
	if err != nil {
		return nil, fmt.Errorf("not a saved bot: %w", err)
	}
	if strings.Count(text, ",") > maxBotValues {
		return nil, fmt.Errorf("not a saved bot: it holds more than the limit of %d values", maxBotValues)
	}
	var header botHeader
	if err := json.Unmarshal([]byte(text), &header); err != nil {
		return nil, damaged(err)
	}
	if header.Format != botFormat || header.Version < 1 {
		return nil, fmt.Errorf("not a saved bot: it lacks \"format\": %q and a version", botFormat)
	}
	if header.Version > botVersion {
		return nil, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, header.Version, botVersion)
	}
	run, err := parseRun(text, header.Version)
	switch {
	case err == nil:
		return run, nil
	case isUnfit(err):
		return nil, fmt.Errorf("%w: %.300s", ErrUnfit, words.OneLine(err.Error()))
	default:
		return nil, damaged(err)
	}
}

// ownWorldError is a fault in taking up a bot in the program's own world, which its author may
// have changed in any way.
type ownWorldError struct{ error }

// isUnfit reports whether a fault is in what differs from one program to the next: its world,
// that world's senses, or its agents.
func isUnfit(err error) bool {
	if key, ok := errors.AsType[*world.KeyError](err); ok {
		return key.Key == "world" || key.Key == "senses"
	}
	if setting, ok := errors.AsType[*learner.SettingError](err); ok {
		return setting.Name == "agent"
	}
	_, inOwnWorld := errors.AsType[ownWorldError](err)
	return inOwnWorld
}

// parseRun reads a saved bot whose version is known.
func parseRun(text string, version int) (*Run, error) {
	file, err := parseBotFile(text, version)
	if err != nil {
		return nil, err
	}
	// JavaScript writes NaN as null, which the decoder would silently read as 0. A sound file has
	// that word only inside the level's own text, so any more of them are such values.
	if strings.Count(text, "null") > strings.Count(file.Level, "null") {
		return nil, errors.New("a value is null")
	}
	level, err := levels.FromText(file.Level)
	if err != nil {
		return nil, err
	}
	w := world.New(level.OnMap(level.MapAfter(file.steps())))
	file.Migrate(w) // brings the settings of an old format up to date, which needs the world
	run, err := file.resume(level, w)
	if err != nil && level.IsAdded() {
		return nil, ownWorldError{err}
	}
	return run, err
}

func parseBotFile(text string, version int) (botFile, error) {
	if version < botVersion {
		return migrate(text, version)
	}
	var file botFile
	err := decodeStrictly(text, &file)
	return file, err
}

// decodeStrictly decodes JSON, and refuses a key that it does not know.
func decodeStrictly(text string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// damaged returns the error that a player sees for a fault in a saved bot. It gives the
// fault's place in the file, if the decoder knows that.
func damaged(err error) error {
	cause := err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		cause = fmt.Sprintf("%s at byte %d", cause, syntax.Offset)
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := strings.TrimPrefix(mismatch.Field, "botFile.") // which is Go's name, and not in the file
		cause = fmt.Sprintf("%q cannot hold the %.40s at byte %d", key, mismatch.Value, mismatch.Offset)
	}
	return fmt.Errorf("the saved bot is damaged: %.200s", words.OneLine(cause))
}

// steps returns how many steps the bot had taken: in finished episodes, in abandoned ones,
// and in the one in progress.
func (f botFile) steps() int { return f.History.Steps + f.History.OtherSteps + f.Bot.Steps }

// resume makes the run that a file describes, in the world of the map that is in force.
func (f botFile) resume(level levels.Level, w *world.World) (*Run, error) {
	if err := f.Check(); err != nil {
		return nil, err
	}
	if min(f.HumanEpisodes, f.QuietEpisodes, f.BudgetFrom) < 0 || f.BudgetFrom > f.steps() {
		return nil, errors.New("a count is out of range")
	}
	r := start(level, w, f.Plan, f.Seed)
	r.setSchedule(level, f.steps())
	r.HumanEpisodes = f.HumanEpisodes
	r.intervened = f.Intervened
	r.stopping.quietEpisodes = f.QuietEpisodes
	r.stopping.budgetFrom = f.BudgetFrom
	r.History = f.History
	r.History.Marks = slices.Clone(f.History.Marks) // copies of a bot made from one file must not share them

	if err := learner.Load(r.agent, f.Memory); err != nil {
		return nil, err
	}
	if err := r.resumeEpisodes(f.Bot, f.Human); err != nil {
		return nil, err
	}
	if err := r.History.resume(); err != nil {
		return nil, err
	}
	if !forbidsJustTheIllegal(r.Mind.Q, w) {
		return nil, errors.New("its forbidden moves are not those of its rules")
	}
	return r, nil
}

// resumeEpisodes takes up the bot's episode and a person's. A simulated one that no longer plays
// as it did gives way to a new one, so that what the bot has learned is not lost with it.
func (r *Run) resumeEpisodes(bot, human mdp.Position) error {
	err := r.Bot.Resume(bot)
	if errors.Is(err, mdp.ErrReplayDiffers) {
		r.Bot.Position = bot
		r.Abandon()
	} else if err != nil {
		return err
	}

	err = r.Human.Resume(human)
	if errors.Is(err, mdp.ErrReplayDiffers) {
		r.Human.Position = human
		r.Human.Reset()
		return nil
	}
	return err
}

// forbidsJustTheIllegal reports whether a table forbids every illegal action, and no other.
// A table forbids an action by holding −Inf for it.
func forbidsJustTheIllegal(q *learner.Table, w *world.World) bool {
	for state := range q.States() {
		for action, value := range q.Row(state) {
			forbidden := math.IsInf(value, -1)
			if forbidden == w.Legal(state, action) {
				return false
			}
		}
	}
	return true
}
