package training

import (
	"slices"

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/longjson"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// Every saved bot begins by naming its format and version:
//
//	{"format":"qmaze-bot","version":5,"level":"…","agent":"q",…}
const (
	botFormat  = "qmaze-bot"
	botVersion = 5
)

type botHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// botFile is a saved bot, as docs/reference/storage.md defines it: all that a Run needs to go on. The
// keys use the player's words: game for episode, and move for step.
type botFile struct {
	botHeader
	// Level is the text of the level's file.
	Level string `json:"level"`
	Plan
	// Seed is written as a string, because JavaScript would round a number this large.
	Seed uint64 `json:"seed,string"`
	// Memory is all that the agent has learned.
	Memory learner.Memory `json:"memory"`
	// Bot is where the bot's episode in progress stands.
	Bot mdp.Position `json:"bot_game"`
	// Human is where a person's episode in progress stands.
	Human mdp.Position `json:"human_game"`
	// HumanEpisodes counts the episodes that a person has finished.
	HumanEpisodes int `json:"taught"`
	// Intervened is whether a person has taught the bot, or changed it under way.
	Intervened bool `json:"steered"`
	// QuietEpisodes counts the episodes that have ended since a value last changed.
	QuietEpisodes int `json:"quiet_games"`
	// BudgetFrom is the step from which the run's budget of steps counts.
	BudgetFrom int     `json:"changed_at_move"`
	History    History `json:"history"`
}

// fileWith returns the run as its file has it, with memory as what its agent knows.
func (r *Run) fileWith(memory learner.Memory) botFile {
	history := r.History
	history.Marks = slices.Clone(history.Marks)
	return botFile{
		botHeader:     botHeader{Format: botFormat, Version: botVersion},
		Level:         r.Level.Text(),
		Plan:          r.Plan(),
		Seed:          r.Seed,
		Memory:        memory,
		Bot:           r.Bot.Position,
		Human:         r.Human.Position,
		HumanEpisodes: r.HumanEpisodes,
		Intervened:    r.intervened,
		QuietEpisodes: r.stopping.quietEpisodes,
		BudgetFrom:    r.stopping.budgetFrom,
		History:       history,
	}
}

// file is fileWith, with all that the agent now knows.
func (r *Run) file() (botFile, error) {
	memory, err := learner.Save(r.agent)
	return r.fileWith(memory), err
}

// Clone returns an independent run that will go on just as this one would.
func (r *Run) Clone() (*Run, error) {
	file, err := r.file()
	if err != nil {
		return nil, err
	}
	return file.resume(r.Level, r.World)
}

// Save returns the run as a JSON file, from which Load goes on exactly.
func (r *Run) Save() ([]byte, error) {
	neverStop := func() bool { return true }
	text, err := r.SaveInSlices(neverStop)
	return []byte(text), err
}

// SaveInSlices is Save for a caller that has frames to draw: it calls pause often. The
// run must not change meanwhile.
func (r *Run) SaveInSlices(pause job.Pause) (string, error) {
	// learner.Save would encode an agent's model all at once, and that may be the largest
	// part. So these two types shadow the field Own, which holds encoded JSON, with one that
	// holds the model itself. longjson can then encode it piece by piece, with pauses.
	type unencodedMemory struct {
		learner.Memory
		Own any `json:"own,omitempty"`
	}
	type unencodedFile struct {
		botFile
		Memory unencodedMemory `json:"memory"`
	}

	memory := r.Mind.Memory()
	file := unencodedFile{botFile: r.fileWith(memory), Memory: unencodedMemory{Memory: memory}}
	// A Keeper is an agent that knows more than its table, such as a model.
	if keeper, ok := r.agent.(learner.Keeper); ok {
		if !pause() {
			return "", job.ErrStopped
		}
		file.Memory.Own = keeper.Save()
	}
	return longjson.Marshal(file, pause)
}
