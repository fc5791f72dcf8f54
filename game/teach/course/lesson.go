// Package course is the chapters of Learn and the puzzles of dials: their files, and the
// playing of one. No outcome is scripted. A file says what to do and what to
// measure, and the real bot, solver and rules give the numbers.
package course

import (
	"embed"
	"math"
	"path"
	"slices"
	"strings"
	"sync"
)

// Lesson is a chapter or a puzzle, as docs/lesson.md defines its file.
type Lesson struct {
	Title  string `toml:"title"`
	About  string `toml:"about"`
	Puzzle bool   `toml:"puzzle"`
	// Leads names a built-in level that its end offers to play.
	Leads string `toml:"leads"`
	// Levels are the texts of level files, by name.
	Levels map[string]string `toml:"levels"`
	Steps  []Step            `toml:"step"`

	// ID names a built-in lesson, and is "" for any other. Text is its file.
	ID   string `toml:"-"`
	Text string `toml:"-"`
}

// Step is one idea: something said, perhaps a prediction, something done, and
// what came of it.
type Step struct {
	// Level, Agent or Set begins a new bot. Without them the last one goes on.
	Level string             `toml:"level"`
	Agent string             `toml:"agent"`
	Set   map[string]float64 `toml:"set"`

	Show      string `toml:"show"`
	ShowAfter string `toml:"show_after"`
	Equation  bool   `toml:"equation"`

	// Number names the fact to show large, over a Label.
	Number string `toml:"number"`
	Label  string `toml:"label"`

	Say     string   `toml:"say"`
	Hint    string   `toml:"hint"`
	Choices []Choice `toml:"choices"`
	Guess   *Guess   `toml:"guess"`
	Then    string   `toml:"then"`
	// Claim is what the words take for granted. If it fails, the player is told.
	Claim string `toml:"claim"`

	// Until has the player move, or with Notes write notes too, until it holds.
	Until string `toml:"until"`
	Notes bool   `toml:"notes"`
	// Walk is moves for the bot to make in view, as the letters L, D, R and U.
	Walk string `toml:"walk"`
	// Train is the games that new bots practise for. Each then plays one more in view:
	// by its best moves, or if Explore is set, as it has practised.
	Train   int  `toml:"train"`
	Explore bool `toml:"explore"`
	// Build has the player put a rule together until Goal holds. It is one that does.
	Build string `toml:"build"`
	// Goal is for Dials to meet. Retry is said when they, or a Sum, do not.
	Dials  []Dial             `toml:"dials"`
	Goal   string             `toml:"goal"`
	Retry  string             `toml:"retry"`
	Answer map[string]float64 `toml:"answer"`
	// Sum names a fact for the player to work out and type.
	Sum string `toml:"sum"`
}

// newBot is false for a step that builds on a rule, whose notes stay until it changes.
func (s Step) newBot() bool {
	return s.Level != "" || s.Agent != "" || len(s.Set) > 0 || s.Train > 0 && s.Build == ""
}

// Asks reports whether it begins with a prediction.
func (s Step) Asks() bool { return len(s.Choices) > 0 || s.Guess != nil }

// OnBoard reports whether its choices are cells.
func (s Step) OnBoard() bool { return len(s.Choices) > 0 && s.Choices[0].At != nil }

// Guess is a prediction of a fact, on a scale. It is good if it comes Within so much.
type Guess struct {
	Fact   string  `toml:"fact"`
	From   float64 `toml:"from"`
	To     float64 `toml:"to"`
	By     float64 `toml:"by"`
	Within float64 `toml:"within"`
}

// Stops returns the numbers that can be guessed.
func (g Guess) Stops() (stops []float64) {
	for i := range int(math.Round((g.To-g.From)/g.By)) + 1 {
		stops = append(stops, math.Round((g.From+float64(i)*g.By)*1e9)/1e9)
	}
	return stops
}

// Choice is one prediction. It is right if When holds once the step is done.
type Choice struct {
	Say   string `toml:"say"`
	When  string `toml:"when"`
	Reply string `toml:"reply"`
	// At, if set, is the row and column of a cell to tap for it.
	At *[2]int `toml:"at"`
}

// Dial is a number that the player may set. That named Coin is a cell instead,
// and its one stop is what the coin pays.
type Dial struct {
	Name  string    `toml:"name"`
	Label string    `toml:"label"`
	Stops []float64 `toml:"stops"`
}

// Coin is the Name of a Dial that places a coin.
const Coin = "coin"

// The ways to Show a level.
const (
	Dark   = "dark"
	Fog    = "fog"
	Map    = "map"
	States = "states"
	Values = "values"
	Worth  = "worth"
	Arrows = "arrows"
)

//go:embed lessons/*.toml
var files embed.FS

// Builtin returns the chapters, and then the puzzles, in order. They are for
// reading only.
var Builtin = sync.OnceValue(func() (lessons []*Lesson) {
	entries, _ := files.ReadDir("lessons")
	for _, entry := range entries {
		text, _ := files.ReadFile(path.Join("lessons", entry.Name()))
		lesson, err := decode(string(text)) // the tests check the rest
		if err != nil {
			panic(err)
		}
		// A file's name is its place in the order, a dash, and its ID.
		_, lesson.ID, _ = strings.Cut(strings.TrimSuffix(entry.Name(), ".toml"), "-")
		lessons = append(lessons, lesson)
	}
	return lessons
})

// Named returns a built-in lesson, or nil.
func Named(id string) *Lesson {
	for _, lesson := range Builtin() {
		if lesson.ID == id {
			return lesson
		}
	}
	return nil
}

// IDs lists the built-in lessons, for errors.
func IDs() string {
	var ids []string
	for _, lesson := range Builtin() {
		ids = append(ids, lesson.ID)
	}
	return strings.Join(ids, ", ")
}

// Chapters returns the built-in lessons of the course, in order.
func Chapters() []*Lesson { return ofKind(false) }

// Puzzles returns the built-in puzzles of dials, in order.
func Puzzles() []*Lesson { return ofKind(true) }

func ofKind(puzzle bool) []*Lesson {
	return slices.DeleteFunc(slices.Clone(Builtin()), func(l *Lesson) bool { return l.Puzzle != puzzle })
}

// Next returns the built-in chapter after a chapter, or puzzle after a puzzle, or nil.
func (l *Lesson) Next() *Lesson {
	all := ofKind(l.Puzzle)
	if i := slices.Index(all, l); i >= 0 && i+1 < len(all) {
		return all[i+1]
	}
	return nil
}
