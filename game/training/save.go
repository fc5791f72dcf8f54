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

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/longjson"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	botFormat  = "qmaze-bot"
	botVersion = 5

	// MaxBotSize is in bytes. It and maxBotValues are above all that a bot can come to:
	// its tables, a full model, and the largest file of rules for its level.
	MaxBotSize   = 1 << 30
	maxBotValues = 64 << 20
)

type botHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// botFile is a saved bot, as docs/files.md defines it.
type botFile struct {
	botHeader
	Level string `json:"level"`
	Plan
	// The seed is a string because JavaScript would round a number this large.
	Seed    uint64         `json:"seed,string"`
	Memory  learner.Memory `json:"memory"`
	Bot     mdp.Position   `json:"bot_game"`
	Human   mdp.Position   `json:"human_game"`
	Taught  int            `json:"taught"`
	Steered bool           `json:"steered"`
	Quiet   int            `json:"quiet_games"`
	From    int            `json:"changed_at_move"`
	History History        `json:"history"`
}

// file returns the run as its file has it, with the memory of some agent.
func (r *Run) file(agent learner.Agent) (botFile, error) {
	history := r.History
	history.Marks = slices.Clone(history.Marks)
	memory, err := learner.Save(agent)
	return botFile{
		botHeader{botFormat, botVersion}, r.Level.Text(), r.Plan(), r.Seed, memory,
		r.Bot.Position, r.Human.Position, r.HumanEpisodes, r.intervened, r.length.quiet, r.length.from, history,
	}, err
}

// Save returns the run as a JSON file, from which Load goes on exactly.
func (r *Run) Save() ([]byte, error) {
	text, err := r.SaveInSlices(func() bool { return true })
	return []byte(text), err
}

// SaveInSlices is Save as a job, during which the run must not change.
func (r *Run) SaveInSlices(pause job.Pause) (string, error) {
	// What a Keeper adds may be the largest part, so it is left to be written here.
	type memory struct {
		learner.Memory
		Own any `json:"own,omitempty"`
	}
	file, err := r.file(struct{ learner.Agent }{r.agent})
	if err != nil {
		return "", err
	}
	whole := struct {
		botFile
		Memory memory `json:"memory"`
	}{file, memory{Memory: file.Memory}}
	if keeper, ok := r.agent.(learner.Keeper); ok {
		if !pause() {
			return "", job.ErrStopped
		}
		whole.Memory.Own = keeper.Save()
	}
	return longjson.Marshal(whole, pause)
}

// Clone returns an independent run that will go on just as this one would.
func (r *Run) Clone() (*Run, error) {
	file, err := r.file(r.agent)
	if err != nil {
		return nil, err
	}
	return file.resume(r.Level, r.World)
}

// Load reads a saved bot. Errors begin with the file's name.
func Load(fileName string, r io.Reader) (*Run, error) {
	run, err := load(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	return run, nil
}

// IsSaved tells a saved bot, sound or not, from any other file, whatever its name.
func IsSaved(data []byte) bool {
	// Dropping the zero bytes is enough to see it in UTF-16.
	return bytes.Contains(bytes.ReplaceAll(data[:min(len(data), 1<<16)], []byte{0}, nil), []byte(`"`+botFormat+`"`))
}

// ErrNewer marks a file that a later release wrote.
var ErrNewer = errors.New("saved by a newer version of Q-Maze")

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
	switch {
	case header.Format != botFormat || header.Version < 1:
		return nil, fmt.Errorf("not a saved bot: it lacks \"format\": %q and a version", botFormat)
	case header.Version > botVersion:
		return nil, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, header.Version, botVersion)
	}

	var file botFile
	if header.Version == botVersion {
		err = decode(text, &file)
	} else {
		file, err = migrate(text, header.Version)
	}
	if err != nil {
		return nil, damaged(err)
	}
	// The decoder would read a null, which is what JavaScript makes of NaN, as 0.
	if strings.Count(text, "null") > strings.Count(file.Level, "null") {
		return nil, damaged(errors.New("a value is null"))
	}
	level, err := levels.FromText(file.Level)
	if err != nil {
		return nil, damaged(err)
	}
	w := world.New(level.OnMap(level.MapAfter(file.moves())))
	file.Migrate(w)
	run, err := file.resume(level, w)
	if err != nil {
		return nil, damaged(err)
	}
	return run, nil
}

func decode(text string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

func damaged(err error) error {
	cause := strings.TrimPrefix(err.Error(), "json: ")
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		cause = fmt.Sprintf("%s at byte %d", cause, syntax.Offset)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		cause = fmt.Sprintf("%q cannot hold the %.40s at byte %d", strings.TrimPrefix(wrong.Field, "botFile."), wrong.Value, wrong.Offset)
	}
	return fmt.Errorf("the saved bot is damaged: %.200s", words.OneLine(cause))
}

func (f botFile) moves() int { return f.History.Steps + f.History.OtherSteps + f.Bot.Steps }

// resume goes on with the run, on the map that is in force.
func (f botFile) resume(level levels.Level, w *world.World) (*Run, error) {
	if err := f.Check(); err != nil {
		return nil, err
	}
	r, moves := start(level, w, f.Plan, f.Seed), f.moves()
	r.schedule(level, moves)
	if min(f.Taught, f.Quiet, f.From) < 0 || f.From > moves {
		return nil, errors.New("a count is out of range")
	}
	r.HumanEpisodes, r.intervened, r.length.quiet, r.length.from, r.History = f.Taught, f.Steered, f.Quiet, f.From, f.History
	r.History.Marks = slices.Clone(f.History.Marks) // as copies of a bot share its file
	for _, err := range []error{
		learner.Load(r.agent, f.Memory), r.Bot.Resume(f.Bot), r.Human.Resume(f.Human), r.History.resume(),
	} {
		if err != nil {
			return nil, err
		}
	}
	for entry := range r.Mind.Visits {
		state, action := entry/r.Mind.Q.Actions(), entry%r.Mind.Q.Actions()
		if w.Legal(state, action) == math.IsInf(r.Mind.Q.At(state, action), -1) && !w.HasMap() {
			return nil, errors.New("its forbidden moves are not those of its rules")
		}
	}
	return r, nil
}
