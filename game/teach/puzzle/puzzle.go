// Package puzzle is the trainer's game: the player never moves a bot, but places a few
// pieces, and a crowd of real Q-learners must then find its own way home.
package puzzle

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/qmaze/qmaze/levels"
)

const (
	// Bots is the size of every puzzle's crowd.
	Bots = 30
	// Need is how many must get home.
	Need = 24
	// Great is how many earn a star for it.
	Great = 27
	// Seed is the first bot's, so that the same placing always gives the same result.
	Seed = 1
)

// Puzzle is as docs/puzzles.md defines its file.
type Puzzle struct {
	// Games is how many each bot practises for.
	Games int `toml:"games"`
	// Nudge is the first hint, and Then is said once it is solved.
	Nudge string `toml:"nudge,omitempty"`
	Then  string `toml:"then,omitempty"`
	// LevelText is a level file. Its G is home.
	LevelText string  `toml:"level,multiline"`
	Stock     Stock   `toml:"pieces"`
	Dial      *Dial   `toml:"dial,omitempty"`
	Others    *Others `toml:"others,omitempty"`
	// Answer is nil until its author has solved it.
	Answer *Placing `toml:"answer,omitempty"`

	// ID names a puzzle of the campaign, and is "" for any other.
	ID    string       `toml:"-"`
	Level levels.Level `toml:"-"`
}

// Stock is how many there are of each piece.
type Stock struct {
	Scolding int `toml:"scolding,omitempty"`
	Treat    int `toml:"treat,omitempty"`
	Snack    int `toml:"snack,omitempty"`
	Wall     int `toml:"wall,omitempty"`
	// Walk is the most moves of the player's one walk, or 0 for none.
	Walk int `toml:"walk,omitempty"`
}

// Of returns the count of one kind.
func (s *Stock) Of(kind Kind) *int {
	return map[Kind]*int{Scolding: &s.Scolding, Treat: &s.Treat, Snack: &s.Snack, Wall: &s.Wall}[kind]
}

// Dial is the one setting that may be turned: gamma or epsilon.
type Dial struct {
	Name  string    `toml:"name"`
	Stops []float64 `toml:"stops"`
}

// Others makes half of the crowd another kind of bot, with a γ and a home of its own.
type Others struct {
	Gamma float64 `toml:"gamma"`
	// Home is the letter of one of the level's goals.
	Home string `toml:"home"`
}

// World is a part of the campaign.
type World struct {
	Title, About string
	Puzzles      []*Puzzle
}

//go:embed campaign/*.toml
var files embed.FS

// Campaign returns the worlds in order. They are for reading only.
var Campaign = sync.OnceValue(func() []World {
	worlds := []World{
		{Title: "The Yard", About: "A bot takes the first prize that it trips over."},
		{Title: "The Orchard", About: "It does what you pay for, not what you mean."},
		{Title: "The Glacier", About: "Patience, nerve and a good example."},
		{Title: "The Castle", About: "Keys, moving walls and two kinds of bot."},
	}
	entries, _ := files.ReadDir("campaign")
	for _, entry := range entries {
		text, _ := files.ReadFile(path.Join("campaign", entry.Name()))
		p, err := decode(string(text)) // the tests check the rest
		if err != nil {
			panic(err)
		}
		// A file's name is its world and its place there, a dash, and its ID.
		_, p.ID, _ = strings.Cut(strings.TrimSuffix(entry.Name(), ".toml"), "-")
		world := &worlds[entry.Name()[0]-'1']
		world.Puzzles = append(world.Puzzles, p)
	}
	return worlds
})

// All returns the campaign's puzzles in order.
func All() (all []*Puzzle) {
	for _, world := range Campaign() {
		all = append(all, world.Puzzles...)
	}
	return all
}

// Named returns one of them, or nil.
func Named(id string) *Puzzle {
	for _, p := range All() {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// Number returns a puzzle's place in the campaign from 1, or 0.
func (p *Puzzle) Number() int { return slices.Index(All(), p) + 1 }

// Next returns the campaign's next puzzle, or nil.
func (p *Puzzle) Next() *Puzzle {
	if all, n := All(), p.Number(); n > 0 && n < len(all) {
		return all[n]
	}
	return nil
}
